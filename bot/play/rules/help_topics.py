"""Which games a piece of help is about."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.play.rules.games import Game
from bot.results.rules.results import Result
from bot.titles.squares import MARKS
from bot.wordle.judge import greens
from bot.wordle.variants import CLASSIC, Variant
from solver import Turn, WordSet

_TELLING_GREENS = 3  # with fewer, a trap pattern could be about any game
_BLANK = "."
_AS_MARKS = str.maketrans(MARKS)  # only Wordle's rows are stored as marks; other titles keep their squares
_SOON_AFTER = timedelta(hours=2)

# The title whose pasted result a hint marks. A result of several boards has no rows to compare with a hint's.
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
class Topic:
    """What some help is about."""

    game_id: int | None = None  # it was asked for that game
    turns: tuple[Turn, ...] = ()  # it shows these rows
    pattern: str | None = None  # it lists this trap's words

    def concerns(self, game: Game) -> bool:
        """Return whether this help bears on a game. Before its first guess, none does."""
        if not game.guesses:
            return False
        shares_a_row = not set(self.turns).isdisjoint(game.turns)
        fits_a_trap = game.variant.word_set.is_classic and any(map(self._fits_greens, game.turns_by_board))
        return game.id == self.game_id or shares_a_row or fits_a_trap

    def _fits_greens(self, turns: tuple[Turn, ...]) -> bool:
        """Return whether the trap fits a board's greens, as `.ight` fits `light bgggg`."""
        known = greens(turns)
        if self.pattern is None or len(known) < _TELLING_GREENS:
            return False
        return all(self.pattern[place] in (letter, _BLANK) for place, letter in known.items())


NO_GAME = Topic()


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
        if posted < self.time:
            return False
        first_rows = tuple(row.translate(_AS_MARKS) for row in result.rows[: len(self.rows)])
        begins_alike = first_rows == self.rows
        if self.puzzle != result.puzzle:
            # In another time zone, the day's puzzle may be another. Then the paste comes soon.
            comes_soon = not result.late and posted - self.time <= _SOON_AFTER
            return comes_soon and begins_alike and bool(self.rows)
        if result.rows:
            return begins_alike
        return result.score is None or result.score > len(self.rows)
