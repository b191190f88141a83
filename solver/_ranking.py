"""Candidates and ranked guesses for a position."""

import time
from dataclasses import replace

from solver._analysis import Analysis
from solver._openers import is_plain_start, openers
from solver._strategies import OPTIMAL, strategy_named
from solver._values import Candidate, Position, Ranking, Suggestion
from solver._word_sets import check_spelling


def candidates(position: Position) -> tuple[Candidate, ...]:
    """The words that fit, likeliest first. There are none if the feedback contradicts itself."""
    return Analysis(position).candidates()


def rank(position: Position, top: int = 5, *, strategy: str = OPTIMAL, seed: int = 0) -> Ranking:
    """The best guesses: by default those likeliest to win in time, and of those the quickest to finish."""
    if top < 1:
        raise ValueError(f"top must be at least 1, not {top}.")
    start = time.perf_counter()
    if strategy != OPTIMAL:  # the others have their own idea of which words are likely
        position = replace(position, grids=(), odds=(), picked=False)
    choose = strategy_named(strategy)
    analysis = Analysis(position, seed=seed)
    choices = choose(analysis, top) if len(analysis.left) else []
    suggestions = tuple(map(analysis.describe, choices))
    is_last_resort = bool(choices) and analysis.is_last_resort(choices[0])
    return Ranking(analysis.candidates(), suggestions, time.perf_counter() - start, is_last_resort)


def rate(position: Position, guess: str) -> Suggestion:
    """Return a guess's figures, as `rank` gives them, listed or not. Raises ValueError if no word fits."""
    check_spelling(guess, position.words)
    analysis = Analysis(position)
    known = dict(openers(position)) if is_plain_start(position) else {}
    cost = known.get(guess) or analysis.hinted_cost(guess)
    return analysis.describe(analysis.choice(guess, cost))


def feedback_chances(position: Position, guess: str) -> dict[str, float]:
    """The chance of each feedback that a guess can get, likeliest first."""
    check_spelling(guess, position.words)
    return Analysis(position).feedback_chances(guess)
