"""All that a hint says about a position. It runs in a solver process, so the value is kept small."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import solver
from bot.rules.contradictions import explain_contradiction
from bot.rules.errors import Refusal, quote
from bot.rules.judge import LENGTH, fits, greens, is_solved
from bot.rules.players import Level
from solver import Candidate, Position, Suggestion

OPTIMAL = "optimal"
_SHORTLIST = 12
_WORTH_TESTING = 0.02  # a letter that is all but surely in, or out, tests nothing


class Order(StrEnum):
    """Ways to sort the words left. All but the first are strategies' scores."""

    CHANCE = "chance"
    LETTERS = "letters"
    POSITIONS = "positions"


@dataclass(frozen=True)
class Style:
    """How a hint is given. With no level, the player's default is used."""

    level: Level | None = None
    strategy: str = OPTIMAL

    def __str__(self) -> str:
        return f"{self.level or ''}.{self.strategy}"

    @classmethod
    def parse(cls, text: str) -> "Style":
        level, _, strategy = text.partition(".")
        return cls(Level(level) if level else None, strategy)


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


def advise(position: Position, top: int, strategy: str = OPTIMAL, seed: int = 0) -> Advice:
    """With `top` 0 there is no search, which the lower hint levels don't need."""
    ranking = (
        solver.rank(position, top, strategy=strategy, seed=seed)
        if top and not is_solved(position.turns)
        else None
    )
    candidates = ranking.candidates if ranking else solver.candidates(position)
    if not candidates and _solved_by_unlisted_word(position):
        return Advice(position)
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


def words_left(position: Position, order: Order) -> list[tuple[str, float]]:
    """Each word with its figure, highest first."""
    chances = {each.word: each.chance for each in solver.candidates(position)}
    scores = {Order.LETTERS: solver.letter_score, Order.POSITIONS: solver.position_score}.get(order)
    figures = {word: scores(word, position.words) for word in chances} if scores else chances
    return sorted(figures.items(), key=lambda item: -item[1])


def known_strategy(typed: str) -> str:
    if (name := typed.strip().lower()) not in solver.strategies():
        raise Refusal(f"{quote(typed)} isn't a strategy. Choose from {', '.join(solver.strategies())}.")
    return name


def _solved_by_unlisted_word(position: Position) -> bool:
    return fits(position.turns[-1].guess, position.turns)


def _letter_chances(candidates: Sequence[Candidate]) -> dict[str, float]:
    """The chance that the answer holds each letter."""
    chances: dict[str, float] = defaultdict(float)
    for candidate in candidates:
        for letter in set(candidate.word):
            chances[letter] += candidate.chance
    return chances


def _tested(guess: str, chances: dict[str, float]) -> str:
    """The letters that are well in doubt, or failing those, any that are in doubt at all."""
    doubt = {letter: min(chances.get(letter, 0), 1 - chances.get(letter, 0)) for letter in sorted(guess)}
    least = _WORTH_TESTING if max(doubt.values()) > _WORTH_TESTING else 1e-9
    return "".join(letter for letter in doubt if doubt[letter] > least)


def _nudge(position: Position, chances: dict[str, float]) -> str | None:
    """The untried letter most likely to be in the word."""
    tried = {letter for turn in position.turns for letter in turn.guess}
    return max(sorted(chances.keys() - tried), key=chances.__getitem__, default=None)


def _trap(position: Position, left: int) -> str | None:
    known = greens(position.turns)
    if len(known) == LENGTH - 1 and left > position.turns_left > 0:
        return "".join(known.get(place, "_") for place in range(LENGTH))
    return None
