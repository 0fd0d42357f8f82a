"""How the window gets on with the desktop around it."""

import array
import ctypes.util
import signal
import socket
import threading
from contextlib import suppress

import tap
from real_window import FRIENDS, PROGRAM, WindowTest, wait_for

MAXIMISED = "maximized_vert,maximized_horz"


class Lifetime(WindowTest):
    """Starting, resting and ending."""

    def test_with_no_display_it_fails_and_points_to_the_terminal(self):
        del self.desktop.environment["DISPLAY"]
        program = self.desktop.start([PROGRAM])
        self.assertEqual(program.process.wait(), 1)
        self.assertRegex(program.errors(), r"\A.*--terminal.*\n\Z")

    def test_a_signal_ends_it_cleanly(self):
        # A shell's background job would pass on that it ignores SIGINT, and nohup SIGHUP.
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
            game = self.start(*FRIENDS)
            game.await_rest()
            game.program.process.send_signal(number)
            self.assert_ends_cleanly(game.program)

    def test_it_rests_with_a_caret_showing_and_after_a_move(self):
        game = self.start()
        game.press("Return", "A")
        game.await_rest()
        game.enter("da")
        game.enter("5")
        game.await_title("Computer played")
        game.await_rest()
        self.quit(game)

    def test_the_first_screens_need_no_font_of_the_systems(self):
        game = self.start()
        game.press("Return")
        game.await_rest()
        game.enter("Ada")
        game.await_title("Ada (X) to move")
        game.await_rest()
        with open(f"/proc/{game.program.process.pid}/maps", encoding="utf-8") as maps:
            self.assertNotIn("/fontconfig/", maps.read())
        self.quit(game)

    def test_it_rests_while_minimised_and_comes_back_whole(self):
        self.need("openbox")
        self.desktop.start_window_manager()
        game = self.start(*FRIENDS)
        game.await_rest()
        before = game.grid()
        game.do("windowminimize", "--sync", game.window)
        game.await_rest()
        game.do("windowactivate", "--sync", game.window)
        wait_for(lambda: game.grid() == before, "the same board")
        self.quit(game)

    def test_f11_fills_the_screen_and_gives_it_back(self):
        self.need("openbox")
        self.desktop.start_window_manager()
        game = self.start(*FRIENDS)
        before = game.size()
        game.press("F11")
        wait_for(lambda: game.size() == (1366, 768), "the full screen")
        game.await_rest()
        game.press("F11")
        wait_for(lambda: game.size() == before, "the earlier size")
        self.quit(game)

    def test_one_f11_undoes_what_the_window_manager_did(self):
        self.need("openbox", "wmctrl")
        self.desktop.start_window_manager()
        game = self.start(*FRIENDS)
        before = game.size()
        self.change_state(game, "add,fullscreen", lambda: game.size() == (1366, 768))
        game.press("F11")
        wait_for(lambda: game.size() == before, "the earlier size")
        game.await_rest()
        game.press("F11")
        wait_for(lambda: game.size() == (1366, 768), "the full screen")
        game.await_rest()
        self.change_state(game, "remove,fullscreen", lambda: game.size() == before)
        game.press("F11")
        wait_for(lambda: game.size() == (1366, 768), "the full screen again")
        self.quit(game)

    def test_maximised_and_full_screen_outlast_f11_and_a_restart(self):
        self.need("openbox", "wmctrl")
        self.desktop.start_window_manager()
        data = str(self.desktop.scratch_path())
        game = self.start(*FRIENDS, XDG_DATA_HOME=data)
        game.resize(700, 500)
        self.change_state(game, f"add,{MAXIMISED}", lambda: game.size()[0] == 1366)
        maximised = game.size()
        game.press("F11")
        wait_for(lambda: game.size() == (1366, 768), "the full screen")
        game.await_rest()
        self.quit(game)
        game = self.start(*FRIENDS, XDG_DATA_HOME=data)
        wait_for(lambda: game.size() == (1366, 768), "the full screen again")
        game.await_rest()
        game.press("F11")
        wait_for(lambda: game.size() == maximised, "the maximised window")
        self.change_state(game, f"remove,{MAXIMISED}", lambda: game.size() == (700, 500))
        self.quit(game)

    def change_state(self, game, change, is_done):
        """Has the window manager change the window, as its own keys and buttons would."""
        self.desktop.run("wmctrl", "-i", "-r", game.window, "-b", change)
        wait_for(is_done, change)
        game.await_rest()

    def test_it_opens_at_the_desktops_scale(self):
        self.need("xprop")
        self.open_desktop(1920, 1200)
        resources = "RESOURCE_MANAGER", "Xft.antialias:\t1\nXft.dpi:\t144\n"
        self.desktop.run("xprop", "-root", "-f", resources[0], "8s", "-set", *resources)
        self.assertEqual(self.start(*FRIENDS).size(), (1440, 1080))

    def test_a_cell_is_typed_on_a_russian_layout(self):
        self.use_layout("ru")
        game = self.start(*FRIENDS)
        game.press("Cyrillic_i", "2", "Return")
        game.await_title("Ada played B2")

    def test_the_size_is_remembered(self):
        data = str(self.desktop.scratch_path())
        game = self.start(*FRIENDS, XDG_DATA_HOME=data)
        self.assertEqual(game.size(), (960, 720))
        game.resize(700, 500)
        self.quit(game)
        self.assertEqual(self.start(*FRIENDS, XDG_DATA_HOME=data).size(), (700, 500))

    def test_the_desktop_is_told_its_name_icon_and_least_size(self):
        self.need("xprop")
        game = self.start()
        names = "WM_CLASS", "WM_NORMAL_HINTS", "_NET_WM_ICON"
        told = self.desktop.run("xprop", "-len", 200, "-id", game.window, *names)
        self.assertIn(".TicTacToe", told)
        self.assertIn("minimum size: 360 by 360", told)
        self.assertIn("_NET_WM_ICON(CARDINAL)", told)


class SoundAndSpeech(WindowTest):
    """What can be heard."""

    def listen(self):
        """Returns a speech server's socket, and the variable that leads the game to it."""
        if ctypes.util.find_library("speechd") is None:
            self.skipTest("needs libspeechd")
        server = self.desktop.enter_context(socket.socket(socket.AF_UNIX))
        server.bind(str(self.desktop.scratch_path()))
        server.listen()
        return server, {"SPEECHD_ADDRESS": f"unix_socket:{server.getsockname()}"}

    def test_a_move_sounds_and_then_the_device_is_closed(self):
        path = self.desktop.scratch_path()
        game = self.start(*FRIENDS, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(path))
        game.await_rest()
        self.assertFalse(path.exists())
        game.enter("5")
        wait_for(lambda: path.exists() and any(path.read_bytes()), "a sound")
        game.await_rest()
        self.assertTrue(0.1 < max(array.array("f", path.read_bytes())) < 0.35)

    def test_moves_and_refusals_are_spoken(self):
        server, address = self.listen()
        heard = []
        threading.Thread(target=serve_speech, args=(server, heard), daemon=True).start()
        game = self.start(*FRIENDS, "--speak", **address)
        game.enter("5")
        wait_for(lambda: any("Ada played B2" in line for line in heard), "the move")
        game.enter("5")
        wait_for(lambda: any("B2 is taken" in line for line in heard), "the refusal")
        self.assertIn("set self language en", [line.lower() for line in heard])
        game.await_rest()

    def test_nothing_goes_unsaid_when_the_speech_server_starts_again(self):
        server, address = self.listen()
        first, second = [], []
        early = threading.Thread(target=serve_speech, args=(server, first, "Ada played B2"))
        early.daemon = True
        early.start()
        game = self.start(*FRIENDS, "--speak", **address)
        game.enter("5")
        wait_for(lambda: not early.is_alive(), "the first server's end")
        threading.Thread(target=serve_speech, args=(server, second), daemon=True).start()
        game.enter("1")
        wait_for(lambda: any("Bo played" in line for line in second), "the next move")

    def test_a_speech_server_that_hangs_holds_nothing_up(self):
        _, address = self.listen()
        game = self.start(*FRIENDS, "--speak", **address)
        game.enter("5")
        game.await_title("Ada played B2")
        self.quit(game)


def serve_speech(server, heard, last_words=None):
    """Agrees to everything in speech-dispatcher's protocol, and keeps the lines, up to the last."""
    is_in_text = False
    with suppress(OSError), server.accept()[0] as client:
        for line in client.makefile(encoding="utf-8"):
            heard.append(line.strip())
            if not is_in_text or heard[-1] == ".":
                client.sendall(b"225-1\r\n225 OK\r\n" if is_in_text else b"200 OK\r\n")
                is_in_text = heard[-1].upper() == "SPEAK"
                if last_words and any(last_words in said for said in heard):
                    return


if __name__ == "__main__":
    tap.main()
