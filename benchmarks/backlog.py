"""The time to pick the next game to review, as the backlog grows: `uv run python -m benchmarks.backlog`."""

import asyncio
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.app.database import database_at
from bot.results.rules.ledger import Key
from bot.results.store import words

_PICKS = 500


async def seconds_a_pick(path: Path, rows: int) -> float:
    database = database_at(path)
    await database.open()
    async with database.write() as db:
        await db.run(
            """WITH RECURSIVE counter (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < :rows)
               INSERT INTO words (player, puzzle, guesses, grid, answer)
               SELECT n / 100, n % 100, 'crane', 'ggggg', 'crane' FROM counter""",
            rows=rows,
        )
    key = Key(0, "", 0)
    start = time.perf_counter()
    async with database.read() as db:
        for _ in range(_PICKS):
            key = await words.next_unreviewed(db, key)
    seconds = time.perf_counter() - start
    await database.close()
    return seconds / _PICKS


async def main() -> None:
    with TemporaryDirectory() as folder:
        small, large = [await seconds_a_pick(Path(folder, f"{rows}.db"), rows) for rows in (1000, 100_000)]
    print(
        f"1,000 rows: {small * 1000:.2f} ms; 100,000 rows: {large * 1000:.2f} ms; ratio {large / small:.2f}"
    )


if __name__ == "__main__":
    asyncio.run(main())
