import random
from datetime import UTC, datetime

from bot.standings.rules.handicaps import Allowances, Month, months_before
from tests.standings.test_seasons import FIRST, every_day
from tests.world import TODAY


async def test_golf_counts_guesses_and_seven_for_a_day_missed(world, ada, ben):
    world.store(ada, every_day(FIRST, TODAY, 4))
    world.store(ben, every_day(FIRST, FIRST + 9, 2))
    table = await ben.slash("leaderboard", by="golf")
    assert "🥇 Ada · **100 strokes**" in table
    assert "🥈 Ben · **125 strokes**" in table


async def test_an_allowance_is_fixed_as_the_period_begins(world, ada, ben):
    world.store(ada, every_day(FIRST - 200, TODAY, 3))
    world.store(ben, every_day(FIRST - 200, FIRST - 1, 4) | every_day(FIRST, TODAY, 3))
    assert "🥇 Ben" in (table := await ben.slash("leaderboard", by="handicap"))
    assert "🥈 Ada · **88.00 points**" in table
    assert "🥈 Ada · **75.00 strokes**" in await ben.slash("leaderboard", by="net")


async def test_one_tap_shows_the_whole_sum(world, ada, ben):
    world.store(ada, every_day(FIRST - 61, TODAY, 4))
    november = every_day(FIRST - 30, FIRST - 1, 4) | every_day(FIRST - 10, FIRST - 1, 5)
    world.store(ben, every_day(FIRST - 61, TODAY, 4) | november)
    table = await ben.slash("leaderboard", by="handicap")
    assert "🥇 Ben · **72.82 points**\n-# 25 games · allowance 0.31 a game" in table  # 66 + 22 * 0.31
    why = await ben.press(table, "My allowance")
    assert "Oct: 81 points ÷ 27 days = 3.00\nNov: 72 points ÷ 26 days = 2.77" in why
    assert "0.25 + 2.95 - 2.89 = **0.31**" in why


async def test_a_sum_beyond_the_limit_ends_with_the_allowance(world, ada, ben):
    world.store(ada, every_day(FIRST - 30, TODAY, 3))
    world.store(ben, every_day(FIRST - 30, TODAY, 5))
    why = await ben.press(await ben.slash("leaderboard", by="handicap"), "My allowance")
    assert "your sum is 0.25 + 3.00 - 2.00 = **1.25**" in why
    assert "so you get **0.50**." in why


async def test_a_newcomer_has_the_middle_allowance_and_all_start_level(world, ada, ben):
    world.store(ada, every_day(FIRST - 30, TODAY, 4))
    world.store(ben, every_day(FIRST - 5, TODAY, 6))
    why = await ben.press(await ben.slash("leaderboard", by="handicap"), "My allowance")
    assert "0.25 a game" in why
    assert "no form here yet" in why
    november = await ben.slash("leaderboard", by="handicap", when="last month")
    assert "everyone starts level" in await ben.press(november, "My allowance")


async def test_all_time_has_no_handicaps(world, ada):
    world.store(ada, every_day(FIRST, TODAY, 4))
    table = await ada.slash("leaderboard", by="handicap", when="all")
    assert "by rating" in table
    assert "By handicap" not in table.labels


def test_a_slump_in_place_of_the_worst_month_never_raises_an_allowance():
    chance = random.Random(1)
    spans = months_before(FIRST)
    for _ in range(200):
        past = {who: [Month(span, chance.randint(75, 87), 26) for span in spans] for who in range(5)}
        past[0].sort(key=lambda month: month.points)
        thrown = [Month(spans[0], chance.randint(0, 60), 26), *past[0][1:]]
        assert Allowances.from_past(past | {0: thrown}).of(0) <= Allowances.from_past(past).of(0)


async def test_the_champions_post_names_the_winner_against_handicap(world, ada, ben):
    world.store(ada, every_day(FIRST - 61, FIRST - 1, 3) | every_day(FIRST, TODAY, 4) | {TODAY: 2})
    world.store(ben, every_day(FIRST - 61, TODAY, 4))
    await world.admin().slash("setup champions", month=True)
    await world.go_to(datetime(2027, 1, 1, 14, tzinfo=UTC))
    await world.tick()
    [post] = world.posts("🏆")
    assert "**Ada** wins the month, with 77 points" in post
    assert "Against handicap: Ben · 87.50 points" in post
