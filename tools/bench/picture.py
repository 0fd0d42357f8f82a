"""Finds an empty board in a picture of the screen, knowing nothing of the layout or the theme."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

SMALLEST_CELL = 8
SLACK = 2
ROW_STEP = 5


@dataclass(frozen=True)
class Grid:
    """Where a board's columns and rows are on the screen."""

    columns: list[range]
    rows: list[range]

    def centre(self, cell: str) -> tuple[int, int]:
        """Return the middle of a cell such as "B2"."""
        column, row = self.columns[ord(cell[0]) - ord("A")], self.rows[int(cell[1:]) - 1]
        return column[len(column) // 2], row[len(row) // 2]


def even_stretches(pixels: Iterable[int], count: int) -> list[range]:
    """Return the longest `count` close stretches of one colour and one length; or none."""
    by_color = defaultdict(list)
    start = 0
    for color, same in groupby(pixels):
        stretch = range(start, start + len(list(same)))
        start = stretch.stop
        if len(stretch) >= SMALLEST_CELL:
            by_color[color].append(stretch)
    series = (
        stretches[first : first + count]
        for stretches in by_color.values()
        for first in range(len(stretches) - count + 1)
    )
    return max(filter(is_even, series), key=lambda found: len(found[0]), default=[])


def is_even(stretches: list[range]) -> bool:
    """Tell whether stretches are alike, with only narrow gaps between them."""
    return all(
        abs(len(one) - len(other)) <= SLACK and other.start - one.stop < len(one) / 2
        for one, other in zip(stretches, stretches[1:])
    )


class Picture:
    """Pixels of four bytes, row after row."""

    def __init__(self, data: bytes, width: int) -> None:
        """Keep the pixels."""
        self.pixels = memoryview(data).cast("I")
        self.width = width

    def find_grid(self, width: int, height: int) -> Grid | None:
        """Return the board of square cells that the picture shows, if it does."""
        for start in range(0, len(self.pixels), ROW_STEP * self.width):
            columns = even_stretches(self.pixels[start : start + self.width], width)
            if columns:
                x = columns[0][len(columns[0]) * 2 // 3]
                rows = even_stretches(self.pixels[x :: self.width], height)
                if rows and abs(len(rows[0]) - len(columns[0])) <= SLACK:
                    return Grid(columns, rows)
        return None
