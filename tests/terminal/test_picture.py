"""How boards look: the grid file, large boards, ASCII and plain words."""

import tap
from program import FRIENDS, SOURCE_ROOT, ProgramTest

DOUBLE = (SOURCE_ROOT / "tests/terminal/grid-double.txt").read_text()
CODES = DOUBLE.split()


class Picture(ProgramTest):
    def test_the_default_grid_shows_marks_and_free_numbers(self):
        rule = "  ───┼───┼───"
        rows = ["   A   B   C ", "1  O │ 2 │ 3 ", rule, "2  4 │ X │ 6 ", rule, "3  7 │ 8 │ 9 "]
        self.assertIn("\n".join(rows), self.play("b2", "a1"))

    def test_every_size_fits_and_is_ascii_outside_utf8(self):
        self.env["LC_ALL"] = "C"
        for width, height in ((3, 3), (4, 3), (3, 26), (10, 10), (11, 3), (26, 26)):
            options = [*FRIENDS, "--size", f"{width}x{height}"]
            out = self.play(width * height, "help", options=options)
            self.assertTrue(out.isascii() and "|" in out and "\x1b" not in out)
            self.assertLessEqual(max(map(len, out.splitlines())), 80)
            *_, letters = (line for line in out.splitlines() if line.split()[:2] == ["A", "B"])
            *_, row = (line for line in out.splitlines() if line.split()[:1] == [str(height)])
            self.assertEqual(letters[row.index("X")], chr(ord("A") + width - 1))

    def test_messages_are_ascii_outside_utf8(self):
        self.env["LC_ALL"] = "C"
        self.assertIn('"x" is not a cell', self.play("x"))

    def test_plain_names_every_cell_of_a_small_board(self):
        out = self.play("b2", "a1", options=[*FRIENDS, "--plain"])
        self.assertIn("Row 1: A1 O, B1 empty, C1 empty.\nRow 2: A2 empty, B2 X, C2 empty.", out)
        self.assertNotRegex(out, "[│─┼|+]")

    def test_plain_names_only_the_marks_of_a_large_board(self):
        out = self.play("h8", "i8", options=["--plain", "--x=Ada", "--o=Bo", "--size=15"])
        self.assert_in_order(out, "is empty", "Row 8: H8 X, I8 O.\nAll other cells are empty.")


class GridFile(ProgramTest):
    def play_on(self, text):
        """Plays one move on a grid file with this text."""
        (self.folder / "my.grid").write_bytes(text.encode())
        return self.play("b2", options=[*FRIENDS, "--grid", "my.grid"])

    def assert_refused(self, path, *parts):
        """Checks that a grid file ends the program with one message and nothing else."""
        out, errors = self.run_program("--terminal", "--grid", path, status=1)
        self.assertEqual((out, errors.count("\n")), ("", 1))
        self.assert_in_order(errors, path, *parts)

    def test_every_spelling_reads_the_same(self):
        expected = self.play_on(DOUBLE)
        self.assertIn("2  4 ║ X ║ 6 \n  ═══╬═══╬═══\n", expected)
        for gap in ("\t", ",", ";", ", ", '","', "\r\n\r\n"):
            self.assertEqual(self.play_on("\ufeff" + gap.join(CODES) + gap), expected)

    def test_every_code_is_that_of_code_page_437(self):
        for first in range(128, 256, 13):
            codes = [min(code, 255) for code in range(first, first + 13)]
            out = self.play_on(" ".join([*map(str, codes), *CODES[13:]]))
            self.assertIn(bytes(codes).decode("cp437"), out)

    def test_marks_in_the_file_are_cleared(self):
        self.assertEqual(
            self.play_on(" ".join(CODES[:16] + ["88"] + CODES[17:])), self.play_on(DOUBLE)
        )

    def test_a_wrong_file_is_refused_with_its_place(self):
        faults = {
            "": ["too few", "0"],
            " ".join(CODES[:-1]): ["too few", "77"],
            DOUBLE + "32": ["Line 7, value 79", "too many"],
            DOUBLE.replace("49", "27"): ["Line 2, value 14", "control"],
            DOUBLE.replace("49", "127"): ["value 14", "control"],
            DOUBLE.replace("49", "256"): ["value 14", "over 255"],
            DOUBLE.replace("49", str(2**64 + 49)): ["value 14", "over 255"],
            DOUBLE.replace("49", "-49"): ["value 14", "not a decimal"],
            DOUBLE.replace("49", "4\09"): ["value 14", "not a decimal"],
            DOUBLE + " " * 70000: ["too large"],
        }
        for text, parts in faults.items():
            (self.folder / "bad.grid").write_text(text)
            self.assert_refused("bad.grid", *parts)

    def test_a_file_that_cannot_be_read(self):
        self.assert_refused("missing.grid", "No such file")
        self.assert_refused(str(self.folder), "directory")


if __name__ == "__main__":
    tap.main()
