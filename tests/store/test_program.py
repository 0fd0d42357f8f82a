"""Stored games and game files, through the program itself."""

import contextlib
import csv
import json
import os
import re
import sqlite3
import subprocess
import sys
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import tap

PROGRAM = os.environ["TICTACTOE"]
ROOT = Path(os.environ["SOURCE_ROOT"])
PUBLIC = os.environ.get("TTT_PUBLIC_CASES", "")
FRIENDS = ["--terminal", "--computer", "none", "--x", "Ada", "--o", "Bo"]
X_WINS = "a1 a2 b1 b2 c1"


class InScratch(unittest.TestCase):
    """A case with a folder of its own, which is also where the program keeps its data."""

    def setUp(self):
        """Makes the folder."""
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.database = self.home / "tictactoe" / "games.db"
        self.environment = {
            **os.environ,
            "XDG_DATA_HOME": folder.name,
            "LC_ALL": "C.UTF-8",
            "LANGUAGE": "",
        }

    def run_program(self, *options, typed="", status=0):
        """Runs the program, types each word on a line, and returns all that it printed."""
        done = subprocess.run(
            [PROGRAM, *options],
            input="".join(word.replace("_", " ") + "\n" for word in typed.split()),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=self.environment,
            cwd=self.home,
            timeout=120,
            check=False,
        )
        self.assertEqual(done.returncode, status, done.stdout)
        return done.stdout

    def scores(self):
        """Returns what --scores prints, by name."""
        rows = re.findall(r"^(\w+) +(\d+)\D+(\d+)\D+(\d+)", self.run_program("--scores"), re.M)
        return {name: [int(count) for count in counts] for name, *counts in rows}

    def analysis(self, *options):
        """Returns the analysis of a game file."""
        lines = self.run_program("--analyze", "--nodes", "100", *options).splitlines()
        return json.loads(next(line for line in lines if line.startswith("{")))


class Database(InScratch):
    """Resuming, scores and faults."""

    def test_resume_keeps_names_rules_and_turn(self):
        self.run_program(*FRIENDS, "--size", "5x4", "--line", "3", typed="e4 a1 e3 quit")
        output = self.run_program("--terminal", "--resume", typed="b1 e2 n")
        self.assertIn("Bo (O) to move", output)
        self.assertIn("Ada wins", output)
        self.assertEqual(self.scores(), {"Ada": [1, 0, 0], "Bo": [0, 0, 1]})

    def test_a_new_game_leaves_the_old_one(self):
        self.run_program(*FRIENDS, typed="a1 a2 b1 b2")
        self.run_program("--terminal", "--computer", "none", "--x", "Cy", "--o", "Di", typed=X_WINS)
        self.assertIn("Ada wins", self.run_program("--terminal", "--resume", typed="c1"))

    def test_undo_takes_a_result_back(self):
        self.run_program(*FRIENDS, typed=f"{X_WINS} undo")
        self.assertEqual(self.scores(), {})
        self.run_program("--terminal", "--resume", typed="c1 undo c1 undo redo")
        self.assertEqual(self.scores(), {"Ada": [1, 0, 0], "Bo": [0, 0, 1]})

    def test_copies_running_at_once_count_every_game_once(self):
        typed = " y ".join([X_WINS] * 10)
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda _: self.run_program(*FRIENDS, typed=typed), range(4)))
        self.assertEqual(self.scores(), {"Ada": [20, 0, 20], "Bo": [20, 0, 20]})

    def test_no_home_is_told_once(self):
        self.environment.pop("HOME", None)
        del self.environment["XDG_DATA_HOME"]
        output = self.run_program(*FRIENDS, typed=f"{X_WINS} y {X_WINS}")
        self.assertIn("Bo wins", output)
        self.assertEqual(output.count("Not saving"), 1)

    def test_a_lock_is_told_once(self):
        self.run_program(*FRIENDS, typed="b2")
        with contextlib.closing(sqlite3.connect(self.database)) as other:
            other.execute("BEGIN EXCLUSIVE")
            output = self.run_program(*FRIENDS, typed=X_WINS)
        self.assertIn("Ada wins", output)
        self.assertEqual(output.count("Not saving"), 1)

    def test_damage_is_told_and_kept(self):
        self.database.parent.mkdir()
        self.database.write_bytes(b"rubbish" * 1000)
        self.assertEqual(self.run_program(*FRIENDS, typed=X_WINS).count("was damaged"), 1)
        (kept,) = self.database.parent.glob("games.db.damaged-*")
        self.assertEqual(kept.read_bytes(), b"rubbish" * 1000)
        self.assertEqual(self.scores()["Ada"], [1, 0, 0])

    def test_kills_lose_no_answered_move(self):
        kills = [sys.executable, ROOT / "tools" / "store" / "kills.py", PROGRAM, "--kills", "30"]
        done = subprocess.run(kills, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIn("30 kills", done.stdout)


class Files(InScratch):
    """Saving, opening and exporting."""

    def test_a_saved_game_opens_with_its_rules_and_does_not_score(self):
        rules = ["--size", "7x4", "--line", "3", "--exact"]
        self.run_program(*FRIENDS, *rules, typed="a1 a3 b1 b3 d1 d4 save_game.sgf")
        output = self.run_program("--terminal", "game.sgf", typed="c1 c3")
        self.assertIn("Bo wins", output)
        self.assertEqual(self.scores(), {})

    def test_export_replaces_its_target_and_leaves_the_database_alone(self):
        (self.home / "in.txt").write_text("(;SZ[9]PB[Ada];B[ee];W[ia])")
        (self.home / "out.PSQ").write_text("old")
        self.run_program("--export", "out.PSQ", "in.txt")
        self.run_program("--export", "back.sgf", "out.PSQ")
        answer = self.analysis("back.sgf")
        self.assertEqual((answer["size"], answer["played"]), ("9x9", ["E5", "I1"]))
        self.assertIn("PB[Ada]", (self.home / "back.sgf").read_text())
        self.assertFalse(self.database.parent.exists())

    def test_an_export_that_would_change_the_rules_is_refused(self):
        (self.home / "in.sgf").write_text("(;SZ[9]RU[4 in a row];B[ee])")
        output = self.run_program("--export", "out.psq", "in.sgf", status=1)
        self.assertIn("would change the rules", output)
        self.assertFalse((self.home / "out.psq").exists())

    def test_variations_are_mentioned(self):
        (self.home / "in.sgf").write_text("(;SZ[3];B[bb](;W[aa])(;W[ba]))")
        for options in (["--terminal"], ["--analyze"], ["--review"], ["--export", "out.sgf"]):
            self.assertIn("holds variations", self.run_program(*options, "in.sgf"))

    def assert_texts_open_as_listed(self, name):
        """Analyses each text of a table as a file, and compares what is found with the table."""
        with open(ROOT / "tests" / "store" / name, encoding="utf-8") as table:
            rows = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
        self.assertTrue(rows)
        for row in rows:
            with self.subTest(row["text"]):
                (self.home / "in.txt").write_text(row["text"].replace("\\n", "\n"), "utf-8")
                if row["wanted"] == "refused":
                    self.run_program("--analyze", "in.txt", status=1)
                    continue
                options = ["--analyze", "--all-moves", "--nodes", "2000", *row["options"].split()]
                *notes, line = self.run_program(*options, "in.txt").splitlines()
                answer = json.loads(line)
                answer.update(
                    {key: ",".join(answer.get(key, [])) for key in ("legal", "forbidden")},
                    count=str(len(answer["played"])),
                    last="".join(answer["played"][-1:]),
                    free=str(len(answer.get("moves", []))),
                    noted="" if notes else None,
                )
                wanted = dict(pair.partition("=")[::2] for pair in row["wanted"].split())
                self.assertEqual({key: answer[key] for key in wanted}, wanted)

    def test_texts_that_people_save_open_as_listed(self):
        self.assert_texts_open_as_listed("texts.tsv")

    def test_boards_that_people_draw_open_as_listed(self):
        self.assert_texts_open_as_listed("boards.tsv")

    def test_late_moves_are_noted_in_a_file_and_refused_in_a_line(self):
        (self.home / "in.txt").write_text(f"{X_WINS} c3")
        self.assertIn("over after move 5", self.run_program(*FRIENDS, typed="open_in.txt"))
        line = f"{X_WINS} c3".replace(" ", "_")
        self.assertIn("already over", self.run_program("--analyze", typed=line, status=1))

    @unittest.skipUnless(PUBLIC, "TTT_PUBLIC_CASES names no folder of other programs' records")
    def test_other_programs_records_open_as_listed(self):
        with open(Path(PUBLIC) / "records.tsv", encoding="utf-8") as table:
            rows = list(csv.DictReader(table, delimiter="\t"))
        self.assertTrue(rows)
        for row in rows:
            with self.subTest(row["file"]):
                answer = self.analysis(
                    Path(PUBLIC) / "records" / row["file"], *row["options"].split()
                )
                played = answer["played"]
                self.assertEqual(
                    [answer["size"], str(len(played)), played[0], played[-1], answer["status"]],
                    [row[key] for key in ("size", "moves", "first", "last", "status")],
                )


if __name__ == "__main__":
    tap.main()
