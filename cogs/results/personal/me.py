"""`/me`, a member's own settings and data."""

import asyncio

from discord import app_commands

from bot.account.reminders.services import Reminders
from bot.account.render import export_files
from bot.account.services import Privacy
from bot.dates.zones import zone_label
from bot.errors import Refusal
from bot.formats import listing
from bot.history.services.history import History
from bot.intake.official_app.services.claims import Claims
from bot.language import tr, tr_count, translatable
from bot.members.rules import Palette
from bot.recaps.today.services import DayViews
from bot.review.readings.services import Readings
from bot.ui.actions import Action
from bot.ui.handlers import completing, private
from bot.ui.links import CancelLink
from bot.ui.options import suggest, zone_choices
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import DANGER, Button, Screen
from bot.wordle.text import countdown, lines, squares
from cogs.results.personal.claims import claim_name, waiting_names
from cogs.results.personal.language import choose_language
from cogs.results.personal.reminders import StopReminders

_PALETTE_CHOICES = [
    # Translators: the name of a palette, as is "contrast".
    app_commands.Choice(name=translatable("standard"), value=Palette.STANDARD.value),
    app_commands.Choice(name=translatable("contrast"), value=Palette.CONTRAST.value),
]

me = app_commands.Group(name="me", description=translatable("Your own settings and data"))
me.add_command(choose_language)


@me.command(name="palette", description=translatable("Choose the colours of your boards and cards"))
@app_commands.describe(palette=translatable("Contrast is orange and blue"))
@app_commands.choices(palette=_PALETTE_CHOICES)
@private
async def _palette(request: Request, palette: str, *, privacy: Privacy) -> Screen:
    """Set the colours in which the player sees grids."""
    await privacy.set_palette(request.player, Palette(palette))
    right, elsewhere, absent = list(squares("gyb", Palette(palette)))
    return Screen(
        tr(
            "Your palette is now {right} right · {elsewhere} elsewhere · {absent} absent.",
            right=right,
            elsewhere=elsewhere,
            absent=absent,
        )
    )


@me.command(name="tracking", description=translatable("Stop or resume having your results read and ranked"))
@app_commands.describe(enabled=translatable("False stops it"))
@private
async def _tracking(request: Request, enabled: bool, *, privacy: Privacy) -> Screen:
    """Switch the reading and ranking of the player's results on or off."""
    await privacy.set_tracked(request.player, enabled)
    if enabled:
        return Screen(tr("Your results are read and ranked again."))
    return Screen(tr("I no longer read your results or show you in tables. `/me erase` deletes what I have."))


@me.command(name="remind", description=translatable("Get one DM a day, if you haven't played by then"))
@app_commands.describe(
    hour=translatable("From 0 to 23; 20 at first"),
    zone=translatable("Your time zone; this server's at first"),
    enabled=translatable("False stops it"),
)
@app_commands.autocomplete(zone=zone_choices)
@private
async def _remind(
    request: Request,
    hour: app_commands.Range[int, 0, 23] | None = None,
    zone: str | None = None,
    enabled: bool = True,
    *,
    reminders: Reminders,
) -> Screen:
    """Set or stop the player's daily reminder."""
    if not enabled:
        return await request.show(StopReminders())
    reminder = await reminders.set(request.player, hour, zone)
    text = lines(
        tr(
            "I'll DM you at **{time}** (`{zone}`) on days when you haven't played.",
            time=f"{reminder.hour:02}:00",
            zone=zone_label(reminder.zone),
        ),
        "-# " + tr("The next check is {when}. Your DMs have to be open to me.", when=countdown(reminder.due)),
    )
    return Screen(text, [[Button(tr("Stop"), StopReminders())]])


@me.command(
    name="reviews",
    description=translatable("Get a DM after each Wordle that you paste, a few taps from its review"),
)
@app_commands.describe(enabled=translatable("False stops it"))
@private
async def _reviews(request: Request, enabled: bool = True, *, readings: Readings) -> Screen:
    """Switch the DM with a reading of each paste on or off."""
    await readings.set_dms(request.player.id, enabled)
    if enabled:
        promise = tr("When you paste a Wordle, I'll DM you my reading of its words, to confirm for a review.")
        return Screen(lines(promise, f"-# {tr('Your DMs have to be open to me.')}"))
    return Screen(tr("No more DMs after a paste. `/review` still reads your game."))


@me.command(
    name="words",
    description=translatable("Show your words and reviews to friends who have finished, or stop"),
)
@app_commands.describe(show=translatable("False keeps them private"))
@private
async def _words(request: Request, show: bool, *, day_views: DayViews) -> Screen:
    """Set whether friends who have finished a puzzle may see the player's words."""
    await day_views.set_shows_words(request.player, show)
    if show:
        return Screen(
            tr("Friends who have finished the same puzzle can now see your words and reviews in `/today`.")
        )
    return Screen(tr("Your words are private. Others see only your colours."))


@me.command(
    name="claim", description=translatable("Claim a name from the Wordle app or an imported chat as yours")
)
@app_commands.describe(name=translatable("The name as it is written there"))
@private
async def _claim(request: Request, name: str, *, claims: Claims, history: History) -> Screen:
    """Claim a name in the official app's summaries or in an import as the player's own."""
    return await claim_name(request, claims, history, name)


@_claim.autocomplete("name")
@completing
async def _waiting(
    request: Request, typed: str, *, claims: Claims, history: History
) -> list[app_commands.Choice[str]]:
    """Suggest unclaimed names that match what is typed."""
    return suggest(await waiting_names(request.player.server or 0, claims, history), typed)


@me.command(name="export", description=translatable("Download your data as CSV and JSON"))
@private
async def _export(request: Request, *, privacy: Privacy) -> Screen:
    """Send the player all their data as files."""
    if not request.can_attach:
        raise Refusal(tr("I lack the **Attach Files** permission here. Run `/me export` in a DM with me."))
    player = request.player
    data = await privacy.export(player)
    files = await asyncio.to_thread(
        export_files, player.name, data.results, data.games, data.words, data.stored
    )
    results = tr_count("{count} result", "{count} results", len(data.results))
    games = tr_count("{count} game", "{count} games", len(data.games))
    return Screen(f"{listing([results, games])}.", files=files)


@me.command(name="erase", description=translatable("Delete all your data, after a confirmation"))
@private
async def _ask_erase(request: Request) -> Screen:
    """Ask the player to confirm that all their data should be erased."""
    notes = [
        tr("I keep only a small marker with your id, to make sure of that, and any strikes by admins."),
        tr(
            "If you have had help with today's Wordle, or seen a friend's words, "
            "a new result for it shows as assisted."
        ),
        tr("`/me export` saves a copy first."),
    ]
    text = lines(
        f"### {tr('Erase everything?')}",
        tr(
            "Your results, games, streaks, claims and settings go, in every server. "
            "An import won't bring them back."
        ),
        (f"-# {note}" for note in notes),
    )
    return Screen(text, [[Button(tr("Erase everything"), Erase(), DANGER), Button(tr("Cancel"), Cancel())]])


class Erase(Action, name="erase"):
    """Erases all of the player's data, once they have confirmed."""

    async def run(self, request: Request, *, privacy: Privacy) -> Screen:
        """Erase it, and say whether new results will be read."""
        is_tracked = await privacy.erase(request.player)
        if is_tracked:
            return Screen(
                tr(
                    "Erased. Results that you post from now on are read, "
                    "unless you switch `/me tracking` off."
                )
            )
        return Screen(
            tr(
                "Erased. Your tracking stays off, so I read nothing that you post. "
                "`/me tracking` switches it on."
            )
        )


class Cancel(CancelLink):
    """Backs out of a question."""

    async def run(self, request: Request) -> Screen:
        """Say that nothing was changed."""
        return Screen(tr("Nothing was changed."))


PART = Part(commands=[me], actions=[Erase, Cancel])
