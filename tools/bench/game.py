"""The game in a real window, worked from outside as a person would work it."""

import time
from collections.abc import Sequence

from desktop import Desktop, wait_for
from picture import Grid

TITLE_END = "Tic-Tac-Toe"
QUIET_SECONDS = 0.5


class Game:
    """One run of the game on a desktop, which must show no other."""

    def __init__(self, desktop: Desktop, command: Sequence[str], **variables: str) -> None:
        """Start the game, and give its window the keyboard."""
        self.desktop = desktop
        self.program = desktop.start(command, **variables)
        self.window = wait_for(self.find_window, "the window")
        self.do("mousemove", 0, 0, "windowfocus", "--sync", self.window)

    def find_window(self) -> str:
        """Return the number of the window once it is on the screen."""
        if self.program.process.poll() is not None:
            raise ChildProcessError(self.program.errors())
        return self.do("search", "--onlyvisible", "--name", TITLE_END + "$")

    def do(self, *words: object) -> str:
        """Run xdotool."""
        return self.desktop.run("xdotool", *words)

    def title(self) -> str:
        """Return the window's title."""
        return self.do("getwindowname", self.window)

    def await_title(self, part: str) -> str:
        """Wait until the title contains a text, and return the title."""
        try:
            return wait_for(lambda: title if part in (title := self.title()) else "", part)
        except TimeoutError as error:
            raise TimeoutError(f"{error}: {self.title()} {self.program.errors()}") from None

    def await_other_title(self, title: str) -> None:
        """Wait until the title is no longer this one."""
        wait_for(lambda: self.title() != title, f"a title other than {title}")

    def size(self) -> tuple[int, ...]:
        """Return the window's width and height."""
        return tuple(map(int, self.do("getwindowgeometry", self.window).split()[-1].split("x")))

    def await_rest(self) -> None:
        """Wait until no thread of the game has run for a while."""

        def is_resting() -> bool:
            """Watch the game for a while."""
            before = self.program.wake_ups()
            time.sleep(QUIET_SECONDS)
            return self.program.wake_ups() == before and not self.program.is_running()

        wait_for(is_resting, "the game to stop waking up")

    def press(self, *keys: str) -> None:
        """Press keys, named as X names them."""
        self.do("key", "--delay", 2, *keys)

    def enter(self, text: str) -> None:
        """Type a text, and press Enter."""
        self.do("type", "--delay", 2, "--", text + "\r")

    def click(self, place: tuple[int, int]) -> None:
        """Click a place on the screen."""
        self.do("mousemove", *place, "click", "--delay", 0, 1)

    def resize(self, width: int, height: int) -> None:
        """Resize the window, at the top left of the screen."""
        self.do("windowmove", self.window, 0, 0, "windowsize", "--sync", self.window, width, height)
        self.await_rest()

    def grid(self, width: int = 3, height: int = 3) -> Grid:
        """Return where the board is, which must be empty."""
        return wait_for(lambda: self.desktop.picture().find_grid(width, height), "an empty board")
