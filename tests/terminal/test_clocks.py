"""Clocks and offers of a tie, on one device."""

import re
import subprocess
import time

import tap
from program import FRIENDS, PATIENCE, ProgramTest

ENDLESS = ("--size=19", "--time=600000")


def clocks(out):
    """Returns each line that shows the clocks, without its label."""
    return re.findall(r"^Clock: (.*)", out, re.MULTILINE)


class Clocks(ProgramTest):
    def run_out(self, typed, *options):
        """Types lines into a short game, waits for a flag, and returns what follows that."""
        pipe = subprocess.PIPE
        process = self.start(*options, "--clock=0.005+0", stdin=pipe, stdout=pipe, bufsize=0)
        process.stdin.write(typed.encode())
        flag = next(line for line in process.stdout if b"ran out of time" in line)
        rest = process.communicate(timeout=PATIENCE)[0]
        self.assertEqual(process.returncode, 0)
        return (flag + rest).decode()

    def test_there_is_no_clock_by_default(self):
        self.assertEqual(clocks(self.play("b2")), [])

    def test_a_move_adds_time_and_a_new_game_keeps_the_clock(self):
        out = self.play("b2", "new 4x4", options=[*FRIENDS, "--clock=10+600"])
        self.assert_in_order(out, "10 minutes each, and 600 seconds", "Ada (X) to move:\n")
        first, moved, new = clocks(out)
        self.assertEqual((first, new), ("Ada 10:00, Bo 10:00",) * 2)
        self.assertRegex(moved, r"Ada (20:00|1\d:\d\d), Bo 10:00")

    def test_a_resumed_game_has_its_times(self):
        before = clocks(self.play("b2", options=[*FRIENDS, "--clock=10+600"]))[-1]
        after = clocks(self.play(options=["--terminal", "--resume"]))[0]
        self.assertEqual(after.split(",")[0], before.split(",")[0])

    def test_a_signal_gives_no_time_back(self):
        pipe = subprocess.PIPE
        process = self.start(*FRIENDS, "--clock=10+0", stdin=pipe, stdout=pipe, bufsize=0)
        process.stdin.write(b"b2\n")
        next(line for line in process.stdout if b"Bo (O) to move" in line)
        time.sleep(1.1)
        process.terminate()
        process.wait(PATIENCE)
        self.assertIn("Bo 9:", clocks(self.play(options=["--terminal", "--resume"]))[0])

    def test_a_flag_falls_at_a_prompt_and_is_scored(self):
        self.assertRegex(self.run_out("", *FRIENDS), "^Ada ran out of time\nBo wins\n")
        self.assertRegex(self.run_program("--scores")[0], "Bo +1 win")

    def test_a_flag_falls_against_the_computer(self):
        out = self.run_out("", "--terminal", "--x=Ada", "--computer=o")
        self.assertRegex(out, "^Ada ran out of time\nComputer wins\n")

    def test_a_flag_ends_the_wait_for_the_coach(self):
        for command in ("hint", "values", "show"):
            with self.subTest(command):
                out = self.run_out(f"k10\nk11\n{command}\n", *FRIENDS, *ENDLESS)
                self.assertIn("Play again?", out)

    def test_the_computer_thinks_no_longer_than_its_clock_allows(self):
        options = ["--terminal", "--computer=both", *ENDLESS, "--clock=0.005+0"]
        self.assertIn("Play again?", self.play(options=options))


class Ties(ProgramTest):
    def test_an_offer_is_declined_passed_over_or_accepted(self):
        out = self.play("tie", "decline", "b2", "tie", "a1", "accept", "tie", "accept")
        self.assert_in_order(
            out,
            "Ada offers a tie.",
            "Bo declines the tie.",
            "Bo offers a tie.",
            "There is no offer to answer.",
            "Ada offers a tie.",
            "agreed on a tie\nTie\n",
        )
        self.assertEqual(out.count("offers a tie"), 3)

    def test_the_computer_takes_no_offer(self):
        out = self.play("tie", "link", options=["--terminal", "--x=Ada", "--computer=o"])
        self.assert_in_order(out, "Only two people", "has no link")


if __name__ == "__main__":
    tap.main()
