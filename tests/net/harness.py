"""Drives the desktop's network, and plays a server that says whatever a test wants."""

import base64
import hashlib
import os
import queue
import shutil
import socket
import struct
import subprocess
import threading
import time
from collections import namedtuple
from pathlib import Path

from program import PATIENCE, TICTACTOE, ProgramTest

ROOM = "0123456789abcdef0123456789abcdef"
CONNECT, SERVER = "tictactoe-connect", "tictactoe-server"
CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10
HANDSHAKE_GUID = b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11"

Event = namedtuple("Event", "kind text has_page", defaults=("", False))


def wait_until(condition):
    """Returns a function's first true result."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.01)
    return result


def status_of(process):
    """Returns a process's name, state and parent; or None if it is gone."""
    try:
        name, rest = Path(f"/proc/{process}/stat").read_text().split("(", 1)[1].rsplit(")", 1)
    except OSError:
        return None
    return name, rest.split()[0], int(rest.split()[1])


def has_ended(process):
    """Tells whether a process runs no more. An orphan may stay a zombie in a container."""
    status = status_of(process)
    return status is None or status[1] == "Z"


def children_of(parent, program=""):
    """Returns the ids of a process's children, zombies too, or of those that run one program."""
    statuses = {int(path.name): status_of(path.name) for path in Path("/proc").glob("[0-9]*")}
    return [
        process
        for process, status in statuses.items()
        if status and status[2] == parent and status[0].startswith(program[:15])
    ]


class Driver:
    """The program of driver.c."""

    def __init__(self, test, program):
        """Starts it, as a terminal would, in a group of its own."""
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            [program], stdin=pipe, stdout=pipe, env=test.env, text=True, start_new_session=True
        )
        self.events, self.answers = queue.Queue(), queue.Queue()
        self.reader = threading.Thread(target=self.read)
        self.reader.start()
        test.addCleanup(self.end)

    def read(self):
        """Sorts what it prints."""
        for line in self.process.stdout:
            if line == "done\n":
                self.answers.put(line)
            else:
                kind, has_page, digits = line.split(" ")
                self.events.put(Event(kind, bytes.fromhex(digits).decode(), has_page == "1"))

    def call(self, *lines):
        """Makes calls, and waits until they have returned."""
        self.process.stdin.write("".join(f"{line}\n" for line in lines))
        self.process.stdin.flush()
        for _ in lines:
            self.answers.get(timeout=PATIENCE)

    def next(self):
        """Waits for the next event."""
        return self.events.get(timeout=PATIENCE)

    def children(self, program=""):
        """Returns the ids of its children."""
        return children_of(self.process.pid, program)

    def end(self):
        """Lets it destroy its network, unless the test has killed it."""
        self.process.stdin.close()
        assert self.process.wait(PATIENCE) <= 0
        self.reader.join()
        self.process.stdout.close()


class Peer:
    """The server's end of one connection."""

    def __init__(self, connection):
        """Reads the request, which is empty if none comes."""
        self.connection = connection
        self.stream = connection.makefile("rb")
        self.request = list(iter(lambda: self.stream.readline().decode().strip(), ""))

    def upgrade(self):
        """Answers as a WebSocket's server does."""
        key = dict(line.split(": ") for line in self.request[1:])["Sec-WebSocket-Key"]
        proof = base64.b64encode(hashlib.sha1(key.encode() + HANDSHAKE_GUID).digest())
        self.connection.sendall(
            b"HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            b"Sec-WebSocket-Accept: " + proof + b"\r\n\r\n"
        )

    def send(self, data, opcode=TEXT, is_final=True, times=1):
        """Sends a frame."""
        size = bytes([len(data)]) if len(data) < 126 else struct.pack(">BH", 126, len(data))
        self.connection.sendall((bytes([is_final << 7 | opcode]) + size + data) * times)

    def receive(self):
        """Returns the next frame's opcode and bytes."""
        first, second = self.stream.read(2)
        size = second & 127 if second & 127 < 126 else int.from_bytes(self.stream.read(2), "big")
        mask, data = self.stream.read(4), self.stream.read(size)
        return first & 15, bytes(byte ^ mask[index % 4] for index, byte in enumerate(data))

    def close(self):
        """Hangs up."""
        self.stream.close()
        self.connection.close()


class NetTest(ProgramTest):
    """A test with a driver that has both programs beside it."""

    def setUp(self):
        """Installs the three in the test's folder."""
        super().setUp()
        shutil.copy(os.environ["NET_DRIVER"], self.folder / "driver")
        for name in (CONNECT, SERVER):
            (self.folder / name).symlink_to(Path(TICTACTOE).with_name(name))

    def drive(self):
        """Starts a driver."""
        return Driver(self, self.folder / "driver")

    def listen(self, address="127.0.0.1", port=0):
        """Returns a listening socket and its port."""
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        try:
            listener = self.enterContext(socket.create_server((address, port), family=family))
        except OSError:
            if family == socket.AF_INET6:
                self.skipTest("there is no IPv6")
            raise
        listener.settimeout(PATIENCE)
        return listener, listener.getsockname()[1]

    def accept(self, listener, tls=None):
        """Returns the next peer, who has not been answered yet."""
        connection = self.enterContext(listener.accept()[0])
        connection.settimeout(PATIENCE)
        peer = Peer(tls.wrap_socket(connection, server_side=True) if tls else connection)
        self.addCleanup(peer.close)
        return peer

    def open(self, driver, listener, address=None, tls=None):
        """Opens a socket from the driver to a listener, and returns the peer."""
        driver.call(f"connect {address or f'ws://127.0.0.1:{listener.getsockname()[1]}/'}")
        peer = self.accept(listener, tls)
        peer.upgrade()
        self.assertEqual(driver.next(), Event("opened"))
        return peer

    def assert_ends(self, driver, kind, words):
        """Fails unless the next event is of a kind, with some words or else with no text."""
        event = driver.next()
        self.assertEqual(event.kind, kind, event.text)
        self.assertRegex(event.text, words or "^$")
