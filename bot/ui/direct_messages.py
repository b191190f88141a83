"""What the DMs that members ask for have in common."""

from functools import partial

from bot.ui.courier import Courier
from bot.ui.failures import UNKNOWN_USER
from bot.ui.host import Host

CANT_BE_REACHED = (50007, 50278, UNKNOWN_USER)  # Discord's error codes


async def open_dm(host: Host, courier: Courier, player: int) -> int:
    """Open a member's DM channel, and return its id. Discord limits this, so the id is worth keeping."""
    # `create_dm` sends the id as a number, where Discord's description asks for a string.
    opened = await courier.request(partial(host.http.start_private_message, str(player)))
    return int(opened["id"])
