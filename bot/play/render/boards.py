"""A game's boards and keyboard, as a picture and in words."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from bot.members.rules import Palette
from bot.play.rules.games import Game
from bot.wordle.canvas import SOFT, Canvas, Picture, colour
from bot.wordle.judge import MAX_GUESSES, MEANING, greens, is_solved, keyboard
from bot.wordle.text import lines, spoken, turn_line
from solver import Turn, WordSet

_MARGIN = 16
_NARROW = 600  # the width for one board, and of any keyboard
_WIDE = 720
_TALLEST = 860  # with the keyboard, about the shape that a phone shows whole
_EDGE = 28
_GUTTER = 24
_LABEL = 38  # the height of a line of text
_TEXT = 26
_LEGEND = 22
_LONE_STEP = 80  # at most
_LARGEST_STEP = 66  # at which two boards of five letters stand side by side
_KEY_STEP = 55  # at most
_GAP = 0.1  # of a step
_NEARLY = 0.9
_FOUND_ABREAST = 3
_KEYS_NOTE = "A key has its best mark on the boards left."
_SHAPES = str.maketrans("gyb", "■●·")  # as in the picture
_PHONE_COLUMNS = 28


@dataclass(frozen=True)
class Sheet:
    """The layout of a game's boards, side by side and as large as a phone can show them."""

    boards: tuple[tuple[int, tuple[Turn, ...]], ...]  # each with its number
    found: tuple[tuple[int, str], ...]  # the words of those that aren't drawn
    rows: int  # of each board
    columns: int
    step: int  # from one tile to the next
    size: int  # of a tile
    top: int
    has_keyboard: bool = True
    width: int = _WIDE
    label: int = _LABEL  # the height above each board for its number

    @property
    def height(self) -> int:
        """Where the lowest boards end."""
        return self.top + math.ceil(len(self.boards) / self.columns) * (self.label + self.rows * self.step)


def game_picture(game: Game, palette: Palette) -> Picture:
    """Return a game's picture, with its alt text and the text that stands in for it."""
    if game.variant.boards == 1:
        keys = _keyboard_text(game)
        alt = f"Board. {' '.join(map(spoken, game.turns)) or 'No guesses yet.'} {keys}"
        fallback = lines((turn_line(turn, palette) for turn in game.turns), keys)
    else:
        untried = _untried_text(game)
        alt = f"{_spoken_boards(game)} {untried}".strip()
        fallback = lines(_columns_text(game), untried)
    draw = partial(_draw, sheet_for(game), game.variant.word_set, palette)
    return Picture("board.png", draw, alt, fallback)


def sheet_for(game: Game) -> Sheet:
    """Lay out a game's boards.

    Of several, only the rows so far are drawn, and a solved one shrinks to its word until the game is over.
    They take the most columns whose tiles are nearly the largest, since a tall picture hides the buttons.
    """
    length = game.variant.word_set.length
    boards = tuple(enumerate(game.turns_by_board, 1))
    if game.variant.boards == 1:
        step = min(_LONE_STEP, (_NARROW - _EDGE) // length)
        return Sheet(boards, (), MAX_GUESSES, 1, step, _size(step), _EDGE, width=_NARROW, label=0)
    found = () if game.over else tuple(_solved(game).items())
    boards = boards if game.over else tuple(_unsolved(game).items())
    rows = max(len(game.guesses), 1) if game.over else len(game.guesses) + 1
    top = _MARGIN + math.ceil(len(found) / _FOUND_ABREAST) * _LABEL
    steps = {}
    for columns in range(1, len(boards) + 1):
        across = (_WIDE - 2 * _MARGIN - (columns - 1) * _GUTTER) // (columns * length)
        down = ((_TALLEST - top) // math.ceil(len(boards) / columns) - _LABEL) // rows
        steps[columns] = min(across, down, _LARGEST_STEP)
    columns, step = max(each for each in steps.items() if each[1] >= _NEARLY * max(steps.values()))
    return Sheet(boards, found, rows, columns, step, step - max(step // 12, 2), top, not game.over)


@lru_cache(maxsize=64)  # everyone starts from the empty board, and many from the same opener
def _draw(sheet: Sheet, word_set: WordSet, palette: Palette) -> bytes:
    """Draw a game's boards, keyboard and legend as a PNG."""
    key_step = min(_KEY_STEP, (_NARROW - _EDGE) // max(map(len, word_set.keyboard)))
    above_keys, below_keys = (12, 44) if sheet.label else (20, 16)
    keys_top = sheet.height + above_keys
    legend_top = keys_top + (len(word_set.keyboard) * key_step + below_keys if sheet.has_keyboard else 0)
    canvas = Canvas(sheet.width, legend_top + _LEGEND + _EDGE, word_set)
    _draw_found(canvas, sheet, palette)
    _draw_boards(canvas, sheet, word_set.length, palette)
    if sheet.has_keyboard:
        colours = keyboard(turn for _, turns in sheet.boards for turn in turns)
        for row, keys in enumerate(word_set.keyboard):
            left = _centred(sheet.width, len(keys), key_step)
            for place, key in enumerate(keys):
                x, y = left + place * key_step, keys_top + row * key_step
                canvas.tile(x, y, _size(key_step), key, colours.get(key), palette)
        if sheet.label:
            canvas.text(sheet.width / 2, legend_top - 24, _KEYS_NOTE, _LEGEND, SOFT, "mm")
    for offset, (tile_colour, meaning) in zip((-190, -72, 94), MEANING.items(), strict=True):
        x = sheet.width // 2 + offset
        canvas.tile(x, legend_top, _LEGEND, "", tile_colour, palette)
        canvas.text(x + 30, legend_top + _LEGEND / 2, meaning, _LEGEND, SOFT)
    return canvas.png()


def _draw_found(canvas: Canvas, sheet: Sheet, palette: Palette) -> None:
    """Draw the words of the boards that are solved."""
    abreast = min(len(sheet.found), _FOUND_ABREAST)
    for index, (number, word) in enumerate(sheet.found):
        line, column = divmod(index, abreast)
        x = (column + 0.5) * sheet.width / abreast
        y = _MARGIN + (line + 0.5) * _LABEL
        canvas.text(x, y, f"{number}: {word.upper()}", _TEXT, colour("g", palette), "mm", bold=True)


def _draw_boards(canvas: Canvas, sheet: Sheet, length: int, palette: Palette) -> None:
    across = length * sheet.step + _GUTTER
    overhang = _GUTTER if sheet.label else _GUTTER + sheet.step - sheet.size
    for index, (number, turns) in enumerate(sheet.boards):
        band, column = divmod(index, sheet.columns)
        left = (sheet.width - sheet.columns * across + overhang) // 2 + column * across
        top = sheet.top + band * (sheet.label + sheet.rows * sheet.step)
        if sheet.label:
            canvas.text(left, top + _LABEL * 0.55, f"Board {number}", _TEXT, SOFT)
        for row in range(sheet.rows):
            y = top + sheet.label + row * sheet.step
            if row < len(turns):
                canvas.turn(left, y, sheet.size, sheet.step, turns[row], palette)
            else:
                canvas.empty_row(left, y, sheet.size, sheet.step, palette)


def _size(step: int) -> int:
    """Return a tile's side, given the distance from one tile to the next."""
    return step - round(step * _GAP)


def _centred(width: int, tiles: int, step: int) -> int:
    """Return the left edge of a centred row."""
    return (width - (tiles - 1) * step - _size(step)) // 2


def summary_text(game: Game, palette: Palette) -> str:
    """Say what is known of each board, briefly enough for a form."""
    if game.variant.boards == 1:
        known = [turn_line(turn, palette) for turn in game.turns]
        absent = _letters(game.turns, "b")
        return lines(known, f"Not in the word: {' '.join(absent)}" if absent else None)
    if not game.guesses:
        return ""
    unsolved = _unsolved(game)
    absent = _letters([turn for turns in unsolved.values() for turn in turns], "b")
    return lines(
        f"Played: {' '.join(game.guesses).upper()}",
        (
            f"Board {number}: `{_pattern(turns, '_')}`{_elsewhere(turns)}"
            for number, turns in unsolved.items()
        ),
        f"In no word that is left: {' '.join(absent)}" if absent else None,
    )


def _keyboard_text(game: Game) -> str:
    """Describe the keyboard in words, with its letters grouped by colour."""
    colours = keyboard(game.turns)
    groups: dict[str, list[str]] = {meaning: [] for meaning in (*MEANING.values(), "untried")}
    for letter in game.variant.word_set.alphabet:
        groups[MEANING[colours[letter]] if letter in colours else "untried"].append(letter.upper())
    return " ".join(f"{name.title()}: {' '.join(letters)}." for name, letters in groups.items() if letters)


def _untried_text(game: Game) -> str:
    """List the letters not yet tried, while the game goes on."""
    tried = "".join(game.guesses)
    untried = [letter.upper() for letter in game.variant.word_set.alphabet if letter not in tried]
    return f"Untried: {' '.join(untried)}." if untried and not game.over else ""


def _spoken_boards(game: Game) -> str:
    """Describe several boards for a screen reader. Every tile would be more than alt text holds."""
    if not game.guesses:
        return f"{game.variant.boards} boards. No guesses yet."
    told = {number: f"solved, {word.upper()}" for number, word in _solved(game).items()}
    for number, turns in _unsolved(game).items():
        told[number] = _pattern(turns, "blank") + _elsewhere(turns)
    boards = " ".join(f"Board {number}: {told[number]}." for number in sorted(told))
    return f"Played: {', '.join(game.guesses).upper()}. {boards}"


def _columns_text(game: Game) -> str:
    """Show the unsolved boards in columns that fit a phone. Squares would be more than a client draws."""
    solved = [f"Board {number}: {word.upper()}" for number, word in _solved(game).items()]
    unsolved = _unsolved(game)
    if not (unsolved and game.guesses):
        return lines(solved)
    width = game.variant.word_set.length + 1
    abreast = _PHONE_COLUMNS // width - 1
    rows = []
    for start in range(0, len(unsolved), abreast):
        some = list(unsolved)[start : start + abreast]
        rows.append("".join(str(cell).ljust(width) for cell in ("", *some)).rstrip())
        for turn, guess in enumerate(game.guesses):
            shapes = [unsolved[number][turn].feedback.translate(_SHAPES) for number in some]
            rows.append(" ".join([guess.upper(), *shapes]))
    return lines(solved, "```", rows, "```", "-# ■ right, ● elsewhere, · absent")


def _unsolved(game: Game) -> dict[int, tuple[Turn, ...]]:
    """Return the turns of each unsolved board, by its number."""
    return {number: turns for number, turns in enumerate(game.turns_by_board, 1) if not is_solved(turns)}


def _solved(game: Game) -> dict[int, str]:
    """Return the answer of each solved board, by its number."""
    return {number: word for number, word in enumerate(game.answers, 1) if game.found_at(word)}


def _pattern(turns: Sequence[Turn], unknown: str) -> str:
    """Spell out the green letters in their places, with `unknown` for the rest."""
    known = {place: letter.upper() for place, letter in greens(turns).items()}
    return " ".join(known.get(place, unknown) for place in range(len(turns[0].guess)))


def _letters(turns: Sequence[Turn], wanted: str) -> list[str]:
    """Return the letters whose best colour is the wanted one."""
    return sorted(letter.upper() for letter, best in keyboard(turns).items() if best == wanted)


def _elsewhere(turns: Sequence[Turn]) -> str:
    """Name the letters that are in the word but not yet placed, if any."""
    return f", with {', '.join(unplaced)}" if (unplaced := _letters(turns, "y")) else ""
