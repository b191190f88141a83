"""Laws 1, 3, 5, 7, 12, 13 and 15, as they bear on an admin's mending."""

import pytest

from tests.laws.cast import DAILY, EAST, MEMBERS, WEST, WORDLE, live_days, seasons_of
from tests.laws.checks.privacy import KEPT, rows_holding
from tests.laws.driver import ADMIN, points, stored_key
from tests.laws.views import Refused

GAMES = (WORDLE, DAILY)


def seen_in(bot, server, days, messages):
    """All that a server's members can see of it, by what it is and whose."""
    seen = {("reaction", each.id): bot.reaction(each) for each in messages if each.server is server}
    for game in GAMES:
        for when in (*days, *{seasons_of(day)[0] for day in days}):
            seen["table", game, when] = bot.table(server, game, when)
        for member in MEMBERS:
            seen["results", game, member] = bot.results_in(server, member, game)
            seen["won", game, member] = bot.seasons_won(server, member, game)
    return seen


def own_records(bot):
    return {(member, game): bot.results(member, game) for member in MEMBERS for game in GAMES}


def law_01_every_screen_follows(story):
    for game in GAMES:
        counted = {
            key: result
            for member in MEMBERS
            for key, result in story.seen["results", game, member].items()
            if not (result.is_late or key in story.struck or member in story.hidden | story.untracked)
        }
        for day in story.days:
            shown = {member: line.figure for member, line in story.seen["table", game, day].items()}
            assert shown == {key.member: each.score for key, each in counted.items() if each.day == day}
        for week in {seasons_of(day)[0] for day in story.days if seasons_of(day)[0].last < story.today}:
            table = story.seen["table", game, week]
            for member in MEMBERS:
                earned = [
                    points(game, each.score)
                    for key, each in counted.items()
                    if key.member == member and week.holds(each.day) and story.is_in(member, game, week)
                ]
                assert (table[member].figure if member in table else 0) == sum(earned), (member, week)
                leads = member in table and table[member].place == 1 and bool(table[member].figure)
                assert (week in story.seen["won", game, member]) == leads, (member, week)


def law_01_its_member_sees_it(story, key):
    history = story.bot.call("records", "history", story.player(key.member), key.game.slug)
    [result] = [each for each in history.results if each.puzzle == key.number]
    assert result.score == story.seen["results", key.game, key.member][key].score
    assert result.entered
    assert not result.late


def law_03_no_message_displaces_an_entered_score(story, before):
    for key in story.entered():
        which = ("results", key.game, key.member)
        if key in before[which]:
            assert story.seen[which][key].score == before[which][key].score, key


def law_05_only_the_results_named_change(story, before, keys):
    for game in GAMES:
        for member in MEMBERS:
            changed = before["results", game, member].items() ^ story.seen["results", game, member].items()
            assert {key for key, _ in changed} <= set(keys)


def law_07_an_entry_opens_nothing(story, key):
    assert not (key.game is DAILY and key.number in live_days(story.bot.now))
    if key not in story.bot.results(key.member, key.game):
        with pytest.raises(Refused):
            story.bot.call("day_views", "boards", EAST.id, key.member.id, key.game.slug, key.number)


def law_07_no_words_are_shown_for_another_score(story, key):
    own = story.bot.results(key.member, key.game).get(key)
    if own is None or own.score != story.seen["results", key.game, key.member][key].score:
        with story.bot.connect() as connection:
            sql = "SELECT has_words FROM server_results WHERE (server, player, title, puzzle) = (?, ?, ?, ?)"
            assert not connection.execute(sql, (EAST.id, *stored_key(key))).fetchone()[0]


def law_12_nothing_is_entered_against_a_members_wish(story, key):
    assert key.member not in story.untracked
    assert key.number > story.erased.get(key.member, 0)


def law_12_export_and_erasure_are_whole(story, member):
    bot = story.bot
    export = bot.export(member)
    for table, rows in rows_holding(bot, str(member.id)).items():
        assert len(export.tables[table]) >= len(rows), table
    assert str(ADMIN) not in export.content
    lines = [line for line in story.log() if member.id in (line.player, line.giver)]
    bot.erase(member)
    assert set(rows_holding(bot, str(member.id))) <= KEPT
    for line in lines:
        if line.after or line.name:
            assert bot.call("mending", "line", EAST.id, line.id).is_erased
            with pytest.raises(Refused):
                bot.call("mending", "undo", EAST.id, ADMIN, line.id)


def law_13_nothing_leaves_the_server(story):
    assert own_records(story.bot) == own_records(story.twin)
    elsewhere = [seen_in(bot, WEST, story.days, story.messages) for bot in (story.bot, story.twin)]
    assert elsewhere[0] == elsewhere[1]
    for line in story.log()[:1]:
        with pytest.raises(Refused):
            story.bot.call("mending", "undo", WEST.id, ADMIN, line.id)


def law_15_undo_gives_the_state_before(story, before):
    assert story.seen == before


def law_15_with_all_undone_it_is_as_if_nothing_was_mended(story):
    assert story.seen == seen_in(story.twin, EAST, story.days, story.messages)
