"""The solver, behind one async class. It runs in other processes, since a thread would stall the bot."""

import asyncio
import pickle
from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple, ParamSpec, TypeVar, cast

from cachetools import LRUCache

from bot.concurrency.fair_queue import FairQueue, who_is_asking
from bot.errors import Refusal
from bot.language import spoken_language, tr
from bot.solving.services import worker
from bot.solving.services.process import SolverProcess

_P = ParamSpec("_P")
_T = TypeVar("_T")

MAX_WAITING = 500
MAX_WAITING_EACH = 40
_REMEMBERED_BYTES = 1_000_000  # as pickled: about 1,000 hints
_WAIT_FOR_A_BUSY_PROCESS = 0.3  # seconds, which is about what it takes to start another
# On a full machine, answering Discord comes first, then hints, then the rest.
_QUICK_NICENESS = 5
_SLOW_NICENESS = 10


class _Memory(NamedTuple):
    answer: Any
    size: int  # with its question, which can hold every grid of a large server


class Lane:
    """Processes with one queue. Equal requests share one computation, and a player's run one at a time."""

    def __init__(self, processes: int, patience: float, niceness: int) -> None:
        self._processes = [SolverProcess(patience, niceness) for _ in range(processes)]
        self._busy: set[SolverProcess] = set()
        self._freed = asyncio.Event()
        self._running: dict[Hashable, asyncio.Task[Any]] = {}
        self._remembered = LRUCache[Hashable, _Memory](_REMEMBERED_BYTES, lambda memory: memory.size)
        self._waiting: Counter[int] = Counter()
        self._turns = FairQueue(processes, for_a_server=processes)

    async def run(self, player: int, function: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T:
        """Call a module-level function with hashable arguments on a player's behalf."""
        key = (spoken_language(), function, args, *kwargs.items())
        if key not in self._running:
            if len(self._running) >= MAX_WAITING or self._waiting[player] >= MAX_WAITING_EACH:
                raise Refusal(tr("The solver is busy. Try again in a few seconds."))
            self._waiting[player] += 1
            job = partial(worker.work, spoken_language(), partial(function, *args, **kwargs))
            self._running[key] = asyncio.create_task(self._compute(key, player, job))
        # Shielded, so that one caller going away doesn't cancel the others' answer.
        return cast(_T, await asyncio.shield(self._running[key]))

    async def recall(
        self, player: int, function: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs
    ) -> _T:
        """Call a pure function as `run` does, and remember its small result.

        One day's players ask much the same things.
        """
        key = (spoken_language(), function, args, *kwargs.items())
        memory = self._remembered.get(key)
        if memory is None:
            answer = await self.run(player, function, *args, **kwargs)
            memory = _Memory(answer, len(pickle.dumps((key, answer))))
            if memory.size <= _REMEMBERED_BYTES:
                self._remembered[key] = memory
        return cast(_T, memory.answer)

    async def warm_up(self) -> None:
        """Start one process now and keep it, so that a hint doesn't wait for one."""
        await self._processes[0].keep_ready()

    async def close(self) -> None:
        """Cancel the waiting work and stop every process."""
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        for process in self._processes:
            process.stop()

    async def _compute(self, key: Hashable, player: int, job: Callable[[], _T]) -> _T:
        """Run a job in an idle process once it is the player's turn."""
        deadline = asyncio.get_running_loop().time() + _WAIT_FOR_A_BUSY_PROCESS
        try:
            async with self._turns.take(player, who_is_asking().server):
                process = await self._free_process(deadline)
                self._busy.add(process)
                try:
                    return await process.run(job)
                finally:
                    self._busy.remove(process)
                    self._freed.set()
        finally:
            del self._running[key]
            self._waiting -= Counter([player])

    async def _free_process(self, deadline: float) -> SolverProcess:
        """Return a process that has no job. Until the deadline, a busy one is worth waiting for."""
        with suppress(TimeoutError):
            async with asyncio.timeout_at(deadline):
                while self._busy and not self._readiest().is_started:
                    self._freed.clear()
                    await self._freed.wait()
        return self._readiest()

    def _readiest(self) -> SolverProcess:
        """Return a free process: if possible the first that is started, so that the later ones can rest."""
        return max((each for each in self._processes if each not in self._busy), key=attrgetter("is_started"))


class SolverPool(Lane):
    """The lane of hints, with three more beside it, so that no hint queues behind other work."""

    def __init__(self, processes: int, patience: float = 30) -> None:
        super().__init__(processes, patience, _QUICK_NICENESS)
        self.slow = Lane(1, 4 * patience, _SLOW_NICENESS)  # reviews, openings and the backlog
        self.pictures = Lane(1, patience, _QUICK_NICENESS)
        self.files = Lane(1, 30 * patience, _SLOW_NICENESS)  # a long chat takes minutes to read

    async def close(self) -> None:
        """Stop every lane."""
        await asyncio.gather(super().close(), self.slow.close(), self.pictures.close(), self.files.close())
