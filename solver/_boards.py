"""Candidates and ranked guesses for several boards."""

import time

import numpy as np

from solver._boards_values import Boards, BoardsRanking, is_solved
from solver._codes import judge
from solver._information import bits_of_guesses
from solver._lexicon import load
from solver._ranking import candidates
from solver._values import Candidate, Position, Suggestion

_SAMPLE = 100  # the likeliest candidates of a board, which stand for the rest
_BITS_A_GUESS = 5


def rank_boards(boards: Boards, top: int = 5) -> BoardsRanking:
    """The guesses that should finish all the boards soonest."""
    if top < 1:
        raise ValueError(f"top must be at least 1, not {top}.")
    start = time.perf_counter()
    left = tuple(
        () if is_solved(board) else candidates(Position(board, words=boards.words)) for board in boards.turns
    )
    unsolved = [found for found, board in zip(left, boards.turns, strict=True) if not is_solved(board)]
    suggestions = _suggestions(boards, unsolved, top) if unsolved and all(unsolved) else ()
    return BoardsRanking(left, suggestions, time.perf_counter() - start)


def _suggestions(boards: Boards, unsolved: list[tuple[Candidate, ...]], top: int) -> tuple[Suggestion, ...]:
    lexicon = load(boards.words)
    bits = np.zeros(len(lexicon.words))
    hits = np.zeros(len(lexicon.words))
    doubt = 0.0
    for found in unsolved:
        group = np.array([lexicon.index[candidate.word] for candidate in found[:_SAMPLE]])
        chances = np.array([candidate.chance for candidate in found[:_SAMPLE]])
        hits[group] += chances
        chances /= chances.sum()
        bits += bits_of_guesses(lexicon, lexicon.everything, group, chances)
        doubt -= float(chances @ np.log2(chances))
    hits = hits.clip(max=1)
    expected = len(unsolved) + 1 - hits + (doubt - bits).clip(min=0) / len(unsolved) / _BITS_A_GUESS
    if boards.familiar:
        expected[~lexicon.familiar & (hits == 0)] = np.inf
    suggestions = []
    for guess in expected.argsort(kind="stable")[:top].tolist():
        word = lexicon.words[guess]
        splits = [[judge(word, other.word) for other in found if other.word != word] for found in unsolved]
        worst = max((split.count(marks) for split in splits for marks in set(split)), default=0)
        guesses = float(expected[guess])
        suggestions.append(
            Suggestion(word, guesses, guesses, float(bits[guess]), float(hits[guess]), worst, None)
        )
    return tuple(suggestions)
