"""Where a board's tiles lie: flat squares in runs of exactly five. Keys come in longer runs."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import numpy as np

from bot.pictures.decoding import Pixels
from bot.pictures.shapes import blobs
from bot.wordle.judge import LENGTH

_SMALLEST = 12  # pixels
_MOST_SQUARES = 400  # the largest are kept, so that a pattern of tiny ones costs no time
_ALIKE = 0.2  # of a side
_WIDEST_GAP = 0.5  # of a side
_LEAST_FILLED = 0.45  # of a tile, by what isn't its letter


class Square(NamedTuple):
    """A flat square in a picture, which may be a tile."""

    x: float  # of its centre
    y: float
    side: float


@dataclass(frozen=True)
class Lattice:
    """The places of a board's columns and rows in a picture."""

    columns: tuple[float, ...]
    rows: tuple[float, ...]  # only those that were found whole, from the top
    side: float
    step: float  # from one row to the next
    squares: tuple[Square, ...]

    def row(self, y: float) -> list[Square]:
        """The places of a row's tiles. A winning row bounces, so each snaps to a square near it."""
        return [self._snapped(x, y) for x in self.columns]

    def _snapped(self, x: float, y: float) -> Square:
        """Return the square at a point, moved up or down onto a found square that is near."""
        near = [
            each.y
            for each in self.squares
            if abs(each.x - x) + abs(each.side - self.side) < _ALIKE * self.side
            and -0.6 < (each.y - y) / self.step < 0.3
        ]
        return Square(x, min(near, key=lambda found: abs(found - y), default=y), self.side)


def find_lattice(pixels: Pixels, tolerance: int) -> Lattice | None:
    """Find where a board's tiles lie, or return None if there is no run of five.

    `tolerance` is how much a colour may change from one pixel to the next within a tile.
    """
    squares = _squares(pixels, tolerance)
    runs = list(_runs(squares))
    if not runs:
        return None
    stacks = [[other for other in runs if _aligned(run, other)] for run in runs]
    stack = max(stacks, key=lambda stack: len(stack) * stack[0][0].side)
    columns = tuple(median(run[place].x for run in stack) for place in range(LENGTH))
    ys = [median(square.y for square in run) for run in stack]
    rows = tuple(sorted(ys))
    pitch = (columns[-1] - columns[0]) / (LENGTH - 1)
    steps = [below - above for above, below in pairwise(rows) if abs(below - above - pitch) < _ALIKE * pitch]
    side = max(median(square.side for square in run) for run in stack)
    return Lattice(columns, rows, side, median(steps or [pitch]), tuple(squares))


def _squares(pixels: Pixels, tolerance: int) -> list[Square]:
    """Find the largest squares of flat colour in a picture."""
    flat = np.ones(pixels.shape[:2], np.bool_)
    for levels in np.moveaxis(pixels, 2, 0):
        channel = levels.astype(np.int16)  # one at a time, to keep the copies small
        flat[:, 1:] &= np.abs(np.diff(channel, axis=1)) <= tolerance
        flat[1:] &= np.abs(np.diff(channel, axis=0)) <= tolerance
    squares = []
    for down, across, area in blobs(flat, _LEAST_FILLED * _SMALLEST**2):
        height = down.stop - down.start
        width = across.stop - across.start
        if abs(height - width) <= _ALIKE * width and area >= _LEAST_FILLED * width * height:
            squares.append(Square(across.start + width / 2, down.start + height / 2, (width + height) / 2))
    return sorted(squares, key=lambda square: -square.side)[:_MOST_SQUARES]


def _runs(squares: list[Square]) -> Iterator[list[Square]]:
    """Yield each line of adjacent squares that is as long as a word."""
    following = {left: right for left in squares for right in squares if _follows(left, right)}
    for first in sorted(following.keys() - set(following.values())):
        run = [first]
        while run[-1] in following:
            run.append(following[run[-1]])
        if len(run) == LENGTH:
            yield run


def _follows(left: Square, right: Square) -> bool:
    """Return whether one square is the next tile to the right of another."""
    side = left.side
    in_line = abs(right.y - left.y) + abs(right.side - side) < _ALIKE * side
    return in_line and side * 0.9 < right.x - left.x < side * (1 + _WIDEST_GAP)


def _aligned(run: list[Square], other: list[Square]) -> bool:
    """Return whether two rows of squares start and end in the same columns."""
    return abs(run[0].x - other[0].x) + abs(run[-1].x - other[-1].x) < _ALIKE * run[0].side
