"""What the server gives over plain HTTP."""

import gzip
import http.client
import json
import random

import tap
from server import ServerTest, token

HASHED = "0123456789"
SECRET = b"This lies outside the page."
TYPES = {
    "a.css": "text/css",
    "a.js": "text/javascript",
    "a.json": "application/json",
    "a.mo": "application/x-gettext-translation",
    "a.png": "image/png",
    "a.svg": "image/svg+xml",
    "a.txt": "text/plain",
    "a.wasm": "application/wasm",
    "Inter-SemiBold.woff2": "font/woff2",
}


class Page(ServerTest):
    def setUp(self):
        """Makes a page of one file."""
        super().setUp()
        self.page = self.folder / "page"
        (self.page / HASHED).mkdir(parents=True)
        (self.page / "index.html").write_text("<p>Hello")

    def test_each_file_has_its_type_and_is_cached_for_good(self):
        server = self.serve()
        for name, kind in TYPES.items():
            (self.page / HASHED / name).write_text(name)
            response = server.request(f"/{HASHED}/{name}")
            self.assertEqual(response.body.decode(), name)
            self.assertEqual(response.headers.get_content_type(), kind)
            self.assertIn("immutable", response.headers["Cache-Control"])

    def test_the_index_is_not_cached_and_says_that_rooms_can_be_made(self):
        server = self.serve()
        for path in "/", "/index.html", "/?from=chat":
            response = server.request(path)
            self.assertEqual(response.body, b"<p>Hello")
            self.assertEqual(response.headers.get_content_type(), "text/html")
            self.assertEqual(response.headers["Cache-Control"], "no-cache")
        facts = json.loads(server.request("/rooms.json").body)
        self.assertEqual(facts, {"protocol": 1, "invites": True})

    def test_a_hosted_server_makes_no_such_offer(self):
        server = self.serve(room=token())
        self.assertEqual(server.process.stdout.readline(), "Page: yes\n")
        self.assertEqual(server.request("/").body, b"<p>Hello")
        self.assertFalse(json.loads(server.request("/rooms.json").body)["invites"])

    def test_a_packed_twin_goes_to_whoever_accepts_it(self):
        (self.page / "index.html.gz").write_bytes(gzip.compress(b"<p>Hello"))
        server = self.serve()
        wishes = {"gzip": True, "br, gzip;q=0.5": True, "gzip, br;q=0": True, "br": False}
        for wish, is_packed in (wishes | {"gzip;q=0.0, br;q=1": False}).items():
            response = server.request("/", [f"Accept-Encoding: {wish}"])
            self.assertEqual(response.headers["Content-Encoding"], "gzip" if is_packed else None)
            self.assertEqual(response.headers.get_content_type(), "text/html")
            body = gzip.decompress(response.body) if is_packed else response.body
            self.assertEqual(body, b"<p>Hello")

    def test_a_large_file_arrives_whole_though_it_is_read_late(self):
        content = random.Random(1).randbytes(8_000_000)
        (self.page / "large.wasm").write_bytes(content)
        for server in self.serve(), self.serve(room=token()):
            connection = server.connect()
            connection.sendall(b"GET /large.wasm HTTP/1.1\r\n\r\n")
            self.assertEqual(server.request("/").status, 200)
            with connection.makefile("rb") as stream:
                self.assertTrue(stream.read().partition(b"\r\n\r\n")[2] == content)

    def test_head_has_no_body_and_nothing_can_be_posted(self):
        server = self.serve()
        for path in b"/", b"/rooms.json":
            with server.connect() as connection, connection.makefile("rb") as stream:
                connection.sendall(b"HEAD " + path + b" HTTP/1.1\r\n\r\n")
                self.assertRegex(stream.read(), rb"(?s)\AHTTP/1.1 200.*\r\n\r\n\Z")
        self.assertEqual(server.request("/", method="POST").status, 405)

    def test_no_path_leads_out_of_the_folder(self):
        for outside in "secret.txt", "page-old/secret.txt":
            (self.folder / outside).parent.mkdir(exist_ok=True)
            (self.folder / outside).write_bytes(SECRET)
        (self.page / ".hidden").write_bytes(SECRET)
        (self.page / "link.txt").symlink_to("../secret.txt")
        (self.page / "index.html.gz").symlink_to("../secret.txt")
        (self.page / "old").symlink_to("../page-old")
        ways = (
            r"../ ./../ %2e%2e/ %2e%2e%2f .%2e%5c ..\ ....// %252e%252e/ ..%00/ %c0%ae%c0%ae/ old/"
        )
        paths = [f"/{way}secret.txt" for way in [*ways.split(), f"{HASHED}/../../"]]
        paths += [f"/{self.folder}/secret.txt", "../secret.txt", "/link.txt", "/.hidden"]
        server = self.serve()
        for path in [*paths, "/../rooms/rooms.db", f"/{HASHED}", f"/{HASHED}/", "/" + "a" * 5000]:
            with self.subTest(path=path[:80]):
                self.assertIn(self.status_of(server, path), (None, 403, 404))
        self.assertEqual(server.request("/", ["Accept-Encoding: gzip"]).body, b"<p>Hello")

    def status_of(self, server, path):
        """Returns the status of a request; None if the server hangs up instead."""
        try:
            return server.request(path).status
        except (http.client.RemoteDisconnected, ConnectionResetError):
            return None

    def test_a_socket_opens_only_at_its_own_path(self):
        server = self.serve()
        statuses = [server.web_socket(path).status for path in ("/socket?room=1", "/", "/sockets")]
        self.assertEqual(statuses, [101, 404, 404])


class NoPage(ServerTest):
    def test_a_browser_is_told_how_to_build_it(self):
        server = self.serve()
        response = server.request("/")
        self.assertEqual(response.status, 404)
        self.assertIn("scripts/package web", response.body.decode())
        self.assertIn("scripts/package web", server.stop())


if __name__ == "__main__":
    tap.main()
