"""Games in the server's rooms, and what is left of them after its end."""

import resource
import signal
import stat
import time

import tap
from server import CLASSIC, Player, ServerTest, token
from web_socket import CLOSE

MINUTE_MS = 60_000
BRIEF_MS = 50


class Games(ServerTest):
    def test_a_game_is_played_to_its_end_before_a_watcher(self):
        server = self.serve()
        ada, bo = server.begin_game()
        cy = Player("Cy", ada.hello["room"])
        self.assertEqual(cy.join(server)["you"], "watcher")
        for turn, cell in enumerate((0, 3, 1, 4, 2)):
            room = (ada, bo)[turn % 2].act((bo, ada)[turn % 2], "play", cell=cell)
        self.assertEqual(room["moves"].lower(), "a1 a2 b1 b2 c1")
        cy.until(lambda state: state["room"] == room)

    def test_the_other_player_sees_that_a_socket_has_gone(self):
        ada, bo = self.serve().begin_game()
        bo.socket.close()
        self.assertTrue(ada.until(lambda state: not state["here"]["guest"])["here"]["inviter"])

    def test_the_server_ends_a_game_on_time_by_itself(self):
        ada, bo = self.serve().begin_game(base_ms=BRIEF_MS)
        ada.send_act("play", cell=4)
        room = bo.until(lambda state: "declared" in state["room"])["room"]
        self.assertEqual(room["declared"]["cause"], "time")

    def test_no_id_or_secret_is_printed(self):
        server = self.serve()
        ada, bo = server.begin_game()
        room = ada.hello["room"]
        ada.act(bo, "play", cell=4)
        bo.socket.send_frame(f"{room} is no JSON".encode())
        server.request(f"/{room}?room={room}")
        server.web_socket(f"/elsewhere?room={room}")
        with server.connect() as connection:
            connection.sendall(f"GET /socket?room={room}\0 HTTP/9\r\n\r\n".encode())
        printed = server.stop()
        for hidden in room, ada.hello["secret"], bo.hello["secret"]:
            self.assertNotIn(hidden, printed)


class Endings(ServerTest):
    def test_every_acknowledged_move_outlives_a_kill(self):
        server = self.serve()
        players = server.begin_game()
        for turn, cell in enumerate((4, 0, 8)):
            room = players[turn % 2].act(players[1 - turn % 2], "play", cell=cell)
            server.kill()
            server = self.serve(port=server.port)
            states = [player.join(server) for player in players]
            self.assertEqual([state["room"] for state in states], [room, room])
            self.assertEqual([state["you"] for state in states], ["inviter", "guest"])

    def test_downtime_is_charged_to_nobody(self):
        server = self.serve()
        ada, bo = server.begin_game(base_ms=MINUTE_MS)
        ada.act(bo, "play", cell=4)
        before = bo.act(ada, "play", cell=0)["clock"]["left_ms"]
        server.kill()
        time.sleep(0.1)
        server = self.serve()
        # The clock is held until the player to move is back, so the other sees it as it was.
        held = bo.join(server)["room"]["clock"]
        self.assertEqual((held["left_ms"], held["running"]), (before, False))
        self.assertTrue(ada.join(server)["room"]["clock"]["running"])

    def test_a_signal_stores_the_running_clock(self):
        for number in signal.SIGTERM, signal.SIGINT:
            server = self.serve(preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
            ada, bo = server.begin_game(base_ms=10 * MINUTE_MS)
            ada.act(bo, "play", cell=4)
            before = bo.act(ada, "play", cell=0)["clock"]["left_ms"]
            time.sleep(0.1)
            server.process.send_signal(number)
            server.end()
            server = self.serve()
            self.assertLessEqual(bo.join(server)["room"]["clock"]["left_ms"][0], before[0] - 99)
            server.stop()

    def test_what_cannot_be_committed_is_not_acknowledged(self):
        server = self.serve()
        ada, bo = server.begin_game()
        room = ada.act(bo, "play", cell=4)
        size = (self.folder / "rooms/rooms.db-wal").stat().st_size
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, size))
        bo.send_act("play", cell=0)
        self.assertEqual([player.socket.receive_frame()[0] for player in (ada, bo)], [CLOSE] * 2)
        self.assertIn("is full or failing", server.end(status=1))
        self.assertEqual(bo.join(self.serve())["room"], room)

    def test_only_the_owner_may_read_the_rooms(self):
        self.serve(umask=0).begin_game()
        paths = [self.folder / "rooms", *(self.folder / "rooms").iterdir()]
        modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in paths}
        self.assertEqual(modes, {"rooms": 0o700, "rooms.db": 0o600, "rooms.db-wal": 0o600})


class Hosted(ServerTest):
    def test_it_serves_its_own_room_alone(self):
        room = token()
        server = self.serve(room=room)
        self.assertEqual(server.process.stdout.readline(), "Page: no\n")
        self.assertEqual(Player("Cy", token(), CLASSIC).join(server)["reason"], "server_full")
        ada, bo = server.begin_game(room)
        self.assertEqual(ada.act(bo, "play", cell=4)["moves"].lower(), "b2")

    def test_at_the_end_of_its_input_it_passes_a_last_act_on(self):
        room = token()
        server = self.serve(room=room)
        ada, bo = server.begin_game(room)
        ada.send_act("resign")
        server.process.stdin.close()
        self.assertEqual(server.end(), "Page: no\n")
        ending = bo.until(lambda state: "declared" in state["room"])["room"]
        self.assertEqual(ada.join(self.serve(room=room, port=server.port))["room"], ending)

    def test_it_keeps_its_own_time(self):
        room = token()
        ada, bo = self.serve(room=room).begin_game(room, base_ms=BRIEF_MS)
        ada.send_act("play", cell=4)
        room = bo.until(lambda state: "declared" in state["room"])["room"]
        self.assertEqual(room["declared"]["cause"], "time")

    def test_two_rooms_share_a_folder_whose_names_hide_them(self):
        rooms = token(), token()
        games = [self.serve(room=room).begin_game(room) for room in rooms]
        moves = [ada.act(bo, "play", cell=cell)["moves"] for cell, (ada, bo) in enumerate(games)]
        self.assertEqual([move.lower() for move in moves], ["a1", "b1"])
        names = " ".join(path.name for path in (self.folder / "rooms").iterdir())
        self.assertFalse(any(room in names for room in rooms))

    def test_it_needs_an_id(self):
        for typed in "", "room\n", token() + "0\n":
            self.assertIn("a room's id", self.failure("--hosted", typed=typed))

    def test_a_port_in_use_is_status_3(self):
        taken = f"127.0.0.1:{self.serve().port}"
        complaint = self.failure("--hosted", "--listen", taken, status=3, typed=token() + "\n")
        self.assertEqual(complaint, f"Cannot listen on {taken}: the port is in use.\n")


if __name__ == "__main__":
    tap.main()
