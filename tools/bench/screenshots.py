#!/usr/bin/env python3
"""Take the manual's pictures again, from the real window on a private X server.

    tools/bench/screenshots.py build/tictactoe docs/pictures

Needs Xvfb, xdotool, ImageMagick, unshare and ip, and the page in build/web.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from desktop import Desktop, missing_tools
from game import Game

WIDTH, HEIGHT = 960, 720
PHONE = (360, 640)
REPLY_SECONDS = 2
PALETTE = ("-strip", "-depth", "8", "+dither", "-colors", "255")
ULTIMATE = "i4 g1 c1 h2 f4 i2 h4 d1 a1 b3 d7 b2 f6 g7 b1 e2 f5 g4 i7 i3"
GOT_IT = ("Tab", "Return")
WITHOUT_RULES = ("play", "hint", "renju")
UNDER_WAY = "h8 i9 i7 g9 h9 h7 j6 k5 j8 g6"
FIVE_IN_A_ROW = UNDER_WAY + " i8 k8 g8 f8 h6 g5 k9 l10 g10"

# The invitation is made in a network of its own, which has one private address and no way out.
HOME_NETWORK = (
    *("unshare", "--map-root-user", "--net", "sh", "-c"),
    "ip link set lo up && ip link add home type veth && ip address add 192.168.1.20/24 dev home"
    ' && ip link set home up && ip link set veth0 up && exec "$0" "$@"',
)


class Shot(NamedTuple):
    """A picture: the options, what is typed with Enter after it, and the keys that follow."""

    name: str
    options: str
    entries: str
    keys: Sequence[str]
    size: tuple[int, int] = (WIDTH, HEIGHT)


SHOTS = (
    Shot("play", "--theme light --game ultimate --first-to 3", ULTIMATE, ["Up", "Right"]),
    Shot("setup", "--theme light", "", ["ctrl+n"]),
    Shot("invite", "--theme light --invite --game gravity --clock 3+0", "", []),
    Shot("win", "--theme dark --first-to 2", "b2 b1 a1 a3 c3", []),
    Shot("hint", "--theme dark --size 15 --nodes 200000", UNDER_WAY, ["ctrl+h", "ctrl+h"]),
    Shot("values", "--theme light", "", ["ctrl+e"]),
    Shot("lesson", "--theme light --game gravity --nodes 20000", "d c d c d g d", ["ctrl+r"]),
    Shot(
        "review",
        "--theme light --size 15 --nodes 20000",
        FIVE_IN_A_ROW,
        ["ctrl+r", "Left", "Right"],
    ),
    Shot("vanishing", "--theme light --game vanishing", "a1 b1 b2 a2 c2 b3", []),
    Shot("gravity", "--theme dark --game gravity", "4 4 3 5 5 3 4 2 6 4 3 3", ["Left"]),
    Shot("misere", "--theme light --game misere", "a1 b2 a2 c3", ["Left", "Left", "Down"]),
    Shot("renju", "--theme light --game renju", "f8 j6 g8 j10 h6 f10 h7 k9 h8", []),
    Shot("solved", "--theme light --daily 2026-12-29", "a2 a1", []),
)
SIDE_BY_SIDE = (
    Shot("setup", "--theme light --computer o --level easy", "", ["ctrl+n"], PHONE),
    Shot("hint", "--theme light --computer o --level medium", "b2", ["ctrl+h"], PHONE),
    Shot("cup", "--theme light --first-to 2", "b2 b1 a1 a3 c3 y a3 b2 b1 a1 c1 c3", [], PHONE),
)


def take(shot: Shot, program: str, folder: Path) -> None:
    """Play up to one picture, and save it."""
    with Desktop(WIDTH, HEIGHT) as desktop:
        is_alone = "--computer" in shot.options or "--daily" in shot.options
        names = ["--x", "Ada"] if is_alone else ["--x", "Ada", "--o", "Bo"]
        start = [program, *names]
        if "--invite" in shot.options:
            start = [*HOME_NETWORK, program, "--name", "Ada"]
        game = Game(desktop, [*start, "--seed", "1", *shot.options.split()])
        game.resize(*shot.size)
        if shot.name in WITHOUT_RULES:
            game.press(*GOT_IT)
        for entry in shot.entries.split():
            game.enter(entry)
            if is_alone:
                time.sleep(REPLY_SECONDS)
        for key in shot.keys:
            game.press(key)
            if key == "ctrl+r":
                game.await_rest()
        game.await_rest()
        desktop.run("import", "-window", game.window, *PALETTE, f"PNG8:{folder / shot.name}.png")


def main(arguments: list[str]) -> None:
    """Take every picture."""
    if len(arguments) != 2 or missing_tools(
        "Xvfb", "xdotool", "import", "convert", "unshare", "ip"
    ):
        sys.exit(__doc__)
    for shot in SHOTS:
        take(shot, arguments[0], Path(arguments[1]))
    with tempfile.TemporaryDirectory() as folder:
        for shot in SIDE_BY_SIDE:
            take(shot, arguments[0], Path(folder))
        parts = [f"{folder}/{shot.name}.png" for shot in SIDE_BY_SIDE]
        joining = ("-bordercolor", "#888888", "-border", "6", "+append", *PALETTE)
        subprocess.run(["convert", *parts, *joining, f"PNG8:{arguments[1]}/phone.png"], check=True)


if __name__ == "__main__":
    main(sys.argv[1:])
