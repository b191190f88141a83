"""Emoji squares, in all the ways they reach us."""

import re

# In the high-contrast palette orange is right and blue is elsewhere.
SQUARE_COLOURS = {"🟩": "g", "🟧": "g", "🟨": "y", "🟦": "y", "⬛": "b", "⬜": "b"}

_NAMES = {"green": "🟩", "orange": "🟧", "yellow": "🟨", "blue": "🟦", "black": "⬛", "white": "⬜"}
_NAMES |= {"purple": "🟪", "red": "🟥", "brown": "🟫"}
ANY_SQUARE = f"[{''.join(_NAMES.values())}]"

_SHORTCODE = re.compile(rf":(?:large\\?_)?({'|'.join(_NAMES)})(?:\\?_large)?\\?_square:", re.I | re.A)
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u061c\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069]")
_SPACED_ROW = re.compile(rf"(?<!{ANY_SQUARE})(?:{ANY_SQUARE} ){{4}}{ANY_SQUARE}(?!{ANY_SQUARE})")


def normalise(text: str) -> str:
    """Turn shortcodes into squares, drop invisible characters and close up spaced rows."""
    text = _INVISIBLE.sub("", text)
    text = _SHORTCODE.sub(lambda code: _NAMES[code[1].lower()], text)
    return _SPACED_ROW.sub(lambda row: row[0].replace(" ", ""), text)
