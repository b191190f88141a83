"""Facts about the installation itself."""

from bot.database.session import Session

RESTORED = "restored"  # set by a restore, until the database has caught up


async def get(db: Session, key: str) -> str | None:
    """Return a fact's value, if it is stored."""
    value: str | None = await db.value("SELECT value FROM meta WHERE key = :key", key=key)
    return value


async def put(db: Session, key: str, value: str) -> None:
    """Store a fact."""
    await db.run("INSERT OR REPLACE INTO meta VALUES (:key, :value)", key=key, value=value)


async def increase(db: Session, key: str) -> None:
    """Add one to a counter, which starts at 0."""
    await db.run_on_row(
        "INSERT INTO meta VALUES (:key, 1) ON CONFLICT DO UPDATE SET value = value + 1", key=key
    )


async def delete(db: Session, key: str) -> None:
    """Forget a fact."""
    await db.run("DELETE FROM meta WHERE key = :key", key=key)
