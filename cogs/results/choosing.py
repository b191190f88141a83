"""Choose a title: by a command's option, or on a screen."""

from collections.abc import Callable, Iterable, Sequence

from discord import app_commands

from bot.errors import Refusal, quote
from bot.language import tr, translatable
from bot.members.rules import Player
from bot.standings.rules.ranking import OVERALL
from bot.standings.services.tables import Tables
from bot.stats.services import Records
from bot.titles import DAILIES, TITLES, UNDATED, find_title, shown_name, title_of
from bot.titles.owners import recipe_of
from bot.ui.actions import Action
from bot.ui.handlers import completing
from bot.ui.request import Request
from bot.ui.screen import MOST_OPTIONS, Button, Option, Row, Select

TITLE_HELP = translatable("Wordle, my own daily, or another game")


async def read_slug(records: Records, player: Player, typed: str | None) -> str | None:
    """Return the slug of the game that was typed: one built in, taught here or played by the player."""
    if typed is None:
        return None
    wanted = typed.strip().casefold()
    if wanted in UNDATED:  # a mode, as `/play` names it
        return UNDATED[wanted].slug
    titles = (*DAILIES.values(), *TITLES, *UNDATED.values(), *await records.local_titles(player))
    if any(title.slug == typed for title in titles):  # two servers' games may have one name
        return typed
    named = (
        each
        for name in (wanted, f"the {wanted}")
        for each in titles
        if name in (recipe_of(each.slug).casefold(), each.name.casefold())
    )
    if (title := next(named, None) or find_title(typed)) is None:
        raise Refusal(tr("I know no game called {name}. Pick one from the list.", name=quote(typed)))
    return title.slug


def _choices(slugs: Iterable[str], typed: str) -> list[app_commands.Choice[str]]:
    """Return the titles that match what is typed, as suggestions."""
    fitting = [slug for slug in slugs if typed.casefold() in f"{_label(slug)} {slug}".casefold()]
    return [app_commands.Choice(name=_label(slug), value=slug) for slug in fitting[:MOST_OPTIONS]]


@completing
async def own_titles(request: Request, typed: str, *, records: Records) -> list[app_commands.Choice[str]]:
    """Suggest the titles that the player plays."""
    return _choices(await records.offered(request.player), typed)


@completing
async def server_titles(request: Request, typed: str, *, tables: Tables) -> list[app_commands.Choice[str]]:
    """Suggest the titles that the server has tables for."""
    return _choices(await tables.offered(request.player.server or 0), typed)


def title_rows(
    shown: str, offered: Sequence[str], show: Callable[[str], Action], buttons: list[Button]
) -> list[Row]:
    """Return the controls that switch title: a button beside the rest for one, a select for several."""
    others = [slug for slug in offered if slug != shown]
    if len(others) <= 1:
        return [[*(Button(tr("Show {game}", game=_label(slug)), show(slug)) for slug in others), *buttons]]
    return [
        buttons,
        Select(tr("Another game"), [Option(_label(slug), show(slug)) for slug in others[:MOST_OPTIONS]]),
    ]


def _label(slug: str) -> str:
    """Return a title's name, or "All games" for the overall table."""
    return tr("All games") if slug == OVERALL else shown_name(title_of(slug))
