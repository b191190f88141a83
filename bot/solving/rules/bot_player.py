"""The bot as a player: it takes its own first hint, and only the judge sees the answer."""

from dataclasses import dataclass, replace

import solver
from bot.solving.rules.advice import OPTIMAL, Advice, advise, likely_words
from bot.wordle.judge import LOSS, MAX_GUESSES
from solver import Candidate, Position, Turn, WordSet


@dataclass(frozen=True)
class Move:
    """One turn of the bot's game, with its reason and the words that it leaves."""

    advice: Advice  # why it chose the guess
    turn: Turn
    left: int
    likely: int = 1  # of those left, as a review counts them


def solve(
    answer: str,
    hard: bool,
    strategy: str = OPTIMAL,
    familiar: bool = False,
    picked: bool = False,
    words: WordSet = WordSet.LIVE,
) -> tuple[Move, ...]:
    """Play the bot's game against an answer.

    With `picked`, the odds after the opener are those of a word that a person chose.
    """
    advised: list[Advice] = []

    def choose(position: Position) -> str:
        """Return the bot's next guess, and keep the advice behind it."""
        if picked and position.turns:
            position = replace(position, picked=True)
        advised.append(advise(position, 1, strategy, polite=True))
        return advised[-1].suggestions[0].word

    turns = solver.play(answer, words=words, hard=hard, choose=choose, familiar=familiar)
    left = [advice.left for advice in advised[1:]] + [1]  # the last turn leaves the answer
    likely = [len(likely_words(solver.candidates(advice.position))) for advice in advised[1:]] + [1]
    moves = tuple(map(Move, advised, turns, left, likely))
    return moves[:MAX_GUESSES]


def guesses_needed(
    answer: str, hard: bool, familiar: bool = False, picked: bool = False, words: WordSet = WordSet.LIVE
) -> int:
    """Count the guesses that the bot takes to find an answer, or `LOSS` if it fails."""
    moves = solve(answer, hard, familiar=familiar, picked=picked, words=words)
    return len(moves) if moves[-1].turn.guess == answer else LOSS


def play_along(
    answer: str, grids: tuple[tuple[str, ...], ...], odds: tuple[Candidate, ...] = ()
) -> tuple[Turn, ...]:
    """Play a game from other people's colours alone, on until the word is found."""

    def choose(position: Position) -> str:
        """Return the best guess, with the answers weighed by the day's grids and their decoded odds."""
        return solver.rank(replace(position, grids=grids, odds=odds), 1).suggestions[0].word

    return solver.play(answer, choose=choose, familiar=True)
