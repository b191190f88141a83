"""What feedback tells of a game. Each letter has a mark: g (right place), y (elsewhere) or b (absent)."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from string import ascii_lowercase

import solver
from bot.errors import Refusal, listing, quote
from bot.wordle.decency import masked_guess
from solver import Turn, WordSet
from solver import judge as judge

LENGTH = 5  # in classic Wordle
MAX_GUESSES = 6  # on one board
LOSS = 7  # guesses, as a lost Wordle counts
SOLVED = "g" * LENGTH
MEANING = {"g": "right", "y": "elsewhere", "b": "absent"}
IN_WORDS = {4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight"}  # a word's length


def turns_of(guesses: Iterable[str], answer: str) -> tuple[Turn, ...]:
    return tuple(Turn(guess, judge(guess, answer)) for guess in guesses)


def fits(word: str, turns: Iterable[Turn]) -> bool:
    """Whether this word, as the answer, would have given the turns their feedback."""
    return all(judge(turn.guess, word) == turn.feedback for turn in turns)


def is_win(feedback: str) -> bool:
    return set(feedback) == {"g"}


def is_solved(turns: Iterable[Turn]) -> bool:
    return any(is_win(turn.feedback) for turn in turns)


def until_solved(turns: tuple[Turn, ...]) -> tuple[Turn, ...]:
    """Of several boards, one that is solved takes no more guesses."""
    for number, turn in enumerate(turns, 1):
        if is_win(turn.feedback):
            return turns[:number]
    return turns


def greens(turns: Iterable[Turn]) -> dict[int, str]:
    """The letters known to be right, by place."""
    return {
        place: turn.guess[place] for turn in turns for place, mark in enumerate(turn.feedback) if mark == "g"
    }


def letters_found(turns: Iterable[Turn]) -> int:
    """How many of the word's letters have shown as green or yellow."""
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


def spelled(typed: str, words: WordSet) -> str:
    """Typed text as the set would spell it, in its list or not. In Spanish, `Razón` is `razon`."""
    word = words.fold(typed.strip())
    is_letters = bool(word) and set(word) <= set(words.alphabet)
    if is_letters and len(word) == words.length:
        return word
    length = IN_WORDS[words.length]
    shown = quote(masked_guess(typed.strip(), words))
    if is_letters:
        raise Refusal(f"A word has {length} letters, and {shown} has {len(word)}.")
    raise Refusal(f"{shown} isn't a word: use {length} letters from {_alphabet_text(words)}.")


def _alphabet_text(words: WordSet) -> str:
    others = [letter.upper() for letter in words.alphabet if letter not in ascii_lowercase]
    return listing(["A to Z", *others])


def five_letters(typed: str) -> str:
    return spelled(typed, WordSet.LIVE)


def shouted(word: str, words: WordSet) -> str:
    """A word as a refusal names it. The screen that shows a refusal doesn't know the word set."""
    return masked_guess(word.upper(), words)


def listed_word(typed: str, words: WordSet = WordSet.LIVE) -> str:
    word = spelled(typed, words)
    if not solver.is_word(word, words):
        raise Refusal(f"{shouted(word, words)} isn't in the word list.")
    return word


def possible_answer(typed: str, words: WordSet) -> str:
    word = listed_word(typed, words)
    if word not in _answers(words):
        raise Refusal(f"{shouted(word, words)} isn't an answer in the `{words}` word set.")
    return word


@cache
def _answers(words: WordSet) -> frozenset[str]:
    return frozenset(solver.answers(words))
