"""The guess behind a row of colours, once the answer is known. docs/solver.md has the model."""

from collections.abc import Iterable, Sequence

import numpy as np

from solver._hard import legal, rules_after
from solver._lexicon import index_of, load, word_counts
from solver._values import Candidate, Turn, WordSet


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
    row = Turn(answer, feedback)
    codes = np.frombuffer(lexicon.codes(index_of(answer, words)), lexicon.coding.dtype)
    earning = np.flatnonzero(codes == lexicon.coding.codes[row.feedback])
    odds = (word_counts(words) + 1e5) ** 0.3 * np.where(lexicon.familiar, 1, 0.02)
    odds[lexicon.matching(turns)] *= 50
    if hard:
        odds[legal(lexicon, rules_after(turns))] *= 1000
    for word in set(known) & lexicon.index.keys():
        odds[lexicon.index[word]] *= 10
    for turn in (*turns, *later):
        if isinstance(turn, Turn) and turn.guess in lexicon.index:
            odds[lexicon.index[turn.guess]] /= 1000
    earning = earning[np.argsort(-odds[earning], stable=True)]
    return lexicon.candidates(earning, odds[earning] / odds[earning].sum())
