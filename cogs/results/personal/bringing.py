"""Bring a member's results from elsewhere to a server: the offer, and the check of membership."""

from collections.abc import Sequence
from dataclasses import replace

from bot.client import Tilewise
from bot.dates.puzzles import date_of, day_text
from bot.errors import Refusal
from bot.members.rules import Player
from bot.outbox.store.errands import QueuedErrand
from bot.results.rules.reactions import Receipt
from bot.results.store.brought import MEMBER_CHECK
from bot.ui.actions import Action, Reply
from bot.ui.courier import Errand
from bot.ui.links import BringLink, OfferToBringLink
from bot.ui.membership import Membership
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import Button, Screen
from bot.wordle.text import escape, lines

_MOST_OFFERED = 4  # with "No thanks", they fill a row
_LONGEST_NAME = 40
_OFFER = "A server counts only what you post or play in it. Want your results to count there from anywhere?"


async def offer_after(bot: Tilewise, player: Player, receipts: Sequence[Receipt]) -> Screen | None:
    """Return the offer to bring results that came in a DM, if one of the member's servers lacks them."""
    if player.server:
        return None
    found = [receipt.result for receipt in receipts if receipt.result]
    return _offer(bot, await bot.services.bringing.servers_missing(player.id, found))


def _offer(bot: Tilewise, missing: Sequence[int]) -> Screen | None:
    guilds = [guild for guild in map(bot.get_guild, missing) if guild and guild.name][:_MOST_OFFERED]
    if not guilds:
        return None
    buttons = [Button(f"Count in {guild.name[:_LONGEST_NAME]}", BringLink(guild.id)) for guild in guilds]
    return Screen(_OFFER, [[*buttons, Button("No thanks", Decline())]])


class OfferToBring(OfferToBringLink):
    """Offer to bring a daily that was played in a DM."""

    reply = Reply.PRIVATE

    async def run(self, request: Request) -> Screen:
        bot = request.interaction.client
        game = (await bot.services.games.look(request.player, self.game_id)).game
        missing = await bot.services.bringing.servers_missing(
            request.player.id, [game.daily_result or game.result]
        )
        return _offer(bot, missing) or Screen("To count this in a server, open `/play` there.")


class Bring(BringLink):
    """Start bringing the presser's results to a server."""

    async def run(self, request: Request) -> Screen:
        bot = request.interaction.client
        player = request.player
        if player.server != self.server:
            name = (
                await bot.dependencies.get(Membership).name_in(self.server, player.id)
                if bot.get_guild(self.server)
                else None
            )
            if name is None:
                await bot.services.bringing.note_members(self.server, {player.id: None})
                raise Refusal("We aren't both in that server any more, so your results can't count there.")
            player = replace(player, name=name)
        since = await bot.services.bringing.start(player, self.server)
        text = lines(
            f"Your results now count in **{_name_of(bot, self.server)}** wherever you post them, "
            f"from {day_text(date_of(since))} on.",
            "-# Its members see them. You can stop that in `/today` there.",
        )
        return Screen(text, [[Button("Stop bringing them", StopBringing(self.server))]])


class StopBringing(Action, name="stop-bringing"):
    """Stop bringing the presser's results to a server."""

    server: int

    async def run(self, request: Request) -> Screen:
        bot = request.interaction.client
        await bot.services.bringing.stop(request.player.id, self.server)
        text = (
            f"From today, **{_name_of(bot, self.server)}** counts only what you post or play there. "
            "Earlier days stay as they are."
        )
        return Screen(text, [[Button("Bring them again", BringLink(self.server))]])


class Decline(Action, name="decline-bringing"):
    """Say no to the offer, so that it isn't made after each result."""

    async def run(self, request: Request) -> Screen:
        await request.services.bringing.decline(request.player.id)
        return Screen("I won't ask again. If you change your mind, open `/today` in the server.")


class MemberCheck(Errand, name=MEMBER_CHECK):
    """Ask Discord whether those who have just brought a result are still members, so that it can count."""

    what = "A result that a member brought"

    server: int

    async def run(self, debt: QueuedErrand, *, bot: Tilewise) -> None:
        await bot.dependencies.get(Membership).look_up_for_errand(
            self.server, await bot.services.bringing.waiting_in(self.server)
        )


def _name_of(bot: Tilewise, server: int) -> str:
    guild = bot.get_guild(server)
    return escape(guild.name) if guild and guild.name else "that server"


PART = Part(actions=[OfferToBring, Bring, StopBringing, Decline], errands=[MemberCheck])
