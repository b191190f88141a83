"""Taught games of any form. The slug is the whole recipe, so a title is known from its slug alone.

A slug is the game's name, a slash and eight characters: the unit (1), the scale of its scores (2), and
digests of the score's frame (2) and cue (3). It has to fit in a button's id, beside three members' ids.
Slugs are stored, so neither this layout nor the wording of a frame or cue may ever change.
"""

import re
import string
import zlib
from collections.abc import Sequence
from enum import IntEnum
from functools import partial
from itertools import takewhile
from math import ceil, log

from bot.titles.figures import Figure, Shape, date_after, figures_around, has_grid_around
from bot.titles.grids import has_letters
from bot.titles.links import own_link
from bot.titles.owners import recipe_of
from bot.titles.title import Header, Scorecard, Title, Unit

LONGEST_NAME = 18

_DIGITS = string.digits + string.ascii_letters
_UNITS = {"p": Unit.SCORE, "c": Unit.COUNT, "t": Unit.TIME, "l": Unit.TIME_LASTED}
_SLUG = re.compile(
    rf"(?P<name>[^\W\d_](?:[^\W_]|[ .'!&+-]){{0,{LONGEST_NAME - 1}}})"
    r"/(?P<unit>[pctl])(?P<scale>[0-9a-zA-Z]{2})(?P<frame>[0-9a-zA-Z]{2})(?P<cue>[0-9a-zA-Z]{3})"
)
# Every number of two significant digits.
_SCALES = sorted({digits * 10**power for digits in range(1, 100) for power in range(7)})
# Coarse, so that most examples of one game give one slug.
_ROUND_SCORES = [digit * 10**power for power in range(7) for digit in (1, 2, 5)]
_ROUND_TIMES = (15, 30, 60, 120, 300, 600, 1800)


class _Steps(IntEnum):
    """How a scale is cut into bands. Each has its own run of `_SCALES` in a slug."""

    WHOLE = 0
    HUNDREDTHS = 1  # for small scores with decimals
    AROUND_ZERO = 2  # for scores with a sign


def recipe_slug(name: str, figures: Sequence[Figure], score: Figure, more_is_better: bool) -> str:
    """Write the slug that says how to find this score among the figures of a game's share."""
    unit = next(
        letter
        for letter, each in _UNITS.items()
        if (each.is_time, each.higher_is_better) == (score.is_time, more_is_better)
    )
    earlier = takewhile(lambda figure: score not in figure.readings, figures)
    earlier_cues = {cue for figure in earlier for cue in figure.cues}
    cue = next(cue for cue in score.cues if cue not in earlier_cues)
    steps, size = _scale(score, more_is_better)
    scale = _written(steps * len(_SCALES) + _SCALES.index(size), 2)
    return f"{name}/{unit}{scale}{_digest(score.frames[0], 2)}{_digest(cue, 3)}"


def recipe_title(slug: str) -> Title | None:
    """Build the title that a recipe's slug describes, or return None if it is no recipe."""
    parts = _SLUG.fullmatch(recipe_of(slug))
    if parts is None:
        return None
    high, low = map(_DIGITS.index, parts["scale"])
    run, place = divmod(high * len(_DIGITS) + low, len(_SCALES))
    if run >= len(_Steps):
        return None
    steps, size = _Steps(run), _SCALES[place]
    scale = size / 100 if steps is _Steps.HUNDREDTHS else size
    unit = _UNITS[parts["unit"]]
    return Title(
        slug,
        parts["name"],
        name_header(parts["name"]),
        partial(_read, parts["frame"], parts["cue"], scale),
        unit,
        _bands(unit, steps, size),
        has_grid=False,
        is_found_by_name=True,
    )


def name_header(name: str) -> str:
    """Return the header pattern that finds a game by its name.

    Only its letters and digits go into the pattern, so `Word Grid` is also `#WordGrid`.
    """
    words = [word.replace("NUMBER", "number") for word in re.findall(r"[^\W_]+", name)]
    return r"[^\w\n]{0,3}".join(words) + r"(?![^\W\d_])"


def _read(frame: str, cue: str, scale: float, name: Header, body: str) -> Scorecard | None:
    """Read a taught title's score: the figure with the recipe's cue, in a share worded alike."""
    for figure in figures_around(name, body):
        if not _has_digest(figure.cues, cue):
            continue
        is_worded_alike = figure.follows_verdict or _has_digest(figure.frames, frame)
        has_grid = has_grid_around(name, body)
        is_asked = "?" in figure.rest_of_line and not own_link(name[0], body)
        if not (has_grid or (is_worded_alike and not is_asked)):
            return None
        printed_date = date_after(body) if figure.number is None else None
        return Scorecard(
            figure.score_on(scale),
            number=figure.number,
            printed_date=printed_date,
            unkept_grid=has_grid,
            is_remark=not has_grid and has_letters(figure.rest_of_line),
        )
    return None


def _scale(score: Figure, more_is_better: bool) -> tuple[_Steps, int]:
    """Choose the steps and the scale of a taught title's scores from its example.

    A top score if more is better, and otherwise a usual one. Around zero, it is the size of a step.
    """
    example = score.score or 1
    if example < 0:
        return _Steps.AROUND_ZERO, _nearest(-example, _ROUND_SCORES)
    limit = 100 if score.shape is Shape.PERCENT else score.limit
    if limit:
        wanted, sizes = limit if more_is_better else limit / 2, _SCALES
    else:
        wanted, sizes = example * 1.4 if more_is_better else example, _ROUND_SCORES
    if wanted < 10 and example % 1:
        return _Steps.HUNDREDTHS, _nearest(wanted * 100, sizes)
    return _Steps.WHOLE, _nearest(wanted, _ROUND_TIMES if score.is_time else sizes)


def _nearest(wanted: float, steps: Sequence[int]) -> int:
    """Return the step that is nearest to a number by ratio."""
    return min(steps, key=lambda step: abs(log(step / wanted)))


def _bands(unit: Unit, steps: _Steps, scale: int) -> tuple[float, ...]:
    """Return the scores that divide a taught title's results into bands, best first."""
    if steps is _Steps.HUNDREDTHS:
        return tuple(band / 100 for band in _bands(unit, _Steps.WHOLE, scale))
    if steps is _Steps.AROUND_ZERO:
        return tuple(sorted((step * scale for step in range(-2, 3)), reverse=unit.higher_is_better))
    if unit.higher_is_better:
        bands = [ceil(scale * percent / 100) for percent in (90, 80, 70, 60, 50)]
    else:
        bands = [scale * percent // 100 for percent in (50, 75, 100, 150, 200)]
    return tuple(dict.fromkeys(bands))


def _has_digest(texts: Sequence[str], digest: str) -> bool:
    """Return whether any of the texts hashes to this digest."""
    return any(_digest(text, len(digest)) == digest for text in texts)


def _digest(text: str, length: int) -> str:
    """Hash a text to a code of the given length."""
    return _written(zlib.crc32(text.encode()), length)


def _written(number: int, length: int) -> str:
    """Write a number's last digits in base 62."""
    base = len(_DIGITS)
    return "".join(_DIGITS[number // base**power % base] for power in reversed(range(length)))
