#!/usr/bin/env python3
"""Time the history and score screens, from the key to the first picture, on a large database.

Usage: history.py TICTACTOE DATABASE
"""

import shutil
import statistics
import sys
import time
from pathlib import Path

from desktop import Desktop, wait_for
from game import Game

RUNS = 11
POLL_SECONDS = 0.001
WAYS_FROM_THE_MENU = {"Past games": ["Down"], "Scores": ["Down", "Right"]}
SCREEN = (960, 720)
ROWS_WATCHED = range(0, SCREEN[1], 24)


def look(desktop: Desktop) -> bytes:
    """Return some rows of the screen."""
    return b"".join(desktop.row(y, 0, desktop.width) for y in ROWS_WATCHED)


def time_opening(game: Game, keys: list[str]) -> float:
    """Open a screen from the menu. Return the milliseconds, starting xdotool included."""
    game.press("F10", *keys)
    game.await_rest()
    before = look(game.desktop)
    started = time.perf_counter()
    game.press("--delay", "0", "Return")
    wait_for(lambda: look(game.desktop) != before, "the screen", POLL_SECONDS)
    taken = (time.perf_counter() - started) * 1000
    game.press("Escape", "Escape")
    return taken


def main(program: str, database: str) -> None:
    """Time both screens on a copy of the database."""
    with Desktop(*SCREEN) as desktop:
        data = desktop.scratch_path()
        Path(data, "tictactoe").mkdir(parents=True)
        shutil.copy(database, data / "tictactoe" / "games.db")
        game = Game(desktop, [program, "--x", "Ada", "--o", "Bo"], XDG_DATA_HOME=str(data))
        for screen, keys in WAYS_FROM_THE_MENU.items():
            times = [time_opening(game, keys) for _ in range(RUNS)]
            print(f"{screen}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
