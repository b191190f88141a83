"""Pictures drawn for the tests. Screenshots are in a font that the reader has no templates of."""

import random
from io import BytesIO
from itertools import product
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from bot.wordle.notation import read_turns

# The paper, an empty tile's outline, and the three marks.
THEMES = {
    "dark": ("#121213", "#3a3a3c", {"g": "#538d4e", "y": "#b59f3b", "b": "#3a3a3c"}),
    "light": ("#ffffff", "#d3d6da", {"g": "#6aaa64", "y": "#c9b458", "b": "#787c7e"}),
    "dark contrast": ("#121213", "#3a3a3c", {"g": "#f5793a", "y": "#85c0f9", "b": "#3a3a3c"}),
    "light contrast": ("#ffffff", "#d3d6da", {"g": "#f5793a", "y": "#85c0f9", "b": "#787c7e"}),
}
SCREENS = {"phone": (1170, 2532, 186), "desktop": (1920, 1080, 62), "crop": (340, 410, 62)}


def screenshot(rows, theme="dark", screen="phone", kind="PNG", typed="", pop_up=0, letters=True):
    """`pop_up` is the width, in tiles, of a message over the first row."""
    (paper, outline, marks), (width, height, side) = THEMES[theme], SCREENS[screen]
    image = Image.new("RGB", (width, height), paper)
    pen, step, font = ImageDraw.Draw(image), side * 1.08, ImageFont.load_default(side // 2)
    left, top = (width - 5 * step) / 2 + side * 0.04, 4 if screen == "crop" else height // 8
    ink = "white" if theme.startswith("dark") else "black"
    turns = [(turn.guess, turn.feedback) for turn in read_turns(rows)] if rows else []
    for row, (word, feedback) in enumerate([*turns, (typed, ""), *[("", "")] * 5][:6]):
        for place in range(5):
            x, y = left + place * step, top + row * step
            fill = marks[feedback[place]] if feedback else None
            pen.rectangle((x, y, x + side, y + side), fill, fill or outline, side // 30)
            letter = word[place : place + 1].upper() if letters else ""
            pen.text(
                (x + side / 2, y + side / 2),
                letter,
                "white" if fill else ink,
                font,
                "mm",
                stroke_width=side / 55,
            )
    for row, keys in enumerate(("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM") if screen != "crop" else ()):
        for place in range(len(keys)):
            x, y = (width + (2 * place - len(keys)) * side * 0.6) / 2, top + (6.4 + row) * step
            pen.rectangle((x, y, x + side * 0.53, y + side * 0.9), marks["b"])
    if pop_up:
        half = pop_up * step / 2
        pen.rounded_rectangle((width / 2 - half, top - 8, width / 2 + half, top + side * 0.72), 4, ink)
    return saved(image, kind)


APP_COLOURS = {"g": (83, 141, 78), "y": (181, 159, 59), "b": (58, 58, 60)}


def avatar(seed):
    dice = random.Random(seed)
    return Image.frombytes("RGB", (4, 4), dice.randbytes(48)).resize((128, 128), Image.Resampling.BICUBIC)


def app_picture(puzzle, grids, avatars=()):
    """As in the official app, avatars are above the grids of two to five players, and else beside them."""
    image = Image.new("RGB", (512, 280), (21, 21, 21))
    pen = ImageDraw.Draw(image)
    _write_heading(image, puzzle)
    upright = 2 <= len(grids) <= 5
    columns = len(grids) if upright else min(len(grids), 3 if len(grids) <= 9 else 5)
    step = 24 if len(grids) == 1 else 13 if upright else 9 if len(grids) <= 9 else 6
    width = 5 * step - 1
    card = (1.45 * width, 2.7 * width) if upright else (2.7 * width, 1.55 * width)
    for place, rows in enumerate(grids):
        x = (512 - columns * (card[0] + 4)) / 2 + place % columns * (card[0] + 4)
        y = 40 + place // columns * (card[1] + 6)
        pen.rounded_rectangle((x, y, x + card[0], y + card[1]), 5, outline=APP_COLOURS["b"])
        left = round(x + (0.22 if upright else 1.45) * width)
        top = round(y + (1.37 if upright else 0.18) * width)
        corner = (
            (left, round(top - 1.22 * width))
            if upright
            else (round(left - 1.22 * width), round(top + width / 10))
        )
        mask = Image.new("L", (width, width))
        ImageDraw.Draw(mask).ellipse((0, 0, width, width), 255)
        image.paste(avatar(avatars[place] if avatars else "anyone").resize(mask.size), corner, mask)
        for row, column in product(range(6), range(5)):
            fill = APP_COLOURS[rows[row][column]] if row < len(rows) else (18, 18, 19)
            cell = (left + column * step, top + row * step)
            pen.rectangle(
                (*cell, cell[0] + step - 2, cell[1] + step - 2),
                fill,
                fill if row < len(rows) else APP_COLOURS["b"],
            )
    return saved(image)


def _write_heading(image, puzzle):
    """The app's font isn't here, so the digits come from the reader's own sheet of them."""
    ImageDraw.Draw(image).text((268, 25), "Wordle No.", "white", ImageFont.load_default(13), "rs")
    sheet = Image.open(Path(__file__).parents[1] / "data/digits.png")
    for place, digit in enumerate(map(int, str(puzzle))):
        glyph = sheet.crop((24 * digit, 0, 24 * digit + 24, 24)).resize((14, 14), Image.Resampling.LANCZOS)
        image.paste("white", (270 + 9 * place, 13), glyph)


def saved(image, kind="PNG"):
    file = BytesIO()
    image.save(file, kind)
    return file.getvalue()
