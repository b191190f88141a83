"""Sets of words that share no letter, drawn from the 15 commonest letters."""

from collections import defaultdict
from functools import cache
from itertools import product

import numpy as np

from solver._codes import Indices
from solver._letters import by_place
from solver._lexicon import load
from solver._values import WordSet

_COMMONEST = 15


@cache
def commonest_letter_sets(size: int, words: WordSet) -> Indices:
    """One row of word indices a set. Anagrams share a mask of letters, so masks are matched first."""
    commonest = np.argsort(-by_place(words).sum(axis=1), stable=True)[:_COMMONEST]
    held = load(words).places[commonest] > 0
    masks = (1 << np.arange(_COMMONEST)) @ held
    usable = np.flatnonzero(held.sum(axis=0) == 5)
    if size == 1:
        return usable[:, None]
    if size == 2:
        small = masks[usable].astype(np.uint16)
        return usable[np.argwhere(np.triu(small[:, None] & small == 0))]
    spelt: dict[int, list[int]] = defaultdict(list)
    for word in usable.tolist():
        spelt[int(masks[word])].append(word)
    distinct = np.array(sorted(spelt))
    pairs = distinct[np.argwhere(np.triu(distinct[:, None] & distinct == 0))].tolist()
    triples = ((first, second, (1 << _COMMONEST) - 1 - first - second) for first, second in pairs)
    return np.array(
        [
            each
            for first, second, third in triples
            if third > second and third in spelt
            for each in product(spelt[first], spelt[second], spelt[third])
        ]
    )
