"""All that a hint says about a position. It runs in a solver process, so the value is kept small."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import solver
from bot.rules.contradictions import explain_contradiction
from bot.rules.judge import LENGTH, greens, is_solved
from solver import Candidate, Position, Suggestion

_SHORTLIST = 12
_WORTH_TESTING = 0.02  # a letter that is all but surely in, or out, tests nothing


@dataclass(frozen=True)
class Advice:
    position: Position
    left: int = 0
    likeliest: tuple[Candidate, ...] = ()
    suggestions: tuple[Suggestion, ...] = ()
    tested: str = ""  # the doubtful letters that the first suggestion tries
    nudge: str | None = None  # a letter worth trying
    trap: str | None = None  # such as `_ight`
    problem: str | None = None
    seconds: float = 0


def advise(position: Position, top: int) -> Advice:
    """With `top` 0 there is no search, which the lower hint levels don't need."""
    ranking = solver.rank(position, top) if top and not is_solved(position.turns) else None
    candidates = ranking.candidates if ranking else solver.candidates(position)
    if not candidates:
        return Advice(position, problem=explain_contradiction(position))
    suggestions = ranking.suggestions if ranking else ()
    chances = _letter_chances(candidates)
    return Advice(
        position,
        left=len(candidates),
        likeliest=candidates[:_SHORTLIST],
        suggestions=suggestions,
        tested=_tested(suggestions[0].word, chances) if suggestions else "",
        nudge=_nudge(position, chances),
        trap=_trap(position, len(candidates)),
        seconds=ranking.seconds if ranking else 0,
    )


def _letter_chances(candidates: Sequence[Candidate]) -> dict[str, float]:
    """The chance that the answer holds each letter."""
    chances: dict[str, float] = defaultdict(float)
    for candidate in candidates:
        for letter in set(candidate.word):
            chances[letter] += candidate.chance
    return chances


def _tested(guess: str, chances: dict[str, float]) -> str:
    doubtful = {letter for letter in guess if _WORTH_TESTING < chances.get(letter, 0) < 1 - _WORTH_TESTING}
    return "".join(sorted(doubtful))


def _nudge(position: Position, chances: dict[str, float]) -> str | None:
    """The untried letter most likely to be in the word."""
    tried = {letter for turn in position.turns for letter in turn.guess}
    return max(sorted(chances.keys() - tried), key=chances.__getitem__, default=None)


def _trap(position: Position, left: int) -> str | None:
    known = greens(position.turns)
    if len(known) == LENGTH - 1 and left > position.turns_left > 0:
        return "".join(known.get(place, "_") for place in range(LENGTH))
    return None
