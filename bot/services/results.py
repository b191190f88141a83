"""Results as they are posted, edited, deleted, replaced and removed."""

from collections.abc import Sequence
from datetime import datetime

from cachetools import LRUCache

from bot.rules.calendar import live_puzzles
from bot.rules.errors import Refusal
from bot.rules.marks import Receipt
from bot.rules.players import Player
from bot.rules.posts import LivePost, Post, Report, Source, agree
from bot.rules.records import Result
from bot.services import intake
from bot.services.base import Resources, Service
from bot.services.timers import NEVER
from bot.store import marks, results, strays
from bot.store.database import Session
from bot.store.results import Key

_DELETIONS_REMEMBERED = 20_000


class Results(Service):
    def __init__(self, resources: Resources) -> None:
        super().__init__(resources)
        # A page of history, or a replayed event, may still hold a message that has just been deleted.
        self._deleted: LRUCache[int, bool] = LRUCache(_DELETIONS_REMEMBERED)

    async def take(self, post: Post) -> list[Receipt]:
        async with self._database.write() as db:
            [receipts] = await self.take_all(db, [post], fresh=True)
        self._timers.results_changed()
        return receipts

    async def take_all(self, db: Session, posts: Sequence[Post], fresh: bool) -> list[list[Receipt]]:
        """Posts of one server, inside the caller's transaction."""
        if not posts:
            return []
        if any(isinstance(post, LivePost) and None in post.owners for post in posts):
            self._timers.strays.wake()
        zone = await self._zone(db, posts[0].origin.server)
        return [
            [] if post.origin.id in self._deleted else await intake.take(db, post, zone, fresh)
            for post in posts
        ]

    async def came_from(self, message: int) -> bool:
        """Whether a message holds a share. Chat is edited and deleted all the time, and needs no write."""
        async with self._database.read() as db:
            return bool(await results.reported_in(db, message))

    def note_deleted(self, message: int) -> None:
        self._deleted[message] = True

    async def withdraw(self, message: int, deleted: datetime) -> bool:
        """A deleted message takes its results with it, while their puzzles are live. False for chat."""
        if not await self.came_from(message):
            return False
        async with self._database.write() as db:
            await marks.forget(db, message)
            for key in await results.reported_in(db, message):
                if key.puzzle in live_puzzles(deleted) and not await results.is_frozen(db, key):
                    await results.drop_report(db, key, message)
        self._timers.results_changed()
        return True

    async def rivals(self, player: Player, standing: Result) -> list[Report]:
        """The player's own shares that could take a live result's place."""
        if standing.puzzle not in live_puzzles(self._now()):
            return []
        async with self._database.read() as db:
            reports = await results.reports(db, Key.of(player.id, standing))
        return [each for each in reports if _is_own(each) and not agree(each.result, standing)]

    async def replace(self, player: Player, title: str, puzzle: int, message: int) -> Result:
        """Make the share in one of the player's messages their result."""
        key = Key(player.id, title, puzzle)
        if puzzle not in live_puzzles(self._now()):
            raise Refusal("That puzzle's day is over everywhere, so its result can't be replaced any more.")
        async with self._database.write() as db:
            await self._check_not_frozen(db, key)
            if not any(
                each.origin.id == message and _is_own(each) for each in await results.reports(db, key)
            ):
                raise Refusal("That share is gone. Give it to `/submit` again.")
            await results.prefer(db, key, message)
            stands = await results.get(db, key)
        self._timers.results_changed()
        assert stands, "it has a report"
        return stands

    async def remove(self, player: Player, title: str, puzzle: int) -> Result:
        key = Key(player.id, title, puzzle)
        async with self._database.write() as db:
            if (removed := await results.get(db, key)) is None:
                raise Refusal("You have no result for that puzzle.")
            await self._check_not_frozen(db, key)
            await results.remove(db, key)
        self._timers.past_changed()
        return removed

    async def forget_strays(self, now: datetime) -> datetime:
        """Returns when the next expires."""
        async with self._database.write() as db:
            await strays.expire(db, now)
            return await strays.next_expiry(db) or NEVER

    async def _check_not_frozen(self, db: Session, key: Key) -> None:
        if key.puzzle in live_puzzles(self._now()) and await results.is_frozen(db, key):
            raise Refusal("That result is frozen, because you have opened a friend's words for its puzzle.")


def _is_own(report: Report) -> bool:
    return not (report.by_summary or report.result.late or report.source in (Source.LIVE, Source.AVATAR))
