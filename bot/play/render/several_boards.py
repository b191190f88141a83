"""A game on several boards, in words. Their squares would be more than a client draws."""

from collections.abc import Sequence

from bot.play.rules.games import Game
from bot.wordle.judge import greens, is_solved, keyboard
from bot.wordle.text import lines
from solver import Turn

_SHAPES = str.maketrans("gyb", "■●·")  # as in the picture
_PHONE_COLUMNS = 28


def unsolved_boards(game: Game) -> dict[int, tuple[Turn, ...]]:
    """By number, from 1."""
    return {number: turns for number, turns in enumerate(game.turns_by_board, 1) if not is_solved(turns)}


def solved_words(game: Game) -> dict[int, str]:
    return {number: word for number, word in enumerate(game.answers, 1) if game.found_at(word)}


def keys_left(game: Game) -> dict[str, str]:
    """Each tried letter's best mark on the boards that are still to be solved."""
    return keyboard(turn for turns in unsolved_boards(game).values() for turn in turns)


def summary_lines(game: Game) -> list[str]:
    """What is known of each board, short enough for a form."""
    if not game.guesses:
        return []
    known = []
    for number, turns in unsolved_boards(game).items():
        pattern = " ".join(letter or "_" for letter in _pattern(turns))
        known.append(f"Board {number}: `{pattern}`{_elsewhere(turns)}")
    absent = sorted(letter.upper() for letter, mark in keys_left(game).items() if mark == "b")
    return [
        f"Played: {' '.join(game.guesses).upper()}",
        *known,
        f"In no word that is left: {' '.join(absent)}" if absent else "",
    ]


def spoken_boards(game: Game) -> str:
    """For a screen reader. Every tile would be more than alt text holds."""
    if not game.guesses:
        return f"{game.variant.boards} boards. No guesses yet."
    told = {number: f"solved, {word.upper()}" for number, word in solved_words(game).items()}
    for number, turns in unsolved_boards(game).items():
        told[number] = " ".join(letter or "blank" for letter in _pattern(turns)) + _elsewhere(turns)
    boards = " ".join(f"Board {number}: {told[number]}." for number in sorted(told))
    return f"Played: {', '.join(game.guesses).upper()}. {boards}"


def boards_text(game: Game) -> str:
    """Every mark of the unsolved boards, in columns that fit a phone."""
    solved = [f"Board {number}: {word.upper()}" for number, word in solved_words(game).items()]
    unsolved = unsolved_boards(game)
    if not (unsolved and game.guesses):
        return lines(solved)
    width = game.variant.word_set.length + 1
    abreast = _PHONE_COLUMNS // width - 1
    numbers = list(unsolved)
    rows = []
    for start in range(0, len(numbers), abreast):
        some = numbers[start : start + abreast]
        rows.append("".join(str(cell).ljust(width) for cell in ("", *some)).rstrip())
        for turn, guess in enumerate(game.guesses):
            marks = [unsolved[number][turn].feedback.translate(_SHAPES) for number in some]
            rows.append(" ".join([guess.upper(), *marks]))
    return lines(solved, "```", rows, "```", "-# ■ right, ● elsewhere, · absent")


def _pattern(turns: Sequence[Turn]) -> list[str]:
    """The letter of each place, where it is known."""
    known = greens(turns)
    return [known.get(place, "").upper() for place in range(len(turns[0].guess))]


def _elsewhere(turns: Sequence[Turn]) -> str:
    unplaced = sorted(letter.upper() for letter, mark in keyboard(turns).items() if mark == "y")
    return f", with {', '.join(unplaced)}" if unplaced else ""
