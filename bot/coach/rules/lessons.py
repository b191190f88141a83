"""Lessons across one player's games, from what their reviews found. Nothing here searches."""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from statistics import fmean

from bot.review.rules.findings import NOTHING
from bot.review.rules.habits import Habit, Lapse
from bot.wordle.judge import LOSS, MAX_GUESSES, fits, turns_of
from solver import Position, Turn, WordSet, is_likely

FEWEST_GAMES = 5
_FORM_GAMES = 10
_SEVERAL = 3  # turns
_WORTH_A_RETRY = 0.1  # guesses
_FINE_SKILL = 90
_FLUKE = 2  # a win in so few guesses shows little skill


@dataclass(frozen=True)
class CoachedGame:
    """A finished game, and what its review found."""

    key: str  # `wordle.2015`, `daily.2015` or `game.17`; from a file, `line.3`
    guesses: tuple[str, ...] = field(repr=False)
    answer: str = field(repr=False)
    hard: bool
    skill: float | None
    lapses: tuple[Lapse, ...] = field(repr=False)
    name: str = ""  # what its player would call it
    day: date | None = None
    picked: bool = False
    is_withheld: bool = False  # it counts in the figures, but its rows aren't shown

    @cached_property
    def turns(self) -> tuple[Turn, ...]:
        """Each guess with its feedback."""
        return turns_of(self.guesses, self.answer)

    @property
    def score(self) -> int | None:
        """The guesses that it took to win, or None for a loss."""
        won = self.guesses[-1] == self.answer and len(self.guesses) <= MAX_GUESSES
        return len(self.guesses) if won else None


@dataclass(frozen=True)
class PastTurn:
    """A costly turn, with the game that it was played in."""

    game: CoachedGame
    lapse: Lapse

    @property
    def guess(self) -> str:
        """The word that was played in this turn."""
        return self.game.guesses[self.lapse.turn - 1]

    @property
    def won(self) -> bool:
        """Whether this turn's guess was the answer."""
        return self.guess == self.game.answer

    @property
    def fits_its_tip(self) -> bool:
        """Whether the better word follows the habit's tip: for a rare word, an everyday one that fits."""
        if self.lapse.habit is not Habit.RARE_WORD:
            return True
        better = self.lapse.better
        return is_likely(better, WordSet.ORIGINAL) and fits(better, self.position.turns)

    @property
    def position(self) -> Position:
        """The position before the guess, by familiar words as all stored figures are."""
        before = self.game.turns[: self.lapse.turn - 1]
        return Position(before, self.game.hard, familiar=True, picked=self.game.picked)

    @property
    def key(self) -> str:
        """The text that names this turn in buttons and in the database."""
        return f"{self.game.key}.{self.lapse.turn}"


@dataclass(frozen=True)
class Lesson:
    """What one kind of lapse costs a player, with an example."""

    habit: Habit
    cost: float  # the mean for a game
    turns: int
    example: PastTurn | None  # the costliest that can be shown

    @property
    def is_habit(self) -> bool:
        """Whether it rests on enough turns, and costs enough, to be called a habit."""
        return self.turns >= _SEVERAL and self.cost >= NOTHING


@dataclass(frozen=True)
class OpenerRecord:
    """How a player has done with one opener."""

    word: str
    games: int
    mean: float  # guesses taken; a loss is 7
    latest: CoachedGame
    lost: float = 0  # expected guesses, over all its games

    @property
    def lapse(self) -> Lapse | None:
        """What the opener costs against the best, in the mode in which it was last played."""
        opening = [each for each in self.latest.lapses if each.habit is Habit.OPENER]
        return next((each for each in opening if each.lost >= NOTHING), None)


@dataclass(frozen=True)
class Coaching:
    """What one player's games show of their habits, openers and skill."""

    games: int
    lost_by_choices: float  # the mean for a game
    lessons: tuple[Lesson, ...]  # costliest first; their costs sum to that mean
    openers: tuple[OpenerRecord, ...]  # most played first
    skills: tuple[float, ...]  # of each game that had a choice in it, oldest first
    best_win: CoachedGame | None

    @property
    def habits(self) -> list[Lesson]:
        """The lessons that are worth naming, costliest first: each habit, and whatever cost more than one."""
        least = min((lesson.cost for lesson in self.lessons if lesson.is_habit), default=math.inf)
        return [lesson for lesson in self.lessons if lesson.cost >= least]

    @property
    def costly_openers(self) -> list[OpenerRecord]:
        """The openers that cost anything, the costliest in all first.

        It is empty if the most played one cost as much as the rest together, and so tells the story alone.
        """
        costly = [each for each in self.openers if each.lost / each.games >= NOTHING]
        if not costly or 2 * self.openers[0].lost >= sum(each.lost for each in costly):
            return []
        return sorted(costly, key=lambda each: -each.lost)


def result_key(slug: str, puzzle: int) -> str:
    """Return the text that names a Wordle or a daily among a player's games."""
    return f"{slug}.{puzzle}"


def hosted_key(game_id: int) -> str:
    """Return the text that names a hosted game among a player's games."""
    return f"game.{game_id}"


def coach(games: Sequence[CoachedGame]) -> Coaching:
    """Work out the lessons of a player's games, which come oldest first."""
    lessons = _lessons(games)
    return Coaching(
        games=len(games),
        lost_by_choices=sum(lesson.cost for lesson in lessons),
        lessons=lessons,
        openers=_openers(games),
        skills=tuple(game.skill for game in games if game.skill is not None),
        best_win=_best_win(games),
    )


def _past_turns(games: Sequence[CoachedGame]) -> list[PastTurn]:
    """Return every lapse with its game, costliest first, and of equals the latest."""
    found = [PastTurn(game, lapse) for game in reversed(games) for lapse in game.lapses]
    return sorted(found, key=lambda each: -each.lapse.lost)


def _lessons(games: Sequence[CoachedGame]) -> tuple[Lesson, ...]:
    """Group the games' lapses by habit, costliest habit first."""
    by_habit = defaultdict(list)
    for each in _past_turns(games):
        by_habit[each.lapse.habit].append(each)
    lessons = []
    for habit, turns in by_habit.items():
        cost = sum(each.lapse.lost for each in turns) / len(games)
        # A gamble that won costs as much on average, but makes a poor example.
        examples = filter(_is_example, turns)
        example = min(examples, key=lambda each: (not each.fits_its_tip, each.won), default=None)
        lessons.append(Lesson(habit, cost, len(turns), example))
    return tuple(sorted(lessons, key=lambda lesson: -lesson.cost))


def _is_example(turn: PastTurn) -> bool:
    """Return whether a turn may be shown, and cost enough to serve as an example."""
    return not turn.game.is_withheld and turn.lapse.lost >= NOTHING


def _openers(games: Sequence[CoachedGame]) -> tuple[OpenerRecord, ...]:
    """Return each opener's record, the most played first, and of equals the latest."""
    by_word = defaultdict(list)
    for game in reversed(games):
        by_word[game.guesses[0]].append(game)
    records = []
    for word, opened in by_word.items():
        mean = fmean(game.score or LOSS for game in opened)
        lost = sum(each.lost for game in opened for each in game.lapses if each.habit is Habit.OPENER)
        records.append(OpenerRecord(word, len(opened), mean, opened[0], lost))
    return tuple(sorted(records, key=lambda record: -record.games))


def _best_win(games: Sequence[CoachedGame]) -> CoachedGame | None:
    """Return the most skilful win that is no fluke, and of equals the shortest and then the latest.

    One with several good choices goes before any other.
    """

    def merit(game: CoachedGame) -> tuple[bool, int, int]:
        """Return a sort key by which a better win is greater."""
        return _has_several_good_choices(game), round(game.skill or 0), -len(game.guesses)

    wins = [game for game in reversed(games) if (game.score or 0) > _FLUKE and game.skill is not None]
    return max(wins, key=merit, default=None)


def _has_several_good_choices(game: CoachedGame) -> bool:
    """Return whether a win had fine skill, and two or more good guesses between its opener and its answer."""
    slips = {lapse.turn for lapse in game.lapses if is_worth_a_retry(lapse.lost)}
    good = set(range(2, len(game.guesses))) - slips
    return len(good) > 1 and (game.skill or 0) >= _FINE_SKILL


def form_games(skills: Sequence[float]) -> int:
    """Return how many games make a mean of recent skill: ten, or half of them if that is fewer."""
    return min(_FORM_GAMES, len(skills) // 2)


def running_means(skills: Sequence[float]) -> list[float]:
    """Return the mean of recent skill at each game that has enough before it."""
    span = form_games(skills)
    return [fmean(skills[end - span : end]) for end in range(span, len(skills) + 1)]


def turns_to_retry(games: Sequence[CoachedGame], mended: Collection[str]) -> list[PastTurn]:
    """Return the turns that are worth a second try, costliest first.

    A position comes once, and not at all if one of its turns is in `mended`.
    """
    choices = [each for each in _past_turns(games) if each.lapse.habit is not Habit.OPENER]
    # A retry names the guess that was played, so one that won would give away the answer.
    costly = [each for each in choices if is_worth_a_retry(each.lapse.lost) and not each.won]
    seen = {each.position for each in costly if each.key in mended}
    waiting = []
    for each in costly:
        if each.position not in seen and not each.game.is_withheld:
            seen.add(each.position)
            waiting.append(each)
    return waiting


def is_worth_a_retry(lost: float) -> bool:
    """Return whether a turn that lost so many expected guesses is worth a second try."""
    return lost >= _WORTH_A_RETRY
