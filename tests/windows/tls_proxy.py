"""A proxy on loopback that gives a server TLS, with a certificate that it makes itself."""

import select
import socket
import socketserver
import ssl
import subprocess
import threading
from contextlib import suppress

NEW_KEY = "req -new -newkey rsa:2048 -nodes -keyout key.pem -out request.pem -subj /CN=proxy"
SIGNING = "x509 -req -in request.pem -key key.pem -copy_extensions copy -out certificate.pem"
# No record of TLS is larger, so none is left half read where select() cannot see it.
RECORD_BYTES = 16384


class TlsProxy(socketserver.ThreadingTCPServer):
    """Serves on a free port until it is closed. Its certificate signs itself."""

    daemon_threads = True

    def __init__(self, folder, server_port, names, days=1):
        """Starts, with its files in a new folder. With days below 0 its certificate has expired."""
        super().__init__(("127.0.0.1", 0), None)
        folder.mkdir()
        for command in f"{NEW_KEY} -addext subjectAltName={names}", f"{SIGNING} -days {days}":
            words = ["openssl", *command.split()]
            subprocess.run(words, cwd=folder, check=True, capture_output=True)
        self.certificate = folder / "certificate.pem"
        self.context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.context.load_cert_chain(self.certificate, folder / "key.pem")
        self.port, self.server_port = self.server_address[1], server_port
        self.bytes_passed = 0
        threading.Thread(target=self.serve_forever, args=(0.05,)).start()

    def finish_request(self, request, client_address):
        """Copies both ways until either side hangs up."""
        with (
            suppress(OSError),
            self.context.wrap_socket(request, server_side=True) as client,
            socket.create_connection(("127.0.0.1", self.server_port)) as server,
        ):
            other = {client: server, server: client}
            while data := (source := select.select(other, [], [])[0][0]).recv(RECORD_BYTES):
                self.bytes_passed += len(data)
                other[source].sendall(data)

    def server_close(self):
        """Stops serving."""
        self.shutdown()
        super().server_close()
