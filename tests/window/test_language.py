"""The setting of the language, in a real window and under any environment."""

import ctypes.util
import socket
import threading

import tap
from real_window import FRIENDS, PROGRAM, WindowTest, wait_for
from test_desktop import serve_speech

GERMAN_TURN = "Ada (X) ist dran"
# Backwards from the menu's first line come Back, Quit, Help and then this.
TO_THE_SETTINGS = ("F10", *["shift+Tab"] * 4, "Return")


class Language(WindowTest):
    """What the setting changes, and what it leaves to the environment."""

    def setUp(self):
        """Gives every run the same database, and no language."""
        super().setUp()
        self.data = {"XDG_DATA_HOME": str(self.desktop.scratch_path())}
        for name in "LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES":
            self.desktop.environment.pop(name, None)

    def choose(self, game, option):
        """Picks an option, counted from the system's, from the list that a phone has."""
        game.resize(360, 640)
        game.press(*TO_THE_SETTINGS)
        game.await_rest()
        game.press("Return")
        game.await_rest()
        game.press(*["Down"] * option, "Return")

    def test_it_holds_at_once_and_from_then_on_in_any_environment(self):
        game = self.start(*FRIENDS, **self.data)
        self.choose(game, 2)
        game.await_title("Einstellungen")
        self.quit(game)
        for variables in (
            {},
            {"LANG": "C"},
            {"LC_ALL": "POSIX"},
            {"LANG": "xx_YY.UTF-8"},
            {"LANG": "C.UTF-8", "LANGUAGE": "fr"},
        ):
            game = self.start(*FRIENDS, **self.data, **variables)
            game.await_title(GERMAN_TURN)
            self.quit(game)

    def test_english_overrides_the_environment_but_not_outside_the_window(self):
        french = {"LANG": "C.UTF-8", "LANGUAGE": "fr", **self.data}
        scores = ("env", *map("=".join, french.items()), PROGRAM, "--scores")
        game = self.start(*FRIENDS, **french)
        for cell in "14253":
            game.enter(cell)
        game.await_title("Ada gagne")
        self.choose(game, 1)
        game.await_title("Settings")
        self.quit(game)
        self.assertIn("1 gagnée", self.desktop.run(*scores))

    def test_the_voice_follows_it(self):
        if ctypes.util.find_library("speechd") is None:
            self.skipTest("needs libspeechd")
        server = self.desktop.enter_context(socket.socket(socket.AF_UNIX))
        server.bind(str(self.desktop.scratch_path()))
        server.listen()
        heard = []
        for _ in "en", "de":
            threading.Thread(target=serve_speech, args=(server, heard), daemon=True).start()
        address = f"unix_socket:{server.getsockname()}"
        game = self.start(*FRIENDS, "--speak", SPEECHD_ADDRESS=address, **self.data)
        self.choose(game, 2)
        wait_for(lambda: "Einstellungen" in heard, "the German heading")
        earlier = [line.lower() for line in heard[: heard.index("Einstellungen")]]
        self.assertEqual([line[-2:] for line in earlier if "self language" in line], ["en", "de"])


if __name__ == "__main__":
    tap.main()
