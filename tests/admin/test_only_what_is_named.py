"""A control changes what it names, and nothing else."""


async def test_champions_come_back_with_their_seasons_and_channel(world):
    admin = world.admin()
    hall = world.server.create_text_channel("hall")
    await admin.slash("setup recap")
    before = await admin.slash("setup champions", month=True, channel=hall)
    assert f"each month, in <#{hall.id}>" in before
    panel = await admin.press(await admin.press(before, "Champions: on"), "Champions: off")
    assert f"each month, in <#{hall.id}>" in panel

    panel = await admin.press(await admin.press(panel, "Champions: on"), "#wordle")
    assert f"each month, in <#{world.channel.id}>" in await admin.press(panel, "Champions: off")


async def test_a_new_name_keeps_the_direction(world):
    admin = world.admin()
    question = await admin.menu(await admin.say("Daily Orchard 12\nScore: 31"), "Track this game")
    question = await admin.press(question, "Less is better")
    question = await admin.fill(question, "Edit name", "Orchard")
    assert "Track Orchard?" in question
    assert "**less is better**" in question


async def test_play_again_on_an_older_board_keeps_hard_mode(world, ada):
    await ada.slash("play", mode="practice")
    world.set_answer("crane")
    older = await ada.slash("guess", word="crane")
    await ada.slash("play", hard=True)
    await ada.press(older, "Play again")
    assert world.sql("SELECT hard FROM players") == [(1,)]
    assert world.sql("SELECT hard FROM games ORDER BY id DESC LIMIT 1") == [(1,)]
