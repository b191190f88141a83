import re

import pytest

import solver
from solver import Position, Turn

IGHT = "slate bbbyb night bgggg"


def suggested(panel):
    listed = re.findall(r"^([A-Z]{5}) +\d\.\d\d ", panel.text, re.M)
    return listed or re.findall(r"(?:> \*\*|Next best: |, )([A-Z]{5})\b", panel.text)


async def test_the_panel_shows_the_solvers_ranking_and_why(ada):
    panel = await ada.press(await ada.slash("hint", guesses=IGHT), "Details")
    ranking = solver.rank(Position((Turn("slate", "bbbyb"), Turn("night", "bgggg")), familiar=True))
    assert suggested(panel) == [each.word.upper() for each in ranking.suggestions]
    assert re.search(r"\*\* tests [A-Z](, [A-Z])+ and [A-Z] at once", panel.text)
    assert "A trap" in panel
    assert "`_IGHT`" in panel
    assert all(len(line) <= 28 for line in panel.text.split("```")[1].splitlines())


async def test_it_says_when_no_line_is_sure_to_win(ada):
    panel = await ada.slash("hint", guesses=f"{IGHT} might bgggg fight bgggg dight bgggg")
    assert "No line is sure to win" in panel
    assert "1 turn to go" in panel


async def test_a_board_is_built_without_notation(world, ada):
    panel = await ada.fill(await ada.slash("hint"), "Add guess", "Arose ")
    assert "⬛⬛⬛⬛⬛ `AROSE`" in panel
    for label in ("⬛R", "⬛O"):
        panel = await ada.press(panel, label)
    await world.restart()
    panel = await ada.fill(await ada.press(panel, "Done"), "Add guess", "intro")
    assert "⬛⬛⬛🟨🟨 `INTRO`" in panel  # R and O are known to be in the word
    for label in ("⬛T", "🟨T"):
        panel = await ada.press(panel, label)
        assert "possible" not in panel
        assert "No word fits" not in panel
    panel = await ada.press(panel, "Done")
    assert "5 possible" in panel
    assert "MOTOR" in suggested(panel)

    assert "`NITRO`" in await ada.fill(await ada.press(panel, "Correct"), "Change word", "nitro")
    assert "NITRO" not in await ada.press(panel, "Remove row")
    assert "Best openers" in await ada.press(panel, "New board")


async def test_wrong_colours_are_explained_and_can_be_mended(ada):
    panel = await ada.slash("hint", guesses="crane bbbbb cloud ybbbb")
    assert "No word fits" in panel
    assert "Row 2 (CLOUD) is probably wrong at tile 1" in panel
    for label in ("Correct", "🟨C", "🟩C"):
        await ada.press(panel, label)
    assert "possible" in await ada.press(panel, "Done")


@pytest.mark.parametrize(("word", "cause"), [("cat", "has 3"), ("crane", "already")])
async def test_a_bad_word_leaves_the_panel_alone(ada, word, cause):
    panel = await ada.slash("hint", guesses="crane bybbg")
    before = panel.text
    refusal = await ada.fill(panel, "Add guess", word)
    assert refusal.private
    assert cause in refusal
    assert panel.text == before


async def test_the_hard_mode_switch(ada):
    panel = await ada.slash("hint", guesses=IGHT)
    assert not suggested(panel)[0].endswith("IGHT")
    panel = await ada.press(panel, "Turn hard mode on")
    assert "hard mode" in panel
    assert all(word.endswith("IGHT") for word in suggested(panel))
    assert "Turn hard mode off" in (await ada.slash("hint", guesses="crane bybbg")).labels


async def test_levels_step_up_and_one_can_be_the_default(ada):
    panel = await ada.slash("hint", guesses="slate bbbyb irony byybb", level="nudge")
    assert "14 possible" in panel
    assert "A letter worth trying: **H**" in panel
    assert "MOTOR" not in panel
    assert "All words" not in panel.labels
    await ada.press(panel, "Make nudge my default")
    panel = await ada.press(panel, "Show shortlist")
    assert "MOTOR" in panel
    assert not suggested(panel)
    assert suggested(await ada.press(panel, "Show ranking"))
    assert "worth trying" in await ada.slash("hint")


async def test_paging_reaches_every_word_left(ada):
    page = await ada.press(await ada.slash("hint", guesses="crane bybbg"), "All words")
    seen = re.findall("[A-Z]{5}", page.text)
    while "Next" in page.labels:
        page = await ada.press(page, "Next")
        seen += re.findall("[A-Z]{5}", page.text)
    left = solver.candidates(Position((Turn("crane", "bybbg"),)))
    assert sorted(seen) == sorted(each.word.upper() for each in left if not solver.is_offensive(each.word))
    assert suggested(await ada.press(page, "Back"))


async def test_yesterdays_board_is_used_only_when_asked(world, ada):
    await ada.dm("crane bybbg")
    await world.wait(days=1)
    panel = await ada.slash("hint")
    assert "earlier day" in panel
    assert "`CRANE`" not in panel
    assert "`CRANE`" in await ada.press(panel, "Use last board")
    await world.wait(days=1)
    echo = await ada.dm("slate bbbbb")
    assert "new board" in echo
    assert "`CRANE`" not in echo


async def test_a_finished_board_makes_way(ada):
    assert "Solved" in await ada.dm("crane bbbbg those ggggg")
    assert "`CRANE`" not in await ada.dm("slate bbbbb")


async def test_guano_is_found(ada):
    assert "**GUANO** is" in await ada.slash("hint", guesses="guava gggbb piano bbggg")


async def test_hint_and_play_work_in_a_dm_and_as_a_user_install(world, ada):
    assert "possible" in await ada.in_dm().slash("hint", guesses="crane bybbg")
    assert "6 guesses left" in await ada.in_dm().slash("play")
    for name in ("hint", "play", "guess"):
        definition = world.bot.tree.get_command(name).to_dict(world.bot.tree)
        assert (definition["integration_types"], definition["contexts"]) == ([0, 1], [0, 1, 2])


async def test_old_buttons_dont_destroy_yesterdays_board(world, ada):
    panel = await ada.slash("hint", guesses="crane bybbg")
    await world.wait(days=1)
    await ada.press(await ada.press(panel, "Correct"), "Turn hard mode on")
    assert "⬛🟨⬛⬛🟩 `CRANE`" in await ada.press(panel, "Use last board")


async def test_a_second_game_may_use_the_same_opener(ada):
    await ada.dm("crane bbbbg those ggggg")
    echo = await ada.dm("crane ybbbb")
    assert "possible" in echo
    assert "THOSE" not in echo
    assert "Solved" in await ada.dm("zzczz ggggg")  # a clone's word
