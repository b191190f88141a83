"""Use a version of the bot as its members would. upgrade.py runs this inside that version's own source.

python release_use.py fill|describe DATABASE
"""

import asyncio
import json
import sys
from datetime import timedelta
from pathlib import Path

from bot.render.export import export_files
from bot.rules.players import Player
from bot.rules.records import Record
from bot.services.bundle import Services
from bot.settings import Settings
from tests.loopback.process import query
from tests.world import NOON, TODAY, World, share, simulated_world

DAYS = 40


def summary(streak: int, mentioned: int) -> str:
    lead = f"Your group is on a {streak} day streak! Here are yesterday's results:"
    return f"{lead}\n3/6: <@{mentioned}>\n4/6: @Countess @Gone"


async def fill(world: World) -> None:
    """Every game mode, summaries, claims, strikes, removals, and an import in mid-run."""
    ada = world.admin("Ada")
    ben = world.join("Ben")
    cleo = world.join("Cleo")
    archive = world.server.create_text_channel("archive")
    await ada.slash("setup timezone", zone="Europe/London")
    await ada.slash("setup recap")
    for day in range(DAYS):
        world.set_daily("those", TODAY + day)
        await ada.say(share(TODAY + day, [3, 4, 5, None][day % 9 // 3 + (day == 17)], hard=day % 2 == 0))
        await world.app_says(summary(day + 1, ben.id))
        for _ in range(6):
            world.unseen(cleo, "chat", archive)
        if day % 5 == 0:
            await ben.play("crane", "those")
            await cleo.play("moist")
        await world.tick()
        await world.wait(days=1)
    await world.app_says(summary(DAYS + 1, ben.id))
    await cleo.slash("me claim", name="Countess")
    await ada.slash("setup strike", member=ben.actor, puzzle=TODAY + 3)
    await ada.press(
        await ada.press(await ada.slash("history"), "Remove one…"), f"Remove {TODAY + DAYS - 2:,}"
    )
    await ada.play("soare", mode="practice")
    await ben.press(await ada.challenge("vivid"), "Play")
    await ben.slash("guess", word="vivid")
    await cleo.fill(await ben.slash("play", mode="together"), "Guess", "soare")
    await ada.dm("crane bybbg")
    await ben.slash("me palette", palette="contrast")
    await world.tick()
    world.env.inject_error("GET", "/channels/*/messages", status=503, times=None)
    assert "under way" in await ada.slash("setup import", channel=archive)


async def describe(database: Path) -> dict[str, object]:
    """Each member's export and streaks."""
    services = Services(Settings(database=database), lambda: NOON + timedelta(days=DAYS))
    found = {}
    await services.database.open()
    for server, member, name in query(database, "SELECT server, player, name FROM members"):
        player = Player(member, name, server)
        data = await services.privacy.export(player)
        export = json.loads(export_files(name, *vars(data).values())["tilewise.json"])
        stats = [(await services.records.history(player, record)).stats for record in Record]
        found[name] = export | {
            "streaks": [[each.games, each.mean, vars(each.won), vars(each.played)] for each in stats]
        }
    found["imports"] = [
        [scan.channel, scan.after, scan.done] for scan in await services.scans.unfinished(None)
    ]
    await services.close()
    return found


async def main(job: str, database: Path) -> None:
    if job == "fill":
        async with simulated_world(Settings(database=database)) as world:
            await fill(world)
    else:
        print(json.dumps(await describe(database)))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], Path(sys.argv[2])))
