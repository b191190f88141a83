"""A review that adds up: guesses taken = par + lost by choices - gained by luck.

docs/reference.md explains it.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from statistics import NormalDist, fmean

import solver
from bot.errors import Refusal
from bot.language import tr, translatable
from bot.review.rules.clues import Clue, missed_clue
from bot.solving.rules.advice import likely_words, ranked
from bot.wordle.hard_mode import broken_rule
from bot.wordle.judge import MAX_GUESSES, fits, listed_word, outside_guess, possible_answer, shouted, turns_of
from bot.wordle.notation import MAX_TURNS
from bot.wordle.variants import chosen_first
from solver import Hindsight, Position, Suggestion, Turn, WordSet

# The Wordles in other languages whose pastes can be reviewed, by slug.
PASTED_WORD_SETS = {
    "wordle-es": WordSet.ES,
    "termo": WordSet.PT,
    "woerdl": WordSet.DE,
    "le-mot": WordSet.FR,
    "woordle": WordSet.NL,
    "parole": WordSet.IT,
}
ONE_BOARD_ONLY = translatable(
    "Reviews are for games on one board. `/review variant:` finds your latest of those."
)

_TOP_FIGURE = 99
_WORTH_NAMING = 0.05  # of a guess
_USUAL_LUCK = NormalDist(0, 0.8)  # in guesses, over a game
_FORCED = 0.95  # the chance of a word that leaves no choice
_WORDS_SHOWN = 12
ROUNDING = 1e-9  # a cost this small is only the error of floating point


@dataclass(frozen=True)
class Choice:
    """What there was to choose from in a turn."""

    played: Suggestion
    better: Suggestion
    likely: int
    likeliest: tuple[str, ...]
    played_leaves: int  # the most likely words that each guess could leave
    better_leaves: int


@dataclass(frozen=True)
class TurnReview:
    """One turn's figures: what its choice cost, and what its colours gained."""

    turn: Turn
    left: int  # after the turn
    best: str
    cost: float  # against the best guess: expected guesses lost, or the share of its chance to win
    luck: int
    ruled_out: bool
    lost: float = 0  # expected guesses, by the choice
    gained: float = 0  # expected guesses, by the colours
    choice: Choice | None = None  # None for the opener
    likely: int = 1  # of those left, as the next turn's choice counts them
    missed: Clue | None = None

    @property
    def skill(self) -> int:
        """How near the guess came to the best, out of 99.

        A guess that tells nothing scores 0.
        """
        return round(_TOP_FIGURE * (1 - min(self.cost, 1)))

    @property
    def is_rated(self) -> bool:
        """Whether the turn shows any skill, which neither the opener nor the one word left does."""
        return self.choice is not None and self.choice.played.chance < _FORCED


@dataclass(frozen=True)
class Review:
    """The figures of one finished game, turn by turn."""

    turns: tuple[TurnReview, ...]
    hard: bool
    par: float = 0
    word_set: WordSet = WordSet.LIVE

    @property
    def score(self) -> int | None:
        """The guesses that it took to win, or None for a loss."""
        won = self.turns[-1].turn.is_win and len(self.turns) <= MAX_GUESSES
        return len(self.turns) if won else None

    @property
    def lost_by_choices(self) -> float:
        """The expected guesses that all the choices cost."""
        return sum(turn.lost for turn in self.turns)

    @property
    def gained_by_luck(self) -> float:
        """The expected guesses that all the colours saved."""
        return sum(turn.gained for turn in self.turns)

    @property
    def total(self) -> float:
        """The guesses taken, and for an unsolved game also those that it would still have needed."""
        return self.par + self.lost_by_choices - self.gained_by_luck

    @property
    def rated_skill(self) -> float | None:
        """The mean skill of the turns that had a real choice, or None if none had."""
        rated = [turn.skill for turn in self.turns if turn.is_rated]
        return fmean(rated) if rated else None

    @property
    def skill(self) -> float:
        """The rated skill, or without one the mean of all turns."""
        return fmean(turn.skill for turn in self.turns) if self.rated_skill is None else self.rated_skill

    @property
    def luck(self) -> float:
        """The game's luck out of 99, where 50 is usual."""
        return _TOP_FIGURE * _USUAL_LUCK.cdf(self.gained_by_luck)

    @property
    def costliest(self) -> TurnReview | None:
        """The turn whose choice cost most, apart from the opener and the guess that won."""
        misses = [turn for turn in self.turns[1:] if not turn.turn.is_win and turn.cost >= _WORTH_NAMING]
        return max(misses, key=lambda turn: turn.cost, default=None)


def read_guesses(typed: str, most: int, word_set: WordSet = WordSet.LIVE) -> tuple[str, ...]:
    """Return the guesses in a typed text, or refuse it."""
    parts = _parts(typed)
    if not 1 <= len(parts) <= most:
        if word_set.is_classic:
            raise Refusal(tr("Give 1 to {most} guesses in order, as in `crane moist those`.", most=most))
        raise Refusal(tr("Give 1 to {most} guesses in order.", most=most))
    read = listed_word if word_set.is_classic else outside_guess
    return tuple(read(part, word_set) for part in parts)


def word_set_of_guesses(typed: str, chosen: WordSet) -> WordSet:
    """Return the word set whose length typed guesses have, or else the chosen one.

    In English, `planet bright` is in `en6`.
    """
    lengths = {len(chosen.fold(part)) for part in _parts(typed)}
    return next((word_set for word_set in chosen_first(chosen) if lengths == {word_set.length}), chosen)


def _parts(typed: str) -> list[str]:
    """Split typed text at spaces, commas, semicolons and bars."""
    return [part for part in re.split(r"[\s,;|]+", typed) if part]


def read_game(
    typed: str, answer: str | None, hard: bool, word_set: WordSet = WordSet.LIVE, most: int = MAX_TURNS
) -> tuple[tuple[str, ...], str]:
    """Return a typed game's guesses and answer, which is the last guess unless it is given."""
    guesses = read_guesses(typed, most, word_set)
    if answer is None:
        answer = guesses[-1]
    answer = possible_answer(answer, word_set)
    if answer in guesses[:-1]:
        raise Refusal(
            tr("The guesses go on after the answer, {word}.", word=shouted(answer, word_set)), word_set
        )
    if hard:
        turns = turns_of(guesses, answer)
        for number, guess in enumerate(guesses):
            if rule := broken_rule(guess, turns[:number]):
                problem = tr("{word} wasn't played in hard mode.", word=shouted(guess, word_set))
                raise Refusal(f"{problem} {rule}", word_set)
    return guesses, answer


def review(
    guesses: tuple[str, ...],
    answer: str,
    hard: bool = False,
    word_set: WordSet = WordSet.LIVE,
    familiar: bool = False,
    picked: bool = False,
) -> Review:
    """Work out the skill and luck of each turn of a game.

    With `picked`, the odds after the opener are those of a word that a person chose.
    """
    turns = turns_of(guesses, answer)
    start = Position((), hard, word_set, familiar)
    game = replace(start, turns=turns, picked=picked)
    sights = [_opening(start), *solver.look_back(game)]
    reviewed = []
    for number, turn in enumerate(turns):
        position = replace(game, turns=turns[:number]) if number else start
        before = sights[number]
        after = sights[number + 1] if number + 1 < len(sights) else None
        reviewed.append(_review_turn(position, turn, before, after))
    return Review(tuple(reviewed), hard, par=sights[0].best.score, word_set=word_set)


@cache
def _opening(start: Position) -> Hindsight:
    """Return the best opener, which is the same for every game of one kind."""
    return Hindsight(candidates=(), best=ranked(start, 1).suggestions[0], played=None)


def _review_turn(position: Position, turn: Turn, before: Hindsight, after: Hindsight | None) -> TurnReview:
    """Rate one turn, given the analyses of the positions before and after it."""
    best = before.best
    choice = None
    played = before.played or best
    if position.turns or best.word == turn.guess:
        expected = played.score
    else:
        expected = solver.estimate_opener(
            turn.guess, hard=position.hard, words=position.words, familiar=position.familiar
        )
    if position.turns:
        likely = likely_words(before.candidates)
        shown = [word for word in likely if not solver.is_offensive(word, position.words)]
        leaves = _most_left(turn.guess, likely), _most_left(best.word, likely)
        choice = Choice(played, best, len(likely), tuple(shown[:_WORDS_SHOWN]), *leaves)
    # The search is bounded, and puts safety first, so a guess can come out ahead of the best.
    lost = max(expected - best.score, 0)
    # Near the end, winning matters more than speed.
    win_chance = played.win_chance or 0
    risked = 1 - win_chance / best.win_chance if best.win_chance else 0
    cost = max(lost, risked)
    if position.turns_left == 1:  # no turn follows, so what the guess would tell is worth nothing
        cost = max(risked, 0)
        if cost < ROUNDING:
            lost = 0
    still_needed = after.best.score if after else 0
    return TurnReview(
        turn,
        left=len(after.candidates) if after else 1,
        best=best.word if cost > ROUNDING else turn.guess,
        cost=cost,
        luck=_luck(solver.feedback_chances(position, turn.guess), turn.feedback),
        ruled_out=not fits(turn.guess, position.turns),
        lost=lost,
        gained=best.score + lost - 1 - still_needed,
        choice=choice,
        likely=len(likely_words(after.candidates)) if after else 1,
        missed=missed_clue(turn.guess, position.turns, before.candidates, played.bits),
    )


def _luck(chances: dict[str, float], got: str) -> int:
    """Return the chance of a feedback that leaves more open, plus half that of an equal one, out of 99."""
    open_after = {feedback: round(chance, 12) for feedback, chance in chances.items()}
    open_after["g" * len(got)] = 0
    worse = sum(chances[each] for each in chances if open_after[each] > open_after[got])
    equal = sum(chances[each] for each in chances if open_after[each] == open_after[got])
    return round(_TOP_FIGURE * (worse + equal / 2))


def _most_left(guess: str, words: Sequence[str]) -> int:
    """Return the most of these words that a guess could leave."""
    parts = Counter(solver.judge(guess, word) for word in words if word != guess)
    return max(parts.values(), default=0)
