"""Whatever is public is in the language of the server's posts, whoever causes it."""

import pytest

from bot.formats import listing, number_text
from bot.language import Language, interpreted, speaking, tr, tr_count
from bot.ui import people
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


def test_what_was_worded_for_a_post_can_be_had_for_a_member():
    def refusal():
        left = tr_count("{count} word", "{count} words", 1200)
        names = listing(["Ada", "Ben"])
        return f"❓ {tr('{names} have {left}.', names=names, left=left)} {number_text(2.5, 1)} Adamant"

    for posts in Language:
        for member in Language:
            with speaking(member):
                expected = refusal()
            with speaking(posts, aside=member):
                assert interpreted(refusal()) == expected
