"""Pure readers of pictures: a board in a screenshot, and the official app's grids."""

from bot.pictures.app import likeness, read_app
from bot.pictures.boards import read_board
from bot.pictures.decoding import decode
from bot.wordle.seen import AppPicture, SeenBoard


def read_screenshot(data: bytes) -> SeenBoard:
    """Read the board in a screenshot. Raises Refusal, saying why, if it can't be read."""
    return read_board(decode(data))


def read_app_picture(data: bytes) -> AppPicture | None:
    """Read one of the official app's pictures, or return None if it is any other."""
    return read_app(decode(data))


def read_avatar(data: bytes) -> bytes:
    """Reduce an avatar to the thumbnail that the official app's pictures are matched with."""
    return likeness(decode(data))
