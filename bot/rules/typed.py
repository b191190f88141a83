"""Read typed feedback: words, each followed by five marks in any of four notations."""

import re
from collections.abc import Iterable

from bot.rules.errors import Refusal, quote
from bot.rules.judge import LENGTH, five_letters
from bot.rules.squares import ANY_SQUARE, MARKS, normalise
from solver import Turn

MAX_TURNS = 12

_LETTERS = {"g": "g", "y": "y", "b": "b", "x": "b", ".": "b", "_": "b", "-": "b"}
_SIGNS = {"+": "g", "-": "y", ".": "b", "_": "b"}
_DIGITS = {"2": "g", "1": "y", "0": "b"}

# Phones rewrite ... and --, and people wrap text in code or spoiler marks.
_AS_MEANT = str.maketrans({"…": "...", "—": "--", "–": "-", "−": "-", "`": " ", "|": " ", "\\": ""})
_SEPARATORS = re.compile(r"[\s,;:=]+")
_BEFORE_SQUARES = re.compile(rf"(?<=[a-z])(?={ANY_SQUARE})")
_EXAMPLE = "as in `crane bybbg` (g right, y elsewhere, b absent)"


def read_turns(text: str) -> tuple[Turn, ...]:
    """`arose .--.., intro=bbgyy` is two turns. Anything else is refused, naming the cause."""
    tokens = _tokens(text)
    if not tokens:
        raise Refusal(f"Type a word and its five marks, {_EXAMPLE}.")
    if len(tokens) > 2 * MAX_TURNS:
        raise Refusal(f"That is more than {MAX_TURNS} turns, the most I read at once.")
    all_marks = tokens[1::2]
    turns = []
    for index, typed_word in enumerate(tokens[::2]):
        word = five_letters(typed_word)
        if index == len(all_marks):
            raise Refusal(f"{word.upper()} needs five marks after it, {_EXAMPLE}.")
        turns.append(Turn(word, _feedback(word, all_marks[index], all_marks)))
    return tuple(turns)


def write_turns(turns: Iterable[Turn]) -> str:
    """The plainest text that `read_turns` reads back."""
    return " ".join(f"{turn.guess} {turn.feedback}" for turn in turns)


def _tokens(text: str) -> list[str]:
    text = _BEFORE_SQUARES.sub(" ", normalise(text).translate(_AS_MEANT).lower())
    return [token for token in _SEPARATORS.split(text) if token]


def _feedback(word: str, marks: str, all_marks: list[str]) -> str:
    notation: dict[str, str] | None
    if marks == "-" * LENGTH:
        notation = _notation_of_dashes(word, all_marks)
    elif (notation := _notation(marks)) is None:
        raise Refusal(f"I can't read {quote(marks)} after {word.upper()}. Use five marks, {_EXAMPLE}.")
    if len(marks) != LENGTH:
        raise Refusal(f"{word.upper()} needs five marks, and {quote(marks)} has {len(marks)}.")
    return "".join(notation[mark] for mark in marks)


def _notation(marks: str) -> dict[str, str] | None:
    used = set(marks)
    if "-" in used and used & set("bx") and not used & set("gy"):
        return None  # a dash means absent only beside g or y
    return next((notation for notation in (_SIGNS, _LETTERS, _DIGITS, MARKS) if used <= set(notation)), None)


def _notation_of_dashes(word: str, all_marks: list[str]) -> dict[str, str]:
    """Five dashes are all elsewhere among signs and all absent among letters."""
    telling = [_notation(marks) for marks in all_marks if marks != "-" * LENGTH and marks.strip("._")]
    if (_SIGNS in telling) == (_LETTERS in telling):
        raise Refusal(
            f"Does `-----` after {word.upper()} mean all absent or all elsewhere? "
            f"Type `{word} bbbbb` for absent, or `{word} yyyyy` for elsewhere."
        )
    return _SIGNS if _SIGNS in telling else _LETTERS
