#!/usr/bin/env python3
"""Time a click until the X server's pixels show it, on 26x26 in a 1920x1080 window.

Usage: latency.py TICTACTOE
"""

import ctypes
import random
import statistics
import sys
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial

from desktop import Desktop, wait_for
from game import Game
from picture import Grid

SIDE = 26
SCREEN = (1920, 1080)
CLICKS = 40
PAUSE_SECONDS = 0.3
POLL_SECONDS = 0.0002
ROW_STEP = 6
FRIENDS = ["--x", "Ada", "--o", "Bo", "--line", str(SIDE)]
LONG_THOUGHT = ["--x", "Ada", "--computer", "o", "--time", "60000"]


class Mouse:
    """Clicks through XTEST itself: starting xdotool would take longer than what is timed."""

    def __init__(self, desktop: Desktop) -> None:
        """Connect to the desktop."""
        self.xlib, self.xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self.xlib.XOpenDisplay.restype = ctypes.c_void_p
        self.link = ctypes.c_void_p(self.xlib.XOpenDisplay(desktop.environment["DISPLAY"].encode()))
        desktop.callback(self.xlib.XCloseDisplay, self.link)

    def time_click(self, look: Callable[[], bytes]) -> float:
        """Click, and return the milliseconds until `look` sees something else."""
        time.sleep(PAUSE_SECONDS)
        before = look()
        started = time.perf_counter()
        for is_down in (True, False):
            self.xtest.XTestFakeButtonEvent(self.link, 1, is_down, ctypes.c_ulong(0))
        self.xlib.XFlush(self.link)
        wait_for(lambda: look() != before, "the click to show", POLL_SECONDS)
        return (time.perf_counter() - started) * 1000


def look_at_cell(desktop: Desktop, grid: Grid, cell: str) -> bytes:
    """Return a cell's pixels."""
    x, y = grid.centre(cell)
    reach = len(grid.rows[0]) // 2
    return b"".join(desktop.row(row, x - reach, x + reach) for row in range(y - reach, y + reach))


def look_below(desktop: Desktop, grid: Grid) -> bytes:
    """Return some of the pixels under the board, where a refusal is explained."""
    rows = range(grid.rows[-1].stop, desktop.height, ROW_STEP)
    return b"".join(desktop.row(y, grid.columns[0].start, grid.columns[-1].stop) for y in rows)


def open_board(desktop: Desktop, command: list[str]) -> tuple[Game, Grid]:
    """Start a game that fills the screen."""
    game = Game(desktop, [*command, "--size", str(SIDE)])
    game.resize(*SCREEN)
    return game, game.grid(SIDE, SIDE)


def some_cells(count: int) -> list[str]:
    """Return different cells, the same ones every time."""
    cells = [f"{chr(ord('A') + x)}{y + 1}" for x in range(SIDE) for y in range(SIDE)]
    return random.Random(1).sample(cells, count)


def time_friends(program: str) -> dict[str, list[float]]:
    """Time moves on a board that is already three quarters full."""
    cells = some_cells(SIDE * SIDE * 3 // 4 + CLICKS)
    with closing(Desktop(*SCREEN)) as desktop:
        game, grid = open_board(desktop, [program, *FRIENDS])
        mouse = Mouse(desktop)
        game.enter("\r".join(cells[CLICKS:]))
        game.await_rest()
        moves = []
        for cell in cells[:CLICKS]:
            game.do("mousemove", *grid.centre(cell))
            moves.append(mouse.time_click(partial(look_at_cell, desktop, grid, cell)))
        return {"a move on a crowded board": moves}


def time_computer(program: str) -> dict[str, list[float]]:
    """Time a move that sets the computer thinking, and then a click while it thinks."""
    moves, refusals = [], []
    with closing(Desktop(*SCREEN)) as desktop:
        game, grid = open_board(desktop, [program, *LONG_THOUGHT])
        mouse = Mouse(desktop)
        for cell in some_cells(CLICKS):
            game.do("mousemove", *grid.centre(cell))
            moves.append(mouse.time_click(partial(look_at_cell, desktop, grid, cell)))
            refusals.append(mouse.time_click(partial(look_below, desktop, grid)))
            game.await_title("Computer (O) to move")
            game.press("ctrl+z")
            game.await_title("Ada (X) to move")
    return {"a move against the computer": moves, "a click while it thinks": refusals}


def main(program: str) -> None:
    """Print the times."""
    print("   median  95th pct   slowest")
    for name, times in (time_friends(program) | time_computer(program)).items():
        figures = (statistics.median(times), statistics.quantiles(times, n=20)[-1], max(times))
        print(*(f"{figure:6.1f} ms" for figure in figures), name)


if __name__ == "__main__":
    main(*(sys.argv[1:] or sys.exit(__doc__)))
