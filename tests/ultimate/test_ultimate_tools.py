"""Ultimate's tuner, benchmark and match runner, run as their users run them."""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import tap

TUNER, BENCH = sys.argv[1:3]
ROOT = Path(os.environ["SOURCE_ROOT"])
# An opponent that always plays the first legal cell.
FIRST_CELL = """
import sys
sys.path.append(sys.argv[1])
from peer_match import UltimateBoard, cell_at, place_of
for word, *numbers in map(str.split, sys.stdin):
    if word == "NEW":
        board = UltimateBoard()
    elif word == "APPLY":
        board.play(cell_at(*map(int, numbers)))
    else:
        board.play(board.legal_cells()[0])
        print(*place_of(board.moves[-1]), flush=True)
"""


def run(*command, stdin=b""):
    """Runs a program to its end."""
    return subprocess.run(command, input=stdin, capture_output=True, check=False)


def match(opponent):
    """Plays two quick games against some Python code."""
    tools = ROOT / "tools" / "ultimate"
    options = ["--games=2", "--time=2", "--", os.environ["TICTACTOE"]]
    return run(
        sys.executable, tools / "peer_match.py", *options, sys.executable, "-c", opponent, tools
    )


class Tools(unittest.TestCase):
    """One case for each tool."""

    def test_fitting_random_weights_to_games_lowers_the_loss(self):
        games = run(TUNER, "play", "engine", "4", "200", "1")
        self.assertEqual(games.returncode, 0, games.stderr)
        with tempfile.TemporaryDirectory() as folder:
            weights = Path(folder) / "weights"
            weights.write_bytes(run(TUNER, "start", "1").stdout)
            # So few games teach nothing general, so those held back are the ones studied.
            fitted = run(TUNER, "fit", weights, "5", stdin=games.stdout * 16)
            self.assertEqual(fitted.returncode, 0, fitted.stderr)
            self.assertEqual(len(fitted.stdout), weights.stat().st_size)
        losses = [float(loss) for loss in re.findall(rb"loss (\S+)", fitted.stderr)]
        self.assertEqual(len(losses), 5)
        self.assertLess(losses[-1], losses[0])

    def test_the_committed_weights_are_as_the_tuner_writes_them(self):
        committed = ROOT / "src" / "engine" / "ultimate" / "weights.c"
        self.assertEqual(run(TUNER, "source", "engine").stdout, committed.read_bytes())

    def test_the_tuner_refuses_bad_input(self):
        self.assertEqual(run(TUNER, "play", "engine", "x", "1", "1").returncode, 2)
        self.assertEqual(run(TUNER, "source", __file__).returncode, 2)
        self.assertEqual(run(TUNER, "fit", "engine", "1").returncode, 1)
        self.assertEqual(run(TUNER, "fit", "engine", "1", stdin=b"\xff" * 5000).returncode, 1)

    def test_the_benchmark_counts_moves(self):
        self.assertEqual(run(BENCH, "counts", "2").stdout.split(), b"1: 81 2: 720".split())
        self.assertEqual(run(BENCH, "counts").returncode, 2)

    def test_a_match_is_played_to_the_end(self):
        counts = re.match(rb"\+(\d) =(\d) -(\d): ", match(FIRST_CELL).stdout)
        self.assertEqual(sum(map(int, counts.groups())), 2)

    def test_an_opponent_that_answers_nonsense_forfeits(self):
        result = match("import sys; print('pass', flush=True); sys.stdin.read()")
        self.assertEqual(result.returncode, 1)
        self.assertIn(b"the opponent answered", result.stderr)


if __name__ == "__main__":
    del sys.argv[1:]
    tap.main()
