"""The files in data/server, with the real nginx and systemd's own checker."""

import contextlib
import os
import re
import shutil
import socket
import ssl
import subprocess
import unittest
from pathlib import Path

import tap
from program import PATIENCE, SOURCE_ROOT
from server import CLASSIC, SERVER, Player, ServerTest, Site, token, wait_until

NGINX = shutil.which("nginx", path=os.environ["PATH"] + ":/usr/sbin")
DIGITS = "0123456789abcdef"
MAIN_FILE = """
daemon off; master_process off; pid nginx.pid; error_log errors.log;
events {}
http {
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    access_log others.log;
    include site.conf;
}
"""


class SecureSite(Site):
    """nginx's port, whose certificate is checked."""

    def connect(self, source=None):
        """Returns a new socket with TLS."""
        context = ssl.create_default_context(cafile=self.test.folder / "fullchain.pem")
        connection = context.wrap_socket(super().connect(source), server_hostname="localhost")
        self.test.addCleanup(connection.close)
        return connection


@unittest.skipUnless(NGINX and shutil.which("openssl"), "nginx or openssl is not installed.")
class Nginx(ServerTest):
    def setUp(self):
        """Makes a certificate and a page, and reserves nginx's ports."""
        super().setUp()
        command = (
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1"
            " -subj /CN=localhost -addext subjectAltName=DNS:localhost -keyout privkey.pem"
            " -out fullchain.pem"
        )
        subprocess.run(command.split(), cwd=self.folder, check=True, capture_output=True)
        (self.folder / "page").mkdir()
        (self.folder / "page/index.html").write_text("<p>Hello")
        (self.folder / "nginx.conf").write_text(MAIN_FILE)
        self.secure = SecureSite(self, "127.0.0.1", self.reserve_port())
        self.plain = Site(self, "127.0.0.1", self.reserve_port())

    def reserve_port(self):
        """Returns a port on which nginx may listen, and which the system gives nobody else."""
        holder = socket.socket()
        self.addCleanup(holder.close)
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        return holder.getsockname()[1]

    def serve_behind(self, data, *options):
        """Starts a server for nginx."""
        return self.serve("--trust-proxy", "--data", data, *options)

    def start_nginx(self, first, second, more_digits=""):
        """Runs the shipped file, with only its ports and paths changed, and perhaps a line more."""
        text = (SOURCE_ROOT / "data/server/nginx.conf").read_text(encoding="utf-8")
        changes = {
            r"listen \[::\].*": "",
            "listen 443": f"listen 127.0.0.1:{self.secure.port}",
            "listen 80": f"listen 127.0.0.1:{self.plain.port}",
            ":7401;": f":{first.port};",
            ":7402;": f":{second.port};",
            "/etc/ssl/example.org/|/var/log/nginx/": "",
            r"(?=~\^\[89a-f\])": more_digits,
        }
        for pattern, replacement in changes.items():
            text, count = re.subn(pattern, replacement, text)
            self.assertGreater(count, 0, pattern)
        (self.folder / "site.conf").write_text(text, encoding="utf-8")
        nginx = self.spawn("-p", self.folder, "-c", "nginx.conf", "-e", "errors.log", program=NGINX)
        wait_until(lambda: nginx.poll() is not None or self.is_up())
        self.assertIsNone(nginx.poll(), (self.folder / "errors.log").read_text())
        return nginx

    def is_up(self):
        """Tells whether nginx answers."""
        with contextlib.suppress(ConnectionError):
            return self.plain.request("/").status == 301
        return False

    def stop_nginx(self, nginx):
        """Ends it, and returns all that it has logged."""
        nginx.terminate()
        nginx.wait(PATIENCE)
        return "".join(log.read_text() for log in self.folder.glob("*.log"))

    def test_rooms_are_spread_and_outlast_the_adding_of_a_server(self):
        first, second = self.serve_behind("first"), self.serve_behind("second")
        nginx = self.start_nginx(first, second)
        games = [self.secure.begin_game(digit + token()[1:]) for digit in DIGITS]
        rooms = [ada.act(bo, "play", cell=4) for ada, bo in games]
        on_first = [bo.join(first)["type"] == "state" for _, bo in games]
        on_second = [bo.join(second)["type"] == "state" for _, bo in games]
        self.assertEqual((on_first, on_second[::-1]), ([True] * 8 + [False] * 8,) * 2)

        self.stop_nginx(nginx)
        second.stop()
        shutil.copytree(self.folder / "second", self.folder / "third")
        second, third = self.serve_behind("second"), self.serve_behind("third")
        self.start_nginx(first, second, f"~^[c-f] 127.0.0.1:{third.port};")
        self.assertEqual([bo.join(self.secure)["room"] for _, bo in games], rooms)
        ada, bo = games[-1]
        self.assertTrue(ada.join(third)["here"]["guest"])

    def test_the_page_comes_through_while_either_server_is_up(self):
        first, second = self.serve_behind("first"), self.serve_behind("second")
        self.start_nginx(first, second)
        first.stop()
        for response in self.secure.request("/"), self.secure.request("/"):
            self.assertEqual(response.body, b"<p>Hello")

    def test_a_server_learns_the_true_address(self):
        server = self.serve_behind("first", "--rooms-per-address", "1")
        self.start_nginx(server, server)
        reasons = []
        for claim, source in enumerate(("127.0.0.2", "127.0.0.2", "127.0.0.3")):
            options = {"source": source, "headers": [f"X-Forwarded-For: 127.0.1.{claim}"]}
            reasons.append(
                Player("Ada", token(), CLASSIC).join(self.secure, **options).get("reason")
            )
        self.assertEqual(reasons, [None, "too_many_rooms", None])

    def test_no_log_has_an_id_even_when_a_server_is_down(self):
        server = self.serve_behind("first")
        nginx = self.start_nginx(server, server)
        room = token()
        self.secure.begin_game(room)
        self.assertEqual(self.secure.request(f"/%23join={room}").status, 404)
        self.assertEqual(self.plain.request(f"/socket?room={room}").status, 301)
        server.stop()
        self.assertEqual(self.secure.web_socket(f"/socket?room={room}").status, 502)
        logged = self.stop_nginx(nginx)
        self.assertIn("GET /socket 502", logged)
        self.assertNotIn(room, logged)


class Systemd(ServerTest):
    def setUp(self):
        """Fills the unit in for the built program."""
        super().setUp()
        template = SOURCE_ROOT / "data/server/tictactoe-server@.service.in"
        self.text = template.read_text("utf-8").replace("@BINDIR@", str(Path(SERVER).parent))
        self.unit = self.folder / "tictactoe-server@7401.service"
        self.unit.write_text(self.text, "utf-8")

    @unittest.skipUnless(shutil.which("systemd-analyze"), "systemd is not installed.")
    def test_systemd_finds_no_fault(self):
        command = ["systemd-analyze", "verify", "--man=no", self.unit]
        result = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
        faults = [line for line in result.stderr.splitlines() if "tictactoe" in line]
        self.assertEqual((result.returncode, faults), (0, []), result.stderr)

    def test_its_command_starts_a_server(self):
        command = re.search("^ExecStart=.*/tictactoe-server (.*)", self.text, re.MULTILINE)[1]
        server = self.serve(*command.replace("%i", "0").replace("%S", "state").split())
        self.assertEqual(server.begin_game()[1].state["you"], "guest")
        self.assertTrue((self.folder / "state/tictactoe-server/0/rooms.db").is_file())


if __name__ == "__main__":
    tap.main()
