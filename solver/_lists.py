"""The word lists in data/. Looking a word up in the short ones builds no arrays."""

from functools import cache
from importlib.resources import files

from solver._word_sets import WordSet


def read(name: str, words: WordSet) -> list[str]:
    """Read one of a word set's files, split at white space. The classic sets share theirs."""
    folder = files("data") if WordSet(words).is_classic else files("data") / "sets" / words
    return folder.joinpath(f"{name}.txt").read_text("utf-8").split()


@cache
def members(name: str, words: WordSet) -> frozenset[str]:
    """Return the words in one of a word set's files."""
    return frozenset(read(name, words))


def is_familiar(word: str, words: WordSet = WordSet.LIVE) -> bool:
    """Whether a well-read player would know the word, and not mind being shown it."""
    return word in members("familiar", words)


def is_offensive(word: str, words: WordSet = WordSet.LIVE) -> bool:
    """Whether the word is a slur or an obscenity."""
    return word in members("offensive", words)


def daily_words(words: WordSet = WordSet.LIVE) -> tuple[str, ...]:
    """Common, inoffensive answers for hosted games, in alphabetical order."""
    return _daily_words(words)


@cache
def _daily_words(words: WordSet) -> tuple[str, ...]:
    return tuple(read("daily", words))
