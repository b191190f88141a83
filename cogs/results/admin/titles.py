"""Which games a server tracks: switch them on and off, and teach the bot another."""

import discord
from discord import app_commands

from bot.render.scores import puzzle_name, result_score, title_name
from bot.render.servers import titles_text
from bot.render.text import lines
from bot.rules.errors import Refusal
from bot.rules.servers import Server
from bot.rules.shares import read_shares
from bot.titles import DAILY, TITLES, WORDLE, title_of
from bot.titles.splitter import without_markdown
from bot.titles.taught import slugs_in
from bot.ui.actions import Action, Interaction
from bot.ui.fields import SlugField
from bot.ui.links import CancelLink
from bot.ui.parts import Part
from bot.ui.people import managed_server
from bot.ui.replies import private
from bot.ui.screen import PRIMARY, Button, Option, Screen, Select

_OPTIONS_A_SELECT = 25


class SwitchTitle(Action, name="switch-game"):
    on: bool
    slug: SlugField | None = None  # or all but Wordle and the daily

    async def run(self, interaction: Interaction) -> Screen:
        servers = interaction.client.services.servers
        server = managed_server(interaction)
        others = [title.slug for title in (await servers.get(server)).titles if title is not WORDLE]
        await servers.switch_titles(server, [self.slug] if self.slug else others, self.on)
        return titles_screen(await servers.get(server))


def titles_screen(server: Server) -> Screen:
    titles = sorted((DAILY, *server.titles), key=lambda title: title.name.casefold())
    selects = []
    for start in range(0, len(titles), _OPTIONS_A_SELECT):
        some = titles[start : start + _OPTIONS_A_SELECT]
        options = [
            Option(
                title.name,
                SwitchTitle(not server.tracks(title.slug), title.slug),
                description="On. Choose it to switch it off."
                if server.tracks(title.slug)
                else "Off. Choose it to switch it on.",
            )
            for title in some
        ]
        selects.append(Select(f"{some[0].name} to {some[-1].name}", options))
    text = lines(
        "### Games",
        f"**Tracked here:** {titles_text(server)}.",
        "-# A game that is off isn't read or shown here, and its results are kept. After switching one on, "
        "`/setup import` reads its past.",
    )
    buttons = [Button("Other games on", SwitchTitle(True)), Button("Other games off", SwitchTitle(False))]
    return Screen(text, [*selects, buttons])


@app_commands.context_menu(name="Track this game")
@app_commands.default_permissions(manage_guild=True)
@app_commands.guild_only()
@app_commands.guild_install()
@private
async def track_this_game(interaction: Interaction, message: discord.Message) -> Screen:
    server = await interaction.client.services.servers.get(managed_server(interaction))
    text = message.content
    posted = message.created_at
    for slug in slugs_in(without_markdown(text)):
        known = {
            each.casefold()
            for each in (
                *server.taught,
                *(f"{title.name}/{slug.split('/')[1]}" for title in (DAILY, *TITLES)),
            )
        }
        if slug.casefold() not in known and (found := read_shares(text, posted, [title_of(slug)]).shares):
            understood = (
                f"I read that as **{puzzle_name(found[0].result)}**, "
                f"with **{result_score(found[0].result)}**."
            )
            notes = (
                "Fewer guesses is better, and X is a loss. "
                "I work out each puzzle's day from the numbers that people post."
            )
            buttons = [Button("Track it", Teach(slug), PRIMARY), Button("Cancel", CancelLink())]
            return Screen(lines(f"### Track {title_name(slug)}?", understood, f"-# {notes}"), [buttons])
    if known_share := next(iter(read_shares(text, posted, server.titles).shares), None):
        raise Refusal(
            f"I already know {title_name(known_share.title)}. `/setup games` switches it on or off."
        )
    raise Refusal("I can learn a game whose share has a line such as `Name 123 4/6`, and that one has none.")


class Teach(Action, name="teach"):
    slug: SlugField

    async def run(self, interaction: Interaction) -> Screen:
        await interaction.client.services.servers.teach(managed_server(interaction), self.slug)
        return Screen(f"{title_name(self.slug)} is tracked here from now on. `/setup import` reads its past.")


PART = Part(menus=[track_this_game], actions=[SwitchTitle, Teach])
