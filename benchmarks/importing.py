"""Import an invented WhatsApp chat: `uv run python -m benchmarks.importing [MESSAGES]`. Needs Linux.

About half of its messages are results. CPU is the bot's and its worker's together.
"""

import asyncio
import multiprocessing
import os
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from math import ceil
from pathlib import Path

from benchmarks.harness import machine, memory
from bot.app.services import Services
from bot.settings import Settings
from tests.history import chats

_NOW = datetime(2026, 12, 31, 12, tzinfo=UTC)
_DAYS = 2000
_SERVER = _ADMIN = 1


def write_chat(path: Path, messages: int) -> None:
    """Write a chat of about so many messages, a day at a time."""
    people = {f"Player {chr(65 + n // 26)}{chr(97 + n % 26)}": n for n in range(ceil(messages / _DAYS / 2))}
    with path.open("w", encoding="utf-8") as file:
        for day in range(1, _DAYS + 1):
            file.write(chats.whatsapp_text(chats.history(day, 1, day, people)))


def _cpu() -> float:
    """Return the seconds of CPU that this process and its workers have used."""
    ticks = 0
    for child in multiprocessing.active_children():
        ticks += sum(map(int, Path(f"/proc/{child.pid}/stat").read_text().split()[13:15]))
    return time.process_time() + ticks / os.sysconf("SC_CLK_TCK")


@asynccontextmanager
async def _measured(step: str, services: Services) -> AsyncIterator[None]:
    """Print a step's CPU, and the longest that another server's write waited meanwhile."""
    waits = [0.0]

    async def write_now_and_then() -> None:
        """Ask for the writer ten times a second."""
        while True:
            asked = time.perf_counter()
            async with services.database.write():
                waits.append(time.perf_counter() - asked)
            await asyncio.sleep(0.1)

    other, before = asyncio.create_task(write_now_and_then()), _cpu()
    yield
    other.cancel()
    print(f"{step}: {_cpu() - before:.1f} s of CPU; a write waited at most {max(waits):.2f} s", flush=True)


async def main(folder: Path, messages: int) -> None:
    write_chat(folder / "chat.txt", messages)
    services = Services(Settings(database=folder / "tilewise.db"), lambda: _NOW)
    await services.database.open()
    try:
        async with _measured("read", services):
            upload = await services.history.read(_SERVER, _ADMIN, folder / "chat.txt")
        print(f"{upload.messages:,} messages, {upload.results:,} results, {len(upload.people)} people")
        async with _measured("preview", services):
            await services.history.preview(_SERVER, upload)
        async with _measured("import", services):
            imported = await services.history.carry_out(_SERVER, _ADMIN, upload)
        worker = max(memory(child.pid or 0, "VmHWM") for child in multiprocessing.active_children())
        print(f"peak memory: the bot {memory(os.getpid(), 'VmHWM'):.0f} MB, its worker {worker:.0f} MB")
        assert imported.mend
        assert imported.added == upload.results
        async with _measured("undo", services):
            await services.mending.undo(_SERVER, _ADMIN, imported.mend)
    finally:
        await services.close()


if __name__ == "__main__":
    print(machine())
    with tempfile.TemporaryDirectory() as name:
        asyncio.run(main(Path(name), int(sys.argv[1]) if sys.argv[1:] else 40_000))
