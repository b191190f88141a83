"""Law 16, a guess is no fact, on generated days of a group that pastes nothing but colours."""

import random
import re

import pytest

from bot.dates.puzzles import live_puzzles
from bot.members.rules import Player
from tests.review.test_readings import YES, bare, settle
from tests.review.test_words import paste
from tests.world import TODAY

_ANSWERS = ["habit", "plumb", "vixen", "gravy", "whisk", "fjord", "cloak"]
_OPENERS = ["slate", "crane", "adieu", "audio", "raise", "mount", "child", "pivot", "balmy", "grown"]
_SECONDS = ["pudgy", "chimp", "frond", "bulky", "wench", "glyph"]


def spells(text, word):
    return re.search(rf"\b{word}\b", text, re.IGNORECASE) is not None


async def exported(world, person):
    return await world.bot.services.privacy.export(Player(person.id, ""))


async def figures(world, member, friend):
    """All that a member's words would show up in, as they and a friend who has finished see it."""
    await world.tick()
    screens = [await member.slash("stats"), await friend.slash("stats", member=member.actor)]
    screens += [await friend.slash("leaderboard", by=by, when="all") for by in ("skill", "luck")]
    boards = await friend.press(await friend.slash("today"), "Wordle")
    words = (await exported(world, member)).words
    return [(each.text, each.labels) for each in (*screens, boards)], words


async def wander(chance, member, answer):
    """Go through a reading at random, short of a confirmation that has every row."""
    screen = await member.slash("review")
    assert screen.private
    if "Type the word" in screen.labels:
        is_offered = answer.upper() in screen.labels
        screen = await (
            member.press(screen, answer.upper())
            if is_offered
            else member.fill(screen, "Type the word", answer)
        )
    if forgets := chance.random() < 0.6:
        if "Row 2" in screen.labels:
            screen = await member.press(screen, "Row 2")
        screen = await member.press(screen, "I don't remember")
    while YES not in screen.labels:
        words = [label for label in screen.labels if label.isupper()]
        screen = await member.press(screen, chance.choice(words))
        assert screen.private
    if forgets:
        return await member.press(screen, YES)
    return screen


@pytest.mark.parametrize("seed", range(1))
@pytest.mark.slow
async def test_no_guess_becomes_a_fact(world, seed):
    chance = random.Random(seed)
    await world.admin().slash("setup recap", channel=world.channel)
    group = {world.join(f"Member {number}"): opener for number, opener in enumerate(_OPENERS)}
    idler = world.join("Idler")
    for member in group:
        await member.slash("me words", show=True)
        await member.say(
            paste((group[member], "motor"), "{squares} ||{word}||")
        )  # so the bot knows the openers
    await world.wait(days=1)
    answers = dict(enumerate(chance.sample(_ANSWERS, 2), TODAY + 1))
    for puzzle, answer in answers.items():
        games = {member: (opener, chance.choice(_SECONDS), answer) for member, opener in group.items()}
        for member, words in games.items():
            await member.say(bare(words, puzzle))
        reader, confirmer, friend = chance.sample(list(group), 3)

        before = await figures(world, reader, friend)
        last = await wander(chance, reader, answer)
        assert await figures(world, reader, friend) == before
        assert "Post" not in last.labels

        # The same screens do move for a confirmation, so their standing still means something.
        before = await figures(world, confirmer, friend)
        screen = await confirmer.slash("review")
        if "The answer" in screen.labels:
            screen = await confirmer.press(screen, "The answer")
        if accepts := answer.upper() in screen.labels:
            screen = await confirmer.press(screen, answer.upper())
        else:
            screen = await confirmer.fill(screen, "Type the word", answer)
        await confirmer.press((await settle(confirmer, screen, games[confirmer]))[0], YES)
        assert await figures(world, confirmer, friend) != before
        assert world.sql("SELECT answer_is_own FROM words WHERE puzzle = ?", puzzle) == [(not accepts,)]

        # One who hasn't finished is told no word, and nobody's export has another's guesses.
        seen = [await idler.slash("review", puzzle=puzzle), await idler.slash("today")]
        told = repr([seen, (await exported(world, idler)).stored])
        assert not [word for word in (answer, *_OPENERS, *_SECONDS) if spells(told, word)]
        others = {words[1] for words in games.values()} - {games[friend][1]}
        stored = (await exported(world, friend)).stored
        of_today = [row for rows in stored.values() for row in rows if row.get("puzzle") == puzzle]
        assert not [word for word in others if spells(repr(of_today), word)]
        await next_day(world, answers)
    await next_day(world, answers)
    await next_day(world, answers)
    assert world.shown("I read the word as")


async def next_day(world, answers):
    """Go on a day. No post spells a guess, and a day's word only as the bot's reading, once it is over."""
    await world.wait(days=1)
    await world.tick()
    await world.tick()
    posts = "\n".join(each.text for each in world.shown(""))
    assert "Member" in posts
    assert not [word for word in (*_OPENERS, *_SECONDS) if spells(posts, word)]
    for puzzle, answer in answers.items():
        own_reading = f"I read the word as ||{answer.upper()}||"
        is_over = puzzle < live_puzzles(world.env.now()).start
        assert not spells(posts.replace(own_reading, "") if is_over else posts, answer)
