"""The numbers around a game's name in a share of unknown form, and what tells each from the others."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice

from bot.titles.dates import DATE
from bot.titles.families import seconds_in, whole_number
from bot.titles.grids import CELL
from bot.titles.talk import ORNAMENT
from bot.titles.title import Header


class Shape(StrEnum):
    """Each is a group of `_FIGURE`."""

    CLOCK = "clock"  # 1:12
    FRACTION = "fraction"  # 4/6
    DURATION = "duration"  # 1m 12s
    PERCENT = "percent"  # 95%
    EXTRA = "extra"  # +2
    PLAIN = "plain"  # 1,250


@dataclass(frozen=True)
class Figure:
    """A number that may be the score."""

    printed: str
    shape: Shape
    score: int | None  # without its decimals; None is the X of a loss
    limit: int | None  # the 6 of 4/6
    label: str  # the word before it
    unit: str  # the word after it
    cues: tuple[str, ...]  # ways to find it in another share of its game, the surest first
    frame: str  # the wording around it, which talk about the game doesn't have
    number: int | None  # the puzzle's, if this is the score
    is_asked: bool  # a question mark follows it

    @property
    def is_time(self) -> bool:
        return self.shape in (Shape.CLOCK, Shape.DURATION)


_LOOK_BACK = 300
_MOST_AFTER = 18  # with those before, they fit in one select
_MOST_BEFORE = 7
_GAP = r"[^\S\n]"
_WORD = r"[^\W\d_]{1,30}"
_AMOUNT = r"(?:\d{1,3}(?:[,.]\d{3}){1,2}|\d{1,8})(?:[.,]\d{1,2})?(?!\d)"
_MINUTES = r"\d{1,3} ?m(?:in(?:ute)?s?)?"
_SECONDS = r"(?:\d{1,5}(?:\.\d{1,3})?|\.\d{1,3}) ?s(?:ec(?:ond)?s?)?"
_FIGURE = re.compile(
    r"(?<![\w#])(?<!\d[.,/])(?<!\s-)(?:"
    r"(?P<clock>(?:\d{1,2}:)?\d{1,3}:[0-5]\d)(?:\.\d{1,3})?(?!\d)"
    rf"|(?P<fraction>{_AMOUNT}|[x💀]) ?/ ?(?P<limit>{_AMOUNT})"
    rf"|(?P<duration>(?:\d\d?h )?(?:{_MINUTES} ?{_SECONDS}|{_MINUTES}|{_SECONDS}))\b"
    rf"|(?P<percent>{_AMOUNT}) ?%"
    rf"|\+(?P<extra>{_AMOUNT})"
    rf"|(?P<plain>{_AMOUNT})(?!x\d)"
    r")",
    re.I,
)
_NUMBER = r"(?P<number>\d{1,3}[,.]\d{3}|\d{1,6})(?![\d/%]|[:.,]\d)"
_MARK = r"(?:\#|\b(?:no|nr|n|day|puzzle)\b[.°º]{0,2} ?\#?)"
# On the name's line or at the start of the next, since a `#12` further on may be a rank.
_MARKED_NUMBER = re.compile(rf"\A[^\n]{{0,40}}?(?:\n\W{{0,4}}?)?{_MARK}{_NUMBER}", re.I)
_NAMED_NUMBER = re.compile(rf"\b(?:game|board|puzzle) \#{_NUMBER}", re.I)
_BARE_NUMBER = re.compile(rf"(?:{_GAP}{{0,3}}|/){_NUMBER}(?! ?(?:points|pts|guess|tries|moves))", re.I)
_DATE = re.compile(DATE, re.I)
# After a digit, `:00:` is part of a time, and no emoji's name.
_NO_FIGURES = re.compile(rf"(?<!\d)(?:{ORNAMENT.pattern})|<[@#][!&]?\d{{1,20}}>|{DATE}", re.I)
_LABEL = re.compile(rf"(?:({_WORD}){_GAP})?({_WORD})(?:{_GAP}|[:=]){{1,4}}\Z")
_UNIT = re.compile(rf"{_GAP}?({_WORD})")
_NEXT_WORD = re.compile(rf"{_GAP}{{1,3}}({_WORD})")
_QUESTION = re.compile(r"[^\w\n]{0,8}?\?")
_GRID = re.compile(rf"(?:(?:{CELL})\s{{0,3}}){{4}}|^{_GAP}*+(?:[^\w\x00-\xff]{_GAP}?){{3,}}+$", re.M)
_BLANK = "\0"  # neither a word nor a gap


def figures_around(name: Header, body: str) -> list[Figure]:
    """Those after the name, and then those before it. On each side the nearest comes first."""
    before = _masked(_before(name))
    after = _masked(body)
    marked = _MARKED_NUMBER.match(after) or _NAMED_NUMBER.search(after) or _NAMED_NUMBER.search(before)
    numbered = marked or _BARE_NUMBER.match(after)
    lead = " ".join(re.findall(_WORD, before.rpartition("\n")[2]))
    is_dated = date_after(body) is not None
    # The next word is part of a cue, since `Flagle Mini` is another game than `Flagle`.
    next_word = _NEXT_WORD.match(after)
    sides = {"before": "before", "after": f"after {next_word[1]}" if next_word else "after"}

    figures = []
    seen = Counter[tuple[str, Shape]]()
    for side, found in _matches(before, after):
        is_the_number = numbered is not None and _overlap(found, numbered)
        if is_the_number and marked:
            continue
        number = whole_number(numbered["number"]) if numbered and not is_the_number else None
        shape = next(shape for shape in Shape if found[shape])
        labels = _LABEL.search(found.string, max(found.start() - 70, 0), found.start())
        label = labels[2] if labels else ""
        unit = _UNIT.match(found.string, found.end())
        ways = _ways(shape, seen[side, shape], labels, unit)
        seen[side, shape] += 1
        figure = Figure(
            printed=found[0],
            shape=shape,
            score=_score(shape, found[shape]),
            limit=_whole(found["limit"]) if found["limit"] else None,
            label=label,
            unit=unit[1] if unit else "",
            cues=tuple(f"{sides[side]}|{shape}|{way}".casefold() for way in ways),
            frame=f"{lead}|{label}|{number is not None or is_dated}".casefold(),
            number=number,
            is_asked=bool(_QUESTION.match(found.string, found.end())),
        )
        figures.append(figure)
    return figures


def date_after(body: str) -> str | None:
    """On the name's line or the next."""
    heading = "\n".join(body.split("\n")[:2])
    printed = _DATE.search(ORNAMENT.sub(_BLANK, heading))
    return printed[0] if printed else None


def has_grid_around(name: Header, body: str) -> bool:
    return bool(_GRID.search(body) or _GRID.search(_before(name)))


def _before(name: Header) -> str:
    """`pos` is where the previous game's header ended."""
    return name.string[max(name.pos, name.start() - _LOOK_BACK) : name.start()]


def _masked(text: str) -> str:
    """Keycaps become digits, and links, mentions and dates go."""
    return _NO_FIGURES.sub(_BLANK, text.replace("\u20e3", ""))


def _matches(before: str, after: str) -> Iterator[tuple[str, re.Match[str]]]:
    for found in islice(_FIGURE.finditer(after), _MOST_AFTER):
        yield "after", found
    for found in islice(reversed(list(_FIGURE.finditer(before))), _MOST_BEFORE):
        yield "before", found


def _overlap(figure: re.Match[str], numbered: re.Match[str]) -> bool:
    return figure.string is numbered.string and figure.start() == numbered.start("number")


def _ways(shape: Shape, place: int, labels: re.Match[str] | None, unit: re.Match[str] | None) -> list[str]:
    """`place` counts the earlier figures of this shape."""
    by_words = []
    if labels:
        by_words += [f"after {labels[2]}", f"after {labels[1]} {labels[2]}"]
    if unit:
        by_words.append(f"before {unit[1][:3]}")  # so that `hint` is `hints`
    by_place = f"place {place}"
    # The first time or fraction needs no words, which may be translated or change with the score.
    if place == 0 and shape is not Shape.PLAIN:
        return [by_place, *by_words]
    return [*by_words, by_place]


def _score(shape: Shape, printed: str) -> int | None:
    if shape is Shape.CLOCK:
        return seconds_in(printed)
    if shape is Shape.DURATION:
        seconds = {"h": 3600, "m": 60, "s": 1}
        parts = re.findall(r"([\d.]+) ?([hms])", printed.casefold())
        return sum(int(float(amount)) * seconds[unit] for amount, unit in parts)
    return _whole(printed) if printed[0].isdigit() else None


def _whole(amount: str) -> int:
    """`1.250` is 1,250, and `80.7` is 80."""
    return whole_number(re.sub(r"[.,]\d{1,2}\Z", "", amount))
