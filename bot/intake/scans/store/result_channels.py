"""The channels that lately held a result, and the messages there that an absence may have changed."""

from datetime import UTC, datetime

from bot.database.session import Session
from bot.intake.rules import Incoming, ShareMessage


async def note(db: Session, message: Incoming) -> None:
    """Remember the channel or DM of a message that held a result."""
    channel = message.origin.channel
    player = None
    if message.origin.server is None and isinstance(message, ShareMessage):
        channel = message.reacts_in
        player = message.author.id
    if channel:
        await db.run(
            """INSERT INTO result_channels VALUES (:channel, :server, :player, :latest)
               ON CONFLICT DO UPDATE SET latest = excluded.latest WHERE excluded.latest > latest""",
            channel=channel,
            server=message.origin.server,
            player=player,
            latest=message.origin.written.timestamp(),
        )


async def of_server(db: Session, server: int | None) -> dict[int, datetime]:
    """Return a server's channels, or with None the DMs, each with the time of its latest result."""
    rows = await db.all("SELECT channel, latest FROM result_channels WHERE server IS :server", server=server)
    return {channel: datetime.fromtimestamp(latest, UTC) for channel, latest in rows}


async def forget_before(db: Session, moment: datetime) -> None:
    """Forget the channels whose latest result is older than this."""
    await db.run("DELETE FROM result_channels WHERE latest < :moment", moment=moment.timestamp())


async def messages_since(db: Session, channel: int, moment: datetime, first_id: int) -> list[int]:
    """Return, oldest first, a channel's messages that have reported a result or got a reaction lately.

    `first_id` is the moment as a message id.
    """
    return await db.column(
        """SELECT message FROM pastes WHERE channel = :channel AND message >= :first_id
           UNION SELECT message FROM reports
           WHERE channel = :channel AND created >= :moment AND NOT by_summary
           ORDER BY message""",
        channel=channel,
        first_id=first_id,
        moment=moment.timestamp(),
    )


async def unlink(db: Session, message: int) -> None:
    """Keep a message's reports without their link, so that no catch-up looks for the message."""
    await db.run(
        "UPDATE reports SET channel = NULL WHERE message = :message AND NOT by_summary", message=message
    )
