"""The guess behind a row of colours, once the answer is known. docs/solver.md has the model."""

from collections.abc import Iterable, Sequence

import numpy as np

from solver._codes import Codes, Indices
from solver._hard import legal, rules_after
from solver._information import code_table
from solver._letters import Floats
from solver._lexicon import Lexicon, index_of, load
from solver._row_styles import OPENING_STYLES, SOLVING, SOLVING_STYLES, Taste, traits
from solver._values import Candidate, Turn, WordSet
from solver._word_sets import check_spelling

_CHANGE_OF_STYLE = 0.3  # its chance at each turn, since even one who probes must try to win
_SECOND_PLAY = 1e-3  # the odds of a word that is in another row of the game, against its usual odds
_MOST_FOLLOWED = 400  # guesses whose later rows are weighed one by one
_MOST_FOLLOWING = 4000  # words that may be in those rows
_UNEXPLAINED = 0.003  # the chance of a later row that no fitting word earns
_NEXT_ROW = 0.8  # the powers of later rows' chances, which are not independent
_FARTHER_ROWS = 0.3


def decode_row(
    turns: Sequence[Turn],
    feedback: str,
    answer: str,
    *,
    hard: bool = False,
    later: Sequence[str | Turn] = (),
    known: Iterable[str] = (),
    words: WordSet = WordSet.LIVE,
) -> tuple[Candidate, ...]:
    """Return the words that may have earned `feedback` after `turns`, likeliest first, with their chances.

    `hard` says that the game was in hard mode. `later` has the rows that follow, each as its feedback, or as
    a `Turn` if its word is known. `known` has words that the player has played, once for each time.
    The result is empty if no word earns the feedback.
    """
    lexicon = load(words)
    codes = lexicon.codes(index_of(answer, words))
    guesses = _earning(lexicon, codes, feedback)
    following = [_words_of(lexicon, codes, row) for row in later]
    if not len(guesses):
        return ()
    odds = _chances_to_play(turns, hard, tuple(known), words)[guesses]
    for turn in (*turns, *later):
        if isinstance(turn, Turn):
            odds[guesses == lexicon.index.get(turn.guess)] *= _SECOND_PLAY
    if following:
        followed = np.argsort(-odds, stable=True)[:_MOST_FOLLOWED]
        support = _support(lexicon, turns, guesses[followed], feedback, following)
        odds[followed] *= support / np.average(support, weights=odds[followed])
    order = np.argsort(-odds, stable=True)
    return lexicon.candidates(guesses[order], odds[order] / odds.sum())


def possible_rows(answer: str, words: WordSet = WordSet.LIVE) -> frozenset[str]:
    """Return every feedback that some word earns against an answer."""
    lexicon = load(words)
    earned = set(np.unique(lexicon.codes(index_of(answer, words))).tolist())
    return frozenset(feedback for feedback, code in lexicon.coding.codes.items() if code in earned)


def _earning(lexicon: Lexicon, codes: Codes, feedback: str) -> Indices:
    """Return the words that earn a feedback, given every word's code against the answer."""
    if feedback not in lexicon.coding.codes:
        raise ValueError(f"{feedback!r} is not one of the marks g, y and b for each letter of the answer.")
    return np.flatnonzero(codes == lexicon.coding.codes[feedback])


def _words_of(lexicon: Lexicon, codes: Codes, row: str | Turn) -> Indices:
    """Return the words that a later row can be."""
    if isinstance(row, str):
        return _earning(lexicon, codes, row)
    check_spelling(row.guess, lexicon.word_set)
    return np.array([lexicon.index[row.guess]] if row.guess in lexicon.index else [], np.intp)


def _chances_to_play(turns: Sequence[Turn], hard: bool, known: Sequence[str], words: WordSet) -> Floats:
    """Return each word's chance to be played next, in the styles that the guesses so far suggest."""
    styles = SOLVING_STYLES if turns else OPENING_STYLES
    tastes = list(styles)
    shares = np.array(list(styles.values()))
    belief = shares
    index = load(words).index
    for number, turn in enumerate(turns[1:], 1):
        if turn.guess in index:
            belief = belief * _chances(tastes, turns[:number], hard, known, words)[:, index[turn.guess]]
            belief = (1 - _CHANGE_OF_STYLE) * belief / belief.sum() + _CHANGE_OF_STYLE * shares
    chances: Floats = belief @ _chances(tastes, turns, hard, known, words)
    return chances


def _chances(
    tastes: Sequence[Taste], turns: Sequence[Turn], hard: bool, known: Sequence[str], words: WordSet
) -> Floats:
    """Return each word's chance to be played after these turns, indexed [taste, word]."""
    odds: Floats = np.exp(np.array(tastes) @ traits(turns, known, words))
    if hard:  # an earlier row may be misread, so no word is ruled out
        odds[:, legal(load(words), rules_after(turns))] *= 1e6
    odds /= odds.sum(axis=1, keepdims=True)
    return odds


def _support(
    lexicon: Lexicon, turns: Sequence[Turn], guesses: Indices, feedback: str, following: Sequence[Indices]
) -> Floats:
    """Return how well each guess explains the later rows, whose words tend to fit its colours."""
    left = lexicon.matching(turns)[:_MOST_FOLLOWING]
    odds = _chances([SOLVING], turns, False, (), lexicon.word_set)[0, left]
    fitting = (code_table(lexicon, guesses, left) == lexicon.coding.codes[feedback]) * odds
    total = np.maximum(fitting.sum(axis=1), np.finfo(float).tiny)
    support = np.ones(len(guesses))
    for distance, row in enumerate(following):
        chance = fitting[:, np.isin(left, row)].sum(axis=1) / total
        support *= (chance + _UNEXPLAINED) ** (_FARTHER_ROWS if distance else _NEXT_ROW)
    return support
