"""How a server's mends lie over what its members reported. The reports themselves never change."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum

from bot.results.rules.reports import Report, agree, alike
from bot.results.rules.results import Result

# In place of the day on which a member first took part: being mended is no act of theirs, and may be undone.
NOT_JOINED = 1_000_000


class Effect(StrEnum):
    """What a mend does to one result."""

    ENTERED = "entered"  # this score stands, whatever was reported
    ADMITTED = "admitted"  # the reported result counts, though it was late
    TAKEN = "taken"  # this game was someone else's
    IMPORTED = "imported"  # from a file: it stands where nothing was reported
    FORMER = "former"  # nothing: the log shows it as the score that was replaced


@dataclass(frozen=True)
class Patch:
    """One mend's effect on one member's puzzle."""

    effect: Effect
    result: Result
    made: datetime

    def takes(self, report: Report) -> bool:
        """Return whether a report is of the game that this gave away. A later one must have its very grid."""
        if self.effect is not Effect.TAKEN or not alike(report.result, self.result):
            return False
        has_its_grid = bool(self.result.rows) and report.result.rows == self.result.rows
        return has_its_grid or report.origin.created <= self.made


def still_theirs(reports: Sequence[Report], patches: Sequence[Patch]) -> list[Report]:
    """Return the reports that no admin has given to someone else."""
    return [report for report in reports if not any(patch.takes(report) for patch in patches)]


def patched(reported: Result | None, patches: Sequence[Patch]) -> Result | None:
    """Return the result that stands once a server's patches, oldest first, are laid over the reported one."""
    result = reported = _with_imported(reported, patches)
    for patch in patches:
        if patch.effect is Effect.ENTERED:
            result = _entered(patch.result, reported)
        elif patch.effect is Effect.ADMITTED and result and result.late and agree(result, patch.result):
            result = replace(result, late=False, entered=True)
        elif patch.effect is Effect.TAKEN:
            result = reported
    return result


def makes_punctual(imported: Result, reported: Result) -> bool:
    """Return whether an imported result shows that a game which was reported late was played in time."""
    return reported.late and not imported.late and alike(imported, reported)


def _with_imported(reported: Result | None, patches: Sequence[Patch]) -> Result | None:
    """Return what lies under the admins' other mends: a member's own result, or else an imported one."""
    given_away = [patch.result for patch in patches if patch.effect is Effect.TAKEN]
    imported = next((patch.result for patch in patches if patch.effect is Effect.IMPORTED), None)
    if imported is None or any(alike(imported, each) for each in given_away):
        return reported
    if reported and makes_punctual(imported, reported):
        return replace(reported, late=False)
    return reported or imported


def _entered(entered: Result, reported: Result | None) -> Result:
    """Return an admin's entered result, combined with what the member reported.

    A report of the same game lends its grid. No mend takes the mark off a game that had help.
    """
    assisted = entered.assisted or bool(reported and reported.assisted)
    fullest = reported if reported and reported.rows and alike(reported, entered) else entered
    return replace(fullest, late=False, changed=False, assisted=assisted, entered=True)
