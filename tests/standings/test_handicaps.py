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
