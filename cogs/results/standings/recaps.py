"""Daily recaps and champions' posts."""

from datetime import UTC, datetime, time

from bot.client import Tilewise
from bot.dates.periods import Length, Span
from bot.dates.puzzles import date_of, end_of_life
from bot.intake.changes import ScanChanged, SummaryAdded
from bot.members.changes import MemberChanged
from bot.members.rules import Palette
from bot.outbox.store.errands import QueuedErrand
from bot.outbox.store.posts import PostRecord
from bot.recaps.render import also_crowned, bot_grid_text, crowning_text, recap_text, unclaimed_text
from bot.recaps.services import DuePost
from bot.recaps.stories.render import story_lines, story_picture
from bot.results.changes import ResultChanged
from bot.servers.changes import ServerChanged
from bot.titles import WORDLE
from bot.ui.courier import Errand
from bot.ui.errands import KeptPost, Poster
from bot.ui.fields import SpanField
from bot.ui.in_private import in_private
from bot.ui.links import HomeLink, PlayLink, ReviewDayLink
from bot.ui.membership import Membership
from bot.ui.parts import Part
from bot.ui.scheduler import Timed
from bot.ui.screen import PRIMARY, Button, Layout, Screen
from bot.wordle.text import lines
from cogs.results.personal.claims import AskWhichName
from cogs.results.scans.catch_up import CatchUp
from cogs.results.standings.tables import ShowSeason

_DAYS_KEPT_TRUE = 14  # after the next post of its kind is due


class Recap(KeptPost, name="recap"):
    what = "The recap"

    server: int
    puzzle: int

    async def run(self, debt: QueuedErrand, *, bot: Tilewise, poster: Poster) -> PostRecord | None:
        """Post or edit the recap, once those whose brought results it names are known to be members."""
        await bot.dependencies.get(Membership).look_up_for_errand(
            self.server, await bot.services.bringing.owners_on(self.server, self.puzzle)
        )
        return await super().run(debt, poster=poster)

    async def draw(self, *, bot: Tilewise) -> Screen:
        reviews = await bot.services.recaps.day_in_review(self.server, self.puzzle)
        unclaimed = await bot.services.claims.waiting_on(self.server, self.puzzle)
        has_wordle = any(review.table.record == WORDLE.slug for review in reviews)
        footer = lines(unclaimed_text(unclaimed), await self._bots_part(bot) if has_wordle else None)
        month = Span.around(Length.MONTH, self.puzzle)
        buttons = [
            Button("Play", PlayLink(), PRIMARY),
            Button("Review my game", ReviewDayLink(self.puzzle)),
            Button("The table", in_private(ShowSeason(month))),
            Button("More", HomeLink()),
        ]
        if unclaimed:
            buttons.append(Button("That's me", AskWhichName(self.puzzle)))
        return Screen(recap_text(self.puzzle, reviews, footer), [buttons], layout=Layout.PLAIN)

    async def _bots_part(self, bot: Tilewise) -> str | None:
        """Its own game, and the word once nobody can still be playing it."""
        services = bot.services
        grid, is_playing = await services.days.bot_grid(self.server, self.puzzle)
        if is_playing:
            await services.outbox.queue(QueuedErrand(BotsGame.name, self.subject, BotsGame.name, self.server))
        text = bot_grid_text(grid, Palette.STANDARD)
        word = await services.days.word_played(self.server, self.puzzle)
        if not (grid and word):
            return text
        if services.now() < end_of_life(self.puzzle):
            later = QueuedErrand(RecapsWord.name, self.subject, RecapsWord.name, self.server)
            await services.outbox.queue_for_later(later, end_of_life(self.puzzle))
            return text
        return lines(text, f"The word was ||{word.upper()}||.")


class RecapsWord(Errand, name="recaps-word"):
    what = "The recap's word"

    server: int
    puzzle: int

    async def run(self, debt: QueuedErrand, *, bot: Tilewise) -> None:
        await bot.services.outbox.redraw(Recap.name, self.subject)


class BotsGame(Errand, name="bots-game"):
    """A recap doesn't wait for the solver. It is edited once this has been stored."""

    what = "My own game"

    server: int
    puzzle: int

    async def run(self, debt: QueuedErrand, *, bot: Tilewise) -> None:
        await bot.services.days.play_along(self.server, self.puzzle)


class ChampionsPost(KeptPost, name="champions"):
    what = "The champion's post"

    server: int
    season: SpanField

    async def draw(self, *, bot: Tilewise) -> Screen:
        services = bot.services
        crowning = await services.recaps.crowning(self.server, self.season)
        shorter = await services.recaps.crowned_with(self.server, self.season)
        story = (
            await services.stories.of(self.server, self.season) if self.season.length is Length.YEAR else None
        )
        footer = lines(also_crowned(shorter), ["### Our year", *story_lines(story)] if story else None)
        buttons = [Button("The table", in_private(ShowSeason(self.season))), Button("Play", PlayLink())]
        picture = story_picture(story) if story else None
        return Screen(crowning_text(self.season, crowning, footer), [buttons], picture, layout=Layout.PLAIN)


class RecapClock:
    def __init__(self, bot: Tilewise, catch_up: CatchUp) -> None:
        self._recaps = bot.services.recaps
        self._catch_up = catch_up
        wakes_on = (ResultChanged, MemberChanged, ServerChanged, ScanChanged, SummaryAdded)
        self.part = Part(
            errands=[Recap, RecapsWord, BotsGame, ChampionsPost], jobs=[Timed(self._owe_due, wakes_on)]
        )

    async def _owe_due(self, now: datetime) -> datetime:
        if self._catch_up.is_looking:
            return now
        due, again = await self._recaps.due(now)
        for post in due:
            await self._recaps.owe(post, _posting(post))
        return again


def _posting(post: DuePost) -> PostRecord:
    server = post.server.id
    span = post.span
    kept = Recap(server, span.last) if span.length is Length.DAY else ChampionsPost(server, span)
    expires = datetime.combine(date_of(span.after.last + 1 + _DAYS_KEPT_TRUE), time(), UTC)
    return PostRecord(
        kept.name,
        kept.subject,
        server,
        post.channel,
        first=span.first,
        last=span.last,
        expires=expires.timestamp(),
    )
