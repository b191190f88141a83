"""The temporary folder that a bot shares with its workers."""

import atexit
import shutil
import tempfile
from functools import cache
from pathlib import Path


@cache
def scratch_folder() -> Path | None:
    """Return the folder, if there was room to make one. The bot removes it, or after a kill a worker does."""
    try:
        folder = Path(tempfile.mkdtemp(prefix="tilewise-"))
    except OSError:
        return None
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder
