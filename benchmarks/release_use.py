"""Use a version of the bot as its members would. upgrade.py runs this inside that version's own source.

python release_use.py fill|fill-more|fill-two-servers|describe|describe-seasons DATABASE
"""

import asyncio
import json
import sys
from datetime import timedelta
from pathlib import Path
from typing import Any, NamedTuple

import discord

import bot
from bot.settings import Settings
from tests.loopback.process import query
from tests.world import NOON, TODAY, Person, World, share, simulated_world

IS_A_RELEASE = (Path(bot.__file__).parent / "rules" / "players.py").exists()  # they were grouped by layer
if IS_A_RELEASE:
    from bot.render.export import export_files
    from bot.rules.players import Player
    from bot.rules.records import Record
    from bot.services.bundle import Services
else:
    from bot.account.render import export_files
    from bot.app.services import Services
    from bot.members.rules import Player

DAYS = 40
END = NOON + timedelta(days=DAYS + 1)
_FIRST_SCREENS = ["stats", "history", "leaderboard", "hint", "review", "openers", "traps", "help", "me erase"]
_LATER_SCREENS = ["today", "setup games", "setup show", "setup strikes"]
_LEFT_UNPRESSED = ("Erase", "Remove", "Give up")
_WITH_WORDS = "Wordle {:,} 3/6\n\n⬛🟨⬛⬛⬛ CRANE\n🟩🟩⬛⬛🟨 MOIST\n🟩🟩🟩🟩🟩 MOTOR"


class Cast(NamedTuple):
    """Made first and in one order, they get the same ids in every version."""

    ada: Person
    ben: Person
    cleo: Person
    role: Any
    archive: Any


def cast(world: World) -> Cast:
    admins = world.server.create_role("Admins", permissions=discord.Permissions(administrator=True))
    ada = world.join("Ada", roles=[admins])
    ben = world.join("Ben")
    cleo = world.join("Cleo")
    return Cast(
        ada, ben, cleo, world.server.create_role("Champion"), world.server.create_text_channel("archive")
    )


def summary(streak: int, mentioned: int) -> str:
    lead = f"Your group is on a {streak} day streak! Here are yesterday's results:"
    return f"{lead}\n3/6: <@{mentioned}>\n4/6: @Countess @Gone"


async def fill(world: World, has_seasons: bool, has_two_servers: bool) -> None:
    """Every game mode, summaries, claims, strikes and removals. An import and a recap are left undone."""
    ada, ben, cleo, role, archive = cast(world)
    at_work = await second_server(world, ada) if has_two_servers else None
    await ada.slash("setup timezone", zone="Europe/London")
    await ada.slash("setup recap")
    if has_seasons:
        await ada.slash("setup champions", week=True, role=role)
        await ada.press(await ada.menu(await ada.say("Flagle 99 4/6"), "Track this game"), "Track it")
        await ben.slash("me remind", hour=20)
    for day in range(DAYS):
        world.set_daily("those", TODAY + day)
        await ada.say(share(TODAY + day, [3, 4, 5, None][day % 9 // 3 + (day == 17)], hard=day % 2 == 0))
        await world.app_says(summary(day + 1, ben.id))
        for _ in range(6):
            world.unseen(cleo, "chat", archive)
        if day % 5 == 0:
            await ben.play("crane", "those")
            await cleo.play("moist")
        if has_seasons and day % 3 == 1:
            await ben.say(f"Flagle {99 + day} {2 + day % 4}/6")
            await cleo.say(f"Wördl {1815 + day} 3/6")
        if at_work:
            await play_at_work(*at_work, day)
        await world.tick()
        await world.wait(days=1)
    await world.app_says(summary(DAYS + 1, ben.id))
    await cleo.slash("me claim", name="Countess")
    await ada.slash("setup strike", member=ben.actor, puzzle=TODAY + 3)
    remove_one = await ada.press(await ada.slash("history"), "Remove one…")
    await ada.press(remove_one, f"Remove {TODAY + DAYS - 2:,}")
    await ada.play("soare", mode="practice")
    await ben.press(await ada.challenge("vivid"), "Play")
    await ben.slash("guess", word="vivid")
    await cleo.fill(await ben.slash("play", mode="together"), "Guess", "soare")
    await ada.dm("crane bybbg")
    await ben.slash("me palette", palette="contrast")
    if has_seasons:
        await cleo.slash("hint", guesses="crane bybbb")
        await cleo.slash("me words", show=True)
        for person in (ada, cleo):
            await person.say(_WITH_WORDS.format(TODAY + DAYS))
    await world.tick()
    await tour(ben, _FIRST_SCREENS)
    await tour(ada, _FIRST_SCREENS + (_LATER_SCREENS if has_seasons else []))
    world.env.inject_error("GET", "/channels/*/messages", status=503, times=None)
    assert "under way" in await ada.slash("setup import", channel=archive)


async def second_server(world: World, ada: Person) -> tuple[Person, Person]:
    """A second server, with a Flagle of its own. Ada is in both, and Dev only here."""
    work = world.env.create_guild("Work")
    await world.arrive(work)
    channel = work.create_text_channel("games")
    admins = work.create_role("Admins", permissions=discord.Permissions(administrator=True))
    dev = Person(world, work.add_member(world.env.create_user("Dev"), roles=[admins]), channel)
    await world.env.settle()
    await dev.press(await dev.menu(await dev.say("Flagle 99 5/6"), "Track this game"), "Track it")
    return ada.visit(work, channel), dev


async def play_at_work(ada: Person, dev: Person, day: int) -> None:
    await dev.say(share(TODAY + day, 2 + day % 4))
    await dev.say(f"joguei term.ooo #{1818 + day} {3 + day % 3}/6")
    if day % 2:
        await ada.say(f"joguei term.ooo #{1818 + day} {2 + day % 4}/6")
        await ada.say(f"Flagle {99 + day} 3/6")
    if day % 4 == 0:
        await ada.say(share(TODAY + day, 2))
        await ada.dm(f"Queens #{969 + day} | 0:{20 + day}")
        await ada.play("those")


async def tour(person: Person, commands: list[str]) -> None:
    """Open each screen and those behind its buttons, so that their buttons are posted too."""
    for command in commands:
        for label in (await person.slash(command)).labels[:10]:
            screen = await person.slash(command)
            if label in screen.labels and not label.startswith(_LEFT_UNPRESSED):
                await person.press(screen, label)
        await person.world.wait(minutes=1)  # a player's requests are limited


async def describe(database: Path) -> dict[str, object]:
    """Each member's export, streaks and championships."""
    services = Services(Settings(database=database), lambda: END)
    found = {}
    [(version,)] = query(database, "PRAGMA user_version")
    await services.database.open()
    for server, member, name in query(database, "SELECT server, player, name FROM members"):
        player = Player(member, name, server)
        data = await services.privacy.export(player)
        found[name] = json.loads(export_files(name, *vars(data).values())["tilewise.json"])
        for slug in ("wordle", "daily", *(("woerdl", "Flagle/6") if version > 3 else ())):
            stored = await _stored_slug(services, server, slug)
            history = await services.records.history(player, stored)
            stats = history.stats
            found[name][f"{slug} streaks"] = [stats.games, stats.mean, vars(stats.won), vars(stats.played)]
            found[name][f"{slug} championships"] = await _championships(services, player, stored, history)
    found["imports"] = [
        [scan.channel, scan.after, scan.done] for scan in await services.scans.unfinished(None)
    ]
    await services.close()
    return found


async def describe_seasons(database: Path) -> dict[str, object]:
    """Each server's finished seasons in every game, with their tables and champions. It needs version 15."""
    if IS_A_RELEASE:
        from bot.rules.periods import SEASONS, Span
    else:
        from bot.dates.periods import SEASONS, Span

    services = Services(Settings(database=database), lambda: END)
    await services.database.open()
    found: dict[str, object] = {}
    for (server,) in query(database, "SELECT DISTINCT server FROM members"):
        today = await services.seasons.bring_up_to_date(server)
        seasons = {Span.around(length, day) for length in SEASONS for day in range(TODAY, today)}
        for title in (await services.servers.get(server)).tracked:
            for season in sorted((each for each in seasons if each.last < today), key=repr):
                entries = (await services.tables.table(server, season, title.slug)).entries
                won = [
                    each.player
                    for each in entries
                    if season in await services.seasons.won_by(server, each.player, title)
                ]
                if entries:
                    lines = [[each.player, each.place, each.figure, each.games] for each in entries]
                    found[f"{server} {title.name} {season.first}-{season.last}"] = [lines, won]
    await services.close()
    return found


async def _stored_slug(services: Any, server: int, slug: str) -> Any:
    """A taught game now has a slug in each server, and the first release wants an enum."""
    if IS_A_RELEASE:
        return Record(slug) if slug in list(Record) else slug
    return (await services.servers.get(server)).own_slug(slug) or slug


async def _championships(services: Any, player: Player, slug: str, history: Any) -> list[list[int]] | None:
    """The first release has none, and the second works them out on each look."""
    if hasattr(services, "seasons"):
        from bot.titles import title_of

        seasons = await services.seasons.won_by(player.server, player.id, title_of(slug))
    elif hasattr(services.tables, "titles_won"):
        puzzles = [result.puzzle for result in history.results if result.won and not result.late]
        seasons = await services.tables.titles_won(player.server, player.id, slug, puzzles)
    else:
        return None
    return sorted([season.first, season.last] for season in seasons)


async def main(job: str, database: Path) -> None:
    if job == "describe":
        print(json.dumps(await describe(database)))
        return
    if job == "describe-seasons":
        print(json.dumps(await describe_seasons(database)))
        return
    async with simulated_world(Settings(database=database)) as world:
        await fill(world, has_seasons=job != "fill", has_two_servers=job == "fill-two-servers")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], Path(sys.argv[2])))
