"""What a typed text is, if it holds no share: feedback for the working board, or a share gone wrong."""

from contextlib import suppress

from bot.errors import Refusal
from bot.language import tr, translatable
from bot.titles import TITLES
from bot.titles.splitter import split
from bot.titles.title import Contradiction
from bot.wordle.notation import read_turns
from solver import Turn, WordSet

NO_RESULT = translatable(
    "I found no Wordle result there, or any other game's. A share starts like `Wordle 1,234 3/6`."
)


def unfinished_text(name: str) -> str:
    """Say that a share of the game with this name is cut off."""
    return tr("That {game} share is unfinished. Paste all of it, once the game is over.", game=name)


def read_feedback(text: str, word_set: WordSet = WordSet.LIVE) -> tuple[Turn, ...]:
    """Read typed turns, and refuse text that looks like a share gone wrong."""
    if "/6" in text or "wordle" in text.lower():
        raise Refusal(tr(NO_RESULT))
    for piece in split(text, TITLES):  # on one line, words after a header make a cut-off share look like talk
        with suppress(Contradiction):
            if piece.title.scorecard(piece.header, piece.body) is None:
                raise Refusal(unfinished_text(piece.title.name))
    return read_turns(text, word_set)
