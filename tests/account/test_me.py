import csv
import json

from bot.app.help import HelpTopic
from tests.world import TODAY, share


async def exported(person):
    files = (await person.slash("me export")).message.attachments
    return [(await file.read()).decode("utf-8-sig") for file in files]


async def test_export(world):
    person = world.join("formula", nick="=SUM(A1)")
    world.set_daily("those")
    await person.say(share())
    await person.play("crane")
    table, document = await exported(person)
    pasted, hosted = csv.DictReader(table.splitlines())
    assert (pasted["player"], pasted["score"], pasted["date"]) == ("'=SUM(A1)", "3", "2026-12-25")
    assert (hosted["guesses"], hosted["outcome"]) == ("crane", "unfinished")
    assert json.loads(document)["results"][0]["grid"] == "bybbb bybbb ggggg"
    assert "those" not in table + document


async def test_erasing_is_confirmed_and_lasts(world, ada, ben):
    await ben.say(share())
    paste, challenge = await ada.say(share()), await ben.challenge("vivid")
    await ada.press(challenge, "Play")
    await ada.play("soare")
    await ada.dm("crane bybbg")
    await world.app_says(f"Here are yesterday's results:\n4/6: <@{ada.id}>")
    await ada.press(await ada.slash("me erase"), "Cancel")
    assert len(world.results(ada)) == 2

    await ada.press(await ada.slash("me erase"), "Erase everything")
    await world.admin().slash("setup import")
    await world.wait(minutes=1)
    await ada.actor.edit(paste, f"{share()} phew")
    assert "before you erased" in await ada.press(challenge, "Play")
    tables = [name for (name,) in world.sql("SELECT name FROM sqlite_master WHERE type = 'table'")]
    holding = [name for name in tables if any(ada.id in row for row in world.sql(f"SELECT * FROM {name}"))]
    assert holding == ["players"]
    assert world.sql("SELECT * FROM guesses") == []
    assert world.results(ben) == {TODAY: 3}
    assert "had your attempt" in await ada.slash("play")

    await world.wait(days=1)
    await ada.say(share(TODAY + 1))
    assert world.results(ada) == {TODAY + 1: 3}


async def test_an_untracked_member_is_neither_read_nor_ranked(world, ada, ben):
    await ada.say(share())
    await ada.slash("me tracking", enabled=False)
    assert world.reactions(await ada.say(share(TODAY + 1))) == []
    assert world.results(ada) == {TODAY: 3}
    assert "Ada" not in await ben.slash("leaderboard")
    await ada.slash("me tracking", enabled=True)
    assert "Ada" in await ben.slash("leaderboard")


async def test_the_high_contrast_palette(world, ada):
    world.set_daily("those")
    await ada.slash("me palette", palette="contrast")
    form = await ada.actor.click((await ada.play("tread")).message, label="Guess")
    assert "🟧⬛🟦⬛⬛ `TREAD`" in form.modal["components"][0]["content"]


async def test_help_makes_every_command_clickable_even_after_a_restart(world, ada):
    await world.restart()
    first = await ada.slash("help")
    text = "".join([(await ada.press(first, topic.capitalize())).text for topic in HelpTopic])
    assert all(mark in text for mark in "✅🔁⚠️⏳")
    ids = {each["name"]: each["id"] for each in world.env.backend.commands[None].values()}
    names = [each.qualified_name for each in world.bot.tree.walk_commands() if hasattr(each, "callback")]
    assert [name for name in names if f"</{name}:{ids[name.split()[0]]}>" not in text] == ["help"]
