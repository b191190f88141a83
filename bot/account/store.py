"""Export and erase all that is stored about one person."""

from collections.abc import Sequence
from contextlib import AsyncExitStack

from bot.database.changes import Erased
from bot.database.session import Session
from bot.feature import Feature, Rows
from bot.members import store as members


async def export(db: Session, features: Sequence[Feature], player: int) -> Rows:
    """Return a person's rows by table, without what a feature hides from them for now."""
    stored = {}
    for table in await db.tables_with("player"):
        rows = await db.all(f"SELECT * FROM {table} WHERE player = :player", player=player)
        stored[table] = list(map(dict, rows))
    for feature in features:
        if feature.redact_export:
            await feature.redact_export(db, player, stored)
    return stored


async def erase_but_marker(db: Session, features: Sequence[Feature], player: int, **marker: object) -> None:
    """Erase a person's data, and leave a profile with only their tracking choice and the `marker` fields."""
    tracked = (await members.profile(db, player)).tracked
    await erase(db, features, player)
    await members.update(db, player, tracked=tracked, **marker)


async def erase(db: Session, features: Sequence[Feature], player: int) -> None:
    """Erase a person's rows from every table that no feature keeps."""
    await members.note_everywhere(db, player)
    db.note(Erased())
    kept = {table for feature in features for table in feature.kept_tables}
    anonymised = {table: columns for feature in features for table, columns in feature.anonymised.items()}
    async with AsyncExitStack() as steps:
        for feature in features:
            if feature.erasing:
                await steps.enter_async_context(feature.erasing(db, player))
        for table in await db.tables_with("player"):
            if table in anonymised:
                emptied = ", ".join(f"{column} = NULL" for column in anonymised[table])
                await db.run(f"UPDATE {table} SET {emptied} WHERE player = :player", player=player)
            elif table not in kept:
                await db.run(f"DELETE FROM {table} WHERE player = :player", player=player)
