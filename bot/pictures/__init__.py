"""Pure: pixels in; a board, or the official app's grids, out.

The entry points import scipy only when they run, so only the worker process pays for it.
"""

from bot.pictures.decoding import decode
from bot.rules.sightings import SeenBoard


def read_screenshot(data: bytes) -> SeenBoard:
    from bot.pictures.boards import read_board

    return read_board(decode(data))
