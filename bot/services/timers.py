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


@dataclass(frozen=True)
class Timers:
    recaps: Timer = field(default_factory=Timer)
    reviews: Timer = field(default_factory=Timer)
