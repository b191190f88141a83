from contextlib import ExitStack

from bot.ui.admission import MAX_UNDER_WAY, REQUESTS_EACH
from tests.world import TODAY, share


async def test_a_burst_passes_and_a_flood_is_refused_for_a_while(world, ada, ben):
    for _ in range(REQUESTS_EACH):
        assert "Tilewise" in await ada.slash("help")
    for refusal in (await ada.slash("play"), await ada.dm("crane bybbg")):
        assert "too many requests" in refusal
    assert "Tilewise" in await ben.slash("help")
    await ada.say(share())
    assert world.results(ada) == {TODAY: 3}
    await world.wait(seconds=30)
    assert "6 guesses left" in await ada.slash("play")


async def test_past_its_capacity_the_bot_says_it_is_busy(world, ada):
    with ExitStack() as others, world.env.time_context():
        for player in range(MAX_UNDER_WAY):
            others.enter_context(world.bot.admission.admit(player))
        refusal = await ada.slash("play", mode="together")
    assert refusal.private
    assert "busy" in refusal
    assert "6 guesses left" in await ada.slash("play")


async def test_the_longest_input_gets_a_short_answer(world, ada):
    for name, option in [("hint", "guesses"), ("submit", "text"), ("review", "words"), ("traps", "pattern")]:
        for text in ("crane bybbg " * 500, "@everyone`" * 600):
            refusal = await ada.slash(name, **{option: text})
            assert refusal.private
            assert len(refusal.text) < 200
    shares = " ".join(f"Wordle {puzzle} 3/6" for puzzle in range(380))
    assert "**380** late" in await ada.slash("submit", text=shares)
    assert "can't read" in await world.admin().strike(ada, when=str(2**53 - 1))


async def test_names_stay_text_in_every_post(world):
    person = world.join("odd", nick="@everyone **x** [a](b) <@1>")
    world.set_daily("those")
    posts = [
        await person.press(await person.play("those"), "Post"),
        await person.press(await person.slash("stats"), "Post"),
        await person.press(await person.slash("leaderboard"), "Post"),
        await person.fill(await person.slash("play", mode="together"), "Guess", "soare"),
        await person.challenge("vivid"),
    ]
    for post in posts:
        assert "@\u200beveryone \\*\\*x\\*\\* \\[a\\]\\(b\\) \\<@\u200b1\\>" in post
        assert not post.message.message.mention_everyone
