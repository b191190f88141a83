"""Bring a member's results from elsewhere to a server: the offer, and the check of membership."""

from collections.abc import Sequence
from dataclasses import replace

import discord

from bot.bringing.services import Bringing
from bot.dates.puzzles import date_of
from bot.errors import Refusal
from bot.formats import day_text
from bot.language import tr, translatable
from bot.members.rules import Player
from bot.outbox.store.errands import QueuedErrand
from bot.play.services.games import Games
from bot.results import errands
from bot.results.rules.reactions import Receipt
from bot.ui.actions import Action, Reply
from bot.ui.courier import Errand
from bot.ui.host import Host
from bot.ui.links import BringLink, OfferToBringLink
from bot.ui.membership import Membership
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import Button, Screen
from bot.wordle.text import escape, lines

_MOST_OFFERED = 4  # with "No thanks", they fill a row
_LONGEST_NAME = 40
_FOR_A_NEWCOMER = translatable(
    "That is in your own record. To have it count in a server too, open `/today` there "
    "and press **Bring my results here**."
)


async def offer_after(
    host: Host, bringing: Bringing, player: Player, receipts: Sequence[Receipt]
) -> Screen | None:
    """Return the offer to bring results that came in a DM, if one of the member's servers lacks them."""
    found = [receipt.result for receipt in receipts if receipt.result]
    if player.server or not found:
        return None
    if await bringing.is_newcomer(player.id):
        return Screen(tr(_FOR_A_NEWCOMER))
    return await _offer(host, bringing, await bringing.servers_missing(player.id, found))


async def _offer(host: Host, bringing: Bringing, missing: Sequence[int]) -> Screen | None:
    """Return the screen that offers to count a player's results in their servers, if any."""
    guilds = [guild for guild in map(host.get_guild, missing) if guild and guild.name][:_MOST_OFFERED]
    if not guilds:
        return None
    first = min([await bringing.first_day(guild.id) for guild in guilds])
    day = day_text(date_of(first))
    text = lines(
        tr("That is in your own record. Should it count in a server too?"),
        "-# " + tr("Its members would see your results from {day} on, wherever you post them.", day=day),
    )
    buttons = [
        Button(tr("Count in {server}", server=guild.name[:_LONGEST_NAME]), BringLink(guild.id))
        for guild in guilds
    ]
    return Screen(text, [[*buttons, Button(tr("No thanks"), Decline())]])


async def _send_to_its_server(message: discord.Message, *, host: Host, bringing: Bringing) -> Screen | None:
    """Answer a DM that holds the share of a taught game, which only its own server reads."""
    if (found := await bringing.taught_game_in(message.author.id, message.content)) is None:
        return None
    server, title = found
    return Screen(
        tr(
            "{game} is a game of **{server}**. Paste that share there.",
            game=escape(title.name),
            server=_name_of(host, server),
        )
    )


class OfferToBring(OfferToBringLink):
    """Offer to bring a daily that was played in a DM."""

    reply = Reply.PRIVATE

    async def run(self, request: Request, *, host: Host, bringing: Bringing, games: Games) -> Screen:
        """Show the offer, or say what to do if no server is left to offer."""
        game = (await games.look(request.player, self.game_id)).game
        missing = await bringing.servers_missing(request.player.id, [game.daily_result or game.result])
        return await _offer(host, bringing, missing) or Screen(
            tr("To count this in a server, open `/play` there.")
        )


class Bring(BringLink):
    """Start bringing the presser's results to a server."""

    async def run(
        self, request: Request, *, host: Host, bringing: Bringing, membership: Membership
    ) -> Screen:
        """Start it, once the presser is known to be in that server."""
        player = request.player
        if player.server != self.server:
            name = await membership.look_up(self.server, player.id) if host.get_guild(self.server) else None
            if name is None:
                raise Refusal(
                    tr("We aren't both in that server any more, so your results can't count there.")
                )
            player = replace(player, name=name)
        since = await bringing.start(player, self.server)
        text = lines(
            tr(
                "Your results now count in **{server}** wherever you post them, from {day} on.",
                server=_name_of(host, self.server),
                day=day_text(date_of(since)),
            ),
            f"-# {tr('Its members see them. You can stop that in `/today` there.')}",
        )
        return Screen(text, [[Button(tr("Stop bringing them"), StopBringing(self.server))]])


class StopBringing(Action, name="stop-bringing"):
    """Stop bringing the presser's results to a server."""

    server: int

    async def run(self, request: Request, *, host: Host, bringing: Bringing) -> Screen:
        """Stop it, and offer to start again."""
        await bringing.stop(request.player.id, self.server)
        text = tr(
            "From today, **{server}** counts only what you post or play there. "
            "Earlier days stay as they are.",
            server=_name_of(host, self.server),
        )
        return Screen(text, [[Button(tr("Bring them again"), BringLink(self.server))]])


class Decline(Action, name="decline-bringing"):
    """Say no to the offer, so that it isn't made after each result."""

    async def run(self, request: Request, *, bringing: Bringing) -> Screen:
        """Record the no, and say how to change it."""
        await bringing.decline(request.player.id)
        return Screen(tr("I won't ask again. If you change your mind, open `/today` in the server."))


class MemberCheck(errands.MemberCheck, Errand):
    """Ask Discord whether those who have just brought a result are still members, so that it can count."""

    what = translatable("A result that a member brought")

    async def run(self, queued: QueuedErrand, *, bringing: Bringing, membership: Membership) -> None:
        """Look up each member who has a result waiting."""
        await membership.look_up_for_errand(self.server, await bringing.waiting_in(self.server))


def _name_of(host: Host, server: int) -> str:
    """Return a server's name, or "that server" if it is unknown."""
    guild = host.get_guild(server)
    return escape(guild.name) if guild and guild.name else tr("that server")


PART = Part(
    actions=[OfferToBring, Bring, StopBringing, Decline],
    errands=[MemberCheck],
    dm_readers=[_send_to_its_server],
)
