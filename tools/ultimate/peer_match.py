#!/usr/bin/env python3
"""Plays Ultimate against another program, from random openings, and checks our claimed wins.

Every opening is played twice, with the colours swapped. The other program reads `NEW`,
`APPLY board square` and `GO ms`. It answers the last with `board square`, both from 0 to 8, and
plays that move itself.
"""

import argparse
import contextlib
import random
import subprocess
import sys
import time
from pathlib import Path
from typing import Optional

sys.path.append(str(Path(__file__).resolve().parents[1] / "engine"))

from match import Tally, describe_score, play_game, report  # noqa: E402
from players import AnalysisPlayer, Effort, Forfeit, Limits, Player, Reply  # noqa: E402
from referee import Board, Cell, Rules  # noqa: E402

RULES = Rules(width=9, height=9, line=3, exact=False)
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))
OPENING_MOVES = 4


def cell_at(small: int, square: int) -> Cell:
    """Returns the cell at a square of a small board."""
    return small % 3 * 3 + square % 3, small // 3 * 3 + square // 3


def place_of(cell: Cell) -> tuple[int, int]:
    """Returns a cell's small board and its square."""
    x, y = cell
    return y // 3 * 3 + x // 3, y % 3 * 3 + x % 3


def has_line(places: set[int]) -> bool:
    """Tells whether some places of a 3×3 grid hold a line."""
    return any(places.issuperset(line) for line in LINES)


class UltimateBoard(Board):
    """A game of Ultimate in progress."""

    def __init__(self) -> None:
        """Makes an empty board."""
        super().__init__(RULES)
        self.owners: list[Optional[int]] = [None] * 9

    def open_cells(self, small: int) -> list[Cell]:
        """Returns the empty cells of a small board, unless it is won."""
        cells = [cell_at(small, square) for square in range(9) if self.owners[small] is None]
        return [cell for cell in cells if cell not in self.marks]

    def legal_cells(self) -> list[Cell]:
        """Returns the cells that may be played."""
        named = self.open_cells(place_of(self.moves[-1])[1]) if self.moves else []
        return named or [cell for small in range(9) for cell in self.open_cells(small)]

    def is_over(self) -> bool:
        """Tells whether the game is won, or no move is left."""
        return self.winner is not None or not self.legal_cells()

    def is_free(self, cell: Cell) -> bool:
        """Tells whether a cell may be played."""
        return cell in self.legal_cells()

    def takes_board(self, cell: Cell, player: int) -> bool:
        """Tells whether a player would win a small board by playing a cell of it."""
        small, square = place_of(cell)
        held = {other for other in range(9) if self.marks.get(cell_at(small, other)) == player}
        return has_line(held | {square})

    def wins_at(self, cell: Cell, player: int) -> bool:
        """Tells whether a player would win the game by playing a cell."""
        won = {small for small, owner in enumerate(self.owners) if owner == player}
        return self.takes_board(cell, player) and has_line(won | {place_of(cell)[0]})

    def play(self, cell: Cell) -> None:
        """Plays a legal cell."""
        if self.takes_board(cell, self.turn):
            self.owners[place_of(cell)[0]] = self.turn
        super().play(cell)

    def urgent_cells(self) -> list[Cell]:
        """Returns the cells that win at once."""
        return [cell for cell in self.legal_cells() if self.wins_at(cell, self.turn)]


class PeerPlayer:
    """The other program."""

    def __init__(self, command: list[str], ms: int) -> None:
        """Starts the program."""
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.ms = ms
        self.effort = Effort()
        self.known_moves = 0

    def send(self, *words: object) -> None:
        """Sends one command."""
        print(*words, file=self.process.stdin, flush=True)

    def new_game(self) -> None:
        """Makes the program forget the last game."""
        self.send("NEW")
        self.known_moves = 0

    def choose(self, board: Board) -> Reply:
        """Asks for a move for the side whose turn it is."""
        assert self.process.stdout is not None
        for cell in board.moves[self.known_moves :]:
            self.send("APPLY", *place_of(cell))
        self.known_moves = len(board.moves) + 1
        start = time.perf_counter()
        self.send("GO", self.ms)
        answer = self.process.stdout.readline().split()
        self.effort.move_ms.append((time.perf_counter() - start) * 1000)
        if len(answer) != 2 or not all(word.isdecimal() for word in answer):
            raise Forfeit(f"the opponent answered {answer}")
        return Reply(cell_at(*map(int, answer)))

    def close(self) -> None:
        """Ends the program."""
        self.process.communicate()


def random_opening(number: int) -> UltimateBoard:
    """Returns the board after the random moves that a number stands for."""
    generator = random.Random(number)
    board = UltimateBoard()
    for _ in range(OPENING_MOVES):
        board.play(generator.choice(board.legal_cells()))
    return board


def parse_arguments() -> argparse.Namespace:
    """Reads the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", help="the path of tictactoe")
    parser.add_argument("opponent", nargs="+", help="the other program's path and arguments")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first", type=int, default=0, help="the game to go on from, from 0")
    parser.add_argument("--time", type=int, default=100, help="milliseconds a move")
    arguments = parser.parse_args()
    if arguments.games < 1 or arguments.time < 1:
        parser.error("--games and --time must be at least 1")
    return arguments


def main() -> int:
    """Runs the match, and reports it."""
    arguments = parse_arguments()
    limits = Limits(ms=arguments.time, nodes=0, threads=1)
    tally = Tally()
    with (
        contextlib.closing(AnalysisPlayer(arguments.engine, RULES, limits, "ultimate")) as ours,
        contextlib.closing(PeerPlayer(arguments.opponent, arguments.time)) as theirs,
    ):
        players: list[Player] = [ours, theirs]
        for game in range(arguments.first, arguments.first + arguments.games):
            play_game(random_opening(game // 2), players, game % 2, tally)
            print(describe_score(tally.points), file=sys.stderr)
    return report(tally, players)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (Forfeit, OSError) as error:
        sys.exit(f"peer_match: {error}")
