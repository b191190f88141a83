"""Why a paste has a reaction other than the plain tick."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from bot.results.rules.ledger import Verdict
from bot.results.rules.reactions import Flaw, Reaction, Receipt
from bot.results.rules.reports import Outcome
from bot.results.rules.results import Result


class Reason(Enum):
    """Why a share in a paste doesn't count."""

    FUTURE = auto()
    CONTRADICTION = auto()
    SECOND = auto()  # in its message, for one puzzle
    REFUSED = auto()  # for a reason that wasn't stored
    REPLACEABLE = auto()  # another result stands, but its owner may choose this one
    OUTRANKED = auto()
    MENDED = auto()  # the result that an admin entered stands
    GIVEN = auto()  # to another member
    REMOVED = auto()
    LATE = auto()
    STRUCK = auto()
    HIDDEN = auto()
    WEEKEND = auto()
    WAITING = auto()  # for the database


@dataclass(frozen=True)
class Explanation:
    """A paste's reaction, with the reasons for it."""

    link: tuple[int | None, int, int]  # the paste's server, channel and id
    reaction: Reaction
    reasons: dict[Reason, list[Result]]  # each with the shares that it is about, where they are known

    def left_out(self, verdict: Verdict) -> list[Result]:
        """Return the shares that it says are left out for a verdict."""
        return self.reasons.get(_OF_VERDICT[verdict], []) if verdict in _OF_VERDICT else []


_OF_FLAW = {
    Flaw.UNKNOWN: Reason.REFUSED,
    Flaw.FUTURE: Reason.FUTURE,
    Flaw.CONTRADICTION: Reason.CONTRADICTION,
    Flaw.SECOND: Reason.SECOND,
}
_OF_VERDICT = {
    Verdict.LATE: Reason.LATE,
    Verdict.STRUCK: Reason.STRUCK,
    Verdict.HIDDEN: Reason.HIDDEN,
    Verdict.WEEKEND: Reason.WEEKEND,
}


def reasons_for(
    flaw: Flaw | None,
    receipts: Sequence[Receipt],
    replaceable: Collection[tuple[str, int]],
    given: Collection[tuple[str, int]],
) -> dict[Reason, list[Result]]:
    """Group the shares of a paste that don't count by their reason.

    `replaceable` has the title and puzzle of each that its owner could still make stand,
    and `given` of each that an admin gave to someone else.
    """
    reasons: dict[Reason, list[Result]] = {_OF_FLAW[flaw]: []} if flaw else {}
    for receipt in receipts:
        if reason := _reason_for(receipt, replaceable, given):
            shares = reasons.setdefault(reason, [])
            if receipt.reported:
                shares.append(receipt.reported)
    return reasons


def _reason_for(
    receipt: Receipt, replaceable: Collection[tuple[str, int]], given: Collection[tuple[str, int]]
) -> Reason | None:
    """Return why a share doesn't count, if its receipt gives a reason."""
    share = receipt.reported
    if receipt.outcome is Outcome.REMOVED:
        return Reason.REMOVED
    if share and receipt.outcome is Outcome.OUTRANKED:
        if (share.title, share.puzzle) in given:
            return Reason.GIVEN
        if (share.title, share.puzzle) in replaceable:
            return Reason.REPLACEABLE
        return Reason.MENDED if receipt.result and receipt.result.entered else Reason.OUTRANKED
    return _OF_VERDICT.get(receipt.verdict) if receipt.verdict else None
