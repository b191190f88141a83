"""What a typed text is: a share, or feedback for the working board."""

from datetime import datetime

from bot.rules.errors import Refusal
from bot.rules.shares import Reading, read_shares
from bot.rules.typed import read_turns
from solver import Turn

NO_RESULT = "I found no Wordle result there. A share starts like `Wordle 1,234 3/6`."


def read_input(text: str, sent: datetime) -> Reading | tuple[Turn, ...]:
    """A text that is neither is refused as whichever it was meant to be."""
    if reading := read_shares(text, sent):
        return reading
    if "/6" in text or "wordle" in text.lower():
        raise Refusal(NO_RESULT)
    return read_turns(text)
