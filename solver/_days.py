"""The day's word from a group's grids, with members' habits learned along the way."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Generic, TypeVar

import numpy as np

from solver import _grids
from solver._chains import playability
from solver._codes import Indices
from solver._letters import Floats
from solver._lexicon import index_of, load
from solver._member_habits import MemberHabits
from solver._values import Candidate, Grid, WordSet
from solver._witnesses import Shortlist, Witness, witnesses

Member = TypeVar("Member", bound=Hashable)

_WORDS = WordSet.LIVE
_SHORTLIST = 1500  # answers, picked as if everyone were a stranger
_MOST_CANDIDATES = 300
_PLANNED_TURNS = 2  # those at which a member may have a favourite
_IF_USED = 0.1  # the game seldom repeats a word
# What a first, second and later row counts for. Friends play alike, so it is less in a crowd.
_IF_EXPLAINED = (1.0, 0.8, 0.9)
_IF_UNEXPLAINED = (0.9, 0.8, 0.7)
_IF_PLAYED_OUT = 0.9
_A_FEW_GRIDS = 6
_MOST_FINALISTS = 24
_WORTH_A_FINAL = 1e-3  # of the likeliest answer's chance
_MOST_PLAYED_OUT = 10  # grids
_MOST_LEARNED_FROM = 50  # answers
_WORTH_LEARNING_FROM = 1e-3  # of the likeliest answer's chance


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
        day = decode_day(grids, habits, used=(each[0] for each in decoded))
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
    grids = {member: grid for member, grid in grids.items() if grid}
    confirmed = {member: index_of(word, _WORDS) for member, word in (openers or {}).items()}
    prior = _prior(used)
    if answer is None:
        answers = _in_the_running(prior, list(grids.values()))
    else:
        answers = np.array([index_of(answer, _WORDS)])
    shortlist = Shortlist(answers)
    favourites = {member: habits.get(member, MemberHabits()).favourites() for member in grids}
    alike: defaultdict[Grid, dict[Member, Witness]] = defaultdict(dict)
    for member, grid in grids.items():
        for witness in witnesses(grid, favourites[member], confirmed.get(member), shortlist):
            alike[witness.rows][member] = witness
    crowd = min(1.0, np.sqrt(_A_FEW_GRIDS / max(len(set(grids.values())), 1)))
    said = {rows: _testimony(list(group.values()), crowd) for rows, group in alike.items()}
    scores = prior[answers] + sum(each.sum(axis=0) for each in said.values())
    played = {member: own[0].played() for member, own in islice(favourites.items(), _MOST_PLAYED_OUT)}
    scores = _played_out(scores, answers, grids, played, alike, crowd)

    for rows, group in alike.items():
        turn = len(rows) - 1
        if turn >= _PLANNED_TURNS:
            continue
        for (member, witness), echoes in zip(group.items(), _echoes(list(group.values())), strict=True):
            favourite = favourites[member][turn]
            if turn == 0 and member in confirmed:
                favourites[member][turn] = favourite.after_playing(confirmed[member])
            else:
                # A belief must not confirm itself, so the row and its echoes are left out of the odds.
                without = scores - echoes @ said[rows]
                favourites[member][turn] = favourite.after(_fits(witness, answers, without))
    learned = {member: MemberHabits(*(each.pack() for each in own)) for member, own in favourites.items()}
    chances = _chances(scores)
    best = np.argsort(-chances, stable=True)[:_MOST_CANDIDATES]
    return DecodedDay(load(_WORDS).candidates(answers[best], chances[best]), learned)


def _prior(used: Iterable[Candidate]) -> Floats:
    """The logarithm of each answer's odds, which are lower if it has probably had its day."""
    lexicon = load(_WORDS)
    odds = lexicon.weight_array.astype(np.float64)
    for each in used:
        if each.word in lexicon.index:
            odds[lexicon.index[each.word]] *= 1 - (1 - _IF_USED) * each.chance
    return np.log(odds)


def _in_the_running(prior: Floats, grids: Sequence[Grid]) -> Indices:
    """Return the answers that are worth a closer look, going by the grids without anyone's habits."""
    rough = prior + _grids.evidence(grids, _WORDS, _grids.HABITS) if grids else prior
    return np.argpartition(-rough, _SHORTLIST)[:_SHORTLIST]


def _echoes(group: Sequence[Witness]) -> Floats:
    """For each pair with the same rows, how far they are one witness: they may have played the same words."""
    words = np.array([each.word for each in group])
    shares = np.array([each.share for each in group])
    echoes: Floats = 1 - np.outer(shares, shares) * (words[:, None] != words)
    return echoes


def _testimony(group: Sequence[Witness], crowd: float) -> Floats:
    """What each of some witnesses with the same rows adds to each answer's score."""
    turn = min(len(group[0].rows) - 1, _PLANNED_TURNS)
    explained = np.array([each.explained for each in group])
    weights = explained * _IF_EXPLAINED[turn] + (1 - explained) * _IF_UNEXPLAINED[turn] * crowd
    weights /= _echoes(group).sum(axis=1)
    testimony: Floats = weights[:, None] * np.log([each.chances for each in group])
    return testimony


def _played_out(
    scores: Floats,
    answers: Indices,
    grids: Mapping[Member, Grid],
    openers: Mapping[Member, Floats],
    alike: Mapping[Grid, Mapping[Member, Witness]],
    crowd: float,
) -> Floats:
    """Share the finalists' chance out again, by how well the grids can be played out in words."""
    chances = _chances(scores)
    finalists = _likeliest(chances, _MOST_FINALISTS, _WORTH_A_FINAL)
    if len(finalists) == 1:
        return scores
    gains = np.zeros(len(finalists))
    for member, own in openers.items():
        grid = grids[member]
        for turn, ratios in enumerate(playability(grid, own, answers[finalists])):
            group = alike[grid[: turn + 1]]
            copies = len(group.keys() & openers.keys())
            gains += _IF_PLAYED_OUT * crowd * (1 - group[member].explained) / copies * np.log(ratios)
    gains -= np.log(np.average(np.exp(gains), weights=chances[finalists]))
    scores = scores.copy()
    scores[finalists] += gains
    return scores


def _likeliest(chances: Floats, most: int, share: float) -> Indices:
    """The places of the highest chances, among those that are at least a share of the very highest."""
    places = np.flatnonzero(chances >= chances.max() * share)
    return places[np.argsort(-chances[places], stable=True)[:most]]


def _chances(scores: Floats) -> Floats:
    """Turn logarithms of odds into chances."""
    odds = np.exp(scores - scores.max())
    chances: Floats = odds / odds.sum()
    return chances


def _fits(witness: Witness, answers: Indices, scores: Floats) -> Floats:
    """How many times better each word explains a row than an unplanned guess, by the others' `scores`."""
    lexicon = load(_WORDS)
    code = lexicon.coding.codes[witness.rows[-1]]
    chances = _chances(scores + np.log(witness.unplanned))
    best = _likeliest(chances, _MOST_LEARNED_FROM, _WORTH_LEARNING_FROM)
    fits: Floats = np.full(len(lexicon.words), max(1 - chances[best].sum(), 0.0))
    for each in best.tolist():
        earning = np.flatnonzero(lexicon.codes(answers[each]) == code)
        fits[earning] += chances[each] / witness.unplanned[each]
    return witness.pull * fits + 1 - witness.pull
