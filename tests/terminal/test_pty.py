"""The game on a real pseudo-terminal."""

import fcntl
import os
import pty
import select
import signal
import termios

import tap
from program import FRIENDS, PATIENCE, ProgramTest


def take_terminal():
    """Makes standard input the controlling terminal, so that Ctrl-C is a signal."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    os.setsid()
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)


class Terminal(ProgramTest):
    def open(self, *options):
        """Starts the game on a new terminal."""
        self.keyboard, self.device = pty.openpty()
        self.addCleanup(os.close, self.keyboard)
        self.addCleanup(os.close, self.device)
        self.modes = termios.tcgetattr(self.device)
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self.device)
        return self.start(*options, preexec_fn=take_terminal, **streams)

    def expect(self, text, keys=""):
        """Types some keys, and returns the output from then up to a text."""
        os.write(self.keyboard, keys.encode())
        seen = b""
        while text.encode() not in seen:
            self.assertTrue(select.select([self.keyboard], [], [], PATIENCE)[0], seen)
            seen += os.read(self.keyboard, 1)
        return seen.decode()

    def test_a_whole_game_in_colour(self):
        process = self.open("--terminal")
        self.expect("Press any key to continue")
        self.expect("friend or the computer?", " ")
        self.expect("Ada (X) to move", "friend\nAda\nBo\n")
        self.assertIn("\x1b[1;31m\x1b[4mX\x1b[0m", self.expect("Bo (O) to move", "a1\n"))
        final = self.expect("Play again?", "a2\nb1\nb2\nc1\n").split("Ada played C1")[1]
        self.assertEqual(final.count("\x1b[7mX"), 3)
        self.assertEqual(final.count("\x1b[1;38;5;33mO"), 2)
        self.assertIn("Losing move", self.expect("Play again?", "review\n"))
        os.write(self.keyboard, b"n\n")
        self.assertEqual(process.wait(PATIENCE), 0)
        self.assertEqual(termios.tcgetattr(self.device), self.modes)

    def test_no_color_and_plain_have_no_escapes(self):
        self.open(*FRIENDS, "--plain")
        self.assertNotIn("\x1b", self.expect("Bo (O) to move", "5\n"))
        self.env["NO_COLOR"] = "1"
        self.open(*FRIENDS)
        self.assertNotIn("\x1b", self.expect("Bo (O) to move", "5\n"))

    def test_leaving_at_the_splash_restores_the_terminal(self):
        ways = ((b"\x03", -signal.SIGINT), (b"\x04", 0), (None, -signal.SIGTERM))
        for key, status in ways:
            process = self.open("--terminal")
            self.expect("Press any key to continue")
            if key is None:
                process.terminate()
            else:
                os.write(self.keyboard, key)
            self.assertEqual(process.wait(PATIENCE), status)
            self.assertEqual(termios.tcgetattr(self.device), self.modes)

    def test_an_arrow_key_at_the_splash_leaves_nothing_behind(self):
        self.open("--terminal")
        self.expect("Press any key to continue")
        self.expect("friend or the computer?", "\x1b[A")
        self.assertNotIn("Type friend", self.expect("Name of player X", "f\n"))

    def test_a_long_review_shows_progress_and_can_be_stopped(self):
        self.open(*FRIENDS, "--size", "20", "--time", "600000")
        self.expect("Press Enter to stop.", "a1\nk10\nt20\nreview\n")
        self.assertIn("so far", self.expect("Bo (O) to move", "\n"))


if __name__ == "__main__":
    tap.main()
