"""The work that cups queue for Discord."""

from bot.outbox.store.posts import Postable


class CupPost(Postable, name="cup-post"):
    """The post that keeps a cup's table."""

    server: int
    cup: int
