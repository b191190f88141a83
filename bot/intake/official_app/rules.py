"""The official Wordle app's daily summaries: what they say, and which puzzle they are about."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.dates.puzzles import live_puzzles
from bot.wordle.seen import grid_score

WORDLE_APP = 1211781489931452447

_RESULTS = re.compile(r"yesterday['’]s results", re.I)
_NOBODY = re.compile(r"Nobody got yesterday['’]s Wordle[^@<]{0,80}", re.I)
_STREAK = re.compile(r"on an? (\d[\d,]{0,6}) day streak", re.I)
_SCORE_LINE = re.compile(r"^(?:[^\w\n]|:crown:){0,8}([1-6X])/6\\?\*?:\**(.*)", re.M)
_PERSON_START = re.compile(r"(?=<@!?\d{1,20}>)|(?<=[\s>])(?=@\S)")
_MENTION = re.compile(r"<@!?([0-8]?[0-9]{1,18})>")  # an id fits 63 bits
_PLAYING = re.compile(r"(?:(?P<name>.{1,80}) (?:is|was)|.{1,200} (?:are|were)) playing")
_ESCAPE = re.compile(r"\\(.)")

# Evidence for a summary's puzzle, counted in pastes that agree with it.
PICTURED = 1000  # the number on its picture, which settles it
_EQUAL_SCORE = 1
_DIFFERENT_SCORE = -2  # equal scores are common by chance, so a difference says more
_REPEATED_PUZZLE = -3
_A_CALENDAR_DAY = 0.3
_CALENDAR_AT_MOST = 1.5  # so one paste dates a new run, but it takes two to move a settled one
_COINCIDENCES = 2  # so many equal scores on a day before the calendar's may be chance
_DAYS_FOR_FOLLOWING = 2  # calendar days credited to the puzzle after the last run's


@dataclass(frozen=True)
class Line:
    """One person's score in a summary."""

    who: int | str  # an id from a real mention, or a plain name
    score: int | None


@dataclass(frozen=True)
class Summary:
    """The scores that the official app lists for a group's day."""

    lines: tuple[Line, ...]
    streak: int = 0  # the group's counter; 0 when the message has none

    @property
    def names(self) -> list[str]:
        """The plain names in the summary, which are no mentions."""
        return [line.who for line in self.lines if isinstance(line.who, str)]


def read_summary(text: str) -> Summary | None:
    """Read the official app's summary from a message's text, if it is one."""
    nobody = _NOBODY.search(text)
    if nobody:
        losers = text[nobody.end() :].rstrip("🌞* \n")
        return Summary(tuple(Line(who, None) for who in _people(losers)))
    lines = [
        Line(who, None if score == "X" else int(score))
        for score, people in _SCORE_LINE.findall(text)
        for who in _people(people)
    ]
    if not (lines and _RESULTS.search(text)):
        return None
    counter = _STREAK.search(text)
    streak = int(counter[1].replace(",", "")) if counter else 0
    return Summary(tuple(lines), streak)


def is_live_message(text: str) -> bool:
    """Return whether a text is the official app's message about games under way."""
    return bool(_PLAYING.fullmatch(text))


def sole_player(text: str) -> str | None:
    """Return the name in a live message about one player: `Ann was playing` names Ann."""
    playing = _PLAYING.fullmatch(text)
    return _ESCAPE.sub(r"\1", playing["name"]) if playing and playing["name"] else None


def grids_of(lines: Sequence[Line], grids: Sequence[tuple[str, ...]]) -> list[tuple[str, ...]]:
    """Match a summary's lines to its picture's grids, with an empty grid where that is unsure.

    Grids stand in the order of the text, and have to bear out its scores.
    """
    scores = [line.score for line in lines]
    shown = [grid_score(grid) for grid in grids]
    found = []
    for place, score in enumerate(scores):
        alike = [grid for grid, its_score in zip(grids, shown, strict=True) if its_score == score]
        if len(alike) == scores.count(score):
            earlier_alike = scores[:place].count(score)
            found.append(alike[earlier_alike])
        else:
            found.append(())
    return found


def _people(text: str) -> Iterator[int | str]:
    """Yield each person in a summary's line: an id if mentioned, or else a name."""
    for part in _PERSON_START.split(f" {text}"):
        mention = _MENTION.match(part)
        if mention:
            yield int(mention[1])
        elif part.startswith("@"):
            name = _ESCAPE.sub(r"\1", part.removeprefix("@").strip())
            if name:
                yield name


@dataclass(frozen=True)
class Dating:
    """Which puzzle a summary is about, when its picture doesn't say.

    While the streak counter rises, `puzzle - streak` stays the same. So a run of summaries has one
    unknown offset, and each adds its evidence to a tally: pastes, and the server's calendar.
    """

    run: int  # the id of the run's first message
    streak: int
    tally: Mapping[int, tuple[int, int]]  # for each offset: agreement with pastes, and calendar days

    @property
    def offset(self) -> int:
        """The best supported difference between the run's puzzles and its streak counter."""
        return max(self.tally, key=self._support)

    def _support(self, offset: int) -> tuple[float, int, int, int]:
        """The weight of an offset's evidence, and then what breaks a tie."""
        pastes, days = self.tally[offset]
        calendar = min(_A_CALENDAR_DAY * days, _CALENDAR_AT_MOST)
        return self._pastes_beyond_chance(offset) + calendar, days, pastes, offset

    def _pastes_beyond_chance(self, offset: int) -> int:
        """Return how many pastes support an offset, discounting a lead that could be chance.

        A lead of one or two equal scores doesn't put a run before the calendar's day.

        It can put one after it. A summary comes when the first member starts the next puzzle, so a group
        is often ahead of its server's calendar, and seldom behind.
        """
        pastes, days = self.tally[offset]
        by_calendar = max(self.tally, key=lambda each: self.tally[each][1])
        rival_pastes, rival_days = self.tally[by_calendar]
        if offset >= by_calendar or days == rival_days:
            return pastes
        level = max(rival_pastes, 0)
        if pastes > level + _COINCIDENCES:
            return pastes
        return min(pastes, level)

    @property
    def puzzle(self) -> int:
        """The puzzle that the summary is most likely about."""
        return self.offset + self.streak

    @property
    def is_certain(self) -> bool:
        """Whether a picture has settled the dates of the summary's run."""
        pastes, _ = self.tally[self.offset]
        return pastes > PICTURED / 2


def possible_puzzles(posted: datetime) -> list[int]:
    """Return the puzzles that a summary may be about: each before one that was live when it came."""
    return [puzzle - 1 for puzzle in live_puzzles(posted)]


def agreement(reported: int | None, pasted: float | None) -> int:
    """Weigh a paste's score as evidence for or against a summary's being of the same puzzle.

    A summary's X may be an abandoned game, so it contradicts no paste.
    """
    if reported == pasted:
        return _EQUAL_SCORE
    return 0 if reported is None else _DIFFERENT_SCORE


def date_summary(
    message: int, streak: int, evidence: Mapping[int, int], yesterday: int, previous: Dating | None
) -> Dating:
    """Work out which puzzle a summary is about, from its evidence and the summary before it.

    `evidence` holds each possible puzzle's agreement with pastes; `yesterday` is the server's.
    """
    own = {puzzle - streak: (votes, int(puzzle == yesterday)) for puzzle, votes in evidence.items()}
    if previous is None:
        return Dating(message, streak, own)
    counter_rose = 0 < previous.streak < streak
    shared = own.keys() & previous.tally.keys()
    if counter_rose and shared:
        tally = {offset: _added(own[offset], previous.tally[offset]) for offset in shared}
        return Dating(previous.run, streak, tally)
    # A new run can't repeat the last summary's puzzle. It most likely follows it, unless the
    # counter started again with no lost day between, which means that a day was skipped.
    skipped_a_day = 0 < streak <= previous.streak
    tally = {}
    for offset, (votes, calendar) in own.items():
        step = offset + streak - previous.puzzle
        if step < 1:
            votes += _REPEATED_PUZZLE
        elif step == 1 and not skipped_a_day:
            calendar += _DAYS_FOR_FOLLOWING
        tally[offset] = (votes, calendar)
    return Dating(message, streak, tally)


def _added(evidence: tuple[int, int], earlier: tuple[int, int]) -> tuple[int, int]:
    """Add two counts of evidence, from pastes and from the calendar."""
    pastes, days = evidence
    earlier_pastes, earlier_days = earlier
    return pastes + earlier_pastes, days + earlier_days
