"""The client's end of a WebSocket, frame by frame, so that a test can also misbehave."""

import base64
import json
import os
import struct

CONTINUATION, TEXT, CLOSE, PING, PONG = 0, 1, 8, 9, 10
FINAL = MASKED = 0x80


def frame(payload, kind=TEXT, is_final=True):
    """Returns a frame. Its mask is all zeros, which leaves the payload as it is."""
    first = kind | (FINAL if is_final else 0)
    if len(payload) < 126:
        return struct.pack("!BBI", first, MASKED | len(payload), 0) + payload
    return struct.pack("!BBHI", first, MASKED | 126, len(payload), 0) + payload


class WebSocket:
    """A connected socket, once it has asked to be upgraded."""

    def __init__(self, connection, path, headers=()):
        """Sends the request, and reads the answer's status."""
        self.connection = connection
        self.stream = connection.makefile("rb")
        lines = [
            f"GET {path} HTTP/1.1",
            "Host: localhost",
            "Upgrade: websocket",
            "Connection: Upgrade",
            "Sec-WebSocket-Version: 13",
            f"Sec-WebSocket-Key: {base64.b64encode(os.urandom(16)).decode()}",
            *headers,
        ]
        connection.sendall("\r\n".join([*lines, "", ""]).encode())
        head = list(iter(lambda: self.stream.readline().strip(), b""))
        self.status = int(head[0].split()[1])

    def close(self):
        """Closes the socket without a word."""
        self.stream.close()
        self.connection.close()

    def send_frame(self, payload, kind=TEXT, is_final=True):
        """Sends one frame."""
        self.connection.sendall(frame(payload, kind, is_final))

    def send(self, message):
        """Sends a message as JSON."""
        self.send_frame(json.dumps(message).encode())

    def receive_frame(self):
        """Returns the next frame's kind and payload. The end of the stream counts as a CLOSE."""
        try:
            first, size = self.stream.read(2)
            if size == 126:
                (size,) = struct.unpack("!H", self.stream.read(2))
            payload = self.stream.read(size)
        except (ValueError, struct.error, ConnectionError):
            return CLOSE, b""
        return (first & ~FINAL, payload) if len(payload) == size else (CLOSE, b"")

    def receive(self):
        """Returns the next message, or None if the socket has closed."""
        kind, payload = self.receive_frame()
        return json.loads(payload) if kind == TEXT else None
