"""A saved file reopens as it was, and another program's opens as what it says."""

import contextlib
import json
import shutil
import sqlite3
import subprocess

import tap
from program import FRIENDS, PATIENCE, SOURCE_ROOT, ProgramTest

RESUME = ("--terminal", "--resume")
X_WINS = ("a1", "a2", "b1", "b2", "c1")
SIX = ";B[ah];W[aa];B[bh];W[ca];B[ch];W[ea];B[eh];W[mm];B[fh];W[oo];B[dh]"
FOUR_MOVES = b";B[hh]C[%s];W[hg];B[ig];W[gi])"


class Records(ProgramTest):
    """What the cases share."""

    def write(self, name, content):
        """Writes text or bytes to a file, and returns its name."""
        data = content if isinstance(content, bytes) else content.encode()
        (self.folder / name).write_bytes(data)
        return name

    def read(self, name):
        """Returns a file's text without line ends."""
        return (self.folder / name).read_text().replace("\n", "")

    def opened(self, name, *options):
        """Returns a file's analysis, and the notes on it."""
        out, notes = self.run_program("--analyze", "--nodes=1", name, *options)
        return json.loads(out), notes

    def exported(self, name, target="out.sgf"):
        """Exports a file, and returns the result's text and the notes."""
        (self.folder / target).unlink(missing_ok=True)
        notes = self.run_program(name, "--export", target)[1]
        return self.read(target), notes


class Saving(Records):
    """Nothing is dropped without a word."""

    def test_the_later_games_of_a_file_stay_byte_for_byte(self):
        later = "(;CA[Shift_JIS]SZ[3]PB[表];B[cc]C[(図)])\r\n(;SZ[3];B[bb])".encode("cp932")
        first = "(;CA[Shift_JIS]SZ[3]PB[ソ];B[aa]C[((]\r\n(;W[ab])(;W[ba]))\r\n".encode("cp932")
        self.write("all.sgf", first + later)
        for move in ("c3", "c1"):
            typed = f"{move}\nsave all.sgf\ny\n"
            out, errors = self.run_program("--terminal", "all.sgf", typed=typed)
            self.assertIn("Only the first was replaced", out)
            self.assertNotIn("do not fit", out + errors)
        saved = (self.folder / "all.sgf").read_bytes()
        self.assertTrue(saved.endswith(b")\n" + later))
        self.assert_in_order(saved[: -len(later)].decode(), "PB[ソ]", ";B[cc];W[ca]")

    def test_so_do_those_in_utf_16_and_in_psq(self):
        self.write("wide.sgf", "(;SZ[3];B[aa])(;SZ[3]PB[Zoë];B[bb])".encode("utf-16"))
        self.run_program("wide.sgf", "--export", "wide.sgf")
        self.assertTrue(self.read("wide.sgf").endswith(";B[aa])(;SZ[3]PB[Zoë];B[bb])"))
        game = b"Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\nP.zip\r\nQ.zip\r\n-1\r\n"
        self.run_program(self.write("two.psq", game * 2), "--export", "two.psq")
        saved = (self.folder / "two.psq").read_bytes()
        self.assertEqual((saved.count(b"Piskvorky"), saved.endswith(game)), (2, True))

    def test_a_puzzle_keeps_its_comment(self):
        self.write("puzzle.sgf", "(;SZ[3]TTPUZZLE[2]AB[aa][bb]AW[ba][cc]PL[B]C[Find the fork.])")
        self.play("save out.sgf", options=("--terminal", "puzzle.sgf"))
        self.assert_in_order(self.read("out.sgf"), "TTPUZZLE[2]", "C[Find the fork.]")

    def test_each_game_of_a_merged_tree_keeps_its_players_and_result(self):
        first = "PB[Ada]PW[Bo]RE[B+R]DT[2020-01-02]W[aa]"
        second = "W[ba]PB[Cy]PW[Di]RE[W+T]DT[2021-03-04]"
        self.write("merged.sgf", f"(;SZ[3];B[bb](;{first};B[cc])(;{second}))")
        sgf = self.exported("merged.sgf")[0]
        self.assertIn(f"RU[3 in a row];B[bb](;{first};B[cc])(;{second})", sgf)
        lines = ("undo", "undo", "undo", "b1", "a3", "save mine.sgf")
        self.write("resigned.sgf", self.read("merged.sgf").replace("W+T", "W+R"))
        self.play(*lines, options=("--terminal", "resigned.sgf"))
        self.assertIn("Bo (O) to move", self.play(options=("--terminal", "mine.sgf")))
        self.write("again.sgf", sgf)
        self.assertEqual(self.exported("again.sgf")[0], sgf)

    def test_renju_and_exactly_five_reopen_from_psq(self):
        for rule, status in (("Renju", "o_won"), ("1", "playing")):
            self.write("in.sgf", f"(;SZ[15]RU[{rule}]{SIX})")
            self.assertEqual(self.exported("in.sgf", "out.psq")[1], "")
            self.assertEqual(self.opened("out.psq")[0]["status"], status)
            self.assertEqual(self.exported("out.psq")[0], self.exported("in.sgf")[0])

    def test_what_psq_cannot_hold_is_named(self):
        lines = ("h8", "study", "comment a", "a1", "back", "resign", "save out.psq")
        out = self.play(*lines, options=(*FRIENDS, "--size=15", "--nodes=50"))
        self.assert_in_order(out, "Saved", "the resignation, the variations, the comments.")
        self.write("in.sgf", "(;SZ[15]RE[B+R];B[hh])")
        self.assertIn("leaves out the resignation.", self.exported("in.sgf", "o.psq")[1])

    def test_a_file_s_result_holds_only_for_its_moves(self):
        self.write("time.sgf", "(;SZ[3]RE[B+T];B[aa];W[bb])")
        for name, lines, result in (
            ("same.sgf", ("undo", "redo"), "RE[B+T]"),
            ("other.sgf", ("undo", "c3"), "RE[Void]"),
            ("more.sgf", ("c3",), "RE[Void]"),
        ):
            self.play(*lines, f"save {name}", options=("--terminal", "time.sgf"))
            self.assertIn(result + "DT[", self.read(name))
            self.assertNotIn("TTFOR", self.read(name))

    def test_a_promotion_leaves_the_result_with_its_game(self):
        for name, game, result in (("a.sgf", X_WINS, "B+"), ("b.sgf", ("a1", "resign"), "B+R")):
            self.play(*game, "study", "goto 0", "c3", "promote", f"save {name}")
            self.assertIn(f"RE[{result}]TTLINE[", self.read(name))
            answer, notes = self.opened(name)
            self.assertEqual((answer["played"], answer["status"]), (["C3"], "playing"))
            self.assertNotIn("result", notes)
            self.assertEqual(self.exported(name)[0], self.read(name))
            lines = ("study", "other", "promote", "save back.sgf", "y")
            self.play(*lines, options=("--terminal", name))
            self.assertIn("Ada wins", self.run_program("--terminal", "back.sgf")[0])


class Resuming(Records):
    """Resume offers what a person has at stake."""

    def test_a_match_between_games_outlasts_other_games(self):
        self.play(*X_WINS, options=(*FRIENDS, "--first-to=2"))
        self.play(*X_WINS, options=("--terminal", "--x=Cy", "--o=Di"))
        out = self.play("a1", "a2", "b1", "b2", "c3", "c2", options=RESUME)
        self.assert_in_order(out, "Bo (X) to move", "Ada wins the match")
        self.assertIn("no unfinished game", "".join(self.run_program(*RESUME, status=1)))

    def test_a_person_s_game_comes_before_a_study_or_two_computers(self):
        self.play("study", "c3", options=("--terminal", "--x=Cy", "--o=Di"))
        self.assertIn("Cy (X) to move", self.play(options=RESUME))
        self.play("b2")
        self.play("study", "c3", options=("--terminal", "--x=Cy", "--o=Di"))
        both = "PB[Computer]BR[easy]PW[Computer]WR[easy]"
        self.play("undo", options=("--terminal", self.write("c.sgf", f"(;SZ[3]{both};B[aa])")))
        self.assertIn("Bo (O) to move", self.play(options=RESUME))

    def test_a_quick_game_waits_for_a_copy_that_is_migrating_a_large_file(self):
        path = self.folder / "data/tictactoe/games.db"
        path.parent.mkdir(parents=True)
        shutil.copy(SOURCE_ROOT / "tests/store/version-1.db", path)
        with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as other:
            other.execute("INSERT INTO settings VALUES ('ballast', zeroblob(40000000))")
            other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            other.execute("BEGIN IMMEDIATE")
            pipe = subprocess.PIPE
            process = self.start("--terminal", "--x=Cy", "--o=Di", stdin=pipe, stdout=pipe)
            with self.assertRaises(subprocess.TimeoutExpired):
                process.communicate(b"b2\n", timeout=4)
        process.communicate(timeout=PATIENCE)
        self.assertIn("Di (O) to move", self.play(options=RESUME))


class Reading(Records):
    """Rules, results and character sets."""

    def test_rules_by_number_club_and_league(self):
        renju, exact, plain = ("renju", "o_won"), ("classic", "playing"), ("classic", "x_won")
        rules = {"4": renju, "5": renju, "RIF": renju, "Soosyrv-8": renju, "Taraguchi-10": renju}
        rules |= {"yamaguchi": renju, "1": exact, "Standard": exact, "0": plain, "8": plain}
        for rule, expected in rules.items():
            answer = self.opened(self.write("in.sgf", f"(;SZ[15]RU[{rule}]{SIX})"))[0]
            self.assertEqual((answer["game"], answer["status"]), expected, rule)
        notes = self.opened(self.write("in.sgf", "(;SZ[3]RU[Standard];B[bb])"))[1]
        self.assertIn("It was opened as: 3×3, 3 in a row", notes)
        for head in ("RU[連珠]", "GM[Renju]"):
            answer, notes = self.opened(self.write("in.sgf", f"(;{head}{SIX})"))
            self.assertEqual((answer["game"], notes), ("renju", ""))
        moves = "1,8\n1,1\n2,8\n3,1\n3,8\n5,1\n5,8\n13,13\n6,8\n15,15\n4,8\nA.zip\nB.zip\n-1\n"
        leagues = {
            "Renju": renju,
            "Standard2": exact,
            "StandardB": exact,
            "Freestyle15_1": plain,
            "Fastgame": plain,
        }
        for league, expected in leagues.items():
            self.write("in.psq", f"Piskvorky 15x15, 11:11, 0\n{moves}1,{league}\n")
            answer, notes = self.opened("in.psq")
            self.assertEqual((answer["game"], answer["status"], notes), (*expected, ""), league)
        self.write("in.psq", f"Piskvorky 15x15, 11:11, 0\n{moves}1,Caro\n")
        self.assertIn("“Caro”, which is not played here", self.opened("in.psq")[1])

    def test_a_result_that_contradicts_the_moves_is_noted(self):
        for result, is_noted in (
            ("W+F", True),
            ("0", True),
            ("0-1", True),
            ("1-0", False),
            ("White", True),
            ("B+1.0", False),
            ("Void", False),
        ):
            notes = self.opened(self.write("in.sgf", f"(;SZ[15]RE[{result}]{SIX})"))[1]
            self.assertEqual(f"gives the result {result}" in notes, is_noted, result)

    def test_a_label_means_what_browsers_take_it_to(self):
        for label, codec, name in (
            ("Shift_JIS", "cp932", "髙①"),
            ("x-sjis", "cp932", "表"),
            (" gb2312 ", "gb18030", "镕"),
            ("x-cp1251", "cp1251", "Ада"),
            ("EUC-KR", "cp949", "똠"),
            ("ISO-8859-1", "cp1252", "Šada"),
            ("us-ascii", "cp1252", "Zoë"),
            ("UTF-16", "utf-8", "Zoë"),
        ):
            head = f"(;CA[{label}]SZ[15]PB[{name}]".encode(codec)
            sgf, notes = self.exported(self.write("in.sgf", head + FOUR_MOVES % b"[a\\] (b)"))
            self.assert_in_order(sgf, f"PB[{name}]", "C[[a\\] (b)]", ";W[gi]")
            self.assertEqual(notes, "", label)

    def test_doubtful_characters_are_noted(self):
        for label, cause in (
            (b"", "names no character set"),
            (b"CA[UTF-8]", "do not fit the file's character set, UTF-8"),
            (b"CA[klingon]", "“klingon” is unknown"),
        ):
            self.write("in.sgf", b"(;SZ[15]" + label + FOUR_MOVES % b"\xf5\xee\xe4")
            answer, notes = self.opened("in.sgf")
            self.assertEqual(len(answer["played"]), 4)
            self.assertIn(cause, notes)

    def test_a_wrong_or_missing_label_is_named_when_it_costs_a_move(self):
        self.write("in.sgf", b"(;CA[gb2312]SZ[15];B[hh];W[hg];B[ig]C[%s];W[gi])" % "好".encode())
        self.assertIn("read as GB18030, as its label says", self.opened("in.sgf")[1])
        self.write("in.sgf", b"(;SZ[15]" + FOUR_MOVES % "表".encode("cp932"))
        errors = self.run_program("--analyze", "in.sgf", status=1)[1]
        self.assert_in_order(errors, "moves twice", "read as Latin-1")


if __name__ == "__main__":
    tap.main()
