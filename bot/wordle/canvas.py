"""The look that all pictures share. Tiles differ in shape as well as colour."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO

from PIL import Image, ImageColor, ImageDraw, ImageFont

from bot.members.rules import Palette
from bot.wordle.decency import masked
from solver import Turn, WordSet

PAPER = "#171a26"
PANEL = "#242838"
MUTED = "#3b4159"
SOFT = "#a3a9c2"
INK = "#f4f5fa"
_PAINTS = {
    Palette.STANDARD: {"g": "#3ec48a", "y": "#f4c14f", "b": MUTED},
    Palette.CONTRAST: {"g": "#ff8a3d", "y": "#7cc4ff", "b": MUTED},
}
_STAND_INS = str.maketrans("ºªᵉʳ\u2212", "°aer\u2013")  # for what the font lacks
_OVERSAMPLE = 4  # Pillow doesn't smooth the edges of shapes


@dataclass(frozen=True)
class Picture:
    """An image that is drawn only when it can be sent, and off the event loop."""

    name: str
    draw: Callable[[], bytes]
    alt: str
    fallback: str = ""  # added to the message when files can't be attached


def colour(tile_colour: str, palette: Palette) -> str:
    """Return the hex code that a palette paints a tile's colour with."""
    return _PAINTS[palette][tile_colour]


def blend(cold: str, hot: str, heat: float) -> str:
    """Mix two paints, from all cold at a `heat` of 0 to all hot at 1."""
    channels = zip(ImageColor.getrgb(cold), ImageColor.getrgb(hot), strict=True)
    return "#" + "".join(f"{round(low + (high - low) * heat):02x}" for low, high in channels)


class Canvas:
    """An image to draw text, shapes and tiles on."""

    def __init__(self, width: int, height: int, word_set: WordSet = WordSet.LIVE) -> None:
        """Start a blank image, on which the word set's offensive words are masked."""
        self._words = word_set
        self._image = Image.new("RGB", (width, height), PAPER)
        self._pen = ImageDraw.Draw(self._image)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: int,
        fill: str = INK,
        anchor: str = "lm",
        bold: bool = False,
        width: float | None = None,
    ) -> None:
        """Draw text, with offensive words masked. It shrinks if it is wider than `width`."""
        text = text.translate(_STAND_INS)
        while width and size > 1 and _font(size).getlength(text) > width:
            size -= 1
        stroke = size / 45 if bold else 0
        self._pen.text((x, y), masked(text, self._words), fill, _font(size), anchor, stroke_width=stroke)

    def box(self, x: float, y: float, width: float, height: float, fill: str, radius: int = 0) -> None:
        """Draw a filled rectangle."""
        self._pen.rounded_rectangle((x, y, x + max(width - 1, 0), y + max(height - 1, 0)), radius, fill)

    def line(self, points: Sequence[tuple[float, float]], fill: str, width: int) -> None:
        """Draw a line through points."""
        self._pen.line(points, fill, width, joint="curve")

    def tile(self, x: int, y: int, size: int, letter: str, tile_colour: str | None, palette: Palette) -> None:
        """Draw a tile: a square if right, a circle if elsewhere, an outline if absent, a key if untried."""
        self._image.paste(_tile(size, letter.upper(), tile_colour, palette), (x, y))

    def turn(self, x: int, y: int, size: int, step: int, turn: Turn, palette: Palette) -> None:
        """Draw a turn as a row of tiles, masked if its word is offensive."""
        word = masked(turn.guess, self._words)
        for place, (letter, tile_colour) in enumerate(zip(word, turn.feedback, strict=True)):
            self.tile(x + place * step, y, size, letter, tile_colour, palette)

    def empty_row(self, x: int, y: int, size: int, step: int, palette: Palette) -> None:
        """Draw a row of blank tiles."""
        for place in range(self._words.length):
            self.tile(x + place * step, y, size, "", None, palette)

    def png(self) -> bytes:
        """Return the image as a PNG file."""
        file = BytesIO()
        self._image.save(file, "PNG", compress_level=2)
        return file.getvalue()


@cache
def _font(size: int, weight: int = 400) -> ImageFont.FreeTypeFont:
    """Load the font for pictures, in a size and weight.

    Latin only, so names are never drawn but shown as text beside a picture.
    """
    file = BytesIO(files("data").joinpath(f"aileron-{weight}.woff").read_bytes())
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=1024)
def _tile(size: int, letter: str, tile_colour: str | None, palette: Palette) -> Image.Image:
    """Draw one tile with its letter."""
    side = size * _OVERSAMPLE
    image = Image.new("RGB", (side, side), PAPER)
    pen = ImageDraw.Draw(image)
    bounds = (0, 0, side - 1, side - 1)
    radius = side // 7
    if tile_colour is None:
        pen.rounded_rectangle(bounds, radius, MUTED if letter else PANEL)
    elif tile_colour == "b":
        pen.rounded_rectangle(bounds, radius, outline=MUTED, width=max(side // 28, _OVERSAMPLE))
    elif tile_colour == "y":
        pen.rounded_rectangle(bounds, side // 2, colour(tile_colour, palette))
    else:
        pen.rounded_rectangle(bounds, radius, colour(tile_colour, palette))
    ink = {None: INK, "b": "#868ca6"}.get(tile_colour, PAPER)
    pen.text((side / 2, side * 0.7), letter, ink, _font(int(side * 0.58), weight=700), "ms")
    return image.reduce(_OVERSAMPLE)
