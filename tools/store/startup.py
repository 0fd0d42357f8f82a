#!/usr/bin/env python3
"""Times the terminal game up to its first prompt, on a large database and on an empty one."""

import argparse
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from kills import PATIENCE_SECONDS, await_prompt, run, start


def time_to_prompt(program: str, home: Path) -> float:
    """Returns the milliseconds until a resumed game asks for its next move."""
    began = time.perf_counter()
    with start(program, home, ["--resume"]) as game:
        if game.stdout is None or not await_prompt(game.stdout):
            raise subprocess.SubprocessError("the game did not start")
        return (time.perf_counter() - began) * 1000


def main() -> None:
    """Alternates between the two, so that both meet the same load."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the tictactoe to start")
    parser.add_argument("database", help="one that store-bench has filled; it is copied")
    parser.add_argument("--runs", type=int, default=101)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        times: dict[Path, list[float]] = {Path(scratch, "empty"): [], Path(scratch, "large"): []}
        Path(scratch, "large", "tictactoe").mkdir(parents=True)
        shutil.copy(options.database, Path(scratch, "large", "tictactoe", "games.db"))
        for home in times:
            run(options.program, home, False, ["A1"], PATIENCE_SECONDS)
        for _ in range(options.runs):
            for home, samples in times.items():
                samples.append(time_to_prompt(options.program, home))
    for home, samples in times.items():
        print(
            f"{home.name}: median {statistics.median(samples):.2f} ms, best {min(samples):.2f} ms"
        )


if __name__ == "__main__":
    main()
