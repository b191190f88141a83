"""Copies of the database: making them, and letting them expire. These functions block."""

import os
import re
import shlex
import sqlite3
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

from filelock import FileLock, Timeout

from bot.database.damage import damage_in, is_blank, is_good, read_only
from bot.settings import SetupError

_UPGRADE_COPIES_KEPT = timedelta(days=30)
_LEFTOVER_DAYS = 7  # for daily backups from before they were switched off
_DAY = r"(?P<day>\d{4}-\d\d-\d\d)"


@dataclass(frozen=True)
class _Saved:
    """A file that holds an earlier state of the database."""

    path: Path
    kind: str | None  # daily, upgrade or replaced; None for one that the operator made
    day: str  # in ISO form, which sorts as dates do

    @property
    def is_backup(self) -> bool:
        """Whether it is meant to be restored, unlike a replaced file or a copy that a crash cut short."""
        return self.kind != "replaced" and self.path.suffix == ".db"


def folder_of(database: Path) -> Path:
    """Return the folder that holds a database's backups."""
    return database.parent / "backups"


def claim(database: Path) -> FileLock:
    """Take the lock that only one process may hold. The system frees it if that process is killed."""
    lock = FileLock(f"{database.resolve()}.lock", timeout=0, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise SetupError(f"Another Tilewise is already running on {database}: stop it first.") from None
    return lock


def check(database: Path) -> None:
    """Raise a `SetupError` that says what to do if the database is damaged, or lost while it has backups."""
    if not is_blank(database):
        if damage := damage_in(database):
            raise SetupError(f"The database {database} is damaged ({damage}). {_way_out(database)}")
    elif any(each.is_backup for each in _saved(database)):
        state = "empty" if database.exists() else "missing"
        raise SetupError(f"The database {database} is {state}, though it has backups. {_way_out(database)}")


def copy(database: Path, target: Path) -> None:
    """Make a consistent copy, even while the bot writes. It appears whole and sound, or not at all."""
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    try:
        partial.touch(0o600)
        with read_only(database) as connection:
            connection.execute("VACUUM INTO :path", {"path": str(partial)})
        with partial.open("rb+") as file:
            os.fsync(file.fileno())
        if not is_good(partial):
            raise sqlite3.DatabaseError("the copy is empty or damaged")
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def before_upgrade(database: Path, version: int, today: date) -> None:
    """Make the backup that lets an operator go back to the previous release."""
    _save(database, f"upgrade-{today}-from-{version}")


def rotate(database: Path, today: date, kept: int) -> None:
    """Check the database, make today's backup if one is wanted and missing, and delete what has expired."""
    check(database)
    expired = [each for each in _saved(database) if _has_expired(each, today, kept)]
    if kept and not is_good(_path(database, f"daily-{today}")):
        # To make room, those go first that have a newer good backup already.
        if expired and (newest := _newest_good(database)):
            _delete([each for each in expired if each.day < newest.day <= str(today)])
        _save(database, f"daily-{today}")
    _delete(expired)


def _way_out(database: Path) -> str:
    """Tell the operator how to restore a backup or start afresh."""
    folder = folder_of(database)
    if newest := _newest_good(database):
        command = f"tilewise restore {shlex.quote(str(newest.path))}"
        restore = f"To go on from the newest good backup, run `{command}`."
    else:
        restore = f"{folder} has no good backup. If you have a copy, run `tilewise restore` on it."
    return (
        f"{restore} To start afresh, move {database} and {folder} elsewhere, "
        "or set TILEWISE_DATABASE to a file in another folder."
    )


def _saved(database: Path) -> list[_Saved]:
    """Return the database's saved copies, newest first."""
    in_folder = re.compile(rf"{re.escape(database.stem)}-(?:(?P<kind>daily|upgrade)-)?{_DAY}")
    beside = re.compile(rf"{re.escape(database.name)}\.(?P<kind>replaced)-{_DAY}")
    found = [
        _Saved(path, match["kind"], match["day"])
        for folder, name in ((folder_of(database), in_folder), (database.parent, beside))
        for path in folder.glob("*")
        if (match := name.match(path.name)) and path.is_file()
    ]
    return sorted(found, key=lambda each: (each.day, each.path.stat().st_mtime), reverse=True)


def _newest_good(database: Path) -> _Saved | None:
    """Return the newest backup that is sound, if there is one."""
    return next((each for each in _saved(database) if each.is_backup and is_good(each.path)), None)


def _has_expired(saved: _Saved, today: date, kept: int) -> bool:
    """Return whether a saved copy is too old to keep.

    By age, not by count, since the privacy policy promises when erased data is gone.

    One from further ahead than that was made while the clock was wrong, and would never come of age.
    """
    if saved.kind is None:
        return False
    age = _UPGRADE_COPIES_KEPT if saved.kind == "upgrade" else timedelta(days=(kept or _LEFTOVER_DAYS) - 1)
    return not str(today - age) <= saved.day <= str(today + age + timedelta(days=1))


def _path(database: Path, label: str) -> Path:
    """Return the path of the database's copy with this label."""
    return folder_of(database) / f"{database.stem}-{label}.db"


def _save(database: Path, label: str) -> None:
    """Copy the database into its backup folder under a label."""
    folder_of(database).mkdir(exist_ok=True)
    copy(database, _path(database, label))


def _delete(files: list[_Saved]) -> None:
    for each in files:
        each.path.unlink(missing_ok=True)
