"""pbrain-tictactoe, as a manager meets it."""

import os
import subprocess
import unittest

import tap
from program import PATIENCE

PBRAIN = os.environ["PBRAIN"]
MOVE = r"^\d+,\d+$"
QUICK = "INFO max_node 300"
AN_HOUR = "INFO timeout_turn 3600000"


def board(own, opponents):
    """Returns a BOARD command."""
    stones = [f"{x},{y},{who}" for who, side in ((1, own), (2, opponents)) for x, y in side]
    return "\n".join(["BOARD", *stones, "DONE"])


def converse(*commands):
    """Pipes commands in, and returns every line of the output."""
    data = b"".join((c if isinstance(c, bytes) else c.encode()) + b"\r\n" for c in commands)
    done = subprocess.run([PBRAIN], input=data, capture_output=True, timeout=PATIENCE, check=True)
    return done.stdout.decode().splitlines()


def replies(*commands):
    """Returns the replies to some commands, without the messages."""
    return [line for line in converse(QUICK, *commands) if not line.startswith("MESSAGE")]


class Protocol(unittest.TestCase):
    def assert_replies(self, *exchanges):
        """Checks that each command gets one reply that matches its pattern, or none for None."""
        patterns = [pattern for _, pattern in exchanges if pattern is not None]
        lines = replies(*(command for command, _ in exchanges))
        self.assertEqual(len(lines), len(patterns), lines)
        for line, pattern in zip(lines, patterns):
            self.assertRegex(line, pattern)

    def test_info_gets_no_reply_whatever_bytes_it_holds(self):
        self.assert_replies(("START 15", "OK"), (b"INFO folder C:\\Hr\xe1", None), ("BEGIN", MOVE))

    def start(self, *commands):
        """Starts a brain whose input stays open, and sends it some commands."""
        pipe = subprocess.PIPE
        brain = subprocess.Popen([PBRAIN], stdin=pipe, stdout=pipe, text=True, bufsize=1)
        self.addCleanup(brain.__exit__, None, None, None)
        self.addCleanup(brain.kill)
        print(*commands, sep="\n", file=brain.stdin)
        return brain

    def test_about_is_answered_at_once(self):
        self.assertRegex(self.start("ABOUT").stdout.readline(), r'^name="\w+", version="[\d.]+"')

    def test_sizes(self):
        good = ["START 3", "start 26", "START 15 15", "RECTSTART 20, 15", "RESTART"]
        bad = ["START", "START 2", "START 27", "START 15x", "START 4294967311", "RECTSTART 15"]
        self.assert_replies(*((c, "^OK$") for c in good), *((c, "^ERROR .") for c in bad))

    def test_nothing_works_before_start(self):
        commands = ["BEGIN", "TURN 1,1", "RESTART", "TAKEBACK 1,1", board([(1, 1)], [])]
        self.assert_replies(*((command, "^ERROR .*START") for command in commands))

    def test_bad_moves_change_nothing(self):
        self.assert_replies(
            ("RECTSTART 20,10", "OK"),
            ("TURN 19,9", MOVE),
            ("TURN 19,9", "^ERROR .*taken"),
            *((f"TURN {place}", "^ERROR .*off the board") for place in ("20,0", "0,10", "-1,0")),
            *((f"TURN {place}", "^ERROR .*x,y") for place in ("", "1", "1,", "1,2,3", "a,b")),
            (board([(1, 1)], [(1, 1)]), "^ERROR .*taken"),
            ("BOARD\n1,1,3\n2,2,1\nDONE", "^ERROR "),
            ("TAKEBACK 19,9", "^OK$"),
            ("TAKEBACK 19,9", "^ERROR .*empty"),
        )

    def test_its_own_move_is_on_the_board(self):
        four = board([(x, 0) for x in range(4)], [])
        self.assert_replies(
            ("START 15", "OK"),
            (four, "^4,0$"),
            ("TURN 9,9", "^ERROR .*over"),
            ("TAKEBACK 4,0", "OK"),
            ("TURN 8,8", "^4,0$"),
        )

    def test_uneven_boards_and_a_win_before_a_block(self):
        theirs = [(x, 5) for x in range(4)]
        ours = [(9, y) for y in range(4)]
        lines = replies("START 15", board([], theirs), board(ours, [*theirs, (14, 14), (12, 14)]))
        self.assertEqual(lines, ["OK", "4,5", "9,4"])

    def test_the_exact_rule(self):
        gap = board([(x, 0) for x in (0, 1, 2, 4, 5)], [(x, 9) for x in range(4)])
        self.assertEqual(replies("START 15", gap, "INFO rule 1", gap), ["OK", "3,0", "4,9"])

    def test_a_run_of_six_does_not_end_an_exact_game(self):
        six = board([], [(x, 0) for x in range(6)])
        self.assert_replies(("START 15", "OK"), (six, "over"), ("INFO rule 1", None), (six, MOVE))

    def test_other_rules_are_refused_until_changed(self):
        for rule in (2, 5, 8):
            self.assert_replies(
                (f"INFO rule {rule}", None),
                ("START 15", "OK"),
                ("BEGIN", "^ERROR rule"),
                ("TURN 7,7", "^ERROR rule"),
                ("INFO rule 0", None),
                ("TURN 7,7", MOVE),
            )

    def test_renju_keeps_x_off_a_forbidden_cell(self):
        crosses = [(x, 0) for x in (0, 1, 2, 4, 5)]
        noughts = [(x, 9) for x in range(0, 10, 2)]
        self.assertEqual(replies("START 15", board(crosses, noughts))[1], "3,0")
        self.assertNotEqual(replies("INFO rule 4", "START 15", board(crosses, noughts))[1], "3,0")
        as_o = board(crosses, [*noughts, (14, 14)])
        self.assertEqual(replies("INFO rule 4", "START 15", as_o)[1], "3,0")
        self.assert_replies(("INFO rule 4", None), ("START 20", "OK"), ("BEGIN", "^ERROR .*15"))

    def test_yixin_board_is_shown_the_forbidden_cells(self):
        moves = ["5,7,2", "0,0,1", "6,7,2", "0,2,1", "7,5,2", "0,4,1", "7,6,2", "0,6,1"]
        self.assert_replies(
            ("INFO max_depth -1", None),
            ("START 15 15", "OK"),
            ("\n".join(["yxboard", *moves, "done"]), None),
            ("YXSHOWFORBID", r"^FORBID \.$"),
            ("INFO rule 4", None),
            ("YXSHOWFORBID", r"^FORBID 0707\.$"),
            ("TURN 14,14", MOVE),
        )

    def test_swap2_opens_with_three_marks_and_takes_the_better_side(self):
        self.assert_replies(
            ("INFO max_node 5000", None),
            ("START 15", "OK"),
            ("SWAP2BOARD\nDONE", r"^(\d+,\d+) (?!\1 )\d+,\d+ \d+,\d+$"),
            ("SWAP2BOARD\n7,7\n0,0\n8,7\nDONE", "^SWAP$"),
            ("TURN 7,7", "^ERROR .*taken"),
            ("SWAP2BOARD\n0,0\n7,7\n14,0\nDONE", MOVE),
            ("SWAP2BOARD\n0,0\n7,7\n14,0\n8,7\n0,14\nDONE", MOVE),
            ("SWAP2BOARD\n7,7\n0,0\n8,7\n0,14\n9,7\nDONE", "^SWAP$"),
            ("SWAP2BOARD\n7,7\nDONE", "^ERROR .*three or five"),
        )

    def test_an_impossible_value_is_reported_once(self):
        for setting in ("timeout_turn -5", "max_memory lots", "thread_num", "rule " + "9" * 30):
            self.assert_replies(
                (f"INFO {setting}", None),
                ("START 15", "OK"),
                ("BEGIN", f"^ERROR .*{setting.split()[0]}"),
                ("BEGIN", MOVE),
            )

    def test_every_limit_ends_a_long_search(self):
        limits = ["timeout_turn 0", "time_left -20", "timeout_match 200", "max_node 99"]
        for limit in [*limits, "max_depth 1"]:
            setup = ["INFO folder /a b", "INFO max_memory 1000000", "INFO thread_num 2", AN_HOUR]
            lines = converse(*setup, "START 15", f"INFO {limit}", board([(7, 7)], [(8, 8), (6, 8)]))
            self.assertRegex(lines[-1], MOVE)

    def test_a_time_left_between_moves_outlasts_a_start(self):
        position = board([(7, 7)], [(8, 8), (1, 1)])
        first = [AN_HOUR, "INFO timeout_match 2000000000", QUICK, "START 20", position]
        lines = converse(*first, "INFO max_node 0", "INFO time_left 120", "START 20", position)
        self.assertRegex(lines[-1], MOVE)

    def test_a_proof_is_told_before_the_move(self):
        lines = converse("START 3", board([(0, 0), (1, 0)], [(0, 1), (1, 1)]))
        self.assertRegex(lines[1], r"^MESSAGE value=win plies=1 nodes=\d+ ms=\d+$")
        self.assertEqual(lines[2], "2,0")

    def test_anything_else_is_unknown(self):
        strange = ["PLAY 1,1", "DONE", b"\xff\0", b"\x1b[2J", "A" * 100000]
        self.assert_replies(
            *((c, "^UNKNOWN [ -~]+$") for c in strange), ("", None), ("START 9", "OK")
        )

    def test_yxstop_and_end_are_heard_while_it_thinks(self):
        for command in ("YXSTOP", "END"):
            position = board([(7, 7)], [(8, 8), (1, 1)])
            brain = self.start("START 20", AN_HOUR, position, "INFO folder .", command)
            self.assertRegex([brain.stdout.readline() for _ in range(3)][-1], MOVE)
        self.assertEqual(brain.wait(PATIENCE), 0)

    def test_nothing_is_read_after_end(self):
        self.assertEqual(replies("END", "ABOUT"), [])
        self.assertEqual(replies("START 9", "BOARD", "1,1,1", "END", "DONE"), ["OK"])

    def test_two_brains_play_a_whole_game(self):
        brains = [self.start(QUICK, "START 9") for _ in range(2)]
        self.assertEqual([brain.stdout.readline() for brain in brains], ["OK\n"] * 2)
        moves = []
        print("BEGIN", file=brains[0].stdin)
        while brains[len(moves) % 2].stdout.readline().startswith("MESSAGE"):
            moves.append(brains[len(moves) % 2].stdout.readline().strip())
            print("TURN", moves[-1], file=brains[len(moves) % 2].stdin)
        self.assertEqual(len(set(moves)), len(moves))
        self.assertGreaterEqual(len(moves), 9)


if __name__ == "__main__":
    tap.main()
