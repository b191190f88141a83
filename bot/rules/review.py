"""Skill and luck, turn by turn. docs/players.md gives both formulas."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import lru_cache
from statistics import fmean

import solver
from bot.rules.errors import Refusal
from bot.rules.hard_mode import broken_rule
from bot.rules.judge import SOLVED, TURNS, fits, judge, listed_word, possible_answer, turns_of
from bot.rules.typed import MAX_TURNS
from solver import Candidate, Position, Turn, WordSet

_FULL_MARKS = 99
_WORTH_NAMING = 0.05  # of a guess
_rate = lru_cache(maxsize=4096)(solver.rate)  # an opener takes seconds to rate, and people keep theirs


@dataclass(frozen=True)
class TurnReview:
    turn: Turn
    left: int  # after the turn
    best: str
    cost: float  # against the best guess: expected guesses lost, or the share of its chance to win
    luck: int
    ruled_out: bool

    @property
    def skill(self) -> int:
        """A guess that tells nothing costs exactly one."""
        return round(_FULL_MARKS * (1 - min(self.cost, 1)))


@dataclass(frozen=True)
class Review:
    turns: tuple[TurnReview, ...]
    hard: bool

    @property
    def score(self) -> int | None:
        won = self.turns[-1].turn.feedback == SOLVED and len(self.turns) <= TURNS
        return len(self.turns) if won else None

    @property
    def skill(self) -> float:
        return fmean(turn.skill for turn in self.turns)

    @property
    def luck(self) -> float:
        return fmean(turn.luck for turn in self.turns)

    @property
    def costliest(self) -> TurnReview | None:
        worst = max(self.turns, key=lambda turn: turn.cost)
        return worst if worst.cost >= _WORTH_NAMING else None


def read_game(
    typed: str, answer: str | None, hard: bool, words: WordSet = WordSet.LIVE, most: int = MAX_TURNS
) -> tuple[tuple[str, ...], str]:
    """The guesses and the answer, which is the last guess unless it is given."""
    parts = [part for part in re.split(r"[\s,;|]+", typed) if part]
    if not 1 <= len(parts) <= most:
        raise Refusal(f"Give 1 to {most} guesses in order, as in `crane moist those`.")
    guesses = tuple(listed_word(part, words) for part in parts)
    answer = possible_answer(guesses[-1] if answer is None else answer, words)
    if answer in guesses[:-1]:
        raise Refusal(f"The guesses go on after the answer, {answer.upper()}.")
    turns = turns_of(guesses, answer)
    for number, guess in enumerate(guesses):
        if hard and (rule := broken_rule(guess, turns[:number])):
            raise Refusal(f"{guess.upper()} wasn't played in hard mode. {rule}")
    return guesses, answer


def review(
    guesses: tuple[str, ...],
    answer: str,
    hard: bool = False,
    words: WordSet = WordSet.LIVE,
    familiar: bool = False,
) -> Review:
    position, turns = Position((), hard, words, familiar), []
    for turn in turns_of(guesses, answer):
        turns.append(_review_turn(position, turn))
        position = replace(position, turns=(*position.turns, turn))
    return Review(tuple(turns), hard)


def _review_turn(position: Position, turn: Turn) -> TurnReview:
    ranking = solver.rank(position, 1)
    best = ranking.suggestions[0]
    played = best if best.word == turn.guess else _rate(position, turn.guess)
    # Near the end, winning matters more than speed. The search is bounded, so a guess can come out ahead.
    risked = 1 - (played.win_chance or 0) / best.win_chance if best.win_chance else 0
    cost = max(played.score - best.score, risked, 0)
    groups: dict[str, list[Candidate]] = defaultdict(list)
    for candidate in ranking.candidates:
        groups[judge(turn.guess, candidate.word)].append(candidate)
    return TurnReview(
        turn,
        left=len(groups[turn.feedback]),
        best=best.word if cost > 1e-9 else turn.guess,
        cost=cost,
        luck=_luck(groups, turn.feedback),
        ruled_out=not fits(turn.guess, position.turns),
    )


def _luck(groups: dict[str, list[Candidate]], got: str) -> int:
    """The chance of a worse feedback, plus half that of an equal one. Worse leaves more open."""
    chances = {feedback: sum(each.chance for each in group) for feedback, group in groups.items()}
    open_after = {feedback: 0 if feedback == SOLVED else round(chances[feedback], 12) for feedback in chances}
    worse = sum(chances[each] for each in chances if open_after[each] > open_after[got])
    equal = sum(chances[each] for each in chances if open_after[each] == open_after[got])
    return round(_FULL_MARKS * (worse + equal / 2))
