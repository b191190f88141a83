"""What earlier colours had told, and a guess went against."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from solver import Turn


@dataclass(frozen=True)
class Here:
    letter: str
    place: int


@dataclass(frozen=True)
class NotHere:
    letter: str
    place: int


@dataclass(frozen=True)
class AtLeast:
    letter: str
    copies: int


@dataclass(frozen=True)
class AtMost:
    letter: str
    copies: int


Clue: TypeAlias = Here | NotHere | AtLeast | AtMost

_PLAINEST_FIRST = (Here, AtMost, AtLeast, NotHere)


def broken_clues(guess: str, turns: Sequence[Turn]) -> tuple[Clue, ...]:
    """One for each letter, the plainest first. After `crane gbbbb`, MOIST breaks `Here("c", 0)`."""
    broken = [clue for turn in turns for clue in _clues(turn) if not holds(clue, guess)]
    broken.sort(key=lambda clue: _PLAINEST_FIRST.index(type(clue)))
    by_letter: dict[str, Clue] = {}
    for clue in broken:
        by_letter.setdefault(clue.letter, clue)
    return tuple(by_letter.values())


def holds(clue: Clue, word: str) -> bool:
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
    tiles = list(zip(turn.guess, turn.feedback, strict=True))
    lit = [letter for letter, mark in tiles if mark != "b"]
    for place, (letter, mark) in enumerate(tiles):
        yield Here(letter, place) if mark == "g" else NotHere(letter, place)
        yield AtMost(letter, lit.count(letter)) if mark == "b" else AtLeast(letter, lit.count(letter))
