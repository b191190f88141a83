"""What `screenshots.py` photographs. A scene plays as Ada and yields each screen that she sees."""

import random
from collections.abc import AsyncIterator, Callable

from tests.world import TODAY, Person, World, share

Screens = AsyncIterator[object]
Scene = Callable[[World, Person], Screens]
SCENES: dict[str, Scene] = {}


def scene(play: Scene) -> Scene:
    SCENES[play.__name__] = play
    return play


@scene
async def readme(world: World, ada: Person) -> Screens:
    world.set_daily("those")
    yield await ada.play("crane", "moist")
    yield await ada.slash("hint", guesses="slate bbbyb round bbbbb")


@scene
async def daily(world: World, ada: Person) -> Screens:
    world.set_daily("those")
    yield (board := await ada.play())
    yield await ada.actor.click(board.message, label="Guess")
    yield await ada.play("crane", "geese")
    yield await ada.slash("guess", word="aeiou")
    yield (board := await ada.slash("guess", word="those"))
    yield await ada.press(board, "Share")


@scene
async def hints(world: World, ada: Person) -> Screens:
    yield await ada.slash("hint")
    yield await ada.slash("submit", text="crane bybbg")
    yield (panel := await ada.slash("hint"))
    yield await ada.press(panel, "All words")
    yield await ada.slash("submit", text="cloud gbbbb")
    yield (panel := await ada.slash("hint", guesses="slate bbbyb night bgggg", level="nudge"))
    yield await ada.press(panel, "Show shortlist")
    yield await ada.slash("hint", guesses="slate bbbyb night bgggg might bgggg", hard=True)
    await world.wait(days=1)
    yield await ada.slash("hint")


@scene
async def records(world: World, ada: Person) -> Screens:
    dice = random.Random(4)
    people = [
        ada,
        world.join("Ben"),
        world.join("c", nick="クレオ 🌸"),
        world.join("d", nick="**@everyone**"),
    ]
    for day in range(75):
        for person in people:
            if dice.random() < 0.93:
                world.unseen(
                    person, share(TODAY + day, dice.choices([2, 3, 4, 5, 6, None], [2, 9, 12, 7, 3, 1])[0])
                )
        await world.wait(days=1)
    await world.join("Newcomer").say(share(TODAY + 75, 2))
    yield world.message(await ada.say(share(TODAY + 75, 4, hard=True)))
    yield await ada.slash("setup import")
    yield await ada.slash("stats")
    yield (history := await ada.slash("history"))
    yield await ada.press(history, "Remove one…")
    yield await ada.slash("leaderboard")
    yield await ada.slash("leaderboard", period="today")
    await ada.slash("me palette", palette="contrast")
    yield await ada.slash("stats")
    yield await ada.slash("setup recap")
    await world.wait(days=1)
    await world.tick()
    yield world.message(world.channel.last_message)
    yield await ada.slash("help")
    yield await ada.slash("me erase")
    yield await ada.slash("me export")
