"""The largest table, which several processes can build once and then share as a file mapped into memory."""

import mmap
import os
from collections.abc import Callable
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

Table = NDArray[np.int16]

_file: int | None = None


def share_tables(file: int | None) -> None:
    """Keep the live grids' tables in a file, given by its descriptor. It must begin empty."""
    global _file
    _file = file


def shared(shape: tuple[int, ...], build: Callable[[], Table]) -> Table:
    """Return the table in the shared file, built first if need be. Failing that, it stays in memory."""
    if _file is None:
        return build()
    with suppress(OSError, ValueError):
        return _mapped(_file, shape)
    table = build()
    with suppress(OSError, ValueError):
        # All processes write the same bytes in order, so a file of full length is whole, without a lock.
        os.pwrite(_file, table.data, 0)
        return _mapped(_file, shape)
    return table


def _mapped(file: int, shape: tuple[int, ...]) -> Table:
    """Map a file into memory as a table. Raises ValueError if it is empty or cut short."""
    return np.frombuffer(mmap.mmap(file, 0, access=mmap.ACCESS_READ), np.int16).reshape(shape)
