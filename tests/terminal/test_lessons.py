"""The review's lessons, its list of moves, and practice, typed through a pipe."""

import re

import tap
from program import FRIENDS, ProgramTest

# Bo's only slip in each of the first two is a missed block. In the third Bo allows a fork.
LEAVES_B3 = "b2 a1 b1 c3 b3".split()
LEAVES_C2 = "b2 a1 a2 c3 c2".split()
ALLOWS_FORK = "a1 b2 c3 c1 a3 a2 b3".split()
SWAP2 = ["--opening=swap2", "--nodes=2000"]


class Review(ProgramTest):
    def test_a_script_gets_the_lessons_and_then_every_move(self):
        review = self.play(*LEAVES_B3, "review").split("Play again? (y/n)")[1]
        moves = self.play(*LEAVES_B3, "moves").split("Play again? (y/n)")[1]
        self.assertEqual(len(re.findall(r"\d\. \w+ \([XO]\) [A-C][1-3]: ", moves)), len(LEAVES_B3))
        self.assertTrue(review.endswith(moves.lstrip()))
        self.assertIn("B3", review.removesuffix(moves.lstrip()))

    def test_a_stored_review_is_the_same_after_a_restart(self):
        options = [*FRIENDS, "--size=15", "--nodes=3000"]
        first = self.play(*"h8 a1 i8 a15 j8 o1".split(), "moves", options=options)
        again = self.play("moves", options=["--terminal", "--resume", "--nodes=1"])
        self.assertEqual(first.split("  1. ")[1], again.split("  1. ")[1])

    def test_the_review_of_a_shorter_game_leaves_the_stored_one(self):
        options = [*FRIENDS, "--size=15", "--nodes=3000"]
        typed = [*"h8 a1 i8 a15 j8 o1".split(), "moves", "undo", "moves", "redo"]
        first = self.play(*typed, options=options)
        again = self.play("moves", options=["--terminal", "--resume", "--nodes=1"])
        self.assertIn(again.split("  1. ")[1].split("to move:")[0], first)

    def test_the_study_says_what_the_review_did(self):
        out = self.play(*ALLOWS_FORK, "moves", "study", "goto 4")
        moves, study = (" ".join(part.split()) for part in out.split("analysis board"))
        self.assertIn(re.search(r" 4\. (.*?\.)", study)[1], moves)


class Lessons(ProgramTest):
    def test_a_lesson_is_tried_and_leaves_the_game_alone(self):
        typed = ["lesson", "values", "c3", "b3", "undo", "hint", "b3", "back", "solved"]
        self.assert_in_order(
            self.play(*LEAVES_B3, *typed),
            "Lesson 1 of 1.",
            "Find a better move.",
            "give the answer away. Type hint",
            "Type undo or back:",
            "No move can be made here",
            "Hint: ",
            "Right!",
            "Score: Ada 1, Bo 0",
        )

    def test_lessons_go_by_number_or_in_turn(self):
        game = "b2 a1 b1 c3 a2 b3 c2".split()
        out = self.play(*game, "lesson 2", "lesson 1", "lesson", "lesson 9", "lesson x")
        self.assert_in_order(out, "Lesson 2 of", "Lesson 1 of", "Lesson 2 of")
        self.assertIn("Lesson 2 of", self.play(*game, "lesson 1", "next"))
        self.assertEqual(out.count("Name a lesson from 1 to"), 2)

    def test_a_game_without_a_fault_has_none(self):
        self.assertIn("no lesson", self.play("lesson"))
        self.assertIn("no lesson", self.play(*"b2 a1 c1 a3 a2 c2 b1 b3 c3".split(), "lesson 1"))


class Practice(ProgramTest):
    def test_the_habit_is_named_and_its_positions_are_set(self):
        for game in LEAVES_B3, LEAVES_C2, ALLOWS_FORK:
            self.play(*game)
        typed = ["a1", "practise", "c2", "y", "c1", "undo", "b3", "y", "b1", "back", "b2"]
        self.assert_in_order(
            self.play(*typed),
            "Bo, this is the slip",
            "twice in your last 4 games",
            "position 1 of 3",
            "Next position? (y/n)",
            "position 2 of 3",
            "Undo, and try another move.",
            "position 3 of 3",
            "last position",
            "Ada played A1",
            "Bo played B2",
        )

    def test_next_skips_a_position_and_leaves_after_the_last(self):
        self.play(*LEAVES_B3)
        out = self.play(*LEAVES_C2, "practice bo", "hint", "next", "c1", "next")
        self.assert_in_order(
            out, "Type next to skip", "position 1 of 2", "position 2 of 2", "last position", "wins"
        )

    def test_a_single_slip_is_no_habit(self):
        out = self.play(*LEAVES_B3, "practice Bo")
        self.assert_in_order(out, "Bo, here is a slip to learn from.", "once in your last game")

    def test_no_returns_to_the_game(self):
        self.play(*LEAVES_B3)
        out = self.play(*LEAVES_C2, "practice bo", "c2", "n")
        self.assert_in_order(out, "Next position?", "Ada wins", "Play again?")

    def test_there_may_be_nothing_to_practise(self):
        out = self.play("practice", "practice B!", *LEAVES_B3, "practice Ada", "help")
        self.assert_in_order(out, "Ada has no stored games", "letters", "no clear slip")
        self.assertEqual(len(re.findall(r"practi[cs]e \[NAME\]", out)), 1)


class Swap2(ProgramTest):
    def test_hints_help_with_the_marks_and_the_choice(self):
        out = self.play("hint", "h8", "a1", "i8", "hint", options=[*FRIENDS, *SWAP2])
        self.assertRegex(out, r"Hint: [^\n]*[A-O]\d")
        self.assertRegex(out.split("Bo to choose")[1], r"Hint: [^\n]*\bX\b")

    def test_an_offered_mark_is_retried_only_by_its_number_and_by_its_maker(self):
        game = "h8 h9 i8 3 a1 a15 2 j8 o1 k8 o3 g8".split()
        typed = ["moves", "retry x", "retry 3", "retry 4"]
        out = " ".join(self.play(*game, *typed, options=[*FRIENDS, *SWAP2]).split())
        self.assertNotRegex(out, "“retry [1-5]”")
        self.assert_in_order(out, "Ada places this mark again", "ordinary game", "Ada (X) to move")
        self.assert_in_order(out, "Bo places this mark again", "Bo (O) to move")

    def test_the_computer_announces_its_choice_once(self):
        options = ["--terminal", "--x=Ada", "--computer=o", "--level=best", *SWAP2]
        out = self.play("a1", "h8", "o15", "a15", options=options)
        self.assertEqual(out.count("Computer takes O, so you play X."), 1)


if __name__ == "__main__":
    tap.main()
