"""What a picture showed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from bot.language import translatable
from bot.wordle.judge import MAX_GUESSES, SOLVED
from solver import Turn

ENGLISH_ONLY = translatable(
    "I read screenshots in English only. For another language, type your rows into `/hint` with `variant:`."
)

# Mean differences between two likenesses, of 255. Real avatars differ from themselves by up to 11 between
# the app's layouts, and from other people's by 23 or more.
_FITS = 14
_MIGHT_FIT = 18


@dataclass(frozen=True)
class SeenBoard:
    """The turns that were read from a screenshot."""

    turns: tuple[Turn, ...]
    hidden: int | None = None  # the place among the turns of a row that couldn't be made out

    def completed(self, typed: tuple[Turn, ...]) -> tuple[Turn, ...]:
        """Return the seen turns with typed ones added.

        The first typed turn is the hidden row, if there is one. The others follow the board.
        """
        if self.hidden is None:
            return (*self.turns, *typed)
        above = self.turns[: self.hidden]
        below = self.turns[self.hidden :]
        hidden_row = typed[:1]
        later = typed[1:]
        return (*above, *hidden_row, *below, *later)


@dataclass(frozen=True)
class SeenGrid:
    """One player's colours in a picture from the official app."""

    rows: tuple[str, ...]
    likeness: bytes = b""  # of the avatar beside it: a thumbnail of a few pixels


@dataclass(frozen=True)
class AppPicture:
    """What was read from the picture on a message of the official app."""

    puzzle: int
    grids: tuple[SeenGrid, ...]  # in reading order


def grid_score(rows: tuple[str, ...]) -> int | None:
    """Return the guesses that a grid took to win, or None if it didn't."""
    return len(rows) if rows[-1] == SOLVED else None


def is_finished(rows: tuple[str, ...]) -> bool:
    """Whether a grid is won or has used every guess."""
    return rows[-1] == SOLVED or len(rows) == MAX_GUESSES


def owners(grids: Sequence[SeenGrid], avatars: Mapping[int, Sequence[bytes]]) -> list[int | None]:
    """For each grid, the one member whose avatar clearly fits it and no other."""
    found = [_owner(grid.likeness, avatars) for grid in grids]
    return [owner if found.count(owner) == 1 else None for owner in found]


def _owner(seen: bytes, avatars: Mapping[int, Sequence[bytes]]) -> int | None:
    """Return the one member whose avatar matches the one seen, or None if in doubt."""
    apart = {
        member: min(_difference(seen, known) for known in likenesses)
        for member, likenesses in avatars.items()
        if likenesses and seen
    }
    near = [member for member in apart if apart[member] <= _MIGHT_FIT]
    return near[0] if len(near) == 1 and apart[near[0]] <= _FITS else None


def _difference(seen: bytes, known: bytes) -> float:
    """Return the mean difference between two avatars' thumbnails."""
    return fmean(abs(a - b) for a, b in zip(seen, known, strict=True))
