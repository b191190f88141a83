"""All that a hint says about a position. It runs in a solver process, so the value is kept small."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TypeVar

import solver
from bot.errors import Refusal, quote
from bot.language import tr
from bot.members.rules import Level
from bot.solving.rules.contradictions import doubted_row, explain_contradiction, explain_rarity
from bot.wordle.judge import fits, greens, is_solved, keyboard, letters_found
from solver import Candidate, Position, Ranking, Suggestion, WordSet

_Worded = TypeVar("_Worded", Candidate, Suggestion)

OPTIMAL = "optimal"
_SHORTLIST = 12
_WORTH_TESTING = 0.02  # a letter that is all but surely in, or out, tests nothing
_WORTH_A_NUDGE = 0.15  # the chance that the word holds the letter
_DECOYS = 2
_LONG_SHOT = 100  # a word that is over this many times less likely than the likeliest
_SPARE = 5  # guesses to stand in for offensive ones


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
    grids: bool = False  # whether it uses the day's grids

    def __str__(self) -> str:
        """Write the style as its level, its strategy and any `g` for grids, joined by dots."""
        level = self.level or ""
        suffix = ".g" if self.grids else ""
        return f"{level}.{self.strategy}{suffix}"

    @classmethod
    def parse(cls, text: str) -> "Style":
        """Read a style as `str` writes it."""
        name, _, rest = text.partition(".")
        level = Level(name) if name else None
        return cls(level, strategy=rest.removesuffix(".g"), grids=rest.endswith(".g"))


@dataclass(frozen=True)
class OneOf:
    """A letter of the likeliest word, among letters of other words that fit."""

    letters: str


@dataclass(frozen=True)
class Placing:
    """A tip to try a found letter in a certain place."""

    letter: str
    place: int


@dataclass(frozen=True)
class Repeat:
    """A tip that a found letter comes again, since no likely word has a new one."""


@dataclass(frozen=True)
class Advice:
    """What a hint can say about one board."""

    position: Position
    left: int = 0
    likeliest: tuple[Candidate, ...] = ()
    suggestions: tuple[Suggestion, ...] = ()
    tested: str = ""  # the doubtful letters that the first suggestion tries
    nudge: str | None = None  # a letter worth trying
    trap: str | None = None  # such as `_ight`
    problem: str | None = None
    seconds: float = 0
    likely: int = 0  # of those left, the words of the kind that the game picks
    doubt: str | None = None  # why the board may hold a slip, though words fit it
    tip: OneOf | Placing | Repeat | None = None  # in place of a nudge
    doubted: int | None = None  # the row that the problem or the doubt names, from 0
    is_last_resort: bool = False  # the first suggestion is unfamiliar, since no familiar word is safe

    @property
    def needs_a_guess(self) -> bool:
        """Whether the game goes on, and some word fits the board."""
        return not self.problem and not is_solved(self.position.turns) and self.position.turns_left > 0


def advise(
    position: Position, top: int, strategy: str = OPTIMAL, seed: int = 0, polite: bool = False
) -> Advice:
    """Work out a hint for one board, with its `top` best guesses.

    With `top` 0 there is no search, which the lower hint levels don't need.
    `polite` advice counts offensive words, but names one only if there is no other.
    """
    solved = is_solved(position.turns)
    ranking = ranked(position, top, strategy, seed, polite) if top and not solved else None
    candidates = ranking.candidates if ranking else solver.candidates(position)
    if not candidates and _solved_by_unlisted_word(position):
        return Advice(position)
    if not candidates:
        return Advice(position, problem=explain_contradiction(position), doubted=doubted_row(position))
    suggestions = ranking.suggestions if ranking else ()
    chances = letter_chances(candidates)
    likely = sum(solver.is_likely(each.word, position.words) for each in candidates)
    nudge = _nudge(position, candidates, chances)
    named = inoffensive(candidates, position.words) if polite else candidates
    return Advice(
        position,
        left=len(candidates),
        likeliest=named[:_SHORTLIST],
        suggestions=suggestions,
        tested=letters_tested(suggestions[0].word, chances) if suggestions else "",
        nudge=nudge,
        trap=_trap(position, likely or len(candidates)),
        seconds=ranking.seconds if ranking else 0,
        likely=likely,
        doubt=None if likely or solved else explain_rarity(position),
        doubted=None if likely or solved else doubted_row(position, likely=True),
        tip=None if nudge or solved else _tip(position, candidates),
        is_last_resort=ranking.is_last_resort if ranking else False,
    )


def ranked(
    position: Position, top: int, strategy: str = OPTIMAL, seed: int = 0, polite: bool = True
) -> Ranking:
    """Rank the best guesses, leaving out offensive ones if `polite`."""
    ranking = solver.rank(position, top, strategy=strategy, seed=seed)
    if polite and any(solver.is_offensive(each.word, position.words) for each in ranking.suggestions):
        longer = solver.rank(position, top + _SPARE, strategy=strategy, seed=seed).suggestions
        return replace(ranking, suggestions=inoffensive(longer, position.words)[:top])
    return ranking


def inoffensive(items: tuple[_Worded, ...], word_set: WordSet) -> tuple[_Worded, ...]:
    """Leave out the offensive words, unless there are no others."""
    return tuple(each for each in items if not solver.is_offensive(each.word, word_set)) or items


def likely_words(candidates: Sequence[Candidate]) -> list[str]:
    """List the candidates that aren't long shots, given them likeliest first."""
    return [each.word for each in candidates if each.chance * _LONG_SHOT >= candidates[0].chance]


def words_left(position: Position, order: Order) -> list[tuple[str, float]]:
    """List the words that fit a position, each with its figure in an order, highest first."""
    chances = {each.word: each.chance for each in solver.candidates(position)}
    scores = {Order.LETTERS: solver.letter_score, Order.POSITIONS: solver.position_score}.get(order)
    figures = {word: scores(word, position.words) for word in chances} if scores else chances
    return sorted(figures.items(), key=lambda item: -item[1])


def known_strategy(typed: str) -> str:
    """Return the strategy that typed text names, or refuse it."""
    name = typed.strip().lower()
    if name not in solver.strategies():
        names = ", ".join(solver.strategies())
        raise Refusal(tr("{typed} isn't a strategy. Choose from {names}.", typed=quote(typed), names=names))
    return name


def _solved_by_unlisted_word(position: Position) -> bool:
    """Return whether the last guess fits every row, and so could be an answer that the list lacks."""
    return fits(position.turns[-1].guess, position.turns)


def letter_chances(candidates: Sequence[Candidate]) -> dict[str, float]:
    """The chance that the answer holds each letter."""
    chances: dict[str, float] = defaultdict(float)
    for candidate in candidates:
        for letter in set(candidate.word):
            chances[letter] += candidate.chance
    return chances


def letters_tested(guess: str, chances: dict[str, float]) -> str:
    """Return a guess's letters that are well in doubt, or failing those, any in doubt at all."""
    doubt = {letter: min(chances.get(letter, 0), 1 - chances.get(letter, 0)) for letter in sorted(guess)}
    least = _WORTH_TESTING if max(doubt.values()) > _WORTH_TESTING else 1e-9
    return "".join(letter for letter in doubt if doubt[letter] > least)


def _nudge(position: Position, candidates: Sequence[Candidate], chances: dict[str, float]) -> str | None:
    """The untried letter most likely to be in the word, unless it would spell the word or mislead."""
    if letters_found(position.turns) >= position.words.length - 1:
        return None
    tried = {letter for turn in position.turns for letter in turn.guess}
    worth = [letter for letter in sorted(chances.keys() - tried) if chances[letter] >= _WORTH_A_NUDGE]
    found = {letter for letter, colour in keyboard(position.turns).items() if colour != "b"}
    # With a letter that comes twice, one more can complete a word though two places are open.
    lacking = [set(each.word) - found for each in candidates]
    safe = [letter for letter in worth if {letter} not in lacking]
    return max(safe, key=chances.__getitem__, default=None)


def _tip(position: Position, candidates: Sequence[Candidate]) -> OneOf | Placing | Repeat | None:
    """Find help that singles out no new letter. There is none if any would give the word away."""
    likeliest, *others = inoffensive(tuple(candidates), position.words)
    tried = keyboard(position.turns)
    if new := [letter for letter in likeliest.word if letter not in tried]:
        # A decoy hides nothing unless it too makes a word that the player knows.
        rivals = "".join(each.word for each in others if solver.is_familiar(each.word, position.words))
        decoys = [each for each in dict.fromkeys(rivals) if each not in tried and each not in likeliest.word]
        return OneOf("".join(sorted([new[0], *decoys[:_DECOYS]]))) if len(decoys) >= _DECOYS else None
    missing = position.words.length - letters_found(position.turns)
    if not missing:
        place = min(set(range(position.words.length)) - greens(position.turns).keys(), default=None)
        return None if place is None else Placing(likeliest.word[place], place)
    all_repeat = all(set(word) <= tried.keys() for word in likely_words(candidates))
    return Repeat() if all_repeat and missing > 1 else None


def _trap(position: Position, left: int) -> str | None:
    """Return a pattern such as `_ight` if more words fit its one gap than there are turns left."""
    length = position.words.length
    known = greens(position.turns)
    if len(known) == length - 1 and left > position.turns_left > 0:
        return "".join(known.get(place, "_") for place in range(length))
    return None
