"""A refused form opens with its text again."""


async def draft(member, reply, label):
    form = await member.actor.click(reply.message, label=label)
    fields = [each["component"] for each in form.modal["components"] if "component" in each]
    return fields[0].get("value")


async def test_a_refused_form_keeps_its_text_until_it_is_taken(ada):
    panel = await ada.slash("hint")
    assert "5 marks" in await ada.fill(panel, "Add guess", "crane bybbgg")
    assert await draft(ada, panel, "Add guess") == "crane bybbgg"
    panel = await ada.fill(panel, "Add guess", "crane bybbg")
    assert await draft(ada, panel, "Add guess") is None


async def test_no_other_form_gets_the_text(ada):
    panel = await ada.slash("hint")
    board = await ada.slash("play", mode="practice")
    await ada.fill(panel, "Add guess", "crane bybbgg")
    assert await draft(ada, board, "Guess") is None


async def test_a_guess_that_its_board_refuses_is_kept(ada):
    board = await ada.fill(await ada.slash("play", mode="practice"), "Guess", "crnae")
    assert await draft(ada, board, "Guess") == "crnae"
