"""The players of a match: a Gomocup engine, `tictactoe --analyze`, and a simple opponent."""

import json
import random
import re
import subprocess
import time
from dataclasses import dataclass, field
from typing import Optional, Protocol

from referee import Board, Cell, Rules, cell_name, parse_cell

MOVE = re.compile(r"(\d+),(\d+)$")
CLAIM = re.compile(r"value=win plies=(\d+)")
OUR_SPEED = re.compile(r"nodes=(\d+) ms=(\d+)")
PENTAZEN_SPEED = re.compile(r"tm (?P<ms>\d+) sp (?P<speed>\d+)")
RAPFI_SPEED = re.compile(r"Speed (?P<speed>\d+)K .* Time (?P<ms>\d+)ms")
MATCH_MS = 10_000_000
EXIT_SECONDS = 2
PAUSE_SECONDS = 0.001


class Forfeit(Exception):
    """A player has stopped, or has answered something that is not allowed."""


@dataclass
class Limits:
    """What a player may spend on a move. No nodes is no limit."""

    ms: int
    nodes: int
    threads: int


@dataclass
class Reply:
    """A move, and the plies within which its player claims to win, if it does."""

    cell: Cell
    claimed_plies: Optional[int] = None


@dataclass
class Effort:
    """What a player has spent: by the referee's clock, and by its own report."""

    move_ms: list[float] = field(default_factory=list)
    reported_nodes: int = 0
    reported_ms: int = 0

    def add_report(self, messages: str) -> None:
        """Takes in the last report of speed that came with a move."""
        if ours := OUR_SPEED.findall(messages):
            self.reported_nodes += int(ours[-1][0])
            self.reported_ms += int(ours[-1][1])
        elif theirs := [*PENTAZEN_SPEED.finditer(messages), *RAPFI_SPEED.finditer(messages)]:
            self.reported_nodes += int(theirs[-1]["ms"]) * int(theirs[-1]["speed"])
            self.reported_ms += int(theirs[-1]["ms"])


class Player(Protocol):
    """What a match needs of each side."""

    effort: Effort

    def new_game(self) -> None:
        """Gets ready for another game."""

    def choose(self, board: Board) -> Reply:
        """Returns a move for the side whose turn it is."""

    def close(self) -> None:
        """Releases what the player holds."""


class SimplePlayer:
    """Wins if it can, blocks if it must, and otherwise plays next to a mark."""

    def __init__(self, seed: int) -> None:
        """Makes a player whose choices follow from the seed."""
        self.random = random.Random(seed)
        self.effort = Effort()

    def new_game(self) -> None:
        """Does nothing: this player remembers nothing."""

    def choose(self, board: Board) -> Reply:
        """Returns a move for the side whose turn it is."""
        cells = board.urgent_cells() or board.near_cells()
        return Reply(self.random.choice(cells))

    def close(self) -> None:
        """Does nothing: this player holds nothing."""


class AnalysisPlayer:
    """`tictactoe --analyze`, which plays the lengths of line that the protocol cannot ask for."""

    def __init__(self, path: str, rules: Rules, limits: Limits, game: str = "") -> None:
        """Starts the program. A game that is named is played on its usual board."""
        board = [f"--size={rules.width}x{rules.height}", f"--line={rules.line}"]
        command = [path, "--analyze", *([f"--game={game}"] if game else board)]
        command += [f"--time={limits.ms}", f"--threads={limits.threads}"]
        command += ["--exact"] if rules.exact else []
        command += [f"--nodes={limits.nodes}", "--seed=1"] if limits.nodes else []
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.effort = Effort()

    def new_game(self) -> None:
        """Does nothing: every question holds the whole game."""

    def choose(self, board: Board) -> Reply:
        """Asks for a move for the side whose turn it is."""
        assert self.process.stdin is not None and self.process.stdout is not None
        start = time.perf_counter()
        print(*map(cell_name, board.moves), file=self.process.stdin, flush=True)
        answer = json.loads(self.process.stdout.readline() or "{}")
        if "best" not in answer:
            raise Forfeit(answer.get("error", "the analysis has stopped"))
        self.effort.move_ms.append((time.perf_counter() - start) * 1000)
        self.effort.reported_nodes += answer["nodes"]
        self.effort.reported_ms += answer["ms"]
        plies = answer["plies"] if answer["value"] == "win" else None
        return Reply(parse_cell(answer["best"]), plies)

    def close(self) -> None:
        """Ends the program."""
        self.process.communicate()


class EnginePlayer:
    """A program that speaks the Gomocup protocol."""

    def __init__(self, path: str, rules: Rules, limits: Limits) -> None:
        """Starts the program."""
        self.process = subprocess.Popen(
            [path], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.settings = {
            "timeout_turn": limits.ms,
            "timeout_match": MATCH_MS,
            "time_left": MATCH_MS,
            "thread_num": limits.threads,
            "rule": int(rules.exact),
            **({"max_node": limits.nodes} if limits.nodes else {}),
        }
        self.effort = Effort()
        self.knows_game = False
        is_square = rules.width == rules.height
        self.send(
            f"START {rules.width}" if is_square else f"RECTSTART {rules.width},{rules.height}"
        )
        self.await_line(re.compile("OK$"))

    def send(self, *lines: str) -> None:
        """Sends some lines at once."""
        assert self.process.stdin is not None
        self.process.stdin.write("".join(line + "\n" for line in lines))
        self.process.stdin.flush()

    def await_line(self, pattern: re.Pattern[str]) -> tuple[re.Match[str], str]:
        """Reads up to a line that matches, and returns the match and the lines before it."""
        assert self.process.stdout is not None
        messages = ""
        for line in self.process.stdout:
            if match := pattern.match(line.strip()):
                return match, messages
            if line.startswith("ERROR"):
                raise Forfeit(line.strip())
            messages += line
        raise Forfeit("an engine has stopped")

    def new_game(self) -> None:
        """Makes the program forget the last game."""
        time.sleep(PAUSE_SECONDS)
        self.send(*(f"INFO {key} {value}" for key, value in self.settings.items()), "RESTART")
        self.await_line(re.compile("OK$"))
        self.knows_game = False

    def choose(self, board: Board) -> Reply:
        """Asks for a move for the side whose turn it is."""
        # Some engines drop a command that comes right after their own move.
        time.sleep(PAUSE_SECONDS)
        start = time.perf_counter()
        if self.knows_game:
            self.send("TURN {},{}".format(*board.moves[-1]))
        else:
            marks = (f"{x},{y},{1 + (board.marks[x, y] != board.turn)}" for x, y in board.moves)
            self.send("BOARD", *marks, "DONE")
        self.knows_game = True
        move, messages = self.await_line(MOVE)
        self.effort.move_ms.append((time.perf_counter() - start) * 1000)
        self.effort.add_report(messages)
        claim = CLAIM.search(messages)
        return Reply((int(move[1]), int(move[2])), int(claim[1]) if claim else None)

    def close(self) -> None:
        """Ends the program."""
        try:
            self.process.communicate("END\n", timeout=EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.communicate()
