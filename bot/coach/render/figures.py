"""The figures that several of the coach's pages write."""

from bot.formats import number_text, percent
from bot.language import tr


def chance_text(share: float) -> str:
    """Write a probability as a percentage, with "under" and "over" in place of signs."""
    text = percent(share)
    if text.startswith("<"):
        return tr("under {percent}", percent=text.removeprefix("<"))
    return tr("over {percent}", percent=text.removeprefix(">")) if text.startswith(">") else text


def saving_text(word: str, guesses: float, *, hard: bool = False) -> str:
    """Say how many guesses a better word saves."""
    saved = number_text(guesses, 2)
    if hard:
        return tr("{word} takes {guesses} fewer guesses on average in hard mode.", word=word, guesses=saved)
    return tr("{word} takes {guesses} fewer guesses on average.", word=word, guesses=saved)
