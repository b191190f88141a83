"""A reading as text."""

from collections.abc import Sequence

from bot.formats import listing
from bot.language import tr, tr_as, tr_count
from bot.members.rules import Palette
from bot.results.render import puzzle_name, result_score
from bot.results.rules.results import Result
from bot.review.readings.rules import Reading, ReadRow
from bot.review.render.card import review_label
from bot.wordle.text import dotted, lines, squares


def heading(result: Result) -> str:
    """Write the heading of a screen that asks about a paste."""
    return "### " + dotted(review_label(), puzzle_name(result), result_score(result))


def answer_question(result: Result, reading: Reading, palette: Palette) -> str:
    """Ask for the day's word, under the grid."""
    if reading.answers:
        question = tr("**What was the word?** Going by the results here, these are the likeliest.")
    else:
        question = tr(
            "**What was the word?** Press **Type the word**, and I'll read your guesses from the colours."
        )
    return lines(heading(result), (squares(row, palette) for row in reading.grid), question)


def reading_text(result: Result, reading: Reading, asked: int | None, palette: Palette) -> str:
    """Show each row with its word, and ask about the row at one index, or else about the whole."""
    answer = (reading.draft.answer or "").upper()
    rows = [
        f"{squares(row.feedback, palette)} {_word(row)}" + (" ◀" if index == asked else "")
        for index, row in enumerate(reading.rows)
    ]
    if reading.draft.answer_is_own:
        missed = tr("The word was **{word}**.", word=answer)
    else:
        missed = tr("I think that the word was **{word}**.", word=answer)
    return lines(
        heading(result),
        tr("Here is my reading of your colours."),
        rows,
        None if result.won else missed,
        tr("**Is that your game?**")
        if asked is None
        else tr("**What did you play in row {row}?**", row=asked + 1),
    )


def _word(row: ReadRow) -> str:
    """Write a row's word, with a question mark if it is only the likeliest."""
    if row.is_forgotten:
        return "*" + tr_as("a guess", "forgotten") + "*"
    if row.is_in_doubt:
        return f"*{row.guess.upper()}?*" if row.choices else "?"
    return f"**{row.guess.upper()}**"


def stand_ins_text(numbers: Sequence[int]) -> str:
    """Say which rows of a review are the bot's own guesses."""
    return "-# " + tr_count(
        "Row {rows} is only my guess, so this game counts for no skill, luck or habit.",
        "Rows {rows} are only my guesses, so this game counts for no skill, luck or habit.",
        len(numbers),
        rows=listing(map(str, numbers)),
    )
