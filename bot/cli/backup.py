"""The commands `tilewise backup` and `tilewise restore`."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.serve import configured
from bot.errors import Refusal


def backup(
    path: Annotated[str, typer.Argument(help="The file to write, or a folder for it.")],
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Copy the database, even while the bot runs."""
    from bot.database import copies

    with configured() as settings, _explained(f"The backup {path} can't be written"):
        database = settings.database
        target = Path(path)
        if target.is_dir() or path.endswith(("/", os.sep)):
            target /= f"{database.stem}-{_stamp()}.db"
        copies.check(database)
        if not database.exists():
            raise Refusal(
                f"There is no database at {database}. Is TILEWISE_DATABASE set as it is for the bot?"
            )
        database_files = [Path(f"{database.resolve()}{suffix}") for suffix in ("", "-wal", "-shm")]
        if target.resolve() in database_files:
            raise Refusal(f"{target} is the database itself. Choose another file.")
        if target.exists() and not force:
            raise Refusal(f"{target} exists. Choose another name, or add --force to replace it.")
        copies.copy(database, target)
    print(f"Saved {target}.")


def restore(path: Annotated[Path, typer.Argument(help="A backup.")]) -> None:
    """Put a backup in the database's place. Stop the bot first."""
    from bot.backups import restoring
    from bot.database import damage, logbook, migrate

    with configured() as settings, _explained(f"{path} can't be restored"):
        if not migrate.checked_version(path):
            raise Refusal(f"{path} is empty, so nothing was restored.")
        if found := damage.damage_in(path):
            raise Refusal(f"{path} is damaged ({found}), so nothing was restored. Try an earlier backup.")
        restored = restoring.restore(path, settings.database, _stamp())
    print(f"Restored {settings.database}.")
    if restored.replaced:
        print(f"What it replaced is now {restored.replaced}, which expires as a daily backup does.")
    if not restored.has_logbook:
        print(
            f"{logbook.path_of(settings.database)} is missing or damaged, so data erased since the backup "
            "is back. If you have a copy of that file, put it there before you start the bot."
        )


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    """Turn a file or database error into a refusal that opens with `failure`."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise Refusal(f"{failure}: {getattr(error, 'strerror', error)}.") from None


def _stamp() -> str:
    """Return the time in UTC, written for a file's name."""
    return f"{datetime.now(UTC):%Y-%m-%d-%H%M%S}"
