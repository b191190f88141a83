"""Games that an admin taught the bot, from a share such as `Flagle 123 4/6`. Its slug is `Flagle/6`.

A share of any other form is read by a recipe: see `bot.titles.recipes`.
"""

import re
from dataclasses import replace
from functools import lru_cache

from bot.titles.families import guesses_in, guesses_out_of, limited
from bot.titles.grids import looks_like_a_grid
from bot.titles.owners import recipe_of
from bot.titles.recipes import recipe_title
from bot.titles.title import Header, Scorecard, Title

_NAME = r"[^\W\d_](?:[^\W_]|[ .'!&+-]){0,23}"
_SLUG = re.compile(rf"(?P<name>{_NAME})/(?P<out_of>[2-9]|1\d|20)")
# The date that some games put after their number.
_ASIDE = r"(?:\([\d./-]{6,10}\))?"
_EXAMPLE = re.compile(
    rf"^\W{{0,8}}?(?P<name>{_NAME}?)\s{{0,3}}\#?\d[\d,.]{{0,6}}\s{{1,3}}{_ASIDE}\s?(?:\d\d?|x)/(?P<out_of>\d\d?)(?![\d/])",
    re.I | re.M,
)
# Its own words and emoji aren't known, so they go by their form: a line of emoji, or one like `Streak: 3`.
_HALLMARK = r"\n(?:[^\w\x00-\xff] ?){3,}+|\n[^\n:]{1,30}+: {0,3}\d"
MAY_BE_TAUGHT = re.compile(r"\d")  # without this, a message holds no taught game
LOOKS_TAUGHT = re.compile(r"[\dx]/\d|#\d|\d[^\n]{0,80}\n|\n[^\n]{0,80}\d", re.I)  # more than chat does


def slugs_in(text: str) -> list[str]:
    """List the slugs of the games that this text could teach, from lines like `Flagle 123 4/6`."""
    slugs = (f"{' '.join(each['name'].split())}/{each['out_of']}" for each in _EXAMPLE.finditer(text))
    return [slug for slug in slugs if _SLUG.fullmatch(slug)]


@lru_cache(maxsize=4096)
def taught_title(slug: str) -> Title | None:
    """Build the title that a taught game's slug describes, or return None if it describes none."""
    parts = _SLUG.fullmatch(recipe_of(slug))
    if parts is None:
        return recipe_title(slug)
    name = parts["name"]
    out_of = int(parts["out_of"])
    literal = " ".join(re.escape(word).replace("NUMBER", "number") for word in name.split())
    # With its own limit in the header, it leaves a namesake that has another limit alone.
    header = f"{literal} NUMBER {_ASIDE} {guesses_out_of(str(out_of))}"
    return replace(limited(slug, name, header, _read, out_of, day_zero=None), hallmark=_HALLMARK)


def _read(header: Header, body: str) -> Scorecard:
    """Read the guesses in a taught title's header, and note whether a grid follows."""
    return Scorecard(guesses_in(header), unkept_grid=looks_like_a_grid(body))
