"""The first guess on several boards.

The best openers for one board are also the best on several, as far as sampling can tell, so they keep their
order and the gaps between them. Only the figure for the first has to be estimated.
"""

from functools import cache

import numpy as np

from solver._boards.analysis import BoardsAnalysis, Outlook
from solver._boards.deals import Deals, Deck, deal_places
from solver._boards.groups import groups_of
from solver._boards.values import Boards, after_guess
from solver._boards.waste import waste_after
from solver._lexicon import load
from solver._ranking import rank
from solver._values import Position, Suggestion

KEPT = 25
GAMES = 40
DEALS = 24  # in each game


@cache
def boards_openers(start: Boards) -> tuple[Suggestion, ...]:
    lexicon = load(start.words)
    alone = rank(Position(words=start.words, familiar=start.familiar), KEPT).suggestions
    first = alone[0]
    waste = _waste(start, first.word)
    analysis = BoardsAnalysis(start, list(groups_of(start, lexicon).values()))
    outlooks = [Outlook((), lexicon.index[other.word], waste + other.score - first.score) for other in alone]
    return tuple(map(analysis.describe, outlooks))


def _waste(start: Boards, opener: str) -> float:
    """The mean over some sampled games. There are too many words to put them all in one deck."""
    lexicon = load(start.words)
    [everything] = groups_of(start, lexicon).values()
    guess = np.array([lexicon.index[opener]])
    wastes = []
    for places in deal_places(everything.chances, everything.boards, GAMES, np.random.default_rng(0)).T:
        answers = [lexicon.words[word] for word in everything.words[places]]
        groups = groups_of(after_guess(start, opener, answers), lexicon)
        deals = Deals(Deck(lexicon, list(groups.values())), DEALS)
        later = waste_after(deals, guess)  # played again, it tells nothing more
        wastes.append((opener not in answers) + later.expected[0])
    return float(np.mean(wastes))
