"""The official app's pictures: the puzzle's number, and an avatar and a grid for each player."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from bot.pictures.decoding import Pixels
from bot.pictures.glyphs import Ink, digit_likeness
from bot.pictures.shapes import blobs, grown, worn
from bot.wordle.judge import LENGTH, MAX_GUESSES, SOLVED
from bot.wordle.seen import AppPicture, SeenGrid

_SHADES = {"g": (83, 141, 78), "y": (181, 159, 59), "b": (58, 58, 60)}  # the app draws them exactly
_TOLERANCE = 3
_NARROWEST = 3 * LENGTH  # a grid, in pixels
_TO_AVATAR = 0.72  # from a grid's edge to its avatar's centre, in widths of the grid
_THUMBNAIL = 6  # pixels a side
_ENLARGED = 6
_TALLEST_LINE = 120  # pixels; anything taller is no heading, and would be huge once enlarged
_LEGIBLE = 0.85
_WIDEST_DIGIT = 1.05  # of the digits' height


class _Grid(NamedTuple):
    top: int
    left: int
    width: int
    rows: tuple[str, ...]


def read_app(pixels: Pixels) -> AppPicture | None:
    """Read the puzzle's number and each player's grid, or return None if either is missing."""
    grids = _grids(pixels)
    if not grids:
        return None
    top = min(grid.top for grid in grids)
    puzzle = _number(pixels[:top])
    if puzzle is None:
        return None
    seen = tuple(SeenGrid(grid.rows, _avatar(pixels, grid)) for grid in grids)
    return AppPicture(puzzle, seen)


def likeness(avatar: Pixels) -> bytes:
    """A thumbnail of the square that fits inside a round avatar."""
    height, width = avatar.shape[:2]
    inside = (0.16 * width, 0.16 * height, 0.84 * width, 0.84 * height)
    return Image.fromarray(avatar).resize((_THUMBNAIL, _THUMBNAIL), Image.Resampling.BOX, inside).tobytes()


def _grids(pixels: Pixels) -> list[_Grid]:
    """Find the grids in the official app's picture, in reading order."""
    colours = np.full(pixels.shape[:2], " ")
    for colour, shade in _SHADES.items():
        exact = np.ones(colours.shape, np.bool_)
        for channel, level in enumerate(shade):  # one at a time, to keep the copies small
            exact &= np.abs(pixels[..., channel].astype(np.int16) - level) <= _TOLERANCE
        without_outlines = grown(worn(exact, 1, 1), 1, 1)
        colours[without_outlines] = colour
    without_gaps = worn(grown(colours != " ", 2, 2), 2, 2)
    grids = []
    for down, across, _ in blobs(without_gaps):
        if rows := _rows(colours[down, across]):
            grids.append(_Grid(down.start, across.start, across.stop - across.start, rows))
    tops = {
        grid: min(other.top for other in grids if abs(other.top - grid.top) < grid.width / 2)
        for grid in grids
    }
    return sorted(grids, key=lambda grid: (tops[grid], grid.left))


def _rows(colours: NDArray[np.str_]) -> tuple[str, ...]:
    """Read a blob of colour as rows of feedback, or return none if it isn't rows of five cells."""
    height, width = colours.shape
    count = round(height * LENGTH / width)
    if width < _NARROWEST or not 1 <= count <= MAX_GUESSES:
        return ()
    ys = _centres(count, height)
    xs = _centres(LENGTH, width)
    rows = tuple("".join(colours[y, xs]) for y in ys)
    has_gaps = len("".join(colours[ys[0]]).split()) > 1  # an avatar of one colour has none
    is_filled = " " not in "".join(rows)
    goes_on_after_a_win = SOLVED in rows[:-1]
    return rows if has_gaps and is_filled and not goes_on_after_a_win else ()


def _centres(cells: int, size: int) -> NDArray[np.int_]:
    """Return the middle pixel of each of the equal cells that divide a length."""
    return ((np.arange(cells) + 0.5) * size / cells).astype(int)


def _avatar(pixels: Pixels, grid: _Grid) -> bytes:
    """Return a thumbnail of the avatar above a grid, or nothing if it is cut off."""
    top, left, width, _ = grid
    highest = max(top - round(0.3 * width), 0)
    above = pixels[highest : top - 1, left : left + width].astype(np.int16)
    is_drawn_on = np.abs(above - pixels[0, 0]).max(axis=2) > _TOLERANCE
    has_edge_above = is_drawn_on.all(axis=1).any()
    if has_edge_above:
        x = left - _TO_AVATAR * width
        y = top + width * MAX_GUESSES / LENGTH / 2
    else:
        x = left + width / 2
        y = top - _TO_AVATAR * width
    x = round(x - width / 2)
    y = round(y - width / 2)
    return likeness(pixels[y : y + width, x : x + width]) if min(x, y) >= 0 else b""


def _number(pixels: Pixels) -> int | None:
    """Read the puzzle's number, which is the last word of the first line of text."""
    grey = pixels.min(axis=2).astype(np.float32)
    ink = np.clip((grey - grey[:1, :1]) / 235, 0, 1)
    lines = _spans(ink.max(axis=1) > 0.4)
    if not lines or lines[0].stop - lines[0].start > _TALLEST_LINE:
        return None
    line = Image.fromarray(ink[_with_margin(lines[0])])
    size = (line.width * _ENLARGED, line.height * _ENLARGED)
    large = np.asarray(line.resize(size, Image.Resampling.BICUBIC))
    glyphs = _spans(large.max(axis=0) > 0.5)
    digits = ""
    while glyphs:
        glyph = glyphs.pop()
        inked = np.flatnonzero(large[:, glyph].max(axis=1) > 0.5)
        height = inked[-1] - inked[0] + 1
        if digits and height < len(large) / 3:  # the stop of "No."
            return int(digits)
        read = _digits(large[:, _with_margin(glyph)], height)
        if not read:
            break
        digits = read + digits
    return None


def _digits(ink: Ink, height: int) -> str:
    """Read one digit, or several that touch, from a patch of ink."""
    if height < _NARROWEST or ink.shape[1] > 5 * height:
        return ""
    if ink.shape[1] > _WIDEST_DIGIT * height:
        cuts = range(height // 2, round(height * 0.95))
        cut = min(cuts, key=lambda x: float(ink[:, x].sum()))
        first = _digits(ink[:, :cut], height)
        rest = _digits(ink[:, cut:], height)
        return first + rest if first and rest else ""
    if ink.max(initial=0) <= 0.5:
        return ""
    likenesses = digit_likeness(ink)
    return str(likenesses.argmax()) if likenesses.max() >= _LEGIBLE else ""


def _spans(filled: NDArray[np.bool_]) -> list[slice]:
    """Return a slice for each unbroken run of true values."""
    return [blob.across for blob in blobs(filled[None])]


def _with_margin(span: slice) -> slice:
    """Widen a slice by one pixel at each end."""
    return slice(max(span.start - 1, 0), span.stop + 1)
