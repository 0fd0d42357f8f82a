"""pbrain-tictactoe, spoken to in the words and the order of Yixin-Board."""

import os
import subprocess
import threading
import unittest

import tap
from program import PATIENCE

MOVE = r"^\d+,\d+$"
EXACT, RENJU = 1, 2
NO_LIMIT = -1
MATCH_MS = 1_000_000_000
OPEN_GAME = [(7, 7), (8, 8), (1, 1)]
# X is to move, and row 4, column 9 is a double three.
FORK = [(4, 7), (14, 0), (4, 8), (14, 2), (2, 9), (14, 4), (3, 9), (14, 6)]


class Yixin(unittest.TestCase):
    def launch(self, width=15, height=15, rule=0, nodes=5000):
        """Starts the engine, which is killed if it keeps the test waiting."""
        pipe = subprocess.PIPE
        self.brain = subprocess.Popen(
            [os.environ["PBRAIN"]], stdin=pipe, stdout=pipe, text=True, bufsize=1
        )
        watchdog = threading.Timer(PATIENCE, self.brain.kill)
        watchdog.start()
        self.addCleanup(self.brain.__exit__, None, None, None)
        self.addCleanup(self.brain.kill)
        self.addCleanup(watchdog.cancel)
        self.size = f"{width} {height}"
        self.send("info show_detail 1", "yxshowinfo", f"START {self.size}")
        self.send(f"INFO max_node {nodes}", f"INFO timeout_match {MATCH_MS}")
        self.send("INFO timeout_turn 2000000", f"INFO max_depth {width * height}")
        self.send("INFO time_increment 0", "INFO hash_size 524288", f"INFO rule {rule}")
        self.expect(r"^MESSAGE INFO MAX_THREAD_NUM \d+$")

    def send(self, *lines):
        """Sends some lines."""
        print(*lines, sep="\n", file=self.brain.stdin)

    def expect(self, pattern):
        """Checks and returns the next line that Yixin-Board would do more with than log."""
        lines = (line for line in self.brain.stdout if not line.startswith(("OK", "MESSAGE value")))
        line = next(lines, "the end of the output").strip()
        self.assertRegex(line, pattern)
        return line

    def lay_out(self, command, moves):
        """Sends a position, in which the side to move is 1."""
        stones = [f"{r},{c},{1 + (len(moves) - i) % 2}" for i, (r, c) in enumerate(moves)]
        self.send(f"start {self.size}", command, *stones, "done")

    def query_database(self, moves):
        """Sends what follows nearly every command."""
        self.send("yxquerydatabaseall", *(f"{row},{column}" for row, column in moves), "done")

    def ask(self, moves):
        """Asks for a move."""
        self.send(f"INFO time_left {MATCH_MS}", "yxhashclear")
        self.lay_out("board", moves)
        self.query_database(moves)

    def expect_stones(self, *numbers):
        """Returns the stones that the engine places in Swap2."""
        lines = [self.expect(rf"^MESSAGE SWAP2 MOVE{number} \d+ \d+$") for number in numbers]
        return [tuple(map(int, line.split()[-2:])) for line in lines]

    def test_rule_2_is_renju(self):
        self.launch(rule=RENJU)
        self.lay_out("yxboard", FORK)
        self.send("yxshowforbid")
        self.expect(r"^FORBID 0409\.$")
        self.ask(FORK)
        self.assertNotEqual(self.expect(MOVE), "4,9")

    def test_a_game_of_renju_goes_on_by_turn(self):
        self.launch(rule=RENJU)
        self.ask([(7, 7)])
        for corner in "0,0", "0,14", "14,0":
            self.expect(MOVE)
            self.send("yxblockreset", "yxblockpathreset", "yxshowforbid")
            self.expect(r"^FORBID \.$")
            self.send(f"INFO time_left {MATCH_MS}", f"turn {corner}")
        self.expect(MOVE)

    def test_a_rectangle_is_in_rows_and_columns(self):
        self.launch(width=20, height=8)
        self.ask([cell for i in range(4) for cell in ((7, 19 - i), (0, 2 * i))])
        self.expect("^7,15$")
        self.ask([(8, 0)])
        self.expect("^ERROR .*off the board.* 7,19$")

    def test_stop_is_heard_behind_the_database_and_unknown_commands(self):
        self.launch(nodes=NO_LIMIT)
        self.ask(OPEN_GAME)
        self.send("yxblock", "3,3", "done")
        self.expect("^UNKNOWN command yxblock$")
        self.send("yxstop")
        self.query_database(OPEN_GAME)
        self.expect(MOVE)
        self.ask(OPEN_GAME)
        self.send("end")
        self.expect(MOVE)
        self.assertEqual(self.brain.wait(), 0)

    def test_undo_during_a_search_gets_the_move_that_it_drops_and_then_its_answer(self):
        self.launch(rule=RENJU, nodes=NO_LIMIT)
        self.ask([*FORK, (10, 12)])
        self.lay_out("yxboard", FORK)
        self.send("yxshowforbid")
        self.query_database(FORK)
        self.send("yxstop")
        self.expect(MOVE)
        self.expect(r"^FORBID 0409\.$")

    def test_swap2_opens_a_new_game_and_can_be_stopped(self):
        self.launch(width=20, height=6, rule=EXACT, nodes=NO_LIMIT)
        self.lay_out("yxboard", [(2, 2)])
        self.send("yxswap2step1", "yxstop")
        stones = set(self.expect_stones(1, 2, 3))
        self.assertEqual(len({(r, c) for r, c in stones if r < 6 and c < 20}), 3)

    def test_swap2_takes_the_better_side_and_makes_no_move(self):
        self.launch(rule=EXACT)
        for moves, step, choice in (
            ([(7, 7), (0, 0), (8, 7)], 2, "SWAP1 YES"),
            ([(0, 0), (7, 7), (14, 0)], 2, "SWAP1 NO"),
            ([(7, 7), (0, 0), (8, 7), (0, 14), (9, 7)], 3, "SWAP2 YES"),
            ([(0, 0), (7, 7), (14, 0), (8, 7), (0, 14)], 3, "SWAP2 NO"),
        ):
            self.lay_out("yxboard", moves)
            self.send(f"yxswap2step{step}")
            self.expect(f"^MESSAGE SWAP2 {choice}$")
        self.send("yxshowforbid")
        self.expect("^FORBID")

    def test_swap2_adds_two_stones_to_a_level_position(self):
        self.launch(width=5, height=5, rule=EXACT, nodes=100000)
        moves = [(0, 0), (2, 2), (4, 3)]
        self.lay_out("yxboard", moves)
        self.send("yxswap2step2")
        self.assertEqual(len({*moves, *self.expect_stones(4, 5)}), 5)

    def test_a_turn_shows_which_side_the_person_has(self):
        self.launch()
        self.lay_out("yxboard", [(0, 0), (9, 0), (0, 1), (9, 1), (0, 2), (9, 2), (0, 3)])
        self.send("turn 9,3")
        self.expect("^0,4$")


if __name__ == "__main__":
    tap.main()
