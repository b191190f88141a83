"""Hints, in words."""

from collections.abc import Sequence

import solver
from bot.render.text import count, lines, listing, percent, table, turn_line
from bot.rules.boards import is_solved
from bot.rules.players import Palette
from solver import Candidate, Position, Ranking, Suggestion


def board_lines(position: Position, palette: Palette) -> str:
    """Typed turns as they were understood."""
    return lines((turn_line(turn, palette) for turn in position.turns), unlisted_note(position))


def unlisted_note(position: Position) -> str | None:
    words = [turn.guess.upper() for turn in position.turns if not solver.is_word(turn.guess, position.words)]
    return f"-# Not in my word list, but counted anyway: {listing(words)}." if words else None


def words_left_text(position: Position, left: int) -> str:
    return "**Solved!**" if is_solved(position.turns) else f"**{count(left, 'word')} left**"


def hint_text(source: str, position: Position, ranking: Ranking, palette: Palette) -> str:
    return lines(
        f"### Hint for {source}" if position.turns else f"### Best openers for {source}",
        board_lines(position, palette),
        words_left_text(position, len(ranking.candidates)),
        chances_text(ranking.candidates[:8]) if position.turns else None,
        None if is_solved(position.turns) else table(suggestion_rows(ranking.suggestions)),
    )


def chances_text(candidates: Sequence[Candidate]) -> str:
    return " · ".join(f"{word.word.upper()}\u00a0{percent(word.chance)}" for word in candidates)


def suggestion_rows(suggestions: Sequence[Suggestion]) -> list[list[str]]:
    return [["", "avg", "bits", "worst", "answer"]] + [
        [
            each.word.upper(),
            f"{each.score:.2f}",
            f"{each.bits:.1f}",
            str(each.worst_case),
            percent(each.chance) if each.chance else "no",
        ]
        for each in suggestions
    ]
