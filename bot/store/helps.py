"""The help that a member has had with a Wordle. It only grows, until they erase their data."""

from datetime import UTC, datetime

from bot.rules.assists import Hinted
from bot.rules.ledger import Key
from bot.rules.records import Result
from bot.store import players
from bot.store.session import Session
from bot.titles import WORDLE

_NEARBY = 2  # days between a hint's puzzle and that of a game that it may have been for
_EVER = datetime.fromtimestamp(0, UTC)


async def add(db: Session, player: int, hint: Hinted) -> None:
    grid = " ".join(hint.rows)
    await db.put("hinted", player=player, puzzle=hint.puzzle, grid=grid, time=hint.time.timestamp())


async def helped(db: Session, key: Key, result: Result, posted: datetime) -> bool:
    """Whether a result that was first told at this moment had help."""
    if key.title != WORDLE.slug:
        return False
    rows = await db.all(
        """SELECT puzzle, grid, time FROM hinted WHERE player = :player AND puzzle BETWEEN :first AND :last
           UNION ALL SELECT value, '', 0 FROM players, json_each(helped) WHERE player = :player""",
        player=key.player,
        first=key.puzzle - _NEARBY,
        last=key.puzzle + _NEARBY,
    )
    hints = (
        Hinted(puzzle, tuple(grid.split()), datetime.fromtimestamp(time, UTC)) for puzzle, grid, time in rows
    )
    return any(hint.helped(result, posted) for hint in hints)


async def confirm(db: Session, key: Key) -> None:
    """The help was for this puzzle, so it marks whatever result may take this one's place."""
    await add(db, key.player, Hinted(key.puzzle, (), _EVER))


async def freeze(db: Session, player: int, puzzle: int) -> None:
    await db.put("freezes", player=player, puzzle=puzzle)


async def is_frozen(db: Session, key: Key) -> bool:
    if key.title != WORDLE.slug:
        return False
    sql = "SELECT 1 FROM freezes WHERE player = :player AND puzzle = :puzzle"
    return bool(await db.value(sql, player=key.player, puzzle=key.puzzle))


async def puzzles_helped(db: Session, player: int, since: int) -> tuple[int, ...]:
    """Those for which a member has had a hint, or seen a friend's words."""
    found = await db.column(
        """SELECT puzzle FROM hinted WHERE player = :player AND puzzle >= :since
           UNION SELECT puzzle FROM freezes WHERE player = :player AND puzzle >= :since""",
        player=player,
        since=since,
    )
    before_erasing = (await players.profile(db, player)).helped
    return tuple(sorted({*found, *(puzzle for puzzle in before_erasing if puzzle >= since)}))
