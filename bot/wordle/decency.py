"""Slurs and obscenities count as words, but are never shown."""

import re

import solver
from bot.errors import Refusal
from bot.language import Language, spoken_language, tr
from solver import WordSet

# Letters of any alphabet, or the end of French "pétards" would be a word.
_WORD = re.compile(r"[^\W\d_]{4,}")


def masked(text: str, word_set: WordSet | None = WordSet.LIVE) -> str:
    """Replace each offensive word in a text with its first letter and dots.

    A guess is judged by `word_set`, and any other word by the language that is being spoken.
    With no word set, the guesses have been masked already, each by its own.
    """

    def mask(found: re.Match[str]) -> str:
        """Return a matched word, hidden behind dots if it is offensive."""
        word = found[0]
        # A guess is in capitals, or alone in lower case. The rest is prose: Spanish "negro" is a colour.
        is_guess = word.isupper() or (word == text and word.islower())
        judge = word_set if is_guess else _spoken_words()
        if judge and _is_rude(word.lower(), judge):
            return _dotted(word)
        return word

    return _WORD.sub(mask, text)


def masked_guess(typed: str, word_set: WordSet) -> str:
    """Mask a typed guess if it is offensive in this word set or, when unlisted, in any other."""
    is_listed = solver.is_word(word_set.fold(typed), word_set)
    if any(solver.is_offensive(each.fold(typed), each) for each in ([word_set] if is_listed else WordSet)):
        return _dotted(typed)
    return typed if is_listed else masked(typed, word_set)


def _dotted(word: str) -> str:
    """Replace all but a word's first letter with dots."""
    return word[0] + "·" * (len(word) - 1)


def _is_rude(word: str, word_set: WordSet) -> bool:
    """Return whether a word is offensive in its word set, or in English if the set lacks it."""
    if solver.is_offensive(word, word_set):
        return True
    return solver.is_offensive(word) and not solver.is_word(word, word_set)


def _spoken_words() -> WordSet:
    """Return the word set of the language that is being spoken."""
    language = spoken_language()
    return WordSet.LIVE if language is Language.ENGLISH else WordSet(language.locale.language)


def fit_to_post(word: str, word_set: WordSet = WordSet.LIVE) -> str:
    """Return a word that may be shown to others, or refuse an offensive one."""
    if solver.is_offensive(word, word_set):
        raise Refusal(tr("That word is a slur or an obscenity, so I won't show it to others. Pick another."))
    return word
