"""Rebuild the sheets of glyphs that pictures are read with. Needs npm.

python -m scripts.build_glyphs
"""

from io import BytesIO
from pathlib import Path
from string import ascii_uppercase, digits

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from bot.pictures.glyphs import Ink, framed
from scripts.npm import files_of

DATA = Path(__file__).resolve().parent.parent / "data"
# Like those of the game today, of the original game, of most clones, and of a browser without the font.
FAMILIES = ("libre-franklin", "clear-sans", "arimo", "roboto", "tinos")


def font_file(family: str, weight: int) -> BytesIO:
    font, licence = files_of(
        f"@fontsource/{family}@5.3.0", f"files/{family}-latin-{weight}-normal.woff", "LICENSE"
    )
    (DATA / "licences" / f"{family}.txt").write_bytes(licence)
    return BytesIO(font)


def drawn(letter: str, font: ImageFont.FreeTypeFont) -> Ink:
    image = Image.new("L", (200, 200))
    ImageDraw.Draw(image).text((100, 100), letter, 255, font, "mm")
    return framed(np.asarray(image, np.float32) / 255)


def save(name: str, frames: list[list[Ink]]) -> None:
    sheet = np.rint(np.block(frames) * 255).astype(np.uint8)
    Image.fromarray(sheet).save(DATA / f"{name}.png", optimize=True)


def main() -> None:
    fonts = [ImageFont.truetype(font_file(family, 700), 120) for family in FAMILIES]
    save("letters", [[drawn(letter, font) for letter in ascii_uppercase] for font in fonts])
    heading = ImageFont.truetype(font_file(FAMILIES[0], 500), 120)
    save("digits", [[drawn(digit, heading) for digit in digits]])


if __name__ == "__main__":
    main()
