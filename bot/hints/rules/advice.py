"""All that a hint says about a game, on one board or several. It runs in a solver process."""

from dataclasses import dataclass, replace

import solver
from bot.solving.rules.advice import OPTIMAL, Advice, advise, inoffensive, letter_chances, letters_tested
from bot.wordle.judge import is_solved
from solver import Boards, Position, Suggestion, Turn


@dataclass(frozen=True)
class GameAdvice:
    """The advice for each of a game's boards, and the best guesses for them all."""

    view: Position | Boards
    boards: tuple[Advice, ...]  # of several, each is taken alone and without a search
    suggestions: tuple[Suggestion, ...] = ()
    tested: str = ""  # the letters of the first suggestion that are in doubt on some board
    chances: tuple[float, ...] = ()  # that the first suggestion is the answer, on each of several boards

    @property
    def guesses(self) -> list[str]:
        """The words played so far."""
        return [turn.guess for turn in max(turns_by_board(self.view), key=len)]

    @property
    def unsolved(self) -> list[int]:
        """The boards that aren't solved yet, numbered from 0."""
        return [board for board, turns in enumerate(turns_by_board(self.view)) if not is_solved(turns)]

    @property
    def doubted_board(self) -> int | None:
        """The first board that no word fits, or failing that the first that may hold a slip."""
        wrong = [board for board, advice in enumerate(self.boards) if advice.problem]
        suspect = [board for board, advice in enumerate(self.boards) if advice.doubted is not None]
        return next(iter(wrong + suspect), None)

    @property
    def needs_a_guess(self) -> bool:
        """Whether the game goes on, and some word fits every board."""
        has_problem = any(advice.problem for advice in self.boards)
        return not has_problem and bool(self.unsolved) and self.view.turns_left > 0

    @property
    def nearest_board(self) -> int:
        """The unsolved board with the fewest words left, which a nudge is for."""
        return min(self.unsolved, key=lambda board: self.boards[board].likely or self.boards[board].left)


def turns_by_board(view: Position | Boards) -> tuple[tuple[Turn, ...], ...]:
    """Return the turns on each of a game's boards."""
    return (view.turns,) if isinstance(view, Position) else view.turns


def advise_game(view: Position | Boards, top: int, strategy: str = OPTIMAL) -> GameAdvice:
    """Work out a hint for a game, with its `top` best guesses.

    With `top` 0 there is no search. Offensive words are counted, but named only if there is no other.
    """
    if isinstance(view, Position):
        only = advise(view, top, strategy, polite=True)
        return GameAdvice(view, (only,), only.suggestions, only.tested)
    alone = {turns: advise(Position(turns, words=view.words), 0, polite=True) for turns in set(view.turns)}
    advice = GameAdvice(view, tuple(alone[turns] for turns in view.turns))
    if not top or not advice.needs_a_guess:
        return advice
    ranking = solver.rank_boards(view, top)
    suggestions = inoffensive(ranking.suggestions, view.words)
    if not suggestions:
        return advice
    best = suggestions[0].word
    tested = {letter for left in ranking.candidates for letter in letters_tested(best, letter_chances(left))}
    chances = tuple(sum(each.chance for each in left if each.word == best) for left in ranking.candidates)
    return replace(advice, suggestions=suggestions, tested="".join(sorted(tested)), chances=chances)
