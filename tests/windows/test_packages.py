"""The zip file and the installer, used under Wine as a player would use them on Windows."""

import http.client
import json
import os
import pty
import re
import select
import shutil
import socket
import subprocess
import sys
import tempfile
import tty
import unittest
import zipfile
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import tap
from tls_proxy import TlsProxy

SOURCE_ROOT = Path(os.environ["SOURCE_ROOT"])
sys.path.append(str(SOURCE_ROOT / "tools" / "bench"))

from desktop import PATIENCE_SECONDS, Desktop, wait_for  # noqa: E402
from game import Game  # noqa: E402

WINE = "/usr/lib/wine/wine64"
WINE_VARIABLES = {name: value for name, value in os.environ.items() if name.startswith("WINE")}
ZIP, SETUP = (Path(os.environ["PACKAGE_STEM"] + end) for end in ("-windows.zip", "-setup.exe"))
MEGABYTE = 1000 * 1000
FRIENDS = "--x", "Ольга", "--o", "李明"
WIN = "A1", "A2", "B1", "B2", "C1"
# What a console shows, and what is then typed. A Russian layout has и on the B key.
DIALOGUE = [("Ольга (X) to move", "и2\r"), ("Bo (O) to move", "quit\r")]
HOSTING = "--invite", "--listen", "127.0.0.1:0"


def lines(*texts):
    """Returns texts as a console's lines."""
    return "".join(f"{text}\r\n" for text in texts)


def is_listening(port):
    """Tells whether a port on loopback takes connections."""
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Packages(unittest.TestCase):
    """The tests share a desktop, a Windows of their own and the unpacked zip file."""

    @classmethod
    def setUpClass(cls):
        """Starts all that. The folder's name is in three scripts."""
        stack = cls.enterClassContext(ExitStack())
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="Игры 李 é")))
        cls.desktop = stack.enter_context(Desktop(1366, 768))
        cls.desktop.environment |= WINE_VARIABLES | {"WINEPREFIX": str(scratch / "wine")}
        cls.desktop.start_window_manager()
        stack.callback(cls.desktop.run, "/usr/lib/wine/wineserver64", "--kill")
        cls.desktop.run(WINE, "wineboot")
        zipfile.ZipFile(ZIP).extractall(scratch)
        cls.folder = next(scratch.glob("tictactoe-*"))
        cls.user = next((scratch / "wine/drive_c/users").glob("*/AppData")).parent
        cls.data = cls.user / "AppData/Roaming/tictactoe"

    def setUp(self):
        """Removes the games of the test before."""
        shutil.rmtree(self.data, ignore_errors=True)

    def run_program(self, program, *arguments, typed="", status=0, **variables):
        """Runs a Windows program through pipes, checks its exit status, and returns its output."""
        done = subprocess.run(
            [WINE, program, *arguments],
            input=typed.encode(),
            env=self.desktop.environment | variables,
            cwd=self.folder,
            capture_output=True,
            timeout=PATIENCE_SECONDS,
        )
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout.decode()

    def play(self, *options, program="tictactoe.exe"):
        """Plays a game to its end through pipes, and returns what was printed."""
        typed = lines(*WIN, "n")
        return self.run_program(program, "--terminal", *FRIENDS, *options, typed=typed)

    def spawn(self, *command, typed="", **variables):
        """Starts a Windows program, and returns it and its log.

        A pipe would not do: Wine's desktop may inherit it, and lasts as long as any server does.
        """
        log = self.desktop.scratch_path()
        with log.open("wb") as output:
            process = subprocess.Popen(
                [WINE, *command],
                env=self.desktop.environment | variables,
                cwd=self.folder,
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
            )
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        with process.stdin:
            process.stdin.write(typed.encode())
        return process, log

    def start(self, *command, **keywords):
        """Starts a Windows program. Returns it, the address that it prints, and its log."""
        process, log = self.spawn(*command, **keywords)

        def address():
            """Returns the address, once its line is whole."""
            has_ended, said = process.poll() is not None, log.read_text(errors="replace")
            found = re.search(r"(https?://\S+)\n", said)
            self.assertTrue(found or not has_ended, said)
            return found and found[1]

        return process, wait_for(address, "an address"), log

    def invite(self, *options, **variables):
        """Has Ada invite, with all her moves typed."""
        command = "tictactoe.exe", "--terminal", *options, "--name", "Ada"
        return self.start(*command, typed=lines(*WIN[::2], "n"), **variables)

    def join_and_lose(self, host, link, log, **variables):
        """Has Bo, who keeps his games elsewhere, play the host's game to its end."""
        # Wine sets this variable itself for each program that is started from outside.
        command = rf"set APPDATA=C:\Bo&& tictactoe.exe --terminal --join {link} --name Bo"
        guest = self.spawn("cmd", "/c", command, typed=lines(*WIN[1::2], "n"), **variables)
        for game, said in guest, (host, log):
            self.assertEqual(game.wait(PATIENCE_SECONDS), 0, said.read_text())
            self.assertRegex(said.read_text(), "(?s)Bo played B2.*Ada wins")

    def behind_tls(self, *certificates):
        """Starts the server on its own, and returns a proxy for each pair of names and days."""
        data = f"Z:{self.desktop.scratch_path()}"
        _, address, _ = self.start("tictactoe-server.exe", *HOSTING[1:], "--data", data)
        return [
            self.enterContext(TlsProxy(self.desktop.scratch_path(), urlsplit(address).port, *each))
            for each in certificates
        ]

    def open_window(self, *options, **variables):
        """Starts the game in its window."""
        return Game(self.desktop, [WINE, str(self.folder / "tictactoe.exe"), *options], **variables)

    def close_window(self, game):
        """Ends the game as a person would."""
        game.press("ctrl+q")
        self.assertEqual(game.program.process.wait(PATIENCE_SECONDS), 0)

    def test_the_files_are_small_and_need_only_what_windows_has(self):
        self.assertLess(max(ZIP.stat().st_size, SETUP.stat().st_size), 10 * MEGABYTE)
        self.assertLess((self.folder / "pbrain-tictactoe.exe").stat().st_size, 8 * MEGABYTE)
        self.assertEqual(len(list((self.folder / "licenses").iterdir())), 13)
        for program in self.folder.glob("*.exe"):
            header = self.desktop.run("x86_64-w64-mingw32-objdump", "-p", program)
            self.assertIn(
                "(Windows GUI)" if program.stem == "tictactoe" else "(Windows CUI)", header
            )
            self.assertNotRegex(header, r"DLL Name: (lib|SDL)")

    def test_help_and_analysis_go_through_pipes(self):
        for program in "tictactoe.exe", "tictactoe.com":
            self.assertIn("--terminal", self.run_program(program, "--help"))
            answer = self.run_program(program, "--analyze", typed="a1 a2 b1 b2\r\n")
            self.assertEqual(json.loads(answer)["best"], "C1")
            self.run_program(program, "--no-such-option", status=2)

    def test_the_translations_are_found(self):
        for language, word in ("de", "gewinnt"), ("ru", "клетк"):
            typed = "".join(f"{line}\n" for line in WIN)
            said = self.run_program(
                "tictactoe.exe", "--terminal", *FRIENDS, typed=typed, LANGUAGE=language
            )
            self.assertRegex(said, word)

    def test_names_and_paths_in_any_script_are_stored_and_saved(self):
        self.assertIn("Ольга wins", self.play())
        self.assertTrue((self.data / "games.db").exists())
        self.assertIn("李明", self.run_program("tictactoe.exe", "--scores"))
        (self.folder / "旧.sgf").write_bytes("(;GM[4]CA[GB2312]PB[李明];B[hh])".encode("gb2312"))
        self.run_program("tictactoe.exe", "旧.sgf", "--export", "Новая.sgf")
        self.assertIn("PB[李明]", (self.folder / "Новая.sgf").read_text(encoding="utf-8"))

    def test_a_database_from_linux_opens(self):
        self.data.mkdir()
        shutil.copy(SOURCE_ROOT / "tests/store/version-1.db", self.data / "games.db")
        self.assertIn("Ada", self.run_program("tictactoe.exe", "--scores"))

    def test_a_game_is_typed_at_a_console(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        # Wine does this only when the program first reads, which a typist can be ahead of.
        tty.setraw(theirs)
        streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs, "start_new_session": True}
        command = [WINE, "tictactoe.com", "--terminal", "--x", "Ольга", "--o", "Bo"]
        game = subprocess.Popen(command, env=self.desktop.environment, cwd=self.folder, **streams)
        self.addCleanup(game.kill)
        self.addCleanup(os.close, theirs)
        screen = bytearray()

        def shows(text):
            """Tells whether the console has shown a text."""
            if select.select([ours], [], [], 0.1)[0]:
                screen.extend(os.read(ours, 4096))
            plain = re.sub(r"\x1b\[[?\d;]*[A-Za-z]|\s", "", screen.decode(errors="replace"))
            return text.replace(" ", "") in plain

        for awaited, typed in DIALOGUE:
            try:
                wait_for(lambda: shows(awaited), awaited)
            except TimeoutError:
                self.fail(f"{awaited} is not in {screen!r}")
            screen.clear()
            os.write(ours, typed.encode())
        wait_for(lambda: shows("") and game.poll() is not None, "the end")
        self.assertEqual(game.returncode, 0)

    def test_the_window_outlives_its_console(self):
        ours, theirs = pty.openpty()
        streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs, "start_new_session": True}
        tty.setraw(theirs)
        command = [WINE, "tictactoe.com", *FRIENDS]
        shell = subprocess.Popen(command, env=self.desktop.environment, cwd=self.folder, **streams)
        self.addCleanup(shell.kill)
        search = "xdotool", "search", "--onlyvisible", "--name"
        window = wait_for(lambda: self.desktop.run(*search, "to move"), "the window")
        os.close(theirs)
        os.close(ours)
        self.desktop.run("xdotool", "windowfocus", "--sync", window, "key", "b", "2", "Return")
        wait_for(lambda: self.desktop.run(*search, "played B2"), "the move")
        self.desktop.run("xdotool", "key", "ctrl+q")
        shell.wait(PATIENCE_SECONDS)

    def test_save_starts_in_the_documents(self):
        # Wine may have linked this to the real home.
        documents = self.user / "Documents"
        if documents.is_symlink():
            documents.unlink()
        documents.mkdir(exist_ok=True)
        game = self.open_window("--x", "Ada", "--o", "Bo")
        game.enter("b2")
        game.await_title("played B2")
        game.press("ctrl+s")
        game.await_title("Save the game")
        game.press("Return")
        wait_for((documents / "Ada-Bo.sgf").exists, "the file")
        self.close_window(game)

    def test_the_engine_plays_for_a_manager(self):
        engine = subprocess.Popen(
            [WINE, self.folder / "pbrain-tictactoe.exe"],
            env=self.desktop.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.addCleanup(engine.kill)
        asked = "START 15", "INFO timeout_turn 200", "INFO max_memory 50000000", "TURN 7,7", ""
        engine.stdin.write("\r\n".join(asked).encode())
        engine.stdin.flush()
        answers = (line for line in engine.stdout if not line.startswith((b"MESSAGE", b"DEBUG")))
        self.assertRegex(next(answers) + next(answers), rb"^OK\n\d+,\d+\n$")
        peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{engine.pid}/status").read_text())
        self.assertLess(int(peak[1]) * 1024, 50 * MEGABYTE)
        engine.communicate(b"END\r\n", timeout=PATIENCE_SECONDS)
        self.assertEqual(engine.returncode, 0)

    def test_a_game_is_hosted_with_its_page_and_joined(self):
        host, link, log = self.invite(*HOSTING)
        port, page = urlsplit(link).port, self.folder / "web"
        program = next(page.glob("*/tictactoe.wasm"))
        browser = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)
        self.addCleanup(browser.close)
        for path, file in ("", page / "index.html"), (program.relative_to(page), program):
            browser.request("GET", f"/{path}")
            self.assertEqual(browser.getresponse().read(), file.read_bytes())
        # Only Windows takes a backslash for a slash.
        for path in "..\\README.txt", "..%5CREADME.txt", "nul":
            browser.close()
            browser.request("GET", f"/{path}")
            self.assertIn(browser.getresponse().status, (400, 403, 404), path)
        self.join_and_lose(host, link, log)
        wait_for(lambda: not is_listening(port), "the end of the server")

    def test_a_game_is_played_over_tls(self):
        [proxy] = self.behind_tls(("DNS:localhost", 1))
        trust = {"SSL_CERT_FILE": f"Z:{proxy.certificate}"}
        host, link, log = self.invite(
            "--invite", f"--server=https://localhost:{proxy.port}", **trust
        )
        self.assertTrue(link.startswith("https://"), link)
        self.join_and_lose(host, link, log, **trust)

    def test_an_unknown_misnamed_or_expired_certificate_is_refused(self):
        proxies = self.behind_tls(
            ("DNS:localhost", 1), ("DNS:other.test", 1), ("DNS:localhost", -1)
        )
        for proxy, trusted in zip(proxies, (proxies[1], *proxies[1:])):
            options = "--invite", f"--server=https://localhost:{proxy.port}", "--name=Ada"
            trust = {"SSL_CERT_FILE": f"Z:{trusted.certificate}"}
            game, log = self.spawn("tictactoe.exe", "--terminal", *options, **trust)
            self.assertEqual(game.wait(PATIENCE_SECONDS), 1, log.read_text())
            self.assertIn("certificate is not trusted", log.read_text())
            self.assertEqual(proxy.bytes_passed, 0)

    def test_a_whole_game_is_played_in_the_window(self):
        sound = self.desktop.scratch_path()
        game = self.open_window(*FRIENDS, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=f"Z:{sound}")
        grid = game.grid()
        for cell in WIN[:-1]:
            game.click(grid.centre(cell))
            game.await_title(f"played {cell}")
        game.enter(WIN[-1])
        game.await_title("Ольга wins")
        wait_for(lambda: sound.exists() and any(sound.read_bytes()), "a sound")
        self.close_window(game)
        self.assertIn("Ольга", self.run_program("tictactoe.exe", "--scores"))

    def test_the_window_follows_the_systems_dark_mode(self):
        key = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize"
        setting = "add", key, "/f", "/v", "AppsUseLightTheme", "/t", "REG_DWORD", "/d"
        self.run_program("reg", *setting, "0")
        game = self.open_window(*FRIENDS)
        x, y = game.grid().centre("B2")
        self.assertLess(self.desktop.row(y, x, x + 1)[1], 100)
        self.run_program("reg", *setting, "1")
        wait_for(lambda: self.desktop.row(y, x, x + 1)[1] > 200, "a light board")
        self.close_window(game)

    def test_it_is_installed_and_removed_and_leaves_the_games(self):
        home = self.user / "AppData/Local/Programs/Tic-Tac-Toe"
        opener = "reg", "query", r"HKCU\Software\Classes\TicTacToe.Game\shell\open\command"
        self.run_program(SETUP, "/S")
        self.assertIn("Ольга wins", self.play(program=home / "tictactoe.exe"))
        for name in "tictactoe-connect.exe", "tictactoe-server.exe", "web/index.html":
            self.assertEqual((home / name).read_bytes(), (self.folder / name).read_bytes())
        self.assertEqual(len(list(self.user.rglob("Start Menu/Programs/Tic-Tac-Toe.lnk"))), 1)
        self.assertIn('tictactoe.exe" "%1"', self.run_program(*opener))
        (home / "mine.sgf").write_text("(;GM[4])")
        self.run_program(home / "uninstall.exe", "/S")
        wait_for(lambda: not self.desktop.run(WINE, *opener), "the end of the removal")
        self.assertEqual([path.name for path in home.iterdir()], ["mine.sgf"])
        self.assertEqual(list(self.user.rglob("Tic-Tac-Toe.lnk")), [])
        self.assertTrue((self.data / "games.db").exists())


if __name__ == "__main__":
    tap.main()
