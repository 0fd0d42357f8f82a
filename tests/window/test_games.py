"""Whole games in the real window, by mouse and by keyboard, followed by the title."""

import re

import tap
from real_window import FRIENDS, WindowTest

THINKS_FOR_LONG = ("--x", "Ada", "--computer", "o", "--size", "15", "--time", "60000")


def click_cells(game, grid, cells):
    """Plays cells by mouse, each once the one before shows in the title."""
    for cell in cells.split():
        game.click(grid.centre(cell))
        game.await_title(f"played {cell}.")


class ByMouse(WindowTest):
    """Games that are clicked."""

    def test_a_win_on_the_last_cell_is_a_win_and_ends_the_game(self):
        game = self.start(*FRIENDS)
        click_cells(game, game.grid(), "A1 B1 C1 A2 B2 C2 B3 A3 C3")
        self.assertRegex(game.title(), r"^Ada played C3\. Ada wins.*Tic-Tac-Toe$")
        game.enter("n")
        self.assert_ends_cleanly(game.program)

    def test_a_click_after_the_end_changes_nothing(self):
        game = self.start(*FRIENDS)
        grid = game.grid()
        click_cells(game, grid, "A1 A2 B1 B2 C1")
        game.click(grid.centre("C2"))
        game.press("ctrl+z")
        game.await_title("Bo played B2. Ada (X) to move")
        self.quit(game)

    def test_a_taken_cell_or_a_click_outside_costs_no_turn(self):
        game = self.start(*FRIENDS)
        grid = game.grid()
        click_cells(game, grid, "B2")
        game.click(grid.centre("B2"))
        game.click((grid.columns[0].start - 12, grid.centre("A1")[1]))
        game.click((grid.centre("A1")[0], grid.rows[0].start - 12))
        click_cells(game, grid, "C3")
        self.assertIn("Bo played C3. Ada (X) to move", game.title())
        self.quit(game)

    def test_the_cell_under_the_pointer_is_played_at_any_window_size(self):
        self.open_desktop(3840, 2160)
        game = self.start(*FRIENDS, "--size", "5x4")
        for size in (1200, 500), (360, 640), (640, 360), (600, 1100), (3840, 2160):
            game.resize(*size)
            grid = game.grid(5, 4)
            self.assertLessEqual(grid.columns[-1].stop, size[0])
            self.assertLessEqual(grid.rows[-1].stop, size[1])
            click_cells(game, grid, "E4 A1 D2")
            game.do("mousemove", 0, 0)
            game.press("ctrl+z", "ctrl+z", "ctrl+z")
        self.quit(game)

    def test_the_largest_board_is_playable_on_a_laptop(self):
        game = self.start(*FRIENDS, "--size", "26")
        grid = game.grid(26, 26)
        self.assertGreaterEqual(len(grid.rows[0]), 18)
        click_cells(game, grid, "Z26 A1 Y25 Z1 X24 A26 W23 M13 V22")
        self.assertIn("Ada wins", game.title())
        self.quit(game)

    def test_clicks_while_the_computer_thinks_are_never_played(self):
        game = self.start(*THINKS_FOR_LONG)
        grid = game.grid(15, 15)
        click_cells(game, grid, "H8")
        for cell in "A1", "B1", "C1":
            game.click(grid.centre(cell))
        self.assertIn("Ada played H8. Computer (O) to move", game.title())
        game.press("ctrl+z")
        game.await_title("Ada (X) to move")
        game.await_rest()
        self.assertNotIn("played", game.title())
        self.quit(game)


class ByKeyboard(WindowTest):
    """Games that are typed."""

    def test_a_key_a_name_and_enter_start_a_game(self):
        game = self.start()
        game.press("a")
        game.enter("Ada")
        self.assertRegex(game.await_title("to move"), r"^Ada \(X\) to move")
        game.enter("b2")
        game.await_title("Computer played")
        self.quit(game)

    def test_a_tie_and_then_a_game_with_the_marks_swapped(self):
        game = self.start(*FRIENDS)
        for entry in "0", "-1", "d7", "b2", "1", "5", "3", "a3", "2a", "6", "B1", "8", "c3":
            game.enter(entry)
        game.await_title("Ada played C3. Tie")
        game.enter("y")
        game.await_title("Bo (X) to move")
        self.quit(game)

    def test_arrows_play_and_undo_and_redo_step(self):
        game = self.start(*FRIENDS)
        game.press("Left", "Left", "Left", "Up", "Up", "Return")
        game.await_title("Ada played A1")
        game.press("Right", "Down", "space")
        game.await_title("Bo played B2")
        game.press("ctrl+z")
        game.await_title("Ada played A1")
        game.press("ctrl+shift+z")
        game.await_title("Bo played B2")
        self.quit(game)

    def test_the_computer_does_not_lose_a_whole_game(self):
        game = self.start("--x", "Ada", "--computer", "o", "--seed", "1")
        free = [column + row for row in "123" for column in "ABC"]
        while "to move" in game.await_title("played" if len(free) < 9 else "to move"):
            before = game.title()
            game.enter(free.pop(0))
            game.await_other_title(before)
            reply = re.search(r"played (\w+)", game.await_title("Computer played"))
            free.remove(reply[1])
        self.assertIn("Computer wins", game.title())
        self.quit(game)

    def test_the_keypad_names_the_cells_that_show_its_digits(self):
        game = self.start(*FRIENDS)
        for key, cell in ("KP_7", "A3"), ("KP_Next", "C1"):
            game.press(key, "KP_Enter")
            game.await_title(f"played {cell}")
        self.quit(game)

    def test_azerty_types_accents_in_a_name_and_digits_in_a_cell(self):
        self.use_layout("fr")
        game = self.start()
        game.press("Return", "Z", "o", "eacute", "eacute", "BackSpace", "Return")
        game.await_title("Zoé (X) to move")
        self.quit(game)
        game = self.start(*FRIENDS)
        game.press("eacute", "Return")
        game.await_title("Ada played B1")
        game.press("5", "Return")
        game.await_title("Bo played B2")
        self.quit(game)

    def test_a_russian_layout_pastes_with_no_stray_letter(self):
        self.need("xclip")
        self.use_layout("ru")
        self.desktop.copy("Ольг")
        game = self.start()
        game.press("Return", "ctrl+Cyrillic_em", "Cyrillic_a", "Return")
        self.assertRegex(game.await_title("to move"), r"^Ольга \(X\)")

    def test_a_pasted_name_that_is_too_long_is_refused(self):
        self.need("xclip")
        self.desktop.copy("W" * 200)
        game = self.start()
        game.press("Return", "ctrl+v", "Return", "ctrl+a")
        game.enter("W" * 20)
        self.assertRegex(game.await_title("to move"), r"^W{20} \(X\)")
        self.quit(game)


class OtherGames(WindowTest):
    """The games beyond the classic one, on the first run, with their rules beside the board."""

    def test_each_is_typed_without_a_key_to_put_its_rules_away(self):
        for name, entries, title in (
            ("vanishing", "a1 b1 b2 a2 c2 b3 c1 a1 c3", "Ada played C3. Ada wins"),
            ("ultimate", "e5 a1 d4", "Bo played D4. Ada (X) to move"),
            ("gravity", "4 c 4 c 4 c d", "Ada played D3. Ada wins"),
            ("misere", "1 4 2 5 3", "Ada played C1. Bo wins"),
            ("renju", "f8 a1 g8 a3 h6 a5 h7 a7 h8 o15", "Ada played O15. Bo (O) to move"),
        ):
            game = self.start(*FRIENDS, "--game", name)
            for entry in entries.split():
                game.enter(entry)
            self.assertIn(title, game.await_title(title))
            self.quit(game)


if __name__ == "__main__":
    tap.main()
