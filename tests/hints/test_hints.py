async def test_hint_ranks_typed_guesses_in_private(world, ada):
    hint = await ada.slash("hint", guesses="arose .--.. intro ..+--")
    assert hint.private
    assert "⬛🟨🟨⬛⬛ `AROSE`" in hint
    assert "5 possible" in hint
    assert "MOTOR" in hint


async def test_discord_is_answered_before_the_search(world, ada):
    await ada.slash("hint", guesses="crane bybbg")
    first, answer = world.env.http_requests[-2:]
    assert (first.json["type"], answer.method) == (5, "PATCH")


async def test_with_no_game_or_board_it_shows_openers(ada):
    assert "Best openers" in await ada.slash("hint")


async def test_hint_follows_what_was_touched_last(world, ada):
    await ada.play()
    await ada.slash("submit", text="crane bybbg")
    assert "working board" in await ada.slash("hint")
    await ada.slash("play")
    assert "your game" in await ada.slash("hint")


async def test_feedback_in_a_dm_builds_a_board_that_survives_a_restart(world, ada):
    assert "⬛🟨🟨⬛⬛ `AROSE`" in await ada.dm("arose byybb")
    echo = await ada.dm("intro 00211")
    assert "`AROSE`" in echo
    assert "5 possible" in echo
    await world.restart()
    assert "MOTOR" in await ada.in_dm().press(echo, "Hint")


async def test_bad_feedback_changes_nothing(ada):
    await ada.slash("submit", text="arose byybb")
    for text, cause in [("intro bbq", "can't read `bbq`"), ("motor", "marks after it")]:
        for refusal in (await ada.slash("submit", text=text), await ada.dm(text)):
            assert cause in refusal
    assert "can't read" in await ada.slash("hint", guesses="intro bbq")
    hint = await ada.slash("hint")
    assert "`AROSE`" in hint
    assert "`INTRO`" not in hint
    assert "`MOTOR`" not in hint


async def test_a_word_typed_again_corrects_its_row(ada):
    await ada.dm("arose bbbbb")
    assert "5 possible" in await ada.dm("arose byybb intro bbgyy")


async def test_an_unlisted_word_is_accepted_with_a_note(ada):
    assert "Not in my word list, but counted anyway: AEIOU" in await ada.dm("aeiou bybbb")


async def test_hint_returns_to_a_game_left_open_and_offers_the_board(world, ada):
    await ada.play(mode="practice")
    world.set_answer("night")
    await ada.play("light", mode="practice")
    world.set_daily("those")
    await ada.play("those")
    hint = await ada.slash("hint")
    assert "your game (practice)" in hint
    assert "Add guess" in (await ada.press(hint, "Working board")).labels


async def test_a_hinted_practice_game_stays_out_of_the_record_against_the_bot(world, ada):
    await ada.play(mode="practice")
    world.set_answer("those")
    await ada.press(await ada.slash("guess", word="tarse"), "Hint")
    assert "assisted" in await ada.slash("guess", word="those")
    assert "Against the bot" not in await ada.slash("stats", record="daily")
