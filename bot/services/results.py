"""Results as they are posted, edited, deleted and removed."""

from datetime import datetime

from bot.rules.calendar import live_puzzles
from bot.rules.errors import Refusal
from bot.rules.players import Player
from bot.rules.posts import Post
from bot.services import intake
from bot.services.base import Service
from bot.store import results


class Results(Service):
    async def take(self, post: Post) -> list[intake.Receipt]:
        async with self._database.write() as db:
            receipts = await intake.take(db, post, await self._zone(db, post.origin.server), fresh=True)
        self._timers.recaps.wake()
        return receipts

    async def came_from(self, message: int) -> bool:
        """Whether a message holds a share. Chat is edited and deleted all the time, and needs no write."""
        async with self._database.read() as db:
            return bool(await results.reported_in(db, message))

    async def withdraw(self, message: int, deleted: datetime) -> None:
        """A deleted message takes its results with it, while their puzzles are live."""
        if not await self.came_from(message):
            return
        async with self._database.write() as db:
            for player, puzzle in await results.reported_in(db, message):
                if puzzle in live_puzzles(deleted):
                    await results.drop_report(db, player, puzzle, message)

    async def remove(self, player: Player, puzzle: int) -> None:
        async with self._database.write() as db:
            if await results.get(db, player.id, puzzle) is None:
                raise Refusal(f"You have no result for Wordle {puzzle:,}.")
            await results.remove(db, player.id, puzzle)
