"""What feedback tells of a game. It is five marks: g (right place), y (elsewhere) or b (absent)."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

import solver
from bot.rules.errors import Refusal, quote
from solver import Turn
from solver import judge as judge

LENGTH = 5
TURNS = 6
SOLVED = "g" * LENGTH
MEANING = {"g": "right", "y": "elsewhere", "b": "absent"}


def turns_of(guesses: Iterable[str], answer: str) -> tuple[Turn, ...]:
    return tuple(Turn(guess, judge(guess, answer)) for guess in guesses)


def fits(word: str, turns: Iterable[Turn]) -> bool:
    """Whether this word, as the answer, would have given the turns their feedback."""
    return all(judge(turn.guess, word) == turn.feedback for turn in turns)


def is_solved(turns: Iterable[Turn]) -> bool:
    return any(turn.feedback == SOLVED for turn in turns)


def greens(turns: Iterable[Turn]) -> dict[int, str]:
    """The letters known to be right, by place."""
    return {
        place: turn.guess[place] for turn in turns for place in range(LENGTH) if turn.feedback[place] == "g"
    }


def letters_found(turns: Iterable[Turn]) -> int:
    """How many of the word's five letters have shown as green or yellow."""
    found = Counter[str]()
    for turn in turns:
        found |= Counter(
            letter for letter, mark in zip(turn.guess, turn.feedback, strict=True) if mark != "b"
        )
    return found.total()


def keyboard(turns: Iterable[Turn]) -> dict[str, str]:
    """The best mark that each tried letter has had."""
    marks: dict[str, str] = {}
    for turn in turns:
        for letter, mark in zip(turn.guess, turn.feedback, strict=True):
            marks[letter] = max(mark, marks.get(letter, "b"), key="byg".index)
    return marks


def five_letters(typed: str) -> str:
    """Typed text as a lower-case word, in the list or not."""
    word = typed.strip().lower()
    if not (word.isascii() and word.isalpha()):
        raise Refusal(f"{quote(typed)} isn't a word: use five letters from A to Z.")
    if len(word) != LENGTH:
        raise Refusal(f"A word has five letters, and {quote(typed)} has {len(word)}.")
    return word


def listed_word(typed: str, words: solver.WordSet = solver.WordSet.LIVE) -> str:
    word = five_letters(typed)
    if not solver.is_word(word, words):
        raise Refusal(f"{word.upper()} isn't in the word list.")
    return word


def possible_answer(typed: str, words: solver.WordSet) -> str:
    word = listed_word(typed, words)
    if word not in _answers(words):
        raise Refusal(f"{word.upper()} isn't an answer in the `{words}` word set.")
    return word


@cache
def _answers(words: solver.WordSet) -> frozenset[str]:
    return frozenset(solver.answers(words))
