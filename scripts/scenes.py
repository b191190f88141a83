"""What `screenshots.py` photographs. A scene plays as Ada and yields each screen that she sees."""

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
    yield await ada.slash("stats")
    for day, score in enumerate([4, 3, None, 4, 5, 4, 2]):
        await world.wait(days=1)
        paste = await ada.say(share(TODAY + 1 + day, score))
    yield world.message(paste)
    yield await ada.slash("stats")
    yield await ada.slash("history")
