"""Small writes that share a commit, which costs more than they do."""

import asyncio
from collections.abc import Awaitable, Callable

from bot.database.connection import Database
from bot.database.session import Session

Write = Callable[[Session], Awaitable[None]]


class SharedWrites:
    """Does each write in one transaction with all the others that are waiting."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: dict[object, Write] = {}  # by ticket
        self._turn = asyncio.Lock()

    async def run(self, write: Write) -> None:
        """Return once a write is committed. If its transaction fails, the others in it are tried again."""
        ticket = object()
        self._waiting[ticket] = write
        try:
            async with self._turn:
                if ticket in self._waiting:
                    await self._commit_waiting()
        finally:
            self._waiting.pop(ticket, None)

    async def _commit_waiting(self) -> None:
        """Do the writes that are waiting by the time that the transaction begins."""
        async with self._database.write() as db:
            taken = dict(self._waiting)
            for write in taken.values():
                await write(db)
        for ticket in taken:
            self._waiting.pop(ticket, None)
