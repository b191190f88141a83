"""The word sets, and how each one's words are spelt and typed."""

import unicodedata
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Self

_LIGATURES = str.maketrans({"ß": "ss", "œ": "oe", "æ": "ae", "ĳ": "ij"})
_CLASSIC_LENGTH = 5
_NUMBERS = {4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight"}


@dataclass(frozen=True)
class _Language:
    code: str
    name: str
    keyboard: str = "qwertyuiop asdfghjkl zxcvbnm"
    """Its rows. An accented letter that has a key is a letter in its own right."""


_ENGLISH = _Language("en", "English")


class WordSet(StrEnum):
    """Which words may be guessed, and which may be the answer."""

    LIVE = "live"
    ORIGINAL = "original"
    ORIGINAL_ALL = "original-all"
    ES = "es", _Language("es", "Spanish", "qwertyuiop asdfghjklñ zxcvbnm")
    PT = "pt", _Language("pt", "Portuguese")
    DE = "de", _Language("de", "German", "qwertzuiopü asdfghjklöä yxcvbnm")
    FR = "fr", _Language("fr", "French", "azertyuiop qsdfghjklm wxcvbn")
    NL = "nl", _Language("nl", "Dutch")
    IT = "it", _Language("it", "Italian")
    EN4 = "en4", _ENGLISH, 4
    EN6 = "en6", _ENGLISH, 6
    EN7 = "en7", _ENGLISH, 7
    EN8 = "en8", _ENGLISH, 8

    length: int
    language: str
    label: str
    keyboard: tuple[str, ...]
    alphabet: str
    is_classic: bool

    def __new__(cls, value: str, language: _Language = _ENGLISH, length: int = _CLASSIC_LENGTH) -> Self:
        words = str.__new__(cls, value)
        words._value_ = value
        words.length = length
        words.language = language.code
        words.label = language.name if length == _CLASSIC_LENGTH else f"{language.name}, {length} letters"
        words.keyboard = tuple(language.keyboard.split())
        words.alphabet = "".join(sorted("".join(words.keyboard)))
        words.is_classic = language is _ENGLISH and length == _CLASSIC_LENGTH
        return words

    def fold(self, text: str) -> str:
        """Spell typed text as the lists do: `Razón` is `razon`, but Spanish keeps its ñ."""
        lower = unicodedata.normalize("NFC", text.lower())
        if self.is_classic:  # it takes a to z only
            return lower
        spelt_out = lower.translate(_LIGATURES)
        return "".join(each if each in self.alphabet else _unaccented(each) for each in spelt_out)


LENGTHS = frozenset(_NUMBERS)
LETTERS = "".join(sorted({letter for words in WordSet for letter in words.alphabet}))
"""Those of every word set."""


def _unaccented(character: str) -> str:
    parts = unicodedata.normalize("NFD", character)
    return "".join(part for part in parts if not unicodedata.combining(part))


def in_words(length: int) -> str:
    """Spell out a word's length, such as `five`."""
    return _NUMBERS[length]


def check_letters(word: str, length: int, alphabet: str = LETTERS) -> None:
    """Raise ValueError unless a word has this length and only this alphabet's letters."""
    if length not in LENGTHS:
        raise ValueError(f"A word has four to eight letters, not {length}.")
    if len(word) != length or not set(word).issubset(LETTERS):
        raise ValueError(f"{word!r} is not {in_words(length)} lower-case letters.")
    if not set(word).issubset(alphabet):
        raise ValueError(f"{word!r} has a letter from outside the word set's alphabet.")


@lru_cache(maxsize=4096)
def check_spelling(word: str, words: WordSet) -> None:
    """Raise ValueError unless a word has the word set's length and alphabet."""
    words = WordSet(words)
    check_letters(word, words.length, words.alphabet)


def check_classic(words: WordSet, subject: str) -> None:
    """Raise ValueError unless the word set is five-letter English. `subject` is a plural: "Traps"."""
    if not WordSet(words).is_classic:
        raise ValueError(f"{subject} are only for five-letter English words, not for the {words} word list.")
