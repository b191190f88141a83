"""The reactions that pastes should have, and the reasons for them."""

from cachetools import LRUCache

from bot.database.session import Session
from bot.dates.puzzles import live_puzzles
from bot.members.rules import Player
from bot.results.rules.reactions import Flaw, Reaction
from bot.results.rules.reasons import Explanation, Reason, reasons_for
from bot.results.store import reactions, rivals
from bot.service import Resources, Service

_MOST_EXPLAINED = 3  # pastes on one screen
_WAITING_REMEMBERED = 1000


class Reactions(Service):
    """Says which reaction a paste should have, and why."""

    def __init__(self, resources: Resources) -> None:
        super().__init__(resources)
        # By message: the owner and channel of each paste that the database couldn't take.
        self._waiting: LRUCache[int, tuple[Player, int]] = LRUCache(_WAITING_REMEMBERED)

    async def reaction_to(self, message: int) -> Reaction | None:
        """Return the reaction that a paste should have."""
        async with self._database.read() as db:
            return await reactions.get(db, message)

    async def flaw_of(self, message: int) -> Flaw | None:
        """Return why a share in a paste was refused, if one was."""
        async with self._database.read() as db:
            return await reactions.flaw_of(db, message)

    def note_waiting(self, owner: Player, channel: int, message: int) -> None:
        """Remember that a paste waits for the database, so that its owner can be told."""
        self._waiting[message] = (owner, channel)

    async def queue_reactions(self, message: int, server: int | None, channel: int) -> None:
        """Queue what puts a paste's reactions right after the database has failed."""
        async with self._database.write() as db:
            await reactions.queue_after_failure(db, message, server, channel)
        self.forget_waiting(message)

    def forget_waiting(self, message: int) -> None:
        """Stop telling of a paste as one that waits for the database."""
        self._waiting.pop(message, None)

    async def explain(self, player: Player, day: int | None = None) -> list[Explanation]:
        """Explain a player's latest pastes that lack a plain tick, in the place where they ask.

        They are those of one day, or by default of today and yesterday.
        """
        async with self._database.read() as db:
            today = await self._puzzle(db, player.server)
            days = range(today - 1, today + 1) if day is None else range(day, day + 1)
            pastes = await reactions.not_ticked(db, player.id, player.server, days, _MOST_EXPLAINED)
            stored = [
                await self._explain(db, *each) for each in pastes if each[0].message not in self._waiting
            ]
        waiting = self._waiting_of(player) if today in days else []
        return (waiting + stored)[:_MOST_EXPLAINED]

    def _waiting_of(self, player: Player) -> list[Explanation]:
        """Return an explanation for each of a player's pastes that waits to be stored."""
        return [
            Explanation((owner.server, channel, message), Reaction.FAILED, {Reason.WAITING: []})
            for message, (owner, channel) in self._waiting.items()
            if (owner.id, owner.server) == (player.id, player.server)
        ]

    async def _explain(self, db: Session, paste: reactions.Paste, reaction: Reaction) -> Explanation:
        """Return a paste's reaction with the reasons for it."""
        receipts = (await reactions.receipts_of(db, [paste.message]))[paste.message]
        keys = await rivals.in_message(db, paste.server, paste.message, live_puzzles(self._now()))
        replaceable = {(key.title, key.puzzle) for key in keys}
        given = {(key.title, key.puzzle) for key in await rivals.given_away(db, paste.server, paste.message)}
        reasons = reasons_for(paste.flaw, receipts, replaceable, given)
        return Explanation((paste.server, paste.channel, paste.message), reaction, reasons)
