"""A bare paste is read from its colours, and its owner confirms the words."""

import re

import pytest

from bot.members.rules import Palette
from bot.review.readings.rules import Draft, Habits, read
from bot.wordle.judge import judge, turns_of
from bot.wordle.text import squares
from solver import Candidate, answers, is_offensive
from tests.review.test_words import ANSWER, LOST, WORDS, paste, told
from tests.world import TODAY, Reply

YES = "Yes, review it"


def grid_text(words, answer=None):
    turns = turns_of(words, answer or words[-1])
    return "\n".join(squares(turn.feedback, Palette.STANDARD) for turn in turns)


def bare(words, puzzle=TODAY):
    return f"Wordle {puzzle:,} {len(words)}/6\n\n{grid_text(words)}"


async def friends_tell(world, answer=ANSWER, puzzle=TODAY):
    for name in ("Cleo", "Dev"):
        friend = world.join(f"{name}{puzzle}")
        await friend.say(f"Wordle {puzzle:,} 1/6\n\n🟩🟩🟩🟩🟩 ||{answer}||")


async def settle(person, screen, words):
    """Answer each question truthfully, and return the last screen and the labels that were pressed."""
    pressed = []
    while YES not in screen.labels:
        word = words[int(screen.text.partition("play in row ")[2][0]) - 1].upper()
        if word in screen.labels:
            screen = await person.press(screen, word)
            pressed.append(word)
        else:
            screen = await person.fill(screen, "Type it", word)
            pressed.append("Type it")
    return screen, pressed


def last_dm(world, person):
    return Reply(world.message(person.actor.user.dm_channel.last_message))


async def test_alone_only_the_answer_is_typed_and_a_restart_loses_nothing(world, ada):
    words = ("crane", "robot", ANSWER)
    await ada.say(bare(words))
    asked = await ada.in_dm().slash("review")
    assert asked.labels == ["Type the word", "Add my words"]
    assert "Press **Type the word**" in asked  # a word sent to the DM would be taken as a guess
    asked = await ada.slash("review")
    assert "no word would get the colours" in await ada.fill(asked, "Type the word", "fuzzy")
    reading = await ada.fill(asked, "Type the word", ANSWER)
    assert "but your row 1 is" in await ada.fill(reading, "Type it", "slate")
    reading = await ada.fill(reading, "Type it", "crane")
    await world.restart()
    reading, pressed = await settle(ada, reading, words)
    assert "Type it" not in pressed
    assert not world.sql("SELECT * FROM words")
    assert "ROBOT" in (await ada.press(reading, YES)).alt
    assert world.sql("SELECT guesses, answer_is_own FROM words") == [("crane robot motor", 1)]


async def test_a_regular_in_a_group_needs_four_taps_and_no_letter(world, ada):
    past = [("slate", "crony", "those"), ("slate", "round", "pound"), ("slate", "brick")]
    for day, words in enumerate(past):
        await ada.say(bare(words, TODAY + day))
        await ada.slash("review", words=" ".join(words))
        await world.wait(days=1)
    words = ("slate", "train", "habit", "admit")
    await friends_tell(world, "admit", TODAY + 3)
    await ada.say(bare(words, TODAY + 3))
    reading = await ada.slash("review")
    assert "**SLATE**" in reading
    assert "**ADMIT**" in reading
    reading, pressed = await settle(ada, reading, words)
    assert "Type it" not in pressed
    assert len(["/review", *pressed, YES]) <= 4
    assert "HABIT" in (await ada.press(reading, YES)).alt
    mine = "SELECT guesses, answer_is_own FROM words WHERE player = ? AND puzzle = ?"
    assert world.sql(mine, ada.id, TODAY + 3) == [(" ".join(words), 0)]


async def test_a_forgotten_row_gives_a_review_that_counts_for_nothing(world, ada):
    await friends_tell(world)
    await ada.say(paste())
    reading = await ada.press(await ada.slash("review"), "I don't remember")
    card = await ada.press((await settle(ada, reading, WORDS))[0], YES)
    assert "Row 1 is only my guess" in card
    assert "Post" not in card.labels
    assert "unassisted game" not in await ada.slash("stats")
    card = await ada.slash("review")
    assert "Row 1 is only my guess" in await ada.press(card, "Turn 2: INTRO")

    reading = await ada.press(await ada.press(await ada.slash("review"), "Change a word"), "Row 1")
    card = await ada.press(await ada.fill(reading, "Type it", "arose"), YES)
    assert "only my guess" not in card
    assert not world.sql("SELECT * FROM partial_words")
    assert "over 1 unassisted game" in await ada.slash("stats")


async def test_a_forgotten_row_leaves_no_figure_of_skill_or_luck(world, ada):
    figure = re.compile(r"skill\W+\d|of 99|par \d|luck\W+(good|bad|\d)|The colours (saved|cost)")
    await friends_tell(world)
    await ada.say(paste())
    reading = await ada.press(await ada.slash("review"), "I don't remember")
    card = await ada.press((await settle(ada, reading, WORDS))[0], YES)
    assert "likely" in card  # the picture's text is searched too
    assert not figure.search(card.text)
    for turn in [label for label in card.labels if label.startswith("Turn ")]:
        card = await ada.press(card, turn)
        assert not figure.search(card.text)

    reading = await ada.press(await ada.press(await ada.slash("review"), "Change a word"), "Row 1")
    assert figure.search((await ada.press(await ada.fill(reading, "Type it", "arose"), YES)).text)


@pytest.mark.parametrize("was_confirmed", [False, True])
async def test_a_forgotten_row_keeps_its_game_out_of_stats_tables_and_the_coach(world, ada, was_confirmed):
    await friends_tell(world)  # each wins in one, and so has a luck of 99
    await ada.say(paste())
    reading, _ = await settle(ada, await ada.slash("review"), WORDS)
    if was_confirmed:
        card = await ada.press(reading, YES)
        assert "Luck" in await ada.slash("stats")
        assert "Ada" in await ada.slash("leaderboard", by="luck")
        reading = await ada.press(card, "Change a word")
    reading = await ada.press(await ada.press(reading, "Row 1"), "I don't remember")
    assert "only my guess" in await ada.press(reading, YES)
    await world.tick()

    assert "Luck" not in await ada.slash("stats")
    assert "So far I have none" in await ada.slash("coach")
    table = await ada.slash("leaderboard", by="luck")
    assert "Cleo" in table
    assert "Ada" not in table


async def test_a_forgotten_row_earns_no_blame_or_praise(world, ada):
    words = ("crane", "mower", "tower")
    await friends_tell(world, "tower")
    await ada.say(bare(words))
    reading, _ = await settle(ada, await ada.slash("review"), words)
    reading = await ada.press(await ada.press(reading, "Row 2"), "I don't remember")
    card = await ada.press(reading, YES)
    stand_in = next(label for label in card.labels if label.startswith("Turn 2")).split()[-1]
    assert stand_in not in card
    assert "every guess" not in card


@pytest.mark.parametrize("answer_is_own", [False, True])
async def test_a_word_confirmed_by_mistake_can_be_changed_later(world, ada, answer_is_own):
    if not answer_is_own:
        await friends_tell(world)
    await ada.say(bare(("crane", "robot", ANSWER)))
    reading = await ada.slash("review")
    if answer_is_own:
        reading = await ada.fill(reading, "Type the word", ANSWER)
    await ada.press((await settle(ada, reading, ("brace", "robot", ANSWER)))[0], YES)

    reading = await ada.press(await ada.slash("review"), "Change a word")
    assert "**BRACE**" in reading
    reading = await ada.fill(await ada.press(reading, "Row 1"), "Type it", "crane")
    assert "CRANE" in (await ada.press(reading, YES)).alt
    mine = world.sql("SELECT guesses, answer_is_own FROM words WHERE player = ?", ada.id)
    assert mine == [("crane robot motor", answer_is_own)]


async def test_a_wrong_answer_is_changed_and_a_lost_game_names_its_word(world, ada):
    await friends_tell(world, "mayor")
    await ada.say(paste(LOST))
    asked = await ada.slash("review")
    if "The answer" in asked.labels:
        asked = await ada.press(asked, "The answer")
    reading = await ada.fill(asked, "Type the word", ANSWER)
    assert "The word was **MOTOR**" in reading
    assert "X/6" in await ada.press((await settle(ada, reading, LOST))[0], YES)


async def test_a_reading_of_a_grid_that_has_since_changed_is_not_stored(world, ada):
    await friends_tell(world)
    message = await ada.say(paste())
    reading, _ = await settle(ada, await ada.slash("review"), WORDS)
    await ada.actor.edit(message, paste(("slate", ANSWER)))
    assert "2/6" in await ada.press(reading, YES)
    assert not world.sql("SELECT * FROM words WHERE player = ?", ada.id)


async def test_a_reading_that_has_a_row_of_the_daily_asks_first(world, ada):
    world.set_daily(ANSWER)
    await ada.play("arose")
    await friends_tell(world)
    await ada.say(paste())
    reading = await ada.slash("review", puzzle=TODAY)
    if "Take help?" not in reading:
        reading = await ada.fill(reading, "Type it", "arose")
    assert "Take help?" in reading


def test_an_answer_in_doubt_is_asked_first():
    odds = [Candidate("whisk", 0.4), Candidate("motor", 0.3), Candidate("rotor", 0.2)]
    reading = read(("ybbbg", "bgggg", "ggggg"), False, Draft(), odds, Habits())
    assert (reading.answers, reading.rows) == (("motor", "rotor"), ())


def test_no_offensive_word_is_suggested_even_to_one_who_plays_it():
    for word in [word for word in answers() if is_offensive(word)][::4]:
        habits = Habits((Candidate(word, 0.99),), (word,) * 9)
        row = read((judge(word, ANSWER), "ggggg"), False, Draft(ANSWER), (), habits).rows[0]
        assert row.is_in_doubt
        assert not any(map(is_offensive, row.choices))
        assert not read(("ggggg",), False, Draft(), [Candidate(word, 1)], habits).answers


async def test_the_dm_is_off_at_first_comes_once_and_works_in_place(world, ada, ben):
    await friends_tell(world)
    await ada.slash("me reviews", enabled=True)
    await ben.say(paste())
    message = await ada.say(paste())
    await world.tick()
    assert not ben.actor.user.dm_channel.history()
    reading = last_dm(world, ada)
    assert "**MOTOR**" in reading
    reading, _ = await settle(ada.in_dm(), reading, WORDS)
    await ada.in_dm().press(reading, YES)
    await ada.actor.edit(message, paste().replace("3/6", "3/6*"))
    await world.tick()
    assert "INTRO" in last_dm(world, ada).alt

    sent = len(ada.actor.user.dm_channel.history())
    await world.wait(days=1)
    await ada.say(told().replace("2,015", "2,016"))
    await world.tick()
    await ada.slash("me reviews", enabled=False)
    await world.wait(days=1)
    await ada.say(bare(WORDS, TODAY + 2))
    await world.tick()
    assert len(ada.actor.user.dm_channel.history()) == sent == 1


@pytest.mark.parametrize(
    ("header", "words"),
    [("joguei term.ooo #1819 2/6", ("carro", "termo")), ("La palabra del día #1814 2/6", ("cosas", "perro"))],
)
async def test_a_paste_in_another_language_is_asked_for_its_words(ada, header, words):
    await ada.say(f"{header}\n\n{grid_text(words)}")
    asked = await ada.slash("review")
    assert "took 2 guesses, and you gave 1" in await ada.fill(asked, "Add my words", words[1])
    assert "colours of your row 1" in await ada.fill(asked, "Add my words", f"mundo {words[1]}")
    assert words[0].upper() in (await ada.fill(asked, "Add my words", " ".join(words))).alt


async def test_the_recap_of_a_day_without_a_game_says_so(world, ada, ben):
    await world.admin().slash("setup recap", channel=world.channel)
    await ada.say(told())
    await world.wait(days=1)
    await ben.say(bare(WORDS, TODAY + 1))
    await world.wait(days=1)
    await world.tick()
    [recap] = [each for each in world.shown("Ben") if "Review my game" in each.labels]
    said = await ada.press(recap, "Review my game")
    assert "no game of yours to review from 26 Dec" in said
    assert "INTRO" in (await ada.press(said, "Review my latest game")).alt
    assert "What was the word?" in await ben.press(recap, "Review my game")
