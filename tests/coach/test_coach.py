import json
import re

import pytest

from bot.account import store as personal
from bot.app.features import FEATURES
from bot.cli.sandbox.members import share_of
from bot.members.rules import Player
from bot.wordle.judge import turns_of
from tests.habits import paste
from tests.world import TODAY

# Each ends with a missed clue. The first costs most.
GAMES = [
    "crane sloth clock block",
    "crane sloth moist hoist",
    "crane light sight night",
    "crane those",
    "adieu story storm",
]


@pytest.fixture
async def page(world, ada):
    await paste(world, ada, GAMES, last=TODAY - 3)
    return await ada.slash("coach")


def rows(reply):
    return re.findall("`([A-Z]{5})`", reply.text)


async def test_with_too_few_games_it_says_how_to_add_some(world, ada):
    assert "I have none" in await ada.slash("coach")
    await ada.slash("play", mode="practice")
    world.set_answer("those")
    await ada.play("crane", "those", mode="practice")
    page = await ada.slash("coach")
    assert "I have 1." in page
    await world.admin().slash("setup language", language="es")
    board = await ada.press(page, "Practice")
    assert "practice" in board.text.lower()
    assert "Spanish" not in board


async def test_habits_openers_and_skill_come_without_a_search(world, ada, page, monkeypatch):
    monkeypatch.setattr(world.bot.services.assists, "_solver", None)
    page = await ada.slash("coach")
    assert page.private
    assert "Over 5 games" in page
    assert "**Missing a clue**" in page
    assert "Your best win" in page
    assert page.alt.startswith("A line chart.")
    page = await ada.press(await ada.press(page, "Explain"), "Back")
    lesson = await ada.press(page, "Missing a clue")
    assert "over 3 turns" in lesson
    assert re.search(r"\|\|[A-Z]{5}\|\| takes", lesson.text)
    openers = await ada.press(await ada.press(lesson, "Back"), "Openers")
    assert "You opened 4 of 5 games with CRANE. I know no better opener." in openers
    assert re.search(r"CRANE +4 +3\.50", openers.text)


async def test_a_turn_that_is_now_right_makes_way_for_the_next(world, ada, page):
    turn = await ada.press(await ada.press(page, "Missing a clue"), "Try that turn again")
    first = rows(turn)
    asked = turn.text
    answer = next(line.split()[-1] for line in GAMES if line.upper().split()[: len(first)] == first)
    assert answer.upper() not in turn.text + json.dumps(turn.buttons).upper()
    assert "isn't in the word list" in await ada.fill(turn, "Guess", "aeiou")
    form = json.dumps((await ada.actor.click(turn.message, label="Guess")).modal)
    assert re.findall("`([A-Z]{5})`", form) == first
    wrong = await ada.fill(turn, "Guess", "fuzzy")
    assert "Not yet." in wrong
    assert re.search(r"FUZZY couldn't be the answer: the \w", wrong.text)
    best = re.search(r"my pick, \|\|([A-Z]{5})\|\|", wrong.text)[1]
    await world.restart()
    right = await ada.fill(wrong, "Guess again", best)
    assert f"Yes! {best} is the best guess" in right
    assert "fewer guesses than" in right
    following = await ada.press(right, "Next turn")
    assert following.text != asked
    assert world.sql("SELECT count(*) FROM mended_turns") == [(1,)]
    again = await ada.press(await ada.slash("coach"), "Try a turn again")
    assert again.text.splitlines()[1] == following.text.splitlines()[1]


async def test_a_live_puzzle_counts_but_is_never_shown_or_tried(world, ada, page):
    await paste(world, ada, ["crane fuzzy jumpy vivid kayak plumb"], last=TODAY)
    page = await ada.slash("coach")
    assert "Over 6 games" in page
    seen = page.text
    turn = await ada.press(page, "Try a turn again")
    for _ in range(6):
        seen += turn.text
        turn = await ada.press(turn, "Another turn")
    assert not re.findall("FUZZY|JUMPY|VIVID|KAYAK|PLUMB|2,015", seen)
    await world.wait(days=2)
    assert "Wordle 2,015" in await ada.press(await ada.slash("coach"), "Try a turn again")


async def test_an_old_turn_is_no_free_help_with_a_game_under_way(world, ada, page):
    turn = await ada.press(page, "Try a turn again")
    world.set_daily(next(line.split()[-1] for line in GAMES if line.upper().split()[2:3] == _played(turn)))
    await ada.play("crane")
    assert turn.text.splitlines()[1] not in await ada.press(await ada.slash("coach"), "Try a turn again")
    assert world.sql("SELECT assisted FROM games") == [(0,)]
    question = await ada.fill(turn, "Guess", "fuzzy")
    assert "Take help?" in question
    assert "my pick" in await ada.press(question, "Help me anyway")
    assert world.sql("SELECT assisted FROM games") == [(1,)]


def _played(turn):
    return re.findall("You played ([A-Z]{5})", turn.text)


async def test_assisted_and_erased_games_are_left_out(world, ada, page):
    turn = await ada.press(page, "Try a turn again")
    world.sql("UPDATE results SET assisted = 1 WHERE puzzle = ?", TODAY - 3)
    assert "I have 4." in await ada.slash("coach")
    question = await ada.slash("me erase")
    await ada.press(question, question.labels[0])
    assert "I have none" in await ada.slash("coach")
    assert "is gone" in await ada.fill(turn, "Guess", "fuzzy")


async def test_a_review_offers_its_own_turn_unless_the_puzzle_is_live(world, ada, page):
    await ada.slash("play", mode="practice")
    world.set_answer("plumb")
    board = await ada.play("slate", "fuzzy", "plumb", mode="practice")
    turn = await ada.press(await ada.press(board, "Review"), "Try a turn again")
    assert "Practice game · turn 2" in turn
    assert rows(turn) == ["SLATE"]
    world.set_daily("vivid")
    board = await ada.play("adieu", "fuzzy", "vivid")
    assert "Try a turn again" not in (await ada.press(board, "Review")).labels
    await world.wait(days=2)
    turn = await ada.press(await ada.slash("review", puzzle=TODAY), "Try a turn again")
    assert rows(turn)[0] == "ADIEU"


async def test_a_challenge_and_a_race_wait_until_nobody_can_play_them(world, ada, ben):
    async def to_retry():
        await world.bot.services.backlog.work_for(ada.id, 60)
        coached = await world.bot.services.coach.for_player(Player(ada.id, "Ada"))
        return {each.game.name for each in coached.to_retry}

    await ada.press(await ben.challenge("vivid"), "Play")
    for word in ("crane", "fuzzy", "vivid"):
        await ada.slash("guess", word=word)
    post = await ada.slash("play", mode="race")
    await ben.press(post, "Join")
    await ada.press(post, "Start")
    world.sql("UPDATE games SET answer = 'plumb' WHERE race")
    await ada.press(post, "My board")
    for word in ("slate", "fuzzy", "plumb"):
        await ada.slash("guess", word=word)
    assert await to_retry() == set()
    async with world.bot.services.database.read() as db:
        exported = await personal.export(db, FEATURES, ada.id)
    assert [bool(game["lapses"]) for game in exported["games"]] == [True, False]
    await world.wait(days=8)
    await world.tick()
    assert await to_retry() == {"Challenge", "Race"}


async def test_a_lost_game_without_its_answer_is_named_and_then_counted(world, ada, page):
    guesses = ["adieu", "sound", "round", "found", "mound", "bound"]
    await ada.say(share_of(turns_of(guesses, "hound"), TODAY - 20, with_words=True))
    page = await ada.slash("coach")
    assert "I can't count 1 lost game" in page
    question = await ada.press(page, "Add an answer")
    assert "Wordle 1,995" in question
    assert "The word was ||POUND||" in await ada.fill(question, "Add the answer", "pound")
    assert "The word was ||HOUND||" in await ada.slash("review", puzzle=TODAY - 20, answer="hound")
    await world.tick()
    page = await ada.slash("coach")
    assert "Over 6 games" in page
    assert "lost game" not in page


async def test_a_game_that_was_given_up_after_its_opener_is_left_out(world, ada):
    await ada.slash("play", mode="practice")
    world.set_answer("those")
    question = await ada.press(await ada.play("crane", mode="practice"), "Give up")
    await ada.press(question, question.labels[0])
    await world.tick()
    assert world.sql("SELECT reviewed FROM games") == [(1,)]
    assert "I have none" in await ada.slash("coach")
