"""What can go wrong with a request: by a test's order, or at random."""

import random
import re
from dataclasses import dataclass

from tests.loopback import payloads
from tests.loopback.wire import UNKNOWN_MESSAGE, answer

NO_PERMISSION, DMS_TOO_FAST, DMS_CLOSED = 50013, 40003, 50007


@dataclass(frozen=True)
class Fault:
    status: int
    code: int = 0
    retry_after: float = 0.05
    takes_effect: bool = False  # though its answer says otherwise
    hangs: float = 0  # seconds
    hangs_up: bool = False  # in place of the answer
    is_global: bool = False  # of a 429

    @property
    def is_final(self):
        return self.status in (400, 403, 404) and self.code != DMS_TOO_FAST

    def response(self):
        body = {"message": "Injected", "code": self.code, "retry_after": self.retry_after}
        return answer(body | {"global": self.is_global}, self.status)


@dataclass(frozen=True)
class Order:
    method: str
    pattern: str
    fault: Fault

    def covers(self, request):
        return self.method == request.method and re.search(self.pattern, request.path)


_PASSING = [
    Fault(429),
    Fault(429, retry_after=35),
    Fault(503),
    Fault(503, takes_effect=True),
    Fault(503, hangs=2),
    Fault(503, hangs=2, takes_effect=True),
]
_FINAL = [Fault(400, 50035), Fault(403, NO_PERMISSION), Fault(404)]
_OF_DMS = [Fault(403, DMS_TOO_FAST), Fault(400, DMS_TOO_FAST), Fault(403, DMS_CLOSED)]
_DELETED = Fault(404, UNKNOWN_MESSAGE)
_LOST_ANSWERS = [Fault(502, takes_effect=True), Fault(502, takes_effect=True, hangs_up=True)]
_SHARE_OF_LOST_ANSWERS = 0.04  # of first responses; a 502 costs a second


class Weather:
    """Seeded faults, in a share of the requests. Most of them pass, since a refusal excuses the bot."""

    def __init__(self, seed, share):
        self._dice = random.Random(seed)
        self._share = share

    def fault_for(self, request):
        if request.parts[0] == "interactions":
            return self._dice.choice(_LOST_ANSWERS) if self._dice.random() < _SHARE_OF_LOST_ANSWERS else None
        if not request.is_for_server_or_dm or self._dice.random() >= self._share:
            return None
        return self._dice.choice(_PASSING * 3 + _FINAL + _special_to(request))


def _special_to(request):
    match request.parts:
        case ["users", "@me", "channels"]:
            return _OF_DMS
        case ["channels", channel, "messages"] if payloads.is_dm(channel) and request.method == "POST":
            return _OF_DMS
        case ["channels", _, "messages", _, *_]:
            return [_DELETED]
    return []
