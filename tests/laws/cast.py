"""The people, servers, games and words of every generated story. Nothing here knows the bot."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo

_WORDLE_ZERO = date(2021, 6, 19)
_LAST_ZONE, _FIRST_ZONE = timezone(timedelta(hours=-12)), timezone(timedelta(hours=14))


@dataclass(frozen=True, repr=False)
class Named:
    name: str

    def __repr__(self):
        """As this module calls it, so that a printed story can be pasted into a test."""
        return self.name.upper()

    def _repr_pretty_(self, printer, cycle):
        printer.text(repr(self))


@dataclass(frozen=True, repr=False)
class Member(Named):
    id: int


@dataclass(frozen=True, repr=False)
class Server(Named):
    id: int | None
    zone: ZoneInfo

    @property
    def channel(self):
        return (self.id or 830_000_000_000) + 1


@dataclass(frozen=True, repr=False)
class Game(Named):
    slug: str
    first_day: int = 0  # of its puzzle 0
    home: Server | None = None  # the server that taught it

    @property
    def servers(self):
        """Those that know it."""
        return (self.home,) if self.home else SERVERS

    def number_on(self, day):
        return day - self.first_day


class Key(NamedTuple):
    """What there is one result for."""

    member: Member
    game: Game
    number: int


class Season(NamedTuple):
    length: str
    first: int
    last: int

    def holds(self, day):
        return self.first <= day <= self.last


# The ids are long, so that no other number in the database can be taken for one.
MEMBERS = ADA, BEN, CLEO, DEV = (
    Member("Ada", 710_000_000_001),
    Member("Ben", 720_000_000_002),
    Member("Cleo", 730_000_000_003),
    Member("Dev", 740_000_000_004),
)
# For 21 hours of the day their dates differ.
SERVERS = EAST, WEST = (
    Server("East", 810_000_000_000, ZoneInfo("Pacific/Auckland")),
    Server("West", 820_000_000_000, ZoneInfo("America/Los_Angeles")),
)
DM = Server("DM", None, ZoneInfo("UTC"))  # no server, but a place to paste and play
GAMES = WORDLE, DAILY, QUEENS, TERMO, FLAGLE, WEST_FLAGLE = (
    Game("Wordle", "wordle"),
    Game("Daily", "daily"),
    Game("Queens", "queens", first_day=1046),
    Game("Termo", "termo", first_day=197),
    Game("Flagle", "Flagle/6", first_day=1500, home=EAST),
    Game("West_Flagle", "Flagle/6~2", first_day=1503, home=WEST),  # another game, which prints alike
)
PASTED = (WORDLE, QUEENS, TERMO, FLAGLE, WEST_FLAGLE)
TAUGHT = {game.home: game for game in GAMES if game.home}

# Shortly before the end of a year, of a week and then a year, and of a week and a month at once.
STARTS = [
    datetime(*day, 9, 30, tzinfo=UTC)
    for day in [(2026, 12, 31), (2026, 12, 27), (2027, 1, 30), (2027, 2, 28)]
]

# Few words, and alike, so that grids and first rows often coincide and the solver's answers are remembered.
OPENERS = ("crane", "audio")
FILLERS = ("pious", "dumpy", "vouch", "jerky", "blown")
_ANSWERS = ("light", "might", "sight", "fight", "tight")
_HOSTED_ANSWERS = ("swift", "split", "twist")


def day_at(moment, zone: tzinfo):
    """A day goes by its Wordle number."""
    return (moment.astimezone(zone).date() - _WORDLE_ZERO).days


def date_of(day):
    return _WORDLE_ZERO + timedelta(days=day)


def moment_on(day, zone, hour, minute=30):
    return datetime.combine(date_of(day), time(hour, minute), zone).astimezone(UTC)


def live_days(moment):
    return range(day_at(moment, _LAST_ZONE), day_at(moment, _FIRST_ZONE) + 1)


def seasons_of(day):
    """Its week, month and year."""
    its = date_of(day)
    monday = day - its.weekday()
    first = day - its.day + 1
    next_first = first + 31 - date_of(first + 31).day + 1
    new_year = (date(its.year, 1, 1) - _WORDLE_ZERO).days
    next_new_year = (date(its.year + 1, 1, 1) - _WORDLE_ZERO).days
    return (
        Season("week", monday, monday + 6),
        Season("month", first, next_first - 1),
        Season("year", new_year, next_new_year - 1),
    )


def answer_on(day):
    return _ANSWERS[day % len(_ANSWERS)]


def hosted_answer_on(day):
    return _HOSTED_ANSWERS[day % len(_HOSTED_ANSWERS)]


def guesses_for(answer, score, opener):
    """A game with this score. None is a loss."""
    misses = (opener, *FILLERS)
    return (*misses[: score - 1], answer) if score else misses


def colours(guess, answer):
    unmatched = [right for letter, right in zip(guess, answer, strict=True) if letter != right]
    row = ""
    for letter, right in zip(guess, answer, strict=True):
        if letter == right:
            row += "g"
        elif letter in unmatched:
            unmatched.remove(letter)
            row += "y"
        else:
            row += "b"
    return row
