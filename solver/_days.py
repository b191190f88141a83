"""The day's word from a group's grids, with members' habits learned along the way."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from solver import _grids
from solver._codes import Indices
from solver._favourites import Favourite
from solver._information import code_table
from solver._letters import Floats
from solver._lexicon import index_of, load
from solver._member_habits import MemberHabits, learn_opener
from solver._values import Candidate, Grid, WordSet

Member = TypeVar("Member", bound=Hashable)

_WORDS = WordSet.LIVE
_SHORTLIST = 2000
_MOST_CANDIDATES = 300
_MOST_TAUGHT_BY = 60
_MISREPORTED = 1e-4


@dataclass(frozen=True)
class DecodedDay(Generic[Member]):
    """A day's likeliest words, and the new habits of each member who had a grid."""

    candidates: tuple[Candidate, ...]
    habits: Mapping[Member, MemberHabits]


def decode_days(days: Iterable[Mapping[Member, Grid]]) -> list[tuple[Candidate, ...]]:
    """Each day's likeliest words, from that day's grids and earlier ones alone. Days come oldest first."""
    habits: dict[Member, MemberHabits] = {}
    decoded: list[tuple[Candidate, ...]] = []
    for grids in days:
        day = decode_day(grids, habits)
        habits.update(day.habits)
        decoded.append(day.candidates)
    return decoded


def decode_day(
    grids: Mapping[Member, Grid],
    habits: Mapping[Member, MemberHabits],
    *,
    answer: str | None = None,
    openers: Mapping[Member, str] | None = None,
    used: Iterable[Candidate] = (),
) -> DecodedDay[Member]:
    """Decode one day, given the habits as they stood before it. A member without any is a stranger.

    `answer` is the word if members have told it, and `openers` are those confirmed for this day.
    `used` has the first candidate of each earlier day.
    """
    lexicon = load(_WORDS)
    openers = openers or {}
    grids = {member: grid for member, grid in grids.items() if grid}
    scores = np.log(lexicon.weight_array)
    for word, chance in {each.word: each.chance for each in used}.items():
        scores[index_of(word, _WORDS)] += np.log1p(-0.9 * chance)
    if grids:
        scores += _grids.evidence(list(grids.values()), _WORDS, _grids.HABITS)
    if answer is None:
        answers = np.argpartition(-scores, _SHORTLIST)[:_SHORTLIST]
    else:
        answers = np.array([index_of(answer, _WORDS)])
    scores = scores[answers]
    alike = Counter(grid[0] for grid in grids.values())
    rows = {}
    for member, grid in grids.items():
        code = lexicon.coding.codes[grid[0]]
        general = np.exp(_grids.supplies(_WORDS)[0][answers, code].astype(np.float64))
        favourite = Favourite.unpack(habits.get(member, MemberHabits()).first)
        if member in openers:
            opener = np.array([index_of(openers[member], _WORDS)])
            chances = (code_table(lexicon, opener, answers)[0] == code) + _MISREPORTED
        else:
            chances = favourite.row_chances(code, answers, general)
        witness = np.log(chances) / alike[grid[0]]
        scores += witness - 0.6 * np.log(general)
        rows[member] = (favourite, code, general, witness * alike[grid[0]])
    learned = {}
    for member, (favourite, code, general, witness) in rows.items():
        if member in openers:
            learned[member] = learn_opener(habits.get(member, MemberHabits()), openers[member])
        else:
            fits = _fits(code, answers, _chances(scores - witness + np.log(general)), general)
            learned[member] = MemberHabits(favourite.after(fits).pack())
    chances = _chances(scores)
    best = np.argsort(-chances, stable=True)[:_MOST_CANDIDATES]
    return DecodedDay(lexicon.candidates(answers[best], chances[best]), learned)


def _chances(scores: Floats) -> Floats:
    """Turn logarithms of odds into chances."""
    odds = np.exp(scores - scores.max())
    chances: Floats = odds / odds.sum()
    return chances


def _fits(code: int, answers: Indices, chances: Floats, general: Floats) -> Floats:
    """How many times better each word explains a row than a stranger's guess does."""
    lexicon = load(_WORDS)
    best = np.argsort(-chances)[:_MOST_TAUGHT_BY]
    best = best[chances[best] > chances[best[0]] / 1000]
    fits: Floats = np.full(len(lexicon.words), max(1 - chances[best].sum(), 0))
    for each in best.tolist():
        fits[np.frombuffer(lexicon.codes(answers[each]), np.uint8) == code] += chances[each] / general[each]
    return fits
