"""Clients that ask for too much, say it strangely, or do not listen."""

import contextlib
import json
from socket import SO_RCVBUF, SOL_SOCKET

import tap
from server import CLASSIC, Player, ServerTest, token, wait_until
from web_socket import CONTINUATION, PING, PONG

MOST_REQUEST_BYTES = 4096
# Its states come to a megabyte, which is more than the server and the system will hold.
LONG_GAME = 400


def invite(server, **options):
    """Tries to make a room. Returns the reason for a refusal, or None."""
    return Player("Ada", token(), CLASSIC).join(server, **options).get("reason")


class Messages(ServerTest):
    def test_a_message_may_come_in_fragments_around_a_ping(self):
        socket = self.serve().web_socket()
        hello = json.dumps(Player("Ada", token(), CLASSIC).hello).encode()
        socket.send_frame(hello[:9], is_final=False)
        socket.send_frame(b"there?", PING)
        self.assertEqual(socket.receive_frame(), (PONG, b"there?"))
        socket.send_frame(hello[9:], CONTINUATION, is_final=False)
        socket.send_frame(b"", CONTINUATION)
        self.assertEqual(socket.receive()["you"], "inviter")

    def test_the_largest_message_is_taken_and_one_byte_more_is_not(self):
        socket = self.serve().web_socket()
        hello = json.dumps(Player("Ada", token(), CLASSIC).hello).encode()
        socket.send_frame(hello.ljust(MOST_REQUEST_BYTES))
        self.assertEqual(socket.receive()["you"], "inviter")
        socket.send_frame(hello.ljust(MOST_REQUEST_BYTES + 1))
        self.assertEqual([socket.receive()["reason"], socket.receive()], ["too_large", None])

    def test_an_endless_message_is_refused_before_its_end(self):
        socket = self.serve().web_socket()
        socket.send_frame(b" " * 3000, is_final=False)
        socket.send_frame(b" " * 3000, CONTINUATION, is_final=False)
        self.assertEqual([socket.receive()["reason"], socket.receive()], ["too_large", None])

    def test_a_flood_is_refused(self):
        ada, _ = self.serve("--message-rate", "1", "--message-burst", "3").begin_game()
        with contextlib.suppress(ConnectionError):
            for _ in range(100):
                ada.socket.send(ada.hello)
        self.assertEqual(list(iter(ada.socket.receive, None))[-1]["reason"], "too_fast")

    def test_a_reader_that_falls_far_behind_is_let_go(self):
        server = self.serve()
        players = server.begin_game(width=26, height=26, line=26, base_ms=36_000_000)
        cy = Player("Cy", players[0].hello["room"])
        cy.join(server)
        cy.socket.connection.setsockopt(SOL_SOCKET, SO_RCVBUF, 65536)
        for cell in range(LONG_GAME):
            players[cell % 2].act(players[1 - cell % 2], "play", cell=cell)
        self.assertLess(len(list(iter(cy.socket.receive, None))), LONG_GAME)
        self.assertEqual(len(cy.join(server)["room"]["moves"].split()), LONG_GAME)


class Connections(ServerTest):
    def test_an_address_has_only_so_many_sockets(self):
        server = self.serve("--connections-per-address", "2")
        ada, bo = server.begin_game()
        self.assertEqual(server.web_socket().receive()["reason"], "too_many_connections")
        self.assertIsNone(invite(server, source="127.0.0.2"))
        bo.socket.close()
        ada.until(lambda state: not state["here"]["guest"])
        self.assertIsNone(invite(server))

    def test_plain_connections_are_counted_and_an_idle_one_is_closed(self):
        server = self.serve("--requests-per-address", "1")
        idle = server.connect()
        idle.sendall(b"GET / HT")
        with server.connect().makefile("rb") as stream:
            refusal = stream.readline()
        self.assertIn(b" 429 ", refusal)
        self.assertEqual(server.request("/rooms.json", source="127.0.0.2").status, 200)
        self.assertEqual(idle.recv(1), b"")
        wait_until(lambda: self.is_served(server))

    def is_served(self, server):
        """Tells whether a request is answered."""
        with contextlib.suppress(ConnectionError):
            return server.request("/rooms.json").status == 200
        return False

    def test_a_websocket_is_not_counted_as_a_plain_connection(self):
        _, bo = self.serve("--requests-per-address", "1").begin_game()
        self.assertEqual(bo.state["you"], "guest")

    def test_no_other_protocol_can_be_switched_to(self):
        server = self.serve()
        h2c = "GET /socket HTTP/1.1\r\nConnection: Upgrade\r\nUpgrade: h2c\r\nHTTP2-Settings: AAAA"
        for request in "CONNECT 127.0.0.1:1 HTTP/1.1", h2c:
            with server.connect() as connection, connection.makefile("rb") as stream:
                connection.sendall(f"{request}\r\n\r\n".encode())
                self.assertRegex(stream.read(), rb"\A(HTTP/1.1 404|\Z)")


class Addresses(ServerTest):
    def test_rooms_are_limited_for_an_address_and_in_all(self):
        server = self.serve("--rooms-per-address", "1", "--rooms", "2")
        sources = "127.0.0.1", "127.0.0.1", "127.0.0.2", "127.0.0.3"
        reasons = [invite(server, source=source) for source in sources]
        self.assertEqual(reasons, [None, "too_many_rooms", None, "server_full"])

    def test_a_header_is_not_believed_unasked(self):
        server = self.serve("--rooms-per-address", "1")
        reasons = [invite(server, headers=[f"X-Forwarded-For: 127.0.1.{n}"]) for n in (1, 2)]
        self.assertEqual(reasons, [None, "too_many_rooms"])

    def test_behind_a_proxy_its_own_hop_is_the_address(self):
        server = self.serve("--rooms-per-address", "1", "--trust-proxy")
        is_new = {
            "127.0.1.1": True,
            "127.0.1.1, 127.0.1.2": True,
            "127.0.1.3,127.0.1.2": False,
            "::ffff:127.0.1.1": False,
            "2001:db8:0:1::1": True,
            "2001:db8:0:1::2": False,
            "2001:db8:0:2::1": True,
            "nonsense": True,
            "more nonsense": False,
        }
        made = {hops: not invite(server, headers=[f"X-Forwarded-For: {hops}"]) for hops in is_new}
        self.assertEqual(made, is_new)


if __name__ == "__main__":
    tap.main()
