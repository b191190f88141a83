"""An invented WhatsApp group from before the server began, as Android exports it."""

from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from bot.cli.sandbox.members import MEMBERS, share_of
from bot.dates.puzzles import date_of

_NAME = "WhatsApp Chat with Wordle Club"
FILE_NAME = f"{_NAME}.zip"
_SENDERS = (
    *MEMBERS[:3],
    replace(MEMBERS[3], name="Devendra"),  # who is Dev in the server
    replace(MEMBERS[4], name="Grandma"),  # who isn't in it
    replace(MEMBERS[6], name="+44 7700 900123"),  # in the range that is kept for fiction
)


def group_chat(puzzles: range) -> bytes:
    """Return the group's export for some days, as a zip."""
    text = "".join(f"{message}\n" for puzzle in puzzles for message in _messages(puzzle))
    zipped = BytesIO()
    with ZipFile(zipped, "w", ZIP_DEFLATED) as archive:
        archive.writestr(f"{_NAME}.txt", text)
    return zipped.getvalue()


def _messages(puzzle: int) -> Iterator[str]:
    """Yield a day's shares, and some talk."""
    day = f"{date_of(puzzle):%d/%m/%Y}"
    for minute, sender in enumerate(_SENDERS):
        if sender.plays(puzzle):
            yield f"{day}, 08:{minute:02} - {sender.name}: {share_of(sender.wordle(puzzle), puzzle)}"
    yield f"{day}, 09:15 - Grandma: Well done, all of you"
