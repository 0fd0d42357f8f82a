"""The window on Wayland at twice the density, under Weston, which shows itself on Xvfb."""

import tap
from real_window import FRIENDS, PROGRAM, WindowTest, wait_for

WESTON = "weston --backend=x11-backend.so --use-pixman --no-config --socket=wayland-test"


class DenseScreen(WindowTest):
    """A screen with two pixels to a point."""

    def is_aimed_at(self, grid, cell):
        """Points at an empty cell, and tells whether a faint mark appears above the pointer."""
        x, y = grid.centre(cell)
        reach = len(grid.rows[0]) // 3
        # Weston learns where the pointer is only as it enters, so it comes in from outside.
        self.desktop.run("xdotool", "mousemove", self.desktop.width - 1, 0)
        self.desktop.run("xdotool", "mousemove", x, y, "sleep", 0.3)
        row = self.desktop.row(y - reach // 2, x - reach, x + reach)
        return len(set(memoryview(row).cast("I"))) > 1

    def test_a_click_plays_the_cell_under_the_pointer(self):
        self.need("weston")
        self.open_desktop(1420, 1200)
        desktop = self.desktop
        folder = desktop.scratch_path()
        folder.mkdir(0o700)
        screen = "--scale=2", "--width=700", "--height=600"
        desktop.start([*WESTON.split(), *screen], XDG_RUNTIME_DIR=str(folder))
        wait_for((folder / "wayland-test").exists, "Weston")
        variables = {"XDG_RUNTIME_DIR": str(folder), "WAYLAND_DISPLAY": "wayland-test"}
        variables |= {"DISPLAY": "", "XDG_DATA_HOME": str(folder)}
        # With no cursor theme to find, a shape that Wayland's built-in one lacks would crash SDL.
        variables |= {"XCURSOR_PATH": str(folder)}
        # The graphics driver keeps memory to the end, which is no leak of ours.
        game = desktop.start([PROGRAM, *FRIENDS], ASAN_OPTIONS="detect_leaks=0", **variables)

        def steady_grid():
            """Returns the board once Weston has finished fading it in."""
            picture = desktop.picture()
            grid = picture.find_grid(3, 3)
            return grid if picture.pixels == desktop.picture().pixels else None

        grid = wait_for(steady_grid, "the board")
        # For a while after the board is shown, the frame's shadow may still take the clicks.
        wait_for(lambda: self.is_aimed_at(grid, "A1"), "the pointer to reach the game")
        for cell in "A1", "A2", "B2", "A3", "C3":
            desktop.run("xdotool", "mousemove", *grid.centre(cell), "click", 1)
        desktop.run("xdotool", "type", "n\r")
        wait_for(
            lambda: game.process.poll() is not None, "the end, which only a finished game offers"
        )
        self.assertEqual(game.process.returncode, 0)


if __name__ == "__main__":
    tap.main()
