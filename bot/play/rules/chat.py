"""Tell a typed guess from chat."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import timedelta

import solver
from solver import WordSet

IN_PLAY = timedelta(minutes=10)  # after a board's last move

_ONE_WORD = re.compile(r"\s*([^\W\d_]{1,20})\s*")


def one_word(text: str) -> str | None:
    """Return a message's word if it is just one: `Crane` is, and `crane?` and `try crane` aren't."""
    word = _ONE_WORD.fullmatch(unicodedata.normalize("NFC", text))
    return word[1].lower() if word else None


def is_listed(word: str, word_set: WordSet = WordSet.LIVE) -> bool:
    """Return whether a word can be guessed in a word set."""
    folded = word_set.fold(word)
    return len(folded) == word_set.length and solver.is_word(folded, word_set)


def names_one_of(word: str, names: Iterable[str]) -> bool:
    """Return whether a word, or its singular, is in the name of one of these commands or buttons."""
    named = {part for name in names for part in re.findall(r"\w+", name.lower())}
    return word in named or word.removesuffix("s") in named
