"""Talk and other people's shares take nothing from a member's own."""

import pytest

from tests.world import TODAY, share

QUEENS = "Queens #969 | 1:10 👑\nlnkd.in/queens."


async def test_a_score_between_lines_of_talk_is_no_result(world, ada):
    assert world.reactions(await ada.say("my mum got\nWordle 2,015 2/6\nunbelievable")) == []
    assert world.results(ada) == {}


@pytest.mark.parametrize("first", ["{} how did you do that?", "{}", "{} 👑 how did you do that?"])
async def test_the_real_share_stands_after_a_time_alone(world, ada, first):
    message = await ada.say(first.format("Queens #969 | 0:25"))
    assert world.reactions(await ada.say(QUEENS)) == ["✅"]
    assert "✅" not in world.reactions(message)


async def test_a_share_in_a_code_block_gives_way_to_ones_own(world, ada):
    await ada.say(f"```\n{share(score=2)}\n```")
    await ada.say(f"mine:\n{share(score=5)}")
    assert world.results(ada) == {TODAY: 5}


@pytest.mark.parametrize(
    "form", ["Me:\n{}\nDad:\n{}", "Ada — 09:01\n{}\nBen — 09:05\n{}\nCleo — 09:30\n{}", "{}\n\n{}"]
)
async def test_of_several_peoples_shares_the_first_counts(world, ada, form):
    text = form.format(share(score=3), share(score=5), share(score=2))
    assert world.reactions(await ada.say(text)) == ["☑️"]
    assert world.results(ada) == {TODAY: 3}
    assert "Another result stands" in await ada.slash("submit", text=text)


@pytest.mark.parametrize(
    "between", [share(score=4), "never mind", "Wordle 2,015 5/6", share(score=5).replace("5/6", "3/6")]
)
async def test_a_score_that_is_edited_in_two_steps_is_changed(world, ada, between):
    message = await ada.say(share(score=5))
    await ada.actor.edit(message, between)
    await ada.actor.edit(message, share(score=3))
    assert world.results(ada) == {TODAY: 3}
    assert "changed" in await ada.slash("leaderboard", when="today")
