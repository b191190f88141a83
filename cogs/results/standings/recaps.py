"""Post the recaps and crownings that are due, and correct a recap whose results have changed."""

import hashlib
import logging
from contextlib import suppress
from datetime import datetime

import discord

from bot.client import Tilewise
from bot.render.seasons import bot_grid_text, crowning_text, recap_text
from bot.render.text import lines
from bot.rules.periods import Length
from bot.rules.players import Palette
from bot.services.recaps import DuePost
from bot.store.changes import Change
from bot.store.database import StorageError
from bot.store.outbox import Debt
from bot.titles import WORDLE
from bot.ui.delivery import DISCORD_FAILURES, redraw, send
from bot.ui.parts import Part
from bot.ui.scheduler import Timed
from bot.ui.screen import Layout, Screen
from cogs.results.scans.catch_up import CatchUp
from cogs.results.standings.roles import pass_role_on, role_problem

_log = logging.getLogger(__name__)


class RecapPoster:
    def __init__(self, bot: Tilewise, catch_up: CatchUp) -> None:
        self._bot = bot
        self._recaps = bot.services.recaps
        self._catch_up = catch_up
        self.part = Part(jobs=[Timed(self._post_due, wakes_on=(Change,))])

    async def _post_due(self, now: datetime) -> datetime:
        if self._catch_up.is_looking:
            return now
        due, again = await self._recaps.due(now)
        done = [await self._post(post) for post in due]
        for debt in await self._bot.services.outbox.pending("recap"):
            done.append(await self._correct(debt))
            if done[-1]:
                await self._bot.services.outbox.paid(debt)
        return again if all(done) else now

    async def _post(self, post: DuePost) -> bool:
        """False if it is worth another try."""
        guild = self._bot.get_guild(post.server.id)
        if guild is None or guild.unavailable:
            return False
        try:
            async with self._recaps.posting(post):
                await (self._recap if post.span.length is Length.DAY else self._crown)(guild, post)
        except DISCORD_FAILURES as error:
            _log.warning("A post in server %s will be tried again: %s", guild.id, error)
            return False
        return True

    async def _recap(self, guild: discord.Guild, post: DuePost) -> None:
        text = await self._recap_text(guild.id, post.span.last)
        if message := await _send(guild, post, text):
            with suppress(StorageError):  # then it can't be corrected, but it mustn't be posted again
                await self._recaps.note_shown(guild.id, message.id, _digest(text))

    async def _crown(self, guild: discord.Guild, post: DuePost) -> None:
        crowning = await self._recaps.crowning(guild.id, post.span)
        if not crowning.tables:
            return
        problem = None
        if post.server.crown_role and post.span.length == post.server.reigning_season:
            problem = role_problem(guild, post.server.crown_role)
            if problem is None:
                await pass_role_on(self._recaps, guild, post.server.crown_role, crowning.tables[0])
        await _send(guild, post, lines(crowning_text(post.span, crowning), problem and f"-# {problem}"))

    async def _correct(self, debt: Debt) -> bool:
        if (posted := await self._recaps.latest(int(debt.subject))) is None:
            return True
        text = await self._recap_text(posted.server, posted.puzzle)
        if posted.message is None or _digest(text) == posted.digest:
            return True
        try:
            with suppress(discord.Forbidden, discord.NotFound):
                await redraw(self._bot, posted.channel, posted.message, Screen(text, layout=Layout.PLAIN))
        except DISCORD_FAILURES as error:
            _log.warning("The recap of server %s will be corrected later: %s", posted.server, error)
            return False
        await self._recaps.note_shown(posted.server, posted.message, _digest(text))
        return True

    async def _recap_text(self, server: int, puzzle: int) -> str:
        reviews = await self._recaps.day_in_review(server, puzzle)
        has_wordle = any(review.table.record == WORDLE.slug for review in reviews)
        grid = await self._bot.services.days.bot_grid(server, puzzle) if has_wordle else None
        return recap_text(puzzle, reviews, bot_grid_text(grid, Palette.STANDARD))


async def _send(guild: discord.Guild, post: DuePost, text: str) -> discord.Message | None:
    # Discord drops a repeated nonce, in case a request that seemed to fail went through.
    nonce = _digest(f"{guild.id} {post.span}")
    try:
        return await send(guild.get_channel(post.channel), Screen(text, layout=Layout.PLAIN), nonce=nonce)
    except (discord.Forbidden, discord.NotFound) as error:
        _log.warning("A post in server %s was refused: %s", guild.id, error)
        return None


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]
