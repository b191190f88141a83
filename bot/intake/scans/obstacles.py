"""What keeps a scan from reading its channel."""

from enum import StrEnum

from bot.errors import Refusal
from bot.language import tr


class Obstacle(StrEnum):
    """Why a channel's history can't be read. Its value is stored as a scan's problem."""

    NO_ACCESS = "no-access"
    NO_HISTORY = "no-history"
    NO_CONNECT = "no-connect"
    WRONG_KIND = "wrong-kind"
    GONE = "gone"


class Unreadable(Refusal):
    """The refusal of a channel whose history can't be read."""

    def __init__(self, obstacle: Obstacle, channel: int) -> None:
        super().__init__(obstacle_text(obstacle, channel))
        self.obstacle = obstacle


def obstacle_text(problem: str, channel: int) -> str:
    """Say what keeps a channel from being read. A problem that is no `Obstacle` is a sentence already."""
    mention = f"<#{channel}>"
    match problem:
        case Obstacle.NO_ACCESS:
            return tr(
                "I need the **View Channel** and **Read Message History** permissions in {channel}.",
                channel=mention,
            )
        case Obstacle.NO_HISTORY:
            return tr("I need the **Read Message History** permission in {channel}.", channel=mention)
        case Obstacle.NO_CONNECT:
            return tr("I need the **Connect** permission in {channel} to read its chat.", channel=mention)
        case Obstacle.WRONG_KIND:
            return tr("That kind of channel has no history that I can read.")
        case Obstacle.GONE:
            return tr("The channel no longer exists.")
        case _:
            return problem
