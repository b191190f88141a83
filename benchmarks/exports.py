"""Read chats of 40,000 and 400,000 messages: `uv run python -m benchmarks.exports [WRITER...]`."""

import os
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import machine, memory
from bot.history.files.reading import read_export
from bot.history.rules import Setting
from bot.titles import TITLES
from tests.history import chats

_WRITERS = ("whatsapp-ios-gb", "telegram", "slack-en", "discord")
_PEOPLE = {f"Player {number}": number for number in range(1, 126)}
_A_DAY = 2 * len(_PEOPLE)  # messages, of which half are shares


def read(path: Path) -> tuple[int, int, float, float]:
    started = time.process_time()
    export = read_export(path, Setting(TITLES, {}, UTC, datetime.now(UTC)))
    return export.messages, len(export.results), time.process_time() - started, memory(os.getpid(), "VmHWM")


def main() -> None:
    print(machine())
    for size in (40_000, 400_000):
        said = chats.history(days=size // _A_DAY, first=1, people=_PEOPLE)
        for writer in sys.argv[1:] or _WRITERS:
            with TemporaryDirectory() as folder, ProcessPoolExecutor(1, get_context("spawn")) as process:
                path = chats.WRITERS[writer](said, Path(folder))
                messages, results, seconds, peak = process.submit(read, path).result()
            print(
                f"{writer}: {messages:,} messages, {results:,} results, {seconds:.1f} s of CPU, {peak:.0f} MB"
            )


if __name__ == "__main__":
    main()
