"""The work that readings queue for Discord."""

from bot.outbox.store.posts import Postable


class ReadingDM(Postable, name="reading"):
    """The DM with the reading of a member's paste."""

    player: int
    puzzle: int
    server: int | None = None  # where it was pasted
