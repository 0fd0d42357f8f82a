"""--analyze, against a plain solver, the rules' cases and a public data set."""

import csv
import functools
import json
import os
import subprocess
from pathlib import Path

import tap
from program import SOURCE_ROOT, ProgramTest

NAMES = [column + row for row in "123" for column in "ABC"]
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
ENDGAMES = Path(os.environ.get("TTT_PUBLIC_CASES", "absent"), "uci-endgames.csv")
EMPTY = "b" * 9
DECIDED = 100


def status_of(board):
    """Returns the status of nine characters: x, o, or b for blank."""
    for first, second, third in LINES:
        if board[first] == board[second] == board[third] != "b":
            return f"{board[first]}_won"
    return "playing" if "b" in board else "tie"


def successors(board):
    """Returns the board after each legal move, by the move's name."""
    mark = "x" if board.count("b") % 2 else "o"
    free = [cell for cell in range(9) if board[cell] == "b" and status_of(board) == "playing"]
    return {NAMES[cell]: mark.join((board[:cell], board[cell:][1:])) for cell in free}


def worth(after):
    """Returns what a move to this board is worth: DECIDED less the plies, negative for a loss."""
    reply = score(after)
    return -reply + (reply > 0) - (reply < 0)


@functools.cache
def score(board):
    """Returns a board's worth to the side to move."""
    if status_of(board) != "playing":
        return 0 if status_of(board) == "tie" else -DECIDED
    return max(map(worth, successors(board).values()))


def value_of(number):
    """Returns the tag of a worth."""
    return ("loss", "draw", "win")[(number > 0) + (number >= 0)]


def all_positions():
    """Returns every reachable board, with moves that lead to it."""
    found = {EMPTY: []}
    waiting = [EMPTY]
    while waiting:
        board = waiting.pop()
        for name, after in successors(board).items():
            if after not in found:
                found[after] = [*found[board], name]
                waiting.append(after)
    return found


class Analysis(ProgramTest):
    def check_open_position(self, board, answer):
        """Holds an answer against the solver."""
        moves = successors(board)
        self.assertEqual(answer["turn"], "x" if board.count("b") % 2 else "o")
        self.assertEqual(answer["value"], value_of(score(board)))
        self.assertEqual(answer.get("plies", DECIDED), DECIDED - abs(score(board)))
        self.assertEqual(worth(moves[answer["best"]]), score(board))
        self.assertEqual(answer["moves"], {name: value_of(worth(moves[name])) for name in moves})
        self.assertEqual(answer["variation"][0], answer["best"])
        self.assertIn(answer["best"], answer["reason"])
        end = functools.reduce(lambda now, name: successors(now)[name], answer["variation"], board)
        self.assertNotEqual(status_of(end), "playing")

    def test_every_classic_position(self):
        positions = all_positions()
        answers = self.analyze(map(" ".join, positions.values()), "--all-moves")
        self.assertEqual((len(positions), len(answers)), (5478, 5478))
        for (board, moves), answer in zip(positions.items(), answers):
            common = {
                "game": "classic",
                "size": "3x3",
                "line": 3,
                "played": moves,
                "status": status_of(board),
            }
            if common["status"] == "playing":
                self.assertLessEqual(common.keys() | {"nodes", "ms", "idea"}, answer.keys())
                self.assertEqual(common, {key: answer[key] for key in common})
                self.check_open_position(board, answer)
            else:
                self.assertEqual(answer, common)

    def test_final_boards_agree_with_the_uci_data_set(self):
        if not ENDGAMES.exists():
            self.skipTest("TTT_PUBLIC_CASES names no folder with the data set")
        rows = list(csv.reader(ENDGAMES.read_text().splitlines()))[1:]
        positions = all_positions()
        answers = self.analyze(" ".join(positions["".join(row[:9])]) for row in rows)
        self.assertEqual(len(answers), 958)
        for row, answer in zip(rows, answers):
            self.assertNotEqual(answer["status"], "playing")
            self.assertEqual(answer["status"] == "x_won", row[9] == "positive")

    def test_the_rules(self):
        for case in (SOURCE_ROOT / "tests/terminal/rules.txt").read_text().splitlines()[1:]:
            options, moves, facts = (part.split() for part in case.split("|"))
            failed = facts == ["error"]
            [answer] = self.analyze([" ".join(moves)], *options, "--nodes=2000", status=int(failed))
            found = ["error"] if failed else [f"{key}={value}" for key, value in answer.items()]
            self.assertLessEqual(set(facts), set(found), case)
            self.assertEqual("error" in answer, failed)

    def test_lines_after_a_bad_one_are_answered(self):
        typed = b'b2 b2\n@"\\\n\xff\n\x1b\n' + b"a" * 200000 + b"\n" + b"9" * 30 + b"\n\n"
        out, _ = self.run_program("--analyze", typed=typed, status=1)
        *errors, last = map(json.loads, out.splitlines())
        causes = ["Move 2 (b2): B2 is taken", "@", "UTF-8", "control", "long", "off the board"]
        self.assertEqual([cause in e["error"] for cause, e in zip(causes, errors)], [True] * 6)
        self.assertEqual(last["played"], [])

    def test_it_holds_a_conversation(self):
        process = self.start("--analyze", stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        answer = {"status": "playing"}
        moves = ""
        while answer["status"] == "playing":
            process.stdin.write(f"{moves}\n".encode())
            answer = json.loads(process.stdout.readline())
            moves += answer.get("best", "")
        self.assertEqual(answer["status"], "tie")

    def test_a_lower_level_tells_true_values_but_no_idea(self):
        for extra in ([], ["--all-moves"]):
            [answer] = self.analyze(["b2 b1"], "--level", "easy", *extra)
            self.assertEqual((answer["value"], answer["plies"]), ("win", 5))
            self.assertEqual(answer.keys() & {"idea", "reason"}, set())

    def test_a_seed_repeats_the_choices(self):
        for options in (["--level=easy"], ["--size=9", "--nodes=300"]):
            runs = [self.analyze(["", "5"] * 4, *options, "--seed=7") for _ in range(2)]
            self.assertEqual(*([answer["best"] for answer in run] for run in runs))

    def test_a_repeated_position_still_varies(self):
        answers = self.analyze(["b2"] * 100, "--seed=1")
        self.assertEqual({answer["best"] for answer in answers}, {"A1", "C1", "A3", "C3"})
        self.assertTrue(all(answer["best"] in answer["reason"] for answer in answers))

    def test_the_longest_answer_fits(self):
        [answer] = self.analyze(["m13"], "--size=26", "--all-moves", "--nodes=1000")
        self.assertEqual(len(answer["moves"]), 675)


if __name__ == "__main__":
    tap.main()
