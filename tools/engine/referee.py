"""The rules of a match, kept apart from the engine's so that they can check it."""

from dataclasses import dataclass
from typing import Optional

Cell = tuple[int, int]
DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))


@dataclass(frozen=True)
class Rules:
    """A board's size, and the line that wins."""

    width: int
    height: int
    line: int
    exact: bool


class Board:
    """A game in progress. The first player is 0, and the second 1."""

    def __init__(self, rules: Rules) -> None:
        """Makes an empty board."""
        self.rules = rules
        self.moves: list[Cell] = []
        self.marks: dict[Cell, int] = {}
        self.winner: Optional[int] = None

    @property
    def turn(self) -> int:
        """The player to move."""
        return len(self.moves) % 2

    def is_over(self) -> bool:
        """Tells whether the game is won, or the board full."""
        return self.winner is not None or len(self.moves) == self.rules.width * self.rules.height

    def is_free(self, cell: Cell) -> bool:
        """Tells whether a cell is on the board and empty."""
        x, y = cell
        return 0 <= x < self.rules.width and 0 <= y < self.rules.height and cell not in self.marks

    def run_from(self, cell: Cell, step: Cell, player: int) -> int:
        """Counts a player's marks that follow a cell without a gap."""
        count = 1
        while self.marks.get((cell[0] + count * step[0], cell[1] + count * step[1])) == player:
            count += 1
        return count - 1

    def wins_at(self, cell: Cell, player: int) -> bool:
        """Tells whether a player would win by playing an empty cell."""
        runs = [
            1 + self.run_from(cell, (x, y), player) + self.run_from(cell, (-x, -y), player)
            for x, y in DIRECTIONS
        ]
        return self.rules.line in runs if self.rules.exact else max(runs) >= self.rules.line

    def play(self, cell: Cell) -> None:
        """Plays an empty cell."""
        if self.wins_at(cell, self.turn):
            self.winner = self.turn
        self.marks[cell] = self.turn
        self.moves.append(cell)

    def near_cells(self) -> list[Cell]:
        """Returns the empty cells next to a mark, or the centre if there is no mark."""
        steps = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
        near = {(x + across, y + down) for x, y in self.moves for across, down in steps}
        return sorted(filter(self.is_free, near)) or [
            (self.rules.width // 2, self.rules.height // 2)
        ]

    def urgent_cells(self) -> list[Cell]:
        """Returns the cells that win at once; or, if there is none, those that block a win."""
        near = self.near_cells()
        wins = [cell for cell in near if self.wins_at(cell, self.turn)]
        return wins or [cell for cell in near if self.wins_at(cell, 1 - self.turn)]


def parse_cell(name: str) -> Cell:
    """Reads a cell's name, such as H8."""
    return ord(name[0].upper()) - ord("A"), int(name[1:]) - 1


def cell_name(cell: Cell) -> str:
    """Returns a cell's name."""
    return f"{chr(ord('A') + cell[0])}{cell[1] + 1}"
