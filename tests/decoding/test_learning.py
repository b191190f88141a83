"""What the bot learns from a server's grids, and where that goes."""

import pytest

from bot.decoding.rules import Day, odds_with_votes, sure_word
from bot.members.rules import Player
from bot.wordle.judge import judge
from solver import Candidate
from tests.decoding.regulars import OPENERS, answer_of, paste, turns_of, with_a_past, with_words
from tests.world import TODAY


async def odds(world, person, puzzle=TODAY, server=True):
    player = Player(person.id, "", world.server.id if server is True else server)
    return await world.bot.services.decoder.odds_for(player, puzzle)


def guesses(puzzle):
    return tuple(turn.guess for turn in turns_of("Ada", puzzle))


def learned(world):
    latest = "SELECT player, habits, max(period) FROM habits GROUP BY player ORDER BY player"
    return world.sql(latest), world.sql("SELECT * FROM decoded_days")


async def learned_afresh(world):
    for table in ("learned", "habits", "decoded_days"):
        world.sql(f"DELETE FROM {table}")
    await world.bot.services.learner.work(world.env.now())
    return learned(world)


@pytest.mark.slow
async def test_openers_are_learned_from_colours_and_serve_only_their_server(world):
    people = await with_a_past(world)
    for name, person in people.items():
        assert (await odds(world, person)).openers[0].word == OPENERS[name]
    ada = people.pop("Ada")
    for name, person in people.items():
        await person.say(paste(name))
    panel = await ada.press(await ada.slash("hint"), "Use today's grids")
    assert "MOTOR" in await ada.press(panel, "Show shortlist")
    assert (await odds(world, ada)).answers[0].word == "motor"
    for elsewhere in (None, world.server.id + 1):
        found = await odds(world, ada, server=elsewhere)
        assert (found.answers, found.openers) == ((), ())
    await ada.say(with_words("Ada", TODAY))
    assert (await odds(world, ada, server=None)).openers[0].word == "adieu"

    exported = await world.bot.services.privacy.export(Player(ada.id, "Ada"))
    assert next(iter(exported.stored["habits"][-1]["habits"])) == "adieu"


@pytest.mark.slow
async def test_any_change_to_the_past_leaves_what_learning_afresh_would(world):
    people = await with_a_past(world)
    ada = Player(people["Ada"].id, "Ada", world.server.id)
    admin = world.admin()
    for change in (
        lambda: world.bot.services.words.give(ada, TODAY - 4, guesses(TODAY - 4)),
        lambda: world.bot.services.words.give(ada, TODAY - 24, guesses(TODAY - 24)),
        lambda: admin.hide(people["Cleo"]),
        lambda: world.bot.services.privacy.erase(Player(people["Ben"].id, "Ben")),
    ):
        before = learned(world)
        await change()
        await world.bot.services.learner.work(world.env.now())
        assert before != learned(world) == await learned_afresh(world)
    assert not world.sql("SELECT * FROM habits WHERE player = ?", people["Ben"].id)
    assert world.sql("SELECT count(*) FROM habits WHERE player = ?", people["Ada"].id)[0][0] <= 3


async def test_an_erasure_takes_at_once_what_the_members_grids_taught_of_others(world):
    people = await with_a_past(world, days=5)
    assert world.sql("SELECT * FROM habits")
    await world.tick()
    await world.bot.services.privacy.erase(Player(people["Ben"].id, "Ben"))
    assert not world.sql("SELECT * FROM habits")
    await world.tick()
    assert world.sql("SELECT count(DISTINCT player) FROM habits") == [(5,)]


async def test_an_erasure_during_a_step_is_not_undone_by_it(world, monkeypatch):
    people = await with_a_past(world, days=5)
    services = world.bot.services
    work_out = services.assists.work_out

    async def erasing(*arguments):
        await services.privacy.erase(Player(people["Ben"].id, "Ben"))
        return await work_out(*arguments)

    monkeypatch.setattr(services.assists, "work_out", erasing)
    await learned_afresh(world)
    assert not world.sql("SELECT * FROM habits WHERE player = ?", people["Ben"].id)


@pytest.mark.slow
async def test_the_recap_gives_a_sure_word_as_the_bots_reading_once_it_is_over(world):
    people = await with_a_past(world)
    await world.admin().slash("setup recap")
    for name, person in people.items():
        await person.say(paste(name))
    await world.wait(hours=23)
    await world.tick()
    assert "MOTOR" not in world.posts("Recap")[-1]
    await world.wait(hours=2)
    await world.tick()
    await world.tick()
    recap = world.posts("Recap")[-1]
    assert "🤖 My Wordle was 1/6, but only if I read the word rightly" in recap
    view = await world.bot.services.day_views.day_view(world.server.id, people["Ada"].id, TODAY)
    assert view.bot.is_decoded
    assert recap.endswith("I read the word as ||MOTOR||, going by your colours.")

    for name in ("Ada", "Ben"):
        await people[name].say(with_words(name, TODAY))
    await world.tick()
    assert world.posts("Recap")[-1].endswith("The word was ||MOTOR||.")
    assert "From your colours alone, my Wordle was" in world.posts("Recap")[-1]


async def test_an_answer_that_was_only_accepted_is_no_vote(world, ada, ben):
    await ada.say(with_words("Ada", TODAY))
    await ben.say(with_words("Ben", TODAY))
    assert await world.bot.services.days.word(world.server.id, TODAY) == answer_of(TODAY)
    world.sql("UPDATE words SET answer_is_own = 0")
    assert await world.bot.services.days.word(world.server.id, TODAY) is None


@pytest.mark.parametrize("voters", [1, 2])
def test_members_words_outrank_the_colours(voters):
    grids = tuple((member, ("ggggg",)) for member in (1, 2, 3))
    by_colours = (Candidate("motor", 0.995),)
    day = Day(TODAY, grids, tuple((member, "jazzy") for member in (1, 2)[:voters]))
    assert sure_word(by_colours, Day(TODAY, grids)) == "motor"
    assert sure_word((Candidate("motor", 0.98),), Day(TODAY, grids)) is None
    assert sure_word(by_colours, day) is None
    assert [each.word for each in odds_with_votes(by_colours, day)] == ["jazzy", "motor"]


@pytest.mark.parametrize(
    ("told", "voters", "is_sure"), [("those", 1, True), ("chose", 1, False), ("chose", 2, True)]
)
def test_one_members_word_against_the_colours_leaves_the_answer_in_doubt(told, voters, is_sure):
    games = ("slate moist those", "crane house those", "audio store whose those")
    grids = tuple(enumerate(tuple(judge(guess, "those") for guess in game.split()) for game in games))
    day = Day(TODAY, grids, tuple((member, told) for member in range(voters)))
    likeliest, *_ = odds_with_votes((Candidate("those", 0.6), Candidate("chose", 0.3)), day)
    assert (likeliest.word, likeliest.chance >= 0.95) == (told, is_sure)
