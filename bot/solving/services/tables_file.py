"""The file in which the solver's processes share their largest tables.

It has no name, so the system frees it with the last of them, however they end.
"""

import os
from functools import cache
from multiprocessing import reduction
from operator import methodcaller
from tempfile import TemporaryFile
from typing import Any


class TablesFile:
    """An empty temporary file. A process that is spawned with it gets its descriptor in its place."""

    def __init__(self) -> None:
        with TemporaryFile() as file:
            self._descriptor = os.dup(file.fileno())

    def __reduce__(self) -> tuple[Any, ...]:
        return methodcaller("detach"), (reduction.DupFd(self._descriptor),)


@cache
def tables_file() -> TablesFile | None:
    """Return this bot's file, or None where one can't be made or handed on."""
    try:
        return TablesFile() if os.name == "posix" else None
    except OSError:
        return None
