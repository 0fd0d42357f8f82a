"""The server's command line, where it listens, and what it says when it cannot."""

import re
import resource
import shutil
import socket
from pathlib import Path

import tap
from program import PATIENCE, SOURCE_ROOT
from server import SERVER, Server, ServerTest, Site


def has_ipv6():
    """Tells whether loopback has an IPv6 address."""
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


class Options(ServerTest):
    def output(self, *arguments):
        """Returns what the program prints before it ends by itself."""
        process = self.spawn(*arguments)
        out, errors = process.communicate(timeout=PATIENCE)
        self.assertEqual((process.returncode, errors), (0, ""))
        return out

    def test_the_version_is_named(self):
        self.assertRegex(self.output("--version"), r"\Atictactoe-server \d+\.\d+\.\d+\n\Z")

    def test_the_manual_has_every_option_and_every_default(self):
        manual = (SOURCE_ROOT / "docs/server.md").read_text(encoding="utf-8")
        text = self.output("--help")
        for option in re.findall(r"^  (--.*)", text, re.MULTILINE):
            self.assertIn(f"`{option}`", manual)
        limits = re.findall(r"(--\S+ N)\n.*The default is (\d+)", text)
        self.assertEqual(len(limits), text.count(" N\n"))
        for option, default in limits:
            self.assertRegex(manual, rf"\| {int(default):,} \| `{option}` \|")

    def test_a_wrong_command_line_is_status_2(self):
        complaints = {
            ("--nothing",): "“--nothing” is not an option.",
            ("--page",): "--page needs a value: FOLDER.",
            ("--hosted=yes",): "--hosted takes no value.",
            ("--rooms=0",): "--rooms takes a whole number from 1 to 1000000, not “0”.",
        }
        for arguments, complaint in complaints.items():
            self.assertEqual(self.failure(*arguments, status=2).splitlines()[0], complaint)

    def test_only_an_address_in_digits_with_a_port_will_do(self):
        wrong = "127.0.0.1 :80 127.0.0.1: 127.0.0.1:65536 127.1:0 lo:0 ::1:0 [127.0.0.1]:0 []:0 [:0"
        for address in [*wrong.split(), "1" * 200 + ":0"]:
            self.assertIn(
                "takes an address and a port", self.failure("--listen", address, status=2)
            )

    def test_a_complaint_is_translated(self):
        self.env["LANGUAGE"] = "de"
        self.assertIn("keine Option", self.failure("--nothing", status=2))


class Listening(ServerTest):
    def test_it_listens_on_the_given_address_alone(self):
        server = self.serve("--listen=127.0.0.2:0")
        self.assertEqual(server.greeting, f"Listening on http://127.0.0.2:{server.port}/\n")
        self.assertEqual(server.request("/rooms.json").status, 200)
        with self.assertRaises(ConnectionRefusedError):
            Site(self, "127.0.0.3", server.port).connect()

    def test_ipv6_is_written_in_brackets(self):
        if not has_ipv6():
            self.skipTest("Loopback has no IPv6 address.")
        server = self.serve("--listen", "[::1]:0")
        self.assertEqual(server.greeting, f"Listening on http://[::1]:{server.port}/\n")
        self.assertEqual(server.begin_game()[1].state["you"], "guest")

    def test_a_port_in_use_is_named(self):
        taken = f"127.0.0.1:{self.serve().port}"
        complaint = self.failure("--listen", taken, "--data", "others", status=3)
        self.assertEqual(complaint, f"Cannot listen on {taken}: the port is in use.\n")

    def test_it_takes_the_descriptors_that_it_needs(self):
        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        server = self.serve(
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (20, most))
        )
        games = [server.begin_game() for _ in range(20)]
        self.assertEqual({bo.state["you"] for _, bo in games}, {"guest"})

    def test_it_says_when_it_cannot_have_them(self):
        server = self.serve(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (99, 99)))
        self.assertRegex(server.stop(), r"open files lowers --connections to \d\d\.")


class Folders(ServerTest):
    def test_rooms_go_with_the_users_data(self):
        Server(self, self.spawn("--listen", "localhost:0")).stop()
        self.assertTrue((self.folder / "data/tictactoe/rooms/rooms.db").is_file())

    def test_a_file_is_no_folder(self):
        (self.folder / "rooms").touch()
        self.assertEqual(self.failure(), "Rooms cannot be stored in rooms (Not a directory).\n")

    def test_two_servers_do_not_share_one(self):
        server = self.serve()
        self.assertEqual(self.failure(), "Another server is using rooms/rooms.db.\n")
        self.assertEqual(server.begin_game()[1].state["you"], "guest")

    def test_the_page_is_found_near_the_program(self):
        (self.folder / "bin").mkdir()
        program = shutil.copy(SERVER, self.folder / "bin")
        for place in "share/tictactoe/web", "bin/web":
            Path(self.folder, place).mkdir(parents=True)
            Path(self.folder, place, "index.html").write_text(place)
            server = Server(self, self.spawn("--listen", "127.0.0.1:0", program=program))
            self.assertEqual(server.request("/").body.decode(), place)
            server.stop()


if __name__ == "__main__":
    tap.main()
