"""Copies of the terminal game that play each other on loopback, each with its own data."""

import os
import pty
import re
import select
import subprocess

from program import PATIENCE
from server import ServerTest

HOSTING = ("--invite", "--listen=127.0.0.1:0")
X_WINS = ("a1", "b1", "c1")
O_LOSES = ("a2", "b2")


class Device:
    """A running game, and all that has been read from it."""

    def __init__(self, process, keyboard, screen):
        """Takes the process, and the descriptors that lead to it and from it."""
        self.process, self.keyboard, self.screen = process, keyboard, screen
        self.seen = b""
        self.matched = 0

    def press(self, keys):
        """Types some keys."""
        os.write(self.keyboard, keys.encode())

    def type(self, *lines):
        """Types some lines."""
        self.press("".join(f"{line}\n" for line in lines))

    def read(self):
        """Waits for more output. Returns false at its end."""
        assert select.select([self.screen], [], [], PATIENCE)[0], self.seen.decode()
        more = os.read(self.screen, 4096)
        self.seen += more
        return bool(more)

    def expect(self, *texts):
        """Waits for each text in turn. Returns what came since the last wait, up to their end."""
        start = self.matched
        for text in texts:
            while (found := self.seen.find(text.encode(), self.matched)) < 0:
                assert self.read(), f"{text!r} is not in:\n{self.seen.decode()}"
            self.matched = found + len(text.encode())
        return self.seen[start : self.matched].decode()

    def link(self):
        """Waits for the link, which must have a line to itself."""
        self.expect("\nhttp")
        link = "http" + self.expect("\n").rstrip("\r\n")
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#join=[0-9a-f]{32}", link), link
        return link

    def ended(self):
        """Waits for a piped game to end by itself and without an error. Returns all its output."""
        while self.read():
            pass
        errors = self.process.stderr.read()
        assert (self.process.wait(PATIENCE), errors) == (0, b""), errors + self.seen
        return self.seen.decode()

    def script(self, *lines):
        """Types some lines, and ends the input."""
        self.type(*lines)
        self.process.stdin.close()
        return self

    def kill(self):
        """Ends the game as a crash would."""
        self.process.kill()
        self.process.wait(PATIENCE)


class DevicesTest(ServerTest):
    """A test with several devices. Each is named by its data folder."""

    def use(self, home):
        """Has the next programs run on a device."""
        self.env["XDG_DATA_HOME"] = str(self.folder / home)

    def device(self, home, *options):
        """Starts the game with pipes."""
        self.use(home)
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = self.start("--terminal", *options, **pipes)
        return Device(process, process.stdin.fileno(), process.stdout.fileno())

    def terminal(self, home, *options):
        """Starts the game on a pseudo-terminal."""
        self.use(home)
        master, slave = pty.openpty()
        self.addCleanup(os.close, master)
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), slave)
        process = self.start("--terminal", *options, **streams)
        os.close(slave)
        return Device(process, master, master)

    def pair(self, *options, venue=HOSTING, town=""):
        """Has Ada invite and Bo join, and returns both once they know of each other."""
        ada = self.device(f"{town}ada", *venue, "--name=Ada", *options)
        self.link = ada.link()
        bo = self.device(f"{town}bo", "--join", self.link, "--name=Bo")
        ada.expect("Bo has joined.")
        bo.expect("You are Bo (O), and play against Ada.")
        return ada, bo

    def scores(self, home):
        """Returns each name's wins, ties and losses on a device."""
        self.use(home)
        rows = re.findall(
            r"^(.+?) +(\d+) win\D+(\d+) tie\D+(\d+) loss",
            self.run_program("--scores")[0],
            re.MULTILINE,
        )
        return {name: tuple(map(int, counts)) for name, *counts in rows}
