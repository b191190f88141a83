"""Whatever is public is in the language of the server's posts, whoever causes it."""

import pytest

from bot.errors import Refusal
from bot.language import tr
from bot.standings.services.tables import Tables
from bot.ui import people
from bot.ui.actions import Reply as Where
from bot.ui.replies import Replies
from bot.ui.router import Router
from bot.wordle.canvas import Canvas
from tests.languages import languages_in
from tests.world import Reply, share

pytestmark = pytest.mark.usefixtures("pseudo")


@pytest.fixture
async def admin(world, ada, ben):
    """Posts are in German, Ada's Discord is in Spanish, and Ben's in English."""
    ada.using("es-ES")
    admin = world.admin()
    await admin.slash("setup posts", language="de")
    return admin


def spoken(reply):
    return languages_in(repr(reply))


def in_channel(world):
    return [spoken(each) for each in world.shown("")]


async def test_posts_are_in_english_until_an_admin_chooses(world, ada):
    board = await ada.using("de").slash("play", mode="together")
    assert not spoken(board)
    assert spoken(await ada.fill(board, "Guess", "zzzzz")) == {"de"}


async def test_set_up_offers_the_admins_language(world):
    admin = world.admin()
    assert not [label for label in (await admin.slash("setup show")).labels if "Post in" in label]
    panel = await admin.using("fr").slash("setup show")
    assert "posts:** English" in panel
    panel = await admin.press(panel, "Post in français")
    assert "posts:** Français" in panel
    assert not [label for label in panel.labels if "Post in" in label]
    await world.restart()
    assert spoken(await admin.using("it").slash("play", mode="race")) == {"fr"}


async def test_a_shared_board_keeps_its_language_whoever_presses(world, admin, ada, ben):
    board = await ada.slash("play", mode="together")
    world.set_answer("those")
    for person, word in ((ada, "crane"), (ben, "moist")):
        board = await person.fill(board, "Guess", word)
        assert spoken(board) == languages_in(board.alt) == {"de"}
    assert in_channel(world) == [{"de"}]


async def test_a_refusal_of_a_public_action_is_in_the_members_language(world, admin, ada, ben):
    board = await ada.slash("play", mode="together")
    world.set_answer("those")
    for word in ("zzzzz", "abc"):
        refusals = [await person.fill(board, "Guess", word) for person in (ada, ben)]
        assert all(each.private for each in refusals)
        assert list(map(spoken, refusals)) == [{"es"}, set()]
    lobby = await ada.slash("play", mode="race")
    assert spoken(await ben.press(lobby, "End race")) == set()
    assert spoken(await ada.press(board, "Give up")) == {"es"}


async def test_a_posted_screen_is_in_the_servers_language(world, admin, ada):
    await ada.say(share())
    for command in ("leaderboard", "stats"):
        private = await ada.slash(command)
        assert spoken(private) == {"es"}
        assert spoken(await ada.press(private, "Post")) == {"de"}
    assert (await ada.press(private, "Post")).text == "⟦es:That is already posted.⟧"


async def test_a_challenge_is_public_and_its_word_is_private(world, admin, ada):
    form = await ada.actor.slash(ada.channel, "play", mode="challenge")
    sent = await ada.actor.submit_modal(form, {"word": "those"})
    assert languages_in(str(sent.response.components)) == {"es"}
    assert spoken(Reply(sent.followups[0])) == {"de"}


async def test_a_mention_and_a_recap_are_in_the_servers_language(world, admin, ada):
    await admin.slash("setup recap")
    await ada.say(share())
    await ada.say(f"<@{world.bot.user.id}>")
    await world.wait(days=1)
    await world.tick()
    assert in_channel(world) == [{"de"}, {"de"}]


async def test_live_posts_follow_a_change(world, admin, ada):
    await ada.slash("play", mode="together")
    await ada.challenge("those")
    await admin.slash("setup daily")
    await world.tick()
    assert in_channel(world) == [{"de"}] * 3
    await world.wait(minutes=1)
    await admin.slash("setup posts", language="nl")
    await world.wait(minutes=1)
    await world.tick()
    assert in_channel(world) == [{"nl"}] * 3


async def test_with_no_server_a_post_keeps_the_language_of_whoever_asked_for_it(world, ada, ben, monkeypatch):
    monkeypatch.setattr(people, "is_visiting", lambda interaction: True)
    board = await ada.using("it").slash("play", mode="together")
    world.set_answer("those")
    assert spoken(board) == {"it"}
    assert spoken(await ben.using("fr").fill(board, "Guess", "crane")) == {"it"}
    assert spoken(await ben.fill(board, "Guess", "zzzzz")) == {"fr"}


def told_since(world, before):
    """The languages of each message that has come or changed, and whether it is private."""
    now = {
        message.id: (
            bool(message.flags & 64),
            str((message.content, message.components, message.attachments)),
        )
        for messages in world.env.backend.messages.values()
        for message in messages.values()
        if message.author_id == world.bot.user.id
    }
    changed = [each for key, each in now.items() if before.get(key) != each]
    before.update(now)
    return changed


@pytest.mark.slow
async def test_every_public_answer_is_in_the_posts_language_and_no_private_one_is(
    world, admin, ada, ben, monkeypatch
):
    ben.using("es-ES")
    seen, drawn, run = {}, set(), set()
    told_since(world, seen)
    draw, act = Canvas.text, Replies.act

    def note_drawn(canvas, x, y, text, *more, **style):
        drawn.update(languages_in(text))
        draw(canvas, x, y, text, *more, **style)

    async def note_run(replies, interaction, action):
        run.add(type(action))
        await act(replies, interaction, action)

    monkeypatch.setattr(Canvas, "text", note_drawn)
    monkeypatch.setattr(Replies, "act", note_run)

    async def shown(answer, language):
        drawn.clear()
        reply = await answer
        assert (spoken(reply), reply.private) == ({language}, language == "es"), reply
        assert drawn <= {language}, reply
        for is_private, text in told_since(world, seen):
            assert languages_in(text) <= {"es" if is_private else "de"}, text
        await world.wait(seconds=5)
        return reply

    async def posted(answer):
        await shown(ada.press(await shown(answer, "es"), "Post"), "de")

    for person in (ada, ben):
        await person.say(share())
    await posted(ada.slash("stats"))
    await posted(ada.slash("compare", member=ben.actor))
    for measure in ("points", "handicap", "golf", "mean", "wins"):
        await posted(ada.slash("leaderboard", by=measure))
    await posted(ada.press(await ada.slash("leaderboard", when="all time"), "Our story"))
    for options in ({}, {"words": "crane"}, {"by": "bits"}, {"by": "bits", "words": "crane"}):
        await posted(ada.slash("openers", **options))
    await posted(ada.slash("traps"))
    await posted(ada.slash("traps", pattern="_ight"))
    await posted(ada.slash("review", words="slate moist those"))
    await ada.play(mode="practice")
    world.set_answer("those")
    await posted(ada.slash("guess", word="those"))
    await posted(ada.slash("stats", record="practice"))

    board = await shown(ada.slash("play", mode="together"), "de")
    world.set_answer("those")
    for label in ("Hard mode: off", "Hard mode: on"):
        board = await shown(ada.press(board, label), "de")
    board = await shown(ada.fill(board, "Guess", "crane"), "de")
    await shown(ada.fill(board, "Guess", "crane"), "es")
    board = await shown(ada.press(board, "Undo"), "de")
    await shown(ada.fill(board, "Guess", "crane"), "de")
    board = await shown(ada.slash("play", mode="together", hard=True), "de")
    board = await shown(ada.fill(board, "Guess", "those"), "de")
    await shown(ada.press(board, "Play again"), "de")

    race = await shown(ada.slash("play", mode="race"), "de")
    world.set_answer("those")
    race = await shown(ben.press(race, "Join"), "de")
    race = await shown(ada.press(race, race.labels[-1]), "de")
    race = await shown(ada.press(race, "No bot"), "de")
    race = await shown(ada.press(race, "Start"), "de")
    for person in (ada, ben):
        await person.fill(await person.press(race, "My board"), "Guess", "those")
    await world.tick()
    race = await shown(ada.press(Reply(world.message(race.message)), "Next word"), "de")

    actions = world.bot.dependencies.get(Router)._actions.values()
    assert {each for each in actions if each.reply in (Where.POST, Where.PUBLIC)} <= run


async def test_a_refusal_from_inside_a_post_is_in_the_members_language(world, admin, ada, monkeypatch):
    async def refuse(*_, **__):
        raise Refusal(tr("That is already posted."))

    await ada.say(share())
    table = await ada.slash("leaderboard")
    monkeypatch.setattr(Tables, "table", refuse)
    assert spoken(await ada.press(table, "Post")) == {"es"}


async def test_why_a_typed_guess_wasnt_played_is_in_the_posts_language(world, admin, ada):
    board = await ada.slash("play", mode="together")
    world.set_answer("those")
    await ada.fill(board, "Guess", "crane")
    await ada.say("crane")
    await world.wait(minutes=1)
    await world.tick()
    [post] = world.shown("is already on the board")
    assert spoken(post) == {"de"}
    await admin.slash("setup posts", language="nl")
    await world.wait(minutes=1)
    await world.tick()
    assert in_channel(world) == [{"nl"}]
