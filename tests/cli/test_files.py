"""The database and game files, as the command line and the terminal reach them."""

import re
import resource
import shutil
import subprocess

import tap
from program import FRIENDS, PATIENCE, SOURCE_ROOT, ProgramTest

X_WINS = ["a1", "a2", "b1", "b2", "c1"]
RESUME = ["--terminal", "--resume"]


class Database(ProgramTest):
    def test_resume_brings_back_names_board_and_moves(self):
        self.play("d4", "quit", options=[*FRIENDS, "--size", "7x6", "--line", "4"])
        out = self.play("d4", options=RESUME)
        self.assert_in_order(out, "7×6. Get 4", "Ada played D4", "Bo (O) to move", "taken")

    def test_nothing_to_resume_is_a_failure(self):
        self.play(*X_WINS)
        out, errors = self.run_program(*RESUME, typed="friend\n", status=1)
        self.assertEqual(out, "")
        self.assertIn("no unfinished game", errors)

    def test_scores_count_a_resumed_game_once(self):
        self.assertEqual(self.run_program("--scores"), ("", ""))
        self.play(*X_WINS, "undo")
        self.play("c1", "y", *"123546879", options=RESUME)
        lines = self.run_program("--scores")[0].splitlines()
        rows = [re.findall(r"^\w+|\d+", line) for line in lines]
        self.assertEqual(rows, [["Ada", "1", "1", "0"], ["Bo", "0", "1", "1"]])

    def test_a_limit_on_file_sizes_does_not_end_the_game(self):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        game = self.start(
            *FRIENDS, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)), **pipes
        )
        out, errors = game.communicate("\n".join(X_WINS).encode(), PATIENCE)
        self.assertEqual(game.returncode, 0)
        self.assertIn(b"Ada wins", out)
        self.assertIn(b"sav", errors)

    def test_not_saving_is_said_once_and_the_game_goes_on(self):
        (self.folder / "data").write_text("a file where the folder should be")
        out, errors = self.run_program(*FRIENDS, typed="\n".join([*X_WINS, "y", *X_WINS]))
        self.assertIn("Bo wins", out)
        self.assertEqual(errors.count("\n"), 1)
        self.assertIn("sav", errors)


class Backups(ProgramTest):
    def test_a_backup_brings_the_games_back_once(self):
        self.play(*X_WINS, "y", "b2")
        scores = self.run_program("--scores")
        self.assertEqual(
            self.run_program("--backup", "all.db"), ("The backup holds 2 games.\n", "")
        )
        shutil.rmtree(self.folder / "data")
        self.assertEqual(self.run_program("--restore", "all.db"), ("2 games were added.\n", ""))
        self.assertEqual(
            self.run_program("--restore=all.db"),
            ("Every game of the backup is here already.\n", ""),
        )
        self.assertEqual(self.run_program("--scores"), scores)
        self.assertIn("played B2", self.play(options=RESUME))

    def test_a_refusal_is_a_failure_with_its_cause(self):
        self.assertIn("no backup", self.run_program("--backup", "all.db", status=1)[1])
        self.play("b2", "save game.sgf")
        (self.folder / "link.db").symlink_to("data/tictactoe/games.db")
        self.assertIn("itself", self.run_program("--backup", "link.db", status=1)[1])
        self.assertIn("Cannot write", self.run_program("--backup", "no/all.db", status=1)[1])
        self.assertIn("Cannot read", self.run_program("--restore", "all.db", status=1)[1])
        self.assertIn("not a backup", self.run_program("--restore", "game.sgf", status=1)[1])

    def test_a_backup_can_come_through_a_pipe(self):
        backup = (SOURCE_ROOT / "tests/store/version-5.db").read_bytes()
        process = self.start("--restore=/dev/stdin", stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.assertRegex(process.communicate(backup, PATIENCE)[0], rb"^[1-9]\d* games were added")

    def test_a_file_past_the_limit_is_refused(self):
        with open(self.folder / "large.db", "wb") as large:
            large.write(b"SQLite format 3\0")
            large.truncate((256 << 20) + 1)
        self.assertIn("256 MiB", self.run_program("--restore", "large.db", status=1)[1])


class GameFiles(ProgramTest):
    def played_in(self, name, *options):
        """Returns the moves in a game file."""
        return self.analyze([], name, "--nodes=100", *options)[0]["played"]

    def test_save_asks_before_it_overwrites(self):
        out = self.play("b2", "save my game.sgf", "a1", "save my game.sgf", "maybe", "n")
        self.assertEqual(out.count("Overwrite it?"), 2)
        self.assertEqual(self.played_in("my game.sgf"), ["B2"])
        self.play(*X_WINS, "save my game.sgf")
        self.assertEqual(self.played_in("my game.sgf"), ["B2"])
        self.play(*X_WINS, "save my game.sgf", "YES")
        self.assertEqual(len(self.played_in("my game.sgf")), 5)

    def test_a_failed_save_says_why_and_plays_on(self):
        out = self.play("save", "save game", "save no/such.sgf", "save game.psq", "b2")
        self.assert_in_order(out, ".sgf or .psq", ".sgf or .psq", "No such", ".psq", "played B2")
        self.assertEqual(list(self.folder.glob("game*")), [])

    def test_save_knows_the_home_folder(self):
        self.env["HOME"] = str(self.folder)
        self.play("b2", "save ~/game.sgf")
        self.assertEqual(self.played_in("game.sgf"), ["B2"])

    def test_options_choose_who_plays_a_file_on(self):
        self.play("b2", "save game.sgf")
        self.assertIn("Bo (O) to move", self.play(options=["--terminal", "game.sgf"]))
        out = self.play(options=["--terminal", "game.sgf", "--computer=o", "--x=Cy"])
        self.assert_in_order(out, "Computer played", "Cy (X) to move")
        self.assertIn("already", self.run_program("--terminal", "game.sgf", "--x=bo", status=2)[1])

    def test_a_name_that_breaks_the_rule_never_reaches_the_scores(self):
        for names in "PB[Ann Lee 7]PW[Bo]", "PB[BO]PW[Bo]":
            (self.folder / "game.sgf").write_text(f"(;SZ[3]{names};B[aa];W[ab];B[ba];W[bb];B[ca])")
            self.assertIn("Bo wins", self.play("y", *X_WINS, options=["--terminal", "game.sgf"]))
        self.assertEqual(self.run_program("--scores")[0], "")

    def test_the_computer_keeps_its_side_and_level_in_a_file(self):
        options = ["--terminal", "--x=Ada", "--computer=o", "--level=hard"]
        self.play("save game.sgf", options=options)
        self.run_program("game.sgf", "--export", "copy.sgf")
        self.assertIn("PW[Computer]WR[hard]", (self.folder / "copy.sgf").read_text())
        self.assertIn("Computer played", self.play("b2", options=["--terminal", "copy.sgf"]))

    def test_an_opened_file_is_not_scored(self):
        (self.folder / "game.sgf").write_text("(;SZ[3]PB[Ada]PW[Bo];B[aa];W[ab];B[ba];W[bb])")
        self.assertIn("Ada wins", self.play("c1", options=["--terminal", "game.sgf"]))
        self.assertEqual(self.run_program("--scores")[0], "")

    def test_batch_options_leave_the_database_alone(self):
        (self.folder / "game.sgf").write_text("(;SZ[15];B[hh];W[ii])")
        (self.folder / "copy.psq").write_text("to be replaced")
        self.run_program("game.sgf", "--export", "copy.psq")
        self.assertEqual(self.played_in("copy.psq"), ["H8", "I9"])
        self.assert_in_order(self.run_program("--review", "--nodes=200", "copy.psq")[0], "H8", "I9")
        self.assertFalse((self.folder / "data").exists())

    def test_review_gives_each_move_a_verdict(self):
        self.play(*X_WINS, "save game.sgf")
        out, _ = self.run_program("--review", "game.sgf")
        self.assertEqual(re.findall(r"\d\. \w+ \([XO]\) (\w+): ", out), [m.upper() for m in X_WINS])
        self.assert_in_order(out, "A2: Losing move", "B2", "turned at move 2")

    def test_size_supplies_what_a_file_lacks(self):
        (self.folder / "-bare.psq").write_text("1,1\n20,20\n")
        [answer] = self.analyze([], "--size=20", "--nodes=100", "--", "-bare.psq")
        self.assertEqual(answer["played"], ["A1", "T20"])

    def test_a_note_on_a_file_stays_out_of_the_json(self):
        (self.folder / "two.sgf").write_text("(;SZ[3];B[bb])(;SZ[3];B[aa])")
        out, errors = self.run_program("--analyze", "two.sgf")
        self.assertEqual(out.count("\n"), 1)
        self.assertIn("first", errors)

    def test_a_bad_file_is_a_failure(self):
        (self.folder / "bad.sgf").write_text("(;SZ[3];B[bb];W[bb])")
        for task in ("--terminal", "--analyze", "--review", "--export=out.sgf"):
            for name in ("bad.sgf", "missing.sgf"):
                self.assertIn(name, self.run_program(task, name, status=1)[1])


if __name__ == "__main__":
    tap.main()
