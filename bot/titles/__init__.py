"""Pure: one small declaration for each daily game, and the splitter that finds their shares in a message."""

from bot.titles import boards, geography, languages, linkedin, nyt, puzzles
from bot.titles.hosted import DAILIES, DAILY, UNDATED, shown_name
from bot.titles.taught import taught_title
from bot.titles.title import Title
from bot.titles.wordle import WORDLE

__all__ = ["DAILIES", "DAILY", "TITLES", "UNDATED", "WORDLE", "Title", "find_title", "shown_name", "title_of"]

TITLES: tuple[Title, ...] = (
    WORDLE,
    *nyt.TITLES,
    *boards.TITLES,
    *puzzles.TITLES,
    *geography.TITLES,
    *linkedin.TITLES,
    *languages.TITLES,
)
_BY_SLUG = {title.slug: title for title in (*TITLES, *DAILIES.values(), *UNDATED.values())}


def find_title(slug: str) -> Title | None:
    """Return the built-in, hosted or taught title with this slug, or None."""
    return _BY_SLUG.get(slug) or taught_title(slug)


def title_of(slug: str) -> Title:
    """Return the title of a slug that was stored, and so is known."""
    title = find_title(slug)
    assert title, slug
    return title
