"""The solver playing whole games."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from solver import _lexicon
from solver._analysis import Analysis
from solver._codes import coding_of
from solver._strategies import OPTIMAL, strategy_named
from solver._values import Position, Simulation, Turn, WordSet
from solver._word_sets import check_spelling


def play(
    answer: str,
    *,
    words: WordSet = WordSet.LIVE,
    hard: bool = False,
    opener: str | None = None,
    strategy: str = OPTIMAL,
    seed: int = 0,
    choose: Callable[[Position], str] | None = None,
    familiar: bool = False,
) -> tuple[Turn, ...]:
    """Play against one answer until the word is found. `choose` guesses in a strategy's place."""
    check_words([answer], words, opener)
    start = Position((), hard, words, familiar)
    choose = choose or _chooser(strategy, seed)
    turns, _ = next(_games(start, [answer], choose, opener))
    return turns


def simulate(
    *,
    words: WordSet = WordSet.LIVE,
    hard: bool = False,
    opener: str | None = None,
    answers: Sequence[str] | None = None,
    progress: Callable[[int], None] | None = None,
    strategy: str = OPTIMAL,
    seed: int = 0,
    familiar: bool = False,
) -> Simulation:
    """Play every answer of the word set, or those given. `progress` is told how many games just ended."""
    if answers is None:
        answers = _lexicon.answers(words)
    check_words(answers, words, opener)
    start = Position((), hard, words, familiar)
    games = _games(start, answers, _chooser(strategy, seed), opener)
    return tally(((len(turns), count) for turns, count in games), progress)


def tally(
    outcomes: Iterable[tuple[int, int]], progress: Callable[[int], None] | None, boards: int = 1
) -> Simulation:
    """Add up games as they end. An outcome is a number of guesses, and how many games took it."""
    distribution = Counter[int]()
    for guesses, games in outcomes:
        distribution[guesses] += games
        if progress:
            progress(games)
    return Simulation(dict(sorted(distribution.items())), boards)


def check_words(answers: Sequence[str], words: WordSet, opener: str | None) -> None:
    """Raise ValueError unless the word set has these answers and this opener."""
    if opener is not None and not _lexicon.is_word(opener, words):
        raise ValueError(f"The opener {opener!r} is not in the {words} word list.")
    possible = set(_lexicon.answers(words))
    for answer in answers:
        if answer not in possible:
            raise ValueError(f"{answer!r} is not an answer in the {words} word list.")


def _chooser(strategy: str, seed: int) -> Callable[[Position], str]:
    """Return a function that gives a strategy's guess for a position."""
    choose = strategy_named(strategy)
    return lambda position: choose(Analysis(position, seed=seed), 1)[0].word


def _games(
    position: Position, answers: Sequence[str], choose: Callable[[Position], str], guess: str | None = None
) -> Iterator[tuple[tuple[Turn, ...], int]]:
    """Play every answer, and yield each finished game with how often it was played.

    Games share a ranking until their feedback differs.
    """
    guess = guess or choose(position)
    by_feedback = defaultdict[str, list[str]](list)
    check_spelling(guess, position.words)
    coding = coding_of(position.words)
    codes = coding.codes_against(guess, coding.places_of(answers)).tolist()
    for answer, code in zip(answers, codes, strict=True):
        by_feedback[coding.feedbacks[code]].append(answer)
    for feedback, alike in by_feedback.items():
        turns = (*position.turns, Turn(guess, feedback))
        if turns[-1].is_win:
            yield turns, len(alike)
        else:
            yield from _games(replace(position, turns=turns), alike, choose)
