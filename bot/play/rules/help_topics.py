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
    last_game: int | None = None  # its rows were on record before any later game began

    def concerns(self, game: Game) -> bool:
        """Return whether this help bears on a game. Before its first guess, none does."""
        if not game.guesses:
            return False
        fits_a_trap = game.variant.word_set.is_classic and any(map(self._fits_greens, game.turns_by_board))
        return game.id == self.game_id or self._shares_a_row(game) or fits_a_trap

    def _shares_a_row(self, game: Game) -> bool:
        """Return whether the help shows a row of the game, other than an opener that an older game had too.

        People keep to one opener. But rows that came later may have been made up to ask about it.
        """
        shared = set(self.turns) & set(game.turns)
        if self.last_game is not None and self.last_game < game.id and self.turns[0].guess == game.guesses[0]:
            shared.discard(self.turns[0])
        return bool(shared)

    def _fits_greens(self, turns: tuple[Turn, ...]) -> bool:
        """Return whether the trap fits a board's greens, as `.ight` fits `light bgggg`."""
        known = greens(turns)
        if self.pattern is None or len(known) < _TELLING_GREENS:
            return False
        return all(self.pattern[place] in (letter, _BLANK) for place, letter in known.items())


NO_GAME = Topic()
