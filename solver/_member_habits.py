"""What has been learned of how one member plays, as a value that can be stored."""

from dataclasses import dataclass

import numpy as np

from solver._codes import coding_of
from solver._favourites import Favourite
from solver._lexicon import index_of, load
from solver._values import Candidate, Turn, WordSet

_FORMAT = b"\x02"
_HEADER = 3  # the format, and the length of the first belief


@dataclass(frozen=True, slots=True, repr=False)
class MemberHabits:
    """What a member's grids have shown of their play. `MemberHabits()` is a stranger's."""

    first: bytes = b""
    second: bytes = b""

    def favourites(self) -> list[Favourite]:
        """Unpack the beliefs about the member's opener and second word."""
        return [Favourite.unpack(0, self.first), Favourite.unpack(1, self.second)]

    def to_bytes(self) -> bytes:
        """Write the habits in a few kilobytes."""
        return _FORMAT + len(self.first).to_bytes(2) + self.first + self.second

    @classmethod
    def from_bytes(cls, data: bytes) -> "MemberHabits":
        """Read what `to_bytes` wrote. Raises ValueError for another format."""
        if not data.startswith(_FORMAT):
            raise ValueError("These bytes are not a member's habits.")
        end = _HEADER + int.from_bytes(data[1:_HEADER])
        return cls(data[_HEADER:end], data[end:])


def likely_openers(
    habits: MemberHabits, top: int = 5, *, feedback: str | None = None, answer: str | None = None
) -> tuple[Candidate, ...]:
    """A member's likeliest openers, each with its chance of being played on a day.

    With a first row's `feedback` and the `answer`, they are the words that could be behind that row.
    """
    lexicon = load(WordSet.LIVE)
    chances = habits.favourites()[0].played()
    if feedback is not None and answer is not None:
        code = coding_of(WordSet.LIVE).codes[Turn(answer, feedback).feedback]
        chances *= lexicon.codes(index_of(answer, WordSet.LIVE)) == code
    words = np.flatnonzero(chances)
    words = words[np.argsort(-chances[words], stable=True)[:top]]
    return lexicon.candidates(words, chances[words] / chances.sum())


def learn_opener(habits: MemberHabits, opener: str) -> MemberHabits:
    """Return a member's habits after they have confirmed that they opened with a word."""
    first = habits.favourites()[0].after_playing(index_of(opener, WordSet.LIVE))
    return MemberHabits(first.pack(), habits.second)
