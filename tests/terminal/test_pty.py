"""The game on a real pseudo-terminal."""

import fcntl
import os
import pty
import select
import shutil
import signal
import sqlite3
import subprocess
import termios
import time
from pathlib import Path
from unittest import mock

import tap
from program import FRIENDS, PATIENCE, ProgramTest

ENDLESS = ("--size=19", "--time=600000")


def take_terminal():
    """Makes standard input the controlling terminal, so that Ctrl-C is a signal."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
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
        self.assertIn("Losing move", self.expect("Play again?", "moves\n"))
        os.write(self.keyboard, b"n\n")
        self.assertEqual(process.wait(PATIENCE), 0)
        self.assertEqual(termios.tcgetattr(self.device), self.modes)

    def test_a_review_keeps_its_answers_back_from_a_person(self):
        self.open(*FRIENDS)
        self.expect("Play again?", "b2\na1\nb1\nc3\nb3\n")
        lessons = self.expect("Play again?", "review\n")
        self.assertIn("Type “lesson 1” to find a better move, or moves", lessons)
        self.assertNotIn("Ada (X) B2", lessons)
        self.expect("Bo (O) to move", "lesson 1\n")
        self.assertIn("B3", self.expect("Bo (O) to move", "hint\n"))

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

    def test_arrow_keys_edit_the_line_in_any_locale(self):
        if not os.environ["HAS_LIBEDIT"]:
            self.skipTest("there is no libedit")
        for locale in ("C.UTF-8", "C"):
            self.env["LC_ALL"] = locale
            self.open("--terminal", "--computer=none", "--o=Bo")
            self.expect("Press any key to continue")
            self.expect("Name of player X: ", " ")
            self.expect("Zoë (X) to move: ", "Zë\x1b[Do\n")
            self.assertIn("played B2", self.expect("Bo (O) to move: ", "2\x1b[Db\n"))
            self.expect("B2 is taken", "\x1b[A\n")

    def test_a_signal_at_a_prompt_stores_the_games_that_waited_for_a_lock(self):
        self.play("b2")
        database = sqlite3.connect(self.folder / "data/tictactoe/games.db", isolation_level=None)
        self.addCleanup(database.close)
        for wins, number in enumerate((signal.SIGINT, signal.SIGTERM, signal.SIGHUP), 1):
            process = self.open(*FRIENDS)
            self.expect("Ada (X) to move: ")
            database.execute("BEGIN IMMEDIATE")
            self.expect("Play again? (y/n) ", "resign\n")
            database.execute("ROLLBACK")
            process.send_signal(number)
            self.assertEqual(process.wait(PATIENCE), -number)
            self.assertEqual(termios.tcgetattr(self.device), self.modes)
            self.assertRegex(self.run_program("--scores")[0], f"Bo +{wins} win")

    def test_ctrl_c_ends_a_long_search_and_plays_no_hurried_move(self):
        process = self.open("--terminal", "--x=Ada", "--computer=o", "--size=19", "--time=600000")
        self.expect("Ada (X) to move: ")
        self.expect("Ada played K10", "k10\n")
        os.write(self.keyboard, b"\x03")
        self.assertEqual(process.wait(PATIENCE), -signal.SIGINT)
        out = self.play(options=["--terminal", "--resume", "--nodes=1"])
        self.assert_in_order(out, "Ada played K10", "Computer played")

    def test_enter_pauses_two_computers(self):
        self.open("--terminal", "--computer=both", "--size=19", "--nodes=1")
        self.expect("Type step or go: ", "\n")
        self.assertEqual(self.expect("Type step or go: ", "step\n").count("played"), 1)

    def test_an_answer_typed_ahead_waits_for_its_question(self):
        (self.folder / "end.txt").write_text("XOX/XOO/OX. x")
        process = self.open("--terminal", "--computer=both", "end.txt")
        self.expect("Play again?", "n\n")
        self.assertEqual(process.wait(PATIENCE), 0)

    def test_ctrl_d_is_heard_while_the_computer_is_to_move(self):
        process = self.open("--terminal", "--x=Ada", "--computer=o")
        self.expect("to move: ", "b2\n")
        self.expect("played B2", "\x04")
        self.assertEqual(process.wait(PATIENCE), 0)

    def use_locale(self, name, charset):
        """Makes a locale for the program, whose texts stay English; or skips the test."""
        command = ["localedef", "-i", name, "-f", charset, self.folder / name]
        if not shutil.which("localedef") or subprocess.run(command, capture_output=True).returncode:
            self.skipTest("the locale cannot be made")
        self.env.update(LOCPATH=str(self.folder), LC_ALL=name, LANGUAGE="en")

    def test_capitals_are_read_as_ascii_in_a_turkish_locale(self):
        self.use_locale("tr_TR", "ISO-8859-9")
        options = [*FRIENDS, "--level=MEDIUM", "--game=MISERE"]
        process = self.start(*options, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.assertIn(b"Ada resigns", process.communicate(b"RESIGN\n", PATIENCE)[0])

    def test_a_latin_1_terminal_is_read_and_written_in_latin_1(self):
        self.use_locale("de_DE", "ISO-8859-1")
        pipe = subprocess.PIPE
        process = self.start(
            "--terminal", "--computer=none", b"--o=J\xfcrgen", stdin=pipe, stdout=pipe
        )
        out = process.communicate(b"Zo\xeb\nb2\nx\n", PATIENCE)[0].decode("latin-1")
        self.assert_in_order(out, "3×3", "Zoë played B2", "Jürgen (O)", " is not a cell")

    def test_a_long_review_shows_progress_and_can_be_stopped(self):
        self.open(*FRIENDS, "--size", "20", "--time", "600000")
        self.expect("Press Enter to stop.", "a1\nk10\nt20\nreview\n")
        self.assertIn("so far", self.expect("Bo (O) to move", "\n"))

    def test_enter_pauses_two_computers_while_they_think(self):
        (self.folder / "start.txt").write_text("k10 k11")
        self.open("--terminal", "--computer=both", *ENDLESS, "start.txt")
        self.expect("Computer played K11")
        self.assertNotIn("played", self.expect("Type step or go: ", "\n"))

    def test_half_a_line_does_not_hold_two_computers_up(self):
        process = self.open("--terminal", "--computer=both")
        self.expect("Press Enter to pause.")
        self.expect("Play again?", "qu\x04")
        os.write(self.keyboard, b"it\n")
        self.assertEqual(process.wait(PATIENCE), 0)

    def test_the_computer_leaves_time_to_see_a_move(self):
        self.open("--terminal", "--x=Ada", "--computer=o")
        self.expect("Ada (X) to move: ")
        start = time.monotonic()
        self.expect("Computer played", "b2\n")
        self.assertGreater(time.monotonic() - start, 0.2)

    def test_lines_typed_while_the_computer_thinks_are_kept(self):
        self.open("--terminal", "--x=Ada", "--computer=o", "--size=19", "--time=300")
        self.expect("Ada played K10", "k10\n")
        seen = self.expect("Play again?", "hint\nresign\n")
        self.assert_in_order(seen, "Computer played", "Hint: ", "Ada resigns")

    def test_enter_stops_an_analysis_and_another_line_waits_for_its_end(self):
        self.open(*FRIENDS, "--size=19", "--time=100")
        self.expect("Depth", "study\nanalyze\n")
        self.expect("Analysis, X to move: ", "\n")
        self.expect("Press Enter to stop.", "analyze\n")
        self.assertIn("Depth", self.expect("Ada (X) to move: ", "back\n"))

    def test_ctrl_c_ends_the_wait_for_the_coach(self):
        for command in ("hint", "values", "show", "review", "study"):
            process = self.open(*FRIENDS, *ENDLESS)
            self.expect("Bo played K11", "k10\nk11\n")
            self.expect("Ada (X) to move: ")
            self.expect(f"{command}\r\n", f"{command}\n")
            os.write(self.keyboard, b"\x03")
            self.assertEqual(process.wait(PATIENCE), -signal.SIGINT)
            self.assertEqual(termios.tcgetattr(self.device), self.modes)

    def test_nothing_polls_at_a_prompt_or_during_a_search(self):
        process = self.open("--terminal", "--x=Ada", "--computer=o", *ENDLESS)
        status = Path(f"/proc/{process.pid}/status")
        if not status.exists():
            self.skipTest("the system does not count a thread's sleeps")
        for text, keys in ("Ada (X) to move: ", ""), ("Ada played K10", "k10\n"):
            self.expect(text, keys)
            counts = []
            for _ in range(2):
                time.sleep(0.5)
                counts.append(
                    int(status.read_text().split("voluntary_ctxt_switches:")[1].split()[0])
                )
            self.assertLess(counts[1] - counts[0], 5)

    def test_a_closed_input_is_one_that_has_ended(self):
        process = self.start(*FRIENDS, stdout=subprocess.DEVNULL, preexec_fn=lambda: os.close(0))
        self.assertEqual(process.wait(PATIENCE), 0)

    def use_stand_in(self):
        """Has the game started with a stand-in for a player elsewhere; or skips the test."""
        if "ELSEWHERE" not in os.environ:
            self.skipTest("the linker cannot put a stand-in into the game")
        patch = mock.patch("program.TICTACTOE", os.environ["ELSEWHERE"])
        patch.start()
        self.addCleanup(patch.stop)

    def act_elsewhere(self, move):
        """Has the stand-in make a move."""
        (self.folder / "draft").write_text(move)
        (self.folder / "draft").rename(self.folder / "elsewhere")

    def test_a_move_elsewhere_is_shown_and_the_edited_line_is_kept(self):
        self.use_stand_in()
        if not os.environ["HAS_LIBEDIT"]:
            self.skipTest("there is no libedit")
        self.open(*FRIENDS)
        self.expect("Ada (X) to move: ")
        self.expect("save ë.sgf\b\b\b\b", "save ë.sgf" + "\x1b[D" * 4)
        self.act_elsewhere("a1")
        self.assertIn("\nAda played A1", self.expect("Bo (O) to move: save ë.sgf"))
        self.expect("Saved to ëx.sgf.", "x\n")

    def test_a_move_elsewhere_is_shown_without_libedit_too(self):
        self.use_stand_in()
        self.env["NO_EDITOR"] = "1"
        self.open(*FRIENDS)
        self.expect("Ada (X) to move: ")
        self.expect("b", "b")
        self.act_elsewhere("a1")
        self.assertIn("\nAda played A1", self.expect("Bo (O) to move: "))
        self.expect("Bo played B2", "2\n")

    def test_a_move_elsewhere_is_shown_while_a_script_is_silent(self):
        self.use_stand_in()
        process = self.start(*FRIENDS, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        process.stdin.write(b"b")
        self.assertIn(b"Ada (X) to move:\n", process.stdout)
        self.act_elsewhere("a1")
        self.assertIn(b"Bo (O) to move:\n", process.stdout)
        self.assertIn(b"Bo played B2", process.communicate(b"2\n", PATIENCE)[0])

    def test_the_computer_plays_on_behind_the_study(self):
        self.use_stand_in()
        self.open("--terminal", "--computer=both")
        self.expect("Type step or go: ", "\n")
        self.expect("Analysis, ", "study\n")
        self.act_elsewhere("go")
        end = time.monotonic() + PATIENCE
        while "Computer" not in self.run_program("--scores")[0]:
            self.assertLess(time.monotonic(), end)
            time.sleep(0.2)
        self.assertEqual(self.expect("Play again?", "back\n").count("played"), 1)


if __name__ == "__main__":
    tap.main()
