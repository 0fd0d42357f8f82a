"""Games between two copies of the terminal game."""

import os
import re
import select
import shutil
import signal
import socket
import subprocess
from pathlib import Path

import tap
from devices import HOSTING, O_LOSES, X_WINS, DevicesTest
from program import PATIENCE

ROOM = "0123456789abcdef" * 2
# The options, the moves of both sides in turn, and the result.
GAMES = (
    ("--game=classic", "b2 a1 a2 c2 b1 b3 c1 a3 c3", "Tie"),
    ("--game=vanishing", "a1 b1 c3 b2 b3 c1 a3", "Ada wins"),
    ("--game=misere", "a1 a2 b1 b2 c1", "Bo wins"),
    ("--game=gravity", "a b a b a b a", "Ada wins"),
    ("--game=renju", "g8 a1 f8 c1 h7 e1 h6 g1 resign", "Bo wins"),
    ("--game=ultimate", "e5 d4 a1 b2 resign", "Bo wins"),
    ("--size=26x5", "v1 a5 w1 b5 x1 c5 y1 d5 z1", "Ada wins"),
)


def moves(out):
    """Returns who played what, in order."""
    return re.findall(r"^(\w+(?: 2)?) played (\w+)", out, re.MULTILINE)


class Scripts(DevicesTest):
    def play_out(self, adas, bos, *options):
        """Runs two fixed scripts, and returns what each side printed."""
        ada, bo = self.pair(*options)
        ada.script(*adas)
        bo.script(*bos)
        return ada.ended(), bo.ended()

    def test_every_game(self):
        for option, game, result in GAMES:
            with self.subTest(option):
                # `rules` waits for the turn, however long that takes.
                lines = [line.replace("resign", "rules\nresign") for line in game.split()]
                cells = [line for line in game.split() if line != "resign"]
                ada, bo = self.play_out(lines[::2], lines[1::2], option)
                self.assertEqual(moves(ada), moves(bo))
                self.assertEqual(len(moves(ada)), len(cells))
                for out in ada, bo:
                    self.assert_in_order(out, f"\n{result}\n", "Play again?")

    def test_swap2(self):
        adas = ["h8", "h9", "i8", "o", "a1"]
        bos = ["two", "j10", "k11", "rules", "resign"]
        for out in self.play_out(adas, bos, "--opening=swap2"):
            self.assert_in_order(out, "Bo chose to place two", "Ada took O", "Ada played A1")
            self.assertIn("Bo resigns\nAda wins\n", out)

    def test_a_match_is_scored_on_both_sides_and_followed_by_a_watcher(self):
        ada, bo = self.pair("--first-to=2")
        watcher = self.device("cy", self.link, "--name=Cy")
        watcher.script("b2", "resign", "hint", "tie")
        watcher.expect("watching Ada (X) and Bo (O)", *["You are watching this game."] * 2)
        watcher.expect("You are watching this game.")
        ada.script(*X_WINS, "y", *X_WINS, "n")
        bo.script(*O_LOSES, "y", *O_LOSES, "c3", "n")
        outs = ada.ended(), bo.ended(), watcher.ended()
        for out in outs:
            self.assert_in_order(out, "Ada needs one more", "next game", "Ada wins the match")
            self.assertEqual(moves(out), moves(outs[0]))
        self.assertEqual(len(moves(outs[0])), 11)
        for home in "ada", "bo":
            self.assertEqual(self.scores(home), {"Ada": (2, 0, 0), "Bo": (0, 0, 2)})
        self.assertEqual(self.scores("cy"), {})

    def test_the_coach_is_quiet_until_the_game_is_over(self):
        asks = ["hint", "values", "show", "defend", "review", "retry", "retry 1", "study"]
        _, bo = self.play_out(X_WINS, [*asks, *O_LOSES, "review", "study", "back", "n"])
        during, after = bo.split("Ada wins")[:2]
        refusals = re.findall(r"Bo \(O\) to move:\n(.+)", during)
        self.assertEqual(refusals, refusals[:1] * len(asks))
        self.assertNotIn("Hint", during)
        self.assert_in_order(after, "Losing move", "analysis board")

    def test_a_line_that_is_no_answer_declines_and_is_kept(self):
        ada, bo = self.play_out(["tie", "a1", "b1", "rules", "undo", "c1"], O_LOSES)
        self.assert_in_order(ada, "Bo declines the tie.", "Bo lets the move stand.", "Ada wins")
        self.assert_in_order(bo, "Ada offers a tie.", "Ada asks to undo.", "Ada wins")

    def test_no_to_another_game_ends_both_scripts(self):
        ada, bo = self.play_out([*X_WINS, "n"], [*O_LOSES, "y", "a1", "b1"])
        self.assertEqual(bo.count("Ada does not want to play again."), 1)
        self.assertNotIn("Please answer", bo)
        self.assertNotIn("does not want", ada)

    def test_a_script_can_withdraw_its_invitation(self):
        ada = self.device("ada", *HOSTING, "--name=Ada").script("withdraw", "quit")
        self.assert_in_order(ada.ended(), "#join=", "You have left the game")

    def test_a_host_who_leaves_with_the_result_is_told_to_come_back(self):
        ada, bo = self.pair()
        ada.type("a1")
        bo.expect("Ada played A1")
        bo.kill()
        ada.expect("Bo is away.")
        out = ada.script("resign", "quit").ended()
        self.assert_in_order(out, "has not heard the result", self.link)
        self.device("ada", "--resume").expect("Ada resigns")
        self.device("bo", "--resume").expect("Ada resigns")

    def test_a_script_that_has_run_out_stays_until_its_turn(self):
        ada, bo = self.pair()
        bo.script("a2")
        ada.type("a1")
        ada.expect("Bo played A2")
        ada.type("b1")
        self.assertRegex(bo.ended(), r"(?s)Ada played B1.*Bo \(O\) to move:\n$")
        ada.expect("Bo is away.")

    def test_two_players_with_one_name_are_told_apart(self):
        first = self.device("first", *HOSTING, "--x=Ada").script(*X_WINS)
        second = self.device("second", first.link()).script("R2", "ADA", *O_LOSES)
        self.assert_in_order(second.ended(), "Your name:", "digit", "You are ADA 2 (O)")
        self.assert_in_order(first.ended(), "ADA 2 has joined.", "ADA 2 played A2", "Ada wins")
        self.assertEqual(self.scores("first"), {"Ada": (1, 0, 0), "ADA 2": (0, 0, 1)})
        self.assertEqual(self.scores("second"), {"ADA": (0, 0, 1), "Ada 2": (1, 0, 0)})

    def test_two_players_with_one_data_folder_keep_their_seats_and_count_once(self):
        ada = self.device("both", *HOSTING, "--name=Ada")
        link = ada.link()
        bo = self.device("both", link).script("Bo", *O_LOSES)
        ada.type(X_WINS[0])
        ada.expect("Bo played")
        ada.kill()
        ada = self.device("both", link, "--name=Ada").script(*X_WINS[1:])
        # Either may say on standard error that it had to wait for the other's lock.
        for device in ada, bo:
            device.expect("Ada wins")
            self.assertEqual(device.process.wait(PATIENCE), 0)
        self.assertEqual(self.scores("both"), {"Ada": (1, 0, 0), "Bo": (0, 0, 1)})


class Conversations(DevicesTest):
    def test_each_offer_and_its_answer_is_told_once(self):
        ada, bo = self.pair()
        ada.type("a1", "undo")
        bo.expect("Ada asks to undo.")
        bo.type("accept")
        ada.expect("The move is taken back.")
        ada.type("tie", "b2")
        bo.expect("Ada offers a tie.")
        bo.type("decline", "rules", "tie")
        ada.expect("Bo declines the tie.", "Bo offers a tie.")
        ada.script("accept")
        adas, bos = ada.ended(), bo.script("y").ended()
        for news in "asks to undo", "taken back", "offers a tie", "agreed on a tie", "not want":
            self.assertEqual(bos.count(news), 1, news)
        for news in "taken back", "declines", "offers a tie", "\nTie\n":
            self.assertEqual(adas.count(news), 1, news)

    def test_an_answer_waits_for_its_offer(self):
        ada, bo = self.pair()
        bo.type("accept")
        ada.type("tie")
        ada.expect("agreed on a tie")

    def test_what_may_never_come_is_not_awaited_for_ever(self):
        # The three waits run side by side: for an offer, for a line, and for a server.
        _, unasked = self.pair(town="east/")
        unasked.type("accept")
        leaver, left = self.pair(town="west/")
        leaver.script("resign", "n")
        server = self.serve()
        cut_off, _ = self.pair(venue=["--invite", f"--server=http://127.0.0.1:{server.port}"])
        cut_off.type("resign")
        cut_off.expect("Play again?")
        server.kill()
        self.assertIn("Bo wins", cut_off.script("n").ended())
        self.assertEqual(left.ended().count("Ada does not want to play again."), 1)
        unasked.expect("There is no offer to answer.")

    def test_the_server_keeps_the_clock(self):
        ada, bo = self.pair("--clock=0.002+0")
        for device in ada, bo:
            device.expect("Clock: Ada 0:00, Bo 0:01\nAda ran out of time\nBo wins\n")

    def test_no_other_game_replaces_an_unfinished_one(self):
        (self.folder / "other.txt").write_text("b2")
        ada, bo = self.pair()
        ada.type("new", "open other.txt", "resign", "new 4x4", "friend", "Cy", "Di")
        ada.expect(*["is not over"] * 2, "Ada resigns", "You have left", "4×4", "Cy (X) to move")
        bo.expect("Ada does not want to play again.")


class Recovery(DevicesTest):
    def test_both_wait_out_a_killed_server(self):
        server = self.serve()
        ada, bo = self.pair(venue=["--invite", f"--server=http://127.0.0.1:{server.port}"])
        ada.type("a1")
        for device in ada, bo:
            device.expect("Ada played A1")
        server.kill()
        for device in ada, bo:
            device.expect("Reconnecting…")
        ada.script(*X_WINS[1:])
        bo.script(*O_LOSES)
        self.serve(port=server.port)
        for out in ada.ended(), bo.ended():
            self.assert_in_order(out, "Connected again.", "Bo played A2", "Ada wins")

    def test_a_killed_server_of_the_hosts_is_replaced(self):
        ada, bo = self.pair()
        lists = Path(f"/proc/{ada.process.pid}/task").glob("*/children")
        children = [int(pid) for children in lists for pid in children.read_text().split()]
        servers = [pid for pid in children if "serve" in Path(f"/proc/{pid}/comm").read_text()]
        if not servers:
            self.skipTest("the system does not list a process's children")
        os.kill(servers[0], signal.SIGKILL)
        for device in ada, bo:
            device.expect("Reconnecting…", "Connected again.")
        ada.script(*X_WINS)
        self.assertIn("Ada wins", bo.script(*O_LOSES).ended())

    def test_a_killed_guest_comes_back_by_either_way(self):
        ada, bo = self.pair()
        ada.type(*X_WINS)
        for way, cell in zip(["--resume", self.link], O_LOSES):
            bo.expect("Bo (O) to move:")
            bo.kill()
            ada.expect("Bo is away.")
            bo = self.device("bo", way)
            bo.type(cell)
            self.assertNotIn("Your name", bo.expect("You are Bo (O)", "Bo played"))
            ada.expect("Bo is back.")
        self.assertIn("Ada wins", bo.script().ended())
        self.assertEqual(self.scores("bo"), {"Ada": (1, 0, 0), "Bo": (0, 0, 1)})

    def test_a_killed_host_comes_back_by_either_way(self):
        ada, bo = self.pair()
        bo.script(*O_LOSES)
        for way, cell in zip(["--resume", self.link], X_WINS):
            ada.type(cell)
            ada.expect(f"Ada played {cell.upper()}", "Bo played")
            ada.kill()
            bo.expect("Reconnecting…")
            ada = self.device("ada", way)
            self.assertEqual(ada.link(), self.link)
            bo.expect("Connected again.")
        ada.script(X_WINS[-1])
        self.assertIn("Ada wins", bo.ended())
        self.assertEqual(self.scores("ada"), {"Ada": (1, 0, 0), "Bo": (0, 0, 1)})

    def test_an_invitation_outlasts_its_game_and_can_be_shown_again(self):
        ada = self.device("ada", *HOSTING, "--name=Ada")
        link = ada.link()
        ada.expect("Works on this device only.", "Waiting for your friend")
        ada.kill()
        ada = self.device("ada", "--resume")
        ada.type("link")
        self.assertEqual([ada.link(), ada.link()], [link] * 2)
        self.device("bo", link, "--name=Bo")
        ada.expect("Bo has joined.")

    def test_a_match_is_resumed_between_its_games(self):
        ada, bo = self.pair("--first-to=2")
        ada.type("resign", "y")
        bo.type("quit")
        bo.ended()
        bo = self.device("bo", "--resume")
        bo.type("y")
        for device in ada, bo:
            device.expect("The next game begins.", "Bo (X) to move")


class Refusals(DevicesTest):
    def trap(self):
        """Returns a socket that listens and never answers, and a link to it."""
        trap = socket.create_server(("127.0.0.1", 0))
        self.addCleanup(trap.close)
        return trap, f"http://127.0.0.1:{trap.getsockname()[1]}/#join={ROOM}"

    def test_a_room_that_the_server_lacks_is_a_failure(self):
        link = f"http://127.0.0.1:{self.serve().port}/#join={ROOM}"
        out, errors = self.run_program("--terminal", link, "--name=Bo", status=1)
        self.assertIn("no such game", errors)
        self.assertNotIn(ROOM, out + errors)

    def test_a_port_that_is_taken_is_a_failure(self):
        listen = f"--listen=127.0.0.1:{self.trap()[0].getsockname()[1]}"
        out, errors = self.run_program("--terminal", "--invite", listen, "--x=Ada", status=1)
        self.assertIn("in use", errors)
        self.assertNotIn("#join", out)

    def test_nothing_connects_unasked(self):
        trap, link = self.trap()
        (self.folder / "link.txt").write_text(link)
        (self.folder / "link.sgf").write_text(f"(;GM[4]SZ[3]C[{link}];B[bb])")
        self.run_program("--terminal", "link.txt", status=1)
        self.analyze([link], status=1)
        out = self.play("open link.txt", "open link.sgf", link, "n", f"open {link}", "n", link[:-1])
        question = f"Connect to 127.0.0.1:{trap.getsockname()[1]}, "
        self.assert_in_order(out, question, question, "cut off")
        self.assertEqual(select.select([trap], [], [], 0)[0], [])

    def test_a_pasted_invitation_is_followed_on_a_yes(self):
        ada = self.device("ada", *HOSTING, "--name=Ada")
        link = ada.link()
        self.device("bo").type(f"Come and play: {link}", "y", "Bo")
        ada.expect("Bo has joined.")
        watcher = self.device("cy", "--x=Cy", "--o=Di")
        watcher.type("study", link, "y", "Cy")
        watcher.expect("You are watching")
        asked_for_a_name = self.device("di")
        asked_for_a_name.type("friend", link, "n", "Di", link, "y", "Di")
        asked_for_a_name.expect("Name of player X", "Name of player O", "You are watching")


class Terminals(DevicesTest):
    def test_news_needs_no_key_and_loses_none(self):
        ada = self.terminal("ada", *HOSTING)
        ada.expect("Your name: ")
        ada.type("Ada")
        link = ada.link()
        ada.type("b2")
        ada.expect("has not joined yet", "Waiting: ")
        bo = self.device("bo", link, "--name=Bo")
        ada.expect("Bo has joined.", "Ada (X) to move: ")
        ada.type("a1")
        ada.expect("Ada played A1", "Waiting: ")
        ada.type("b1")
        ada.press("c")
        ada.expect("It is not your turn.", "Waiting: ")
        bo.type("a2")
        ada.expect("Bo played A2", "Ada (X) to move: ")
        ada.type("3")
        ada.expect("Ada played C3")
        ada.type("resign")
        ada.expect("Play again? (y/n) ")
        ada.type("y", "study")
        ada.expect("Analysis, ")
        bo.type("y")
        ada.expect("The next game begins.", "Bo (X) to move", "Waiting: ")
        ada.type("quit")
        self.assertEqual(ada.process.wait(PATIENCE), 0)

    def test_a_guest_whose_host_has_gone_is_told_what_is_not_sent_and_can_leave(self):
        ada = self.device("ada", *HOSTING, "--name=Ada")
        link = ada.link()
        bo = self.terminal("bo", link, "--name=Bo")
        ada.type("a1", "tie")
        bo.expect("Ada played A1", "Ada offers a tie.")
        bo.type("puzzle", link)
        bo.expect("is not over", "is not over")
        bo.type("n")
        ada.expect("Bo declines the tie.")
        self.use("ada")
        _, errors = self.run_program("--terminal", "--resume", status=1)
        self.assertIn("open already", errors)
        ada.kill()
        bo.expect("Reconnecting…")
        bo.type("b2")
        bo.expect("will be sent once")
        bo.type("quit")
        bo.expect("may not have reached the server")
        self.assertEqual(bo.process.wait(PATIENCE), 0)
        script = self.device("bo", "--resume").script("quit")
        bo = self.terminal("bo", "--resume")
        bo.expect("Reconnecting…")
        bo.type("new")
        bo.expect("friend or the computer?")
        self.assertIn("Reconnecting…", script.ended())

    def test_a_withdrawn_invitation_is_not_resumed(self):
        ada = self.terminal("ada", *HOSTING, "--name=Ada")
        ada.link()
        ada.type("new", "withdraw", "quit")
        ada.expect("Type withdraw first.", "friend or the computer?")
        self.assertEqual(ada.process.wait(PATIENCE), 0)
        self.run_program("--terminal", "--resume", status=1)

    def test_the_code_holds_the_link(self):
        if not shutil.which("zbarimg"):
            self.skipTest("there is no zbarimg")
        ada = self.terminal("ada", *HOSTING, "--name=Ada")
        link = ada.link()
        lines = re.findall("\x1b\\[97;40m(.*)\x1b", ada.seen.decode())
        rows = [[block in light for block in line] for line in lines for light in ("█▀", "█▄")]
        scale = 4
        pixels = b"".join(
            bytes(255 * dot for dot in row for _ in range(scale)) * scale for row in rows
        )
        header = f"P5 {len(rows[0]) * scale} {len(rows) * scale} 255\n"
        (self.folder / "code.pgm").write_bytes(header.encode() + pixels)
        command = ["zbarimg", "--quiet", "--raw", "--nodbus", self.folder / "code.pgm"]
        self.assertEqual(subprocess.check_output(command, text=True).strip(), link)

    def test_there_is_no_code_where_it_cannot_be_drawn(self):
        for locale, options in ("C", []), ("C.UTF-8", ["--plain"]):
            self.env["LC_ALL"] = locale
            ada = self.terminal("ada", *HOSTING, "--name=Ada", *options)
            ada.link()
            self.assertLess(ada.seen[: ada.matched].count(b"\n"), 10)


if __name__ == "__main__":
    tap.main()
