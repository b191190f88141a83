"""What a game's choices cost, by the kind of habit. docs/reference.md defines the kinds."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import partial

import solver
from bot.review.rules.clues import FAR_LESS_LIKELY, plausible
from bot.review.rules.review import ROUNDING, Review, TurnReview
from solver import Candidate, Position

_LESS_LIKELY = 4  # times
_WIDE_GAP = 0.15  # between two chances
_SMALLEST_FAMILY = 3  # words
_PROBABLY = 0.5
SAFER = 0.01  # the least gain in the chance to win that is worth a word


class Habit(StrEnum):
    """A kind of costly choice.

    A turn's loss goes to the first of these that fits.
    """

    OPENER = "opener"
    MISSED_CLUE = "missed-clue"
    RARE_WORD = "rare-word"
    TRAP = "trap"
    NEEDLESS_PROBE = "needless-probe"
    WEAK_SPLIT = "weak-split"


@dataclass(frozen=True)
class Lapse:
    """A turn whose choice cost something.

    `played` and `offered` set the guess beside what there was to be had: the chance to be the answer for
    a rare word, the chance to win for a trap, and the most likely words left for a weak split.
    """

    turn: int  # from 1
    habit: Habit
    lost: float  # expected guesses
    better: str
    played: float = 0
    offered: float = 0
    family: int = 0  # the words of a trap that hadn't yet lowered the chance to win


def lapses_of(review: Review, picked: bool = False) -> tuple[Lapse, ...]:
    """Return a review's costly turns, each with its habit.

    Their losses sum to the review's `lost_by_choices`. It runs in a solver process.
    """
    turns = tuple(each.turn for each in review.turns)
    return tuple(
        _lapse(each, Position(turns[:number], review.hard, picked=picked))
        for number, each in enumerate(review.turns)
        if each.lost > ROUNDING
    )


def _lapse(reviewed: TurnReview, position: Position) -> Lapse:
    """Classify a costly turn by the habit that explains it."""
    number = len(position.turns) + 1
    if reviewed.choice is None:
        return Lapse(number, Habit.OPENER, reviewed.lost, reviewed.best)
    played = reviewed.choice.played
    better = reviewed.choice.better
    lapse = partial(Lapse, number, lost=reviewed.lost, better=better.word)
    candidates = solver.candidates(position)
    likeliest = candidates[0].chance
    likely = plausible(candidates)
    could_win = not reviewed.ruled_out
    is_probe_best = better.chance * FAR_LESS_LIKELY < likeliest
    if reviewed.missed:
        return lapse(Habit.MISSED_CLUE)
    if could_win and _is_rare(played.chance, likeliest):
        return lapse(Habit.RARE_WORD, played=played.chance, offered=likeliest)
    if could_win and is_probe_best:
        win_chance = played.win_chance or 0
        best_win_chance = better.win_chance or 0
        if best_win_chance - win_chance >= SAFER:
            return lapse(Habit.TRAP, played=win_chance, offered=best_win_chance)
        # The solver's chance to win counts on a probe later, which this player is putting off.
        if family := _family_size(played.word, likely):
            return lapse(Habit.TRAP, family=family)
    if not could_win and not is_probe_best:
        return lapse(Habit.NEEDLESS_PROBE)
    return lapse(
        Habit.WEAK_SPLIT, played=reviewed.choice.played_leaves, offered=reviewed.choice.better_leaves
    )


def _is_rare(chance: float, likeliest: float) -> bool:
    """Return whether a guess was far less likely than the likeliest word.

    Among a few words a smaller ratio is enough: spake at 17%, beside stake at 83%.
    """
    if chance * FAR_LESS_LIKELY < likeliest:
        return True
    return chance * _LESS_LIKELY < likeliest and likeliest - chance >= _WIDE_GAP


def _family_size(guess: str, likely: Sequence[Candidate]) -> int:
    """Count the likely words that differ from a guess in one same place.

    The count is 0 if they are few, or if the answer is probably not among them.
    """
    families = [
        [each for each in likely if _without(each.word, place) == _without(guess, place)]
        for place in range(len(guess))
    ]
    family = max(families, key=len)
    chance = sum(each.chance for each in family)
    return len(family) if len(family) >= _SMALLEST_FAMILY and chance >= _PROBABLY else 0


def _without(word: str, place: int) -> str:
    """Return a word without the letter at one place."""
    return word[:place] + word[place + 1 :]
