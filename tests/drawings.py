"""Screenshots drawn for the tests, in a font that the reader has no templates of."""

from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from bot.rules.typed import read_turns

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


def saved(image, kind="PNG"):
    file = BytesIO()
    image.save(file, kind)
    return file.getvalue()
