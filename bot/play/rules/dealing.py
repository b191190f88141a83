"""Which variant a new game gets, and its words."""

import secrets
from collections.abc import Set
from dataclasses import dataclass

import solver
from bot.wordle.variants import Variant
from solver import WordSet


@dataclass(frozen=True)
class Wanted:
    """As much of a variant as a player has named."""

    word_set: WordSet | None = None
    boards: int | None = None

    def over(self, usual: Variant) -> Variant:
        """Return the usual variant, with the parts that were named in their place."""
        return Variant(self.word_set or usual.word_set, self.boards or usual.boards)


AS_USUAL = Wanted()


def deal(variant: Variant, used: Set[str] = frozenset()) -> str:
    """Draw a game's `answer`: a different word for each board, and used ones only when too few are left."""
    words = solver.daily_words(variant.word_set)
    fresh = [word for word in words if word not in used]
    if len(fresh) < variant.boards:
        fresh = list(words)
    dealt: list[str] = []
    for _ in range(variant.boards):
        dealt.append(secrets.choice([word for word in fresh if word not in dealt]))
    return " ".join(dealt)
