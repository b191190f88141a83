"""Track this game, for a share of any form. The games are invented."""

from functools import partial

from tests.world import TODAY, share

KITES = "Kites #{}\nStreak: 3\nScore: {}\n⏱️ {}\nhttps://kites.example"


async def ask(admin, text):
    return await admin.menu(await admin.say(text), "Track this game")


async def track(world, admin, question):
    """Returns the new slug."""
    await admin.press(question, "Track it")
    server = await world.bot.services.servers.get(world.server.id)
    return server.taught[-1]


async def test_points_are_taught_with_one_tap(world, ada, ben):
    admin = world.admin()
    question = await ask(admin, KITES.format(40, "1,250", "2:05"))
    assert "**Kites 40**, with **1,250**, where **more is better**" in question
    slug = await track(world, admin, question)
    assert world.reactions(await ada.say(KITES.format(40, "980", "1:00"))) == ["✅"]
    await ben.slash("submit", text=KITES.format(40, "2,100", "3:00").replace("\n", " "))
    assert world.results(ada, slug) == {TODAY: 980}
    table = await ada.slash("leaderboard", when="today", record="kites")
    assert "🥇 Ben · **2,100**\n🥈 Ada · **980**" in table


async def test_the_admin_taps_the_score_and_which_way_is_better(world, ada, ben):
    admin = world.admin()
    question = await admin.press(await ask(admin, KITES.format(40, "1,250", "2:05")), "2:05")
    assert "with **2:05**, where **less is better**" in question
    await world.restart()
    question = await admin.press(question, "More is better")
    assert "with **2:05**, where **more is better**" in question
    await track(world, admin, question)
    await ada.say(KITES.format(40, "9,000", "1:00"))
    await ben.say(KITES.format(40, "10", "3:00"))
    table = await ada.slash("leaderboard", when="today", record="Kites")
    assert "🥇 Ben · **3:00**\n🥈 Ada · **1:00**" in table


async def test_a_dated_game_is_imported_and_an_old_date_is_late(world, ada):
    admin = world.admin()
    await ada.say("Orchard - December 25, 2026\n🍎 31/36")
    slug = await track(world, admin, await ask(admin, "Orchard - December 25, 2026\n🍎 20/36"))
    await admin.slash("setup import")
    assert world.results(ada, slug) == {TODAY: 31}
    assert world.reactions(await ada.say("Orchard - December 1, 2026\n🍎 36/36")) == ["📜"]


async def test_the_name_is_edited_and_the_game_forgotten(world, ada):
    admin = world.admin()
    question = await ask(admin, "We beat Moviedle 12 3/6")
    assert "can't find the game" in await admin.fill(question, "Edit name", ".*")
    assert "can't find the game" in await admin.fill(question, "Edit name", "Filmdle")
    question = await admin.fill(question, "Edit name", "Moviedle")
    assert "Track Moviedle?" in question
    slug = await track(world, admin, question)
    assert world.reactions(await ada.say("We beat Moviedle 12 2/6")) == ["✅"]

    forgotten = await admin.press(await admin.slash("setup games"), "Forget Moviedle")
    assert world.reactions(await world.join("Cleo").say("We beat Moviedle 12 4/6")) == []
    assert "Moviedle" not in await admin.slash("setup games")
    assert world.results(ada, slug) == {TODAY: 2}
    await admin.press(forgotten, "Undo")
    assert "Ada" in await ada.slash("leaderboard", record="Moviedle")


async def test_a_taught_game_is_found_by_its_name(world, ada, ben):
    admin = world.admin()
    assert await track(world, admin, await ask(admin, "Flagle 123 4/6")) == "Flagle/6"
    await ada.say("Flagle 123 2/6")
    assert "Ada · Flagle" in await ada.slash("stats", record="Flagle")
    assert "Ben · Flagle" in await ben.slash("stats", record="flagle")
    assert "Flagle · December" in await ben.slash("leaderboard", record="Flagle")
    assert "**2/6**" in await ada.slash("history", record="Flagle")
    card = await admin.slash("setup mend", member=ada.actor, record="Flagle")
    assert "Flagle 123" in card
    assert "Flagle (25 Dec) was struck" in await admin.press(card, "Strike")


async def test_a_namesake_is_read_if_its_limit_differs_and_else_refused(world, ada):
    admin = world.admin()
    await track(world, admin, await ask(admin, "Flagle 123 4/6"))
    await track(world, admin, await ask(admin, "Flagle 124 4/5"))
    await ada.say("Flagle 124 3/5")
    assert world.results(ada, "Flagle/5") == {TODAY: 3}
    assert "already know Flagle" in await ask(admin, "Flagle #9 in 1:20")
    assert "already know Queens" in await ask(admin, "Queens #9\nScore: 120")


async def test_the_longest_recipe_fits_every_button(world, ada, ben):
    name = "Abcdefghi Jklmnopq"
    admin = world.admin()
    await track(world, admin, await ask(admin, f"{name} #12\nMoves: 1"))
    for person in (ada, ben):
        assert world.reactions(await person.say(f"{name} #12\nMoves: 0\n\n{share()}")) == ["✅"]
    for command, options in [
        ("stats", {"member": ben.actor}),
        ("history", {}),
        ("compare", {"member": ben.actor}),
        ("leaderboard", {"when": "December 2026"}),
    ]:
        opened = partial(ada.slash, command, record=name, **options)
        screen = await opened()
        assert name in screen
        for label in screen.labels:
            assert "went wrong" not in await ada.press(await opened(), label)
