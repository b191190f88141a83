"""What stands beside a Wordle result: its words and review, a hint taken for it, and a freeze."""

from datetime import UTC, datetime, timedelta

from bot.rules.assists import Hinted
from bot.rules.words import Grid, Words
from bot.store.database import Session

_HINTS_KEPT = timedelta(days=4)


async def get(db: Session, player: int, puzzle: int) -> Words | None:
    row = await db.one("SELECT guesses, answer FROM words WHERE player = ? AND puzzle = ?", player, puzzle)
    return Words(tuple(row["guesses"].split()), row["answer"]) if row else None


async def put(db: Session, player: int, puzzle: int, words: Words, grid: Grid) -> None:
    """The same guesses again never take away an answer that is known."""
    known = await get(db, player, puzzle)
    if known is None or words not in (known, Words(known.guesses, None)):
        row = {"guesses": " ".join(words.guesses), "grid": " ".join(grid), "answer": words.answer}
        await db.put("words", player=player, puzzle=puzzle, **row, skill=None, luck=None, reviewed=False)


async def keep_only_for(db: Session, player: int, puzzle: int, grid: Grid) -> None:
    await db.run(
        "DELETE FROM words WHERE player = ? AND puzzle = ? AND grid != ?", player, puzzle, " ".join(grid)
    )


async def unreviewed(db: Session, player: int | None) -> tuple[int, int] | None:
    """A player and puzzle, at random, so that none blocks the rest."""
    row = await db.one(
        """SELECT player, puzzle FROM words INDEXED BY unreviewed_words
           WHERE answer IS NOT NULL AND reviewed = 0 AND player = coalesce(?, player)
           ORDER BY random() LIMIT 1""",
        player,
    )
    return (row["player"], row["puzzle"]) if row else None


async def save_review(
    db: Session, player: int, puzzle: int, words: Words, skill: float | None, luck: float
) -> None:
    await db.run(
        "UPDATE words SET skill = ?, luck = ?, reviewed = 1 WHERE (player, puzzle, guesses, "
        "answer) = (?, ?, ?, ?)",
        skill,
        luck,
        player,
        puzzle,
        " ".join(words.guesses),
        words.answer,
    )


async def figures(db: Session, player: int) -> list[tuple[float | None, float]]:
    """The skill and luck of each unassisted result that has a review, oldest first."""
    rows = await db.all(
        """SELECT skill, luck FROM words JOIN results USING (player, puzzle)
           WHERE player = ? AND title = 'wordle' AND reviewed AND NOT assisted AND NOT late
           ORDER BY puzzle""",
        player,
    )
    return [(row["skill"], row["luck"]) for row in rows]


async def of_day(db: Session, server: int, puzzle: int) -> dict[int, Words]:
    rows = await db.all(
        "SELECT player, guesses, answer FROM members CROSS JOIN words USING (player) WHERE "
        "server = ? AND puzzle = ?",
        server,
        puzzle,
    )
    return {row["player"]: Words(tuple(row["guesses"].split()), row["answer"]) for row in rows}


async def freeze(db: Session, player: int, puzzle: int) -> None:
    await db.put("freezes", player=player, puzzle=puzzle)


async def is_frozen(db: Session, player: int, puzzle: int) -> bool:
    return bool(await db.value("SELECT 1 FROM freezes WHERE player = ? AND puzzle = ?", player, puzzle))


async def note_hint(db: Session, player: int, puzzle: int, grid: Grid, now: datetime) -> None:
    await db.run("DELETE FROM hinted WHERE player = ? AND time < ?", player, (now - _HINTS_KEPT).timestamp())
    await db.put("hinted", player=player, puzzle=puzzle, grid=" ".join(grid), time=now.timestamp())


async def hints(db: Session, player: int) -> list[Hinted]:
    rows = await db.all("SELECT puzzle, grid, time FROM hinted WHERE player = ?", player)
    return [
        Hinted(puzzle, tuple(grid.split()), datetime.fromtimestamp(time, UTC)) for puzzle, grid, time in rows
    ]
