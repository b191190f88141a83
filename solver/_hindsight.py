"""Every turn of one game, searched within one allowance of work.

An ordinary game uses a fraction of it. Guesses that tell little leave thousands of words turn after turn,
and then the largest positions get a quick search.
"""

from contextlib import suppress
from dataclasses import replace

from solver._analysis import Analysis
from solver._effort import QUICK, Meter, OutOfWork
from solver._lists import is_offensive
from solver._opener_ratings import is_stored
from solver._values import Hindsight, Position

ALLOWANCE = 950_000  # in the units of `Effort.budget`
_OPENER_WORK = 300_000  # left for `estimate_opener`, which a review also needs
_LEAST_ROOM = 20_000  # so that a small position is searched as usual in any game
# The work of a position's two figures, for each candidate that is searched.
_QUICK_WORK = 60
_LEAST_USUAL_WORK = 100


def look_back(game: Position) -> tuple[Hindsight, ...]:
    """Compare each guess after a game's first with the best that it could have been.

    There is a result for each unsolved position after a turn. Raises ValueError if no word fits.
    """
    turns = game.turns
    if not turns:
        return ()
    positions = [replace(game, turns=turns[: number + 1]) for number in range(len(turns))]
    next_guesses = [*(turn.guess for turn in turns[1:]), None]
    if turns[-1].is_win:
        positions.pop()
    sizes = [Analysis(position).size for position in positions]
    if 0 in sizes:
        raise ValueError("No word fits this feedback.")
    searcher = _Searcher(spent=0 if is_stored(turns[0].guess, game) else _OPENER_WORK)
    found = []
    # From the end, where positions are small and a choice can lose the game.
    for number in reversed(range(len(positions))):
        reserved = _QUICK_WORK * sum(sizes[: number + 1])
        found.append(searcher.look_at(positions[number], next_guesses[number], reserved))
    return tuple(reversed(found))


class _Searcher:
    def __init__(self, spent: int) -> None:
        self._spent = spent
        self._last_quick: Analysis | None = None

    def look_at(self, position: Position, guess: str | None, reserved: int) -> Hindsight:
        """Search one position as widely as the allowance still permits.

        `reserved` is the work kept back for quick searches, of this position and those still to come.
        """
        room = max(ALLOWANCE - self._spent - reserved, _LEAST_ROOM)
        meter = Meter(ceiling=room)
        usual = Analysis(position, meter=meter)
        found = None
        if usual.size * _LEAST_USUAL_WORK <= room:
            with suppress(OutOfWork):
                found = _hindsight(usual, guess)
        self._spent += meter.spent
        return found or self._look_quickly(position, guess)

    def _look_quickly(self, position: Position, guess: str | None) -> Hindsight:
        """Judge a guess roughly, with a quick search."""
        quick = Analysis(position, QUICK)
        if self._last_quick:
            quick.share_search(self._last_quick)
        self._last_quick = quick
        self._spent += _QUICK_WORK * quick.size
        return replace(_hindsight(quick, guess), is_rough=True)


def _hindsight(analysis: Analysis, guess: str | None) -> Hindsight:
    """Compare a guess with the best one in its position.

    Both guesses get the same search, so that their figures compare.
    """
    found = analysis.search(1)
    if is_offensive(found[0][0], analysis.position.words):
        found = analysis.search(1, polite=True) or found
    best = analysis.describe(analysis.choice(*found[0]))
    if guess is None:
        played = None
    elif guess == best.word:
        played = best
    else:
        played = analysis.assess(guess)
    return Hindsight(analysis.candidates(), best, played)
