"""What `screenshots.py` photographs. A scene plays as Ada and yields each screen that she sees."""

import random
from collections.abc import AsyncIterator, Callable

from tests.drawings import screenshot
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
    hint = await ada.slash("hint", guesses="crane bybbg")
    yield await ada.play("slate", "moist")
    yield hint


@scene
async def daily(world: World, ada: Person) -> Screens:
    world.set_daily("those")
    yield (board := await ada.play())
    yield (board := await ada.play("steam", "fuzzy", "geese"))
    yield await ada.actor.click(board.message, label="Guess")
    yield await ada.slash("hint")
    yield await ada.press(board, "Give up")
    yield (board := await ada.slash("guess", word="those"))
    yield await ada.press(board, "Share")
    yield (card := await ada.press(board, "Review"))
    yield await ada.press(card, "Share")
    yield await ada.press(board, "Bot's game")
    yield await ada.slash("stats")


@scene
async def company(world: World, ada: Person) -> Screens:
    ben = world.join("b", nick="ベン 🌸")
    board = await ada.slash("play", mode="together")
    world.set_answer("plumb")
    await ben.fill(board, "Guess", "crumb")
    yield await ada.fill(board, "Guess", "album")
    post = await ben.challenge("vivid", hard=True)
    await ada.press(post, "Play")
    yield await ada.slash("guess", word="devil")
    yield await ada.slash("guess", word="crane")
    await ada.slash("guess", word="vivid")
    yield post
    yield await ada.slash("guess", word="plume")
    await ada.slash("play", mode="practice")
    world.set_answer("night")
    yield await ada.press(await ada.slash("guess", word="light"), "Hint")
    yield await ada.play("might", "sight", "fight", "right", "tight", mode="practice")


@scene
async def hints(world: World, ada: Person) -> Screens:
    yield await ada.slash("hint")
    yield await ada.slash("submit", text="crane bybbg")
    yield (panel := await ada.slash("hint"))
    yield await ada.press(panel, "Details")
    yield await ada.actor.click(panel.message, label="Add guess")
    yield await ada.fill(panel, "Add guess", "moist")
    yield await ada.slash("hint", screenshot=("board.png", screenshot("arose byybb intro bbgyy", pop_up=3)))
    yield await ada.slash("hint", guesses="slate bgbyb flood ggbbb flunk gggbb")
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
    yield await ada.slash("setup recap")
    await world.wait(days=1)
    await world.tick()
    yield world.message(world.channel.last_message)
    yield await ada.slash("me erase")
    yield await ada.slash("me export")


@scene
async def studies(world: World, ada: Person) -> Screens:
    yield (best := await ada.slash("openers"))
    yield await ada.press(best, "By letter score")
    yield await ada.slash("openers", words="crane")
    yield await ada.slash("openers", words="train speck dough", word_set="original")
    yield await ada.press(await ada.slash("openers", words="adieu"), "Post")
    yield await ada.slash("traps")
    yield await ada.slash("traps", pattern="_ight")
    yield (panel := await ada.slash("hint", guesses="crane bybbg", strategy="entropy"))
    yield await ada.press(await ada.press(panel, "All words"), "By position score")
    yield await ada.slash("solve", word="night", strategy="frequency")


@scene
async def help_pages(world: World, ada: Person) -> Screens:
    page = await ada.slash("help")
    for topic in page.labels:
        yield await ada.press(page, topic)
