"""Read a board's rows from a screenshot.

The dangerous error is a dropped row, since the rest still fit an answer. So any trace of a row counts as one.
"""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from PIL import Image

from bot.errors import Refusal
from bot.language import tr, translatable
from bot.pictures.decoding import Pixels
from bot.pictures.glyphs import Likeness
from bot.pictures.lattice import Lattice, find_lattice
from bot.pictures.spelling import Row, spell
from bot.pictures.tiles import Shade, Tile, colour_of, distance, is_blue, is_green_or_yellow, tile_at
from bot.wordle.judge import MAX_GUESSES, SOLVED
from bot.wordle.seen import SeenBoard

_TOLERANCES = (6, 3, 14)  # usual; for a dimmed board; for a grainy one
_NO_BOARD = translatable(
    "I see no Wordle board in that picture. Send a screenshot with rows of five tiles. "
    "For any other game, type its rows into `/hint`."
)
_NO_COLOURS = translatable(
    "I can't tell that board's colours apart. Send it without a filter, or type your rows."
)
_TOP_COVERED = translatable("Something covers the top of that board. Send a screenshot with nothing over it.")
_ROWS_MISSING = translatable(
    "I can't see all six rows of that board. Send the whole board, with nothing over it."
)
_WARM = 0.88  # blue as a share of red, in the picture's whitest
_WARMEST = 0.3
_ONE_GREY = 16
_UNJUDGED = 9  # a tile this close to the background's colour is empty, or typed but not entered
_BESIDE = 0.66  # of a side, from the centre of an outer tile
_SAME_SHADE = 14
_WHOLE = 0.8  # of a rim in one colour
_MOSTLY = 0.6
_TRACE = 0.15
_UNMISTAKABLE = 0.96  # likeness to a letter


def read_board(pixels: Pixels) -> SeenBoard:
    """Find a board among the pixels and read its turns. Raises Refusal if it can't."""
    pixels = _untinted(pixels)
    image = Image.fromarray(pixels).convert("RGBA")
    refusals = []
    for tolerance in _TOLERANCES:
        if lattice := find_lattice(pixels, tolerance):
            try:
                return spell(_BoardReader(pixels, image, lattice).rows())
            except Refusal as refusal:
                refusals.append(refusal)
    if refusals:
        raise refusals[0]
    raise Refusal(tr(_NO_BOARD))


def _untinted(pixels: Pixels) -> Pixels:
    """Remove a night light's warm tint from a picture.

    Every theme has something white. Under a night light, nothing is.
    """
    white = np.quantile(pixels[::3, ::3].reshape(-1, 3), 0.999, axis=0)
    red, _, blue = white
    if not _WARMEST * red < blue < _WARM * red:
        return pixels
    table = np.minimum(np.arange(256) * red / np.maximum(white, 1)[:, None], 255).astype(np.uint8)
    return np.asarray(Image.fromarray(pixels).point(table.ravel().tolist()))


class _BoardReader:
    def __init__(self, pixels: Pixels, image: Image.Image, lattice: Lattice) -> None:
        self._pixels = pixels
        self._image = image
        self._lattice = lattice
        self._paper = _paper(pixels, lattice)
        tiles = [tile for y in lattice.rows for tile in self._tiles(y)]
        # A flat patch without a letter lies over the board, and tells nothing of its colours.
        lettered = [tile for tile in tiles if self._is_lettered(tile)]
        self._shades: list[Shade] = [tile.shade for tile in lettered]
        self._blue_is_absent = any(map(is_green_or_yellow, self._shades))

    def rows(self) -> list[Row]:
        """Read the rows that the game has judged, from the top."""
        self._check_colours()
        rows: list[Row] = []
        top = self._top()
        self._check_height(top)
        for tiles in self._downwards(top):
            feedback = "".join(map(self._colour, tiles))
            if self._is_unjudged(tiles):
                break
            if rows and (feedback == "?????" or self._is_empty(tiles)):
                break
            letters = [self._letter(tile) for tile in tiles]
            rows.append(Row(feedback, letters))
            if feedback == SOLVED:
                break
        return rows

    def _check_colours(self) -> None:
        """Refuse a picture without colour, in which green and yellow would pass for greys."""
        greys = [shade for shade in self._shades if self._colour_of(shade) == "b"]
        if not greys or len(greys) < len(self._shades):
            return
        are_several = np.ptp(greys, axis=0).max() > _ONE_GREY
        is_colourless = not np.ptp(greys, axis=1).any()
        if are_several or is_colourless:
            raise Refusal(tr(_NO_COLOURS))

    def _colour_of(self, shade: Shade) -> str:
        """Return the feedback colour that a shade stands for on this board.

        Beside green or yellow, blue is a slate grey, and not high contrast's.
        """
        return "b" if self._blue_is_absent and is_blue(shade) else colour_of(shade)

    def _top(self) -> float:
        """Return the y of the board's first row, looking above the rows that were found."""
        lattice = self._lattice
        top = lattice.rows[0]
        bottom = lattice.rows[-1]
        while True:
            rows_spanned = round((bottom - top) / lattice.step) + 1
            room = MAX_GUESSES - rows_spanned
            if room <= 0:
                break
            above = self._tiles(top - lattice.step)
            has_trace = any(map(self._is_trace, above)) and not self._is_unjudged(above)
            # A board has six rows, so something that lies wholly over the missing one hides it.
            covered = self._is_covered(above)
            if covered and room > 1 and not has_trace:
                if self._is_covered(self._tiles(top - 2 * lattice.step)):
                    raise Refusal(tr(_TOP_COVERED))
                break
            if not (has_trace or covered):
                break
            top -= lattice.step
        return top

    def _check_height(self, top: float) -> None:
        """Refuse a board of under six rows that has blank page above it, since that may be a banner."""
        lattice = self._lattice
        if not all(self._is_blank(tile) and not tile.is_cut_off for tile in self._tiles(top - lattice.step)):
            return
        bottom = lattice.rows[-1]
        for row in range(round((bottom - top) / lattice.step) + 1, MAX_GUESSES):
            y = top + row * lattice.step
            tiles = self._tiles(y)
            is_empty_row = self._is_unjudged(tiles) and self._has_outlines(y)
            if not (is_empty_row or any(map(self._is_lettered, tiles))):
                raise Refusal(tr(_ROWS_MISSING))

    def _has_outlines(self, y: float) -> bool:
        """Whether anything but page lies along a row. Empty tiles can be too faint for the lattice."""
        columns = self._lattice.columns
        line = self._pixels[int(y) : int(y) + 1, int(columns[0]) : int(columns[-1])].astype(np.float32)
        return bool((distance(line, self._paper) > _UNJUDGED).any())

    def _downwards(self, top: float) -> Iterator[list[Tile]]:
        """Yield the tiles of each row, from the top down."""
        for row in range(MAX_GUESSES):
            expected = top + row * self._lattice.step
            found = (y for y in self._lattice.rows if abs(y - expected) < self._lattice.step / 4)
            yield self._tiles(next(found, expected))

    def _tiles(self, y: float) -> list[Tile]:
        """Return the tiles of the row that is centred at `y`."""
        return [tile_at(self._image, square) for square in self._lattice.row(y)]

    def _is_trace(self, tile: Tile) -> bool:
        """Return whether a tile shows any sign of having been played."""
        is_coloured = self._is_judged(tile) and colour_of(tile.shade) != "b"
        return is_coloured or self._colour(tile) != "?"

    def _is_covered(self, tiles: list[Tile]) -> bool:
        """Return whether something lies over a row: no tile of it is blank or cut off."""
        return not any(tile.is_cut_off or self._is_blank(tile) for tile in tiles)

    def _is_blank(self, tile: Tile) -> bool:
        """Return whether a tile has the colour of the background."""
        return bool(distance(tile.shade, self._paper) <= _UNJUDGED)

    def _is_unjudged(self, tiles: list[Tile]) -> bool:
        """Return whether a row lacks feedback: more than one of its tiles is blank."""
        return sum(map(self._is_blank, tiles)) > 1

    def _is_empty(self, tiles: list[Tile]) -> bool:
        """Return whether a row's tiles are all grey and without letters.

        Some clones fill their empty tiles with grey.
        """
        return all(
            self._is_judged(tile) and colour_of(tile.shade) == "b" and tile.letter() is None for tile in tiles
        )

    def _is_judged(self, tile: Tile) -> bool:
        """Whether it is coloured in, with nothing over it."""
        within = max(_SAME_SHADE, float(distance(tile.shade, self._paper)) / 4)
        return not self._is_blank(tile) and tile.share_of(tile.shade, within) >= _WHOLE

    def _is_lettered(self, tile: Tile) -> bool:
        """Return whether a tile has both a colour and a legible letter."""
        return self._is_judged(tile) and tile.letter() is not None

    def _letter(self, tile: Tile) -> Likeness | None:
        """Return how like each letter a tile looks, or None if it can't be trusted.

        Beside a pop-up, a letter may be partly covered, and then looks like another.
        """
        likeness = tile.letter()
        if likeness is None or self._is_judged(tile):
            return likeness
        is_clear = tile.share_of(tile.shade, _SAME_SHADE) >= _MOSTLY and likeness.max() >= _UNMISTAKABLE
        return likeness if is_clear and not self._is_blank(tile) else None

    def _colour(self, tile: Tile) -> str:
        """Return a tile's feedback colour, or `?` if it can't be told.

        A covered tile has the colour of the board's that shows most on it, or else `?`.
        """
        if self._is_lettered(tile):
            return self._colour_of(tile.shade)
        shades = list(self._shades)
        is_partly_covered = not self._is_blank(tile) and not self._is_judged(tile)
        if is_partly_covered and self._colour_of(np.nan_to_num(tile.shade)) != "b":
            shades.append(tile.shade)
        shares = [(tile.share_of(shade, _UNJUDGED), self._colour_of(shade)) for shade in shades]
        share, colour = max(shares, default=(0, "?"))
        return colour if share >= _TRACE else "?"


def _paper(pixels: Pixels, lattice: Lattice) -> Shade:
    """The background beside the board, or in a tight crop, between its tiles."""
    columns = lattice.columns
    reach = lattice.side * _BESIDE
    beside = [x for x in (columns[0] - reach, columns[-1] + reach) if 0 <= x < pixels.shape[1]]
    gaps = [(left + right) / 2 for left, right in pairwise(columns)]
    xs = beside if len(beside) == 2 else gaps
    samples = [pixels[int(y), int(x)] for y in lattice.rows for x in xs]
    paper: Shade = np.median(np.array(samples, np.float32), axis=0)
    return paper
