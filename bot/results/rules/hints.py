"""Which pasted result a hint may have helped."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.results.rules.results import Result
from bot.titles.squares import SQUARE_COLOURS
from bot.wordle.variants import CLASSIC, Variant
from solver import WordSet

# Only Wordle's rows are stored as letters. Other titles keep their squares.
_AS_COLOURS = str.maketrans(SQUARE_COLOURS)
_SOON_AFTER = timedelta(hours=2)

# The title of the result that a hint assists. One of several boards has no rows to compare with a hint's.
SLUG_OF = {
    CLASSIC: "wordle",
    Variant(WordSet.ES): "wordle-es",
    Variant(WordSet.PT): "termo",
    Variant(WordSet.DE): "woerdl",
    Variant(WordSet.FR): "le-mot",
    Variant(WordSet.NL): "woordle",
    Variant(WordSet.IT): "parole",
}


@dataclass(frozen=True)
class Hinted:
    """A hint for an unfinished working board.

    One without rows fits any game of its own puzzle, as a hint from the day's grids does.
    """

    puzzle: int  # the server's, that day
    rows: tuple[str, ...]
    time: datetime
    slug: str = SLUG_OF[CLASSIC]

    def helped(self, result: Result, posted: datetime) -> bool:
        """Return whether this hint may have helped a result that was first told at that moment."""
        if posted < self.time:
            return False
        first_rows = tuple(row.translate(_AS_COLOURS) for row in result.rows[: len(self.rows)])
        begins_alike = first_rows == self.rows
        if self.puzzle != result.puzzle:
            # In another time zone, the day's puzzle may be another. Then the paste comes soon.
            comes_soon = not result.late and posted - self.time <= _SOON_AFTER
            return comes_soon and begins_alike and bool(self.rows)
        if result.rows:
            return begins_alike
        return result.score is None or result.score > len(self.rows)
