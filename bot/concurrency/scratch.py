"""A bot's temporary folders. Each lasts for one task, and after a kill a worker removes those in use."""

import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

PREFIX = f"tilewise-{os.urandom(8).hex()}-"  # of this process's alone


def scratch_folder() -> tempfile.TemporaryDirectory[str]:
    """Make a folder for the length of a `with` block."""
    return tempfile.TemporaryDirectory(prefix=PREFIX)


def remove_folders(prefix: str) -> None:
    """Remove what another process has left, given its `PREFIX`."""
    with suppress(OSError):  # there may be no temporary folder at all
        for folder in Path(tempfile.gettempdir()).glob(f"{prefix}*"):
            shutil.rmtree(folder, ignore_errors=True)
