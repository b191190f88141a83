"""Words join results, and open the day's room."""

import logging
from functools import partial

import pytest

from bot.members.rules import Palette
from bot.wordle.judge import turns_of
from bot.wordle.notation import write_turns
from bot.wordle.text import squares
from tests.drawings import screenshot
from tests.world import TODAY

ANSWER = "motor"
WORDS = ("arose", "intro", ANSWER)
LOST = ("slate", "crony", "vigor", "humor", "tumor", "rotor")


def paste(words=WORDS, row="{squares}", header="Wordle 2,015"):
    turns = turns_of(words, ANSWER)
    rows = [
        row.format(squares=squares(turn.feedback, Palette.STANDARD), word=turn.guess.upper())
        for turn in turns
    ]
    return f"{header} {len(words) if words[-1] == ANSWER else 'X'}/6\n\n" + "\n".join(rows)


def told(words=WORDS):
    return paste(words, "{squares} ||{word}||")


def status():
    names = {"g": "green", "y": "yellow", "b": "grey"}
    rows = [
        "".join(f":{letter}{names[mark]}:" for letter, mark in zip(each.guess, each.feedback, strict=True))
        for each in turns_of(WORDS, ANSWER)
    ]
    return f"Wordle 2,015 3/6\nThe word is {ANSWER}\n" + "\n".join(rows)


def board(words=WORDS):
    return write_turns(turns_of(words, ANSWER))


@pytest.mark.parametrize(
    "messages",
    [
        [told()],
        [told().replace("\n", " ")],
        [status()],
        [paste(), paste(row="{squares} ||{word}|| (12)", header="Scoredle")],
    ],
    ids=["beside the rows", "on one line", "status", "scoredle"],
)
async def test_review_alone_finds_a_paste_that_carries_its_words(ada, messages):
    for text in messages:
        await ada.say(text)
    card = await ada.slash("review")
    assert "Review · Wordle 2,015" in card
    assert "INTRO" in card.alt
    assert "Wordle 2,015" in (shared := await ada.press(card, "Post"))
    assert "INTRO" not in shared


async def test_review_asks_for_the_words_and_explains_those_that_dont_fit(world, ada, ben):
    await ben.say(told(("crane", ANSWER)))
    await ada.say(paste())
    asked = await ada.slash("review")
    assert "grid has 3 rows, and you gave 2" in await ada.fill(asked, "Add my words", "arose motor")
    wrong = await ada.fill(asked, "Add my words", "arose intro those")
    assert "against THOSE, AROSE wouldn't get" in wrong
    assert "MOTOR" not in wrong
    card = await ada.fill(asked, "Add my words", "arose intro motor")
    assert "one other player here had 2/6" in card
    assert "likely words:** " in await ada.press(card, "Turn 2: INTRO")
    assert "over 1 unassisted game" in await ada.slash("stats")


async def test_a_solved_board_joins_the_result_whichever_comes_first(world, ada, ben):
    await ada.dm(board())
    for person in (ada, ben):
        await person.say(paste())
    await ben.dm(board())
    assert world.sql("SELECT guesses FROM words") == [("arose intro motor",)] * 2


async def test_a_finished_screenshot_is_reviewed_and_then_recorded(world, ada):
    card = await ada.slash("review", screenshot=("board.png", screenshot(board())))
    assert "skill" in card
    assert world.results(ada) == {}
    assert "Recorded" in await ada.press(await ada.press(card, "Record it…"), "Today's, 2,015")
    assert "Review · Wordle 2,015" in await ada.slash("review")


@pytest.mark.parametrize(("typed", "puzzle"), [("1,492", 1492), ("20 Dec", TODAY - 5), ("9999", None)])
async def test_an_old_game_is_recorded_as_the_puzzle_that_its_player_names(world, ada, typed, puzzle):
    asked = await ada.press(await ada.slash("review", words=" ".join(WORDS)), "Record it…")
    assert "Which Wordle was it?" in asked
    assert world.results(ada) == {}
    await ada.fill(asked, "Another…", typed)
    assert world.sql("SELECT puzzle FROM results") == ([(puzzle,)] if puzzle else [])


async def test_a_lost_game_asks_for_its_answer_until_the_server_knows_it(world, ada, ben):
    await ada.say(told(LOST))
    asked = await ada.slash("review")
    assert "against THOSE" in await ada.fill(asked, "Add the answer", "those")
    await ben.say(told())
    await world.join("Cleo").say(told(("crane", ANSWER)))
    assert "had it gone on" in await ada.slash("review")


async def test_the_days_word_needs_two_members_or_the_grids_and_can_be_corrected(world, ada, ben):
    word = partial(world.bot.services.days.word, world.server.id, TODAY)
    await ada.say("Wordle 2,015 1/6\n🟩🟩🟩🟩🟩 ||JAZZY||")
    for number, words in enumerate(
        [WORDS, LOST, ("stare", "tutor", "rotor", ANSWER), ("month", "motif", ANSWER)]
    ):
        await world.join(f"p{number}").say(paste(words))
    assert await word() is None
    await ben.say(told(("crane", ANSWER)))
    assert await word() == ANSWER


async def test_a_hinted_board_marks_the_share_and_the_panel_says_so_first(world, ada, ben):
    assert "shows as assisted" in await ada.slash("hint", guesses=board(WORDS[:2]))
    await ben.slash("hint", guesses=board(("crane",)))
    for person in (ada, ben):
        await person.say(paste())
    await ben.slash("hint", guesses=board(WORDS[:1]))
    assert "🥇 Ada · **3/6** · assisted\n🥇 Ben · **3/6**" in await ada.slash("leaderboard", when="today")
    await world.admin().slash("setup hints", rank_assisted=False)
    assert "` -` Ada" in await ada.slash("leaderboard", when="today")


async def test_a_hint_can_use_todays_grids_unless_an_admin_says_no(world, ada):
    assert "Use today's grids" not in (await ada.slash("hint")).labels
    for number, words in enumerate(
        [WORDS, LOST, ("stare", "tutor", "rotor", ANSWER), ("month", "motif", ANSWER)]
    ):
        await world.join(f"p{number}").say(paste(words))
    panel = await ada.slash("hint")
    assert "MOTOR" not in panel
    assert "MOTOR" in await ada.press(await ada.press(panel, "Use today's grids"), "Show shortlist")
    assert "4 grids" in panel
    await ada.say(paste((ANSWER,)))
    assert "assisted" in await ada.slash("history")
    await world.admin().slash("setup hints", grids=False)
    assert "grids" not in await ada.press(panel, "Show ranking")


async def test_friends_words_open_after_finishing_and_a_new_score_shows_as_changed(world, ada, ben):
    await ben.say(told())
    await ben.slash("me words", show=True)
    await world.join("Cleo").say(told(("crane", ANSWER)))
    room = await ada.slash("today")
    assert "Left for you to play:** Wordle" in room
    assert "**3/6** Ben" in room
    assert "Wordle" not in room.labels
    assert "From your colours alone" in room

    own = await ada.say(paste(LOST))
    boards = await ada.press(await ada.press(await ada.slash("today"), "Wordle"), "Keep them private")
    assert "Cleo" in boards
    assert boards.labels == ["Ben", "Back"]
    assert "INTRO" in (await ada.press(boards, "Ben")).alt

    await ada.actor.delete(own)
    await ada.say(paste((ANSWER,)))
    assert "Ada · **1/6** · changed" in await ada.slash("leaderboard", when="today")
    await ben.slash("me words", show=False)
    assert "aren't on show" in await ada.press(boards, "Ben")


@pytest.mark.parametrize("way", ["edit in two steps", "erase", "remove and erase"])
async def test_a_score_shows_as_changed_however_the_first_was_taken_back(world, ada, way):
    own = await ada.say(paste(LOST))
    if way == "edit in two steps":
        await ada.actor.edit(own, "never mind")
        await ada.actor.edit(own, paste((ANSWER,)))
    else:
        if way == "remove and erase":
            await ada.press(await ada.press(await ada.slash("history"), "Remove one…"), "Remove 2,015")
        question = await ada.slash("me erase")
        await ada.press(question, question.labels[0])
        await world.wait(minutes=1)
        await ada.say(paste((ANSWER,)))
    assert "Ada · **1/6** · changed" in await ada.slash("leaderboard", when="today")


async def test_no_word_reaches_anyone_who_hasnt_finished(world, ada, ben, caplog):
    """Not in a text, a file's name, an id or a log line."""
    caplog.set_level(logging.INFO)
    cleo, admin = world.join("Cleo"), world.admin()
    await admin.slash("setup recap")
    await admin.slash("setup champions")
    for person, words in ((ben, WORDS), (cleo, ("crane", ANSWER))):
        await person.slash("submit", text=told(words))
        await person.slash("me words", show=True)
    card = await ben.slash("review")
    start = len(world.env.http_requests)
    await ben.press(card, "Post")
    for name, options in [
        ("today", {}),
        ("hint", {}),
        ("stats", {"member": ben.actor}),
        ("compare", {"member": ben.actor, "other": cleo.actor}),
        ("leaderboard", {"by": "skill"}),
        ("me export", {}),
    ]:
        await ada.slash(name, **options)
    await world.wait(days=7)
    await world.tick()
    sent = str([(each.path, each.json) for each in world.env.http_requests[start:]]).lower()
    assert world.posts("🏆")
    assert not any(word in sent + caplog.text.lower() for word in ("motor", "intro", "arose"))


async def test_the_recap_shows_the_bots_game_in_colours(world, ada, ben):
    await world.admin().slash("setup recap")
    await ada.say(told())
    await ben.say(told(("crane", ANSWER)))
    await world.wait(days=1)
    await world.tick()
    [recap] = world.posts("Recap")
    assert "🤖" in recap
    assert recap.endswith("/6.\nThe word was ||MOTOR||.")


async def test_a_together_games_review_is_shared_under_its_guessers(world, ada, ben):
    post = await ada.slash("play", mode="together")
    world.set_answer(ANSWER)
    await ada.fill(post, "Guess", ANSWER)
    assert (await ben.press(await ben.press(post, "Review"), "Post")).text.startswith("**Ada**")
