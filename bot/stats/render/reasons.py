"""Why a paste didn't get a plain tick, and how to mend it, in words."""

from collections.abc import Iterator

from bot.formats import listing
from bot.language import tr, tr_count, translatable
from bot.results.render import message_url, puzzle_name
from bot.results.rules.reactions import Reaction
from bot.results.rules.reasons import Explanation, Reason
from bot.results.rules.results import Result
from bot.wordle.text import labelled, lines

_MOST_NAMED = 3
_HEADINGS = {
    Reaction.PARTLY: translatable("Only part of [your paste](<{url}>) counts."),
    Reaction.HISTORY: translatable("[Your paste](<{url}>) is in your history, but in no table."),
    Reaction.REPEATED: translatable("[Your paste](<{url}>) doesn't count."),
    Reaction.IMPOSSIBLE: translatable("[Your paste](<{url}>) doesn't count."),
    Reaction.FAILED: translatable("[Your paste](<{url}>) isn't stored yet."),
}
_REASONS = {
    Reason.FUTURE: translatable(
        "It has a puzzle that isn't out yet. Check the number or date, and edit your message."
    ),
    Reason.SECOND: (
        translatable(
            "It has more than one result for the same puzzle, and I read only the first. "
            "If that isn't yours, edit the message to leave only your own."
        )
    ),
    Reason.CONTRADICTION: (
        translatable(
            "It has a score, grid or date that can't be right, perhaps from a missing row. "
            "Copy the share from the game again, and paste it unchanged."
        )
    ),
    Reason.REFUSED: translatable(
        "It has a share that can't be true. Give it to `/submit` to see what is wrong."
    ),
    Reason.REPLACEABLE: translatable(
        "Another result of yours stands. To count this one instead, press **Replace**."
    ),
    Reason.OUTRANKED: translatable("Another result of yours stands, and this one can't replace it."),
    Reason.MENDED: translatable("An admin entered your result, and a paste can't replace it."),
    Reason.GIVEN: translatable("An admin gave it to another member."),
    Reason.REMOVED: translatable("You removed your result for that puzzle, and a removal is for good."),
    Reason.LATE: (
        translatable(
            "It came late, or from the archive. It counts in your own `/stats` totals, but not in streaks."
        )
    ),
    Reason.STRUCK: translatable("An admin struck it."),
    Reason.HIDDEN: translatable("An admin has left you out of this server's tables."),
    Reason.WEEKEND: translatable("Only weekdays count in this server. It is in your own `/stats` totals."),
    Reason.WAITING: translatable(
        "I couldn't save it just then, and will come back for it. You needn't do anything."
    ),
}
_TAP = translatable("Another result of yours stands. To count this one instead, tap the 🔁 on it.")
_ADMINS_HELP = {
    Reason.FUTURE: translatable("If the number is right, an admin can enter your result with `/setup mend`."),
    Reason.OUTRANKED: translatable("An admin can correct the score with `/setup mend`."),
    Reason.MENDED: translatable("An admin can correct the score with `/setup mend`."),
    Reason.GIVEN: translatable("An admin can undo that with `/setup mend`."),
    Reason.LATE: translatable("An admin can admit it with `/setup mend`."),
    Reason.STRUCK: translatable("An admin can undo that with `/setup mend`."),
    Reason.HIDDEN: translatable("An admin can undo that with `/setup mend`."),
}


def explanation_text(explanation: Explanation) -> str:
    """Say what became of a paste, why, and how to mend it."""
    heading = tr(_HEADINGS[explanation.reaction], url=message_url(explanation.link))
    return lines(f"{explanation.reaction} {heading}", _reason_lines(explanation))


def _reason_lines(explanation: Explanation) -> Iterator[str]:
    """Yield each reason for a paste's reaction, with the shares that it applies to."""
    server, _, _ = explanation.link
    for reason, shares in explanation.reasons.items():
        can_tap = reason is Reason.REPLACEABLE and explanation.reaction is Reaction.REPEATED
        why = tr(_TAP if can_tap else _REASONS[reason])
        yield labelled(f"**{_names(shares)}**", why) if shares else why
        if server and reason in _ADMINS_HELP:
            yield f"-# {tr(_ADMINS_HELP[reason])}"


def _names(shares: list[Result]) -> str:
    """Name the shares' puzzles, or count them if they are many."""
    if len(shares) > _MOST_NAMED:
        return tr_count("{count} result", "{count} results", len(shares))
    return listing([puzzle_name(each) for each in shares])
