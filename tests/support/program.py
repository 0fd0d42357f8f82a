"""Runs the built programs as a user or a script would."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

TICTACTOE = os.environ["TICTACTOE"]
SOURCE_ROOT = Path(os.environ["SOURCE_ROOT"])
PATIENCE = 300
FRIENDS = ("--terminal", "--x", "Ada", "--o", "Bo")


class ProgramTest(unittest.TestCase):
    """A test with a folder, a database and a locale of its own."""

    def setUp(self):
        """Makes the folder, which is the program's current one."""
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        unwanted = ("DISPLAY", "WAYLAND_DISPLAY", "LANGUAGE", "NO_COLOR")
        self.env = {name: value for name, value in os.environ.items() if name not in unwanted}
        self.env.update(LC_ALL="C.UTF-8", TERM="xterm", XDG_DATA_HOME=str(self.folder / "data"))

    def start(self, *arguments, **streams):
        """Starts the game's program, and ends it with the test."""
        process = subprocess.Popen(
            [TICTACTOE, *arguments], env=self.env, cwd=self.folder, **streams
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def run_program(self, *arguments, typed="", status=0):
        """Runs it on text or bytes, checks its exit status, and returns both outputs."""
        pipe = subprocess.PIPE
        process = self.start(*arguments, stdin=pipe, stdout=pipe, stderr=pipe)
        data = typed if isinstance(typed, bytes) else typed.encode()
        out, errors = (part.decode() for part in process.communicate(data, timeout=PATIENCE))
        self.assertEqual(process.returncode, status, errors)
        return out, errors

    def play(self, *lines, options=FRIENDS):
        """Types lines into a game that must go without an error, and returns what it printed."""
        out, errors = self.run_program(*options, typed="".join(f"{line}\n" for line in lines))
        self.assertEqual(errors, "")
        return out

    def analyze(self, positions, *options, status=0):
        """Returns the answers to some positions."""
        typed = "".join(f"{position}\n" for position in positions)
        out, _ = self.run_program("--analyze", *options, typed=typed, status=status)
        return [json.loads(line) for line in out.splitlines()]

    def assert_in_order(self, text, *parts):
        """Fails unless the parts all come in the text, one after the other."""
        for part in parts:
            self.assertIn(part, text)
            text = text.split(part, 1)[1]
