"""A server's log of mends, and what it has for one member's day, in words."""

from collections.abc import Mapping

from bot.dates.puzzles import date_of
from bot.formats import day_text
from bot.mending.rules import Kind, LogPage, Mend, Standing
from bot.results.render import puzzle_name, result_score
from bot.results.rules.ledger import Key, Verdict
from bot.results.rules.reactions import Flaw
from bot.results.rules.results import Result
from bot.wordle.text import count, escape, lines, name_text

_VERDICTS = {
    Verdict.UNRANKED: "It had a hint, so it earns no points here.",
    Verdict.LATE: "It came late, so it is in no table.",
    Verdict.STRUCK: "It is struck, so it is in no table.",
    Verdict.UNTRACKED: "This game is switched off here.",
}
FLAWS = {
    Flaw.UNKNOWN: "⚠️ I refused a share in that message: it can't be true.",
    Flaw.FUTURE: "⚠️ I refused a share in that message: its puzzle wasn't out yet.",
    Flaw.CONTRADICTION: "⚠️ I refused a share in that message: its score, grid or date can't be right.",
    Flaw.SECOND: "⚠️ That message has more than one result for the same puzzle, and I read only the first.",
}


def day_label(puzzle: int, today: int) -> str:
    """Name a day as people do: `Yesterday`, or `Tuesday 22 Dec`, with its year if that is another."""
    if puzzle in (today, today - 1):
        return "Today" if puzzle == today else "Yesterday"
    day = date_of(puzzle)
    return f"{day:%A} {day_text(day, year=day.year != date_of(today).year)}"


def standing_text(key: Key, name: str, standing: Standing, number: int | None, today: int) -> str:
    """Say what a server has for a member's puzzle, whose number by the game's calendar is `number`."""
    result = standing.result
    puzzle = puzzle_name(result or Result(key.puzzle, None, title=key.title, number=number))
    score = f"**{result_score(result)}**" if result else "no result"
    return lines(
        f"### {name_text(key.player, name)} · {puzzle}",
        f"{day_label(key.puzzle, today)}: {score}",
        _VERDICTS.get(standing.verdict) if standing.verdict else None,
        "An admin entered it." if result and result.entered else None,
        "This member is hidden, so they are in no table or post." if standing.hide else None,
    )


def log_text(log: LogPage, names: Mapping[int, str]) -> str:
    """List a page of the log, numbered from 1, with who made and who undid each line."""
    entries = []
    for place, mend in enumerate(log.mends, 1):
        what = mend_text(mend, names)
        entries += [f"{place}\\. {f'~~{what}~~' if mend.undone else what}", f"-# {_by(mend, names)}"]
    return lines(
        entries or "Nothing has been mended yet.",
        f"-# Page {log.page + 1} of {log.pages}" if log.pages > 1 else None,
    )


def mend_text(mend: Mend, names: Mapping[int, str]) -> str:
    """Say in one sentence what a line of the log changed."""
    if mend.kind is Kind.IMPORT:
        return f"A file was imported, with {count(mend.results, 'result')}."
    if mend.is_erased or mend.player is None:
        return "This line concerned a member who has since erased it."
    member = _name(mend.player, names)
    giver = _name(mend.giver, names) if mend.giver else None
    puzzle = _puzzle(mend)
    before, after = (result_score(each) if each else "" for each in (mend.before, mend.after))
    name, results = escape(mend.name or ""), count(mend.results, "result")
    match mend.kind:
        case Kind.ENTER:
            return f"{member}'s result in {puzzle} was entered as **{after}**."
        case Kind.CORRECT:
            return f"{member}'s result in {puzzle} was corrected from {before} to **{after}**."
        case Kind.ADMIT:
            return f"{member}'s late result in {puzzle} was admitted."
        case Kind.GIVE:
            return f"{giver}'s result in {puzzle} was given to {member}."
        case Kind.GIVE_NAME if giver:
            return f"The name **{name}**, with {results}, was moved from {giver} to {member}."
        case Kind.GIVE_NAME:
            return f"The name **{name}**, with {results}, was given to {member}."
        case Kind.TAKE_NAME:
            return f"The name **{name}**, with {results}, was taken off {member}."
        case Kind.STRIKE:
            return f"{member}'s result in {puzzle} was struck from this server's tables."
        case Kind.HIDE:
            return f"{member} was hidden from this server's tables and posts."


def holder_text(app_name: str, holder: int | None, names: Mapping[int, str]) -> str:
    """Say whose a name from the official app is."""
    if holder is None:
        return f"The name **{escape(app_name)}** waits to be claimed."
    return f"The name **{escape(app_name)}** is {_name(holder, names)}'s."


def _name(player: int, names: Mapping[int, str]) -> str:
    """Return a player's name as the log shows it."""
    return name_text(player, names.get(player, ""))


def _puzzle(mend: Mend) -> str | None:
    """Name the puzzle and day that a mend is about, if it has one."""
    if mend.title is None or mend.puzzle is None:
        return None
    day = date_of(mend.puzzle)
    is_another_year = mend.made is None or mend.made.year != day.year
    result = mend.after or Result(mend.puzzle, None, title=mend.title)
    return f"{puzzle_name(result)} ({day_text(day, year=is_another_year)})"


def _by(mend: Mend, names: Mapping[int, str]) -> str:
    """Say who made a mend and when, and who undid it."""

    def signed(admin: int | None) -> str:
        """Return an admin's name, or "an admin" if it is unknown."""
        return _name(admin, names) if admin else "an admin"

    made = "From before this log began."
    if mend.made:
        made = f"By {signed(mend.admin)}, <t:{mend.made.timestamp():.0f}:R>."
    return f"{made} Undone by {signed(mend.undone_by)}." if mend.undone else made
