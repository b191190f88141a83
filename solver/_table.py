"""The part of the answer-by-guess table of codes that one search needs."""

from collections.abc import Sequence

import numpy as np

from solver._codes import Bytes, Indices
from solver._lexicon import Lexicon

MAX_ROWS = 3400  # about 50 MB


class CodeTable(dict[int, bytes]):
    """`table[answer][guess]` is a code. Rows are made on demand, as bytes, which Python indexes quickest."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def __missing__(self, answer: int) -> bytes:
        if len(self) >= MAX_ROWS:
            self.clear()
        row = self._lexicon.codes(answer)
        self[answer] = row
        return row

    def block(self, answers: Sequence[int], guesses: Indices) -> Bytes:
        """The codes for some guesses, which must be in ascending order, indexed [answer, guess]."""
        if len(answers) > 64:
            # Whole rows for so many answers would be a large copy, mostly thrown away.
            return np.array([np.frombuffer(self[answer], np.uint8).take(guesses) for answer in answers])
        joined = b"".join([self[answer] for answer in answers])
        rows = np.frombuffer(joined, np.uint8).reshape(len(answers), -1)
        return rows if len(guesses) == rows.shape[1] else rows.take(guesses, axis=1)
