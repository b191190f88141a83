"""The `tilewise` command."""

import io
import sys


def main() -> None:
    """Run the command that the arguments name."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # some encodings have no squares
    # Imported here because every solver process re-imports this module when it is spawned.
    from bot.cli.app import app

    app(prog_name="tilewise")
