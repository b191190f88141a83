"""Learn each server's finished days in order, in the background."""

import logging
import time
from dataclasses import dataclass
from datetime import datetime

from bot.database.connection import StorageError
from bot.database.session import Session
from bot.dates.puzzles import live_puzzles, next_expiry
from bot.decoding.rules import Day, Decoded, Odds, Stored, learn
from bot.decoding.store import days, habits
from bot.errors import Refusal
from bot.play.services.help_gate import HelpGate
from bot.service import Resources, Service

_log = logging.getLogger(__name__)

_SECONDS_A_TICK = 60
_GRIDS_A_STEP = 100  # a review waits for one step at most


@dataclass(frozen=True)
class _Step:
    """The next few days for a server to learn, with all that they are learned from."""

    puzzles: range
    days: tuple[Day, ...] = ()  # those that have grids
    habits: Stored = ()
    used: Odds = ()


class Learner(Service):
    """Learns members' habits, and each day's word, once the day is over everywhere."""

    def __init__(self, resources: Resources, gate: HelpGate) -> None:
        super().__init__(resources)
        self._gate = gate

    async def work(self, now: datetime) -> datetime:
        """Have the servers take turns at learning, and return when there is more to do."""
        last = live_puzzles(now).start - 1
        deadline = time.monotonic() + _SECONDS_A_TICK
        async with self._database.read() as db:
            behind = await habits.servers_behind(db, last)
        if not behind:
            return next_expiry(now)
        while behind and time.monotonic() < deadline:
            behind = [server for server in behind if await self._try_step(server, last)]
        async with self._database.read() as db:
            return now if await habits.servers_behind(db, last) else next_expiry(now)

    async def _try_step(self, server: int, last: int) -> bool:
        """Take a server's next step, and return whether to go on. One that fails holds up no other."""
        try:
            return await self._step(server, last)
        except (Refusal, StorageError):
            return False
        except ValueError:
            _log.exception("The days of server %s couldn't be learned, and will be tried again.", server)
            return False

    async def _step(self, server: int, last: int) -> bool:
        """Learn a server's next few days, and return whether to go on."""
        async with self._database.read() as db:
            step = await _next_step(db, server, last)
        decoded: list[Decoded] = []
        learned: dict[int, bytes] = {}
        if step.days:
            decoded, learned = await self._gate.work_out(server, learn, step.days, step.habits, step.used)
        async with self._database.write() as db:
            if step != await _next_step(db, server, last):  # an import or an erasure came meanwhile
                return False
            await days.put_decoded(db, server, step.puzzles, decoded)
            await habits.put(db, server, step.puzzles[-1], learned)
        return step.puzzles[-1] < last


async def _next_step(db: Session, server: int, last: int) -> _Step:
    """Gather the next few days that a server has to learn, up to the last that is over."""
    through = await habits.learned_through(db, server)
    first = await days.next_played(db, server, through)
    if first is None or first > last:
        return _Step(range(through + 1, last + 1))
    found: list[Day] = []
    for puzzle in range(first, min(habits.end_of_period(first), last) + 1):
        found.append(await days.get(db, server, puzzle))
        if sum(len(day.grids) for day in found) >= _GRIDS_A_STEP:
            break
    members = sorted({member for day in found for member in day.members})
    return _Step(
        range(through + 1, found[-1].puzzle + 1),
        tuple(day for day in found if day.grids),
        await habits.of_members(db, server, members),
        await days.used(db, server, through + 1),
    )
