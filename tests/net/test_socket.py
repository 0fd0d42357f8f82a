"""The desktop's WebSocket, against a server that the test plays."""

import os
import signal
import socket
import ssl
import subprocess
from pathlib import Path

import tap
from harness import BINARY, CLOSE, CONNECT, CONTINUATION, PING, PONG, ROOM, TEXT
from harness import Event, NetTest, has_ended, wait_until
from program import TICTACTOE

MOST_REPLY_BYTES = 16384


class SocketTest(NetTest):
    """Plain sockets."""

    def setUp(self):
        """Starts a driver and a listener."""
        super().setUp()
        self.listener, self.port = self.listen()
        self.env["http_proxy"] = f"http://127.0.0.1:{self.listen()[1]}"
        self.driver = self.drive()

    def test_nothing_is_started_or_loaded_unasked(self):
        self.driver.call("disconnect", "send nothing", "stop")
        self.assertEqual(self.driver.children(), [])
        self.assertNotIn("libssl", Path(f"/proc/{self.driver.process.pid}/maps").read_text())
        self.assertNotRegex(Path(TICTACTOE).read_bytes(), rb"lib(websockets|ssl|crypto)\.so")

    def test_messages_go_both_ways_and_past_any_proxy(self):
        path = f"/games/socket?room={ROOM}"
        peer = self.open(self.driver, self.listener, f"ws://127.0.0.1:{self.port}{path}")
        self.assertEqual(peer.request[0], f"GET {path} HTTP/1.1")
        self.assertIn(f"Host: 127.0.0.1:{self.port}", peer.request)
        self.assertNotIn("Sec-WebSocket-Protocol", str(peer.request))
        self.assertNotIn(ROOM, Path(f"/proc/{self.driver.children()[0]}/cmdline").read_text())
        self.driver.call("send Zoë", "send " + "a" * 4096)
        self.assertEqual(peer.receive(), (TEXT, "Zoë".encode()))
        self.assertEqual(peer.receive(), (TEXT, b"a" * 4096))
        for message in ("two\r\nlines", "a\0b\x1a", "", "b" * MOST_REPLY_BYTES):
            peer.send(message.encode(), BINARY)
            self.assertEqual(self.driver.next(), Event("message", message))

    def test_a_name_and_an_ipv6_address_are_reached(self):
        self.open(self.driver, self.listener, f"ws://localhost:{self.port}/").close()
        self.assert_ends(self.driver, "closed", "")
        listener, port = self.listen("::1")
        peer = self.open(self.driver, listener, f"ws://[::1]:{port}/")
        self.assertIn(f"Host: [::1]:{port}", peer.request)

    def test_fragments_are_joined(self):
        peer = self.open(self.driver, self.listener)
        peer.send(b"one ", is_final=False)
        peer.send(b"there?", PING)
        peer.send(b"x" * 9000, CONTINUATION, is_final=False)
        peer.send(b"", CONTINUATION)
        self.assertEqual(self.driver.next(), Event("message", "one " + "x" * 9000))
        self.assertEqual(peer.receive(), (PONG, b"there?"))

    def test_a_message_that_is_too_large_closes_the_socket(self):
        for first in (MOST_REPLY_BYTES + 1, MOST_REPLY_BYTES):
            peer = self.open(self.driver, self.listener)
            peer.send(b"x" * first, is_final=False)
            if first == MOST_REPLY_BYTES:
                peer.send(b"x", CONTINUATION)
            self.assert_ends(self.driver, "closed", "too large")

    def test_a_refused_connection_and_a_bad_address_have_no_sentence(self):
        deaf = self.enterContext(socket.socket())
        deaf.bind(("127.0.0.1", 0))
        for address in (f"ws://127.0.0.1:{deaf.getsockname()[1]}/", "nonsense", ""):
            self.driver.call(f"connect {address}")
            self.assert_ends(self.driver, "closed", "")
        self.open(self.driver, self.listener)

    def test_an_answer_that_is_not_a_games_is_explained(self):
        answers = {
            "HTTP/1.1 200 OK": "not this game's server",
            "HTTP/1.1 404 Not Found": "not this game's server",
            "HTTP/1.0 404 Not Found": "not this game's server",
            "HTTP/1.1 101 Switching Protocols": "not this game's server",
            "HTTP/1.1 429 Too Many Requests": "too busy",
            "HTTP/1.1 503 Service Unavailable": "too busy",
            "HTTP/1.1 502 Bad Gateway": "",
            "HTTP/1.1 504 Gateway Timeout": "",
            f"HTTP/1.1 302 Found\r\nLocation: http://localhost:{self.port}/": "does not follow",
        }
        for answer, words in answers.items():
            with self.subTest(answer):
                self.driver.call(f"connect ws://127.0.0.1:{self.port}/")
                peer = self.accept(self.listener)
                peer.connection.sendall(f"{answer}\r\nContent-Length: 0\r\n\r\n".encode())
                self.assert_ends(self.driver, "closed", words)

    def test_one_program_serves_every_socket_and_the_old_one_is_not_heard(self):
        old = self.open(self.driver, self.listener)
        programs = self.driver.children()
        self.driver.call("pause")
        old.send(b"stale", times=200)
        self.driver.call("send last", "disconnect", "resume")
        self.assertEqual(old.receive(), (TEXT, b"last"))
        self.assertEqual(old.receive()[0], CLOSE)
        old.close()
        self.open(self.driver, self.listener).send(b"fresh")
        self.assertEqual(self.driver.next(), Event("message", "fresh"))
        self.assertEqual(self.driver.children(), programs)

    def test_a_server_that_never_answers_does_not_hold_the_next_socket_up(self):
        self.driver.call(f"connect ws://127.0.0.1:{self.port}/")
        unanswered = self.accept(self.listener)
        self.open(self.driver, self.listener)
        self.assertEqual(unanswered.stream.read(), b"")
        self.open(self.driver, self.listener)

    def test_a_flood_is_held_back_and_none_of_it_is_lost(self):
        peer = self.open(self.driver, self.listener)
        self.driver.call("pause")
        peer.send(b"small", times=500)
        self.driver.call("resume")
        self.assertEqual({self.driver.next() for _ in range(500)}, {Event("message", "small")})
        self.driver.call("pause")
        peer.connection.settimeout(0.3)
        with self.assertRaises(TimeoutError):
            for _ in range(8192):
                peer.send(b"x" * MOST_REPLY_BYTES)

    def test_a_program_that_is_killed_is_started_again(self):
        self.open(self.driver, self.listener)
        os.kill(self.driver.children()[0], signal.SIGKILL)
        self.assert_ends(self.driver, "closed", "")
        self.assertEqual(self.driver.children(), [])
        self.open(self.driver, self.listener)

    def test_a_program_that_is_stuck_blocks_no_call(self):
        self.open(self.driver, self.listener)
        os.kill(self.driver.children()[0], signal.SIGSTOP)
        for _ in range(300):
            self.driver.call("send " + "x" * 4000)
        self.assert_ends(self.driver, "closed", "")
        self.open(self.driver, self.listener)

    def test_the_last_message_goes_out_however_the_game_ends(self):
        for ending in (None, signal.SIGINT, signal.SIGKILL):
            driver = self.drive()
            peer = self.open(driver, self.listener)
            (program,) = driver.children()
            driver.call("send no")
            if ending:
                os.killpg(driver.process.pid, ending)
            driver.process.stdin.close()
            self.assertEqual(peer.receive(), (TEXT, b"no"))
            self.assertEqual(peer.receive()[0], CLOSE)
            peer.close()
            wait_until(lambda: has_ended(program))

    def test_a_missing_program_is_named(self):
        (self.folder / CONNECT).unlink()
        self.driver.call(f"connect ws://127.0.0.1:{self.port}/", "send lost")
        self.assert_ends(self.driver, "closed", f"{CONNECT} is missing")


class TlsTest(NetTest):
    """Sockets with TLS, and certificates that are made for each test."""

    def serve(self, names, days=1):
        """Returns a server's context, whose certificate signs itself and is in roots/cert.pem."""
        self.roots = self.folder / "roots"
        self.roots.mkdir(exist_ok=True)
        files = (self.roots / "cert.pem", self.folder / "key.pem")
        commands = (
            f"req -new -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem "
            f"-out request.pem -subj /CN=test -addext subjectAltName={names}",
            f"x509 -req -in request.pem -key key.pem -copy_extensions copy -days {days} "
            f"-out roots/cert.pem",
            "rehash roots",
        )
        for command in commands:
            subprocess.run(
                ["openssl", *command.split()], cwd=self.folder, check=True, capture_output=True
            )
        self.env["SSL_CERT_FILE"] = str(files[0])
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(*files)
        return context

    def assert_trusted(self, tls, host, address="127.0.0.1"):
        """Fails unless messages go both ways."""
        (listener, port), driver = self.listen(address), self.drive()
        peer = self.open(driver, listener, f"wss://{host}:{port}/", tls)
        driver.call("send secret")
        self.assertEqual(peer.receive(), (TEXT, b"secret"))
        peer.send(b"x" * MOST_REPLY_BYTES)
        self.assertEqual(driver.next(), Event("message", "x" * MOST_REPLY_BYTES))

    def assert_refused(self, tls, host, address="127.0.0.1"):
        """Fails unless the certificate is blamed, and the server has heard no request."""
        (listener, port), driver = self.listen(address), self.drive()
        driver.call(f"connect wss://{host}:{port}/socket?room={ROOM}")
        try:
            request = self.accept(listener, tls).request
        except OSError:
            request = []
        self.assertEqual(request, [])
        self.assert_ends(driver, "closed", "certificate")

    def test_a_trusted_certificate_passes(self):
        tls = self.serve("DNS:localhost,IP:127.0.0.1,IP:::1")
        self.assert_trusted(tls, "localhost")
        self.assert_trusted(tls, "127.0.0.1")
        self.assert_trusted(tls, "[::1]", "::1")

    def test_a_folder_of_roots_is_trusted(self):
        tls = self.serve("DNS:localhost")
        del self.env["SSL_CERT_FILE"]
        self.env["SSL_CERT_DIR"] = str(self.roots)
        self.assert_trusted(tls, "localhost")

    def test_an_unknown_certificate_is_refused_even_from_a_folder_nearby(self):
        tls = self.serve("DNS:localhost,IP:::1")
        del self.env["SSL_CERT_FILE"]
        # libwebsockets, left to itself, trusts "../share".
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.roots.rename(self.folder / "share"))
        self.assert_refused(tls, "localhost")
        self.assert_refused(tls, "[::1]", "::1")

    def test_a_certificate_for_another_name_is_refused(self):
        tls = self.serve("DNS:other.invalid,IP:127.0.0.2,IP:::2")
        self.assert_refused(tls, "localhost")
        self.assert_refused(tls, "127.0.0.1")
        self.assert_refused(tls, "[::1]", "::1")

    def test_an_expired_certificate_is_refused(self):
        self.assert_refused(self.serve("DNS:localhost", days=-1), "localhost")

    def test_a_lost_handshake_does_not_blame_the_certificate(self):
        (listener, port), driver = self.listen(), self.drive()
        driver.call(f"connect wss://127.0.0.1:{port}/")
        listener.accept()[0].close()
        self.assert_ends(driver, "closed", "")


if __name__ == "__main__":
    tap.main()
