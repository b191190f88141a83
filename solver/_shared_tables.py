"""Large tables that several processes build once and then share, as files mapped into memory."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

_Cell = TypeVar("_Cell", bound=np.generic)

_folder: Path | None = None


def share_tables(folder: Path | None) -> None:
    """Keep the large tables in a folder. Processes that share one must run the same version of the solver."""
    global _folder
    _folder = folder


def shared(name: str, build: Callable[[], NDArray[_Cell]]) -> NDArray[_Cell]:
    """Return a table from the shared folder, built first if need be. Failing that, it stays in memory."""
    if _folder is None:
        return build()
    path = _folder / f"{name}.npy"
    with suppress(OSError):
        return _mapped(path)
    table = build()
    draft = path.with_suffix(f".{os.getpid()}.npy")
    try:
        np.save(draft, table)
        return _mapped(draft.replace(path))
    except OSError:
        with suppress(OSError):
            draft.unlink()
        return table


def _mapped(path: Path) -> NDArray[_Cell]:
    return np.asarray(np.load(path, mmap_mode="r"))  # a plain array is quicker to index
