"""One position with two or more unsolved boards, and its best guesses."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from solver._boards.deals import Deals, Deck
from solver._boards.groups import Group, known_words
from solver._boards.screen import promising
from solver._boards.search import BoardsSearch, every_deal
from solver._boards.values import Boards
from solver._boards.waste import waste_after
from solver._codes import Indices
from solver._lexicon import load
from solver._values import Suggestion

SHORTLIST = 48
PODIUM = 5  # guesses always ranked in full, so that the winner never depends on how many were asked for
SEARCHED = 8
HEATS = ((SHORTLIST, 128), (14, 512))  # the guesses and the deals of each
FINAL_DEALS = 1536
FULL_DECK = 400  # a larger deck gets fewer deals, in proportion
LOSS_GUESSES = 50  # what an estimated loss counts as


class Outlook(NamedTuple):
    """What a guess on several boards leads to, in a form that sorts best first."""

    order: tuple[float, ...]
    guess: int
    waste: float
    win_chance: float | None = None


class BoardsAnalysis:
    """The ranking of guesses for a position with two or more unsolved boards."""

    def __init__(self, boards: Boards, groups: Sequence[Group]) -> None:
        self._familiar = boards.familiar
        self._groups = groups
        self._lexicon = load(boards.words)
        self._unsolved = sum(group.boards for group in groups)
        self._spare = boards.turns_left - self._unsolved
        self._hits = np.zeros(len(self._lexicon.words))  # each word's chance to solve a board
        for group in groups:
            self._hits[group.words] = 1 if group.is_known else np.minimum(group.chances * group.boards, 1)

    def best(self, top: int) -> list[Outlook]:
        """The best guesses: searched if few deals are left, and otherwise estimated."""
        known = known_words(self._groups)
        if known:
            # They all have to be played, and tell most before anything else. Their order makes no difference.
            [outlook] = self._judge(np.array(known[:1]))
            return [outlook._replace(guess=word) for word in known[:top]]
        field = self._after_heats()
        if self._search:
            podium = sorted(self._judge(field[:SEARCHED]))
            if podium[0].win_chance != 1 and self._spare > 0:  # a guess that looks slow may be safe
                podium = sorted(podium + self._judge(field[SEARCHED:]))
        else:
            podium = sorted(self._judge(field[:PODIUM]))
        if top <= len(podium):
            return podium[:top]
        # A longer list needs more guesses, but none of them is allowed to unseat the winner.
        more = np.concatenate([field, self._promising[SHORTLIST:]])[len(podium) : top + PODIUM]
        ranked = sorted(podium + self._judge(more))
        return [outlook for outlook in ranked if outlook >= podium[0]][:top]

    def describe(self, outlook: Outlook) -> Suggestion:
        """Turn an outlook into a suggestion, with its bits and its worst case."""
        word = self._lexicon.words[outlook.guess]
        bits = 0.0
        worst_case = 0
        for group in self._groups:
            codes = self._lexicon.coding.codes_against(word, self._lexicon.places.take(group.words, axis=1))
            chances = np.bincount(codes, group.chances)
            seen = chances[chances > 0]
            bits += group.boards * float(seen @ np.log2(seen.sum() / seen))
            words_left = np.bincount(codes[group.words != outlook.guess])
            worst_case = max(worst_case, int(words_left.max(initial=0)))
        expected = self._unsolved + outlook.waste
        return Suggestion(
            word=word,
            score=expected,
            expected_guesses=expected,
            bits=bits,
            chance=float(self._hits[outlook.guess]),
            worst_case=worst_case,
            win_chance=outlook.win_chance,
        )

    def estimate(self, guesses: Indices, count: int) -> list[Outlook]:
        """Estimate the outlook of each guess from about `count` sampled deals."""
        count = count * FULL_DECK // max(len(self._deck.words), FULL_DECK)
        later = waste_after(Deals(self._deck, count), guesses)
        hits = self._hits[guesses]
        wastes = 1 - hits + later.expected
        risks = hits * later.risk(self._spare) + (1 - hits) * later.risk(self._spare - 1)
        costs = (wastes + LOSS_GUESSES * risks).round(9)
        figures = zip(costs.tolist(), hits.tolist(), guesses.tolist(), wastes.tolist(), strict=True)
        return [Outlook((cost, -hit), guess, waste) for cost, hit, guess, waste in figures]

    def _after_heats(self) -> Indices:
        """The shortlist, best first. The closer a guess comes to the top, the more deals it is tried in."""
        field = self._promising[:SHORTLIST].copy()
        for guesses, deals in HEATS[:1] if self._search else HEATS:
            field[:guesses] = [outlook.guess for outlook in sorted(self.estimate(field[:guesses], deals))]
        return field

    def _judge(self, guesses: Indices) -> list[Outlook]:
        """Return each guess's outlook: searched if that is feasible, or else estimated."""
        if not len(guesses):
            return []
        if not self._search:
            return self.estimate(guesses, FINAL_DEALS)
        outlooks = []
        for guess in guesses.tolist():
            risk, waste = self._search.outcome(guess)
            outlooks.append(Outlook((risk, waste, -self._hits[guess]), guess, waste, 1 - risk))
        return outlooks

    @cached_property
    def _promising(self) -> Indices:
        """The guesses that may be suggested and tell something, most promising first."""
        offered = self._lexicon.everything
        if self._familiar:
            boards = ((group.words, self._hits[group.words]) for group in self._groups)
            offered = np.flatnonzero(self._lexicon.fit_to_offer(boards))
        return promising(self._lexicon, self._groups, offered, self._hits)

    @cached_property
    def _deck(self) -> Deck:
        """Return the deck from which the boards' answers are sampled."""
        return Deck(self._lexicon, self._groups)

    @cached_property
    def _search(self) -> BoardsSearch | None:
        """Return a search over every deal of answers, or None if there are too many."""
        deals = every_deal(self._lexicon, self._groups, self._spare)
        if not deals:
            return None
        known = np.array(known_words(self._groups), np.intp)
        guesses = np.concatenate([self._promising, known])
        return BoardsSearch(self._lexicon, deals, guesses, self._spare)
