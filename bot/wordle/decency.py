"""Slurs and obscenities count as words, but are never shown."""

import re
from functools import cache

import solver
from bot.errors import Refusal
from solver import WordSet


def masked(text: str, words: WordSet = WordSet.LIVE) -> str:
    """Each offensive word becomes its first letter and dots. `words` is the set that the text is about."""

    def mask(found: re.Match[str]) -> str:
        word = found[0]
        # A guess is in capitals, or stands alone. Around it is English, whose "after" is rude in German.
        is_guess = word.isupper() or word == text
        if _is_rude(word.lower(), words if is_guess else WordSet.LIVE):
            return _dotted(word)
        return word

    return _word_pattern(words).sub(mask, text)


def masked_guess(typed: str, words: WordSet) -> str:
    """A guess that isn't in this set's list may have been meant for a game in any other."""
    is_rude_somewhere = any(solver.is_offensive(each.fold(typed), each) for each in WordSet)
    if is_rude_somewhere and not solver.is_word(words.fold(typed), words):
        return _dotted(typed)
    return masked(typed, words)


def _dotted(word: str) -> str:
    return word[0] + "·" * (len(word) - 1)


def _is_rude(word: str, words: WordSet) -> bool:
    """A set speaks for its own words, and English for any other."""
    if solver.is_offensive(word, words):
        return True
    return solver.is_offensive(word) and not solver.is_word(word, words)


@cache
def _word_pattern(words: WordSet) -> re.Pattern[str]:
    letters = "".join(words.alphabet)
    return re.compile(f"[{letters}{letters.upper()}]{{4,}}")


def fit_to_post(word: str, words: WordSet = WordSet.LIVE) -> str:
    if solver.is_offensive(word, words):
        raise Refusal("That word is a slur or an obscenity, so I won't show it to others. Pick another.")
    return word
