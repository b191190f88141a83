"""Choose a title: by a command's option, or on a screen."""

from collections.abc import Callable, Iterable, Sequence

from discord import app_commands

from bot.errors import Refusal, quote
from bot.standings.rules.ranking import OVERALL
from bot.titles import DAILIES, TITLES, UNDATED, Title, find_title, title_of
from bot.titles.owners import recipe_of
from bot.ui.actions import Action
from bot.ui.handlers import completing
from bot.ui.request import Request
from bot.ui.screen import Button, Option, Row, Select

TITLE_HELP = "Wordle, my own daily, or another game"
_MOST_OPTIONS = 25


async def read_slug(request: Request, typed: str | None) -> str | None:
    """A slug, or the name of a game that is built in, taught here or played by whoever asks."""
    if typed is None:
        return None
    wanted = typed.strip().casefold()
    if wanted in UNDATED:  # a mode, as `/play` names it
        return UNDATED[wanted].slug
    titles = (*DAILIES.values(), *TITLES, *UNDATED.values(), *await _local_titles(request))
    if any(title.slug == typed for title in titles):  # two servers' games may have one name
        return typed
    named = (each for each in titles if wanted in (recipe_of(each.slug).casefold(), each.name.casefold()))
    if (title := next(named, None) or find_title(typed)) is None:
        raise Refusal(f"I know no game called {quote(typed)}. Pick one from the list.")
    return title.slug


async def _local_titles(request: Request) -> list[Title]:
    """Of two games with one name, the member's own comes first."""
    services = request.services
    player = request.player
    slugs = await services.records.offered(player)
    if player.server:
        slugs += (await services.servers.get(player.server)).taught
    return [title_of(slug) for slug in slugs]


def title_choices(slugs: Iterable[str], typed: str) -> list[app_commands.Choice[str]]:
    fitting = [slug for slug in slugs if typed.casefold() in f"{_label(slug)} {slug}".casefold()]
    return [app_commands.Choice(name=_label(slug), value=slug) for slug in fitting[:_MOST_OPTIONS]]


@completing
async def own_titles(request: Request, typed: str) -> list[app_commands.Choice[str]]:
    return title_choices(await request.services.records.offered(request.player), typed)


@completing
async def server_titles(request: Request, typed: str) -> list[app_commands.Choice[str]]:
    return title_choices(await request.services.tables.offered(request.interaction.guild_id or 0), typed)


def title_rows(
    shown: str, offered: Sequence[str], show: Callable[[str], Action], buttons: list[Button]
) -> list[Row]:
    """One other title gets a button beside the rest, and several a select."""
    others = [slug for slug in offered if slug != shown]
    if len(others) <= 1:
        return [[*(Button(f"Show {_label(slug)}", show(slug)) for slug in others), *buttons]]
    return [
        buttons,
        Select("Another game", [Option(_label(slug), show(slug)) for slug in others[:_MOST_OPTIONS]]),
    ]


def _label(slug: str) -> str:
    return "All games" if slug == OVERALL else title_of(slug).name
