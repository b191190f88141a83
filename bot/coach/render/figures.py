"""The figures that several of the coach's pages write."""

from bot.formats import percent
from bot.language import tr, tr_count, with_decimals


def chance_text(share: float) -> str:
    """Write a probability as a percentage, with "under" and "over" in place of signs."""
    text = percent(share)
    if text.startswith("<"):
        return tr("under {percent}", percent=text.removeprefix("<"))
    return tr("over {percent}", percent=text.removeprefix(">")) if text.startswith(">") else text


def saving_text(word: str, guesses: float, *, hard: bool = False) -> str:
    """Say how many guesses a better word saves."""
    saved = with_decimals(guesses, 2)
    if hard:
        return tr_count(
            "{word} takes {count} fewer guess on average in hard mode.",
            "{word} takes {count} fewer guesses on average in hard mode.",
            saved,
            word=word,
        )
    return tr_count(
        "{word} takes {count} fewer guess on average.",
        "{word} takes {count} fewer guesses on average.",
        saved,
        word=word,
    )
