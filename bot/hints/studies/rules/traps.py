"""Patterns such as `.ight`, and the words that fit them."""

import re

import solver
from bot.errors import Refusal, quote
from bot.language import tr
from bot.wordle.judge import LENGTH
from solver import Family, Separator, WordSet


def read_pattern(typed: str) -> str:
    """Read four letters and a blank, typed as `.ight`, `_IGHT` or `?ight`, or refuse them."""
    pattern = re.sub(r"[_?*-]", ".", typed.strip().lower().replace("\\", ""))
    if not re.fullmatch(rf"[a-z.]{{{LENGTH}}}", pattern) or pattern.count(".") != 1:
        raise Refusal(
            tr("{typed} isn't a pattern: give four letters and one blank, as in `_ight`.", typed=quote(typed))
        )
    return pattern


def examine(pattern: str, word_set: WordSet, likely: bool = False) -> tuple[Family, Separator]:
    """Find the family that fits a pattern, and the guess that splits it best.

    With `likely`, rare words are listed only if no other fits.
    """
    family = solver.family(pattern, word_set, likely)
    if not family.words:
        family = solver.family(pattern, word_set)
    if not family.words:
        raise Refusal(tr("No word fits `{pattern}`.", pattern=written(pattern)))
    return family, solver.separator(family, word_set, familiar=likely)


def rare_words(family: Family, word_set: WordSet) -> tuple[str, ...]:
    """List the words that fit a family's pattern but were left out of it."""
    return tuple(word for word in solver.family(family.pattern, word_set).words if word not in family.words)


def written(pattern: str) -> str:
    """Write a pattern as players see it, such as `_IGHT`."""
    return pattern.replace(".", "_").upper()
