"""The rating, in the bot's own tables."""

import random
from itertools import count
from types import SimpleNamespace

import pytest

from bot.app.services import Services
from bot.dates.periods import Length, Span
from bot.settings import Settings
from bot.wordle.judge import LOSS
from tests.world import NOON, TODAY


def scores_of(games):
    """From each player's scores by day, where 0 is a skipped day."""
    return [
        (player, TODAY - day, score)
        for player, own in games.items()
        for day, score in enumerate(own)
        if score
    ]


@pytest.fixture
async def ranked():
    services = Services(Settings(), lambda: NOON)
    ids = count(1)

    async def by_the_bot(**games):
        server = next(ids)
        players = {name: next(ids) for name in games}
        async with services.database.write() as db:
            for name, player in players.items():
                await db.put("members", server=server, player=player, name=name)
            for player, puzzle, guesses in scores_of({players[name]: games[name] for name in games}):
                score = None if guesses == LOSS else guesses
                await db.put(
                    "server_results", server=server, player=player, title="wordle", puzzle=puzzle, score=score
                )
        table = await services.tables.table(server, Span.around(Length.ALL, TODAY))
        # Someone who lacks games has no place, and is listed after those who have one.
        return {
            each.name: SimpleNamespace(
                place=each.place or row, rating=each.figure, mean=each.mean, games=each.games
            )
            for row, each in enumerate(table.entries, 1)
        }

    await services.database.open()
    yield by_the_bot
    await services.close()


async def test_one_day_ranks_by_score_and_ties_share_a_place(ranked):
    table = await ranked(ada=[3], ben=[7], cleo=[3], dev=[4])
    assert {name: each.place for name, each in table.items()} == {"ada": 1, "cleo": 1, "dev": 3, "ben": 4}


@pytest.mark.parametrize("others", [0, 1, 58])
async def test_one_lucky_game_doesnt_win(ranked, others):
    field = {f"other{number}": [4, 5, 4, 4, 5, 4, 4] for number in range(others)}
    table = await ranked(lucky=[1], steady=[4, 3, 4, 3, 4, 4, 3], **field)
    assert table["steady"].place == 1 < table["lucky"].place
    assert (table["lucky"].mean, table["lucky"].games) == (1, 1)


@pytest.mark.parametrize("others", [2, 58])
async def test_skipping_hard_days_doesnt_win(ranked, others):
    field = {f"other{number}": [4, 6] * 10 for number in range(others)}
    table = await ranked(skipper=[3, 0] * 10, stayer=[3, 5] * 10, **field)
    assert table["skipper"].mean < table["stayer"].mean
    assert table["stayer"].place == 1


async def test_two_players_who_play_every_day_rank_by_their_means(ranked):
    dice = random.Random(1)
    for _ in range(50):
        table = await ranked(ada=dice.choices(range(2, 8), k=7), ben=dice.choices(range(2, 8), k=7))
        ada, ben = table["ada"], table["ben"]
        assert (ada.place < ben.place, ada.place == ben.place) == (ada.mean < ben.mean, ada.mean == ben.mean)


async def test_a_day_played_alone_is_not_adjusted(ranked):
    assert (await ranked(ada=[2, 6, 4]))["ada"].rating == 4


async def test_between_two_players_the_days_they_shared_decide(ranked):
    assert (await ranked(stayer=[3, 3, 3, 3, 6, 6, 6], skipper=[4, 4, 4, 4]))["stayer"].place == 1
    assert (await ranked(steady=[3, 3], lucky=[2]))["steady"].place == 1


@pytest.mark.parametrize("stayers", [1, 2, 3])
async def test_a_skipper_who_never_won_a_day_isnt_first(ranked, stayers):
    field = {f"stayer{number}": [3, 3, 3, 4, 6, 6, 6] for number in range(stayers)}
    assert (await ranked(skipper=[3, 3, 4, 4], **field))["skipper"].place == stayers + 1
