"""The `tilewise` command."""

import gc
import io
import os
import sys


def main() -> None:
    """Run the command that the arguments name."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # some encodings have no squares
    # The solver's arrays are too small to gain from threads, which take time to start and memory to keep.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

    # What is imported lasts until the exit, so searching it for garbage would only slow the start.
    gc.disable()
    from bot.cli.app import app_for  # here, because each solver process imports this module too

    app = app_for(sys.argv[1:])
    gc.freeze()
    gc.enable()
    app(prog_name="tilewise")
