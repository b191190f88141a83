"""Candidates and ranked guesses for several boards."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from solver._boards.analysis import BoardsAnalysis, Outlook
from solver._boards.deals import Deals, Deck, deal_places
from solver._boards.groups import Group, groups_of
from solver._boards.values import Boards, BoardsRanking, after_guess, is_solved
from solver._boards.waste import waste_after
from solver._lexicon import load
from solver._ranking import rank
from solver._values import Position, Suggestion

_OPENERS_KEPT = 25
_OPENING_GAMES = 40
_OPENING_DEALS = 24  # in each game


@dataclass(frozen=True, slots=True)
class _LastBoard(Position):
    """A position on one board that has the turns of a longer game."""

    turns_to_go: int = 0

    @property
    def turns_left(self) -> int:
        return self.turns_to_go


def rank_boards(boards: Boards, top: int = 5) -> BoardsRanking:
    """The best guesses: those likeliest to finish every board in time, and of those the quickest."""
    if top < 1:
        raise ValueError(f"top must be at least 1, not {top}.")
    start = time.perf_counter()
    lexicon = load(boards.words)
    groups = groups_of(boards, lexicon)
    found = {turns: lexicon.candidates(group.words, group.chances) for turns, group in groups.items()}
    candidates = tuple(found.get(turns, ()) for turns in boards.turns)
    can_go_on = bool(found) and all(found.values())
    suggestions = suggest(boards, list(groups.values()), top) if can_go_on else ()
    return BoardsRanking(candidates, suggestions, time.perf_counter() - start)


def suggest(boards: Boards, groups: Sequence[Group], top: int) -> tuple[Suggestion, ...]:
    """Return the best guesses for boards that all have candidates, given their groups."""
    if not boards.guesses:
        return _openers(boards)[:top]
    unsolved = [turns for turns in boards.turns if not is_solved(turns)]
    if len(unsolved) == 1:
        last = _LastBoard(
            unsolved[0], words=boards.words, familiar=boards.familiar, turns_to_go=boards.turns_left
        )
        return rank(last, top).suggestions
    analysis = BoardsAnalysis(boards, groups)
    return tuple(map(analysis.describe, analysis.best(top)))


@cache
def _openers(start: Boards) -> tuple[Suggestion, ...]:
    """Rank the first guesses.

    The best openers for one board are also the best on several, as far as sampling can tell, so they keep
    their order and the gaps between them. Only the figure for the first has to be estimated.
    """
    lexicon = load(start.words)
    alone = rank(Position(words=start.words, familiar=start.familiar), _OPENERS_KEPT).suggestions
    first = alone[0]
    waste = _opener_waste(start, first.word)
    analysis = BoardsAnalysis(start, list(groups_of(start, lexicon).values()))
    outlooks = [Outlook((), lexicon.index[other.word], waste + other.score - first.score) for other in alone]
    return tuple(map(analysis.describe, outlooks))


def _opener_waste(start: Boards, opener: str) -> float:
    """The mean over some sampled games. There are too many words to put them all in one deck."""
    lexicon = load(start.words)
    [everything] = groups_of(start, lexicon).values()
    guess = np.array([lexicon.index[opener]])
    wastes = []
    for places in deal_places(
        everything.chances, everything.boards, _OPENING_GAMES, np.random.default_rng(0)
    ).T:
        answers = [lexicon.words[word] for word in everything.words[places]]
        groups = groups_of(after_guess(start, opener, answers), lexicon)
        deals = Deals(Deck(lexicon, list(groups.values())), _OPENING_DEALS)
        later = waste_after(deals, guess)  # played again, it tells nothing more
        wastes.append((opener not in answers) + later.expected[0])
    return float(np.mean(wastes))
