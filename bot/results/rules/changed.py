"""The rule for when a score is shown as changed: it has taken the place of another of the member's own."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.results.rules.reports import Report, Source, agree, standing_after_each
from bot.results.rules.results import Result


@dataclass(frozen=True)
class OwnScore:
    """A score that a member gave as their own."""

    score: float | None
    won: bool
    server: int | None
    posted: datetime | None  # unknown if it came by an edit

    @classmethod
    def of(cls, report: Report) -> "OwnScore":
        """Return the score that a report gives."""
        is_edited = report.result.changed and report.source is not Source.CORRECTION
        posted = None if is_edited else report.origin.created
        return cls(report.result.score, report.result.won, report.origin.server, posted)

    def differs_from(self, result: Result) -> bool:
        """Return whether a result has another score."""
        return (self.score, self.won) != (result.score, result.won)


def is_own_score(report: Report) -> bool:
    """Return whether a member gave a report in time and as their own, so not in a quote or by the app."""
    return not (report.is_by_app or report.result.late or report.source in (Source.QUOTE, Source.BARE_QUOTE))


def is_changed(
    result: Result,
    server: int | None,
    here: Sequence[Report],
    everywhere: Sequence[Report],
    former: Sequence[OwnScore],
) -> bool:
    """Return whether the result that stands among the reports `here` took the place of another score.

    `former` are the scores that stood until the member edited or deleted them.
    """
    backing = [each for each in here if agree(each.result, result) and not each.result.late]
    if not backing:
        return result.changed
    if result.changed or any(each.server == server and each.differs_from(result) for each in former):
        return True
    if _another_has_stood(result, here):
        return True
    # Only a member's own share answers for what they have said in other servers.
    if any(map(is_own_score, backing)):
        others = [*former, *map(OwnScore.of, filter(is_own_score, everywhere))]
    else:
        others = list(map(OwnScore.of, filter(is_own_score, here)))
    first = min(each.origin.created for each in backing)
    return any(each.posted and each.posted < first and each.differs_from(result) for each in others)


def _another_has_stood(result: Result, here: Sequence[Report]) -> bool:
    """Return whether another score of the member's own stood at some time, going by when each was posted."""
    own = set()
    for report, stood in standing_after_each(here):
        if is_own_score(report):
            own.add((report.result.score, report.result.won))
        if (stood.score, stood.won) in own and not agree(stood, result):
            return True
    return False
