"""The default invitation, in network namespaces that the test makes and that lead nowhere else."""

import json
import re
import shutil
import signal
import subprocess

import tap
from harness import SERVER, children_of, has_ended, wait_until
from program import PATIENCE, TICTACTOE, ProgramTest

PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}


class Device:
    """A network namespace, which lasts as long as the test."""

    def __init__(self, test):
        """Makes it, or skips the test."""
        self.test, self.cables = test, []
        holder = ["unshare", "--net", "sh", "-c", "echo ready; exec cat"]
        self.holder = test.enterContext(subprocess.Popen(holder, text=True, **PIPES))
        if self.holder.stdout.readline() != "ready\n":
            test.skipTest("it takes root to make a network namespace")
        self.inside = ["nsenter", f"--net=/proc/{self.holder.pid}/ns/net"]
        self.run("ip link set lo up")

    def run(self, command):
        """Runs a command there, and returns what it prints."""
        return subprocess.check_output([*self.inside, *command.split()], text=True)

    def link(self, name, address, other, other_address=None, is_up=True):
        """Joins it to another device by a cable, which has the same name at both ends."""
        self.run(f"ip link add {name} type veth peer name {name} netns {other.holder.pid}")
        for device, own in ((self, address), (other, other_address)):
            if own:
                device.run(f"ip address add {own} dev {name} {'nodad' if ':' in own else ''}")
            if is_up or device is self:
                device.run(f"ip link set {name} up")
            if is_up:
                device.cables.append(name)

    def state(self, name):
        """Returns an interface's state, which follows its cable's after a moment."""
        return json.loads(self.run(f"ip -json link show {name}"))[0]["operstate"]

    def sockets(self, *options):
        """Returns the local address of each TCP or UDP socket that `ss` lists."""
        return [line.split()[4] for line in self.run(f"ss -Htun {' '.join(options)}").splitlines()]

    def start(self, name, *options):
        """Starts a game in the terminal there, with a data folder for its player."""
        wait_until(lambda: all(self.state(cable) == "UP" for cable in self.cables))
        env = {**self.test.env, "XDG_DATA_HOME": str(self.test.folder / name)}
        command = [*self.inside, TICTACTOE, "--terminal", *options]
        game = self.test.enterContext(subprocess.Popen(command, env=env, text=True, **PIPES))
        self.test.addCleanup(game.kill)
        return game


def read_until(game, pattern):
    """Returns the next line of a game's that matches."""
    seen = []
    for line in game.stdout:
        if re.search(pattern, line):
            return line.strip()
        seen.append(line)
    raise AssertionError(f"the game has ended without {pattern}:\n{''.join(seen)}")


def type_lines(game, *lines):
    """Types lines into a game."""
    print(*lines, sep="\n", file=game.stdin, flush=True)


class NamespaceTest(ProgramTest):
    """Ada's device and Bo's."""

    def setUp(self):
        """Makes both, with no cable yet."""
        super().setUp()
        if not all(map(shutil.which, ("unshare", "nsenter", "ip", "ss"))):
            self.skipTest("it takes util-linux and iproute2")
        self.ada, self.bo = Device(self), Device(self)

    def invite(self, *options, name="Ada"):
        """Returns a game on Ada's device that has invited, and its link."""
        game = self.ada.start(name, "--invite", "--name", name, *options)
        return game, read_until(game, "^http.*#join=")

    def assert_playable(self, game, link):
        """Fails unless Bo can join and lose."""
        guest = self.bo.start("Bo", "--join", link, "--name", "Bo")
        type_lines(game, "A1", "A2", "A3")
        type_lines(guest, "B1", "B2")
        for each in (game, guest):
            self.assertIn("Ada wins", read_until(each, "wins"))

    def test_no_port_is_open_before_an_invitation(self):
        game = self.ada.start("Ada", "--x", "Ada", "--o", "Bo")
        type_lines(game, "B2")
        read_until(game, r"Bo \(O\) to move")
        self.assertEqual(self.ada.sockets("--all"), [])
        self.assertEqual(children_of(game.pid), [])

    def test_a_friend_joins_on_the_one_private_address(self):
        self.ada.link("docker0", "172.17.0.1/16", self.bo)
        self.ada.link("eth1", "10.9.0.1/24", self.bo)
        self.ada.link("wan0", "203.0.113.5/24", self.bo)
        self.ada.link("eth0", "192.168.7.1/24", self.bo, "192.168.7.2/24")
        self.ada.run("ip route add default via 192.168.7.2")
        game, link = self.invite()
        self.assertRegex(link, r"^http://192\.168\.7\.1:7373/#join=[0-9a-f]{32}$")
        self.assertEqual(self.ada.sockets("--listening"), ["192.168.7.1:7373"])
        self.assert_playable(game, link)
        self.assertIn("//192.168.7.1:7374/", self.invite(name="Cy")[1])

    def test_a_friend_joins_on_a_unique_local_address(self):
        self.ada.link("eth0", "fd00:7::1/64", self.bo, "fd00:7::2/64")
        game, link = self.invite()
        self.assertIn("//[fd00:7::1]:7373/", link)
        self.assert_playable(game, link)

    def test_a_wildcard_gives_a_link_that_works(self):
        self.ada.link("eth0", "10.7.0.1/24", self.bo, "10.7.0.2/24")
        game, link = self.invite("--listen", "0.0.0.0:0")
        self.assertIn("//10.7.0.1:", link)
        self.assert_playable(game, link)

    def assert_opens_nothing(self):
        """Fails unless an invitation is refused for the lack of a private address."""
        game = self.ada.start("Ada", "--invite", "--name", "Ada")
        self.assertIn("nothing was opened", read_until(game, "no private address"))
        self.assertEqual(self.ada.sockets("--all"), [])
        self.assertNotEqual(game.wait(PATIENCE), 0)

    def test_nothing_is_opened_without_a_private_address(self):
        self.assert_opens_nothing()
        self.ada.link("wan0", "203.0.113.5/24", self.bo)
        self.ada.link("eth0", "192.168.7.1/24", self.bo, is_up=False)
        self.assert_opens_nothing()

    def test_the_server_ends_with_the_game_however_that_ends(self):
        self.ada.link("eth0", "192.168.7.1/24", self.bo)
        for ending in (signal.SIGTERM, signal.SIGKILL):
            game, _ = self.invite()
            wait_until(lambda: len(children_of(game.pid)) == 2)
            children = children_of(game.pid)
            self.assertEqual(len(children_of(game.pid, SERVER)), 1)
            game.send_signal(ending)
            wait_until(lambda: all(map(has_ended, children)))
            self.assertEqual(self.ada.sockets("--listening"), [])


if __name__ == "__main__":
    tap.main()
