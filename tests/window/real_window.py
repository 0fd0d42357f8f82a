"""What the tests of the real window share: a desktop for each test, and a game on it."""

import os
import sys
import unittest
from pathlib import Path

sys.path.append(str(Path(os.environ["SOURCE_ROOT"]) / "tools" / "bench"))

from desktop import PATIENCE_SECONDS, Desktop, missing_tools, wait_for  # noqa: E402
from game import Game  # noqa: E402

__all__ = ["FRIENDS", "PROGRAM", "Desktop", "WindowTest", "wait_for"]

PROGRAM = os.environ["TICTACTOE"]
FRIENDS = ("--x", "Ada", "--o", "Bo")


class WindowTest(unittest.TestCase):
    """A test with an X server of its own."""

    def need(self, *tools):
        """Skips the test unless the tools are installed."""
        if missing := missing_tools(*tools):
            self.skipTest("needs " + ", ".join(missing))

    def setUp(self):
        """Starts a laptop's screen."""
        self.need("Xvfb", "xdotool")
        self.open_desktop(1366, 768)

    def open_desktop(self, *screen):
        """Moves the test to a new screen."""
        self.desktop = Desktop(*screen)
        self.addCleanup(self.desktop.close)

    def use_layout(self, layout):
        """Changes the keyboard's layout."""
        self.need("setxkbmap")
        self.desktop.run("setxkbmap", layout)
        # SDL 2.26 itself reads past a string when a key outside ASCII is released.
        options = self.desktop.environment.get("ASAN_OPTIONS", "")
        self.desktop.environment["ASAN_OPTIONS"] = options + ":intercept_strlen=0"

    def start(self, *options, **variables):
        """Starts the game."""
        return Game(self.desktop, [PROGRAM, *options], **variables)

    def assert_ends_cleanly(self, program):
        """Waits for the game to end, with nothing on standard error, from a sanitizer either."""
        status = program.process.wait(PATIENCE_SECONDS)
        self.assertEqual(program.errors(), "", program.errors())
        self.assertEqual(status, 0)

    def quit(self, game):
        """Ends the game as a person would."""
        game.press("ctrl+q")
        self.assert_ends_cleanly(game.program)
