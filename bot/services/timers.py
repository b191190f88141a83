"""When periodic work is next due. A service wakes a timer after it has committed something for that job."""

from dataclasses import dataclass, field
from datetime import UTC, datetime

AT_ONCE = datetime.min.replace(tzinfo=UTC)
NEVER = datetime.max.replace(tzinfo=UTC)


@dataclass
class Timer:
    due: datetime = AT_ONCE  # after a start, the database may hold work of any age

    def wake(self, at: datetime = AT_ONCE) -> None:
        self.due = min(self.due, at)


@dataclass
class Timers:
    recaps: Timer = field(default_factory=Timer)
    reviews: Timer = field(default_factory=Timer)
    marks: Timer = field(default_factory=Timer)
    reminders: Timer = field(default_factory=Timer)
    strays: Timer = field(default_factory=Timer)
    edition: int = 0  # of the past; sums that are remembered hold for one edition

    def results_changed(self) -> None:
        self.recaps.wake()
        self.marks.wake()
        self.reviews.wake()

    def past_changed(self) -> None:
        self.edition += 1
        self.results_changed()
