"""Which games a piece of help is about."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.rules.games import Game
from bot.rules.judge import greens
from bot.rules.records import Result
from solver import Turn

_TELLING_GREENS = 3  # with fewer, a trap pattern could be about any game
_BLANK = "."
_SOON_AFTER = timedelta(hours=2)


@dataclass(frozen=True)
class Topic:
    """What some help is about."""

    game_id: int | None = None  # it was asked for that game
    turns: tuple[Turn, ...] = ()  # it shows these rows
    pattern: str | None = None  # it lists this trap's words

    def concerns(self, game: Game) -> bool:
        """Before its first guess, a game has nothing to be helped with."""
        if not game.guesses:
            return False
        shares_a_row = not set(self.turns).isdisjoint(game.turns)
        return game.id == self.game_id or shares_a_row or self._fits_greens(game)

    def _fits_greens(self, game: Game) -> bool:
        """`.ight` fits the greens of `light bgggg`, and not those of `slate bbbbg`."""
        known = greens(game.turns)
        if self.pattern is None or len(known) < _TELLING_GREENS:
            return False
        return all(self.pattern[place] in (letter, _BLANK) for place, letter in known.items())


NO_GAME = Topic()


@dataclass(frozen=True)
class Hinted:
    """A hint for an unfinished working board. One from the day's grids has no rows, and so fits any game."""

    puzzle: int  # the server's, that day
    rows: tuple[str, ...]
    time: datetime

    def helped(self, result: Result, posted: datetime) -> bool:
        if posted < self.time:
            return False
        begins_alike = result.rows[: len(self.rows)] == self.rows
        if self.puzzle != result.puzzle:
            # In another time zone, the day's puzzle may be another. Then the paste comes soon.
            comes_soon = not result.late and posted - self.time <= _SOON_AFTER
            return comes_soon and bool(self.rows) and begins_alike
        if result.rows:
            return begins_alike
        return result.score is None or result.score > len(self.rows)
