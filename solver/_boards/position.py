"""Candidates and ranked guesses for several boards."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from solver._boards.analysis import BoardsAnalysis
from solver._boards.groups import Group, groups_of
from solver._boards.openers import boards_openers
from solver._boards.values import Boards, BoardsRanking, is_solved
from solver._lexicon import Lexicon, load
from solver._ranking import rank
from solver._values import Candidate, Position, Suggestion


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
    found = {turns: _candidates(lexicon, group) for turns, group in groups.items()}
    candidates = tuple(found.get(turns, ()) for turns in boards.turns)
    can_go_on = bool(found) and all(found.values())
    suggestions = suggest(boards, list(groups.values()), top) if can_go_on else ()
    return BoardsRanking(candidates, suggestions, time.perf_counter() - start)


def suggest(boards: Boards, groups: Sequence[Group], top: int) -> tuple[Suggestion, ...]:
    if not boards.guesses:
        return boards_openers(boards)[:top]
    unsolved = [turns for turns in boards.turns if not is_solved(turns)]
    if len(unsolved) == 1:
        last = _LastBoard(
            unsolved[0], words=boards.words, familiar=boards.familiar, turns_to_go=boards.turns_left
        )
        return rank(last, top).suggestions
    analysis = BoardsAnalysis(boards, groups)
    return tuple(map(analysis.describe, analysis.best(top)))


def _candidates(lexicon: Lexicon, group: Group) -> tuple[Candidate, ...]:
    words = [lexicon.words[word] for word in group.words.tolist()]
    return tuple(map(Candidate, words, group.chances.tolist()))
