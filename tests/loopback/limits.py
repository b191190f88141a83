"""Discord's rate limits, in real time: 50 requests a second, and five posts or edits a channel in five."""

from collections import defaultdict

from tests.loopback.wire import answer

MOST_A_SECOND = 50


class _Window:
    def __init__(self, size, seconds):
        self.size = size
        self._seconds = seconds
        self.left = size
        self.ends = 0

    def admits(self, now):
        if now >= self.ends:
            self.left = self.size
            self.ends = now + self._seconds
        if not self.left:
            return False
        self.left -= 1
        return True


class Limits:
    def __init__(self):
        self._overall = _Window(MOST_A_SECOND, seconds=1)
        self._channels = defaultdict(lambda: _Window(5, seconds=5))

    def refusal(self, request):
        """A 429, or None if the request is let in."""
        if request.is_for_interaction:
            return None
        if not self._overall.admits(request.at):
            return _too_many(self._overall.ends - request.at, is_global=True)
        window = self._window_of(request)
        if window and not window.admits(request.at):
            return _too_many(window.ends - request.at, is_global=False)
        return None

    def headers(self, request):
        if (window := self._window_of(request)) is None:
            return {}
        return {
            "X-RateLimit-Bucket": "messages",
            "X-RateLimit-Limit": str(window.size),
            "X-RateLimit-Remaining": str(window.left),
            "X-RateLimit-Reset-After": f"{max(window.ends - request.at, 0):.3f}",
        }

    def _window_of(self, request):
        match request.method, request.parts:
            case "POST" | "PATCH", ["channels", channel, "messages", *_]:
                return self._channels[channel]
        return None


def busiest_second(requests):
    """The most requests that count towards the overall limit in any one second."""
    times = sorted(request.at for request in requests if not request.is_for_interaction)
    most = first = 0
    for last, time in enumerate(times):
        while time - times[first] >= 1:
            first += 1
        most = max(most, last - first + 1)
    return most


def _too_many(wait, is_global):
    return answer({"message": "You are being rate limited.", "retry_after": wait, "global": is_global}, 429)
