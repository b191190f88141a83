"""An import's preview, progress and report, and the names that it brought, in words."""

from collections import Counter
from collections.abc import Mapping, Sequence

from bot.dates.puzzles import date_of
from bot.errors import quote
from bot.formats import day_text, listing
from bot.history.imports import Choice, Fate, Imported, KnownSender, Person, Preview, Upload
from bot.history.rules import Format
from bot.members.rules import Player
from bot.wordle.text import count, escape, lines, name_text

PREVIEW_NOTE = "-# Nothing is stored until you press **Import**, and then only names and results."
_MOST_GAMES_NAMED = 5
_HEADINGS = {
    Format.WHATSAPP: "Import this WhatsApp chat?",
    Format.TELEGRAM: "Import this Telegram chat?",
    Format.SLACK: "Import this Slack export?",
    Format.DISCORD: "Import this Discord chat?",
    Format.CSV: "Import this spreadsheet?",
}


def no_results_text(upload: Upload) -> str:
    """Say that a file was understood, but holds nothing to import."""
    read = count(upload.messages, "row" if upload.format is Format.CSV else "message")
    return lines(
        f"I read {read} in that file, but found no result of a game that this server tracks.",
        _skipped_text(upload.skipped),
    )


def _skipped_text(games: Sequence[str]) -> str | None:
    """Name the games whose rows are skipped, if there are any."""
    if not games:
        return None
    names = [quote(game) for game in games[:_MOST_GAMES_NAMED]]
    if more := len(games) - len(names):
        names.append(count(more, "other game"))
    return f"I skip the scores for {listing(names)}, which this server doesn't track."


def preview_text(preview: Preview, choices: Mapping[int, Choice]) -> str:
    """Say what a file holds, above the list of its people."""
    results, people = count(preview.results, "result"), count(len(preview.people), "person", "people")
    first, last = (day_text(date_of(day), year=True) for day in (preview.days[0], preview.days[-1]))
    found = f"It has **{results}** by {people}, from {first} to {last}."
    if first == last:
        found = f"It has **{results}** by {people}, from {first}."
    names = Counter(choice.id for choice in choices.values() if isinstance(choice, Player))
    doubled = [
        f"<@{member}> has {times} names here. Where they played the same puzzle, only one result is kept."
        for member, times in names.most_common(1)
        if times > 1
    ]
    # What is new was counted for the proposed choices alone.
    is_as_proposed = all(choices[place] == person.choice for place, person in enumerate(preview.people))
    new = None
    if is_as_proposed and preview.new < preview.results:
        new = f"It would add {count(preview.new, 'result')}." if preview.new else "It would add nothing new."
    return lines(
        f"### {_HEADINGS[preview.format]}",
        found,
        new,
        _skipped_text(preview.skipped),
        doubled,
        "### Who is who",
    )


def person_line(person: Person, choice: Choice) -> str:
    """Say in one line what will become of a person's results."""
    name, results = escape(person.name), count(person.results, "result")
    if person.is_barred:
        return f"**{name}** ({results}) has opted out, and gets none."
    if choice is Fate.LEAVE_OUT:
        return f"**{name}** ({results}) is left out."
    if choice is Fate.STAND:
        return f"**{name}** ({results}) keeps that name."
    return f"**{name}** ({results}) is <@{choice.id}>."


def who_is_text(person: Person) -> str:
    """Ask who a person in a file is, and say what each answer does."""
    leaving = "**Leave out** imports none of their results."
    if person.is_known:
        leaving = (
            "**Leave out** also deletes their results from earlier imports, and Undo won't bring those back."
        )
    return lines(
        f"### Who is {escape(person.name)}?",
        "Choose the member who gets their results.",
        "**Keep the name** puts them in the tables under it, until a member takes it with `/me claim`.",
        leaving,
    )


def progress_text(done: int, total: int) -> str:
    """Say how far an import is."""
    return lines(
        "### Importing…",
        f"I have been through {done:,} of {count(total, 'result')}.",
        "-# If this stops, import the file again. Only what is missing is added.",
    )


def report_text(imported: Imported, found: int) -> str:
    """Say what an import did with a file that had `found` results."""
    added = f"I added **{count(imported.added, 'result')}** to this server's history."
    skipped = f"I skipped {count(found - imported.added, 'result')}: already here, left out or not allowed."
    unclaimed = (
        f"The tables have {count(imported.unclaimed, 'name')} with no member. "
        "Members can take theirs with `/me claim`."
    )
    return lines(
        "### Imported",
        added if imported.added else "That file had no new results.",
        skipped if 0 < imported.added < found else None,
        unclaimed if imported.unclaimed else None,
        "-# You can change the names or undo this later, in `/setup mend`." if imported.mend else None,
    )


def sender_text(sender: KnownSender, members: Mapping[int, str]) -> str:
    """Say whose an imported name is."""
    name = escape(sender.name or "")
    if sender.is_unclaimed or sender.player is None:
        return f"The name **{name}** is in the tables with its imported results, and waits to be claimed."
    member = name_text(sender.player, members.get(sender.player, ""))
    return f"The name **{name}** is {member}'s, with its imported results."


def leave_out_question(sender: KnownSender) -> str:
    """Ask whether an imported name's results should be deleted."""
    return lines(
        f"### Leave {escape(sender.name or '')} out?",
        "That deletes every result that was imported under this name. Only its file can bring them back.",
    )


def left_out_text(deleted: int) -> str:
    """Say that an imported name has been left out."""
    return f"That name is left out, and I deleted its {count(deleted, 'result')}."
