import random

import pytest

from bot.rules.tables import Score, rank_players


def ranked(**games):
    """Each player's scores by day; 0 is a skipped day."""
    names = dict(enumerate(games))
    scores = [
        Score(player, day, score)
        for player, name in names.items()
        for day, score in enumerate(games[name])
        if score
    ]
    return {standing.name: standing for standing in rank_players(scores, names)}


def test_one_day_ranks_by_score_and_ties_share_a_place():
    table = ranked(ada=[3], ben=[7], cleo=[3], dev=[4])
    assert {name: each.place for name, each in table.items()} == {"ada": 1, "cleo": 1, "dev": 3, "ben": 4}


@pytest.mark.parametrize("others", [0, 1, 58])
def test_one_lucky_game_doesnt_win(others):
    field = {f"other{number}": [4, 5, 4, 4, 5, 4, 4] for number in range(others)}
    table = ranked(lucky=[1], steady=[4, 3, 4, 3, 4, 4, 3], **field)
    assert table["steady"].place == 1 < table["lucky"].place
    assert (table["lucky"].mean, table["lucky"].games) == (1, 1)


@pytest.mark.parametrize("others", [2, 58])
def test_skipping_hard_days_doesnt_win(others):
    field = {f"other{number}": [4, 6] * 10 for number in range(others)}
    table = ranked(skipper=[3, 0] * 10, stayer=[3, 5] * 10, **field)
    assert table["skipper"].mean < table["stayer"].mean
    assert table["stayer"].place == 1


def test_two_players_who_play_every_day_rank_by_their_means():
    dice = random.Random(1)
    for _ in range(50):
        table = ranked(ada=dice.choices(range(2, 8), k=7), ben=dice.choices(range(2, 8), k=7))
        ada, ben = table["ada"], table["ben"]
        assert (ada.place < ben.place, ada.place == ben.place) == (ada.mean < ben.mean, ada.mean == ben.mean)


def test_a_day_played_alone_is_not_adjusted():
    assert ranked(ada=[2, 6, 4])["ada"].rating == 4


def test_between_two_players_the_days_they_shared_decide():
    assert ranked(stayer=[3, 3, 3, 3, 6, 6, 6], skipper=[4, 4, 4, 4])["stayer"].place == 1
    assert ranked(steady=[3, 3], lucky=[2])["steady"].place == 1


@pytest.mark.parametrize("stayers", [1, 2, 3])
def test_a_skipper_who_never_won_a_day_isnt_first(stayers):
    field = {f"stayer{number}": [3, 3, 3, 4, 6, 6, 6] for number in range(stayers)}
    assert ranked(skipper=[3, 3, 4, 4], **field)["skipper"].place == stayers + 1
