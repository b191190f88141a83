"""What `bot.results` queues in the outbox, for a cog to carry out."""

from bot.outbox.store.errands import Queueable
from bot.results.rules.reactions import Reaction


class React(Queueable, name="reaction"):
    """One reaction to a paste, which is put on if the paste should have it, and taken off if not."""

    message: int
    reaction: Reaction


class MemberCheck(Queueable, name="member-check"):
    """The check that those who have just brought a result are still members of the server."""

    server: int
