"""Hints for several boards, in words. All their rows would be too many squares for one message."""

from collections.abc import Iterator

from bot.errors import listing
from bot.hints.render.hints import (
    NEARLY_SURE,
    alternatives,
    chances_text,
    details_text,
    likeliest_text,
    named_first,
    nudge_text,
    other_lists_note,
    tests_text,
    unlisted_note,
)
from bot.hints.rules.boards_advice import BoardsAdvice
from bot.members.rules import Level, Palette
from bot.solving.rules.advice import Advice
from bot.wordle.text import count, dotted, lines, squares

_SHORTLIST = 4  # words for each board
_COULD_BE = 0.01  # a chance


def boards_advice_text(advice: BoardsAdvice, level: Level, palette: Palette, details: bool = False) -> str:
    boards = advice.boards
    return lines(
        _lead(advice, level),
        _status(advice),
        _side_lines(advice, level, palette) if boards.guesses else None,
        _doubt(advice),
        details_text(advice.suggestions) if details and advice.suggestions else None,
        _played(advice),
        unlisted_note(boards.guesses, boards.words),
    )


def _lead(advice: BoardsAdvice, level: Level) -> str | None:
    """It comes first, since eight boards fill a phone."""
    if not advice.needs_a_guess:
        return None
    nearest = advice.sides[advice.nearest]
    where = f"board {advice.nearest + 1}" if advice.boards.guesses else "every board"
    if level is Level.NUDGE:
        return f"For {where}: {nudge_text(nearest)}"
    if advice.suggestions:
        verdict = f"> **{advice.suggestions[0].word.upper()}** {_reason(advice)}."
        return lines(verdict, alternatives(advice.suggestions))
    if not advice.boards.guesses:
        return f"Likeliest: {likeliest_text(nearest, len(nearest.likeliest))}"
    if level is Level.RANKED:
        return "⚠️ No words fit all the boards together: check their colours."
    return None


def _reason(advice: BoardsAdvice) -> str:
    word = advice.suggestions[0].word
    side = max(advice.unsolved, key=advice.chances.__getitem__)
    chance = advice.chances[side]
    alone = advice.sides[side]
    if alone.left == 1 and alone.likeliest[0].word == word:
        return f"is the only word that fits board {side + 1}"
    if chance >= NEARLY_SURE:
        return f"is almost surely the answer on board {side + 1}"
    tests = tests_text(advice.tested)
    return f"{tests}, and could be the answer on board {side + 1}" if chance >= _COULD_BE else tests


def _status(advice: BoardsAdvice) -> str:
    turns_left = advice.boards.turns_left
    unsolved = len(advice.unsolved)
    if not unsolved:
        return "**Solved!** Reviews are for games on one board."
    if turns_left <= 0:
        return f"**That game is over:** all {len(advice.boards.guesses)} guesses are used."
    status = dotted(f"**{count(unsolved, 'board')} left**", f"{count(turns_left, 'turn')} to go")
    return f"{status}, too few to solve them all" if turns_left < unsolved else status


def _side_lines(advice: BoardsAdvice, level: Level, palette: Palette) -> Iterator[str]:
    for side, alone in enumerate(advice.sides):
        last = alone.position.turns[-1]
        start = f"`{side + 1}` {squares(last.feedback, palette)}"
        if alone.problem:
            yield f"{start} ⚠️ no word fits"
        elif side not in advice.unsolved:
            yield f"`{side + 1}` solved: {last.guess.upper()}"
        elif not advice.needs_a_guess:
            yield start
        else:
            yield f"{start} {_left_text(alone)}"
            if level is Level.SHORTLIST:
                yield chances_text(named_first(alone)[:_SHORTLIST], alone.likely or alone.left)


def _left_text(alone: Advice) -> str:
    """One figure, since a phone has no room for two beside the squares."""
    if alone.likely == alone.left:
        return f"{count(alone.left, 'word')} left"
    return count(alone.likely, "likely word") if alone.likely else count(alone.left, "rare word")


def _doubt(advice: BoardsAdvice) -> str | None:
    side = advice.doubted_side
    if side is None:
        return None
    alone = advice.sides[side]
    note = other_lists_note(advice.boards.words) if alone.problem else None
    return lines(f"⚠️ **Board {side + 1}:** {alone.problem or alone.doubt}", note)


def _played(advice: BoardsAdvice) -> str | None:
    guesses = [guess.upper() for guess in advice.boards.guesses]
    if not guesses:
        return None
    if not advice.unsolved:
        return f"-# You played {listing(guesses)}."
    if len(guesses) == 1:
        return f"-# The colours are those of {guesses[0]}."
    return f"-# You played {listing(guesses)}. The colours are those of the last."
