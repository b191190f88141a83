"""Pure readers of pictures: a board in a screenshot, and the official app's grids.

The entry points import scipy only when they run, so only the worker process pays for it.
"""

from bot.pictures.decoding import decode
from bot.wordle.seen import AppPicture, SeenBoard


def read_screenshot(data: bytes) -> SeenBoard:
    """Read the board in a screenshot. Raises Refusal, saying why, if it can't be read."""
    from bot.pictures.boards import read_board

    return read_board(decode(data))


def read_app_picture(data: bytes) -> AppPicture | None:
    """Read one of the official app's pictures, or return None if it is any other."""
    from bot.pictures.app import read_app

    return read_app(decode(data))


def read_avatar(data: bytes) -> bytes:
    """Reduce an avatar to the thumbnail that the official app's pictures are matched with."""
    from bot.pictures.app import likeness

    return likeness(decode(data))
