#!/usr/bin/env python3
"""Compare the game's first paint, memory and idle wake-ups with those of other programs.

Usage: weigh.py TICTACTOE [PEER-COMMAND]...
"""

import shlex
import statistics
import sys
import time
from contextlib import closing
from typing import NamedTuple

from desktop import Desktop, Program, wait_for

ROUNDS = 9
SCREEN = (1280, 800)
AT_THE_BOARD = ["--x", "Ada", "--computer", "o"]
SETTLE_SECONDS = 2.0
WATCH_SECONDS = 2.0
SAMPLED_ROWS = 16
BLANK_COLORS = 4


class Figures(NamedTuple):
    """What one run costs."""

    paint_ms: float
    memory_mib: float
    idle_wake_ups: float


def shows_something(desktop: Desktop) -> bool:
    """Tell whether the screen has more colours than a blank window gives it."""
    rows = range(0, desktop.height, desktop.height // SAMPLED_ROWS)
    sample = b"".join(desktop.row(y, 0, desktop.width) for y in rows)
    return len(set(memoryview(sample).cast("I")[::3])) > BLANK_COLORS


def wake_up_rate(program: Program) -> float:
    """Return a program's wake-ups a second, once it has had time to settle."""
    time.sleep(SETTLE_SECONDS)
    before = program.wake_ups()
    time.sleep(WATCH_SECONDS)
    return max(0, program.wake_ups() - before) / WATCH_SECONDS


def measure(desktop: Desktop, command: list[str]) -> Figures:
    """Run a command once, with no window manager to add its own time."""
    wait_for(lambda: not shows_something(desktop), "a blank screen")
    started = time.perf_counter()
    program = desktop.start(command)
    wait_for(lambda: shows_something(desktop), "the first paint", pause=0.001)
    paint_ms = (time.perf_counter() - started) * 1000
    wake_ups = wake_up_rate(program)
    figures = Figures(paint_ms, program.resident_mib(), wake_ups)
    program.close()
    return figures


def measure_minimised(command: list[str]) -> float:
    """Return a command's wake-ups a second while its window is minimised."""
    with closing(Desktop(*SCREEN)) as desktop:
        desktop.start_window_manager()
        program = desktop.start(command)
        window = wait_for(lambda: desktop.run("xdotool", "getactivewindow"), "a window")
        desktop.run("xdotool", "windowminimize", "--sync", window)
        return wake_up_rate(program)


def main(game: str, *peers: str) -> None:
    """Measure the programs in turns, and print the medians."""
    commands = [[game, *AT_THE_BOARD], *map(shlex.split, peers)]
    with closing(Desktop(*SCREEN)) as desktop:
        rounds = [[measure(desktop, command) for command in commands] for _ in range(ROUNDS)]
    print("first paint     memory  wake-ups/s: idle  minimised")
    for command, runs in zip(commands, zip(*rounds)):
        paint_ms, memory_mib, idle = map(statistics.median, zip(*runs))
        minimised = measure_minimised(command)
        print(
            f"{paint_ms:8.0f} ms {memory_mib:6.1f} MiB {idle:17.1f} {minimised:10.1f}", command[0]
        )


if __name__ == "__main__":
    main(*(sys.argv[1:] or sys.exit(__doc__)))
