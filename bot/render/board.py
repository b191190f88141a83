"""A game's board and keyboard, as a picture and in words."""

from functools import lru_cache, partial

from bot.render.canvas import SOFT, Canvas, Picture
from bot.render.text import lines, spoken, turn_line
from bot.rules.decency import masked
from bot.rules.judge import LENGTH, MEANING, TURNS, keyboard
from bot.rules.players import Palette
from solver import Turn

_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_WIDTH = 600
_MARGIN = 28
_TILE = 72
_TILE_STEP = 80
_KEY = 49
_KEY_STEP = 55


def board_picture(turns: tuple[Turn, ...], palette: Palette) -> Picture:
    rows = " ".join(map(spoken, turns)) or "No guesses yet."
    keys = _keyboard_text(turns)
    fallback = lines((turn_line(turn, palette) for turn in turns), keys)
    return Picture("board.png", partial(_draw, turns, palette), f"Board. {rows} {keys}", fallback)


def _keyboard_text(turns: tuple[Turn, ...]) -> str:
    marks = keyboard(turns)
    groups: dict[str, list[str]] = {meaning: [] for meaning in (*MEANING.values(), "untried")}
    for letter in sorted("".join(_KEY_ROWS)):
        meaning = MEANING[marks[letter]] if letter in marks else "untried"
        groups[meaning].append(letter.upper())
    return " ".join(f"{name.title()}: {' '.join(letters)}." for name, letters in groups.items() if letters)


@lru_cache(maxsize=64)  # everyone starts from the empty board, and many from the same opener
def _draw(turns: tuple[Turn, ...], palette: Palette) -> bytes:
    keys_top = _MARGIN + TURNS * _TILE_STEP + 20
    legend_top = keys_top + len(_KEY_ROWS) * _KEY_STEP + 16
    canvas = Canvas(_WIDTH, legend_top + 22 + _MARGIN)
    left = (_WIDTH - (LENGTH - 1) * _TILE_STEP - _TILE) // 2
    for row in range(TURNS):
        for place in range(LENGTH):
            if row < len(turns):
                letter = masked(turns[row].guess)[place]
                mark = turns[row].feedback[place]
            else:
                letter = ""
                mark = None
            canvas.tile(left + place * _TILE_STEP, _MARGIN + row * _TILE_STEP, _TILE, letter, mark, palette)
    marks = keyboard(turns)
    for row, keys in enumerate(_KEY_ROWS):
        left = (_WIDTH - (len(keys) - 1) * _KEY_STEP - _KEY) // 2
        for place, key in enumerate(keys):
            canvas.tile(
                left + place * _KEY_STEP, keys_top + row * _KEY_STEP, _KEY, key, marks.get(key), palette
            )
    for x, (mark, meaning) in zip((110, 228, 394), MEANING.items(), strict=True):
        canvas.tile(x, legend_top, 22, "", mark, palette)
        canvas.text(x + 30, legend_top + 11, meaning, 22, SOFT)
    return canvas.png()
