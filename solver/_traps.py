"""Families of words that differ in one place, and are too many to try one by one."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache

import numpy as np

from solver._information import code_table
from solver._lexicon import answers, is_likely, load
from solver._values import TURNS, WordSet
from solver._word_sets import check_classic


@dataclass(frozen=True, slots=True)
class Family:
    """The answers that differ only in one place."""

    pattern: str
    """Four letters and a dot, such as `.ight`."""
    words: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Separator:
    """A guess that tells a family's words apart."""

    word: str
    groups: int
    """How many different feedbacks the family's words give it."""


@cache
def traps(words: WordSet = WordSet.LIVE, likely: bool = False) -> tuple[Family, ...]:
    """The families with more words than a game has turns, largest first. Plurals are left out."""
    families = defaultdict[str, list[str]](list)
    for word in _answers(words, likely):
        for place in range(5):
            families[f"{word[:place]}.{word[place + 1 :]}"].append(word)
    found = (
        Family(pattern, tuple(members))
        for pattern, members in families.items()
        if len(members) > TURNS and not re.search("[^s]s$", pattern)
    )
    return tuple(sorted(found, key=lambda family: (-len(family.words), family.pattern)))


def family(pattern: str, words: WordSet = WordSet.LIVE, likely: bool = False) -> Family:
    """The answers that fit a pattern, likeliest first."""
    if not re.fullmatch(r"[a-z.]{5}", pattern) or pattern.count(".") != 1:
        raise ValueError(f"{pattern!r} is not four lower-case letters and a dot.")
    return Family(pattern, tuple(filter(re.compile(pattern).fullmatch, _answers(words, likely))))


def separator(family: Family, words: WordSet = WordSet.LIVE, familiar: bool = False) -> Separator:
    """The guess that tells most of a family's words apart; of equals, the most familiar."""
    check_classic(words, "Traps")
    if not family.words:
        raise ValueError(f"No word fits {family.pattern!r}.")
    lexicon = load(words)
    members = np.array([lexicon.index[word] for word in family.words])
    codes = np.sort(code_table(lexicon, lexicon.everything, members), axis=1)
    groups = 1 + np.count_nonzero(codes[:, 1:] != codes[:, :-1], axis=1)
    if familiar:
        groups[~lexicon.familiar] = 0
    return Separator(lexicon.words[groups.argmax()], int(groups.max()))


def _answers(words: WordSet, likely: bool) -> tuple[str, ...]:
    """Return the answers among which traps are sought.

    With `likely`, the live words are only those that the game might pick.
    """
    check_classic(words, "Traps")
    if likely and words == WordSet.LIVE:
        return tuple(word for word in answers(words) if is_likely(word, words))
    return answers(words)
