"""`/cup` as members and admins use it."""

import pytest

from bot.dates.puzzles import date_of
from tests.history.test_screens import imported_name
from tests.world import TODAY, Reply, answer_to, share


@pytest.fixture
def admin(world):
    return world.admin()


async def start(admin, *choices):
    draft = await admin.press(await admin.slash("cup"), "New cup")
    for label in choices:
        draft = await admin.press(draft, label)
    started = await admin.press(draft, "Start")
    await admin.world.tick()
    return started


async def days_pass(world, days=1):
    await world.wait(days=days)
    await world.tick()


def post(world):
    [shown] = world.shown("### 🏆")
    return shown


async def type_days(admin, draft, text):
    [option] = [each for each in draft.buttons if each["label"] == "Other days…"]
    form = await admin.actor.select(draft.message, [option["value"]], custom_id=option["select"])
    return answer_to(await admin.actor.submit_modal(form, {"word": text}), draft)


async def test_an_admin_starts_a_team_cup_in_seven_taps(world, admin, ada, ben):
    for person, score in ((ada, 3), (ben, 5)):
        await person.say(share(score=score))
    screen, taps = await admin.slash("cup"), 3  # the list of commands, `/cup`, and Send
    for label in ("New cup", "2 teams", "Start"):
        [control] = [each for each in screen.buttons if each["label"] == label]
        taps += 2 if "select" in control else 1
        screen = await admin.press(screen, label)
    await world.tick()
    assert taps == 7
    assert "Day 1 of 7. Team **Foxes** leads." in post(world)
    assert "**🦊 Foxes** · 4.00 points a day\n-# Ada" in post(world)


async def test_the_post_keeps_the_table_until_the_cup_is_won(world, admin, ada, ben):
    await start(admin)
    await ada.say(share(score=4))
    await world.tick()
    assert "**Ada** leads." in post(world)
    await days_pass(world)
    assert "Day 2 of 7" in post(world)
    await ben.say(share(TODAY + 1, 2))
    await days_pass(world, 6)
    assert "**Ben** won." in post(world)
    assert "New cup" in (await admin.slash("cup")).labels
    assert "**Ben** won." in await ada.press(post(world), "The cup")


@pytest.mark.parametrize(("scoring", "each"), [("Points", "4.00 points"), ("Golf", "3.00 strokes")])
@pytest.mark.slow
async def test_a_late_joiner_goes_to_the_smaller_team_and_costs_it_nothing(
    world, admin, ada, ben, scoring, each
):
    cleo, dev = world.join("Cleo"), world.join("Dev")
    await start(admin, "2 teams", scoring)
    for day in range(3):
        await days_pass(world, min(day, 1))
        for person in (ada, ben, cleo, dev)[: (1, 3, 4)[day]]:
            await person.say(share(TODAY + day, 3))
    await world.tick()
    assert f"Foxes** · {each} a day\n-# Ada and Cleo" in post(world)
    assert f"Owls** · {each} a day\n-# Ben and Dev" in post(world)
    assert "are level" in post(world)


@pytest.mark.parametrize(
    ("scoring", "today", "tomorrow"),
    [("Points", "4.00 points", "2.00 points"), ("Golf", "3.00 strokes", "5.00 strokes")],
)
async def test_a_team_misses_no_day_before_it_is_over(world, admin, ada, scoring, today, tomorrow):
    await start(admin, "2 teams", scoring)
    await ada.say(share(score=3))
    for each in (today, tomorrow):
        await days_pass(world)
        assert f"Foxes** · {each} a day" in post(world)


async def test_picked_teams_are_kept_when_the_cup_repeats_until_nobody_plays(world, admin, ada, ben):
    draft = await admin.press(await admin.slash("cup"), "New cup")
    for label in ("2 teams", "Repeat it", "Pick teams"):
        draft = await admin.press(draft, label)
    owls = draft.message.components[2]["components"][0]["custom_id"]
    for person in (ada, ben):
        draft = answer_to(await admin.actor.select(draft.message, [person.actor], custom_id=owls), draft)
    await admin.press(await admin.press(draft, "Done"), "Start")
    for person in (ada, ben):
        await person.say(share())
    await days_pass(world, 7)
    won, again = world.shown("### 🏆")
    assert "Team **Owls** won." in won
    assert "1 to 7 Jan 2027" in again
    assert "Owls**\n-# Ada and Ben" in again
    await days_pass(world, 7)
    assert len(world.shown("### 🏆")) == 2


async def test_a_cup_ends_early_with_yesterday_or_is_called_off(world, admin, ada, ben):
    await admin.press(await admin.press(await start(admin), "End it…"), "End it")
    await world.tick()
    assert "called off" in post(world)
    await start(admin, "Repeat it")
    await ada.say(share(score=5))
    await days_pass(world)
    await ben.say(share(TODAY + 1, 2))
    question = await admin.press(await admin.slash("cup"), "End it…")
    assert "today's games won't count" in question
    assert "**Ada** won." in await admin.press(question, "End it")
    await days_pass(world, 8)
    assert len(world.shown("### 🏆")) == 2


async def test_a_server_has_one_cup_at_a_time(world, admin):
    other = world.admin("Other")
    empty = await other.slash("cup")
    draft = await other.press(await other.slash("cup"), "New cup")
    await start(admin)
    assert "one cup at a time" in await other.press(empty, "New cup")
    assert "already been started" in await other.press(draft, "Start")
    await world.tick()
    assert post(world)


async def test_a_name_and_days_are_typed(world, admin):
    draft = await admin.press(await admin.slash("cup"), "New cup")
    assert "1 to 40 characters" in await admin.fill(draft, "Name", "x" * 41)
    draft = await admin.fill(draft, "Name", " *Winter*  Cup")
    assert "are over" in await type_days(admin, draft, "1-3 Dec 2026")
    assert "can't read" in await type_days(admin, draft, "soon")
    started = await admin.press(await type_days(admin, draft, "4-10 Jan"), "Start")
    assert r"\*Winter\* Cup" in started
    assert "It begins on 4 Jan." in started


async def test_every_control_of_an_admins_checks_manage_server(world, admin, ada):
    async def refused(screen, labels):
        member = await world.bot.get_guild(world.server.id).fetch_member(admin.id)
        roles = world.env.backend.guilds[world.server.id].members[member.id].role_ids
        held, before = roles.copy(), world.sql("SELECT * FROM cups")
        roles.clear()
        for label in labels:
            assert "needs the **Manage Server**" in await admin.press(Reply(screen.message), label), label
        assert world.sql("SELECT * FROM cups") == before
        roles.extend(held)

    assert (await ada.slash("cup")).labels == []
    empty = await admin.slash("cup")
    await refused(empty, empty.labels)
    draft = await admin.press(await admin.press(empty, "New cup"), "2 teams")
    await refused(draft, draft.labels)
    running = await admin.press(draft, "Start")
    await refused(running, ["Repeat it", "End it…"])
    await refused(await admin.press(running, "End it…"), ["End it"])
    assert (await ada.slash("cup")).labels == ["Rules"]


async def test_the_post_fits_with_the_longest_names(world, admin):
    for number in range(26):
        world.store(world.join(f"{number:02}" + "_" * 30), {TODAY: 3 + number % 3})
    await start(admin, "4 teams", "Golf with handicaps")
    assert "2 others" in post(world)


async def cup_with_imported_names(world, admin, ben):
    """Ben is a Fox, and so is the imported Zed. Yan is an Owl."""
    await start(admin, "2 teams")
    await ben.say(share(score=4))
    await days_pass(world)
    for name, score in (("Yan", 5), ("Zed", 2)):
        sheet = f"name,date,score\n{name},{date_of(TODAY)},{score}\n".encode()
        await admin.press(await admin.slash("setup import", file=("scores.csv", sheet)), "Import")


@pytest.mark.parametrize("days", [0, 8])
@pytest.mark.slow
async def test_a_name_keeps_its_team_as_it_changes_hands(world, admin, ada, ben, days):
    await cup_with_imported_names(world, admin, ben)
    await days_pass(world, days)
    before = post(world).text
    assert "-# Ben and Zed\n" in before
    await ada.slash("me claim", name="Zed")
    await world.tick()
    assert post(world).text == before.replace("Ben and Zed", "Ada and Ben").replace("Zed", "Ada")
    await admin.press(await imported_name(admin, "Zed"), "Take it off")
    await world.tick()
    assert post(world).text == before


async def test_a_member_who_has_played_for_a_team_stays_in_it_with_a_claimed_name(world, admin, ada, ben):
    await cup_with_imported_names(world, admin, ben)
    await ada.say(share(TODAY + 1))
    await ada.slash("me claim", name="Zed")
    await world.tick()
    assert "-# Ada and Yan\n" in post(world)
    assert "-# Ben\n" in post(world)


@pytest.mark.parametrize("ends_early", [False, True])
async def test_fridays_recap_names_the_winner_if_the_last_weekend_does_not_count(
    world, admin, ada, ends_early
):
    await admin.slash("setup recap")
    await admin.press(await admin.slash("setup show"), "Count weekdays only")
    draft = await admin.press(await admin.slash("cup"), "New cup")
    await admin.press(await type_days(admin, draft, "25-31 Dec" if ends_early else "25-27 Dec"), "Start")
    await ada.say(share())
    await days_pass(world)
    if ends_early:
        await days_pass(world, 2)
        assert "**Ada** leads." in world.shown("Recap of")[-1]
        await admin.press(await admin.press(await admin.slash("cup"), "End it…"), "End it")
        await world.tick()
    assert "**Ada** won." in world.shown("Recap of 25 Dec")[0]


async def test_a_cup_numbers_only_the_days_that_count(world, admin, ada):
    await admin.press(await admin.slash("setup show"), "Count weekdays only")
    await start(admin)
    await ada.say(share())
    await world.tick()
    assert "Day 1 of 5." in post(world)
    await days_pass(world)
    assert "Today doesn't count. **Ada** leads." in post(world)
    await days_pass(world, 2)
    assert "Day 2 of 5." in post(world)
