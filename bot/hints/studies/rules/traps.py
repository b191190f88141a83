"""Patterns such as `.ight`, and the words that fit them."""

import re

import solver
from bot.errors import Refusal, quote
from bot.wordle.judge import LENGTH
from solver import Family, Separator, WordSet


def read_pattern(typed: str) -> str:
    """`.ight`, `_IGHT` and `?ight` are alike."""
    pattern = re.sub(r"[_?*-]", ".", typed.strip().lower().replace("\\", ""))
    if not re.fullmatch(rf"[a-z.]{{{LENGTH}}}", pattern) or pattern.count(".") != 1:
        raise Refusal(f"{quote(typed)} isn't a pattern: give four letters and one blank, as in `_ight`.")
    return pattern


def examine(pattern: str, words: WordSet, likely: bool = False) -> tuple[Family, Separator]:
    """With `likely`, rare words are listed only if no other fits."""
    family = solver.family(pattern, words, likely)
    if not family.words:
        family = solver.family(pattern, words)
    if not family.words:
        raise Refusal(f"No word fits `{written(pattern)}`.")
    return family, solver.separator(family, words, familiar=likely)


def rare_words(family: Family, words: WordSet) -> tuple[str, ...]:
    """The others that fit its pattern."""
    return tuple(word for word in solver.family(family.pattern, words).words if word not in family.words)


def written(pattern: str) -> str:
    return pattern.replace(".", "_").upper()
