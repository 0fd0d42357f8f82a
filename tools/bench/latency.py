#!/usr/bin/env python3
"""Time a click until the X server's pixels show it, on 26x26 in a 1920x1080 window.

Usage: latency.py TICTACTOE
"""

import random
import statistics
import sys
from contextlib import closing
from functools import partial

from desktop import Desktop
from game import Game
from picture import Grid
from stopwatch import Stopwatch

SIDE = 26
SCREEN = (1920, 1080)
CLICKS = 40
PAUSE_SECONDS = 0.3
ROW_STEP = 6
FRIENDS = ["--x", "Ada", "--o", "Bo", "--line", str(SIDE)]
LONG_THOUGHT = ["--x", "Ada", "--computer", "o", "--time", "60000"]


def look_at_cell(desktop: Desktop, grid: Grid, cell: str) -> bytes:
    """Return a cell's pixels."""
    x, y = grid.centre(cell)
    reach = len(grid.rows[0]) // 2
    return b"".join(desktop.row(row, x - reach, x + reach) for row in range(y - reach, y + reach))


def look_beside(desktop: Desktop, grid: Grid) -> bytes:
    """Return some of the pixels beside the board, where a refusal is explained."""
    rows = range(grid.rows[0].start, grid.rows[-1].stop, ROW_STEP)
    return b"".join(desktop.row(y, grid.columns[-1].stop, desktop.width) for y in rows)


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
        stopwatch = Stopwatch(desktop)
        game.enter("\r".join(cells[CLICKS:]))
        game.await_rest()
        moves = []
        for cell in cells[:CLICKS]:
            game.do("mousemove", *grid.centre(cell))
            moves.append(stopwatch.time_click(partial(look_at_cell, desktop, grid, cell)))
        return {"a move on a crowded board": moves}


def time_computer(program: str) -> dict[str, list[float]]:
    """Time a move that sets the computer thinking, and then a click while it thinks."""
    moves, refusals = [], []
    with closing(Desktop(*SCREEN)) as desktop:
        game, grid = open_board(desktop, [program, *LONG_THOUGHT])
        stopwatch = Stopwatch(desktop)
        for cell in some_cells(CLICKS):
            game.do("mousemove", *grid.centre(cell))
            moves.append(stopwatch.time_click(partial(look_at_cell, desktop, grid, cell)))
            refusals.append(stopwatch.time_click(partial(look_beside, desktop, grid)))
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
