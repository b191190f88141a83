from tests.world import TODAY, share


async def test_a_paste_gets_one_reaction_and_no_reply(world, ada):
    message = await ada.say(f"phew\n{share()}")
    assert world.reactions(message) == ["✅"]
    assert len(world.channel.history()) == 1
    assert "2,015" in await ada.slash("history")


async def test_chat_is_left_alone(world, ada):
    for text in ("good morning", "crane bybbg"):
        assert world.reactions(await ada.say(text)) == []
    assert len(world.channel.history()) == 2
    assert world.sql("SELECT * FROM members") == []


async def test_submit_records_a_share_in_private(ada):
    receipt = await ada.slash("submit", text=share().replace("\n", " "))
    assert receipt.private
    assert "Recorded" in receipt
    assert "3/6" in receipt


async def test_stats(world, ada):
    for day, score in enumerate([4, 2, None, 3]):
        await ada.say(share(TODAY + day, score))
        await world.wait(days=1)
    stats = await ada.slash("stats")
    assert "4 games · 75% won · mean 3.00" in stats.alt
    assert "75%" not in stats
    assert "Current streak 1 · best 2" in stats.alt


async def test_the_two_records_are_kept_apart(world, ada):
    world.set_daily("those")
    await ada.say(share(score=5))
    await ada.play("those")
    stats = await ada.slash("stats")
    assert "mean 5.00" in stats.alt
    assert "mean 1.00" in (await ada.press(stats, "Show Tilewise daily")).alt


async def test_history_is_paged_newest_first(ada):
    await ada.say("\n".join(f"Wordle {TODAY - days} 4/6" for days in range(12)))
    history = await ada.slash("history")
    assert history.text.index("2,015") < history.text.index("2,014")
    assert "2,004" not in history
    while "Next" in history.labels:
        history = await ada.press(history, "Next")
    assert "2,004" in history
