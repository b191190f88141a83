"""Law 4. A number has the day that its calendar declares, and no post moves or refuses another's result."""

from tests.laws.cast import PASTED
from tests.laws.checks.law import Law


class OneNumberOneDay(Law):
    def after(self, step):
        if step.message:
            self.a_post_touches_only_what_it_names(step)
        self.every_report_is_on_its_numbers_day()

    def a_post_touches_only_what_it_names(self, step):
        changed = {key for key, _ in step.before.items() ^ self.story.results.items() if key.game in PASTED}
        for server, shown in self.story.shown.items():
            changed |= {
                key for key, _ in step.before_in[server].items() ^ shown.items() if key.game in PASTED
            }
        assert changed <= set(step.keys), step.message

    def every_report_is_on_its_numbers_day(self):
        story = self.story
        for key, reports in story.reports.items():
            if reports:
                assert key in story.results, key
                assert {report.claim.day for report in reports} == {story.results[key].day}, key
        for key in story.results:
            assert key.game not in PASTED or story.reports.get(key), key
        for server, shown in story.shown.items():
            for key, result in shown.items():
                assert result.day == story.results[key].day, (server, key)
