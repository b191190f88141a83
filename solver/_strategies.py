"""Ways to choose a guess. A strategy is one function: given an analysis, it returns its best choices."""

import zlib
from collections.abc import Callable
from functools import cache, lru_cache

import numpy as np

from solver._analysis import Analysis, ScoredGuess
from solver._codes import Indices
from solver._hard import legal, rules_after
from solver._information import bits_of_guesses
from solver._letters import Floats, letter_scores, position_scores
from solver._lexicon import load, word_counts
from solver._values import Position, WordSet
from solver._word_sets import check_classic

_Strategy = Callable[[Analysis, int], list[ScoredGuess]]
_STRATEGIES: dict[str, _Strategy] = {}

OPTIMAL = "optimal"
# The sigmoid's middle lies at this frequency rank, and the whole list spans this many of its units.
_COMMON_WORDS = 3000
_SIGMOID_SPAN = 10


def strategies() -> tuple[str, ...]:
    """The names that `strategy` arguments take."""
    return tuple(_STRATEGIES)


def strategy_named(name: str) -> _Strategy:
    """Return the strategy of this name. Raises ValueError if there is none."""
    if name not in _STRATEGIES:
        raise ValueError(f"There is no strategy {name!r}: choose from {', '.join(_STRATEGIES)}.")
    return _STRATEGIES[name]


def _strategy(choose: _Strategy) -> _Strategy:
    """Register a function as a strategy under its own name."""
    _STRATEGIES[choose.__name__] = choose
    return choose


@_strategy
def optimal(analysis: Analysis, top: int) -> list[ScoredGuess]:
    """Choose the guesses likeliest to win in time, and of those the quickest."""
    return [analysis.choice(guess, cost) for guess, cost in analysis.best(top)]


@_strategy
def letters(analysis: Analysis, top: int) -> list[ScoredGuess]:
    """Choose the candidates with the commonest letters."""
    scores = letter_scores(analysis.position.words)[analysis.left]
    return _highest(analysis, analysis.left, scores, top)


@_strategy
def positions(analysis: Analysis, top: int) -> list[ScoredGuess]:
    """Choose the candidates whose letters stand in their commonest places."""
    scores = position_scores(analysis.position.words)[analysis.left]
    return _highest(analysis, analysis.left, scores, top)


@_strategy
def random(analysis: Analysis, top: int) -> list[ScoredGuess]:
    """Choose candidates at random."""
    # Seeded by the position too, so that a hint and a simulation draw the same word.
    turns = " ".join(turn.guess + turn.feedback for turn in analysis.position.turns)
    dice = np.random.default_rng(zlib.crc32(f"{analysis.seed} {turns}".encode()))
    return _highest(analysis, analysis.left, dice.random(len(analysis.left)), top)


@_strategy
def frequency(analysis: Analysis, top: int) -> list[ScoredGuess]:
    """Choose the candidates that are commonest in ordinary text."""
    counts = word_counts(analysis.position.words)[analysis.left]
    return _highest(analysis, analysis.left, np.log10(counts + 1), top)


@_strategy
def entropy(analysis: Analysis, top: int) -> list[ScoredGuess]:
    """Choose the guesses that give the most bits, with a bonus for their chance to win."""
    check_classic(analysis.position.words, "Entropy scores")
    guesses, scores = _entropy_scores(analysis.position)
    return _highest(analysis, guesses, scores, top)


@lru_cache(maxsize=16)  # for the opening, which takes a second or two
def _entropy_scores(position: Position) -> tuple[Indices, Floats]:
    """Return the legal guesses, and for each its bits of information plus its chance to win."""
    lexicon = load(position.words)
    left = lexicon.matching(position.turns)
    binding_turns = position.turns if position.hard else ()
    guesses = legal(lexicon, rules_after(binding_turns))
    chances = np.zeros(len(lexicon.words))
    chances[left] = _sigmoid_weights(position.words)[left]
    chances /= chances.sum()
    return guesses, bits_of_guesses(lexicon, guesses, left, chances[left]) + chances[guesses]


@cache
def _sigmoid_weights(words: WordSet) -> Floats:
    """Weigh each word by a sigmoid of its rank in frequency."""
    counts = word_counts(words)
    if words == WordSet.ORIGINAL:
        return np.ones(len(counts))
    rank = np.argsort(np.argsort(-counts, stable=True))
    weights: Floats = 1 / (1 + np.exp((rank - _COMMON_WORDS) * _SIGMOID_SPAN / len(counts)))
    return weights


def _highest(analysis: Analysis, guesses: Indices, scores: Floats, top: int) -> list[ScoredGuess]:
    """Return the offered guesses with the highest scores, the more familiar first among equals."""
    words = load(analysis.position.words).words
    order = np.argsort(-scores.round(12), stable=True)
    is_offered = analysis.offered[guesses[order]]
    order = order[is_offered][:top]
    return [ScoredGuess(words[guesses[each]], float(scores[each])) for each in order]
