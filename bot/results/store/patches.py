"""What admins' mends do to results. `bot.mending` keeps the log that they belong to."""

from datetime import UTC, datetime

from bot.database.session import Session
from bot.results.rules.ledger import Key
from bot.results.rules.mended import Effect, Patch
from bot.results.rules.results import Result
from bot.results.store import results
from bot.results.store.results import KEYED


async def add(db: Session, mend: int, effect: Effect, player: int, result: Result) -> None:
    """Store one effect of a mend, without deriving the result again."""
    await db.put("mended_results", mend=mend, effect=effect, **results.columns(player, result))


async def of_key(db: Session, key: Key) -> dict[int, list[Patch]]:
    """Return the patches that are in force on one member's puzzle, by server and oldest first."""
    rows = await db.all(
        f"""SELECT *, NULL AS channel FROM mended_results CROSS JOIN mends ON id = mend
            WHERE {KEYED} AND undone IS NULL ORDER BY mend""",
        **key._asdict(),
    )
    found: dict[int, list[Patch]] = {}
    for row in rows:
        patch = Patch(Effect(row["effect"]), results.result_of(row), datetime.fromtimestamp(row["made"], UTC))
        found.setdefault(row["server"], []).append(patch)
    return found


async def is_imported(db: Session, key: Key) -> bool:
    """Return whether a file has brought one member's puzzle to any server."""
    sql = f"SELECT 1 FROM mended_results WHERE {KEYED} AND effect = :effect"
    return bool(await db.value(sql, **key._asdict(), effect=Effect.IMPORTED))


async def forget(db: Session, key: Key) -> None:
    """Take one member's puzzle out of every server's log."""
    await db.run(f"DELETE FROM mended_results WHERE {KEYED}", **key._asdict())
