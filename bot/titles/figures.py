"""The numbers around a game's name in a share of unknown form, and what tells each from the others."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import islice

from bot.titles.amounts import AMOUNT, CLOCK, DURATION, amount, as_decimal, clock_seconds, duration_seconds
from bot.titles.dates import DATE
from bot.titles.families import whole_number
from bot.titles.grids import CELL
from bot.titles.links import ORNAMENT
from bot.titles.title import Header


class Shape(StrEnum):
    """The way that a figure is printed. Each is a group of `_FIGURE`."""

    CLOCK = "clock"  # 1:12
    FRACTION = "fraction"  # 4/6
    DURATION = "duration"  # 1m 12s
    PERCENT = "percent"  # 95%
    EXTRA = "extra"  # +2
    MINUS = "minus"  # -3
    PLAIN = "plain"  # 1,250

    @property
    def kind(self) -> tuple["Shape", ...]:
        """The shapes that one game may print its score in: `1:12` one day, and `45s` the next."""
        kinds = ((Shape.CLOCK, Shape.DURATION), (Shape.PLAIN, Shape.EXTRA, Shape.MINUS))
        return next((kind for kind in kinds if self in kind), (self,))


@dataclass(frozen=True)
class Figure:
    """A number that may be the score."""

    printed: str
    shape: Shape
    score: float | None  # None is the X of a loss
    as_decimal: float | None  # for one like `7.125`, where `score` takes the point to part thousands
    limit: float | None  # the 6 of 4/6
    label: str  # the word before it
    unit: str  # the word after it
    cues: tuple[str, ...]  # ways to find it in another share of its game, the surest first
    frames: tuple[str, ...]  # the wording around it, which talk about the game doesn't have
    number: int | None  # the puzzle's, if this is the score
    rest_of_line: str  # what follows it, without links
    follows_verdict: bool  # as in `🥈 Great 77%`, whose words change with the score
    can_be_taught: bool  # it is no part of an address, no streak, and no row of boards such as 4️⃣6️⃣

    @property
    def is_time(self) -> bool:
        """Whether the figure is printed as a time."""
        return self.shape in Shape.CLOCK.kind

    @property
    def readings(self) -> list["Figure"]:
        """The figure once for each score that it may be, the likelier first."""
        return [self] if self.as_decimal is None else [self, replace(self, score=self.as_decimal)]

    def score_on(self, scale: float) -> float | None:
        """Return the score in a game of this scale: `7.125` has decimals if 7,125 is far beyond it."""
        if self.score is None or self.as_decimal is None:
            return self.score
        far = _FAR_WITH_A_POINT if "." in self.printed else _FAR_WITH_A_COMMA
        return self.as_decimal if abs(self.score) > far * scale else self.score


POINTS = re.compile(r"scored?|got|total|points?|pts", re.I)
TRIES = re.compile(r"guess(?:es)?|try|tries|moves?|hints?|mistakes?|clicks?", re.I)

_FAR_WITH_A_POINT = 30
_FAR_WITH_A_COMMA = 300  # which seldom has three decimals after it
_LOOK_BACK = 300
_MOST_AFTER = 18  # with those before, they fit in one select
_MOST_BEFORE = 7
_GAP = r"[^\S\n]"
_WORD = r"[^\W\d_]{1,30}"
_MINUS = r"(?<![-−–%)])[-−–][$€£]?"
_FIGURE = re.compile(
    r"(?<![\w#])(?<!\d[.,/])(?<!\s-)(?:"
    rf"(?P<clock>{CLOCK})"
    rf"|(?P<duration>{DURATION})"
    rf"|(?P<sign>{_MINUS})?(?:"
    rf"(?P<fraction>{AMOUNT}|[x💀]) ?/ ?(?P<limit>{AMOUNT})"
    rf"|(?P<percent>{AMOUNT}) ?%"
    rf"|\+(?P<extra>{AMOUNT})"
    rf"|(?(sign)(?P<minus>{AMOUNT})(?!:\d)|(?P<plain>{AMOUNT}))(?!x\d)"
    r"))",
    re.I,
)
_NUMBER = r"(?P<number>\d{1,3}[,.]\d{3}|\d{1,6})(?![\d/%]|[:.,]\d)"
_NUMBER_SIGN = r"(?:\#|\b(?:no|nr|n|day|puzzle)\b[.°º]{0,2} ?\#?)"
# On the name's line or at the start of the next, since a `#12` further on may be a rank.
_LABELLED_NUMBER = re.compile(rf"\A[^\n]{{0,40}}?(?:\n\W{{0,4}}?)?{_NUMBER_SIGN}{_NUMBER}", re.I)
_NAMED_NUMBER = re.compile(rf"\b(?:game|board|puzzle) \#{_NUMBER}", re.I)
_BARE_NUMBER = re.compile(rf"(?:{_GAP}{{0,3}}|/){_NUMBER}(?! ?(?:points|pts|guess|tries|moves))", re.I)
_DURATION = re.compile(DURATION, re.I)
_DATE = re.compile(DATE, re.I)
# After a digit, `:00:` is part of a time, and no emoji's name.
_NO_FIGURES = re.compile(rf"(?<!\d)(?:{ORNAMENT.pattern})|<[@#][!&]?\d{{1,20}}>|{DATE}", re.I)
_LABEL = re.compile(rf"(?:({_WORD}){_GAP})?({_WORD})(?:{_GAP}|[:=]){{1,4}}\Z")
_UNIT = re.compile(rf"{_GAP}?({_WORD})")
_NEXT_WORD = re.compile(rf"{_GAP}{{1,3}}({_WORD})")
_GRID = re.compile(rf"(?:(?:{CELL})\s{{0,3}}){{4}}|^{_GAP}*+(?:[^\w\x00-\xff]{_GAP}?){{3,}}+$", re.M)
_EMOJI = r"[\u2600-\u2bff\U0001f000-\U0001faff]"
# One word, or up to three after an emoji. Talk such as `Dad got 51%` is neither.
_VERDICT = re.compile(
    rf"(?:{_EMOJI}{_GAP}?(?P<phrase>{_WORD}(?:[ '’]{_WORD}){{0,2}})"
    rf"|(?:^|[^\w\s'’]|\d){_GAP}{{0,3}}(?P<word>{_WORD}))"
    r"[^\w\n:=?]{1,8}\Z",
    re.M,
)
_KEYCAP = "\u20e3"
_KEYCAPS = re.compile(rf"(?:\d{_KEYCAP}){{2,}}")
_STREAK = re.compile(rf"(?:🔥|streak)(?:{_GAP}|[:=]){{0,4}}\Z", re.I)
_BLANK = "\0"  # neither a word nor a gap


def figures_around(name: Header, body: str) -> list[Figure]:
    """List the figures after a game's name, then those before it, the nearest first on each side."""
    before = _masked(_before(name))
    after = _masked(body)
    labelled = _LABELLED_NUMBER.match(after) or _NAMED_NUMBER.search(after) or _NAMED_NUMBER.search(before)
    numbered = labelled or _BARE_NUMBER.match(after)
    opening = before.rpartition("\n")[2]
    # How a time is spelled is no part of the wording, though a stored slug may have it.
    leads = [" ".join(re.findall(_WORD, text)) for text in (_DURATION.sub(_BLANK, opening), opening)]
    is_dated = date_after(body) is not None
    # The next word is part of a cue, since `Flagle Mini` is another game than `Flagle`.
    next_word = _NEXT_WORD.match(after)
    sides = {"before": "before", "after": f"after {next_word[1]}" if next_word else "after"}

    matches = list(_matches(before, after))
    if labelled:
        matches = [(side, found) for side, found in matches if not _overlap(found, labelled)]
    totals = Counter((side, _shape(found).kind) for side, found in matches)
    keycaps = {run.replace(_KEYCAP, "") for run in _KEYCAPS.findall(_before(name) + body)}

    figures = []
    earlier: dict[str, list[Shape]] = {side: [] for side in sides}
    for side, found in matches:
        is_the_number = numbered is not None and _overlap(found, numbered)
        number = whole_number(numbered["number"]) if numbered and not is_the_number else None
        has_puzzle = number is not None or is_dated
        shape = _shape(found)
        preceding = found.string[max(found.start() - 70, 0) : found.start()]
        labels = _LABEL.search(preceding)
        label = labels[2] if labels else ""
        units = _UNIT.match(found.string, found.end())
        unit = units[1] if units else ""
        follows_verdict = side == "after" and not any(leads) and _ends_in_verdict(preceding, has_puzzle)
        by_words = _by_words(None if follows_verdict else labels, unit)
        cues = _cues(shape, earlier[side], by_words, is_alone=totals[side, shape.kind] == 1)
        # An example that was taught before verdicts were told from labels has one of these.
        cues += [f"{shape}|{way}" for way in _by_words(labels, "")]
        earlier[side].append(shape)
        is_address = side == "after" and preceding == "/"
        is_streak = shape is Shape.PLAIN and bool(_STREAK.search(preceding)) and not POINTS.fullmatch(unit)
        is_row_of_boards = found[0] in keycaps and not (label or unit)
        score, other_score = _scores(shape, found)
        figure = Figure(
            printed=found[0],
            shape=shape,
            score=score,
            as_decimal=other_score,
            limit=amount(found["limit"]) if found["limit"] else None,
            label=label,
            unit=unit,
            cues=tuple(f"{sides[side]}|{cue}".casefold() for cue in cues),
            frames=tuple(f"{lead}|{label}|{has_puzzle}".casefold() for lead in leads),
            number=number,
            rest_of_line=found.string[found.end() :].partition("\n")[0],
            follows_verdict=follows_verdict,
            can_be_taught=not (is_address or is_streak or is_row_of_boards),
        )
        figures.append(figure)
    return figures


def date_after(body: str) -> str | None:
    """Find the date that is printed on the line of a game's name, or on the next."""
    heading = "\n".join(body.split("\n")[:2])
    printed = _DATE.search(ORNAMENT.sub(_BLANK, heading))
    return printed[0] if printed else None


def has_grid_around(name: Header, body: str) -> bool:
    """Whether a grid of emoji stands before or after a game's name."""
    return bool(_GRID.search(body) or _GRID.search(_before(name)))


def _before(name: Header) -> str:
    """Return the text just before a title's name, back to the previous header at most."""
    return name.string[max(name.pos, name.start() - _LOOK_BACK) : name.start()]


def _masked(text: str) -> str:
    """Blank a text's links, mentions and dates, and turn its keycaps into digits."""
    return _NO_FIGURES.sub(_BLANK, text.replace(_KEYCAP, ""))


def _matches(before: str, after: str) -> Iterator[tuple[str, re.Match[str]]]:
    """Yield the figures nearest to a title's name, each with the side that it is on."""
    for found in islice(_FIGURE.finditer(after), _MOST_AFTER):
        yield "after", found
    for found in islice(reversed(list(_FIGURE.finditer(before))), _MOST_BEFORE):
        yield "before", found


def _overlap(figure: re.Match[str], numbered: re.Match[str]) -> bool:
    """Return whether a figure is the same text as the puzzle's number."""
    return figure.string is numbered.string and figure.start() == numbered.start("number")


def _shape(found: re.Match[str]) -> Shape:
    """Return the shape of figure that the pattern matched."""
    return next(shape for shape in Shape if found[shape])


def _ends_in_verdict(text: str, has_puzzle: bool) -> bool:
    """Return whether a text ends in a game's verdict on the score.

    Without an emoji, only a puzzle's number or date shows that the text is a share.
    """
    verdict = _VERDICT.search(text)
    if verdict is None or not (verdict["phrase"] or has_puzzle):
        return False
    words = (verdict["phrase"] or verdict["word"]).split()
    return words[0][0].isupper() and not (POINTS.fullmatch(words[-1]) or TRIES.fullmatch(words[-1]))


def _by_words(labels: re.Match[str] | None, unit: str) -> list[str]:
    """Return the cues that identify a figure by the words before it and its unit."""
    ways = [f"after {labels[2]}", f"after {labels[1]} {labels[2]}"] if labels else []
    if unit:
        ways.append(f"before {unit[:3]}")  # so that `hint` is `hints`
    return ways


def _cues(shape: Shape, earlier: list[Shape], by_words: list[str], is_alone: bool) -> list[str]:
    """List the ways to find a figure, under each shape that its game's example may have had."""
    place = sum(each in shape.kind for each in earlier)
    among_its_shape = f"place {earlier.count(shape)}"
    by_place = [f"place {place} of its kind"] if len(shape.kind) > 1 else []
    if is_alone or not by_place:
        by_place.insert(0, among_its_shape)
    # The first time or fraction needs no words, which may be translated or change with the score.
    is_told_by_place = place == 0 and shape not in (Shape.PLAIN, Shape.MINUS)
    ways = [*by_place, *by_words] if is_told_by_place else [*by_words, *by_place]
    shapes = dict.fromkeys([shape, *shape.kind])
    return [*(f"{each}|{way}" for each in shapes for way in ways), f"{shape}|{among_its_shape}"]


def _scores(shape: Shape, found: re.Match[str]) -> tuple[float | None, float | None]:
    """Return a figure's `score` and `as_decimal`. A limit settles which of the two it is."""
    printed = found[shape]
    if shape is Shape.CLOCK:
        return clock_seconds(printed), None
    if shape is Shape.DURATION:
        return duration_seconds(printed), None
    if not printed[0].isdigit():
        return None, None
    sign = -1 if found["sign"] else 1
    score, decimal = amount(printed), as_decimal(printed)
    if decimal is None:
        return sign * score, None
    if shape not in (Shape.FRACTION, Shape.PERCENT):
        return sign * score, sign * decimal
    limit = amount(found["limit"] or "100")
    return sign * (decimal if score > 2 * limit else score), None  # a bonus may pass the limit
