"""Law 4. A title has one calendar: equal numbers share a day, and higher ones fall later."""

from itertools import combinations

from tests.laws.cast import LEARNED, SERVERS, day_at, live_days, seasons_of
from tests.laws.checks.law import Law
from tests.laws.story import Act

_FIRST_DAY = -365  # no game here is older
_WILD = 300  # numbers away from the true one


class OneNumberOneDay(Law):
    def after(self, step):
        for game in {key.game for key in step.keys if key.game.is_learned}:
            self.numbers_and_days_rise_together(game)
            self.days_are_real_and_decide_lateness(game)
            if step.act is Act.POST:
                self.finished_seasons_keep_their_days(step, game)
                self.a_wild_number_moves_nothing(step, game)

    def at_rest(self):
        for game in LEARNED:
            self.numbers_and_days_rise_together(game)
            self.days_are_real_and_decide_lateness(game)

    def numbers_and_days_rise_together(self, game):
        days = {(key.number, each.day) for key, each in self.story.results.items() if key.game is game}
        first_open = _first_open_day(self.story.today(SERVERS[0]))
        for (number, day), (higher, its_day) in combinations(sorted(days), 2):
            assert number != higher, f"{game} {number} is on both {day} and {its_day}"
            # A wild number may have had the majority when a season ended. Then neither can give way.
            is_past_mending = higher - number >= _WILD and min(day, its_day) < first_open
            assert day < its_day or is_past_mending, f"{game} {number} is on {day}, and {higher} on {its_day}"

    def days_are_real_and_decide_lateness(self, game):
        for key, result in self.story.results.items():
            if key.game is not game:
                continue
            assert _FIRST_DAY <= result.day <= live_days(self.story.now)[-1], key
            if reports := self.story.reports.get(key):
                # A number that was posted in time stays so, though it was corrected while on a wrong day.
                times = [time for report in reports for time in (report.printed, report.written)]
                was_live = any(result.day in live_days(time) for time in times)
                assert result.is_late != was_live, key

    def finished_seasons_keep_their_days(self, step, game):
        posted = day_at(step.message.sent, step.message.server.zone)
        # A message that was missed may have been sent while the season was under way.
        first_open = _first_open_day(posted)
        for key, before in step.before.items():
            is_out_of_tables = before.is_late and self._is_wild(key)
            # A number that was first posted after the season is no part of how it ended.
            was_in_season = max(before.day, self.story.first_posted(key)) < first_open
            if key.game is not game or not was_in_season or is_out_of_tables:
                continue
            assert self.bot.day_of(key) == before.day, key
            if not self._gave_way_to_a_true_number(key, before.day):
                assert key in self.story.results, key
                assert self.story.results[key].day == before.day, key

    def _gave_way_to_a_true_number(self, key, day):
        """A member has one result a day, and their true number may turn out to be of a wild one's day."""
        own = [
            each for each, result in self.story.results.items() if each[:2] == key[:2] and result.day == day
        ]
        return self._is_wild(key) and any(not self._is_wild(each) for each in own)

    def a_wild_number_moves_nothing(self, step, game):
        [key] = set(step.keys)
        today = game.number_on(self.story.today(SERVERS[0]))
        if not self._is_wild(key) or not self._is_established(step.before, game, today):
            return
        if key in self.story.erased_keys:
            return  # the bot can't know that it was the same member, so the number has two witnesses
        others = {each: result for each, result in self.story.results.items() if each != key}
        assert others == {each: result for each, result in step.before.items() if each != key}
        if result := self.story.results.get(key):
            assert result.is_late, key

    def _is_wild(self, key):
        return abs(key.number - key.game.number_on(self.story.today(SERVERS[0]))) >= _WILD

    def _is_established(self, results, game, today):
        """The true numbers are a clear majority, even with one more wild one."""
        sightings = {
            (key.number, day_at(report.written, report.message.server.zone))
            for key, reports in self.story.reports.items()
            for report in reports
            if key.game is game
        }
        wild = {each for each in sightings if abs(each[0] - today) >= _WILD}
        punctual = {(number, day) for number, day in sightings if number == game.number_on(day)}
        counted = {key.number for key, result in results.items() if key.game is game and not result.is_late}
        return len({number for number, _ in punctual} & counted) > len(wild)


def _first_open_day(today):
    return max(season.first for season in seasons_of(today))
