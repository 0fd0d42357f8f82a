"""The command line, and what is generated from its table."""

import os
import re
import subprocess
import unittest
from pathlib import Path

import tap
from program import PATIENCE, SOURCE_ROOT, ProgramTest

ROOM = "0123456789abcdef" * 2
LINK = f"http://127.0.0.1:1/#join={ROOM}"
WRONG = {
    "--size 2": "3 to 26",
    "--size 27x3": "3 to 26",
    "--size 3x": "WxH",
    "--size 3x3x3": "WxH",
    "--size 4294967299": "3 to 26",
    "--size": "needs a value",
    "--line 4": "3 to 3",
    "--size 7x6 --line 8": "3 to 7",
    "--line 27 game.sgf": "3 to 26",
    "--computer maybe": "none|x|o|both",
    "--level=": "easy|medium|hard|expert|best",
    "--theme pink": "system|light|dark|contrast",
    "--time 0": "from 1",
    "--time 1.5": "whole number",
    "--nodes 99999999999999999999": "whole number",
    "--threads 65": "1 to 64",
    "--seed -1": "from 0",
    "--x R2": "digit",
    "--x Ada --o ADA": "already",
    "--x computer --computer o": "already",
    "--x Ada --computer x": "gives that side",
    "--exact=yes": "no value",
    "--sizes 3": "not an option",
    "-\x1b[2J": "not an option",
    "--game chess": "classic|vanishing|ultimate|gravity|misere|renju",
    "--game ultimate --size 5": "9×9",
    "--game vanishing --line 4": "3",
    "--game renju --size 19": "15×15",
    "--game gravity --exact": "Four in a row",
    "--opening swap2 --size 3": "Swap2",
    "--first-to 0": "1 to 99",
    "--first-to 2 --analyze": "together",
    "--daily 2026-02-29": "YYYY-MM-DD",
    "--daily today game.sgf": "no game file",
    "--name Ada": "only with --daily",
    "--daily today --name R2": "digit",
    "--daily today --name computer": "already",
    "--json": "--review",
    "--all-moves": "--analyze",
    "--grid my.grid": "--terminal",
    "--terminal --size 4 --grid my.grid": "3x3",
    "--review": "needs a game file",
    "--export out.sgf": "needs a game file",
    "--export out.txt game.sgf": ".sgf or .psq",
    "--analyze --scores": "together",
    "--resume --analyze": "together",
    "--resume game.sgf": "no game file",
    "--backup": "needs a value",
    "--backup a.db --restore b.db": "together",
    "--backup a.db --daily today": "together",
    "--restore a.db --resume": "together",
    "--restore a.db game.sgf": "no game file",
    "one.sgf two.sgf": "Only one",
    "--clock fast": "as in 3+2",
    "--clock 0+2": "more than 0",
    "--clock 3+2 game.sgf": "no game file",
    "--clock 3+2 --resume": "together",
    "--clock 3+2 --daily today": "together",
    "--clock 3+2 --analyze": "together",
    "--invite --computer o": "--computer takes no side",
    "--invite --o Bo": "--o does not fit",
    "--invite --x Ada --name Bo": "--x does not fit",
    "--invite game.sgf": "no game file",
    "--invite --resume": "together",
    "--invite --daily today": "together",
    "--invite --scores": "together",
    "--invite --listen 127.0.0.1": "ADDRESS:PORT",
    "--invite --listen 127.0.0.1:65536": "ADDRESS:PORT",
    "--invite --server 127.0.0.1:1": "starts with http",
    "--invite --listen 127.0.0.1:0 --server http://127.0.0.1:1": "together",
    "--terminal --server http://127.0.0.1:1": "only with --invite",
    "--terminal --listen 127.0.0.1:0": "only with --invite",
    "--join http://127.0.0.1:1/": "not an invitation",
    f"--join {LINK[:-1]}": "cut off",
    f"--join http://127.0.0.1:0/#join={ROOM}": "not a server's address",
    f"#join={ROOM}": "not an invitation",
    f"--join {LINK} --invite": "--invite cannot be used with --join",
    f"--join {LINK} --size 4": "--size cannot be used with --join",
    f"--join {LINK} --x Bo": "--x does not fit",
    f"--join {LINK} --computer x": "--computer takes no side",
    f"--join {LINK} game.sgf": "no game file",
    f"{LINK} --resume": "--resume cannot be used",
    f"{LINK} --analyze": "--analyze never connects",
    f"{LINK} --review": "--review never connects",
    f"{LINK} --export out.sgf": "--export never connects",
    f"game.sgf http://[::1]#join={ROOM}": "Only one",
}


class Options(ProgramTest):
    def listed_options(self):
        """Returns the options that --help lists."""
        return re.findall(r"^  (--[a-z-]+)", self.run_program("--help")[0], re.MULTILINE)

    def test_a_wrong_command_line_says_what_is_allowed(self):
        for line, allowed in WRONG.items():
            with self.subTest(line):
                out, errors = self.run_program(*line.split(), status=2)
                self.assertEqual(out, "")
                self.assert_in_order(errors, "tictactoe: ", allowed, "--help")
                self.assertNotIn("\x1b", errors)
                self.assertNotIn(ROOM[:4], errors)

    def test_the_line_follows_the_size(self):
        sizes = {"4": ("4x4", 4), "7X6": ("7x6", 5), "26x3": ("26x3", 3), "19": ("19x19", 5)}
        for size, expected in sizes.items():
            [answer] = self.analyze([""], f"--size={size}", "--nodes", "1")
            self.assertEqual((answer["size"], answer["line"]), expected)

    def test_help_has_examples_and_fits(self):
        out, errors = self.run_program("--size", "99", "-h")
        self.assert_in_order(out, "Usage: tictactoe [OPTION]... [GAME-FILE]", "Examples:")
        self.assertEqual(errors, "")
        self.assertLess(max(map(len, out.splitlines())), 80)

    def test_version(self):
        self.assertRegex(self.run_program("--version")[0], r"^tictactoe \d+\.\d+\.\d+\n$")

    def test_every_option_is_documented(self):
        manual = (SOURCE_ROOT / "docs/command-line.md").read_text()
        roff = Path(os.environ["MAN_OPTIONS"]).read_text().replace("\\-", "-")
        self.assertEqual(len(self.listed_options()), 37)
        for option in self.listed_options():
            self.assertIn(f"`{option}", manual)
            self.assertIn(f"\\fB{option}\\fR", roff)

    def complete(self, *words):
        """Returns what bash offers for the last word."""
        script = 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _tictactoe'
        command = ["bash", "-c", script + '; echo "${COMPREPLY[@]}"', os.environ["COMPLETION"]]
        return subprocess.check_output(
            [*command, "tictactoe", *words], cwd=self.folder, text=True
        ).split()

    def test_completion(self):
        for name in ("game.SGF", "notes.txt"):
            (self.folder / name).touch()
        self.assertEqual(self.complete("--"), self.listed_options())
        self.assertEqual(self.complete("--level", "e"), ["easy", "expert"])
        self.assertEqual(self.complete("--computer", "=", "b"), ["both"])
        self.assertEqual(self.complete("--grid", "n"), ["notes.txt"])
        self.assertEqual(self.complete("--size", ""), [])
        self.assertEqual(self.complete(""), ["game.SGF"])

    @unittest.skipUnless(os.path.exists("/dev/full"), "there is no /dev/full")
    def test_output_that_cannot_be_written_is_a_failure(self):
        with open("/dev/full", "wb") as full:
            process = self.start("--help", stdout=full, stderr=subprocess.PIPE)
        self.assertIn(b"could not be written", process.communicate(timeout=PATIENCE)[1])
        self.assertEqual(process.returncode, 1)


if __name__ == "__main__":
    tap.main()
