"""Hosting on loopback, with the real server."""

import json
import os
import signal
from pathlib import Path
from urllib.parse import urlsplit

import tap
from harness import CONNECT, ROOM, SERVER, Event, NetTest, has_ended, wait_until

HELLO = {"type": "hello", "protocol": 1, "room": ROOM, "secret": "a" * 32, "name": "Ada"}
RULES = {"game": "classic", "width": 3, "height": 3, "line": 3, "exact": False, "opening": "free"}
CREATE = {**HELLO, "create": {**RULES, "first_to": 0, "base_ms": 0, "increment_ms": 0}}


class HostingTest(NetTest):
    """A driver that hosts, and is its server's client too."""

    def setUp(self):
        """Starts the driver."""
        super().setUp()
        self.driver = self.drive()

    def host(self, listen="127.0.0.1:0", earlier="-"):
        """Hosts the room, and returns the server's address."""
        self.driver.call(f"host {ROOM} {listen} {earlier}")
        event = self.driver.next()
        self.assertEqual(event.kind, "hosting", event.text)
        return event.text

    def connect(self, address):
        """Opens the room's socket."""
        self.driver.call(f"connect ws{address.removeprefix('http')}socket?room={ROOM}")
        self.assertEqual(self.driver.next(), Event("opened"))

    def assert_seated(self, address, hello):
        """Fails unless the server answers a hello with the inviter's seat."""
        self.connect(address)
        self.driver.call(f"send {json.dumps(hello)}")
        answer = json.loads(self.driver.next().text)
        self.assertEqual(answer.get("you"), "inviter", answer)

    def replace_server(self, script):
        """Puts a shell script in the server's place. It has read the room's id when it starts."""
        (self.folder / SERVER).unlink()
        (self.folder / SERVER).write_text(f"#!/bin/sh\nread -r room\n{script}\n")
        (self.folder / SERVER).chmod(0o700)

    def test_the_room_is_served_and_kept_off_the_command_line(self):
        address = self.host()
        self.assertRegex(address, r"^http://127\.0\.0\.1:\d+/$")
        self.assert_seated(address, CREATE)
        (server,) = self.driver.children(SERVER)
        self.assertNotIn(ROOM, Path(f"/proc/{server}/cmdline").read_text())
        self.assertTrue(any((self.folder / "data/tictactoe/hosted").iterdir()))

    def test_an_ipv6_address_is_served(self):
        self.listen("::1")
        address = self.host("[::1]:0")
        self.assertRegex(address, r"^http://\[::1\]:\d+/$")
        self.assert_seated(address, CREATE)

    def test_the_last_message_is_stored_and_the_old_link_works_again(self):
        address = self.host()
        self.connect(address)
        self.driver.call("pause", f"send {json.dumps(CREATE)}", "disconnect", "stop", "resume")
        self.assertEqual(self.driver.children(SERVER), [])
        self.assertEqual(self.host(earlier=address), address)
        self.assert_seated(address, HELLO)

    def test_an_earlier_port_that_is_taken_gives_way_to_another(self):
        earlier = f"http://127.0.0.1:{self.listen()[1]}/"
        self.assertNotEqual(self.host(earlier=earlier), earlier)

    def test_a_given_port_that_is_taken_fails_in_the_servers_words(self):
        port = self.listen()[1]
        self.driver.call(f"host {ROOM} 127.0.0.1:{port} -")
        self.assert_ends(self.driver, "failed", str(port))
        self.assertEqual(self.driver.children(), [])

    def test_a_killed_server_comes_back_with_its_port_and_its_room(self):
        address = self.host()
        self.assert_seated(address, CREATE)
        os.kill(self.driver.children(SERVER)[0], signal.SIGKILL)
        events = {self.driver.next()[:2] for _ in range(2)}
        self.assertEqual(events, {("closed", ""), ("hosting", address)})
        self.assertEqual(len(self.driver.children(SERVER)), 1)
        self.assert_seated(address, HELLO)

    def test_the_server_ends_with_a_killed_game_while_the_other_child_lives(self):
        self.connect(self.host())
        (server,), (other,) = self.driver.children(SERVER), self.driver.children(CONNECT)
        # A second writer keeps the other child's input open.
        with open(f"/proc/{other}/fd/0", "wb"):
            self.driver.process.kill()
            wait_until(lambda: has_ended(server))
            self.assertFalse(has_ended(other))
        wait_until(lambda: has_ended(other))

    def test_a_server_that_keeps_failing_is_given_up(self):
        self.replace_server(
            'if [ -e "$0.ran" ]; then echo "The disk is full." >&2; exit 1; fi; touch "$0.ran"\n'
            'echo "Listening on http://127.0.0.1:1/"; echo "Page: yes"; until [ -e "$0.end" ]\n'
            "do sleep 0.01; done"
        )
        self.driver.call(f"host {ROOM} 127.0.0.1:0 -")
        self.addCleanup((self.folder / f"{SERVER}.end").touch)
        self.assertEqual(self.driver.next(), Event("hosting", "http://127.0.0.1:1/", True))
        (self.folder / f"{SERVER}.end").touch()
        self.assert_ends(self.driver, "failed", "^The disk is full.$")
        self.assertEqual(self.driver.children(), [])

    def test_a_server_that_will_not_end_is_killed(self):
        port = urlsplit(self.host()).port
        os.kill(self.driver.children(SERVER)[0], signal.SIGSTOP)
        self.driver.call("stop")
        self.assertEqual(self.driver.children(), [])
        self.assertEqual(self.listen(port=port)[1], port)

    def test_a_server_that_is_stopped_as_it_starts_is_not_heard_of(self):
        self.driver.call("pause", f"host {ROOM} 127.0.0.1:0 -", "stop", "resume", "resume")
        self.assertEqual(self.driver.children(), [])
        self.assertTrue(self.driver.events.empty())

    def test_a_missing_server_is_named(self):
        (self.folder / SERVER).unlink()
        self.driver.call(f"host {ROOM} 127.0.0.1:0 -")
        self.assert_ends(self.driver, "failed", f"{SERVER} is missing")


if __name__ == "__main__":
    tap.main()
