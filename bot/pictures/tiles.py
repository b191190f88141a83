"""One tile's colour and letter."""

from colorsys import rgb_to_hsv
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from bot.pictures.glyphs import Ink, Likeness, letter_likeness
from bot.pictures.lattice import Square
from bot.pictures.shapes import grown, pieces

Shade = NDArray[np.float32]  # red, green and blue

_SIDE = 48  # every tile is looked at in this size
_INSET = 0.06  # of a side, which leaves out borders and rounded corners
_RIM = np.pad(np.zeros((_SIDE - 10, _SIDE - 10), np.bool_), 5, constant_values=True)
_MIDDLE = slice(_SIDE // 4, -_SIDE // 4)
_GREY_SATURATION = 0.25
_GREY_CHROMA = 16
# In degrees. High contrast has orange for right, and light blue for elsewhere.
_HUES = {"g": ((0, 33), (75, 175), (345, 360)), "y": ((33, 75), (175, 222))}
_BRIGHTNESS = np.array([0.3, 0.59, 0.11], np.float32)  # JPEG blurs colour, but keeps this sharp
_FAINTEST_INK = 25
_LETTER_HEIGHTS = (0.2, 0.85)  # of the tile
_A_PIECE = 0.1  # of the largest
_OFF_CENTRE = 0.14


@dataclass(frozen=True)
class Tile:
    """One tile, cut out of a picture at a standard size."""

    pixels: NDArray[np.float32]
    """Not a number where it lies outside the picture."""
    shade: Shade
    """Of most of its rim."""

    @property
    def is_cut_off(self) -> bool:
        """Whether part of the tile lies outside the picture."""
        return bool(np.isnan(self.pixels).any())

    def share_of(self, shade: Shade, within: float) -> float:
        """Return the share of the tile's rim that is within some distance of a shade."""
        return float(np.mean(distance(self.pixels[_RIM], shade) <= within))

    def letter(self) -> Likeness | None:
        """Return the tile's likeness to each letter, or None unless it bears one glyph of a letter's size."""
        ink = self._ink()
        return None if ink is None else letter_likeness(ink)

    def _ink(self) -> Ink | None:
        """Return the strength of the letter's ink at each pixel, or None if there is no letter."""
        contrast = np.nan_to_num(np.abs((self.pixels - self.shade) @ _BRIGHTNESS))
        strongest = np.quantile(contrast[~_RIM], 0.98)
        if strongest < _FAINTEST_INK:
            return None
        labels = pieces(contrast > strongest / 2)
        middle = labels[_MIDDLE, _MIDDLE]  # which a pointer or a pop-up beside the letter doesn't reach
        if not middle.any():
            return None
        # A serif letter's hairlines are faint, so it can come in pieces. The largest of an H is an I.
        sizes = np.bincount(middle[middle > 0])
        glyph = np.isin(labels, np.flatnonzero(sizes >= _A_PIECE * sizes.max()))
        ys, xs = np.nonzero(glyph)
        off_centre = max(abs((each.min() + each.max()) / 2 / _SIDE - 0.5) for each in (ys, xs))
        if off_centre > _OFF_CENTRE or not _LETTER_HEIGHTS[0] < np.ptp(ys) / _SIDE < _LETTER_HEIGHTS[1]:
            return None
        ink: Ink = np.minimum(contrast / strongest, 1) * (grown(glyph, 1, 0) | grown(glyph, 0, 1))
        return ink


def tile_at(image: Image.Image, square: Square) -> Tile:
    """Cut the tile at a square out of an image.

    The image has an alpha channel, which is 0 beyond its edges.
    """
    half = square.side * (0.5 - _INSET)
    box = (round(square.x - half), round(square.y - half), round(square.x + half), round(square.y + half))
    pixels = np.array(image.crop(box).resize((_SIDE, _SIDE), Image.Resampling.BICUBIC), np.float32)
    pixels[pixels[..., 3] < 255] = np.nan
    rim = pixels[_RIM & ~np.isnan(pixels[..., 3]), :3]
    shade = np.median(rim, axis=0) if len(rim) else np.full(3, np.nan, np.float32)
    return Tile(pixels[..., :3], shade)


def distance(shades: NDArray[np.float32], shade: Shade) -> NDArray[np.float32]:
    """Return how far shades are from another, in the channel where they differ most."""
    apart: NDArray[np.float32] = np.abs(shades - shade).max(axis=-1)
    return apart


def colour_of(shade: Shade) -> str:
    """Return the colour that a shade stands for: g, y or b."""
    hue, saturation, _ = rgb_to_hsv(*shade.tolist())
    if saturation < _GREY_SATURATION or np.ptp(shade) < _GREY_CHROMA:
        return "b"
    colours = (colour for colour, spans in _HUES.items() for low, high in spans if low <= hue * 360 < high)
    return next(colours, "b")


def is_blue(shade: Shade) -> bool:
    """Whether a shade is the blue that high contrast has in place of yellow."""
    return colour_of(shade) == "y" and bool(shade[2] > shade[0])


def is_green_or_yellow(shade: Shade) -> bool:
    """Whether a shade is the usual green or yellow, and not high contrast's orange or blue."""
    if colour_of(shade) == "g":
        return bool(shade[1] > shade[0])
    return colour_of(shade) == "y" and not is_blue(shade)
