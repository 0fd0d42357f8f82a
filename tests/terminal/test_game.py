"""Whole games and every prompt, typed through a pipe."""

import os
import re
import subprocess

import tap
from program import FRIENDS, PATIENCE, ProgramTest

X_WINS = ["a1", "a2", "b1", "b2", "c1"]
TIE = list("123546879")
ADA_TO_MOVE = "Ada (X) to move"


class Setup(ProgramTest):
    def test_questions_come_in_order(self):
        out = self.play("friend", "Ada", "Bo", options=["--terminal"])
        self.assert_in_order(
            out, "Tic-Tac-Toe", "by Tictactoe", "friend or the computer?", "X:", "O:"
        )
        self.assertTrue(out.endswith(f"{ADA_TO_MOVE}:\n"))

    def test_what_an_option_answers_is_not_asked(self):
        out = self.play("Ada", options=["--terminal", "--computer", "none", "--o", "Bo"])
        self.assertNotIn("friend", out)
        self.assertEqual(out.count("Name of"), 1)
        self.assertNotIn("Name of", self.play())

    def test_each_bad_name_has_its_own_message(self):
        names = ["", "B o", "B0", "B!", "W" * 200, "ADA"]
        out = self.play("f", " Ada ", *names, "Zoe\u0308", "5", options=["--terminal"])
        self.assert_in_order(out, "empty", "space", "digit", "symbol", "too long", "already")
        self.assertEqual(out.count("Name of player O"), len(names) + 1)
        self.assertIn("Zoë (O) to move", out)

    def test_an_unclear_opponent_is_asked_again(self):
        answers = ["", "cat", "friend easy", "computer easy hard", "4"]
        out = self.play(*answers, "C", "Ada", "5", options=["--terminal"])
        self.assertEqual(out.count("friend or the computer?"), len(answers) + 1)
        self.assertIn("Computer played", out)

    def test_the_level_goes_with_the_opponent(self):
        for answer, level in (("computer easy", 0), ("2 HARD", 2), ("medium", 1), ("c", 3)):
            chosen = self.play(answer, "Ada", *TIE, options=["--terminal", "--seed", "3"])
            name = ("easy", "medium", "hard", "best")[level]
            options = ["--terminal", "--seed", "3", "--x", "Ada", "--computer", "o"]
            given = self.play(*TIE, options=[*options, "--level", name])
            games = [out.split("The board is")[1].split("Score:")[0] for out in (chosen, given)]
            self.assertEqual(games[0], games[1])

    def test_two_losses_running_offer_the_level_below(self):
        options = ["--terminal", "--x", "Ada", "--computer", "o", "--level", "hard"]
        out = self.play("resign", "y", "resign", "next", "resign", "scores", options=options)
        self.assertEqual(out.count("is tough"), 1)
        offer = "Hard is tough. Medium is gentler. Type next"
        self.assert_in_order(out, "Ada resigns", "Ada resigns", offer, "Score: Computer 1, Ada 0")

    def test_best_is_called_unbeatable_only_where_it_is(self):
        self.assertIn("unbeatable", self.play(options=["--terminal"]))
        self.assertNotIn("unbeatable", self.play(options=["--terminal", "--size", "15"]))

    def test_the_computer_can_begin(self):
        out = self.play("computer o", options=["--terminal", "--x", "Ada"])
        self.assert_in_order(out, "Computer played", "Ada (O) to move")

    def test_a_person_cannot_share_the_computers_name(self):
        out = self.play("computer", "Ada", options=["--terminal", "--x", "computer"])
        self.assert_in_order(out, "The robots are already called Computer", ADA_TO_MOVE)

    def test_two_computers_can_be_watched(self):
        out = self.play("watch", "n", options=["--terminal"])
        self.assertEqual(out.count("Computer played"), 9)
        self.assert_in_order(out, "Tie", "Play again?")


class Play(ProgramTest):
    def test_marks_swap_and_the_score_runs_on(self):
        out = self.play(*X_WINS, "Y", *TIE, "yes", *X_WINS, "No", "never read")
        self.assert_in_order(
            out,
            "Ada wins\nScore: Ada 1, Bo 0, ties 0\nPlay again?",
            "Bo (X) to move",
            "Tie\nScore: Bo 0, Ada 1, ties 1",
            "Ada wins\nScore: Ada 2, Bo 0, ties 1",
        )
        self.assertEqual(out.count("Play again?"), 3)

    def test_a_line_on_the_last_cell_is_a_win(self):
        out = self.play(*"123456879")
        self.assertIn("Ada wins", out)
        self.assertNotIn("Tie", out)

    def test_each_bad_move_gets_one_message_and_one_prompt(self):
        causes = {"empty": [""], "not a cell": ["x", "1.5", "b2x"], "taken": ["b2", "5", "2b"]}
        causes["off the board"] = ["0", "-1", "10", "D7", "A0", "9" * 30, str(2**32 + 1)]
        for cause, entries in causes.items():
            lines = self.play("b2", *entries).split("Bo (O) to move:\n")[1:-1]
            self.assertEqual([line.count("\n") for line in lines], [1] * len(entries))
            self.assertTrue(all(cause in line for line in lines), lines)

    def test_play_again_takes_only_yes_or_no(self):
        out = self.play(*X_WINS, "", "c3", "yep", "n")
        self.assertEqual(out.count("Play again?"), 4)
        self.assertEqual(out.count("Score: Ada 1"), 1)

    def test_undo_takes_a_result_back(self):
        out = self.play(*X_WINS, "undo", "redo", "UNDO", "c3", "c2")
        self.assert_in_order(out, "Ada wins", ADA_TO_MOVE, "Ada 1, Bo 0", "Bo wins", "Ada 0, Bo 1")

    def test_undo_against_the_computer_returns_to_the_person(self):
        out = self.play("5", "undo", "undo", options=["--terminal", "--x=Ada", "--computer=o"])
        self.assertEqual(out.count("Computer played"), 1)
        self.assertEqual(out.count("4 │ 5 │ 6"), 2)
        self.assertIn("nothing to undo", out)

    def test_help_and_quit(self):
        out = self.play("help", "redo", "quit now", "quit", "5")
        self.assert_in_order(out, "undo", "hint", "save FILE", "nothing to redo", "by itself")
        self.assertNotIn("played", out)

    def test_the_computer_plays_a_large_board(self):
        options = ["--terminal", "--size", "15", "--computer", "x", "--o", "Bo", "--nodes", "500"]
        self.assertEqual(self.play("a1", options=options).count("Computer played"), 2)


class Coach(ProgramTest):
    def test_hint_names_the_block(self):
        self.assertRegex(self.play("a1", "b2", "b1", "hint"), r"Hint: .*C1")

    def test_values_are_grouped_best_first(self):
        out = self.play("a1", "a2", "b1", "b2", "values")
        self.assert_in_order(out, "Win in 1: C1\n", "Tie: C2\n", "Loss in 1: A3, B3, C3\n")

    def test_misere_counts_a_loss_in_the_winners_moves_too(self):
        options = ["--terminal", "--game", "misere", "--x", "Ada", "--o", "Bo"]
        out = self.play("a1", "b2", "b1", "a2", "values", options=options)
        self.assert_in_order(out, "Tie: A3, B3, C3\n", "Loss in 2: C2\n", "Loses at once: C1\n")

    def test_review_then_retry_leaves_the_game_alone(self):
        out = self.play(*X_WINS, "review", "retry", "b2", "back", "n")
        self.assert_in_order(
            out, "2. Bo (O) A2: Losing move", "B2", "retry 2", "B2 holds", "Score: Ada 1, Bo 0"
        )
        self.assertRegex(self.run_program("--scores")[0], r"Ada +1 win +0 ties +0 losses")

    def test_a_puzzle_is_solved_by_its_hints(self):
        options = [*FRIENDS, "--seed", "1"]
        typed = ["puzzle 2"]
        for _ in range(2):
            out = self.play(*typed, "values", "show", "hint", options=options)
            self.assertEqual(out.count("give the answer away"), 2)
            typed.append(re.findall(r"Hint: .*?([A-C][1-3])", out)[0])
        self.assert_in_order(self.play(*typed, "back", options=options), "Solved", ADA_TO_MOVE)

    def test_impossible_exercises_are_explained(self):
        out = self.play("puzzle 5", "puzzle 9", "puzzle 2 99", "retry", "back", "5", "retry 2")
        self.assert_in_order(out, "has no", "1 to 3", "1 to 3", "no move", "already", "1 to 1")

    def test_a_puzzle_can_be_on_another_board(self):
        self.assert_in_order(self.play("puzzle 1 6x5 4"), "6×5. Get 4", "can win in 1 move")


class BadInput(ProgramTest):
    def test_the_input_may_end_at_any_prompt(self):
        script = ["friend", "Ada", "Bo", *X_WINS, "save a.sgf", "save a.sgf", "y", "y"]
        for length in range(len(script) + 1):
            self.assertIn("Tic-Tac-Toe", self.play(*script[:length], options=["--terminal"]))

    def test_a_line_that_is_not_text_gets_one_message(self):
        lines = {b"5" * 70000: "too long", b"5\0": "control", b"\x1b[2J5": "control"}
        lines.update({b"\xff\xfe": "UTF-8", "\u009b5".encode(): "control"})
        for line, cause in lines.items():
            out, _ = self.run_program(*FRIENDS, typed=line + b"\nb2\n")
            _, message, rest = out.split(f"{ADA_TO_MOVE}:\n")
            self.assertRegex(message, f"^[^\n]*{cause}[^\n]*\n$")
            self.assertIn("Ada played B2", rest)
            self.assertNotRegex(out, "[\0-\t\v-\x1f\x7f-\x9f]")

    def test_a_line_of_exactly_the_limit_is_read(self):
        self.assertIn("Ada played B2", self.play("b2".ljust(65536) + "\r"))
        self.assertIn("too long", self.play("b2".ljust(65537)))

    def test_windows_text_without_a_last_newline(self):
        out, _ = self.run_program(*FRIENDS, typed="\ufeffb2\r\na1")
        self.assertIn("Bo played A1", out)

    def test_a_closed_pipe_ends_the_program_quietly(self):
        for options in (FRIENDS, ["--terminal", "--computer", "both"], ["--analyze"], ["--help"]):
            reader, writer = os.pipe()
            os.close(reader)
            pipe = subprocess.PIPE
            process = self.start(*options, stdin=pipe, stdout=writer, stderr=pipe, bufsize=0)
            os.close(writer)
            if options == ["--analyze"]:
                process.stdin.write(b"b2\n")
            self.assertEqual(process.wait(PATIENCE), 0)
            self.assertEqual(process.stderr.read(), b"")


if __name__ == "__main__":
    tap.main()
