"""Daily recaps and champions' posts."""

from datetime import UTC, datetime, time

from bot.client import Tilewise
from bot.render.seasons import bot_grid_text, crowning_text, recap_text
from bot.rules.calendar import date_of
from bot.rules.periods import Length
from bot.rules.players import Palette
from bot.services.recaps import DuePost
from bot.store.changes import (
    MemberChanged,
    ResultChanged,
    ScanChanged,
    ServerChanged,
    SummaryAdded,
)
from bot.store.outbox import Debt
from bot.store.posts import Posting
from bot.titles import WORDLE
from bot.ui.errands import Errand, KeptPost
from bot.ui.fields import SpanField
from bot.ui.parts import Part
from bot.ui.scheduler import Timed
from bot.ui.screen import Layout, Screen
from cogs.results.scans.catch_up import CatchUp

_DAYS_KEPT_TRUE = 14  # after the next post of its kind is due


class Recap(KeptPost, name="recap"):
    what = "The recap"

    server: int
    puzzle: int

    async def draw(self, bot: Tilewise) -> Screen:
        reviews = await bot.services.recaps.day_in_review(self.server, self.puzzle)
        footer = None
        if any(review.table.record == WORDLE.slug for review in reviews):
            grid, is_playing = await bot.services.days.bot_grid(self.server, self.puzzle)
            footer = bot_grid_text(grid, Palette.STANDARD)
            if is_playing:
                await bot.services.outbox.owe(Debt(BotsGame.name, self.subject, BotsGame.name, self.server))
        return Screen(recap_text(self.puzzle, reviews, footer), layout=Layout.PLAIN)


class BotsGame(Errand, name="bots-game"):
    """A recap doesn't wait for the solver. It is edited once this has been stored."""

    what = "My own game"

    server: int
    puzzle: int

    async def run(self, bot: Tilewise, debt: Debt) -> None:
        await bot.services.days.play_along(self.server, self.puzzle)


class ChampionsPost(KeptPost, name="champions"):
    what = "The champion's post"

    server: int
    season: SpanField

    async def draw(self, bot: Tilewise) -> Screen:
        crowning = await bot.services.recaps.crowning(self.server, self.season)
        return Screen(crowning_text(self.season, crowning), layout=Layout.PLAIN)


class RecapClock:
    def __init__(self, bot: Tilewise, catch_up: CatchUp) -> None:
        self._recaps = bot.services.recaps
        self._catch_up = catch_up
        wakes_on = (ResultChanged, MemberChanged, ServerChanged, ScanChanged, SummaryAdded)
        self.part = Part(errands=[Recap, BotsGame, ChampionsPost], jobs=[Timed(self._owe_due, wakes_on)])

    async def _owe_due(self, now: datetime) -> datetime:
        if self._catch_up.is_looking:
            return now
        due, again = await self._recaps.due(now)
        for post in due:
            await self._recaps.owe(post, _posting(post))
        return again


def _posting(post: DuePost) -> Posting:
    server = post.server.id
    span = post.span
    kept = Recap(server, span.last) if span.length is Length.DAY else ChampionsPost(server, span)
    expires = datetime.combine(date_of(span.after.last + 1 + _DAYS_KEPT_TRUE), time(), UTC)
    return Posting(
        kept.name,
        kept.subject,
        server,
        post.channel,
        first=span.first,
        last=span.last,
        expires=expires.timestamp(),
    )
