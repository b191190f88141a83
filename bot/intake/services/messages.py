"""Results as they are posted, edited, deleted, replaced and removed."""

from collections.abc import Sequence
from datetime import datetime

from cachetools import LRUCache

from bot.database.session import Session
from bot.dates.puzzles import NEVER, live_puzzles
from bot.errors import Refusal
from bot.intake.official_app.store import strays
from bot.intake.rules import Incoming
from bot.intake.services import intake
from bot.language import tr
from bot.members.rules import Player
from bot.results.rules.ledger import Key, Verdict
from bot.results.rules.reactions import Receipt
from bot.results.rules.reports import Report
from bot.results.rules.results import Result
from bot.results.store import ledger, reactions, reports, results, rivals, server_results
from bot.service import Resources, Service
from bot.titles import title_of

_DELETIONS_REMEMBERED = 20_000


class Results(Service):
    """Stores the results that messages report, and lets their owners replace and remove them."""

    def __init__(self, resources: Resources) -> None:
        super().__init__(resources)
        # A page of history, or a replayed event, may still hold a message that has just been deleted.
        self._deleted: LRUCache[int, bool] = LRUCache(_DELETIONS_REMEMBERED)

    async def take(self, message: Incoming) -> list[Receipt]:
        """Store what a new or edited message reports, and return what became of each result."""
        async with self._database.write() as db:
            return await self.take_all(db, [message], fresh=True)

    async def take_all(self, db: Session, messages: Sequence[Incoming], fresh: bool) -> list[Receipt]:
        """Store what some messages of one server report, inside the caller's transaction.

        `fresh` ones come with their people's present nicknames.
        """
        standing = [message for message in messages if message.origin.id not in self._deleted]
        if not standing:
            return []
        return await intake.take(db, standing, await self._zone(db, standing[0].origin.server), fresh)

    async def came_from(self, message: int) -> bool:
        """Return whether anything is stored from a member's message.

        Chat is edited and deleted all the time, and needs no write.
        """
        async with self._database.read() as db:
            return await reports.any_in(db, message)

    def note_deleted(self, message: int) -> None:
        """Remember that a message was deleted, so that a late copy of it isn't stored."""
        self._deleted[message] = True

    async def withdraw(self, message: int, deleted: datetime) -> None:
        """Drop the results of a deleted message, if their puzzles are still live."""
        if not await self.came_from(message):
            return
        live = live_puzzles(deleted)
        async with self._database.write() as db:
            await reactions.forget(db, message)
            for key in await reports.keys_in(db, message):
                if key.puzzle in live:
                    await reports.drop(db, key, message)

    async def why_left_out(self, player: Player, result: Result) -> Verdict | None:
        """Return the verdict on a result, if an admin has left it out of the player's server."""
        async with self._database.read() as db:
            verdicts = await ledger.verdicts_of_day(db, player.server or 0, player.id, result.puzzle)
        verdict = verdicts.get(result.title)
        return verdict if verdict in (Verdict.STRUCK, Verdict.HIDDEN, Verdict.WEEKEND) else None

    async def rivals(self, player: Player, standing: Result) -> list[Report]:
        """Return the player's own shares that would change a live result in the place where they ask."""
        if standing.puzzle not in live_puzzles(self._now()):
            return []
        async with self._database.read() as db:
            return await rivals.of_key(db, player.server, Key.of(player.id, standing))

    async def replace(self, player: Player, slug: str, puzzle: int, message: int) -> Result:
        """Make the share in one of the player's messages their result, and return what then stands here."""
        key = Key(player.id, slug, puzzle)
        if puzzle not in live_puzzles(self._now()):
            raise Refusal(
                tr("That puzzle's day is over everywhere, so its result can't be replaced any more.")
            )
        async with self._database.write() as db:
            own = [each.origin.id for each in await rivals.choices(db, player.server, key)]
            if message not in own:
                raise Refusal(tr("That share is gone. Give it to `/submit` again."))
            await reports.prefer(db, key, message)
            stands = await server_results.get(db, player.server, key)
        assert stands, "it has a report"
        return stands

    async def make_stand(self, player: int, server: int | None, message: int, tapped: datetime) -> None:
        """Make a repeated paste's live shares stand, if the player who tapped its reaction wrote it."""
        async with self._database.read() as db:  # most taps are on chat, and need no write
            if not await reactions.is_own_repeat(db, player, message):
                return
        async with self._database.write() as db:
            for key in await rivals.in_message(db, server, message, live_puzzles(tapped)):
                await reports.prefer(db, key, message)

    async def remove(self, player: Player, slug: str, puzzle: int) -> Result:
        """Remove one of a player's results for good, and return it."""
        key = Key(player.id, slug, puzzle)
        if title_of(slug).is_hosted:
            raise Refusal(tr("A game that I judged can't be removed."))
        async with self._database.write() as db:
            removed = await results.get(db, key) or await server_results.get(db, player.server, key)
            if removed is None:
                raise Refusal(tr("You have no result for that puzzle."))
            await reports.remove(db, key)
        return removed

    async def forget_strays(self, now: datetime) -> datetime:
        """Delete the ownerless grids whose time is up, and return when the next expires."""
        async with self._database.write() as db:
            while (expires := await strays.next_expiry(db) or NEVER) <= now:
                await strays.expire(db, now)
        return expires
