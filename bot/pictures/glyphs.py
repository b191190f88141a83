"""Letters and digits, told apart by their likeness to those of a few open fonts."""

from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Ink = NDArray[np.float32]  # from 0 (paper) to 1, indexed [y, x]
Likeness = NDArray[np.float32]  # a correlation with each letter or digit, in order

SIDE = 24
_HEIGHT = 16  # of a glyph in its frame, which leaves room for a W
_BLUR = 0.8  # forgives a font's weight
_BLUR_REACH = 3  # pixels
_O = ord("o") - ord("a")
_Q = ord("q") - ord("a")
_A_TAIL = 0.04


def framed(ink: Ink) -> Ink:
    """One glyph, centred in a frame at a standard height, with its proportions kept."""
    ys, xs = np.nonzero(ink > 0.5)
    half = (np.ptp(ys) + 1) * SIDE / _HEIGHT / 2
    margin = int(half) + 1
    x = margin + (xs.min() + xs.max() + 1) / 2
    y = margin + (ys.min() + ys.max() + 1) / 2
    padded = Image.fromarray(np.pad(ink.astype(np.float32), margin))
    frame = padded.resize((SIDE, SIDE), Image.Resampling.BILINEAR, (x - half, y - half, x + half, y + half))
    return np.asarray(frame)


def letter_likeness(ink: Ink) -> Likeness:
    """Return a glyph's likeness to each letter, in whichever font is most like it."""
    likeness: Likeness = (_templates("letters") @ _unit(framed(ink))).max(axis=0)
    likeness[_Q] = max(likeness[_Q], likeness[_O] - _A_TAIL)  # fonts agree least on a Q's tail
    return likeness


def digit_likeness(ink: Ink) -> Likeness:
    """Return a glyph's likeness to each digit."""
    likeness: Likeness = _templates("digits")[0] @ _unit(framed(ink))
    return likeness


def _unit(frame: Ink) -> Ink:
    """Turn a glyph into a centred unit vector, so that a dot product is a correlation."""
    smooth = _blurred(frame).ravel()
    centred: Ink = smooth - smooth.mean()
    return centred / np.linalg.norm(centred)


def _blurred(frame: Ink) -> Ink:
    """Blur a frame down and across."""
    return _blur() @ frame @ _blur().T


@cache
def _blur() -> Ink:
    """Return a Gaussian blur along one side of a frame, mirrored at its ends, as a matrix."""
    bell = np.exp(-0.5 * (np.arange(-_BLUR_REACH, _BLUR_REACH + 1) / _BLUR) ** 2)
    pixels = np.pad(np.eye(SIDE), ((0, 0), (_BLUR_REACH, _BLUR_REACH)), "symmetric")
    return np.array([np.convolve(each, bell / bell.sum(), "valid") for each in pixels], np.float32).T


@cache
def _templates(name: str) -> Ink:
    """Load the reference glyphs that letters or digits are matched against.

    They are indexed [font, glyph, pixel], and come from a sheet that scripts/build_glyphs.py drew.
    """
    with files("data").joinpath(f"{name}.png").open("rb") as file:
        pixels = np.asarray(Image.open(file), np.float32) / 255
    fonts = pixels.reshape(len(pixels) // SIDE, SIDE, -1, SIDE).swapaxes(1, 2)
    return np.array([[_unit(frame) for frame in font] for font in fonts])
