"""Take in pasted results."""

from dataclasses import dataclass
from datetime import datetime

from bot.rules.calendar import live_puzzles
from bot.rules.players import Player
from bot.rules.records import Result
from bot.rules.shares import Reading
from bot.services.base import Service
from bot.store import players, results


@dataclass(frozen=True)
class Receipt:
    result: Result
    new: bool


class Results(Service):
    async def record(self, player: Player, reading: Reading, posted: datetime) -> list[Receipt]:
        receipts = []
        async with self._database.write() as db:
            for share in reading.shares:
                late = share.archive or share.puzzle not in live_puzzles(posted)
                result = Result(share.puzzle, share.score, share.hard, share.rows, late)
                receipts.append(Receipt(result, await results.add(db, player.id, result)))
                await players.took_part(db, player)
        return receipts
