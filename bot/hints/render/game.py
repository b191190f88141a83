"""A whole game's hint, in words. Several boards show only their last rows, to fit in a message."""

from collections.abc import Iterator

from bot.formats import listing
from bot.hints.render.hints import (
    COULD_BE,
    NEARLY_SURE,
    advice_text,
    alternatives,
    chances_text,
    details_text,
    likeliest_text,
    named_first,
    nudge_text,
    other_lists_note,
    tests_text,
    turns_to_go,
    unlisted_note,
)
from bot.hints.rules.advice import GameAdvice
from bot.language import tr, tr_count
from bot.members.rules import Level, Palette
from bot.solving.rules.advice import Advice
from bot.wordle.text import dotted, labelled, lines, squares

_SHORTLIST = 4  # words for each board


def hint_text(advice: GameAdvice, level: Level, palette: Palette, details: bool = False) -> str:
    """Write a hint for a game. A lone board is shown with all its rows."""
    if len(advice.boards) == 1:
        return advice_text(advice.boards[0], level, palette, details)
    return lines(
        _lead(advice, level),
        _status(advice),
        _board_lines(advice, level, palette) if advice.guesses else None,
        _doubt(advice),
        details_text(advice.suggestions) if details and advice.suggestions else None,
        _played(advice),
        unlisted_note(advice.guesses, advice.view.words),
    )


def _lead(advice: GameAdvice, level: Level) -> str | None:
    """Write the advice itself, which comes first since eight boards fill a phone."""
    if not advice.needs_a_guess:
        return None
    nearest = advice.boards[advice.nearest_board]
    if level is Level.NUDGE:
        nudge = nudge_text(nearest)
        if advice.guesses:
            return tr("For board {board}: {nudge}", board=advice.nearest_board + 1, nudge=nudge)
        return tr("For every board: {nudge}", nudge=nudge)
    if advice.suggestions:
        return lines(f"> {_reason(advice)}", alternatives(advice.suggestions))
    if not advice.guesses:
        return likeliest_text(nearest, len(nearest.likeliest))
    if level is Level.RANKED:
        return "⚠️ " + tr("No words fit all the boards together: check their colours.")
    return None


def _reason(advice: GameAdvice) -> str:
    """Say why the best guess for several boards is good."""
    word = advice.suggestions[0].word
    board = max(advice.unsolved, key=advice.chances.__getitem__)
    chance = advice.chances[board]
    alone = advice.boards[board]
    if alone.left == 1 and alone.likeliest[0].word == word:
        return tr("**{word}** is the only word that fits board {board}.", word=word.upper(), board=board + 1)
    if chance >= NEARLY_SURE:
        return tr(
            "**{word}** is almost surely the answer on board {board}.", word=word.upper(), board=board + 1
        )
    tests = tests_text(word, advice.tested)
    if chance < COULD_BE:
        return tests
    return f"{tests} {tr('It could be the answer on board {board}.', board=board + 1)}"


def _status(advice: GameAdvice) -> str:
    """Say how many boards and turns are left, or that the game is over."""
    turns_left = advice.view.turns_left
    unsolved = len(advice.unsolved)
    if not unsolved:
        return tr("**Solved!** Reviews are for games on one board.")
    if turns_left <= 0:
        return tr("**That game is over:** all {guesses} guesses are used.", guesses=len(advice.guesses))
    boards = tr_count("{count} board left", "{count} boards left", unsolved)
    if turns_left >= unsolved:
        return dotted(f"**{boards}**", turns_to_go(turns_left))
    too_few = tr_count(
        "{count} turn to go, too few to solve them all",
        "{count} turns to go, too few to solve them all",
        turns_left,
    )
    return dotted(f"**{boards}**", too_few)


def _board_lines(advice: GameAdvice, level: Level, palette: Palette) -> Iterator[str]:
    """Yield each board's last feedback and what is left on it."""
    for board, alone in enumerate(advice.boards):
        last = alone.position.turns[-1]
        start = f"`{board + 1}` {squares(last.feedback, palette)}"
        if alone.problem:
            yield f"{start} ⚠️ {tr('no word fits')}"
        elif board not in advice.unsolved:
            yield f"`{board + 1}` {tr('solved: {word}', word=last.guess.upper())}"
        elif not advice.needs_a_guess:
            yield start
        else:
            yield f"{start} {_left_text(alone)}"
            if level is Level.SHORTLIST:
                yield chances_text(named_first(alone)[:_SHORTLIST], alone.likely or alone.left)


def _left_text(alone: Advice) -> str:
    """Say how many words are left on a board.

    One figure, since a phone has no room for two beside the squares.
    """
    if alone.likely == alone.left:
        return tr_count("{count} word left", "{count} words left", alone.left)
    if alone.likely:
        return tr_count("{count} likely word", "{count} likely words", alone.likely)
    return tr_count("{count} rare word", "{count} rare words", alone.left)


def _doubt(advice: GameAdvice) -> str | None:
    """Return a warning about the board whose colours look wrong, if one does."""
    board = advice.doubted_board
    if board is None:
        return None
    alone = advice.boards[board]
    note = other_lists_note(advice.view.words) if alone.problem else None
    name = tr("Board {board}", board=board + 1)
    return lines(labelled(f"⚠️ **{name}**", f"{alone.problem or alone.doubt}"), note)


def _played(advice: GameAdvice) -> str | None:
    """Return a footnote that lists the guesses played, if any."""
    guesses = [guess.upper() for guess in advice.guesses]
    if not guesses:
        return None
    if not advice.unsolved:
        return "-# " + tr("You played {words}.", words=listing(guesses))
    if len(guesses) == 1:
        return "-# " + tr("The colours are those of {word}.", word=guesses[0])
    return "-# " + tr("You played {words}. The colours are those of the last.", words=listing(guesses))
