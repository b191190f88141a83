import pytest

ROW = "tarse gbbgg"  # of the daily
ROUTES = {
    "hint": (lambda ada, old: ada.slash("hint"), "possible"),
    "typed hint": (lambda ada, old: ada.slash("hint", guesses="humid ybbbb cloud bbgbb"), "THOSE"),
    "contradiction": (lambda ada, old: ada.slash("hint", guesses=f"{ROW} crane ggggy"), "No word fits"),
    "board button": (lambda ada, old: ada.press(old["board"], "Hint"), "possible"),
    "panel level": (lambda ada, old: ada.press(old["panel"], "Show shortlist"), "Likeliest"),
    "editor": (lambda ada, old: ada.press(old["editor"], "Done"), "possible"),
    "all words": (lambda ada, old: ada.press(old["panel"], "All words"), "possible words"),
    "submit": (lambda ada, old: ada.slash("submit", text="jumpy bbbbb"), "`JUMPY`"),
    "dm": (lambda ada, old: ada.dm("jumpy bbbbb"), "`JUMPY`"),
    "review": (lambda ada, old: ada.slash("review", words="tarse intro tutor rotor these"), "skill"),
    "traps": (lambda ada, old: ada.slash("traps", pattern="th_se"), "THESE"),
    "solve": (lambda ada, old: ada.slash("solve", word="these"), "`THESE`"),
}
ABOUT_OTHER_GAMES = {
    "typed hint": (lambda ada: ada.slash("hint", guesses="tarse bbbbb"), "possible"),
    "dm": (lambda ada: ada.dm("round bbbbb"), "possible"),
    "review": (lambda ada: ada.slash("review", words="tarse motor"), "skill"),
    "trap": (lambda ada: ada.slash("traps", pattern="_ight"), "NIGHT"),
    "traps": (lambda ada: ada.slash("traps"), "traps"),
    "openers": (lambda ada: ada.slash("openers", words="soare clint", word_set="original"), "bits"),
    "solve": (lambda ada: ada.slash("solve", word="motor"), "`MOTOR`"),
}


@pytest.fixture(autouse=True)
def _word(world):
    world.set_daily("those")


@pytest.mark.parametrize("route", ROUTES)
async def test_help_asks_first_and_then_marks_the_game(world, ada, route):
    ask, expected = ROUTES[route]
    panel = await ada.slash("hint", guesses=f"{ROW} humid bbbbb")
    await ada.press(await ada.slash("hint"), "Suggest any word")  # so that the bot opens as Ada does
    editor = await ada.press(await ada.slash("hint"), "Correct")
    board, before = await ada.play("tarse"), world.sql("SELECT * FROM boards")
    question = await ask(ada, {"panel": panel, "editor": editor, "board": board})
    assert question.labels[:2] == ["Finish my game", "Help me anyway"]
    assert expected not in question
    assert world.sql("SELECT assisted FROM games") == [(0,)]
    assert world.sql("SELECT * FROM boards") == before
    await world.restart()
    assert expected in await (ada.in_dm() if route == "dm" else ada).press(question, "Help me anyway")
    assert world.sql("SELECT assisted FROM games") == [(1,)]
    await ada.slash("hint", variant="es")  # so that the row is alone on its board
    assert "possible" in await ada.slash("hint", guesses=ROW)


@pytest.mark.parametrize("route", ABOUT_OTHER_GAMES)
async def test_other_help_needs_no_question(world, ada, route):
    ask, expected = ABOUT_OTHER_GAMES[route]
    await ada.play("tarse")
    assert expected in await ask(ada)
    assert world.sql("SELECT assisted FROM games") == [(0,)]


async def test_a_trap_that_is_on_screen_can_be_posted_during_a_daily(world, ada):
    trap = await ada.slash("traps", pattern="th_se")
    await ada.play("tarse")
    assert not (await ada.press(trap, "Post")).private
    assert world.sql("SELECT assisted FROM games") == [(0,)]


async def test_a_challenges_row_typed_into_hint_asks_and_then_marks(world, ada, ben):
    await ben.press(await ada.challenge("vivid"), "Play")
    await ben.slash("guess", word="livid")
    question = await ben.slash("hint", guesses="livid bgggg")
    assert "VIVID" not in question
    assert "VIVID" in await ben.press(question, "Help me anyway")
    won = await ben.slash("guess", word="vivid")
    assert "assisted" in won
    assert "The bot took" in won
    assert "beat the bot" not in won


async def test_the_question_keeps_six_rows_and_says_when_it_cant_keep_more(world, ada):
    await ada.play("tarse")
    rows = [ROW, *(f"{word} bbbbb" for word in ("jumpy", "vivid", "kayak", "fuzzy", "civil"))]
    six = await ada.slash("hint", guesses=" ".join(rows), level="shortlist", strategy="positions", hard=True)
    twelve = await ada.slash("hint", guesses=" ".join(rows * 2))
    assert "`CIVIL`" in await ada.press(six, "Help me anyway")
    assert "send it again" in await ada.press(twelve, "Help me anyway")


async def test_finishing_first_leaves_the_game_unmarked(world, ada):
    await ada.play("crane")
    question = await ada.slash("solve", word="these")
    await ada.fill(await ada.press(question, "Finish my game"), "Guess", "those")
    assert "`THESE`" in await ada.press(question, "Help me anyway")
    assert "assisted" not in await ada.slash("play")


async def test_help_isnt_asked_about_before_the_first_guess_or_in_practice(world, ada):
    await ada.play()
    await ada.play("soare", mode="practice")
    assert "possible" in await ada.slash("hint")
    assert dict(world.sql("SELECT mode, assisted FROM games")) == {"daily": 0, "practice": 1}


async def test_an_assisted_win_keeps_the_streak_unranked_and_an_assisted_loss_counts(world, ada, ben):
    cleo = world.join("Cleo")
    await cleo.play("crane", "moist", "those")
    for person in (ada, ben):
        await person.play("crane")
        await person.press(await person.slash("hint"), "Help me anyway")
    won = await ada.slash("guess", word="those")
    await ben.press(await ben.press(await ben.slash("play"), "Give up"), "Give up")

    assert "**2/6** · assisted" in await ada.press(won, "Post")
    assert "Current streak 1" in (await ada.slash("stats")).alt
    table = await ada.slash("leaderboard", when="today")
    assert table.text.splitlines()[1:4] == [
        "🥇 Cleo · **3/6**",
        "` 2` Ben · **X/6** · assisted",
        "` -` Ada · **2/6** · assisted",
    ]
    assert "1 assisted win, not ranked" in await ada.press(table, "This week")


async def test_hint_returns_to_the_daily_when_the_last_game_shown_is_over(world, ada):
    await ada.play("crane")
    practice = await ada.play(mode="practice")
    other_copy = await ada.slash("play", mode="practice")
    await ada.press(await ada.press(other_copy, "Give up"), "Give up")
    assert "That game is over" in await ada.press(practice, "Hint")
    assert "Hint for your game (daily, 25 Dec)" in await ada.press(await ada.slash("hint"), "Help me anyway")


async def test_a_hint_for_a_challenge_shows_on_its_post(ada, ben):
    post = await ada.challenge("vivid")
    await ben.press(post, "Play")
    await ben.slash("guess", word="crane")
    await ben.press(await ben.slash("hint"), "Help me anyway")
    await ben.slash("guess", word="vivid")
    assert "Ben · assisted" in post


async def test_an_earlier_review_can_be_shared_during_a_daily(ada):
    card = await ada.slash("review", words="tarse those")
    await ada.play("tarse")
    assert not (await ada.press(card, "Post")).private
