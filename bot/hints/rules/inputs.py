"""What a typed text is, if it holds no share: feedback for the working board, or a share gone wrong."""

from bot.errors import Refusal
from bot.wordle.notation import read_turns
from solver import Turn, WordSet

NO_RESULT = "I found no Wordle result there, or any other game's. A share starts like `Wordle 1,234 3/6`."


def read_feedback(text: str, word_set: WordSet = WordSet.LIVE) -> tuple[Turn, ...]:
    """Read typed turns, and refuse text that looks like a share gone wrong."""
    if "/6" in text or "wordle" in text.lower():
        raise Refusal(NO_RESULT)
    return read_turns(text, word_set)
