"""The database, with the features' steps wired in."""

from datetime import UTC, tzinfo
from functools import partial
from pathlib import Path

from bot.app.catching_up import catch_up
from bot.app.features import before_commit
from bot.app.upgrades import backfill
from bot.database.connection import Database, Hooks


def database_at(path: Path, zone: tzinfo = UTC) -> Database:
    """Return the unopened database at a path. An upgrade gives `zone` to the servers that have set none."""
    return Database(path, Hooks(before_commit, partial(backfill, default_zone=zone), catch_up))
