"""Save a small database with a row in every table, which later versions must open.

Run `uv run python -m scripts.make_database_fixture` once for each new database version.
"""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.settings import Settings
from bot.store import backups, migrate
from tests.world import TODAY, World, share, simulated_world


async def fill(world: World) -> None:
    ada, ben = world.admin("Ada"), world.join("Ben")
    world.set_daily("those")
    await ada.slash("me palette", palette="contrast")
    await ada.slash("setup timezone", zone="Europe/London")
    await ada.slash("setup recap")
    await world.app_says(
        "Your group is on a 9 day streak! Here are yesterday's results:\n2/6: @Countess @Gone"
    )
    await ada.slash("me claim", name="Countess")
    await ada.say(share(TODAY, 3))
    await ada.play("crane", "those")
    await ada.dm("crane bybbg")
    await ben.say(share(TODAY, 1))
    await ada.slash("setup strike", member=ben.actor)
    await ben.say(share(TODAY - 5))
    await ben.press(await ben.press(await ben.slash("history"), "Remove one…"), "Remove 2,010")
    await ben.press(await ada.challenge("vivid"), "Play")
    await ben.fill(await ben.slash("play", mode="together"), "Guess", "soare")
    await world.wait(days=1)
    await ada.say(share(TODAY + 1, 4))
    await ada.slash("setup import")
    await world.tick()


async def main() -> None:
    target = Path(f"tests/databases/version-{max(migrate.scripts())}.db")
    if target.exists():
        raise SystemExit(f"{target} exists, and a released database is never remade.")
    with TemporaryDirectory() as folder:
        database = Path(folder, "fixture.db")
        async with simulated_world(Settings(database=database)) as world:
            await fill(world)
        backups.copy(database, target)


if __name__ == "__main__":
    asyncio.run(main())
