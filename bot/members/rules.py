"""Who is asking, and what they prefer."""

from dataclasses import dataclass
from enum import StrEnum


class Palette(StrEnum):
    """The colours that a member's tiles are drawn in."""

    STANDARD = "standard"
    CONTRAST = "contrast"


class Level(StrEnum):
    """How much a hint gives away."""

    NUDGE = "nudge"
    SHORTLIST = "shortlist"
    RANKED = "ranked"


@dataclass(frozen=True)
class Player:
    """A person, as seen in one server or (with no server) in a DM."""

    id: int
    name: str
    server: int | None = None


def is_discord_id(number: int) -> bool:
    """Return whether a number from a file could be a member's id, which fits 63 bits."""
    return 0 < number < 2**63


def is_stand_in(player: int) -> bool:
    """Return whether an id is that of a name from an import, which Discord knows nothing of."""
    return player < 0


@dataclass(frozen=True)
class Profile:
    """A member's preferences, and what the bot remembers of them in every server."""

    palette: Palette = Palette.STANDARD
    level: Level = Level.RANKED
    tracked: bool = True
    erased: float = 0  # nothing posted before this Unix time is taken in again
    barred_until: int = 0  # the first daily that may be started, so that erasing gives no second attempt
    game_id: int | None = None  # the game that `/guess` goes to
    on_board: bool = False  # whether the working board was touched after that game
    familiar: bool = True  # whether advice keeps to familiar words
    shows_words: bool | None = None  # to friends who have finished; None until they are asked
    helped: tuple[int | str, ...] = ()  # live puzzles that had help before an erasure, and so stay marked
    hard: bool = False  # for their next daily or practice game
    dm_game: int | None = None  # the game whose board is the last thing in their DM with the bot
