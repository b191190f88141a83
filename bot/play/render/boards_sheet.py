"""Several boards side by side, as large as a phone can show them.

While the game is on, a solved board shrinks to its word, and only the rows so far are drawn.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from bot.members.rules import Palette
from bot.play.render.several_boards import solved_words, unsolved_boards
from bot.play.rules.games import Game
from bot.wordle.canvas import SOFT, Canvas, colour
from solver import Turn

_TALLEST = 860  # with the keyboard, about the shape that a phone shows whole
_MARGIN = 16
_GUTTER = 24
_LABEL = 38  # the height of a line of text
_TEXT = 26
_LARGEST_STEP = 66  # at which two boards of five letters stand side by side
_NEARLY = 0.9
_FOUND_ABREAST = 3


@dataclass(frozen=True)
class Sheet:
    WIDTH: ClassVar[int] = 720

    boards: Mapping[int, tuple[Turn, ...]]  # by number
    found: Mapping[int, str]  # the words of those that aren't drawn
    rows: int  # of each board
    length: int
    columns: int

    @property
    def step(self) -> int:
        """From one tile to the next."""
        across = (self.WIDTH - 2 * _MARGIN - (self.columns - 1) * _GUTTER) // (self.columns * self.length)
        down = ((_TALLEST - self._top) // self._bands - _LABEL) // self.rows
        return min(across, down, _LARGEST_STEP)

    @property
    def height(self) -> int:
        return self._top + self._bands * self._band_height

    @property
    def _top(self) -> int:
        return _MARGIN + math.ceil(len(self.found) / _FOUND_ABREAST) * _LABEL

    @property
    def _bands(self) -> int:
        return math.ceil(len(self.boards) / self.columns)

    @property
    def _band_height(self) -> int:
        return _LABEL + self.rows * self.step

    def draw(self, canvas: Canvas, palette: Palette) -> None:
        self._draw_found(canvas, palette)
        board_width = self.length * self.step + _GUTTER
        left = (self.WIDTH - self.columns * board_width + _GUTTER) // 2
        for index, number in enumerate(self.boards):
            band, column = divmod(index, self.columns)
            self._draw_board(
                canvas, left + column * board_width, self._top + band * self._band_height, number, palette
            )

    def _draw_found(self, canvas: Canvas, palette: Palette) -> None:
        abreast = min(len(self.found), _FOUND_ABREAST)
        for index, (number, word) in enumerate(self.found.items()):
            line, column = divmod(index, abreast)
            x = (column + 0.5) * self.WIDTH / abreast
            y = _MARGIN + (line + 0.5) * _LABEL
            canvas.text(x, y, f"{number}: {word.upper()}", _TEXT, colour("g", palette), "mm", bold=True)

    def _draw_board(self, canvas: Canvas, left: int, top: int, number: int, palette: Palette) -> None:
        canvas.text(left, top + _LABEL * 0.55, f"Board {number}", _TEXT, SOFT)
        turns = self.boards[number]
        step = self.step
        size = step - max(step // 12, 2)
        for row in range(self.rows):
            y = top + _LABEL + row * step
            if row < len(turns):
                canvas.turn(left, y, size, step, turns[row], palette)
            else:
                canvas.empty_row(left, y, size, step, palette)


def sheet_for(game: Game) -> Sheet:
    """In the most columns whose tiles are nearly the largest, since a tall picture hides the buttons."""
    if game.over:
        boards = dict(enumerate(game.turns_by_board, 1))
        found = {}
        rows = max(len(game.guesses), 1)
    else:
        boards = unsolved_boards(game)
        found = solved_words(game)
        rows = len(game.guesses) + 1
    length = game.variant.word_set.length
    sheets = [Sheet(boards, found, rows, length, columns) for columns in range(1, len(boards) + 1)]
    largest = max(sheet.step for sheet in sheets)
    return [sheet for sheet in sheets if sheet.step >= _NEARLY * largest][-1]
