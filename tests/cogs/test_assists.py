import pytest

ROUTES = {
    "hint": (lambda ada, old: ada.slash("hint"), "words left"),
    "typed hint": (lambda ada, old: ada.slash("hint", guesses="arose byybb intro bbgyy"), "MOTOR"),
    "contradiction": (lambda ada, old: ada.slash("hint", guesses="crane ggggy"), "No word fits"),
    "board button": (lambda ada, old: ada.press(old["board"], "Hint"), "words left"),
    "panel tile": (lambda ada, old: ada.press(old["panel"], "⬛S"), "🟨⬛⬛⬛⬛ `SLATE`"),
    "panel form": (lambda ada, old: ada.fill(old["panel"], "Add guess", "round"), "`ROUND`"),
    "all words": (lambda ada, old: ada.press(old["panel"], "All words"), "Page 1"),
    "submit": (lambda ada, old: ada.slash("submit", text="round bbbbb"), "words left"),
    "dm": (lambda ada, old: ada.dm("round bbbbb"), "words left"),
    "review": (lambda ada, old: ada.slash("review", words="arose intro tutor rotor fuzzy motor"), "skill"),
    "traps": (lambda ada, old: ada.slash("traps", pattern="_ight"), "NIGHT"),
    "openers": (lambda ada, old: ada.slash("openers", words="soare clint", word_set="original"), "bits"),
    "solve": (lambda ada, old: ada.slash("solve", word="motor"), "`MOTOR`"),
}


@pytest.fixture(autouse=True)
def _word(world):
    world.set_daily("those")


@pytest.mark.parametrize("route", ROUTES)
async def test_help_asks_first_and_then_marks_the_game(world, ada, route):
    ask, expected = ROUTES[route]
    panel = await ada.slash("hint", guesses="slate bbbbb")
    question = await ask(ada, {"panel": panel, "board": await ada.play("crane")})
    assert question.labels == ["Finish my game", "Help me anyway"] and expected not in question
    assert world.sql("SELECT assisted FROM games") == [(0,)]
    assert expected in await (ada.in_dm() if route == "dm" else ada).press(question, "Help me anyway")
    assert world.sql("SELECT assisted FROM games") == [(1,)]
    assert "words left" in await ada.slash("hint", guesses="slate bbbbb")


async def test_finishing_first_leaves_the_game_unmarked(world, ada):
    await ada.play("crane")
    question = await ada.slash("solve", word="motor")
    await ada.fill(await ada.press(question, "Finish my game"), "Guess", "those")
    assert "`MOTOR`" in await ada.press(question, "Help me anyway")
    assert "assisted" not in await ada.slash("play")


async def test_help_isnt_asked_about_before_the_first_guess_or_in_practice(world, ada):
    await ada.play()
    await ada.play("soare", mode="practice")
    assert "left" in await ada.slash("hint")
    assert dict(world.sql("SELECT mode, assisted FROM games")) == {"daily": 0, "practice": 1}


async def test_an_assisted_win_keeps_the_streak_unranked_and_an_assisted_loss_counts(world, ada, ben):
    cleo = world.join("Cleo")
    await cleo.play("crane", "moist", "those")
    for person in (ada, ben):
        await person.play("crane")
        await person.press(await person.slash("hint"), "Help me anyway")
    won = await ada.slash("guess", word="those")
    await ben.press(await ben.press(await ben.slash("play"), "Give up"), "Give up")

    assert "**2/6** · assisted" in await ada.press(won, "Share")
    assert "Current streak **1**" in await ada.slash("stats")
    table = await ada.slash("leaderboard", period="today")
    assert table.text.splitlines()[1:4] == [
        "🥇 Cleo · **3/6**",
        "` 2` Ben · **X/6** · assisted",
        "` -` Ada · **2/6** · assisted",
    ]
    assert "1 assisted win, not ranked" in await ada.press(table, "7 days")


async def test_hint_returns_to_the_daily_when_the_last_game_shown_is_over(world, ada):
    await ada.play("crane")
    practice = await ada.play(mode="practice")
    await ada.press(await ada.press(practice, "Give up"), "Give up")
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
    await ada.play("crane")
    assert not (await ada.press(card, "Share")).private
