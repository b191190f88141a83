"""All that a hint says about a game on several boards. It runs in a solver process."""

from dataclasses import dataclass, replace

import solver
from bot.solving.rules.advice import Advice, advise, inoffensive, letter_chances, letters_tested
from bot.wordle.judge import is_solved
from solver import Boards, Position, Suggestion


@dataclass(frozen=True)
class BoardsAdvice:
    boards: Boards
    sides: tuple[Advice, ...]  # of each board alone, without a search
    suggestions: tuple[Suggestion, ...] = ()
    tested: str = ""  # the letters of the first suggestion that are in doubt on some board
    chances: tuple[float, ...] = ()  # that the first suggestion is the answer, on each board

    @property
    def unsolved(self) -> list[int]:
        """Those boards, from 0."""
        return [side for side, turns in enumerate(self.boards.turns) if not is_solved(turns)]

    @property
    def doubted_side(self) -> int | None:
        """The first board that no word fits, or failing that the first that may hold a slip."""
        wrong = [side for side, advice in enumerate(self.sides) if advice.problem]
        suspect = [side for side, advice in enumerate(self.sides) if advice.doubted is not None]
        return next(iter(wrong + suspect), None)

    @property
    def needs_a_guess(self) -> bool:
        has_problem = any(advice.problem for advice in self.sides)
        return not has_problem and bool(self.unsolved) and self.boards.turns_left > 0

    @property
    def nearest(self) -> int:
        """The unsolved board with the fewest words left, which a nudge is for."""
        return min(self.unsolved, key=lambda side: self.sides[side].likely or self.sides[side].left)


def advise_boards(boards: Boards, top: int) -> BoardsAdvice:
    """With `top` 0 there is no search. Offensive words are counted, but named only if there is no other."""
    alone = {
        turns: advise(Position(turns, words=boards.words), 0, polite=True) for turns in set(boards.turns)
    }
    advice = BoardsAdvice(boards, tuple(alone[turns] for turns in boards.turns))
    if not top or not advice.needs_a_guess:
        return advice
    ranking = solver.rank_boards(boards, top)
    suggestions = inoffensive(ranking.suggestions, boards.words)
    if not suggestions:
        return advice
    best = suggestions[0].word
    tested = {letter for left in ranking.candidates for letter in letters_tested(best, letter_chances(left))}
    chances = tuple(sum(each.chance for each in left if each.word == best) for left in ranking.candidates)
    return replace(advice, suggestions=suggestions, tested="".join(sorted(tested)), chances=chances)
