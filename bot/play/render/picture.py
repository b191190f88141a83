"""A game's boards and keyboard, as a picture and in words."""

from collections.abc import Mapping
from functools import lru_cache, partial

from bot.members.rules import Palette
from bot.play.render.boards_sheet import Sheet, sheet_for
from bot.play.render.several_boards import boards_text, keys_left, spoken_boards
from bot.play.rules.games import Game
from bot.wordle.canvas import SOFT, Canvas, Picture
from bot.wordle.judge import MAX_GUESSES, MEANING, keyboard
from bot.wordle.text import lines, spoken, turn_line
from solver import Turn, WordSet

_WIDTH = 600
_MARGIN = 28
_TILE_STEP = 80  # at most
_KEY_STEP = 55  # at most
_GAP = 0.1  # of a step
_LEGEND = 22
_KEYS_NOTE = "A key has its best mark on the boards left."


def game_picture(game: Game, palette: Palette) -> Picture:
    words = game.variant.word_set
    if game.variant.boards == 1:
        keys = _keyboard_text(keyboard(game.turns), words)
        rows = " ".join(map(spoken, game.turns)) or "No guesses yet."
        fallback = lines((turn_line(turn, palette) for turn in game.turns), keys)
        return Picture(
            "board.png", partial(_draw, game.turns, words, palette), f"Board. {rows} {keys}", fallback
        )
    untried = _untried_text(game)
    alt = f"{spoken_boards(game)} {untried}".strip()
    return Picture("board.png", partial(_draw_several, game, palette), alt, lines(boards_text(game), untried))


def _keyboard_text(marks: Mapping[str, str], words: WordSet) -> str:
    groups: dict[str, list[str]] = {meaning: [] for meaning in (*MEANING.values(), "untried")}
    for letter in words.alphabet:
        meaning = MEANING[marks[letter]] if letter in marks else "untried"
        groups[meaning].append(letter.upper())
    return " ".join(f"{name.title()}: {' '.join(letters)}." for name, letters in groups.items() if letters)


def _untried_text(game: Game) -> str:
    tried = "".join(game.guesses)
    untried = [letter.upper() for letter in game.variant.word_set.alphabet if letter not in tried]
    return f"Untried: {' '.join(untried)}." if untried and not game.over else ""


@lru_cache(maxsize=64)  # everyone starts from the empty board, and many from the same opener
def _draw(turns: tuple[Turn, ...], words: WordSet, palette: Palette) -> bytes:
    step = min(_TILE_STEP, (_WIDTH - _MARGIN) // words.length)
    size = _size(step)
    keys_top = _MARGIN + MAX_GUESSES * step + 20
    legend_top = keys_top + _keyboard_height(words) + 16
    canvas = Canvas(_WIDTH, legend_top + _LEGEND + _MARGIN, words)
    left = _centred(_WIDTH, words.length, step)
    for row in range(MAX_GUESSES):
        top = _MARGIN + row * step
        if row < len(turns):
            canvas.turn(left, top, size, step, turns[row], palette)
        else:
            canvas.empty_row(left, top, size, step, palette)
    _draw_keyboard(canvas, _WIDTH, keys_top, keyboard(turns), words, palette)
    _draw_legend(canvas, _WIDTH, legend_top, palette)
    return canvas.png()


def _draw_several(game: Game, palette: Palette) -> bytes:
    """A finished game needs no keyboard."""
    words = game.variant.word_set
    sheet = sheet_for(game)
    keys_top = sheet.height + 12
    legend_top = keys_top if game.over else keys_top + _keyboard_height(words) + 44
    canvas = Canvas(Sheet.WIDTH, legend_top + _LEGEND + _MARGIN, words)
    sheet.draw(canvas, palette)
    if not game.over:
        _draw_keyboard(canvas, Sheet.WIDTH, keys_top, keys_left(game), words, palette)
        canvas.text(Sheet.WIDTH / 2, legend_top - 24, _KEYS_NOTE, _LEGEND, SOFT, "mm")
    _draw_legend(canvas, Sheet.WIDTH, legend_top, palette)
    return canvas.png()


def _key_step(words: WordSet) -> int:
    return min(_KEY_STEP, (_WIDTH - _MARGIN) // max(map(len, words.keyboard)))


def _keyboard_height(words: WordSet) -> int:
    return len(words.keyboard) * _key_step(words)


def _draw_keyboard(
    canvas: Canvas, width: int, top: int, marks: Mapping[str, str], words: WordSet, palette: Palette
) -> None:
    step = _key_step(words)
    for row, keys in enumerate(words.keyboard):
        left = _centred(width, len(keys), step)
        for place, key in enumerate(keys):
            canvas.tile(left + place * step, top + row * step, _size(step), key, marks.get(key), palette)


def _draw_legend(canvas: Canvas, width: int, top: int, palette: Palette) -> None:
    for offset, (mark, meaning) in zip((-190, -72, 94), MEANING.items(), strict=True):
        x = width // 2 + offset
        canvas.tile(x, top, _LEGEND, "", mark, palette)
        canvas.text(x + 30, top + _LEGEND / 2, meaning, _LEGEND, SOFT)


def _size(step: int) -> int:
    return step - round(step * _GAP)


def _centred(width: int, tiles: int, step: int) -> int:
    """The left edge of a row."""
    return (width - (tiles - 1) * step - _size(step)) // 2
