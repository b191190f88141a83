"""The odds of a day's word and of a member's opener. Whatever decodes runs in a solver process."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

import solver
from bot.results.rules.words import Grid, word_of_the_day
from solver import Candidate, MemberHabits

Odds: TypeAlias = tuple[Candidate, ...]  # likeliest first
Stored: TypeAlias = tuple[tuple[int, bytes], ...]  # each member with their habits

MOST_ANSWERS = 25
SURE = 0.99
MOST_GRIDS_READ = 40  # so that a reading is as quick in a large server
_FEWEST_GRIDS_TO_BE_SURE = 3
_MOST_OPENERS = 25
_AGREED = 0.999  # the chance of a word that members have given
_CLAIMED = 0.6  # and of one that nothing bears out yet


@dataclass(frozen=True)
class BotsDay:
    """The bot's own Wordle of a server's day, as last played. It is empty while the word is unknown."""

    grid: Grid = ()
    word: str | None = field(default=None, repr=False)
    is_decoded: bool = False  # the word is only the bot's own reading
    is_outdated: bool = False  # there are grids or words that its game hasn't used yet


@dataclass(frozen=True)
class DayOdds:
    """What the bot believes of one member's day, likeliest first. Neither list's chances need add up to 1."""

    answers: Odds = field(default=(), repr=False)
    openers: Odds = field(default=(), repr=False)  # by habit, whatever the day's first row


@dataclass(frozen=True)
class Day:
    """All that a server has of one Wordle."""

    puzzle: int
    grids: tuple[tuple[int | None, Grid], ...]  # each with its member, if it has one
    votes: tuple[tuple[int, str], ...] = ()  # each winner's last word, unless the bot suggested it
    openers: tuple[tuple[int, str], ...] = ()  # those that members have confirmed

    @property
    def members(self) -> list[int]:
        """Those who have a grid."""
        return [member for member, _ in self.grids if member is not None]

    @property
    def grids_by_owner(self) -> dict[int, Grid]:
        """The grids by member. One that has no owner gets a negative number, as a stranger's."""
        return {member or -number: grid for number, (member, grid) in enumerate(self.grids, 1)}


class Clues(NamedTuple):
    """What a day's word is decoded from: its colours, and what earlier days have taught."""

    day: Day
    habits: Stored
    used: Odds  # the likeliest word of each earlier day


class Decoded(NamedTuple):
    """What was made of a finished day."""

    puzzle: int
    odds: Odds  # by colours alone
    word: Candidate  # with members' words counted


def odds_from(clues: Clues) -> Odds:
    """Return a day's likeliest words by its colours alone."""
    day = solver.decode_day(clues.day.grids_by_owner, _unpacked(clues.habits), used=clues.used)
    return day.candidates[:MOST_ANSWERS]


def learn(days: tuple[Day, ...], stored: Stored, used: Odds) -> tuple[list[Decoded], dict[int, bytes]]:
    """Decode some days in order, and return them with the new habits of those who played."""
    habits = _unpacked(stored)
    decoded = []
    for day in days:
        grids = day.grids_by_owner
        by_colours = known = solver.decode_day(grids, habits, used=used)
        answer = word_of_the_day(day.votes, day.grids) if day.votes else None
        if answer or day.openers:
            known = solver.decode_day(grids, habits, answer=answer, openers=dict(day.openers), used=used)
        habits |= {member: known.habits[member] for member in day.members}
        used += known.candidates[:1]
        decoded.append(Decoded(day.puzzle, by_colours.candidates[:MOST_ANSWERS], known.candidates[0]))
    return decoded, {member: each.to_bytes() for member, each in habits.items()}


def _unpacked(stored: Stored) -> dict[int, MemberHabits]:
    """Read members' stored habits."""
    return {member: MemberHabits.from_bytes(data) for member, data in stored}


def sure_word(odds: Odds, day: Day) -> str | None:
    """Return the word that a day's colours all but prove, unless a member says that they won with another."""
    if not odds or odds[0].chance < SURE or len(day.grids) < _FEWEST_GRIDS_TO_BE_SURE:
        return None
    return odds[0].word if all(word == odds[0].word for _, word in day.votes) else None


def odds_with_votes(odds: Odds, day: Day) -> Odds:
    """Put the words that members won with above those that the colours suggest.

    One member's word may be a slip of the thumb, so against the colours it leaves the answer in doubt.
    """
    agreed = word_of_the_day(day.votes, day.grids)
    claims = Counter(word for _, word in day.votes)
    if agreed and (claims[agreed] > 1 or (odds and odds[0].word == agreed)):
        return _mixed({agreed: _AGREED}, odds)
    given = {word: _CLAIMED * times / claims.total() for word, times in claims.items()}
    return _mixed(given, odds)


def _mixed(given: Mapping[str, float], odds: Odds) -> Odds:
    """Give some words their chances, and share what is left by the odds."""
    left = 1 - sum(given.values())
    chances = {each.word: each.chance * left for each in odds}
    for word, chance in given.items():
        chances[word] = chances.get(word, 0) + chance
    likeliest = sorted(chances, key=lambda word: -chances[word])[:MOST_ANSWERS]
    return tuple(Candidate(word, chances[word]) for word in likeliest)


def likely_openers(stored: bytes | None, confirmed: Sequence[str] = ()) -> Odds:
    """Return a member's likeliest openers, by their habits and the openers confirmed since, oldest first."""
    if stored is None and not confirmed:
        return ()
    habits = MemberHabits.from_bytes(stored) if stored else MemberHabits()
    for opener in confirmed:
        habits = solver.learn_opener(habits, opener)
    return solver.likely_openers(habits, _MOST_OPENERS)
