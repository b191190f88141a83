"""The work that champions queue for Discord."""

from bot.outbox.store.errands import Queueable


class MoveRole(Queueable, name="roles"):
    """The errand that moves a server's role to its reigning champions."""

    server: int
