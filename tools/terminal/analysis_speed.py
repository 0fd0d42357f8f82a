#!/usr/bin/env python3
"""Times --analyze on 3×3 positions, and shows that its memory does not grow with their number."""

import argparse
import itertools
import json
import os
import random
import re
import subprocess
import threading
import time
from pathlib import Path
from typing import IO

CELLS = [column + row for row in "123" for column in "abc"]
SAMPLE_SIZE = 10_000


def sample_positions(program: str) -> bytes:
    """Returns lines of positions from random games, none of them finished."""
    chooser = random.Random(1)
    tries = [" ".join(chooser.sample(CELLS, chooser.randrange(9))) for _ in range(2 * SAMPLE_SIZE)]
    answers = subprocess.run(
        [program, "--analyze"], input="\n".join(tries), capture_output=True, text=True, check=False
    ).stdout.splitlines()
    open_ones = (line for line, answer in zip(tries, answers) if "best" in json.loads(answer))
    return "".join(f"{line}\n" for line in itertools.islice(open_ones, SAMPLE_SIZE)).encode()


def measure(command: list[str], sample: bytes, repeats: int) -> str:
    """Pipes the sample through the program many times, and describes the cost."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None

        def feed(source: IO[bytes]) -> None:
            """Writes every position, but leaves the input open, so that the program stays."""
            source.writelines(itertools.repeat(sample, repeats))
            source.flush()

        threading.Thread(target=feed, args=[process.stdin]).start()
        total = sample.count(b"\n") * repeats
        count = sum(1 for _ in itertools.islice(process.stdout, total))
        seconds = time.perf_counter() - start
        ticks = Path(f"/proc/{process.pid}/stat").read_text().rsplit(")")[-1].split()[11:13]
        busy = sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")
        peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[0]
    return f"{count:>9,} positions {seconds:6.2f} s ({busy:.2f} s busy) {int(peak) / 1024:5.1f} MiB"


def main() -> None:
    """Prints the cost of ten thousand positions and of a million, with and without --all-moves."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of tictactoe")
    program = parser.parse_args().program
    sample = sample_positions(program)
    for options in (["--analyze"], ["--analyze", "--all-moves"]):
        for repeats in (1, 100):
            print(f"{' '.join(options):22}{measure([program, *options], sample, repeats)}")


if __name__ == "__main__":
    main()
