"""Slurs and obscenities count as words, but are never shown."""

import re
from functools import cache

import solver
from bot.errors import Refusal
from bot.language import tr
from solver import WordSet


def masked(text: str, word_set: WordSet = WordSet.LIVE) -> str:
    """Replace each offensive word in a text with its first letter and dots.

    `word_set` is the one that the text is about.
    """

    def mask(found: re.Match[str]) -> str:
        """Return a matched word, hidden behind dots if it is offensive."""
        word = found[0]
        # A guess is in capitals, or stands alone. Around it is English, whose "after" is rude in German.
        is_guess = word.isupper() or word == text
        if _is_rude(word.lower(), word_set if is_guess else WordSet.LIVE):
            return _dotted(word)
        return word

    return _word_pattern(word_set).sub(mask, text)


def masked_guess(typed: str, word_set: WordSet) -> str:
    """Mask a typed guess if it is offensive in this word set or, when unlisted, in any other."""
    is_rude_somewhere = any(solver.is_offensive(each.fold(typed), each) for each in WordSet)
    if is_rude_somewhere and not solver.is_word(word_set.fold(typed), word_set):
        return _dotted(typed)
    return masked(typed, word_set)


def _dotted(word: str) -> str:
    """Replace all but a word's first letter with dots."""
    return word[0] + "·" * (len(word) - 1)


def _is_rude(word: str, word_set: WordSet) -> bool:
    """Return whether a word is offensive in its word set, or in English if the set lacks it."""
    if solver.is_offensive(word, word_set):
        return True
    return solver.is_offensive(word) and not solver.is_word(word, word_set)


@cache
def _word_pattern(word_set: WordSet) -> re.Pattern[str]:
    """Return a pattern that matches four or more letters of a word set's alphabet."""
    letters = "".join(word_set.alphabet)
    return re.compile(f"[{letters}{letters.upper()}]{{4,}}")


def fit_to_post(word: str, word_set: WordSet = WordSet.LIVE) -> str:
    """Return a word that may be shown to others, or refuse an offensive one."""
    if solver.is_offensive(word, word_set):
        raise Refusal(tr("That word is a slur or an obscenity, so I won't show it to others. Pick another."))
    return word
