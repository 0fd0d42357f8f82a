"""Every game in the terminal, the commands that steer it, and the keys of --analyze."""

import json
import re

import tap
from program import FRIENDS, ProgramTest

X_WINS = ["a1", "a2", "b1", "b2", "c1"]
DOUBLE_THREE = "g8 a1 f8 c1 h7 e1 h6 g1".split()
OPENINGS = {
    "--game=classic": ["b2", "a1"],
    "--size=7x6": ["d4", "a1"],
    "--size=19": ["k10", "s19"],
    "--game=vanishing": "a1 b1 c1 a2 c2 b2".split(),
    "--game=ultimate": "e5 d4 a1 c3 i9 g7".split(),
    "--game=gravity": ["4", "d", "5", "a6"],
    "--game=misere": ["b2", "a1"],
    "--game=renju": DOUBLE_THREE,
}


class Games(ProgramTest):
    def play_game(self, game, *lines):
        """Types lines into a game between two friends."""
        return self.play(*lines, options=[*FRIENDS, "--game", game, "--nodes=500"])

    def test_every_drawn_board_reads_back(self):
        for locale in ("C.UTF-8", "C"):
            self.env["LC_ALL"] = locale
            for option, moves in OPENINGS.items():
                with self.subTest(f"{option} {locale}"):
                    out = self.play(*moves, options=[*FRIENDS, option]).rsplit(" played ", 1)[1]
                    drawn = [line for line in out.splitlines()[1:] if not re.search("[a-z]", line)]
                    (self.folder / "board.txt").write_text("\n".join(drawn))
                    again = self.play(options=["--plain", option, "board.txt"])
                    played = self.play(*moves, options=[*FRIENDS, "--plain", option])
                    rows = re.compile("^Row .*", re.MULTILINE)
                    self.assertEqual(rows.findall(again), rows.findall(played.split("played")[-1]))

    def test_the_computer_finishes_every_game_and_its_file_is_reviewed(self):
        for game in ("vanishing", "ultimate", "gravity", "misere", "renju"):
            options = ["--terminal", "--game", game, "--computer=both", "--level=easy", "--seed=1"]
            out = self.play(f"save {game}.sgf", options=[*options, "--nodes=100"])
            [answer] = self.analyze([], f"{game}.sgf")
            self.assertEqual(answer["game"], game)
            self.assertEqual(answer["played"], re.findall(r"played (\w+)", out))
            self.assertNotEqual(answer["status"], "playing")
            review = self.run_program("--review", "--json", "--nodes=50", f"{game}.sgf")[0]
            cells = [json.loads(line)["cell"] for line in review.splitlines()]
            self.assertEqual(cells, answer["played"])

    def test_each_bad_move_gets_one_message_in_every_game(self):
        entries = ["", "0", "-1", "a0", "?", "z26", "9" * 30]
        for option, moves in OPENINGS.items():
            out = self.play(*moves, *entries, options=[*FRIENDS, option])
            answers = out.rsplit(" played ", 1)[1].split("to move:\n")[1:-1]
            lines = [len(answer.splitlines()) - 1 for answer in answers]
            self.assertEqual(lines, [1] * len(entries), option)

    def test_vanishing_names_the_mark_that_goes_and_refuses_its_cell(self):
        out = self.play_game("vanishing", *OPENINGS["--game=vanishing"], "a1", "b3", "a1")
        self.assert_in_order(out, "A1 vanishes with X's", "taken", "Ada played B3", "Bo played A1")

    def test_ultimate_lights_the_board_to_play_in(self):
        out = self.play_game("ultimate", "d4", "e5")
        self.assert_in_order(out, " 1   _ _ _ │ · · · │ · · · ", "top left, A1 to C3", "top left")
        self.assertEqual(out.count("played"), 1)

    def test_gravity_takes_columns_and_answers_in_cells(self):
        out = self.play_game("gravity", "4", "d", "d1", "8", "0")
        self.assert_in_order(out, "Ada played D6", "Bo played D5", "D4")
        self.assertEqual(out.count("played"), 2)

    def test_a_line_loses_in_misere(self):
        self.assert_in_order(self.play_game("misere", *X_WINS), "A line loses.", "Bo wins")

    def test_renju_marks_and_refuses_a_forbidden_cell(self):
        out = self.play_game("renju", *DOUBLE_THREE, "h8")
        self.assert_in_order(out, "X X - ", "Forbidden for X: H8.", "three", "Ada (X) to move")
        self.assertNotIn("played H8", out)

    def test_swap2_says_what_to_do(self):
        out = self.play("h8", "i9", "j8", "a1", "1", options=[*FRIENDS, "--opening=swap2"])
        self.assert_in_order(out, "Ada opens", "Bo now takes X", "3 Place two more", "Bo to choose")
        self.assert_in_order(out, "Choose a side", "Bo took X", "Ada (O) to move")

    def test_the_rules_tell_of_swap2(self):
        self.assertIn("With Swap2", self.play("rules", options=[*FRIENDS, "--opening=swap2"]))
        self.assertNotIn("Swap2", self.play("rules", options=[*FRIENDS, "--size=15"]))

    def test_the_keys_of_each_game(self):
        def keys(game, line):
            """Returns the answer to one position."""
            return self.analyze([line], "--game", game, "--all-moves", "--nodes=500")[0]

        gravity = keys("gravity", "4453")
        self.assertEqual(gravity["legal"], "D4 C5 E5 A6 B6 F6 G6".split())
        self.assertEqual(list(gravity["moves"]), gravity["legal"])
        self.assertEqual(keys("ultimate", "e5")["legal"], "D4 E4 F4 D5 F5 D6 E6 F6".split())
        self.assertEqual(keys("renju", " ".join(DOUBLE_THREE))["forbidden"], ["H8"])
        self.assertEqual(keys("renju", "")["forbidden"], [])
        self.assertNotIn("forbidden", keys("renju", "h8"))
        self.assertEqual(keys("renju", " ".join([*DOUBLE_THREE, "h8"]))["status"], "o_won")
        self.assertEqual(
            [keys("classic", at)["chance"] for at in ("", "5 2", "5 2 1")], [0.5, 1, 0]
        )
        self.assertTrue(0 < keys("ultimate", "")["chance"] < 1)

    def test_a_diagram_and_the_same_marks_with_the_other_side_to_move(self):
        answers = self.analyze(
            ["XX./OO./... x", "XX./OO./... o", "..../..../..../...."], "--nodes=99"
        )
        self.assertEqual([answer["best"] for answer in answers[:2]], ["C1", "C2"])
        self.assertEqual((answers[0]["played"], answers[2]["size"]), ([], "4x4"))


class Commands(ProgramTest):
    def test_a_match_with_a_resignation(self):
        out = self.play(*X_WINS, "y", "resign", options=[*FRIENDS, "--first-to=2"])
        self.assert_in_order(
            out, "Ada needs one more", "Bo resigns\nAda wins\n", "Ada wins the match"
        )

    def test_a_resignation_is_saved_and_the_status_is_the_boards(self):
        self.play("b2", "resign", "save game.sgf")
        self.assertEqual(self.analyze([], "game.sgf")[0]["status"], "playing")
        self.assert_in_order(self.play("open game.sgf"), "Bo resigns", "Ada wins", "Play again?")

    def test_new_chooses_the_game_and_the_board(self):
        typed = ["b2", "new", "new 7x6 4", "new ultimate 5", "new chess", "new gravity", "4"]
        self.assert_in_order(
            self.play(*typed), "4 │ X │ 6", "4 │ 5 │ 6", "7×6. Get 4", "9×9", "Games:", "played D6"
        )

    def test_the_first_question_takes_a_game_too(self):
        for answers in (["friend gravity"], ["gravity", "f"]):
            out = self.play(*answers, "Ada", "Bo", "4", options=["--terminal"])
            self.assertIn("Ada played D6", out)

    def test_scores_for_all_games_and_for_one(self):
        out = self.play("scores", *X_WINS, "new misere", *X_WINS, "scores", "scores misere")
        self.assertIn("No game has been finished", out)
        self.assertEqual(re.findall(r"^Ada +(\d) wins? ", out, re.MULTILINE), ["1", "0"])
        self.assertRegex(self.run_program("--scores", "--game=misere")[0], r"^Bo +1 win +0 ties +0")

    def test_the_computer_waits_in_an_opened_position(self):
        (self.folder / "my position.txt").write_text("XX./.../... o")
        typed = ["open missing.sgf", "open 'my position.txt'", "b2", "step"]
        out = self.play(*typed, options=["--terminal", "--x=Ada", "--computer=o"])
        self.assert_in_order(
            out, "missing.sgf", "waits", "No move", "Computer played C1", "Ada (X)"
        )

    def test_the_options_supply_what_an_opened_file_leaves_unsaid(self):
        renju = [*FRIENDS, "--game=renju"]
        self.play(*DOUBLE_THREE, "save game.psq", options=renju)
        self.assertIn("Forbidden for X: H8", self.play("open game.psq"))
        path = self.folder / "game.psq"
        path.write_text(path.read_text().replace("0,Renju", ""))
        self.assertIn("Forbidden for X: H8", self.play("open game.psq", options=renju))
        self.assertNotIn("Forbidden", self.play("open game.psq"))

    def test_a_wrong_puzzle_move_is_refuted(self):
        (self.folder / "puzzle.txt").write_text("classic 3x3 line 3 win-in 3: A1 B3")
        out = self.play("b1", "b2", "undo", options=["--terminal", "puzzle.txt"])
        self.assert_in_order(out, "win in 3", "Undo", "Computer played C1", "No move", "win in 3")

    def test_a_days_puzzle_is_the_same_everywhere(self):
        [answer] = self.analyze([], "--daily=2026-12-28", "--nodes=20000")
        self.assertEqual(answer["value"], "win")
        self.run_program("--daily=2026-12-28", "--export=daily.sgf")
        self.env["TZ"] = "Pacific/Kiritimati"
        for options in (["--daily=2026-12-28"], ["daily.sgf"]):
            out = self.play("back", options=["--terminal", *options])
            self.assert_in_order(out, f"played {answer['played'][-1]}", "can win in", "friend or")

    def test_a_solved_day_has_a_result_and_is_no_longer_missed(self):
        options = ["--terminal", "--daily=2020-02-10", "--name=Ada"]
        lines = ["solved", "missed 2020-02", "hint", "c3", "b2", "solved gravity"]
        lines.append("missed 2020-02")
        before, after = self.play(*lines, options=options).split("Solved! Well done.")
        self.assert_in_order(before, "10 February 2020", "Ada (", "No puzzle has", "2020-02-10  ")
        self.assert_in_order(
            after,
            "10 February 2020 · first try · 1 hint\nTomorrow: ",
            "Tic-Tac-Toe · 10 February 2020\n",
            "Solved: 0 in Four in a row, 1 in all.",
            "2020-02-11  ",
            "“daily 2020-02-29”",
        )
        self.assertNotIn("2020-02-10", after)
        self.assert_in_order(self.play("missed 2020", "missed 9999-01"), "add a month", "No day")

    def test_values_name_the_traps(self):
        self.assertIn("A1, C1, A3, C3: 7 of 8 replies lose", self.play("values"))

    def test_show_plays_a_win_out(self):
        out = self.play("show", "b2", "b1", "a1", "show", "defend", "a3", "back")
        self.assert_in_order(out, "No win", "How X wins: 1. O C3, 2. X ", "played C3", "Bo (O) to")

    def test_the_analysis_board(self):
        typed = ["study", "goto 1", "b2", "comment Holds.", "analyze", "promote", "save lines.sgf"]
        out = self.play(*X_WINS, *typed, "other", "delete", "back", "n")
        self.assert_in_order(
            out, "Next: A2", "side line", "Holds.", "Tie: ", "own moves", "Ada wins"
        )
        self.assertEqual(self.analyze([], "lines.sgf")[0]["played"], ["A1", "B2"])
        self.assertIn("C[Holds.]", (self.folder / "lines.sgf").read_text())

    def test_analysis_past_a_resignation_is_kept_but_is_not_the_game(self):
        typed = ["b2", "resign", "study", "a1", "save study.sgf", "back", "undo", "save game.sgf"]
        self.play(*typed)
        for name in ("study.sgf", "game.sgf"):
            self.assertEqual(self.analyze([], name)[0]["played"], ["B2"])
            self.assertIn(";W[aa]", (self.folder / name).read_text())
        self.assert_in_order(self.play("open study.sgf", "study", "redo"), "Bo resigns", "2. A1")
        self.assertIn("Next: A1", self.play("study", options=["--terminal", "--resume"]))

    def test_a_promoted_line_of_a_swap2_game_is_stored_and_saved(self):
        game = ["h8", "i9", "j8", "two", "a1", "b2", "o", "c3"]
        typed = ["study", "goto 1", "k10", "promote", "save lines.sgf"]
        self.play(*game, *typed, options=[*FRIENDS, "--opening=swap2", "--nodes=50"])
        out = self.play("study", "goto 1", options=["--terminal", "--resume", "--nodes=50"])
        self.assert_in_order(out, "Bo (X) to move", "Next: K10, I9")
        self.assertEqual(self.analyze([], "lines.sgf", "--nodes=50")[0]["played"], ["H8", "K10"])

    def test_the_study_calls_the_players_by_their_names(self):
        out = self.play("b2", "b1", "study").split("analysis board")[1]
        self.assertIn("2. B1 lets Ada win", out)

    def test_a_refused_go_in_an_exercise_leaves_the_game_paused(self):
        (self.folder / "start.txt").write_text("b2")
        options = ["--terminal", "--x=Ada", "--computer=o"]
        out = self.play("open start.txt", "retry 1", "go", "back", options=options)
        self.assert_in_order(out, "It is not the computer's turn.", "The computer waits.")

    def test_a_position_is_set_up_and_played(self):
        out = self.play("study", "put o a1 b1 z9", "turn o", "play easy", "c1")
        self.assert_in_order(out, "off the board", "Setting up, O to move", "Bo wins")

    def test_a_review_as_json(self):
        self.play(*X_WINS, "save game.sgf")
        out = self.run_program("--review", "--json", "game.sgf")[0]
        moves = [json.loads(line) for line in out.splitlines()]
        self.assertEqual([move["turning_point"] for move in moves], [False, True] + [False] * 3)
        wanted = {"number": 2, "cell": "A2", "verdict": "losing", "proven": True, "better": "B2"}
        self.assertLessEqual({**wanted, "before": 0.5, "after": 0}.items(), moves[1].items())
        self.assertEqual(len(moves[1]["variation"]), 5)


if __name__ == "__main__":
    tap.main()
