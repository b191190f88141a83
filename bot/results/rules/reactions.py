"""The one reaction that a paste gets."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum, StrEnum

from bot.results.rules.ledger import Verdict
from bot.results.rules.reports import Outcome
from bot.results.rules.results import Result


class Reaction(StrEnum):
    """The bot's emoji on a paste, which says what became of it."""

    STORED = "✅"
    PARTLY = "☑️"
    HISTORY = "📜"
    REPEATED = "🔁"
    IMPOSSIBLE = "⚠️"
    FAILED = "⏳"


class Flaw(IntEnum):
    """Why a share was refused. This code is all that is stored of it."""

    UNKNOWN = 1  # it was refused before reasons were stored
    FUTURE = 2
    CONTRADICTION = 3
    SECOND = 4  # an earlier share in its message gives another result for the puzzle

    @property
    def outcome(self) -> Outcome:
        """What became of a share with this flaw."""
        return Outcome.OUTRANKED if self is Flaw.SECOND else Outcome.REFUSED


@dataclass(frozen=True)
class Receipt:
    """What became of one reported result."""

    outcome: Outcome
    result: Result | None = None  # the one that stands, if any does
    reported: Result | None = None
    verdict: Verdict | None = None  # on the one that stands, in the message's server


def reaction_for(receipts: Iterable[Receipt]) -> Reaction | None:
    """Choose the one reaction for a message from what became of its shares."""
    found = set(filter(None, map(_reaction_to, receipts)))
    if len(found) <= 1:
        return next(iter(found), None)
    return Reaction.PARTLY if found & {Reaction.STORED, Reaction.HISTORY} else Reaction.IMPOSSIBLE


def tally(receipts: Iterable[Receipt]) -> Counter[str]:
    """Count receipts by outcome, and by outcome and title under keys such as `recorded:connections`."""
    counts = Counter[str]()
    for receipt in receipts:
        counts[receipt.outcome.value] += 1
        if receipt.reported:
            counts[f"{receipt.outcome}:{receipt.reported.title}"] += 1
    return counts


def _reaction_to(receipt: Receipt) -> Reaction | None:
    """Return the reaction that a receipt earns its paste, if any."""
    if receipt.verdict is Verdict.UNTRACKED:
        return None
    if receipt.outcome is Outcome.REFUSED:
        return Reaction.IMPOSSIBLE
    if receipt.outcome in (Outcome.OUTRANKED, Outcome.REMOVED):
        return Reaction.REPEATED
    if receipt.result is None:
        return None
    counts = receipt.verdict.counts if receipt.verdict else not receipt.result.late
    return Reaction.STORED if counts else Reaction.HISTORY
