"""The CPU time of `/coach` for a member with 1,000 reviewed games: `uv run python -m benchmarks.coach`.

It runs through the real cogs, so the time includes the chart and simcord's own work.
"""

import asyncio
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import machine
from bot.settings import Settings
from tests.habits import CASUAL, paste
from tests.world import TODAY, World, simulated_world

_GAMES = 1000
_WINS = [line for line in CASUAL if "=" not in line]  # a paste doesn't tell a lost game's answer


def _copy_back_in_time(world: World, table: str) -> None:
    """Earlier puzzles repeat the reviewed games, until there are enough."""
    columns = [column[1] for column in world.sql(f"PRAGMA table_info({table})")]
    values = ", ".join("puzzle - shift" if name == "puzzle" else name for name in columns)
    world.sql(
        f"""WITH RECURSIVE shifts (shift) AS (
                SELECT {len(_WINS)} UNION ALL SELECT shift + {len(_WINS)} FROM shifts WHERE shift < {_GAMES})
            INSERT INTO {table} SELECT {values} FROM {table}, shifts
            WHERE puzzle - shift >= {TODAY - 2 - _GAMES}"""
    )


async def main() -> None:
    with TemporaryDirectory() as folder:
        async with simulated_world(Settings(database=Path(folder, "coach.db"))) as world:
            ada = world.join("Ada")
            await paste(world, ada, _WINS, last=TODAY - 3)
            for table in ("results", "words"):
                _copy_back_in_time(world, table)
            print(machine())
            for case in ("at rest", "with a game under way"):
                start = time.process_time()
                page = await ada.slash("coach")
                seconds = time.process_time() - start
                assert f"Over {_GAMES:,} games" in page, page
                print(f"{case}: {seconds:.2f} s of CPU")
                await ada.play("crane", mode="practice")


if __name__ == "__main__":
    asyncio.run(main())
