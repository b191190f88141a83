"""Law 7. Nobody can learn a live answer, or a friend's words, and then improve their own result unmarked."""

import re
from collections import defaultdict
from itertools import product

from tests.laws.cast import DAILY, DM, SERVERS, WORDLE, Key, answer_on, live_days
from tests.laws.checks.law import Law
from tests.laws.messages import Form
from tests.laws.story import Act

_OWN_FORMS = (Form.OWN, Form.COMMENTED, Form.BARE)


class NoWayToTheAnswer(Law):
    def __init__(self, story, bot):
        super().__init__(story, bot)
        self._finished = set()  # every result that there has been
        self._stood = {}  # by place and result, the member's own score that last stood there
        self._said = defaultdict(set)  # by result, every score that its member has given as their own
        self._touched = set()  # the results that were edited, replaced or erased

    def after(self, step):
        self._finished.update(self.story.results)
        if shown := step.screen or step.export:
            words = set(re.findall(r"[a-z]+", shown.content.lower()))
            self.a_live_answer_comes_only_after_a_result(step.member, words)
            self.a_hosted_answer_comes_only_after_its_game(step.member, words)
        if step.friend and step.screen:
            self.a_friends_words_need_their_leave_and_a_result(step)
        if step.act in (Act.EDIT, Act.REPLACE):
            self._touched.update(step.keys)
        if step.act is Act.ERASE:
            self._touched.update(key for key in self._finished if key.member == step.member)
        if step.act is Act.POST:
            self._forget_what_stood_only_while_it_was_unread(step.message)
        for key in self.story.reports:
            self._said[key].update(each.claim.score for each in self._own_reports(DM, key))
        for place in (DM, *SERVERS):
            for key, result in self.story.results_in(place).items():
                if key.game is not DAILY and not result.is_late:
                    self.a_score_in_the_place_of_another_shows_as_changed(place, key, result)
                    self.a_share_against_an_earlier_one_shows_as_changed(place, key, result)
                    self.nothing_else_shows_as_changed(key, result)

    def a_live_answer_comes_only_after_a_result(self, member, words):
        story = self.story
        for day in live_days(story.now):
            if answer_on(day) in words - story.typed[member]:
                # The few answers come round again, so it may be that of an older result.
                older = [key for key in story.results if key[:2] == (member, WORDLE) and key.number < day]
                if not any(answer_on(key.number) == answer_on(day) for key in older):
                    assert Key(member, WORDLE, day) in self._finished, (member, day)

    def a_hosted_answer_comes_only_after_its_game(self, member, words):
        story = self.story
        own = [game for game in story.games.values() if game.key and game.player == member]
        known = story.typed[member] | {game.answer for game in own if game.key in story.results}
        for game in own:
            assert game.answer not in words - known, game

    def a_friends_words_need_their_leave_and_a_result(self, step):
        [key] = step.keys
        assert step.friend in self.story.showing_words
        assert key in self.story.results

    def a_score_in_the_place_of_another_shows_as_changed(self, place, key, result):
        if self._stood.get((place, key), result.score) != result.score:
            assert result.is_changed, (place, key)
        if any(each.claim.score == result.score for each in self._own_reports(place, key)):
            self._stood[place, key] = result.score

    def a_share_against_an_earlier_one_shows_as_changed(self, place, key, result):
        backing = [each for each in self.story.reports_for(place, key) if each.claim.score == result.score]
        if key not in self._touched and any(each in backing for each in self._own_reports(place, key)):
            first = min(each.since for each in backing)
            earlier = {each.claim.score for each in self._own_reports(DM, key) if each.since < first}
            assert result.is_changed or earlier <= {result.score}, (place, key)

    def nothing_else_shows_as_changed(self, key, result):
        """So outranking the app's report or a quoted one is no change."""
        if result.is_changed:
            assert key in self._touched or self._said[key] - {result.score}, key

    def _forget_what_stood_only_while_it_was_unread(self, message):
        """A missed message counts as if the bot had been on (law 2), and so a later score never stood."""
        for place, key in product((DM, *SERVERS), [claim.key for claim in message.claims]):
            stood = [
                each
                for each in self._own_reports(place, key)
                if each.claim.score == self._stood.get((place, key))
            ]
            if stood and all(each.message.sent > message.sent for each in stood):
                self._stood.pop((place, key), None)

    def _own_reports(self, place, key):
        reports = self.story.reports_for(place, key)
        return [each for each in reports if each.claim.form in _OWN_FORMS and not each.is_late]
