"""A channel gets the whole bot without a command."""

from datetime import UTC, datetime

import discord
import pytest

from bot.dates.typed import read_when, times_like
from bot.dates.zones import known_zone
from bot.errors import Refusal
from tests.intake.test_summaries import summary
from tests.review.test_words import LOST, told
from tests.standings.test_seasons import FIRST, every_day
from tests.world import TODAY, Person, share


async def next_morning(world):
    await world.go_to(datetime(2026, 12, 26, 9, 1, tzinfo=UTC))
    await world.tick()


async def test_from_joining_to_a_story_and_a_recap_takes_six_taps(world):
    server = world.env.create_guild("New")
    general = server.create_text_channel("general")
    wordle = server.create_text_channel("wordle")
    await world.arrive(server)
    admins = server.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    ada = Person(world, server.add_member(world.env.create_user("Ada"), roles=[admins]), general)
    ben = Person(world, server.add_member(world.env.create_user("Ben")), general)
    for day in range(6):
        world.unseen(ada, share(TODAY + day, 3 + day % 2), wordle)
        world.unseen(ben, share(TODAY + day, 6 if day == 2 else 4 - day % 2), wordle)
        await world.wait(days=1)
    await world.restart()
    await world.tick()
    [welcome] = world.shown("", general)
    assert "Manage Server" in await ben.press(welcome, "Set up")

    panel = await ada.press(welcome, "Set up")
    assert "Europe/London" in await ada.press(panel, "London · 12:30")
    assert f"**Daily recap:** in {wordle.mention}" in await ada.press(panel, "Recap: off")
    report = await ada.press(panel, "Import past results")
    await world.tick()
    await ada.press(await ada.press(report, "See our story"), "Post")
    [story] = world.shown("Our story", general)
    assert "**12 games** by 2 players, since 25 Dec 2026" in story
    assert "Hardest Wordle: 27 Dec 2026, when 2 players averaged 4.50" in story
    assert "3 days won to 3" in story
    assert "Ada\u00a0(6) and Ben\u00a0(6)" in story


async def test_a_server_that_added_the_bot_while_it_was_off_gets_one_welcome(world):
    server = world.env.create_guild("New")
    general = server.create_text_channel("general")
    await world.env.settle()
    for _ in range(2):
        await world.restart()
        await world.tick()
        await world.arrive(server)
    assert [post.labels for post in world.shown("", general)] == [["Set up", "Play"]]


async def test_the_panel_moves_only_the_posts_that_are_on(world):
    admin = world.admin()
    other = world.server.create_text_channel("other")
    panel = await admin.slash("setup show")
    await admin.press(panel, "Champions: off")
    await admin.press(panel, "#other")
    assert f"each week, each month and each year, in {other.mention}" in panel
    assert "**Daily recap:** off" in panel
    assert f"**Channels read:** {other.mention}" in await admin.press(panel, "Ignore other channels")
    assert f"**Channels read:** {world.channel.mention}" in await admin.press(panel, "#wordle")
    assert "**Champions:** off" in await admin.press(panel, "Champions: on")


async def test_a_typed_country_offers_its_zones(world):
    admin = world.admin()
    panel = await admin.slash("setup show")
    [option] = [each for each in panel.buttons if each["label"] == "Somewhere else…"]
    form = await admin.actor.select(panel.message, [option["value"]], custom_id=option["select"])
    await admin.actor.submit_modal(form, {"word": "Spain"})
    assert "`Europe/Madrid`" in await admin.press(panel, "Europe/Madrid · 13:30")


async def test_only_what_is_named_changes(world):
    admin = world.admin()
    elsewhere = Person(world, admin.actor, world.server.create_text_channel("other"))
    assert "**Daily recap:** off" in await admin.slash("setup recap", hour=7)
    assert "**Champions:** off" in await admin.slash("setup champions", channel=world.channel)
    for command in ("setup recap", "setup daily"):
        await admin.slash(command)
        await admin.slash(command, enabled=False)
        settings = await elsewhere.slash(command)
    assert f"**Daily recap:** in {world.channel.mention}, at 07:00" in settings
    assert f"**Daily's post:** in {world.channel.mention}" in settings


async def test_a_mention_gets_one_reply_whose_buttons_answer_in_private(world, ada):
    mention = world.bot.user.mention
    await ada.say(f"{mention} {told()}")
    assert world.shown("") == []
    await ada.say(f"hello {mention}")
    await ada.say(mention)
    [home] = world.shown("")
    assert home.labels == ["Play", "Get a hint", "Review my game", "Today", "My stats", "The table"]
    assert (await ada.slash("help")).labels[:6] == home.labels
    for label in home.labels[::-1]:
        answer = await ada.press(home, label)
        assert answer.private
        assert answer.text.startswith("### ")
    assert "What would you like?" in home


async def test_a_recap_leads_to_a_review_stats_and_a_game_and_gains_the_word(world, ada, ben):
    await world.admin().slash("setup recap")
    world.store(ben, every_day(TODAY - 30, TODAY - 1, 4))
    await ada.say(told())
    await world.join("Cleo").say(told(("slate", "crony", "rotor", "motor")))
    await world.join("Dev").say(told(("crane", "moist", "motto", "motor")))
    await ben.say(told(LOST))
    await world.tick()
    await next_morning(world)
    [recap] = world.shown("Recap of")
    assert "🏅 A server record: 3/6, by **Ada**." in recap
    assert "Best played: " in (scores := await ada.press(recap, "All scores"))
    assert "Luckiest: " in scores
    assert "MOTOR" not in recap
    await ada.say(share(TODAY + 1))
    assert "Review · Wordle 2,015" in await ada.press(recap, "Review my game")
    assert "no finished game" in await world.join("Esme").press(recap, "Review my game")
    assert "Ada · Wordle" in await ada.press(await ada.press(recap, "More"), "My stats")
    assert "6 guesses left" in await ada.press(recap, "Play Tilewise's daily")
    assert "December 2026" in await ada.press(recap, "The table")
    await world.restart()
    await world.wait(hours=3)
    await world.tick()
    assert "The word was ||MOTOR||" in recap


async def test_an_unclaimed_name_is_listed_and_can_be_claimed(world, ada, ben):
    await world.admin().slash("setup recap")
    await world.go_to(datetime(2026, 12, 26, 6, tzinfo=UTC))
    await world.app_says(summary(1, "👑 2/6: @Vicky V", f"4/6: <@{ada.id}>"))
    await next_morning(world)
    [recap] = world.shown("Recap of")
    assert "Vicky V 2/6" in recap
    assert "is now you" in await ben.press(await ben.press(recap, "That's me"), "Vicky V")
    await world.tick()
    assert "👑 **2/6** Ben" in recap
    assert "That's me" not in recap.labels


async def test_seasons_that_end_together_share_a_post_with_the_years_story(world, ada, ben):
    await world.admin().slash("setup champions", month=True, year=True)
    world.store(ada, every_day(FIRST - 60, FIRST, 3))
    world.store(ben, every_day(FIRST, TODAY, 4))
    await world.go_to(datetime(2027, 1, 1, 9, 1, tzinfo=UTC))
    for _ in range(2):
        await world.tick()
    [post] = world.shown("")
    assert "**Ada** wins the year" in post
    assert "Champion of December 2026: Ben" in post
    assert "Months won: Ada\u00a0(2) and Ben\u00a0(1)" in post
    assert "busiest month" in post.alt
    await ada.say(share(TODAY + 7))
    story = await ada.press(await ada.slash("leaderboard", when="2026"), "Our story")
    assert "**86 games**" in story
    assert "**1 game**" in await ada.press(story, "2027")


async def test_a_member_sees_her_own_games(world, ada, ben):
    for title in ("wordle", "queens"):
        world.store(ben, {TODAY - 1: 3}, title)
    world.store(ada, {TODAY - 1: 4}, "framed")
    assert "**Left for you to play:** Framed\n" in await ada.slash("today")
    assert "Ada · Framed" in await ada.slash("stats")
    assert "### Framed" in await ada.slash("leaderboard")
    world.store(ben, {TODAY: 30}, "queens")
    assert "Ben · Queens" in await ben.slash("stats")


async def test_all_games_pays_by_the_players_beaten(world, ada, ben):
    others = [world.join(name) for name in "PQR"]
    for person, score in zip([ada, *others], (2, 4, 4, None), strict=True):
        world.store(person, {TODAY: score})
    world.store(ben, {TODAY: 20}, "queens")
    world.store(others[0], {TODAY: 40}, "queens")
    table = await ada.slash("leaderboard", record="overall")
    for line in ("🥇 Ada · **4 points**", "P · **3 points**", "Ben · **2 points**", "` 5` R · **0 points**"):
        assert line in table


async def test_nothing_earns_no_medal_and_a_name_reverses_no_line(world, ada):
    await ada.say(share())
    await world.join("b", nick="\u202eneB").say(share(score=None))
    assert "` 2` neB · **0 points**" in await ada.slash("leaderboard")


@pytest.mark.parametrize(
    ("typed", "zone"),
    [("Georgia", "Asia/Tbilisi"), ("UTC+10:30", "Australia/Adelaide"), ("France", "Europe/Paris")],
)
def test_a_zone_is_found_as_meant(typed, zone):
    assert known_zone(typed) == zone


def test_a_country_with_several_zones_is_a_choice():
    with pytest.raises(Refusal, match="Madrid or Canaries"):
        known_zone("Spain")


def test_every_suggested_period_is_read_from_its_label():
    for text, span in times_like("", TODAY).items():
        assert read_when(f"{text} (21 Dec 2026 to 3 Jan 2027)", TODAY) == span


def test_a_day_and_month_are_read_and_a_huge_number_is_refused():
    assert read_when("25/12", TODAY).last == TODAY
    assert read_when("12/24", TODAY).last == TODAY - 1
    with pytest.raises(Refusal):
        read_when("9" * 39 + "h", TODAY)


async def test_friends_boards_on_a_hard_day_come_in_pages_that_clients_can_draw(world, ada):
    await ada.say(share())
    await ada.slash("me words", show=False)
    for name in "PQRSTU":
        await world.join(name).say(share(score=6))
    assert "Page 1 of 2" in await ada.press(await ada.slash("today"), "Wordle")


async def test_set_up_offers_the_daily_in_the_admins_language(world):
    admin = world.admin()
    assert "Play in English" not in (await admin.slash("setup show")).labels
    panel = await admin.using("es-419").slash("setup show")
    panel = await admin.press(panel, "Jugar en español")
    assert "Jugar en español" not in panel.labels
    assert "Diaria · Español" in await admin.slash("play")
