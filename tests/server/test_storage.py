"""The database of rooms: its format, and how long a room counts and is kept."""

import contextlib
import os
import sqlite3
import time
from pathlib import Path

import tap
from server import CLASSIC, Player, ServerTest, token

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
COUNTS = {"invited": 30 * MINUTE, "playing": 6 * HOUR, "over": 5 * MINUTE}
KEPT = {"invited": 14 * DAY, "playing": 60 * DAY, "over": 30 * DAY}


class StorageTest(ServerTest):
    """A test that looks into the database between two servers."""

    def setUp(self):
        """Makes the data folder."""
        super().setUp()
        self.file = self.folder / "rooms/rooms.db"
        self.file.parent.mkdir()

    def database(self):
        """Opens the file, for a `with` statement."""
        return contextlib.closing(sqlite3.connect(self.file, isolation_level=None))


class Format(StorageTest):
    def setUp(self):
        """Makes a file as the first version wrote it, whose rooms have just changed."""
        super().setUp()
        with self.database() as database:
            database.executescript(Path(__file__).with_name("rooms-1.sql").read_text("utf-8"))
            database.execute("UPDATE rooms SET changed = ?", [int(time.time())])

    def player(self, digit, secret):
        """Returns somebody whose room's id and whose secret each repeat a digit."""
        player = Player("Cy", digit * 32)
        player.hello["secret"] = secret * 32
        return player

    def test_rooms_in_format_1_go_on(self):
        server = self.serve()
        self.assertEqual(self.player("1", "c").join(server)["you"], "guest")
        over = self.player("3", "a").join(server)["room"]
        self.assertEqual(over["declared"], {"cause": "resignation", "loser": "o"})
        ada, bo = self.player("2", "a"), self.player("2", "b")
        self.assertEqual([ada.join(server)["you"], bo.join(server)["you"]], ["inviter", "guest"])
        room = bo.act(ada, "play", cell=0)
        self.assertEqual([room["players"][mark] for mark in "xo"], ["Ada", "Zoë"])
        self.assertEqual(room["moves"].lower(), "b2 a1")
        self.assertEqual(room["conditions"]["base_ms"], 3_600_000)

    def test_a_new_file_has_the_same_tables(self):
        layouts = []
        self.serve("--data", "new").stop()
        for self.file in self.file, self.folder / "new/rooms.db":
            with self.database() as database:
                queries = "SELECT sql FROM sqlite_master", "PRAGMA user_version"
                layouts.append([database.execute(query).fetchall() for query in queries])
        self.assertEqual(*layouts)

    def test_a_damaged_room_troubles_no_other(self):
        with self.database() as database:
            database.execute("UPDATE rooms SET room = '{' WHERE id LIKE '1%'")
            database.execute("UPDATE rooms SET guest = 'x' WHERE id LIKE '3%'")
        server = self.serve()
        reasons = [self.player(digit, "a").join(server).get("reason") for digit in "132"]
        self.assertEqual(reasons, ["storage", "storage", None])

    def test_any_other_file_is_left_untouched(self):
        changes = {"user_version = 2": "from a newer version", "application_id = 0": "is not a"}
        for change, complaint in changes.items():
            with self.database() as database:
                database.execute(f"PRAGMA {change}")
            before = self.file.read_bytes()
            self.assertIn(complaint, self.failure())
            self.assertEqual(self.file.read_bytes(), before)
        self.file.write_text("Notes. " * 99)
        self.assertEqual(
            self.failure(), "rooms/rooms.db is damaged, or is not a database of rooms.\n"
        )


class Expiry(StorageTest):
    def make_rooms(self):
        """Stores a room at each stage. Returns each one's inviter."""
        server = self.serve()
        inviters = {"invited": Player("Ada", token(), CLASSIC)}
        inviters["invited"].join(server)
        inviters["playing"], _ = server.begin_game()
        inviters["over"], loser = server.begin_game()
        loser.act(inviters["over"], "resign")
        server.stop()
        for inviter in inviters.values():
            del inviter.hello["create"]
        return inviters

    def age(self, limits, share):
        """Makes each room as old as a share of its stage's limit."""
        with self.database() as database:
            for stage, seconds in limits.items():
                values = int(time.time() - seconds * share), stage
                changed = database.execute("UPDATE rooms SET changed = ? WHERE stage = ?", values)
                self.assertEqual(changed.rowcount, 1)

    def refusals(self, players, *options):
        """Starts a server, and returns why each player is refused there, or None."""
        server = self.serve(*options)
        reasons = [player.join(server).get("reason") for player in players]
        server.stop()
        return reasons

    def test_a_room_is_kept_for_its_time_and_no_longer(self):
        inviters = self.make_rooms().values()
        self.age(KEPT, 0.99)
        self.assertEqual(self.refusals(inviters), [None] * 3)
        self.age(KEPT, 1.01)
        self.assertEqual(self.refusals(inviters), ["no_room"] * 3)

    def test_a_room_soon_stops_counting_and_forgets_its_address(self):
        self.make_rooms()
        self.age(COUNTS, 0.6)
        newcomer = [Player("Cy", token(), CLASSIC)]
        self.assertEqual(self.refusals(newcomer, "--rooms-per-address", "3"), ["too_many_rooms"])
        self.age(COUNTS, 1.01)
        self.assertEqual(self.refusals(newcomer, "--rooms-per-address", "1"), [None])
        with self.database() as database:
            counts = database.execute("SELECT count(*), count(address) FROM rooms").fetchone()
        self.assertEqual(counts, (4, 1))

    def test_a_full_server_gives_up_idle_rooms_but_no_game(self):
        inviters = self.make_rooms().values()
        self.age(COUNTS, 1.01)
        self.assertEqual(self.refusals(inviters, "--rooms", "2"), ["no_room", None, None])
        self.assertEqual(self.refusals(inviters, "--rooms", "1"), ["no_room", None, "no_room"])

    def test_the_file_of_an_expired_hosted_room_is_deleted(self):
        days = {"hosted-1.db": 61, "hosted-1.db-wal": 61, "hosted-2.db": 59, "notes.db": 61}
        days |= {"hosted-3.db": 61, "hosted-3.db-wal": 1}
        for name, age in days.items():
            self.file.with_name(name).touch()
            os.utime(self.file.with_name(name), (time.time() - age * DAY,) * 2)
        self.serve(room=token())
        gone = [name for name in days if not self.file.with_name(name).exists()]
        self.assertEqual(gone, ["hosted-1.db", "hosted-1.db-wal"])


if __name__ == "__main__":
    tap.main()
