#!/usr/bin/env python3
"""Kills the terminal game at random moments, and checks that no answered move is lost."""

import argparse
import contextlib
import os
import random
import re
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from pathlib import Path
from typing import IO

SIDE = 26
KILLS_PER_DATABASE = 10
# All the runs on one database leave it too empty for a random line as long as the board.
MOVES_PER_RUN = 40
GAME = ["--size", str(SIDE), "--line", str(SIDE), "--computer", "none", "--x", "Ada", "--o", "Bo"]
CELLS = [f"{chr(ord('A') + column)}{row + 1}" for row in range(SIDE) for column in range(SIDE)]
PROMPT = re.compile(rb"\([XO]\) to move")
PATIENCE_SECONDS = 60


class Lost(Exception):
    """A database that does not open, or lacks a move that the program had answered."""


def start(program: str, home: Path, options: list[str]) -> "subprocess.Popen[bytes]":
    """Starts the terminal game, with its data in `home`."""
    return subprocess.Popen(
        [program, "--terminal", *options],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        bufsize=0,
        env={**os.environ, "XDG_DATA_HOME": str(home), "LC_ALL": "C.UTF-8", "LANGUAGE": ""},
    )


def await_prompt(output: IO[bytes]) -> bool:
    """Reads up to the next prompt for a move. Returns False if the program died first."""
    seen = b""
    while not PROMPT.search(seen):
        more = output.read(4096)
        if not more:
            return False
        seen += more
    return True


def converse(game: "subprocess.Popen[bytes]", moves: list[str]) -> int:
    """Plays moves, each when it is asked for. Returns the number of prompts that came."""
    assert game.stdin is not None and game.stdout is not None
    prompts = 0
    with contextlib.suppress(BrokenPipeError):
        while prompts <= len(moves) and await_prompt(game.stdout):
            prompts += 1
            if prompts <= len(moves):
                game.stdin.write(f"{moves[prompts - 1]}\n".encode())
        # The end of input lets a kill fall into the closing of the database too.
        game.stdin.close()
    return prompts


def run(program: str, home: Path, resumes: bool, moves: list[str], delay: float) -> tuple[int, int]:
    """Plays until a kill after `delay` seconds. Returns the prompts seen, and the exit status."""
    with start(program, home, ["--resume"] if resumes else GAME) as game:
        killer = threading.Timer(delay, game.kill)
        killer.start()
        prompts = converse(game, moves)
        status = game.wait()
        killer.cancel()
    return prompts, status


def stored_games(home: Path) -> list[list[str]]:
    """Returns each game's moves, from a copy: recovery is left to the program's next run."""
    with tempfile.TemporaryDirectory() as copy:
        for file in home.glob("tictactoe/*"):
            if "damaged" in file.name:
                raise Lost("the program set its database aside")
            Path(copy, file.name).write_bytes(file.read_bytes())
        with contextlib.closing(sqlite3.connect(Path(copy, "games.db"))) as database:
            if database.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                raise Lost("the database is damaged")
            if database.execute("PRAGMA user_version").fetchone() == (0,):
                return []
            rows = database.execute("SELECT moves FROM games ORDER BY id").fetchall()
    return [moves.split() for (moves,) in rows]


def check(games: list[list[str]], before: list[str], moves: list[str], prompts: int) -> list[str]:
    """Returns the game stored: every answered move, and perhaps the one under way."""
    stored = games[0] if games else []
    allowed = [before + moves[:count] for count in (max(prompts - 1, 0), prompts)]
    if len(games) > 1 or stored not in allowed:
        raise Lost(f"expected {allowed[0]}, found {games}")
    return stored


def time_one_run(program: str) -> float:
    """Returns how many seconds a run takes when it is left alone."""
    with tempfile.TemporaryDirectory() as home:
        began = time.monotonic()
        prompts, status = run(program, Path(home), False, CELLS[:MOVES_PER_RUN], PATIENCE_SECONDS)
        if (prompts, status) != (MOVES_PER_RUN + 1, 0):
            raise Lost("the program does not play even when it is left alone")
        return time.monotonic() - began


def phase(prompts: int) -> str:
    """Names the part of a run in which a kill fell."""
    if prompts == 0:
        return "starting"
    return "playing" if prompts <= MOVES_PER_RUN else "closing"


def kill_often(program: str, kills: int, seed: int) -> Counter[str]:
    """Kills runs that resume each other, on a new database now and then. Counts them by phase."""
    chance = random.Random(seed)
    phases: Counter[str] = Counter()
    while phases.total() < kills:
        span = time_one_run(program)
        stored: list[str] = []
        with tempfile.TemporaryDirectory() as home:
            for _ in range(min(KILLS_PER_DATABASE, kills - phases.total())):
                moves = chance.sample([cell for cell in CELLS if cell not in stored], MOVES_PER_RUN)
                delay = chance.uniform(0, span)
                prompts, status = run(program, Path(home), bool(stored), moves, delay)
                if status > 0:
                    raise Lost(f"the program failed with status {status}")
                stored = check(stored_games(Path(home)), stored, moves, prompts)
                phases.update([phase(prompts)] if status < 0 else [])
    return phases


def main() -> None:
    """Runs the kills that the command line asks for."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the tictactoe to kill")
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    try:
        phases = kill_often(options.program, options.kills, options.seed)
    except (Lost, sqlite3.Error) as fault:
        sys.exit(f"Failed: {fault}")
    counts = ", ".join(f"{count} while {name}" for name, count in sorted(phases.items()))
    print(f"{phases.total()} kills ({counts}): every database opened, no answered move was lost.")


if __name__ == "__main__":
    main()
