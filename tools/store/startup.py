#!/usr/bin/env python3
"""Times the terminal game up to its first prompt, on a large database and on an empty one."""

import argparse
import resource
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from kills import PATIENCE_SECONDS, await_prompt, run, start


def processor_time_of_children() -> float:
    """Returns the seconds that all finished runs have spent on the processor."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def time_one_start(program: str, home: Path) -> tuple[float, float]:
    """Returns the milliseconds to a resumed game's prompt, and on the processor until its exit."""
    spent = processor_time_of_children()
    began = time.perf_counter()
    with start(program, home, ["--resume"]) as game:
        if game.stdout is None or not await_prompt(game.stdout):
            raise subprocess.SubprocessError("the game did not start")
        waited = time.perf_counter() - began
        game.communicate()
    return waited * 1000, (processor_time_of_children() - spent) * 1000


def main() -> None:
    """Alternates between the two, so that both meet the same load."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the tictactoe to start")
    parser.add_argument("database", help="one that store-bench has filled; it is copied")
    parser.add_argument("--runs", type=int, default=101)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        times: dict[Path, list[tuple[float, float]]] = {
            Path(scratch, name): [] for name in ("empty", "large")
        }
        Path(scratch, "large", "tictactoe").mkdir(parents=True)
        shutil.copy(options.database, Path(scratch, "large", "tictactoe", "games.db"))
        for home in times:
            run(options.program, home, False, ["A1"], PATIENCE_SECONDS)
        for _ in range(options.runs):
            for home, samples in times.items():
                samples.append(time_one_start(options.program, home))
    for home, samples in times.items():
        waited, processor = (statistics.median(column) for column in zip(*samples))
        print(f"{home.name}: {waited:.2f} ms to the prompt, {processor:.2f} ms on the processor")


if __name__ == "__main__":
    main()
