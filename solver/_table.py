"""The part of the answer-by-guess table of codes that one search needs."""

from array import array
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from solver._codes import Codes, Indices
from solver._lexicon import Lexicon

Row: TypeAlias = "bytes | array[int]"  # of one-byte codes, or of wider ones


class CodeTable(dict[int, Row]):
    """`table[answer][guess]` is a code. Rows are made on demand, as Python indexes quickest."""

    def __init__(self, lexicon: Lexicon, most_bytes: int) -> None:
        self._lexicon = lexicon
        self._dtype = lexicon.coding.dtype
        self._most_rows = most_bytes // (len(lexicon.words) * self._dtype.itemsize)

    def __missing__(self, answer: int) -> Row:
        if len(self) >= self._most_rows:
            self.clear()
        codes = self._lexicon.codes(answer).tobytes()
        row = codes if self._dtype.itemsize == 1 else array(self._dtype.char, codes)
        self[answer] = row
        return row

    def block(self, answers: Sequence[int], guesses: Indices) -> Codes:
        """The codes for some guesses, which must be in ascending order, indexed [answer, guess]."""
        if len(answers) > 64:
            # Whole rows for so many answers would be a large copy, mostly thrown away.
            return np.array([np.frombuffer(self[answer], self._dtype).take(guesses) for answer in answers])
        joined = b"".join([self[answer] for answer in answers])
        rows = np.frombuffer(joined, self._dtype).reshape(len(answers), -1)
        return rows if len(guesses) == rows.shape[1] else rows.take(guesses, axis=1)
