"""Read typed feedback: words, each with five marks in any of four notations."""

import re
from collections.abc import Iterable

from bot.rules.errors import Refusal, quote
from bot.rules.judge import LENGTH, SOLVED, five_letters
from bot.rules.squares import ANY_SQUARE, MARKS, normalise
from solver import Turn

MAX_TURNS = 12

_LETTERS = {"g": "g", "y": "y", "b": "b", "x": "b", "w": "b", ".": "b", "_": "b", "-": "b"}
_SIGNS = {"+": "g", "-": "y", ".": "b", "_": "b"}
_DIGITS = {"2": "g", "1": "y", "0": "b"}

# Phones rewrite ... and --, and people wrap text in code or spoiler marks.
_AS_MEANT = str.maketrans({"…": "...", "—": "--", "–": "-", "−": "-", "`": " ", "|": " ", "\\": ""})
_SEPARATORS = re.compile(r"[\s,;:=/()\[\]\"']+")
_ROW_OF_SQUARES = re.compile(rf"{ANY_SQUARE}{{{LENGTH}}}(?={ANY_SQUARE}{{{LENGTH}}})|{ANY_SQUARE}{{1,9}}")
_SPACED_MARKS = re.compile(r"(?<!\S)(?:[gybxw012](?:, ?| )){4}[gybxw012](?![^\s,;/)])")
_COLOURS = {"green": "g", "yellow": "y", "grey": "b", "gray": "b", "black": "b", "white": "b"}
_COLOUR = rf"\b(?:{'|'.join(_COLOURS)})\b"
_NAMED_MARKS = re.compile(rf"{_COLOUR}(?:[\s,]{{1,3}}{_COLOUR}){{4,}}")
_ROW_NUMBER = re.compile(r"(?<![^\s,;/])\d[.):]? *(?=[a-z]{5}|\s+\W{5})")
_SHARE_HEADER = re.compile(r"wordle [\d,. ]+ [1-6x]/6\*?")
_JOINED = re.compile(r"([a-z]{5})-?([gybxw012]{5})[.!]?")
_FULL_STOP = re.compile(r"(?<=^[gybxw012]{5})[.!]$")
_LINKS = ("-", "->", "→", ">", "and", "then")  # between a word and its marks, or between rows
_EXAMPLE = "Type a word and its colours, such as `crane bybbg`: g is green, y is yellow and b is grey."


def read_turns(text: str) -> tuple[Turn, ...]:
    """`arose .--.., intro=bbgyy` is two turns. Anything else is refused, naming the cause."""
    try:
        return _turns(_paired(_tokens(text)))
    except Refusal as refusal:
        raise Refusal(f"{refusal} {_EXAMPLE}".lstrip()) from None


def _turns(tokens: list[str]) -> tuple[Turn, ...]:
    if not tokens:
        raise Refusal("")
    if len(tokens) > 2 * MAX_TURNS:
        raise Refusal(f"That is more than {MAX_TURNS} turns, the most I read at once.")
    typed_words = tokens[::2]
    all_marks = tokens[1::2]
    turns: list[Turn] = []
    for index, typed_word in enumerate(typed_words):
        word = five_letters(typed_word)
        if index == len(all_marks):
            raise Refusal(f"{word.upper()} needs five marks after it.")
        if turns and turns[-1].feedback == SOLVED:
            raise Refusal(f"{turns[-1].guess.upper()} is all green, so {word.upper()} can't follow it.")
        turns.append(Turn(word, _feedback(word, all_marks[index], all_marks)))
    return tuple(turns)


def write_turns(turns: Iterable[Turn]) -> str:
    """The plainest text that `read_turns` reads back."""
    return " ".join(f"{turn.guess} {turn.feedback}" for turn in turns)


def _tokens(text: str) -> list[str]:
    text = _SHARE_HEADER.sub(" ", normalise(text).translate(_AS_MEANT).lower())
    text = _SPACED_MARKS.sub(lambda marks: re.sub("[, ]", "", marks[0]), text)
    text = _NAMED_MARKS.sub(_as_letters, text)
    text = _ROW_NUMBER.sub(" ", text)
    text = _ROW_OF_SQUARES.sub(r" \g<0> ", text)
    tokens: list[str] = []
    for token in _SEPARATORS.split(text):
        if joined := _JOINED.fullmatch(token):
            tokens += joined.groups()
        elif token and token not in _LINKS:
            tokens.append(_FULL_STOP.sub("", token))
    return tokens


def _as_letters(run: re.Match[str]) -> str:
    """GREEN and BLACK are also guesses, so the marks are counted from the end."""
    names = re.findall(_COLOUR, run[0])
    tokens: list[str] = []
    while len(names) >= LENGTH:
        marks = "".join(_COLOURS[name] for name in names[-LENGTH:])
        word = names[-LENGTH - 1 : -LENGTH]
        tokens = [*word, marks, *tokens]
        names = names[: -LENGTH - 1]
    return " ".join([*names, *tokens])


def _paired(tokens: list[str]) -> list[str]:
    """Marks may also stand before their word, or all together after the words."""
    words = [token for token in tokens if _is_word(token)]
    marks = [token for token in tokens if not _is_word(token)]
    if len(words) != len(marks):
        return tokens
    return [token for pair in zip(words, marks, strict=True) for token in pair]


def _is_word(token: str) -> bool:
    return token.isalpha() and not set(token) <= set(_LETTERS)


def _feedback(word: str, marks: str, all_marks: list[str]) -> str:
    is_dashes = marks == "-" * LENGTH
    notation = _notation_of_dashes(word, all_marks) if is_dashes else _notation(marks)
    if notation is None:
        raise Refusal(f"I can't read {quote(marks)} after {word.upper()}.")
    if len(marks) != LENGTH:
        raise Refusal(f"{word.upper()} needs five marks, and {quote(marks)} has {len(marks)}.")
    return "".join(notation[mark] for mark in marks)


def _notation(marks: str) -> dict[str, str] | None:
    used = set(marks)
    if "-" in used and used & set("bxw") and not used & set("gy"):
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
