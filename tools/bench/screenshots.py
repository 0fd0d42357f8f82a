#!/usr/bin/env python3
"""Take the manual's pictures again, from the real window on a private X server.

    tools/bench/screenshots.py build/tictactoe docs/pictures

Needs Xvfb, xdotool and ImageMagick.
"""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from desktop import Desktop, missing_tools
from game import Game

WIDTH, HEIGHT = 960, 720
FIVE_IN_A_ROW = "h8 i9 i7 g9 h9 h7 j6 k5 j8 g6 i8 k8 g8 f8 h6 g5 k9 l10 g10"


class Shot(NamedTuple):
    """A picture: the options, what is typed with Enter after it, and the keys that follow."""

    name: str
    options: str
    entries: str
    keys: Sequence[str]


SHOTS = (
    Shot("hint", "--theme dark", "a1 b2 c3 c1", ["ctrl+h"]),
    Shot("values", "--theme light", "a1 b2 c3", ["ctrl+e"]),
    Shot("review", "--theme light --size 15 --nodes 200000", FIVE_IN_A_ROW, ["ctrl+r"]),
    Shot("setup", "--theme dark", "", ["ctrl+n"]),
)


def take(shot: Shot, program: str, folder: Path) -> None:
    """Play up to one picture, and save it."""
    with Desktop(WIDTH, HEIGHT) as desktop:
        command = [program, "--x", "Ada", "--o", "Bo", "--seed", "1", *shot.options.split()]
        game = Game(desktop, command)
        game.resize(WIDTH, HEIGHT)
        for entry in shot.entries.split():
            game.enter(entry)
        game.press(*shot.keys)
        game.await_rest()
        desktop.run("import", "-window", game.window, "-strip", folder / f"{shot.name}.png")


def main(arguments: list[str]) -> None:
    """Take every picture."""
    if len(arguments) != 2 or missing_tools("Xvfb", "xdotool", "import"):
        sys.exit(__doc__)
    for shot in SHOTS:
        take(shot, arguments[0], Path(arguments[1]))


if __name__ == "__main__":
    main(sys.argv[1:])
