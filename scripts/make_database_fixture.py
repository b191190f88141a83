"""Save a small database with a row in every table, which later versions must open.

Run `uv run python -m scripts.make_database_fixture` once for each new database version.
"""

import asyncio
import re
from pathlib import Path
from tempfile import TemporaryDirectory

import discord

from bot.database import copies as backups
from bot.database import migrate
from bot.settings import Settings
from tests.cups.test_cups import start
from tests.drawings import app_picture
from tests.history.test_screens import chat
from tests.loopback.process import query
from tests.review.test_readings import YES, bare, settle
from tests.review.test_words import told
from tests.world import TODAY, Person, World, share, simulated_world


async def fill(world: World) -> None:
    ada = world.admin("Ada")
    ben = world.join("Ben")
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
    await ada.strike(ben)
    await ben.say(share(TODAY - 5))
    await ben.press(await ben.press(await ben.slash("history"), "Remove one…"), "Remove 2,010")
    await ben.press(await ada.challenge("vivid"), "Play")
    await ben.fill(await ben.slash("play", mode="together"), "Guess", "soare")
    await world.wait(days=1)
    await ada.say(share(TODAY + 1, 4))
    await ada.slash("setup import")
    await world.tick()
    await fill_days(world, ada)
    await fill_elsewhere(world)
    await fill_club(world)


async def fill_days(world: World, ada: Person) -> None:
    """The official app's live posts, words, another game, and what seasons keep."""
    cleo = world.join("Cleo")
    dev = world.join("Dev")
    picture = app_picture(TODAY + 1, [("bybbb", "ggggg"), ("ggggg",)])
    await world.app_says("Dev and Eve were playing", picture=picture, starter=dev)
    await world.app_says("Dev is playing", starter=dev)
    await dev.slash("me tracking", enabled=False)
    await dev.press(await dev.slash("me erase"), "Erase everything")

    await cleo.say(told().replace("2,015", "2,016"))
    await cleo.slash("me words", show=True)
    await ada.slash("me words", show=False)
    boards = await ada.press(await ada.slash("today"), "Wordle")
    await ada.press(boards, "Cleo")

    await world.app_says("Cleopatra is playing", starter=cleo)
    await cleo.slash("hint", guesses="slate bbybg")
    await cleo.say("Wördl 1816 3/6")
    await cleo.slash("me remind", hour=20)
    names = await ada.press(await ada.slash("setup mend"), "Wordle app's names")
    await ada.choose(await ada.press(names, "Gone"), cleo)
    await ada.hide(cleo)


async def fill_elsewhere(world: World) -> None:
    """A second server: a race, variants, a turn tried again, a champion, and a post that Discord refused."""
    server = world.env.create_guild("Elsewhere")
    boss = server.create_role("Boss", permissions=discord.Permissions(administrator=True))
    member = server.add_member(world.env.create_user("Finn"), roles=[boss])
    finn = Person(world, member, server.create_text_channel("games"))
    await finn.slash("setup champions", week=True, role=server.create_role("Champion"))
    await finn.slash("setup hints", rank_assisted=False)
    await finn.say(share(TODAY + 1, 2))
    await finn.say("Wördl 9999 3/6")

    await finn.slash("play", mode="practice")
    world.sql("UPDATE games SET answer = 'plumb' WHERE player = ?", finn.id)
    board = await finn.play("slate", "fuzzy", "plumb", mode="practice")
    turn = await finn.press(await finn.press(board, "Review"), "Try a turn again")
    rated = await finn.fill(turn, "Guess", "fuzzy")
    [best] = re.findall(r"my pick, \|\|([A-Z]{5})", rated.text)
    await finn.fill(rated, "Guess again", best)

    await finn.press(await finn.slash("play", mode="race"), "Start")
    await finn.slash("guess", word="crane")
    await finn.play("perro", variant="es", boards=2)
    await finn.slash("hint", guesses="casa bybb")
    await finn.slash("setup language", language="de")
    await finn.play("leben")
    await world.wait(days=2)
    await world.tick()
    world.env.inject_error("PUT", "/channels/*/messages/*/reactions/*", status=403, code=50013)
    await finn.say(share(TODAY + 3, 5))


async def fill_club(world: World) -> None:
    """A third server: an imported past that is learned from, readings, mends, a cup, and a language."""
    server = world.env.create_guild("Club")
    channel = server.create_text_channel("puzzles")
    boss = server.create_role("Boss", permissions=discord.Permissions(administrator=True))
    gwen = Person(world, server.add_member(world.env.create_user("Gwen"), roles=[boss]), channel)
    hal, ivy = (
        Person(world, server.add_member(world.env.create_user(name)), channel) for name in ("Hal", "Ivy")
    )
    today = TODAY + 3
    file = chat("Grandma", "Grandpa")
    await gwen.press(await gwen.slash("setup import", file=file), "Import")
    preview = await gwen.slash("setup import", file=file)
    await gwen.press(await gwen.choose(await gwen.press(preview, "Grandma"), ivy), "Import")

    words = ("crane", "robot", "motor")
    await hal.slash("me reviews", enabled=True)
    await hal.say(bare(words, today))
    reading = await hal.fill(await hal.slash("review"), "Type the word", words[-1])
    reading = await hal.press(reading, "I don't remember")
    await hal.press((await settle(hal, reading, words))[0], YES)
    await hal.fill(await hal.slash("coach"), "Type my opener", "crane")
    await hal.slash("hint", guesses="crane bybbg")
    await hal.slash("hint", guesses="crane bbbyb")
    await hal.slash("me remind", hour=20, zone="UTC")
    await hal.slash("me remind", enabled=False)

    await gwen.in_dm().slash("submit", text=share(today))
    await gwen.press(await gwen.slash("today"), "Bring my results here")
    paste = await ivy.say(told().replace("2,015", f"{today:,}"))
    await ivy.actor.edit(paste, share(today, 2))
    await world.env.settle()
    await gwen.mend(ivy, "4/6")
    await gwen.press(await gwen.slash("setup show"), "Count weekdays only")
    await start(gwen, "2 teams")
    await gwen.slash("me language", language="de")
    await gwen.slash("setup posts", language="de")
    await world.tick()


def empty_tables(database: Path) -> list[str]:
    tables = [name for (name,) in query(database, "SELECT name FROM sqlite_schema WHERE type = 'table'")]
    return [name for name in tables if not query(database, f"SELECT 1 FROM {name}")]


async def main() -> None:
    target = Path(f"tests/databases/version-{max(migrate.scripts())}.db")
    if target.exists():
        raise SystemExit(f"{target} exists, and a released database is never remade.")
    with TemporaryDirectory() as folder:
        database = Path(folder, "fixture.db")
        async with simulated_world(Settings(database=database)) as world:
            await fill(world)
        if empty := empty_tables(database):
            raise SystemExit(f"Nothing here fills {', '.join(empty)}.")
        backups.copy(database, target)


if __name__ == "__main__":
    asyncio.run(main())
