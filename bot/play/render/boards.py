"""A game's boards and keyboard, as a picture and in words."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from bot.language import Language, speaking, spoken_language, tr, tr_as, translatable
from bot.members.rules import Palette
from bot.play.rules.games import Game
from bot.wordle.canvas import SOFT, Canvas, Picture, colour
from bot.wordle.judge import MAX_GUESSES, MEANING, greens, is_solved, keyboard
from bot.wordle.text import labelled, lines, spoken, turn_line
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
_LEGEND_INDENT = 30  # from a tile to its meaning
_LEGEND_GAP = 26
_LEGEND_LETTER = 12  # the width allowed for each letter, at most
_LONE_STEP = 80  # at most
_LARGEST_STEP = 66  # at which two boards of five letters stand side by side
_KEY_STEP = 55  # at most
_GAP = 0.1  # of a step
_NEARLY = 0.9
_FOUND_ABREAST = 3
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
        alt = f"{tr('Board.')} {' '.join(map(spoken, game.turns)) or tr('No guesses yet.')} {keys}"
        fallback = lines((turn_line(turn, palette) for turn in game.turns), keys)
    else:
        untried = _untried_text(game)
        alt = f"{_spoken_boards(game)} {untried}".strip()
        fallback = lines(_columns_text(game), untried)
    draw = partial(_draw, sheet_for(game), game.variant.word_set, palette, spoken_language())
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
def _draw(sheet: Sheet, word_set: WordSet, palette: Palette, language: Language) -> bytes:
    """Draw a game's boards, keyboard and legend as a PNG."""
    with speaking(language):
        return _draw_sheet(sheet, word_set, palette).png()


def _draw_sheet(sheet: Sheet, word_set: WordSet, palette: Palette) -> Canvas:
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
            note = tr("A key has its best mark on the boards left.")
            room = sheet.width - 2 * _MARGIN
            canvas.text(sheet.width / 2, legend_top - 24, note, _LEGEND, SOFT, "mm", width=room)
    _draw_legend(canvas, sheet.width, legend_top, palette)
    return canvas


def _draw_legend(canvas: Canvas, width: int, top: int, palette: Palette) -> None:
    """Draw each kind of tile beside its meaning, in a centred row."""
    meanings = {tile_colour: tr(meaning) for tile_colour, meaning in MEANING.items()}
    letters = sum(map(len, meanings.values()))
    padding = len(meanings) * (_LEGEND_INDENT + _LEGEND_GAP) - _LEGEND_GAP
    letter = min(_LEGEND_LETTER, (width - 2 * _MARGIN - padding) / letters)
    x = (width - padding - letters * letter) / 2
    for tile_colour, meaning in meanings.items():
        room = len(meaning) * letter
        canvas.tile(round(x), top, _LEGEND, "", tile_colour, palette)
        canvas.text(x + _LEGEND_INDENT, top + _LEGEND / 2, meaning, _LEGEND, SOFT, width=room + _MARGIN)
        x += _LEGEND_INDENT + room + _LEGEND_GAP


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
            canvas.text(left, top + _LABEL * 0.55, _board_name(number), _TEXT, SOFT)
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
        return lines(known, tr("Not in the word: {letters}", letters=" ".join(absent)) if absent else None)
    if not game.guesses:
        return ""
    unsolved = _unsolved(game)
    absent = _letters([turn for turns in unsolved.values() for turn in turns], "b")
    return lines(
        tr("Played: {words}", words=" ".join(game.guesses).upper()),
        (
            _board_line(number, _with_unplaced(f"`{_pattern(turns, '_')}`", turns))
            for number, turns in unsolved.items()
        ),
        tr("In no word that is left: {letters}", letters=" ".join(absent)) if absent else None,
    )


def _keyboard_text(game: Game) -> str:
    """Describe the keyboard in words, with its letters grouped by colour."""
    colours = keyboard(game.turns)
    sentences = {
        "g": translatable("Right: {letters}."),
        "y": translatable("Elsewhere: {letters}."),
        "b": translatable("Absent: {letters}."),
        None: translatable("Untried: {letters}."),
    }
    groups = []
    for mark, sentence in sentences.items():
        if letters := [key.upper() for key in game.variant.word_set.alphabet if colours.get(key) == mark]:
            groups.append(tr(sentence, letters=" ".join(letters)))
    return " ".join(groups)


def _untried_text(game: Game) -> str:
    """List the letters not yet tried, while the game goes on."""
    tried = "".join(game.guesses)
    untried = [letter.upper() for letter in game.variant.word_set.alphabet if letter not in tried]
    return tr("Untried: {letters}.", letters=" ".join(untried)) if untried and not game.over else ""


def _spoken_boards(game: Game) -> str:
    """Describe several boards for a screen reader. Every tile would be more than alt text holds."""
    if not game.guesses:
        return tr("{boards} boards. No guesses yet.", boards=game.variant.boards)
    told = {number: tr("solved, {word}", word=word.upper()) for number, word in _solved(game).items()}
    for number, turns in _unsolved(game).items():
        told[number] = _with_unplaced(_pattern(turns, tr_as("an unknown letter", "blank")), turns)
    boards = " ".join(f"{_board_line(number, told[number])}." for number in sorted(told))
    played = tr("Played: {words}", words=", ".join(game.guesses).upper())
    return f"{played}. {boards}"


def _columns_text(game: Game) -> str:
    """Show the unsolved boards in columns that fit a phone. Squares would be more than a client draws."""
    solved = [_board_line(number, word.upper()) for number, word in _solved(game).items()]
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
    legend = ", ".join(f"{mark.translate(_SHAPES)} {tr(meaning)}" for mark, meaning in MEANING.items())
    return lines(solved, "```", rows, "```", f"-# {legend}")


def _board_name(number: int) -> str:
    # Translators: above a board in a picture. At most 12 characters.
    return tr("Board {number}", number=number)


def _board_line(number: int, known: str) -> str:
    """Write what is known of one of several boards."""
    return labelled(_board_name(number), known)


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


def _with_unplaced(pattern: str, turns: Sequence[Turn]) -> str:
    """Follow a board's pattern with the letters that are in the word but not yet placed, if any."""
    unplaced = ", ".join(_letters(turns, "y"))
    return tr("{pattern}, with {letters}", pattern=pattern, letters=unplaced) if unplaced else pattern
