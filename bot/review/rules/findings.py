"""What is worth saying of a review. Each finding holds the figures that make it true."""

import math
from dataclasses import dataclass
from itertools import product
from typing import TypeAlias

from bot.review.rules.clues import Clue, broken_clues
from bot.review.rules.reasons import Reason, reason_for
from bot.review.rules.review import Review, TurnReview
from bot.wordle.judge import MAX_GUESSES

NOTHING = 0.005  # of a guess: it would read 0.00
TINY = 0.1  # of a guess: a slip that goes unsaid
_GRAVE = 0.5  # a slip that comes before any praise
_CLEAR_GAP = 0.02  # between two chances, so that their percentages differ
_NEARLY_BEST = 0.03
_A_REAL_CHOICE = 3  # likely words
_STROKE_OF_LUCK = 0.5  # guesses, in one turn


@dataclass(frozen=True)
class Slower:
    """The price of a slip in expected guesses."""

    guesses: float


@dataclass(frozen=True)
class Riskier:
    """The price of a slip in the chance to win."""

    win_chance: float
    best_win_chance: float


@dataclass(frozen=True)
class Slip:
    """The finding that a turn had a clearly better guess."""

    number: int
    guess: str
    better: str
    price: Slower | Riskier
    missed: Clue | None = None
    cost_most: bool = False  # no other turn's skill is as low
    reason: Reason | None = None  # None for the opener, and where the missed clue says why


@dataclass(frozen=True)
class GoodGuess:
    """The finding that a guess was the best, or nearly, among several real choices."""

    number: int
    guess: str
    before: int  # likely words
    after: int | None  # None if it won
    is_best: bool  # or else nearly
    is_probe: bool  # it couldn't be the answer


@dataclass(frozen=True)
class CleanGame:
    """The finding that no guess after the opener was more than a tiny slip."""

    won: bool


@dataclass(frozen=True)
class Gamble:
    """The finding that the winning guess was a long shot."""

    guess: str
    chance: float


@dataclass(frozen=True)
class Luck:
    """The finding that one turn's colours made the game lucky or unlucky."""

    number: int
    guess: str
    gained: float


@dataclass(frozen=True)
class HoleInOne:
    """The finding that the opener was the answer."""

    guess: str


@dataclass(frozen=True)
class Plain:
    """The finding that nothing stood out."""

    score: int | None


Finding: TypeAlias = Slip | GoodGuess | CleanGame | Gamble | Luck | HoleInOne | Plain


@dataclass(frozen=True)
class Equation:
    """A review's sum in tenths of a guess, so that it adds up as it is shown."""

    par: int
    choices: int
    luck: int  # gained

    @property
    def total(self) -> int:
        """Par, plus choices, less luck."""
        return self.par + self.choices - self.luck


def findings(review: Review) -> tuple[Finding, ...]:
    """Return the one or two things worth saying of a review, first the one that a friend would say."""
    if review.score == 1:
        return (HoleInOne(review.turns[0].turn.guess),)
    slip = _worst_slip(review)
    praise = _good_guess(review)
    fortune = _gamble(review) or _luck(review)
    clean = _clean_game(review)
    order: list[Finding | None]
    if slip and _is_grave(review, slip):
        order = [slip, praise, fortune]
    elif slip:
        order = [praise or fortune, slip]
    elif review.score:
        order = [praise, fortune, clean]
    else:
        order = [clean, fortune, praise]
    found = tuple(finding for finding in order if finding)
    return found[:2] or (Plain(review.score),)


def slip_in(review: Review, number: int) -> Slip | None:
    """Return a turn's slip, or None if its guess was too near the best to matter."""
    each = review.turns[number - 1]
    price = _price(each, number)
    if price is None:
        return None
    others = [other.skill for other in review.turns if other is not each]
    cost_most = bool(others) and each.skill < min(others)
    missed = _clue_to_name(review, number)
    reason = reason_for(each.choice, number == MAX_GUESSES) if each.choice and not missed else None
    return Slip(number, each.turn.guess, each.best, price, missed, cost_most, reason)


def equation(review: Review) -> Equation:
    """Return a review's sum, rounded so that it adds up.

    Each term is rounded up or down, whichever makes the sum right, and so never changes its sign.
    """
    par = round(10 * review.par)
    choices = 10 * review.lost_by_choices
    luck = 10 * review.gained_by_luck
    total = round(10 * review.total)

    def error(rounded: Equation) -> tuple[int, float]:
        """Return how far rounded figures are from the true total, and then from its parts."""
        return abs(rounded.total - total), abs(rounded.choices - choices) + abs(rounded.luck - luck)

    roundings = product(_neighbours(choices), _neighbours(luck))
    return min((Equation(par, *terms) for terms in roundings), key=error)


def _neighbours(figure: float) -> tuple[int, int]:
    """Return the whole numbers just below and just above a figure."""
    return math.floor(figure), math.ceil(figure)


def _price(each: TurnReview, number: int) -> Slower | Riskier | None:
    """Return what a turn cost, in guesses or in chance to win, or None if it cost little."""
    if each.cost < TINY:
        return None
    is_last_turn = number == MAX_GUESSES
    if each.choice:
        chance = each.choice.played.win_chance or 0
        best_chance = each.choice.better.win_chance or 0
        could_only_win = each.choice.played.chance == chance
        is_about_winning = is_last_turn or could_only_win or each.cost > each.lost
        if is_about_winning and best_chance - chance >= _CLEAR_GAP:
            return Riskier(chance, best_chance)
    if is_last_turn or each.lost < TINY:
        return None
    return Slower(each.lost)


def _clue_to_name(review: Review, number: int) -> Clue | None:
    """Return the clue that was missed, or the only one that kept a guess from being a winner."""
    each = review.turns[number - 1]
    earlier = [turn.turn for turn in review.turns[: number - 1]]
    broken = broken_clues(each.turn.guess, earlier)
    best_could_win = each.choice is not None and each.choice.better.chance > 0
    return broken[0] if len(broken) == 1 and best_could_win else each.missed


def _worst_slip(review: Review) -> Slip | None:
    worst = review.costliest
    return slip_in(review, review.turns.index(worst) + 1) if worst else None


def _is_grave(review: Review, slip: Slip) -> bool:
    """Return whether a slip cost much, or came in a game that was lost."""
    return review.score is None or review.turns[slip.number - 1].cost >= _GRAVE


def _good_guess(review: Review) -> GoodGuess | None:
    """Return the guess to praise: of those that earned it, the one with most words to choose from."""
    earned = []
    for number, each in enumerate(review.turns[: MAX_GUESSES - 1], 1):
        if each.choice is None or not each.is_rated:
            continue
        if each.cost > _NEARLY_BEST or each.choice.likely < _A_REAL_CHOICE:
            continue
        after = None if each.turn.is_win else each.likely
        if after is not None and after >= each.choice.likely - 1:  # any word that fits does as much
            continue
        is_best = each.cost < NOTHING
        earned.append(GoodGuess(number, each.turn.guess, each.choice.likely, after, is_best, each.ruled_out))
    return max(earned, key=lambda guess: guess.before, default=None)


def _clean_game(review: Review) -> CleanGame | None:
    """Return the finding that no guess after the opener was a slip, if that is so."""
    if review.rated_skill is None:
        return None
    if any(each.cost >= TINY for each in review.turns[1:]):
        return None
    return CleanGame(won=review.score is not None)


def _gamble(review: Review) -> Gamble | None:
    """Return the finding that the winning guess was a gamble, if it was."""
    last = review.turns[-1]
    if review.score and last.choice and last.cost >= TINY:
        return Gamble(last.turn.guess, last.choice.played.chance)
    return None


def _luck(review: Review) -> Luck | None:
    """The turn that did most to make the game lucky or unlucky, if it was either."""
    if abs(review.gained_by_luck) < _STROKE_OF_LUCK:
        return None
    sign = math.copysign(1, review.gained_by_luck)
    number, each = max(enumerate(review.turns, 1), key=lambda pair: sign * pair[1].gained)
    if sign * each.gained < _STROKE_OF_LUCK:
        return None
    return Luck(number, each.turn.guess, each.gained)
