"""Runs tictactoe-server on loopback, and plays in its rooms as a client would."""

import http.client
import os
import re
import secrets
import socket
import subprocess
import time

from program import PATIENCE, ProgramTest
from web_socket import WebSocket

SERVER = os.environ["TICTACTOE_SERVER"]
CLASSIC = {
    **dict(game="classic", width=3, height=3, line=3, exact=False, opening="free"),
    **dict(first_to=0, base_ms=0, increment_ms=0),
}


def token():
    """Returns a new id for a room, or a secret."""
    return secrets.token_hex(16)


def wait_until(condition):
    """Returns a condition's value once it is true."""
    end = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < end, "The condition never came true."
        time.sleep(0.02)
    return value


class Player:
    """Somebody with a name and a secret, in one room."""

    def __init__(self, name, room, create=None):
        """Draws the secret. With conditions, the player makes the room if it is missing."""
        self.hello = dict(type="hello", protocol=1, room=room, secret=token(), name=name)
        self.hello.update({"create": create} if create else {})
        self.socket = self.state = None

    def join(self, server, **options):
        """Says hello on a new socket, and returns the answer."""
        self.socket = server.web_socket(f"/socket?room={self.hello['room']}", **options)
        self.socket.send(self.hello)
        self.state = self.socket.receive()
        return self.state

    def until(self, condition):
        """Reads states until one meets a condition, and returns it."""
        while not condition(self.state):
            self.state = self.socket.receive()
            assert self.state is not None and self.state["type"] == "state", self.state
        return self.state

    def send_act(self, kind, **details):
        """Sends an act for the latest version that the player has seen, and returns that."""
        version = self.state["room"]["version"]
        self.socket.send(dict(type="act", do=kind, version=version, thought_ms=0, **details))
        return version

    def act(self, other, kind, **details):
        """Acts, and returns the room once both players have been told."""
        version = self.send_act(kind, **details)
        other.until(lambda state: state["room"]["version"] > version)
        return self.until(lambda state: state["room"]["version"] > version)["room"]


class Site:
    """A port on loopback, whose sockets are closed with a test."""

    def __init__(self, test, host, port):
        """Connects to nothing yet."""
        self.test, self.host, self.port = test, host, port

    def connect(self, source=None):
        """Returns a new socket, perhaps from another of loopback's addresses."""
        connection = socket.create_connection(
            (self.host, self.port), PATIENCE, source and (source, 0)
        )
        self.test.addCleanup(connection.close)
        return connection

    def web_socket(self, path="/socket", headers=(), source=None):
        """Returns a new WebSocket."""
        made = WebSocket(self.connect(source), path, headers)
        self.test.addCleanup(made.close)
        return made

    def request(self, path, headers=(), method="GET", source=None):
        """Sends a request exactly as it is spelled. Returns the response, with its `body`."""
        with self.connect(source) as connection:
            lines = [f"{method} {path} HTTP/1.1", "Host: localhost", *headers, "", ""]
            connection.sendall("\r\n".join(lines).encode())
            with http.client.HTTPResponse(connection, method=method) as response:
                response.begin()
                response.body = response.read()
        return response

    def begin_game(self, room=None, **conditions):
        """Makes a room, seats Ada and Bo in it, and returns them."""
        room = room or token()
        ada, bo = Player("Ada", room, CLASSIC | conditions), Player("Bo", room)
        ada.join(self)
        bo.join(self)
        ada.until(lambda state: state["here"]["guest"])
        return ada, bo


class Server(Site):
    """A server that has said where it listens."""

    def __init__(self, test, process):
        """Reads its first line."""
        self.process = process
        self.greeting = process.stdout.readline()
        found = re.fullmatch(r"Listening on http://\[?([^]]+)\]?:(\d+)/\n", self.greeting)
        assert found, self.greeting + process.stderr.read()
        super().__init__(test, found[1], int(found[2]))

    def kill(self):
        """Ends it as a crash would."""
        self.process.kill()
        self.process.wait(PATIENCE)

    def end(self, status=0):
        """Waits for its end, with the sockets still open. Returns the rest of both outputs."""
        self.process.wait(PATIENCE)
        rest = self.process.stdout.read() + self.process.stderr.read()
        self.test.assertEqual(self.process.returncode, status, rest)
        return rest

    def stop(self):
        """Asks it to end, checks that it does so cleanly, and returns the same."""
        self.process.terminate()
        return self.end()


class ServerTest(ProgramTest):
    """A test that starts servers. Each that still runs at the end must stop cleanly."""

    def spawn(self, *arguments, program=SERVER, **options):
        """Starts the program with pipes for all its streams, and ends it with the test."""
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = subprocess.Popen(
            [program, *arguments], env=self.env, cwd=self.folder, text=True, **pipes, **options
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def serve(self, *arguments, port=0, room=None, **options):
        """Starts a server in the test's folder; for a room, a hosted one."""
        usual = ["--listen", f"127.0.0.1:{port}", "--data", "rooms", "--page", "page"]
        process = self.spawn(*usual, *(["--hosted"] if room else []), *arguments, **options)
        if room:
            print(room, file=process.stdin, flush=True)
        server = Server(self, process)
        self.addCleanup(lambda: process.returncode is not None or server.stop())
        return server

    def failure(self, *arguments, status=1, typed=""):
        """Runs a server that must fail at once, and returns its complaint."""
        process = self.spawn("--listen", "127.0.0.1:0", "--data", "rooms", *arguments)
        out, errors = process.communicate(typed, timeout=PATIENCE)
        self.assertEqual((process.returncode, out), (status, ""), errors)
        return errors
