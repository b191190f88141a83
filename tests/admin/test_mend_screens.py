"""`/setup mend` and **Mend result**, as an admin taps through them."""

import discord
import pytest

from tests.intake.test_summaries import summary
from tests.world import TODAY, share

TUESDAY = TODAY - 3
OPENING = 2  # taps: the command in Discord's list, and Send
CHOOSING = 2  # a list, and its entry


async def paste_on_tuesday(world, person):
    """It is Friday by the world's clock, so this waits for the next Tuesday and Friday."""
    await world.wait(days=4)
    message = await person.say(share(TUESDAY + 7, 5))
    await world.wait(days=3)
    return message


async def test_last_tuesday_is_corrected_in_seven_taps_and_undone_in_three(world, ada):
    await paste_on_tuesday(world, ada)
    admin = world.admin()
    screen, taps = await admin.slash("setup mend"), OPENING
    screen, taps = await admin.choose(screen, ada), taps + CHOOSING
    screen, taps = await admin.press(screen, "Tuesday 29 Dec 2026"), taps + CHOOSING
    assert "**5/6**" in screen
    screen, taps = await admin.press(screen, "3/6"), taps + 1
    assert "Ada's result in Wordle 2,019 (29 Dec 2026) was corrected from 5/6 to **3/6**." in screen
    assert "Undo" in screen.labels
    assert taps == 7
    assert "3/6" in await ada.slash("leaderboard", when="last Tuesday")

    log = await admin.slash("setup mend")
    assert "By Admin" in log
    assert "Undone" in await admin.press(log, "Undo 1")
    assert "5/6" in await ada.slash("leaderboard", when="last Tuesday")
    assert "Undo 1" not in (await admin.slash("setup mend")).labels


@pytest.mark.parametrize("later", ["correct", "give", "another day"])
async def test_undo_says_when_a_later_mend_of_the_result_still_holds(world, ada, ben, later):
    await ada.say(share(score=2))
    admin = world.admin()
    first = await admin.mend(ada, "6/6")
    if later == "give":
        await admin.choose(await admin.mend(ada, "Give to…"), ben)
    else:
        await admin.mend(ada, "5/6", when="today" if later == "correct" else "yesterday")
    assert ("still holds" in await admin.press(first, "Undo")) == (later != "another day")
    assert "still holds" not in await admin.press(await admin.slash("setup mend"), "Undo 1")


async def test_yesterdays_mini_is_entered_by_a_form_and_struck(world, ada):
    admin = world.admin()
    card = await admin.slash("setup mend", member=ada.actor, record="The Mini", when="yesterday")
    assert "Yesterday: no result" in card
    assert "can't read `soon`" in await admin.fill(card, "Enter score", "soon")
    reopened = await admin.actor.click(card.message, label="Enter score")
    assert reopened.modal["components"][-1]["component"]["value"] == "soon"
    done = await admin.fill(card, "Enter score", "1:12")
    assert "Ada's result in The Mini (24 Dec) was entered as **1:12**." in done
    assert "Ada" in await ada.slash("leaderboard", record="The Mini")
    await admin.press(await admin.press(done, "Back"), "Strike")
    assert "Ada" not in await ada.slash("leaderboard", record="The Mini")


async def test_the_menu_admits_a_late_paste_and_gives_it_away(world, ada, ben):
    admin = world.admin()
    card = await admin.menu(await ada.say(share(TODAY - 4)), "Mend result")
    assert "came late" in card
    card = await admin.press(await admin.press(card, "Admit"), "Back")
    assert "Ada" in await ada.slash("leaderboard")
    given = await admin.choose(await admin.press(card, "Give to…"), ben)
    assert "Ada's result in Wordle 2,011 (21 Dec) was given to Ben." in given
    table = await ada.slash("leaderboard")
    assert ("Ada" in table, "Ben" in table) == (False, True)
    await admin.press(given, "Undo")
    assert "Ben" not in await ada.slash("leaderboard")


async def test_the_menu_opens_the_day_of_a_message_that_was_not_read(world, ada):
    card = await world.admin().menu(await ada.say("got it in four"), "Mend result")
    assert "Ada · Wordle 2,015\nToday: no result" in card


async def test_a_name_from_the_app_is_given_and_taken_off(world, ada, ben):
    post = await world.app_says(summary(1, f"3/6: @Countess <@{ben.id}>"))
    admin = world.admin()
    results = await admin.menu(world.message(post), "Mend result")
    assert "Ben · Wordle" in results.labels
    names = await admin.press(await admin.press(results, "Something else"), "Wordle app's names")
    assert "with 1 result, was given to Ada" in await admin.choose(await admin.press(names, "Countess"), ada)
    assert "Ada" in await ada.slash("leaderboard")
    assert "was taken off Ada" in await admin.take_name("Countess")
    assert "Ada" not in await ada.slash("leaderboard")


async def test_every_control_checks_manage_server_again(world, ada):
    await world.app_says(summary(1, "3/6: @Countess"))
    role = world.server.create_role("Mods", permissions=discord.Permissions(manage_guild=True))
    admin = world.join("Mod", roles=[role])
    paste = await ada.say(share(TODAY - 4))

    async def card():
        return await admin.menu(paste, "Mend result")

    async def names():
        return await admin.press(await admin.slash("setup mend"), "Wordle app's names")

    with_members = [
        await admin.slash("setup mend"),
        await admin.press(await card(), "Give to…"),
        await admin.press(await names(), "Countess"),
    ]
    screens = [await card(), await names(), await admin.hide(ada), *with_members]
    screens.append(await admin.slash("setup mend", member=ada.actor, record="queens"))
    with world.env.time_context():
        await world.bot.get_guild(world.server.id).get_role(role.id).edit(permissions=discord.Permissions())
    await world.env.settle()

    tried = set()
    for screen in screens:
        for control in screen.buttons:
            action = control.get("value", control.get("custom_id")).split(":")[1]
            if action not in tried:
                tried.add(action)
                assert "Manage Server" in await admin.press(screen, control["label"]), action
                await world.wait(seconds=5)
    for screen in with_members:
        assert "Manage Server" in await admin.choose(screen, ada)
    assert len(tried) >= 10


async def give(admin, giver, to):
    return await admin.choose(await admin.mend(giver, "Give to…"), to)


async def test_a_member_is_told_that_their_result_was_given_away(world, ada, ben):
    await ada.say(share(score=4))
    admin = world.admin()
    given = await give(admin, ada, ben)
    today = await ada.slash("today")
    assert "Your Wordle isn't counted here: given to another member by an admin." in today
    assert "**Left for you to play:** Wordle" in today
    assert "Bring my results here" not in today.labels
    await admin.press(given, "Undo")
    assert "isn't counted" not in await ada.slash("today")


async def test_a_paste_that_a_mend_displaced_names_the_mend(world, ada, ben):
    admin = world.admin()
    await ada.say(share(score=4))
    await give(admin, ada, ben)
    await ada.say(share(score=5))
    today = await ada.slash("today")
    assert "An admin gave it to another member." in today
    assert "isn't counted here" not in today
    await admin.mend(ada, "3/6")
    assert "An admin entered your result, and a paste can't replace it." in await ada.slash("today")


async def test_a_card_offers_no_score_that_it_would_refuse(world, ada, ben):
    admin = world.admin()
    await ben.slash("me tracking", enabled=False)
    for options, why in [
        ({"member": ada.actor, "record": "daily"}, "can still be played"),
        ({"member": ben.actor}, "switched tracking off"),
    ]:
        card = await admin.slash("setup mend", **options)
        assert why in card
        assert "Tap the right score" not in card
        assert "3/6" not in card.labels


async def test_the_menu_says_why_a_paste_was_refused(world, ada):
    card = await world.admin().menu(await ada.say(share(TODAY + 9)), "Mend result")
    assert "its puzzle wasn't out yet" in card
    assert "3/6" in card.labels


async def test_today_tells_of_a_strike_once(world, ada):
    await ada.say(share())
    await world.admin().strike(ada)
    assert (await ada.slash("today")).text.count("struck") == 1


async def test_a_game_is_named_without_its_article(world, ada):
    assert "Ada · The Mini" in await world.admin().slash("setup mend", member=ada.actor, record="mini")
