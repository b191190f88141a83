"""Which games a server tracks: switch them on and off."""

from bot.admin.render import titles_text
from bot.admin.services.settings import Servers
from bot.language import tr
from bot.servers.rules import Server
from bot.titles import WORDLE, shown_name, title_of
from bot.ui.actions import Action
from bot.ui.fields import SlugField
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import MOST_OPTIONS, Button, Option, Screen, Select
from bot.wordle.text import lines
from cogs.results.admin.teaching import Forget


class SwitchTitle(Action, name="switch-game"):
    """Switches one game on or off in this server, or all the other games at once."""

    on: bool
    slug: SlugField | None = None  # or all but Wordle and the daily

    async def run(self, request: Request, *, servers: Servers) -> Screen:
        """Switch the games, and list them again."""
        server = request.managed_server
        others = [title.slug for title in (await servers.get(server)).titles if title is not WORDLE]
        await servers.switch_titles(server, [self.slug] if self.slug else others, self.on)
        return titles_screen(await servers.get(server))


def titles_screen(server: Server) -> Screen:
    """List a server's games, each with its switch."""
    titles = sorted((*server.dailies, *server.titles), key=lambda title: shown_name(title).casefold())
    selects = []
    for start in range(0, len(titles), MOST_OPTIONS):
        some = titles[start : start + MOST_OPTIONS]
        options = [
            Option(
                shown_name(title),
                SwitchTitle(not server.tracks(title.slug), title.slug),
                description=tr("On. Choose it to switch it off.")
                if server.tracks(title.slug)
                else tr("Off. Choose it to switch it on."),
            )
            for title in some
        ]
        # Translators: the first and last of an alphabetical list of games.
        selects.append(
            Select(tr("{first} to {last}", first=shown_name(some[0]), last=shown_name(some[-1])), options)
        )
    if server.taught:
        taught = [
            Option(tr("Forget {game}", game=title_of(slug).name), Forget(slug)) for slug in server.taught
        ]
        selects.append(Select(tr("Forget a game that I was taught"), taught))
    text = lines(
        f"### {tr('Games')}",
        tr("**Tracked here:** {games}.", games=titles_text(server)),
        "-# "
        + tr(
            "A game that is off isn't read or shown here, and its results are kept. After switching "
            "one on, `/setup import` reads its past."
        ),
    )
    buttons = [
        Button(tr("Other games on"), SwitchTitle(on=True)),
        Button(tr("Other games off"), SwitchTitle(on=False)),
    ]
    return Screen(text, [*selects, buttons])


PART = Part(actions=[SwitchTitle])
