"""`/me`, a member's own settings and data, and `/help`."""

import asyncio

from discord import app_commands

from bot.render.export import export_files
from bot.render.servers import INTENT_OFF
from bot.render.text import count, escape, lines, squares
from bot.rules.errors import Refusal
from bot.rules.players import Palette
from bot.ui.buttons import DANGER, Action, Interaction, button
from bot.ui.cog import Cog, choices, player_of, server_of, suggest
from bot.ui.replies import can_attach, in_place, private
from bot.ui.router import handles
from bot.ui.screen import Screen

_HELP = """\
### Tilewise
**Results.** Paste your Wordle share as always, or use `/submit`.
-# ✅ stored · 🔁 your first result stands · ⚠️ it can't be true (`/submit` says why)
`/stats`, `/history` and `/leaderboard` show the records.

**Play.** `/play` opens today's word in private, and `/guess` makes a guess.
-# Other modes: practice, together, challenge.
`/review` rates a game's skill and luck, and `/solve` shows how the bot plays a word.

**Hints.** `/hint` ranks your next guess. Build the board with buttons, or type `crane bybbg`.
-# g right · y elsewhere · b absent. You can DM me that too.
`/openers` rates opening words, and `/traps` lists the families that lose games.

**You.** `/me` sets your palette, claims a name, and exports or erases your data.
**Admins.** `/setup import` reads a channel's past; `/setup` also has channels, time zone and recap."""
_ERASE = """\
### Erase everything?
Your results, games, streaks, claims and settings go, in every server. An import won't bring them back.
-# I keep only a small marker with your id, to make sure of that. `/me export` saves a copy first."""


class MeCommands(Cog):
    me = app_commands.Group(name="me", description="Your own settings and data")

    @app_commands.command(name="help", description="What Tilewise does, in one screen")
    @private
    async def _help(self, interaction: Interaction) -> Screen:
        return Screen(lines(_HELP, None if self.bot.intents.message_content else INTENT_OFF))

    @me.command(name="palette", description="Choose the colours of your boards and cards")
    @app_commands.describe(palette="Contrast is orange and blue")
    @app_commands.choices(palette=choices(Palette))
    @private
    async def _palette(self, interaction: Interaction, palette: str) -> Screen:
        await self.services.privacy.set_palette(player_of(interaction), Palette(palette))
        right, elsewhere, absent = list(squares("gyb", Palette(palette)))
        return Screen(f"Your palette is now {right} right · {elsewhere} elsewhere · {absent} absent.")

    @me.command(name="tracking", description="Stop or resume having your results read and ranked")
    @app_commands.describe(enabled="False stops it")
    @private
    async def _tracking(self, interaction: Interaction, enabled: bool) -> Screen:
        await self.services.privacy.set_tracked(player_of(interaction), enabled)
        if enabled:
            return Screen("Your results are read and ranked again.")
        return Screen("I no longer read your results or show you in tables. `/me erase` deletes what I have.")

    @me.command(name="claim", description="Claim a name from the Wordle app's summaries as yours")
    @app_commands.describe(name="The name as the summaries write it")
    @private
    async def _claim(self, interaction: Interaction, name: str) -> Screen:
        name, results = await self.services.claims.claim(player_of(interaction), server_of(interaction), name)
        return Screen(f"**{escape(name)}** is now you, with {count(results, 'result')} from the past.")

    @_claim.autocomplete("name")
    async def _waiting(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return suggest(await self.services.claims.names(interaction.guild_id or 0, waiting=True), typed)

    @me.command(name="export", description="Download your data as CSV and JSON")
    @private
    async def _export(self, interaction: Interaction) -> Screen:
        if not can_attach(interaction):
            raise Refusal("I lack the **Attach Files** permission here. Run `/me export` in a DM with me.")
        player = player_of(interaction)
        data = await self.services.privacy.export(player)
        files = await asyncio.to_thread(export_files, player.name, data.results, data.games, data.stored)
        return Screen(
            f"{count(len(data.results), 'result')} and {count(len(data.games), 'game')}.", files=files
        )

    @me.command(name="erase", description="Delete all your data, after a confirmation")
    @private
    async def _ask_erase(self, interaction: Interaction) -> Screen:
        owner = interaction.user.id
        row = [
            button("Erase everything", Action.ERASE, owner, style=DANGER),
            button("Cancel", Action.CANCEL, owner),
        ]
        return Screen(_ERASE, [row])

    @handles(Action.ERASE)
    @in_place
    async def _erase(self, interaction: Interaction) -> Screen:
        await self.services.privacy.erase(player_of(interaction))
        return Screen(
            "Erased. Results that you post from now on are read, unless you switch `/me tracking` off."
        )

    @handles(Action.CANCEL)
    @in_place
    async def _cancel(self, interaction: Interaction) -> Screen:
        return Screen("Nothing was changed.")
