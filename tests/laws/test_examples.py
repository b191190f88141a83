"""The shortest stories in which a law was once broken."""

import random
from contextlib import contextmanager
from dataclasses import replace

import pytest

from tests.laws.cast import ADA, BEN, DAILY, DM, EAST, FLAGLE, WEST, WORDLE, moment_on
from tests.laws.driver import Bot
from tests.laws.group import Group
from tests.laws.machine import LAWS
from tests.laws.messages import Form, claim_of, share_text, summary_text

_SUNDAY = 2038  # 17 January 2027


@contextmanager
def story_from(host, day):
    """It begins at noon in the east, and every law is checked."""
    group = Group(host, moment_on(day, EAST.zone, hour=12), LAWS.values())
    try:
        yield group
        group.end()
    finally:
        group.bot.discard()


def paste(group, member, game, day, server=EAST):
    claim = claim_of(member, game, day, Form.OWN, 3)
    return group.send(server, member, [claim], share_text(claim))


def test_tracking_off_takes_the_reaction_off_a_late_paste(host):
    with story_from(host, _SUNDAY) as group:
        late = paste(group, ADA, WORDLE, _SUNDAY - 5)
        group.set_tracked(ADA, False)
        assert group.bot.reaction(late) is None


def test_a_share_edited_into_old_chat_doesnt_redate_an_imported_summary(host):
    with story_from(host, _SUNDAY) as group:
        chat = group.send(EAST, ADA, [], "morning")
        paste(group, ADA, WORDLE, _SUNDAY)
        group.wait_until(moment_on(_SUNDAY + 2, EAST.zone, hour=8))
        told = replace(claim_of(ADA, WORDLE, _SUNDAY + 1, Form.SUMMARY_WIN, 3), rows=())
        group.send(EAST, None, [told], summary_text([told], streak=9), has_picture=False)
        edited = claim_of(ADA, WORDLE, _SUNDAY + 1, Form.QUOTED, 1)
        group.edit(chat, [edited], share_text(edited))
        importing = Bot(host, group.story.now)
        importing.scan(EAST, group.story.messages, is_import=True)
        imported = importing.results(ADA, WORDLE)
        importing.discard()
        assert imported == group.story.results


def test_a_hinted_grid_is_marked_though_its_score_was_posted_before(host):
    with story_from(host, _SUNDAY) as group:
        paste(group, ADA, WORDLE, _SUNDAY)
        helped = claim_of(ADA, WORDLE, _SUNDAY, Form.OWN, 3, opener="audio")
        group.hint(ADA, EAST, [("audio", helped.rows[0])], with_grids=False, agrees=True)
        group.send(EAST, ADA, [helped], share_text(helped))
        group.replace(group.story.reports[helped.key][-1])
        assert group.story.results[helped.key].is_assisted


def test_a_late_paste_that_fits_a_hint_marks_no_result_of_a_finished_week(host):
    with story_from(host, _SUNDAY) as group:
        own = paste(group, ADA, WORDLE, _SUNDAY).claims[0]
        paste(group, BEN, WORDLE, _SUNDAY)
        group.hint(ADA, EAST, [], with_grids=True, agrees=True)
        group.wait_until(moment_on(_SUNDAY + 3, EAST.zone, hour=12))
        late = claim_of(ADA, WORDLE, _SUNDAY, Form.OWN, None)
        group.send(EAST, ADA, [late], share_text(late))
        assert group.bot.results(ADA, WORDLE)[own.key].is_assisted is False


def test_opening_a_finished_daily_in_another_server_takes_part_there(host):
    with story_from(host, _SUNDAY) as group:
        group.wait_until(moment_on(_SUNDAY, WEST.zone, hour=0))
        for server in (WEST, EAST):
            group.play(ADA, server, "daily", 1, "crane", most_guesses=1)
        assert ADA in group.bot.table(EAST, DAILY, _SUNDAY)


def test_a_late_paste_in_another_server_marks_no_result_of_a_finished_week(host):
    with story_from(host, _SUNDAY) as group:
        own = paste(group, ADA, WORDLE, _SUNDAY).claims[0]
        paste(group, BEN, WORDLE, _SUNDAY)
        group.hint(ADA, EAST, [], with_grids=True, agrees=True)
        group.wait_until(moment_on(_SUNDAY + 3, EAST.zone, hour=12))
        late = claim_of(ADA, WORDLE, _SUNDAY, Form.OWN, None)
        group.send(WEST, ADA, [late], share_text(late))
        assert not group.story.shown[EAST][own.key].is_assisted


def test_tracking_off_takes_the_reaction_off_a_paste_by_someone_in_no_server(host):
    with story_from(host, _SUNDAY) as group:
        private = paste(group, ADA, WORDLE, _SUNDAY, DM)
        group.set_tracked(ADA, False)
        assert group.bot.reaction(private) is None


def test_tracking_off_takes_the_reaction_off_a_members_only_paste_though_it_was_refused(host):
    with story_from(host, _SUNDAY) as group:
        wild = claim_of(ADA, WORDLE, _SUNDAY + 400, Form.OWN, 3)
        refused = group.send(EAST, ADA, [], share_text(wild), is_impossible=True)
        assert group.bot.reaction(refused) == "⚠️"
        group.set_tracked(ADA, False)
        assert group.bot.reaction(refused) is None


def test_a_members_own_score_beats_a_remark_and_a_quote_though_none_has_a_grid(host):
    with story_from(host, _SUNDAY) as group:
        for form, score in ((Form.QUOTED, 1), (Form.COMMENTED, 2), (Form.OWN, 3)):
            claim = claim_of(ADA, FLAGLE, _SUNDAY, form, score)
            group.send(EAST, ADA, [claim], share_text(claim))
            assert group.story.results[claim.key].score == score


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_weekends_come_and_go_over_a_months_end(host, seed):
    dice = random.Random(seed)
    with story_from(host, _SUNDAY + 4) as group:
        group.count_weekdays(EAST, True)
        for day in range(_SUNDAY + 5, _SUNDAY + 17):
            group.wait_until(moment_on(day, EAST.zone, hour=23))
            paste(group, ADA, WORDLE, day)
            paste(group, BEN, WORDLE, day + 1, dice.choice([EAST, WEST]))
            if dice.random() < 0.5:
                group.count_weekdays(dice.choice([EAST, WEST]), dice.random() < 0.6)


def test_an_empty_working_board_is_not_the_game_of_a_result_without_a_grid(host):
    with story_from(host, _SUNDAY) as group:
        paste(group, BEN, WORDLE, _SUNDAY)
        group.hint(ADA, EAST, [], with_grids=True, agrees=True)
        told = replace(claim_of(ADA, WORDLE, _SUNDAY - 1, Form.SUMMARY_WIN, 3), rows=())
        group.send(EAST, None, [told], summary_text([told], streak=9), has_picture=False)
        claim = claim_of(ADA, WORDLE, _SUNDAY - 1, Form.COMMENTED, 1)
        assert group.bot.reaction(group.send(WEST, ADA, [claim], share_text(claim))) == "✅"


def test_a_brought_score_that_displaces_one_here_shows_as_changed(host):
    with story_from(host, _SUNDAY) as group:
        for server, score in ((EAST, 2), (WEST, 4)):
            claim = claim_of(ADA, WORDLE, _SUNDAY, Form.OWN, score)
            group.send(server, ADA, [claim], share_text(claim))
        group.bring(ADA, WEST)
        result = group.story.results_in(WEST)[claim.key]
        assert (result.score, result.is_changed) == (2, True)


@pytest.mark.parametrize("stronger", [Form.OWN, Form.LIVE_POST])
def test_deleting_an_outranked_score_leaves_its_successor_changed(host, stronger):
    with story_from(host, _SUNDAY) as group:
        first = claim_of(ADA, WORDLE, _SUNDAY, Form.COMMENTED, 4)
        outranked = group.send(EAST, ADA, [first], share_text(first))
        second = claim_of(ADA, WORDLE, _SUNDAY, stronger, 1)
        if stronger is Form.OWN:
            group.send(EAST, ADA, [second], share_text(second))
        else:
            group.send(EAST, None, [second], "")
        group.delete(outranked)
        assert group.story.results_in(EAST)[second.key].is_changed


def test_a_summary_that_comes_back_over_a_bare_score_shows_as_changed(host):
    with story_from(host, _SUNDAY) as group:
        told = replace(claim_of(ADA, WORDLE, _SUNDAY - 1, Form.SUMMARY_WIN, 3), rows=())
        group.send(EAST, None, [told], summary_text([told], streak=9), has_picture=False)
        bare = claim_of(ADA, WORDLE, _SUNDAY - 1, Form.BARE, 4)
        group.send(EAST, ADA, [bare], share_text(bare))
        group.send(WEST, None, [claim_of(ADA, WORDLE, _SUNDAY - 1, Form.LIVE_POST, 5)], "")
        result = group.story.results[told.key]
        assert (result.score, result.is_changed) == (3, True)


def test_a_score_in_the_place_of_one_that_was_brought_and_taken_back_shows_as_changed(host):
    with story_from(host, _SUNDAY) as group:
        own = paste(group, ADA, WORDLE, _SUNDAY).claims[0]
        group.bring(ADA, WEST)
        group.take_back(ADA, WEST)
        group.send(WEST, None, [claim_of(ADA, WORDLE, _SUNDAY, Form.LIVE_POST, 1)], "")
        result = group.story.results_in(WEST)[own.key]
        assert (result.score, result.is_changed) == (1, True)


def test_a_remark_that_is_edited_into_the_standing_share_shows_as_changed(host):
    with story_from(host, _SUNDAY) as group:
        first = claim_of(ADA, WORDLE, _SUNDAY, Form.COMMENTED, 2)
        remark = group.send(EAST, ADA, [first], share_text(first))
        paste(group, ADA, WORDLE, _SUNDAY)
        plain = replace(first, form=Form.OWN)
        group.edit(remark, [plain], share_text(plain))
        result = group.story.results_in(EAST)[plain.key]
        assert (result.score, result.is_changed) == (2, True)


def test_a_correction_that_is_given_up_for_one_elsewhere_leaves_the_apps_score_changed(host):
    with story_from(host, _SUNDAY) as group:
        key = paste(group, ADA, WORDLE, _SUNDAY, WEST).claims[0].key
        group.send(EAST, None, [claim_of(ADA, WORDLE, _SUNDAY, Form.LIVE_POST, 4)], "")
        bare = claim_of(ADA, WORDLE, _SUNDAY, Form.BARE, 2)
        group.send(EAST, ADA, [bare], share_text(bare))
        for score in (2, 3):
            group.replace(next(each for each in group.story.reports[key] if each.claim.score == score))
        result = group.story.results_in(EAST)[key]
        assert (result.score, result.is_changed) == (4, True)


def test_a_first_share_that_is_read_after_the_second_is_no_change(host):
    with story_from(host, _SUNDAY) as group:
        first = claim_of(ADA, WORDLE, _SUNDAY, Form.OWN, 4)
        group.send(EAST, ADA, [first], share_text(first), is_missed=True)
        paste(group, ADA, WORDLE, _SUNDAY)
        group.catch_up()
        result = group.story.results_in(EAST)[first.key]
        assert (result.score, result.is_changed) == (4, False)


def test_law_05_a_newcomers_paste_of_sunday_on_monday_is_not_ranked_in_that_week(host):
    with story_from(host, _SUNDAY) as group:
        paste(group, BEN, WORDLE, _SUNDAY)
        group.wait_until(moment_on(_SUNDAY + 1, EAST.zone, hour=9))
        paste(group, ADA, WORDLE, _SUNDAY)
        group.wait_until(moment_on(_SUNDAY + 4, EAST.zone, hour=9))
        [week] = group.story.finished_seasons(EAST, WORDLE)
        group.restart()
        assert list(group.bot.table(EAST, WORDLE, week)) == [BEN]
