"""The tuner, the benchmark and the match runner, run as their users run them."""

import os
import re
import subprocess
import sys
import unittest
from pathlib import Path

import tap

TUNER, SPEED, PLAIN_SPEED = sys.argv[1:4]
TOOLS = Path(os.environ["SOURCE_ROOT"]) / "tools" / "engine"
# A hash of the node counts and scores of some searches. Only a change to the search may change it.
SIGNATURE = b"881fa42a4fb5831a"


def run(*command, stdin=b""):
    """Runs a program to its end."""
    return subprocess.run(command, input=stdin, capture_output=True, check=False)


class Tools(unittest.TestCase):
    """One case for each tool."""

    def test_fitting_lowers_the_loss_and_writes_c(self):
        games = run(TUNER, "play", "60", "60", "1")
        self.assertEqual(games.returncode, 0, games.stderr)
        fitted = run(TUNER, "fit", "4", stdin=games.stdout)
        self.assertEqual(fitted.returncode, 0, fitted.stderr)
        losses = [float(loss) for loss in re.findall(rb"loss (\S+)", fitted.stderr)]
        self.assertEqual(len(losses), 4)
        self.assertLess(losses[-1], losses[0])
        self.assertIn(b"const TttWeights TTT_WEIGHTS[] = {", fitted.stdout)

    def test_renju_has_weights_for_each_side_and_a_calibration(self):
        games = run(TUNER, "renju", "play", "20", "60", "1").stdout
        fitted = run(TUNER, "renju", "refit", "1", stdin=games)
        self.assertEqual(fitted.returncode, 0, fitted.stderr)
        self.assertIn(b"TTT_RENJU_WEIGHTS[] = {", fitted.stdout)
        self.assertEqual(fitted.stdout.count(b".patterns ="), 2)
        report = run(TUNER, "calibrate", stdin=games)
        self.assertEqual(report.returncode, 0, report.stderr)
        scores = [float(score) for score in re.findall(rb"scored (\S+)", report.stdout)]
        self.assertLess(scores[0], 0.5)
        self.assertGreater(scores[-1], 0.5)
        self.assertIn(b"20 games", report.stdout)

    def test_any_game_has_trials_and_a_calibration(self):
        for game in ("gravity", "misere", "classic"):
            games = run(TUNER, game, "trial", "5", "200", "1", "9", "9", "5")
            self.assertEqual(games.returncode, 0, games.stderr)
            self.assertIn(b"5 games", run(TUNER, "calibrate", stdin=games.stdout).stdout)

    def test_the_tuner_refuses_bad_input(self):
        self.assertEqual(run(TUNER, "trial", "1", "1", "1", "16", "16", "5").returncode, 2)
        self.assertEqual(run(TUNER, "gravity", "play", "1", "1", "1").returncode, 2)
        self.assertEqual(run(TUNER, "play", "x", "1", "1").returncode, 2)
        self.assertEqual(run(TUNER, "fit", "1").returncode, 1)
        self.assertEqual(run(TUNER, "fit", "1", stdin=b"\xff" * 5000).returncode, 1)

    def test_the_search_has_its_signature_with_and_without_avx2(self):
        for path in (SPEED, PLAIN_SPEED):
            speed = run(path, "500")
            self.assertEqual(speed.returncode, 0, speed.stderr)
            self.assertEqual(speed.stdout.splitlines()[0], b"signature " + SIGNATURE)

    def test_a_match_is_played_and_reported(self):
        program = os.environ["TICTACTOE"]
        options = "--games 2 --width 11 --height 9 --line 5 --nodes 3000 --time 60000".split()
        match = run(sys.executable, TOOLS / "match.py", program, "simple", "--analyze", *options)
        self.assertEqual(match.returncode, 0, match.stderr)
        self.assertIn(b"+2 =0 -0", match.stdout)

    def test_a_match_speaks_the_protocol(self):
        engine = os.environ["PBRAIN"]
        options = ["--games", "1", "--nodes", "500", "--openings", TOOLS / "openings.txt"]
        match = run(sys.executable, TOOLS / "match.py", engine, engine, *options)
        self.assertEqual(match.returncode, 0, match.stderr)
        self.assertIn(b"forced blocks missed: 0", match.stdout)


if __name__ == "__main__":
    del sys.argv[1:]
    tap.main()
