"""Law 3. Talk takes nothing, and of the rest the strongest report stands."""

from tests.laws.cast import DAILY, DM
from tests.laws.checks.law import Law
from tests.laws.messages import Form
from tests.laws.story import Act


class TalkTakesNothing(Law):
    def after(self, step):
        if step.act is Act.POST and not step.message.claims:
            self.talk_changes_nothing(step)
        for key in step.keys:
            self.the_strongest_report_stands(key)

    def at_rest(self):
        for key in [*self.story.reports, *self.story.results]:
            self.the_strongest_report_stands(key)

    def talk_changes_nothing(self, step):
        assert self.story.results == step.before, step.message
        assert self.story.shown == step.before_in, step.message

    def the_strongest_report_stands(self, key):
        story = self.story
        if key.game is DAILY:
            return
        for place in (DM, *key.game.servers):
            reports, result = story.reports_for(place, key), story.results_in(place).get(key)
            if not reports:
                assert result is None, (place, key)
                continue
            assert result, (place, key)
            assert result.is_late == all(report.is_late for report in reports), (place, key)
            allowed = [outcome for report in _strongest(reports) for outcome in _outcomes(report, reports)]
            assert (result.score, result.rows) in allowed, (place, key)


def _strongest(reports):
    """Two, where the laws leave it open: a bare score against other reports that have no grid."""
    punctual = [report for report in reports if not report.is_late]
    rivals = sorted(
        punctual or reports, key=lambda each: (each.claim.form.value, each.since, each.message.id)
    )
    if chosen := [report for report in rivals if report.is_chosen]:
        return chosen
    if any(report.claim.rows for report in punctual):
        return rivals[:1]
    bare = [report for report in rivals if report.claim.form is Form.BARE]
    return rivals[:1] + bare[:1]


def _outcomes(strongest, reports):
    """One without a grid borrows it from a report with the same score."""
    score, rows = strongest.claim.score, strongest.claim.rows
    lent = [each.claim.rows for each in reports if each.claim.score == score and each.claim.rows]
    return [(score, grid) for grid in ([rows] if rows else lent or [()])]
