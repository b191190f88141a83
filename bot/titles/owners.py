"""A taught game belongs to the server that taught it, so each server's has a slug of its own.

The first server to teach a recipe has `Flagle/6`, the second `Flagle/6~2`, and so on.
"""

import re
from collections.abc import Container
from itertools import chain, count

_SUFFIX = re.compile(r"~[1-9][0-9]{0,5}\Z")


def recipe_of(slug: str) -> str:
    """Return the part of a slug that says how the game is read."""
    return _SUFFIX.sub("", slug)


def unused_slug(recipe: str, used: Container[str]) -> str:
    """Return a slug for one more server's game of this recipe."""
    slugs = chain([recipe], (f"{recipe}~{place}" for place in count(2)))
    return next(slug for slug in slugs if slug not in used)
