"""Law 7. Nobody can learn a live answer, or a friend's words, and then improve their own result unmarked."""

import re

from tests.laws.cast import WORDLE, Key, answer_on, live_days
from tests.laws.checks.law import Law
from tests.laws.story import Act


class NoWayToTheAnswer(Law):
    def __init__(self, story, bot):
        super().__init__(story, bot)
        self._frozen_scores = {}
        self._told_before_freezing = {}  # by result, its score in each server that had one

    def after(self, step):
        for key in self.story.frozen & step.before.keys():
            self._frozen_scores.setdefault(key, step.before[key].score)
            scores = {server: shown[key].score for server, shown in step.before_in.items() if key in shown}
            self._told_before_freezing.setdefault(key, scores)
        if shown := step.screen or step.export:
            words = set(re.findall(r"[a-z]+", shown.content.lower()))
            self.a_live_answer_comes_only_after_a_freeze(step.member, words)
            self.a_hosted_answer_comes_only_after_its_game(step.member, words)
        if step.friend and step.screen:
            self.a_friends_words_need_their_leave_and_a_freeze(step)
        if step.act is Act.REMOVE:
            self.a_frozen_result_stays_while_it_is_live(step)
        self.a_frozen_score_never_changes()

    def at_rest(self):
        self.a_frozen_score_never_changes()

    def a_live_answer_comes_only_after_a_freeze(self, member, words):
        story = self.story
        for day in live_days(story.now):
            if answer_on(day) in words - story.typed[member]:
                # The few answers come round again, so it may be that of an older result.
                older = [key for key in story.results if key[:2] == (member, WORDLE) and key.number < day]
                if not any(answer_on(key.number) == answer_on(day) for key in older):
                    assert Key(member, WORDLE, day) in story.frozen | story.thawed, (member, day)

    def a_hosted_answer_comes_only_after_its_game(self, member, words):
        story = self.story
        own = [game for game in story.games.values() if game.key and game.player == member]
        known = story.typed[member] | {game.answer for game in own if game.key in story.results}
        for game in own:
            assert game.answer not in words - known, game

    def a_friends_words_need_their_leave_and_a_freeze(self, step):
        [key] = step.keys
        assert step.friend in self.story.showing_words
        assert key in self.story.results
        if self.story.is_live(key.number):
            assert key in self.story.frozen | self.story.thawed

    def a_frozen_result_stays_while_it_is_live(self, step):
        [key] = step.keys
        if key in self.story.frozen and self.story.is_live(key.number):
            assert key in self.story.results

    def a_frozen_score_never_changes(self):
        story = self.story
        for key, score in self._frozen_scores.items():
            for server, shown in story.shown.items():
                there = shown.get(key)
                if there and not there.is_assisted and not there.is_late:
                    assert there.score in (score, self._told_before_freezing[key].get(server, score)), (
                        server,
                        key,
                    )
            result = story.results.get(key)
            if key in story.thawed:
                is_clean = result and not result.is_assisted and not result.is_late
                assert not is_clean or result.score == score, f"{key} was erased, and came back unmarked"
            elif key not in story.removed:
                assert result, key
                assert result.score == score, key
