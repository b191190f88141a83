"""What `bot.intake` queues in the outbox, for a cog to carry out."""

from bot.outbox.store.posts import Postable


class ImportReport(Postable, name="import-report"):
    """The report on a channel's finished import."""

    channel: int
