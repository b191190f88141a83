"""What earlier colours had told, and a guess went against."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from bot.wordle.judge import MAX_GUESSES
from solver import Candidate, Turn

FAR_LESS_LIKELY = 10  # times
_NEARLY_SURE = 0.9  # the chance of the likeliest word


@dataclass(frozen=True)
class Here:
    """The clue that a letter is in this place."""

    letter: str
    place: int


@dataclass(frozen=True)
class NotHere:
    """The clue that a letter isn't in this place."""

    letter: str
    place: int


@dataclass(frozen=True)
class AtLeast:
    """The clue that the answer has at least so many copies of a letter."""

    letter: str
    copies: int


@dataclass(frozen=True)
class AtMost:
    """The clue that the answer has at most so many copies of a letter."""

    letter: str
    copies: int


Clue: TypeAlias = Here | NotHere | AtLeast | AtMost

_PLAINEST_FIRST = (Here, AtMost, AtLeast, NotHere)


def broken_clues(guess: str, turns: Sequence[Turn]) -> tuple[Clue, ...]:
    """Return the clues that a guess goes against, one for each letter, the plainest first.

    After `crane gbbbb`, MOIST breaks `Here("c", 0)`.
    """
    broken = [clue for turn in turns for clue in _clues(turn) if not holds(clue, guess)]
    broken.sort(key=lambda clue: _PLAINEST_FIRST.index(type(clue)))
    by_letter: dict[str, Clue] = {}
    for clue in broken:
        by_letter.setdefault(clue.letter, clue)
    return tuple(by_letter.values())


def missed_clue(
    guess: str, turns: Sequence[Turn], candidates: Sequence[Candidate], bits: float
) -> Clue | None:
    """Return the plainest clue that a guess overlooked, or None if it looks like a probe.

    A probe ignores clues on purpose. `bits` is what the guess could tell: with none, it is no probe.
    """
    broken = broken_clues(guess, turns)
    if not broken:
        return None
    is_time_to_win = len(turns) == MAX_GUESSES - 1 or candidates[0].chance >= _NEARLY_SURE
    if is_time_to_win or not bits or _is_near_miss(guess, turns, candidates):
        return broken[0]
    return None


def plausible(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Return the candidates that a player would think of first, the likeliest first."""
    return [each for each in candidates if each.chance * FAR_LESS_LIKELY >= candidates[0].chance]


def _is_near_miss(guess: str, turns: Sequence[Turn], candidates: Sequence[Candidate]) -> bool:
    """Return whether a guess that breaks the clues looks like a slip and not a deliberate test."""
    found = {clue.letter for turn in turns for clue in _clues(turn) if isinstance(clue, AtLeast)}
    kept = found & set(guess)
    if found and not kept:  # all of them can only have been set aside on purpose
        return False
    keeps_most = len(kept) > len(found - kept) or not found
    if keeps_most and len(broken_clues(guess, turns)) == 1:
        return True
    return any(_is_one_letter_off(guess, each.word) for each in plausible(candidates))


def _is_one_letter_off(guess: str, word: str) -> bool:
    return sum(ours != theirs for ours, theirs in zip(guess, word, strict=True)) == 1


def holds(clue: Clue, word: str) -> bool:
    """Return whether a word keeps to a clue."""
    match clue:
        case Here(letter, place):
            return word[place] == letter
        case NotHere(letter, place):
            return word[place] != letter
        case AtLeast(letter, copies):
            return word.count(letter) >= copies
        case AtMost(letter, copies):
            return word.count(letter) <= copies


def _clues(turn: Turn) -> Iterator[Clue]:
    """Yield what a turn's feedback says about each letter's place and number of copies."""
    tiles = list(zip(turn.guess, turn.feedback, strict=True))
    lit = [letter for letter, colour in tiles if colour != "b"]
    for place, (letter, colour) in enumerate(tiles):
        yield Here(letter, place) if colour == "g" else NotHere(letter, place)
        yield AtMost(letter, lit.count(letter)) if colour == "b" else AtLeast(letter, lit.count(letter))
