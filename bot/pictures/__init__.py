"""Pure: pixels in; a board, or the official app's grids, out.

The entry points import scipy only when they run, so only the worker process pays for it.
"""

from bot.pictures.decoding import decode
from bot.wordle.seen import AppPicture, SeenBoard


def read_screenshot(data: bytes) -> SeenBoard:
    from bot.pictures.boards import read_board

    return read_board(decode(data))


def read_app_picture(data: bytes) -> AppPicture | None:
    """None if it isn't one of the official app's pictures."""
    from bot.pictures.app import read_app

    return read_app(decode(data))


def read_avatar(data: bytes) -> bytes:
    from bot.pictures.app import likeness

    return likeness(decode(data))
