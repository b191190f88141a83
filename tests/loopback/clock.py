"""A clock that a test can put forward, for the loopback Discord and the bot alike."""

from datetime import UTC, datetime, timedelta


class Clock:
    def __init__(self):
        self._shift = timedelta()
        self._file = None

    def now(self):
        return datetime.now(UTC) + self._shift

    def go_to(self, moment):
        self._shift = moment - datetime.now(UTC)
        self._publish()

    def advance(self, **duration):
        self._shift += timedelta(**duration)
        self._publish()

    def shared_in(self, folder):
        """The environment in which a bot process follows this clock."""
        self._file = folder / "clock"
        self._publish()
        return {"LOOPBACK_CLOCK": str(self._file)}

    def _publish(self):
        if self._file:
            draft = self._file.with_suffix(".new")
            draft.write_text(str(self._shift.total_seconds()))
            draft.replace(self._file)  # so that the bot never reads half a number
