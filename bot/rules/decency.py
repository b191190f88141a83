"""Slurs and obscenities count as words, but are never shown."""

import re

import solver
from bot.rules.errors import Refusal

_FIVE_LETTERS = re.compile(r"(?<![a-z])[a-z]{5}(?![a-z])", re.I | re.A)


def masked(text: str) -> str:
    """Each offensive word becomes its first letter and four dots."""
    return _FIVE_LETTERS.sub(_mask, text)


def _mask(word: re.Match[str]) -> str:
    return word[0][0] + "····" if solver.is_offensive(word[0].lower()) else word[0]


def fit_to_post(word: str) -> str:
    if solver.is_offensive(word):
        raise Refusal("That word is a slur or an obscenity, so I won't show it to others. Pick another.")
    return word
