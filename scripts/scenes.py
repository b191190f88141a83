"""What `screenshots.py` photographs. A scene plays as Ada and yields each screen that she sees."""

import random
import re
from collections.abc import AsyncIterator, Callable
from dataclasses import replace
from datetime import timedelta

from bot.cli.sandbox import whatsapp
from bot.cli.sandbox.members import MEMBERS, other_shares, share_of, trap_game
from bot.language import Language, speaking
from bot.mending.render import day_label
from bot.wordle.judge import turns_of, until_solved
from tests.decoding import regulars
from tests.drawings import screenshot
from tests.habits import CASUAL, paste
from tests.languages import says
from tests.typed import write_boards
from tests.world import NOON, TODAY, Person, Reply, World, share

Screens = AsyncIterator[object]
Scene = Callable[[World, Person], Screens]
SCENES: dict[str, Scene] = {}
# The pictures in docs/
MANUAL = (
    "recap",
    "paste",
    "today",
    "reading",
    "review",
    "cup",
    "hint",
    "table",
    "stats",
    "compare",
    "daily",
    "race",
)
OVERVIEW = ("recap", "paste", "review", "reading", "cup")
_NAMES = [member.name for member in MEMBERS] + [
    first + last
    for first in ("Ka", "Mi", "Ro", "Su", "Ta", "Li", "No")
    for last in ("ra", "lo", "nne", "ri", "sha", "m", "bel", "to")
]


def scene(play: Scene) -> Scene:
    SCENES[play.__name__] = play
    return play


async def a_past(world: World, ada: Person, members: int, days: int = 40) -> list[Person]:
    """The sandbox's members, or as many like them, have played until yesterday.

    All but Ada have played today.
    """
    cast = [replace(MEMBERS[number % len(MEMBERS)], name=_NAMES[number]) for number in range(members)]
    people = [ada, *(world.join(member.name) for member in cast[1:])]
    await ada.slash("setup recap")
    await ada.slash("setup champions")
    for puzzle in range(TODAY, TODAY + days + 1):
        await world.go_to(NOON + timedelta(days=puzzle - TODAY))
        is_lately = puzzle > TODAY + days - 9
        is_yesterday = puzzle == TODAY + days - 1
        is_today = puzzle == TODAY + days
        for member, person in zip(cast, people, strict=True):
            if (is_today or is_yesterday or member.plays(puzzle)) and not (is_today and person is ada):
                turns = trap_game(member, puzzle) if is_yesterday else member.wordle(puzzle)
                text = share_of(turns, puzzle, with_words=is_lately and members < 10)
                world.unseen(person, f"{text}\n\n{other_shares(member, puzzle) if is_lately else ''}")
    await ada.slash("setup import")
    for person in people[1:3]:
        await person.slash("me words", show=True)
    await world.tick()
    return people


def _last_post(world: World, word: str) -> object:
    return world.message([message for message in world.channel.history() if says(message.content, word)][-1])


@scene
async def manual(world: World, ada: Person) -> Screens:
    """In the order of MANUAL."""
    _, ben, cleo, *_ = await a_past(world, ada, members=6)
    today = TODAY + 40
    answer = MEMBERS[0].wordle(today)[-1].guess
    turns = turns_of(["slate", "flirt", answer], answer)
    await ada.slash("me words", show=True)
    yield _last_post(world, "Recap of")
    yield world.message(await ada.say(share_of(turns, today)))
    yield await ada.slash("today")
    yield (reading := await ada.slash("review"))
    yield await ada.fill(reading, "Add my words", " ".join(turn.guess for turn in turns))
    organising, server = world.bot.services.organising, world.server.id
    with world.env.time_context():
        cup = await organising.draft(server)
        await organising.change(
            server, cup.id, name="Winter Cup", title="wordle", first=today - 8, last=today + 5, teams=2
        )
        await organising.start(server, cup.id, world.channel.id)
    await world.tick()
    yield _last_post(world, "Winter Cup")
    yield await ada.slash("hint", screenshot=("board.png", screenshot("crane bybbg")))
    yield await ada.slash("leaderboard", when="last month")
    yield await ada.slash("stats")
    yield await ada.slash("compare", member=ben.actor)
    world.set_daily("those", today)
    yield await ada.play("slate", "moist")
    async for screen in _racing(world, ada, [ben, cleo]):
        if says(screen.text, "The word was"):
            yield screen
            return


@scene
async def morning(world: World, ada: Person) -> Screens:
    """What a casual player sees, who pastes and never types her words."""
    await a_past(world, ada, members=4, days=5)
    yield _last_post(world, "Recap of")
    turns = MEMBERS[0].wordle(TODAY + 5)
    yield world.message(await ada.say(share_of(turns, TODAY + 5)))
    screen = await ada.slash("review")
    if screen.label_for("Type the word") in screen.labels:
        yield screen
        screen = await ada.fill(screen, "Type the word", turns[-1].guess)
    yield screen
    while screen.label_for("Yes, review it") not in screen.labels:
        screen = await ada.press(screen, screen.labels[0])
    yield await ada.press(screen, "Yes, review it")
    yield await ada.slash("today")
    yield await ada.slash("leaderboard")
    yield await ada.slash("stats")


async def _seasons(world: World, ada: Person, members: int) -> Screens:
    await a_past(world, ada, members)
    yield await ada.slash("leaderboard")
    yield await ada.slash("leaderboard", when="all")
    yield await ada.slash("leaderboard", when="yesterday")
    yield await ada.slash("leaderboard", when="last week", record="overall")
    yield await ada.slash("today")
    for word in ("Recap of", "the month"):
        yield _last_post(world, word)


@scene
async def handicaps(world: World, ada: Person) -> Screens:
    await a_past(world, ada, 5, days=70)
    yield (table := await ada.slash("leaderboard", by="handicap", when="last month"))
    yield await ada.press(table, "My allowance")
    yield await ada.slash("leaderboard", by="net", when="last week")
    yield _last_post(world, "the month")


@scene
async def two_members(world: World, ada: Person) -> Screens:
    async for screen in _seasons(world, ada, 2):
        yield screen


@scene
async def sixty_members(world: World, ada: Person) -> Screens:
    async for screen in _seasons(world, ada, 60):
        yield screen


@scene
async def readings(world: World, ada: Person) -> Screens:
    await a_past(world, ada, members=4, days=3)
    turns = MEMBERS[0].wordle(TODAY + 3)
    await ada.say(share_of(turns, TODAY + 3))
    yield (screen := await ada.slash("review"))
    if screen.label_for("Type the word") in screen.labels:
        yield (screen := await ada.fill(screen, "Type the word", turns[-1].guess))
    yield (screen := await ada.press(screen, "I don't remember"))
    while screen.label_for("Yes, review it") not in screen.labels:
        screen = await ada.press(screen, screen.labels[0])
    yield screen
    yield await ada.press(screen, "Yes, review it")


@scene
async def friends(world: World, ada: Person) -> Screens:
    await a_past(world, ada, members=4, days=10)
    turns = MEMBERS[0].wordle(TODAY + 10)
    await ada.say(share_of(turns, TODAY + 10))
    yield (asked := await ada.slash("review"))
    yield await ada.actor.click(asked.message, label=asked.label_for("Add my words"))
    card = await ada.fill(asked, "Add my words", " ".join(turn.guess for turn in turns))
    yield await ada.press(card, "Post")
    yield await ada.press(card, next(label for label in card.labels if re.search(r"\b2\b", label)))
    yield (question := await ada.press(await ada.slash("today"), "Wordle"))
    yield (boards := await ada.press(question, "Show them"))
    yield await ada.press(boards, "Ben")
    yield await ada.slash("review", words="slate catch match patch hatch natch", answer="watch")
    yield await ada.press(await ada.slash("hint"), "Use today's grids")


@scene
async def usual_opener(world: World, ada: Person) -> Screens:
    people = await regulars.with_a_past(world, ada=ada)
    await world.admin().slash("setup recap")
    yield (asked := await ada.slash("coach"))
    yield await ada.press(asked, "ADIEU")
    for name, person in people.items():
        await person.say(regulars.paste(name))
    await world.wait(hours=25)
    await world.tick()
    await world.tick()
    yield _last_post(world, "Recap of")


@scene
async def mending(world: World, ada: Person) -> Screens:
    ben, cleo = world.join("Ben"), world.join("Cleo")
    await world.go_to(NOON + timedelta(days=11))
    await ben.say(share(TODAY + 11, 5))
    await world.wait(days=3)
    yield (screen := await ada.slash("setup mend"))
    with speaking(Language.of_locale(world.locale)):
        tuesday = day_label(TODAY + 11, TODAY + 14)
    yield (screen := await ada.press(await ada.choose(screen, ben), tuesday))
    yield (screen := await ada.press(screen, "1/6"))
    yield await ada.press(screen, "Undo")
    yield (screen := await ada.slash("setup mend", member=cleo.actor, record="The Mini", when="yesterday"))
    await ada.fill(screen, "Enter score", "1:12")
    yield (screen := await ada.menu(await ben.say(share(TODAY - 40)), "Mend result"))
    yield await ada.press(screen, "Give to…")
    await ada.hide(cleo)
    yield await ada.slash("setup mend")


@scene
async def importing(world: World, ada: Person) -> Screens:
    dev = world.join("Dev")
    chat = whatsapp.FILE_NAME, whatsapp.group_chat(range(TODAY - 20, TODAY))
    yield (screen := await ada.slash("setup import", file=chat))
    yield (screen := await ada.press(screen, "Devendra"))
    yield (screen := await ada.press(await ada.choose(screen, dev), "Import"))
    yield await ada.press(screen, "Undo")
    yield (screen := await ada.slash("setup mend"))
    yield (screen := await ada.press(await ada.press(screen, "Imported names"), "Guest 1"))
    yield await ada.press(screen, "Leave out…")
    yield await ada.menu(await dev.say(share(TODAY + 9)), "Mend result")
    yield await ada.slash("setup mend", member=dev.actor, record="daily")


@scene
async def admin(world: World, ada: Person) -> Screens:
    _, ben, *_ = await a_past(world, ada, members=4, days=12)
    yield await ada.slash("setup import")
    yield await ada.slash("setup export")
    yield await ada.slash("setup timezone", zone="GMT+2")
    yield await ada.slash("setup games")
    yield await ada.menu(await ben.say("#Flagle #123 4/6\n🟥🟥🟥🟩"), "Track this game")
    await ada.strike(ben)
    await ada.say(share(TODAY + 12, 6))
    yield await ada.slash("submit", text=share(TODAY + 12, 3))
    yield await ada.slash("stats", record="queens")
    yield await ada.slash("history", record="connections")
    yield await ada.slash("me remind", hour=19)


@scene
async def daily(world: World, ada: Person) -> Screens:
    world.set_daily("those")
    yield (board := await ada.play())
    yield (board := await ada.play("steam", "fuzzy", "geese"))
    yield await ada.actor.click(board.message, label=board.label_for("Guess"))
    yield await ada.slash("hint")
    yield await ada.press(board, "Give up")
    yield (board := await ada.slash("guess", word="those"))
    yield await ada.press(board, "Post")
    yield (card := await ada.press(board, "Review"))
    yield await ada.press(card, "Post")
    yield await ada.press(board, "Bot's game")
    yield await ada.slash("stats")


@scene
async def company(world: World, ada: Person) -> Screens:
    ben = world.join("b", nick="ベン 🌸")
    board = await ada.slash("play", mode="together")
    world.set_answer("plumb")
    await ben.fill(board, "Guess", "crumb")
    await ada.say("album")
    await ada.say("album")
    yield world.shown("### Together")[-1]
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


async def _racing(world: World, ada: Person, rivals: list[Person]) -> AsyncIterator[Reply]:
    yield (post := await ada.slash("play", mode="race"))
    world.set_answer("plumb")
    for rival in rivals:
        await rival.press(post, "Join")
    await ada.press(post, "Start")
    board = await ada.press(post, "My board")
    games = [("slate", "cloud", "plumb"), ("adieu", "mourn", "chump", "plumb"), ("crane", "moist", "plumb")]
    for turn in range(4):
        await world.wait(seconds=14)
        for number, rival in enumerate(rivals):
            for word in games[number % 3][turn : turn + 1]:
                await rival.slash("guess", word=word)
        if turn == 1:
            yield await ada.fill(board, "Guess", "album")
            yield world.shown("### Race")[-1]
    yield await ada.fill(board, "Guess", "plumb")
    yield (post := world.shown("### Race")[-1])
    yield await ada.press(post, "Everyone's guesses")
    await world.wait(minutes=16)
    await world.tick()
    yield world.shown("### Race")[-1]


@scene
async def race(world: World, ada: Person) -> Screens:
    async for screen in _racing(world, ada, [world.join(name) for name in _NAMES[1:3]]):
        yield screen
    yield await ada.slash("stats", record="races")
    yield await ada.slash("history", record="races")
    yield await ada.slash("leaderboard", record="races")
    yield await ada.slash("setup daily")
    world.set_daily("those")
    await world.join("Dev").play("crane", "moist")
    yield await ada.play("slate", "those")
    yield world.shown("### Tilewise daily")[-1]


@scene
async def race_mishaps(world: World, ada: Person) -> Screens:
    ben, cleo = (world.join(name) for name in _NAMES[1:3])
    await ben.slash("me tracking", enabled=False)
    post = await ada.slash("play", mode="race")
    world.set_answer("plumb")
    await cleo.press(post, "Start")
    for racer, words in [(ben, ["plumb"]), (ada, ["album", "plumb"])]:
        for word in words:
            await world.wait(seconds=20)
            await racer.slash("guess", word=word)
    yield world.shown("### Race")[-1]
    question = await ada.press(await ada.press(post, "My board"), "Next word")
    yield question
    await ada.press(question, "End round")
    yield world.shown("### Race")[-1]
    await ada.press(post, "Next word")
    await ada.slash("guess", word="soare")
    await world.wait(minutes=10)
    await world.tick()
    yield world.shown("### Race")[-1]


@scene
async def big_race(world: World, ada: Person) -> Screens:
    async for screen in _racing(world, ada, [world.join(name) for name in _NAMES[1:12]]):
        yield screen


@scene
async def variants(world: World, ada: Person) -> Screens:
    await ada.play(variant="es")
    world.set_answer("sueño")
    await ada.slash("guess", word="razón")
    yield await ada.slash("guess", word="señal")
    await ada.play(variant="de", boards=2)
    world.set_answer("glück ärmel")
    await ada.slash("guess", word="süße")
    yield await ada.slash("guess", word="hölle")
    await ada.play(variant="en8")
    world.set_answer("mountain")
    yield await ada.slash("guess", word="relation")
    await ada.play(boards=8)
    world.set_answer("those vivid plant house crumb light night fjord")
    for word in ("crane", "moist", "pudgy"):
        board = await ada.slash("guess", word=word)
    yield board
    yield await ada.actor.click(board.message, label=board.label_for("Guess"))
    for word in ("those", "house", "plant", "crumb", "fight"):
        board = await ada.slash("guess", word=word)
    yield board
    for word in ("light", "night", "vivid", "fjord"):
        board = await ada.slash("guess", word=word)
    yield board
    yield await ada.press(board, "Post")
    yield await ada.slash("history", record="practice")


@scene
async def variant_company(world: World, ada: Person) -> Screens:
    ben = world.join("Ben")
    yield await ada.slash("setup language", language="es")
    world.set_daily("sueño", words="es")
    await ben.play("señal", "sueño")
    yield await ada.play("razón", "señor", "sueño")
    yield await ada.slash("today")
    yield await ada.slash("stats", record="daily-es")
    yield await ada.slash("leaderboard")
    await ada.slash("play", mode="together", boards=4)
    world.set_answer("sueño plebe rosca panda")
    for word in ("razón", "panda", "señal"):
        await ada.say(word)
    yield world.shown("### Together")[-1]
    yield (post := await ada.slash("play", mode="race", boards=2))
    world.set_answer("sueño plebe")
    await ben.press(post, "Join")
    await ada.press(post, "Start")
    for person, word in ((ben, "señal"), (ada, "sueño"), (ben, "plebe"), (ada, "plebe")):
        await person.slash("guess", word=word)
    yield post
    await ben.slash("guess", word="sueño")
    yield post
    yield await ada.press(post, "Everyone's guesses")
    yield await ada.slash("stats", record="races")


@scene
async def hints(world: World, ada: Person) -> Screens:
    yield await ada.slash("hint")
    yield await ada.slash("submit", text="crane bybbg")
    yield (panel := await ada.slash("hint"))
    yield await ada.press(panel, "Details")
    yield await ada.actor.click(panel.message, label=panel.label_for("Add guess"))
    yield await ada.fill(panel, "Add guess", "moist")
    yield await ada.slash("hint", screenshot=("board.png", screenshot("arose byybb intro bbgyy", pop_up=3)))
    yield (panel := await ada.slash("hint", guesses="slate bgbyb flood ggbbb flunk gggbb"))
    yield (panel := await ada.press(panel, "That was a new game"))
    await ada.press(panel, "New board")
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
    yield await ada.slash("leaderboard", when="today")
    yield await ada.slash("setup recap")
    await world.wait(days=1)
    await world.tick()
    yield world.message(world.channel.last_message)
    yield await ada.slash("me erase")
    yield await ada.slash("me export")


@scene
async def studies(world: World, ada: Person) -> Screens:
    yield (best := await ada.slash("openers"))
    yield await ada.press(await ada.press(best, "Pairs and sets"), "By letter score")
    yield await ada.slash("openers", words="crane")
    yield await ada.slash("openers", words="train speck dough", word_set="original")
    yield await ada.press(await ada.slash("openers", words="adieu"), "Post")
    yield await ada.slash("traps")
    yield await ada.slash("traps", pattern="_ight")
    yield (panel := await ada.slash("hint", guesses="crane bybbg", strategy="entropy"))
    yield await ada.press(await ada.press(panel, "All words"), "By position score")
    yield await ada.slash("solve", word="night", strategy="frequency")


@scene
async def front_door(world: World, ada: Person) -> Screens:
    await world.arrive(world.server)
    await world.tick()
    yield (welcome := world.shown("Hello")[0])
    yield (panel := await ada.press(welcome, "Set up"))
    await a_past(world, ada, members=6, days=14)
    yield world.shown("Recap of")[-1]
    yield (report := await ada.press(panel, "Import past results"))
    yield await ada.press(report, "See our story")
    await ada.say(world.bot.user.mention)
    yield (home := world.shown("What would")[0])
    yield await ada.press(home, "The table")
    yield await ada.press(home, "Today")
    yield await ada.slash("help")


@scene
async def coach(world: World, ada: Person) -> Screens:
    yield await ada.slash("coach")
    await paste(world, ada, CASUAL, last=TODAY - 3)
    yield (page := await ada.slash("coach"))
    yield await ada.press(page, "Openers")
    yield await ada.press(page, "Guessing into traps")
    yield await ada.press(page, "Missing a clue")
    yield (turn := await ada.press(page, "Try that turn again"))
    yield await ada.fill(turn, "Guess", "fuzzy")
    yield await ada.fill(turn, "Guess again", re.findall(r"\|\|([A-Z]{5})", turn.text)[-1])


@scene
async def variant_hints(world: World, ada: Person) -> Screens:
    yield await ada.slash("hint", guesses="señor bgbbb", variant="es")
    yield (panel := await ada.slash("hint", guesses="relation bybbybbb"))
    yield await ada.press(panel, "Details")
    yield await ada.fill(panel, "Add guess", "thursday")
    yield (panel := await ada.slash("hint", guesses="crane bbbbg bybbb ygbbb bbyyb", boards=4))
    yield await ada.fill(panel, "Add guess", "moist")
    answers = ("those", "motor", "brick", "nasal", "fudge", "plumb", "vivid", "crank")
    boards = tuple(until_solved(turns_of(["crane", "moist", "crank"], answer)) for answer in answers)
    yield (panel := await ada.slash("hint", guesses=write_boards(boards), boards=8, level="nudge"))
    yield await ada.press(panel, "Show shortlist")
    yield await ada.press(panel, "Show ranking")
    yield await ada.slash("hint", guesses="crane bbbbg bybbb crone bbgbg ggggb", boards=2)
    yield await ada.slash("review", words="razón señor mundo", variant="es")
    yield await ada.slash("review", words="relation thursday birthday")
    yield await ada.press(await ada.slash("help"), "Hints")


@scene
async def help_pages(world: World, ada: Person) -> Screens:
    page = await ada.slash("help")
    for topic in page.labels:
        yield await ada.press(page, topic)
