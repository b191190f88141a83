"""Single results in words: in `/history`, and in a receipt."""

from dataclasses import replace

from bot.dates.puzzles import date_of
from bot.formats import day_text, number_text
from bot.language import tr, translatable
from bot.members.rules import Palette
from bot.results.render import message_url, puzzle_number, result_score, title_name
from bot.results.rules.ledger import Judged, Verdict
from bot.results.rules.reactions import Receipt
from bot.results.rules.reports import Outcome, agree
from bot.results.rules.results import Result
from bot.titles import title_of
from bot.wordle.text import dotted, lines, squares

WHY_LEFT_OUT = {
    Verdict.LATE: translatable("posted late, or from the archive"),
    Verdict.STRUCK: translatable("struck by an admin"),
    Verdict.HIDDEN: translatable("an admin has left you out of this server's tables"),
    Verdict.WEEKEND: translatable("only weekdays count"),
    Verdict.UNTRACKED: translatable("your `/me tracking` is off"),
    Verdict.GIVEN: translatable("given to another member by an admin"),
    Verdict.ELSEWHERE: translatable("you posted or played elsewhere"),
}
_RECEIPTS = {
    Outcome.RECORDED: translatable("Recorded {result}."),
    Outcome.LATE: (
        translatable(
            "Recorded {result}. Its day is over, so it is in its owner's totals, but in no streak or table."
        )
    ),
    Outcome.KNOWN: translatable("I already had {result}."),
    Outcome.OUTRANKED: translatable("Another result stands: {result}."),
    Outcome.REMOVED: translatable(
        "Not stored: that puzzle's result was removed, and can't be entered again."
    ),
    Outcome.UNTRACKED: translatable("Not stored: its author opted out with `/me tracking` or `/me erase`."),
    Outcome.SWITCHED_OFF: (
        translatable("Not stored: this server has that game switched off. An admin can use `/setup games`.")
    ),
}


def nothing_yet(slug: str) -> str:
    """Say how to get a first result in a title."""
    if title_of(slug).is_hosted:
        return tr("No dailies yet. `/play` starts today's.")
    return tr("No results yet. Paste a {game} share in a channel, or use `/submit`.", game=title_name(slug))


def result_line(result: Result) -> str:
    """Write a result's number, date and score."""
    number = puzzle_number(result)
    day = day_text(date_of(result.puzzle), year=True)
    return dotted(
        None if number is None else f"**{number_text(number)}**", day, f"**{result_score(result)}**"
    )


def result_label(result: Result) -> str:
    """Write a result's date and score without markdown, for a select."""
    return dotted(day_text(date_of(result.puzzle), year=True), result_score(replace(result, hard=False)))


def history_entry(judged: Judged, palette: Palette) -> str:
    """Write one result of `/history`, with its grid."""
    result = judged.result
    header = dotted(
        result_line(result),
        tr("late") if result.late else None,
        tr("struck by an admin") if judged.verdict is Verdict.STRUCK else None,
        tr("changed") if result.changed else None,
        tr("entered by an admin") if result.entered else None,
        tr("assisted") if result.assisted else None,
        f"[{tr('message')}](<{message_url(result.link)}>)" if result.link else None,
    )
    return lines(header, (f"-# {squares(row, palette)}" for row in result.rows))


def receipt_text(receipt: Receipt) -> str:
    """Say what became of a submitted result."""
    result = receipt.result
    named = result and f"{title_name(result.title)} {result_line(result)}"
    is_outranked = receipt.outcome is Outcome.OUTRANKED
    if is_outranked and result and receipt.reported and agree(result, receipt.reported):
        named = tr("{result}, with another grid", result=named)
    return tr(_RECEIPTS[receipt.outcome], result=named) if receipt.outcome in _RECEIPTS else ""
