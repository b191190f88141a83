"""A server's log of mends, and what it has for one member's day, in words."""

from collections.abc import Mapping

from bot.dates.puzzles import date_of
from bot.formats import day_text, weekday_name
from bot.language import tr, tr_count, translatable
from bot.mending.rules import Kind, LogPage, Mend, Standing
from bot.results.render import puzzle_name, result_score
from bot.results.rules.ledger import Key, Verdict
from bot.results.rules.reactions import Flaw
from bot.results.rules.results import Result
from bot.wordle.text import countdown, escape, labelled, lines, name_text

_VERDICTS = {
    Verdict.UNRANKED: translatable("It had a hint, so it earns no points here."),
    Verdict.LATE: translatable("It came late, so it is in no table."),
    Verdict.STRUCK: translatable("It is struck, so it is in no table."),
    Verdict.WEEKEND: translatable("This day doesn't count here, and ends no streak."),
}
FLAWS = {
    Flaw.UNKNOWN: translatable("I refused a share in that message: it can't be true."),
    Flaw.FUTURE: translatable("I refused a share in that message: its puzzle wasn't out yet."),
    Flaw.CONTRADICTION: translatable(
        "I refused a share in that message: its score, grid or date can't be right."
    ),
    Flaw.SECOND: translatable(
        "That message has more than one result for the same puzzle, and I read only the first."
    ),
}


def day_label(puzzle: int, today: int) -> str:
    """Name a day as people do: `Yesterday`, or `Tuesday 22 Dec`, with its year if that is another."""
    if puzzle in (today, today - 1):
        return tr("Today") if puzzle == today else tr("Yesterday")
    day = date_of(puzzle)
    return f"{weekday_name(day)} {day_text(day, year=day.year != date_of(today).year)}"


def standing_text(key: Key, name: str, standing: Standing, number: int | None, today: int) -> str:
    """Say what a server has for a member's puzzle, whose number by the game's calendar is `number`."""
    result = standing.result
    puzzle = puzzle_name(result or Result(key.puzzle, None, title=key.title, number=number))
    score = f"**{result_score(result)}**" if result else tr("no result")
    return lines(
        f"### {name_text(key.player, name)} · {puzzle}",
        labelled(day_label(key.puzzle, today), score),
        tr(_VERDICTS[standing.verdict]) if standing.verdict in _VERDICTS else None,
        tr("An admin entered it.") if result and result.entered else None,
        tr("This member is hidden, so they are in no table or post.") if standing.hide else None,
    )


def log_text(log: LogPage, names: Mapping[int, str]) -> str:
    """List a page of the log, numbered from 1, with who made and who undid each line."""
    entries = []
    for place, mend in enumerate(log.mends, 1):
        what = mend_text(mend, names)
        entries += [f"{place}\\. {f'~~{what}~~' if mend.undone else what}", f"-# {_by(mend, names)}"]
    return lines(
        entries or tr("Nothing has been mended yet."),
        f"-# {tr('Page {page} of {pages}', page=log.page + 1, pages=log.pages)}" if log.pages > 1 else None,
    )


def mend_text(mend: Mend, names: Mapping[int, str]) -> str:
    """Say in one sentence what a line of the log changed."""
    if mend.kind is Kind.IMPORT:
        return tr_count(
            "A file was imported, with {count} result.",
            "A file was imported, with {count} results.",
            mend.results,
        )
    if mend.is_erased or mend.player is None:
        return tr("This line concerned a member who has since erased it.")
    member = _name(mend.player, names)
    giver = _name(mend.giver, names) if mend.giver else None
    puzzle = _puzzle(mend)
    before, after = (result_score(each) if each else "" for each in (mend.before, mend.after))
    name = escape(mend.name or "")
    match mend.kind:
        case Kind.ENTER:
            return tr(
                "{member}'s result in {puzzle} was entered as **{score}**.",
                member=member,
                puzzle=puzzle,
                score=after,
            )
        case Kind.CORRECT:
            return tr(
                "{member}'s result in {puzzle} was corrected from {before} to **{after}**.",
                member=member,
                puzzle=puzzle,
                before=before,
                after=after,
            )
        case Kind.ADMIT:
            return tr("{member}'s late result in {puzzle} was admitted.", member=member, puzzle=puzzle)
        case Kind.GIVE:
            return tr(
                "{giver}'s result in {puzzle} was given to {member}.",
                giver=giver,
                puzzle=puzzle,
                member=member,
            )
        case Kind.GIVE_NAME if giver:
            return tr_count(
                "The name **{name}**, with {count} result, was moved from {giver} to {member}.",
                "The name **{name}**, with {count} results, was moved from {giver} to {member}.",
                mend.results,
                name=name,
                giver=giver,
                member=member,
            )
        case Kind.GIVE_NAME:
            return tr_count(
                "The name **{name}**, with {count} result, was given to {member}.",
                "The name **{name}**, with {count} results, was given to {member}.",
                mend.results,
                name=name,
                member=member,
            )
        case Kind.TAKE_NAME:
            return tr_count(
                "The name **{name}**, with {count} result, was taken off {member}.",
                "The name **{name}**, with {count} results, was taken off {member}.",
                mend.results,
                name=name,
                member=member,
            )
        case Kind.STRIKE:
            return tr(
                "{member}'s result in {puzzle} was struck from this server's tables.",
                member=member,
                puzzle=puzzle,
            )
        case Kind.HIDE:
            return tr("{member} was hidden from this server's tables and posts.", member=member)


def undo_import_question(mend: Mend) -> str:
    """Ask whether an import should be undone, and say what goes and what stays."""
    return lines(
        "### " + tr("Undo this import?"),
        mend_text(mend, {}),
        tr(
            "Undoing deletes what it added, and only the file can bring that back. "
            "Results mended since then stay."
        ),
    )


def holder_text(app_name: str, holder: int | None, names: Mapping[int, str]) -> str:
    """Say whose a name from the official app is."""
    if holder is None:
        return tr("The name **{name}** waits to be claimed.", name=escape(app_name))
    return tr("The name **{name}** is {member}'s.", name=escape(app_name), member=_name(holder, names))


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
    made = tr("From before this log began.")
    if mend.made:
        when = countdown(mend.made)
        # Translators: {when} is such as "2 days ago".
        made = (
            tr("By {admin}, {when}.", admin=_name(mend.admin, names), when=when)
            if mend.admin
            else tr("By an admin, {when}.", when=when)
        )
    if not mend.undone:
        return made
    if mend.undone_by:
        return f"{made} {tr('Undone by {admin}.', admin=_name(mend.undone_by, names))}"
    return f"{made} {tr('Undone by an admin.')}"
