"""Which games a piece of help is about."""

from dataclasses import dataclass

from bot.play.rules.games import Game
from bot.wordle.judge import greens
from solver import Turn

_TELLING_GREENS = 3  # with fewer, a trap pattern could be about any game
_BLANK = "."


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
