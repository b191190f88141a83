"""The help that a member has had with games played elsewhere. It only grows, until they erase their data."""

from datetime import UTC, datetime

from bot.database.session import Session
from bot.members import store as players
from bot.results.rules.hints import Hinted
from bot.results.rules.ledger import Key
from bot.results.rules.results import Result
from bot.titles import WORDLE

NEARBY = 2  # days between a hint's puzzle and that of a game that it may have been for
_EVER = datetime.fromtimestamp(0, UTC)


async def add(db: Session, player: int, hint: Hinted) -> None:
    """Record that a member has had a hint."""
    grid = " ".join(hint.rows)
    time = hint.time.timestamp()
    await db.put("hinted", player=player, title=hint.slug, puzzle=hint.puzzle, grid=grid, time=time)


async def helped(db: Session, key: Key, result: Result, posted: datetime) -> bool:
    """Return whether a result that was first told at this moment had help."""
    rows = await db.all(
        """SELECT puzzle, grid, time FROM hinted
           WHERE player = :player AND title = :title AND puzzle BETWEEN :first AND :last
           UNION ALL SELECT :puzzle, '', 0 FROM players, json_each(helped)
           WHERE player = :player AND value = :kept""",
        **key._asdict(),
        first=key.puzzle - NEARBY,
        last=key.puzzle + NEARBY,
        kept=_as_kept(key.title, key.puzzle),
    )
    hints = (
        Hinted(puzzle, tuple(grid.split()), datetime.fromtimestamp(time, UTC), key.title)
        for puzzle, grid, time in rows
    )
    return any(hint.helped(result, posted) for hint in hints)


async def confirm(db: Session, key: Key) -> None:
    """Record that a member had help with a puzzle, so that any later result for it is assisted too."""
    await add(db, key.player, Hinted(key.puzzle, (), _EVER, key.title))


async def puzzles_helped(db: Session, player: int, since: int) -> tuple[int | str, ...]:
    """Return the puzzles for which a member has had a hint, and those that their marker already holds."""
    sql = "SELECT title, puzzle FROM hinted WHERE player = :player AND puzzle >= :since"
    rows = await db.all(sql, player=player, since=since)
    found = {_as_kept(slug, puzzle) for slug, puzzle in rows}
    before_erasing = (await players.profile(db, player)).helped
    found.update(kept for kept in before_erasing if _puzzle_of(kept) >= since)
    return tuple(sorted(found, key=str))


def _as_kept(slug: str, puzzle: int) -> int | str:
    """Return the form in which a helped puzzle is stored: `2015` for Wordle, or `termo:2015`."""
    return puzzle if slug == WORDLE.slug else f"{slug}:{puzzle}"


def _puzzle_of(kept: int | str) -> int:
    """Return the puzzle number at the end of a stored entry's name."""
    return int(str(kept).rpartition(":")[2])
