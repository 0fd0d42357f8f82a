#!/usr/bin/env python3
"""Time the history and score screens, from the key to the first picture, on a large database.

Usage: history.py TICTACTOE DATABASE
"""

import shutil
import statistics
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from desktop import Desktop
from game import Game
from stopwatch import Stopwatch

RUNS = 11
WAYS_FROM_THE_MENU = {"Past games": ["shift+Tab"] * 6, "Scores": ["shift+Tab"] * 5}
SCREEN = (960, 720)
ROWS_WATCHED = range(0, SCREEN[1], 24)


def look(desktop: Desktop) -> bytes:
    """Return some rows of the screen."""
    return b"".join(desktop.row(y, 0, desktop.width) for y in ROWS_WATCHED)


def time_opening(program: str, data: Path, screen: str) -> float:
    """Open a screen from the menu of a new run. Return the milliseconds."""
    with closing(Desktop(*SCREEN)) as desktop:
        game = Game(desktop, [program, "--x", "Ada", "--o", "Bo"], XDG_DATA_HOME=str(data))
        game.press("F10", *WAYS_FROM_THE_MENU[screen])
        game.await_rest()
        taken = Stopwatch(desktop).time_enter(lambda: look(desktop))
        game.await_title(screen)
        return taken


def main(program: str, database: str) -> None:
    """Time both screens on a copy of the database."""
    with tempfile.TemporaryDirectory() as data:
        Path(data, "tictactoe").mkdir()
        shutil.copy(database, Path(data, "tictactoe", "games.db"))
        for screen in WAYS_FROM_THE_MENU:
            times = [time_opening(program, Path(data), screen) for _ in range(RUNS)]
            print(f"{screen}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
