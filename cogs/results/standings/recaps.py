"""Daily recaps and champions' posts."""

from datetime import UTC, datetime

from bot.bringing.services import Bringing
from bot.cups.render import recap_line
from bot.cups.services.cups import Cups
from bot.dates.periods import Length, Span
from bot.dates.puzzles import Clock, end_of_life, hour_on
from bot.decoding.days.services import Days
from bot.intake.changes import ScanChanged, SummaryAdded
from bot.intake.official_app.services.claims import Claims
from bot.language import tr, translatable
from bot.members.changes import MemberChanged
from bot.members.rules import is_stand_in
from bot.outbox.services import Outbox
from bot.outbox.store.errands import QueuedErrand
from bot.outbox.store.posts import PostRecord
from bot.recaps.render import all_scores_text, bot_score_text, crowning_text, recap_text, unclaimed_text
from bot.recaps.services import DuePost, Recaps
from bot.recaps.stories.render import story_lines, story_picture
from bot.recaps.stories.services import Stories
from bot.results.changes import ResultChanged
from bot.servers.changes import ServerChanged
from bot.titles import WORDLE
from bot.ui.actions import Action, Reply
from bot.ui.courier import Errand
from bot.ui.errands import KeptPost, Poster
from bot.ui.fields import SpanField
from bot.ui.in_private import in_private
from bot.ui.links import HomeLink, PlayLink, ReviewDayLink
from bot.ui.membership import Membership
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.scheduler import Timed
from bot.ui.screen import PRIMARY, Button, Layout, Screen
from bot.wordle.text import lines
from cogs.results.personal.claims import AskWhichName
from cogs.results.scans.catch_up import CatchUp
from cogs.results.standings.tables import ShowSeason

_DAYS_KEPT_TRUE = 14  # after the next post of its kind is due


class ShowAllScores(Action, name="all-scores"):
    """Shows what a recap has no room for."""

    reply = Reply.PRIVATE

    puzzle: int

    async def run(self, request: Request, *, recaps: Recaps, membership: Membership) -> Screen:
        """Draw every title's scores of the day."""
        await membership.glance_at_bringers(request.server, self.puzzle)
        day = await recaps.day_in_review(request.server, self.puzzle)
        return Screen(all_scores_text(day, await recaps.reviewed(request.server, day)))


class Recap(KeptPost, name="recap"):
    """The post that sums up a server's day."""

    what = translatable("The recap")

    server: int
    puzzle: int

    async def run(
        self, queued: QueuedErrand, *, bringing: Bringing, membership: Membership, poster: Poster
    ) -> PostRecord | None:
        """Post or edit the recap, once those whose brought results it names are known to be members."""
        await membership.look_up_for_errand(self.server, await bringing.owners_on(self.server, self.puzzle))
        return await super().run(queued, poster=poster)

    async def draw(
        self, *, recaps: Recaps, claims: Claims, cups: Cups, days: Days, outbox: Outbox, clock: Clock
    ) -> Screen:
        """Draw the day's news and scores, with the bot's own game."""
        day = await recaps.day_in_review(self.server, self.puzzle)
        unclaimed = await claims.waiting_on(self.server, self.puzzle)
        has_wordle = any(table.slug == WORDLE.slug for table in day.tables)
        bots_part = await self._bots_part(days, outbox, clock) if has_wordle else None
        month = Span.around(Length.MONTH, self.puzzle)
        main = day.tables[0].slug if day.tables else None
        of_the_day = [
            Button(tr("Review my game"), ReviewDayLink(self.puzzle), PRIMARY),
            Button(tr("All scores"), ShowAllScores(self.puzzle)),
            Button(tr("The table"), in_private(ShowSeason(month, main))),
        ]
        onward = [_play_button(), Button(tr("More"), HomeLink())]
        if unclaimed or any(is_stand_in(each.player) for table in day.tables for each in table.entries):
            onward.append(Button(tr("That's me"), AskWhichName(self.puzzle)))
        cup = recap_line(await cups.after_day(self.server, self.puzzle), self.puzzle)
        text = recap_text(day, lines(cup, unclaimed_text(unclaimed), bots_part))
        return Screen(text, [of_the_day, onward], layout=Layout.PLAIN)

    async def _bots_part(self, days: Days, outbox: Outbox, clock: Clock) -> str | None:
        """Write the bot's own game, and the word once nobody can still be playing it."""
        bot = await days.bots_day(self.server, self.puzzle)
        if bot.is_outdated:
            await outbox.queue(BotsGame(self.server, self.puzzle).in_lane(BotsGame.name, self.server))
        text = bot_score_text(bot) if bot.grid else None
        if not (bot.grid and bot.word):
            return text
        if clock() < end_of_life(self.puzzle):
            later = RecapsWord(self.server, self.puzzle).in_lane(RecapsWord.name, self.server)
            await outbox.queue_for_later(later, end_of_life(self.puzzle))
            return text
        hidden = f"||{bot.word.upper()}||"
        if bot.is_decoded:
            return lines(text, tr("I read the word as {word}, going by your colours.", word=hidden))
        return lines(text, tr("The word was {word}.", word=hidden))


class RecapsWord(Errand, name="recaps-word"):
    """Adds the day's word to its recap, once nobody can still be playing it."""

    what = translatable("The recap's word")

    server: int
    puzzle: int

    async def run(self, queued: QueuedErrand, *, outbox: Outbox) -> None:
        """Have the recap drawn again."""
        await outbox.redraw(Recap.name, self.subject)


class BotsGame(Errand, name="bots-game"):
    """Plays the bot's own game for a recap, which doesn't wait for it and is edited afterwards."""

    what = translatable("My own game")

    server: int
    puzzle: int

    async def run(self, queued: QueuedErrand, *, days: Days) -> None:
        """Play the game and store it."""
        await days.play_along(self.server, self.puzzle)


class ChampionsPost(KeptPost, name="champions"):
    """The post that names a finished season's champions."""

    what = translatable("The champion's post")

    server: int
    season: SpanField

    async def draw(self, *, recaps: Recaps, stories: Stories) -> Screen:
        """Draw the season's champions, and after a year its story too."""
        crowning = await recaps.crowning(self.server, self.season)
        story = await stories.story(self.server, self.season) if self.season.length is Length.YEAR else None
        footer = lines("### " + tr("Our year"), story_lines(story)) if story else None
        buttons = [Button(tr("The table"), in_private(ShowSeason(self.season))), _play_button()]
        picture = story_picture(story) if story else None
        return Screen(crowning_text(self.season, crowning, footer), [buttons], picture, layout=Layout.PLAIN)


class RecapClock:
    """Queues each recap and champions' post when its time comes."""

    def __init__(self, recaps: Recaps, catch_up: CatchUp) -> None:
        self._recaps = recaps
        self._catch_up = catch_up
        wakes_on = (ResultChanged, MemberChanged, ServerChanged, ScanChanged, SummaryAdded)
        self.part = Part(
            actions=[ShowAllScores],
            errands=[Recap, RecapsWord, BotsGame, ChampionsPost],
            jobs=[Timed(self._queue_due_posts, wakes_on)],
        )

    async def _queue_due_posts(self, now: datetime) -> datetime:
        if self._catch_up.is_looking:
            return now
        due, again = await self._recaps.posts_due(now)
        await self._recaps.queue([(post, _record_of(post)) for post in due])
        return again


def _play_button() -> Button:
    """Return the button for the hosted daily. It names the bot, since a post is about another word."""
    return Button(tr("Play Tilewise's daily"), PlayLink())


def _record_of(post: DuePost) -> PostRecord:
    """Return the outbox's record for a recap or a champions' post that is due."""
    server = post.server.id
    span = post.span
    kept = Recap(server, span.last) if span.length is Length.DAY else ChampionsPost(server, span)
    expires = hour_on(span.after.last + 1 + _DAYS_KEPT_TRUE, 0, UTC)
    return kept.record(server, post.channel, first=span.first, last=span.last, expires=expires.timestamp())
