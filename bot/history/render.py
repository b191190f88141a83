"""An import's preview, progress and report, and the names that it brought, in words."""

from collections import Counter
from collections.abc import Mapping, Sequence

from bot.dates.puzzles import date_of
from bot.errors import quote
from bot.formats import day_text, listing, number_text
from bot.history.imports import Choice, Fate, Imported, KnownSender, Person, Preview, Upload
from bot.history.rules import Format
from bot.language import tr, tr_count, translatable
from bot.members.rules import Player
from bot.wordle.text import escape, lines, name_text

_MOST_GAMES_NAMED = 5
_HEADINGS = {
    Format.WHATSAPP: translatable("Import this WhatsApp chat?"),
    Format.TELEGRAM: translatable("Import this Telegram chat?"),
    Format.SLACK: translatable("Import this Slack export?"),
    Format.DISCORD: translatable("Import this Discord chat?"),
    Format.CSV: translatable("Import this spreadsheet?"),
}


def no_results_text(upload: Upload) -> str:
    """Say that a file was understood, but holds nothing to import."""
    if upload.format is Format.CSV:
        read = tr_count(
            "I read {count} row in that file, but found no result of a game that this server tracks.",
            "I read {count} rows in that file, but found no result of a game that this server tracks.",
            upload.messages,
        )
    else:
        read = tr_count(
            "I read {count} message in that file, but found no result of a game that this server tracks.",
            "I read {count} messages in that file, but found no result of a game that this server tracks.",
            upload.messages,
        )
    return lines(read, _skipped_text(upload.skipped))


def _skipped_text(games: Sequence[str]) -> str | None:
    """Name the games whose rows are skipped, if there are any."""
    if not games:
        return None
    names = [quote(game) for game in games[:_MOST_GAMES_NAMED]]
    if more := len(games) - len(names):
        names.append(tr_count("{count} other game", "{count} other games", more))
    return tr("I skip the scores for {games}, which this server doesn't track.", games=listing(names))


def preview_text(preview: Preview, choices: Mapping[int, Choice]) -> str:
    """Say what a file holds, above the list of its people."""
    people = tr_count("{count} person", "{count} people", len(preview.people))
    first, last = (day_text(date_of(day), year=True) for day in (preview.days[0], preview.days[-1]))
    found = tr_count(
        "It has **{count} result** by {people}, from {first} to {last}.",
        "It has **{count} results** by {people}, from {first} to {last}.",
        preview.results,
        people=people,
        first=first,
        last=last,
    )
    if first == last:
        found = tr_count(
            "It has **{count} result** by {people}, from {date}.",
            "It has **{count} results** by {people}, from {date}.",
            preview.results,
            people=people,
            date=first,
        )
    names = Counter(choice.id for choice in choices.values() if isinstance(choice, Player))
    doubled = [
        tr_count(
            "{member} has {count} name here. Where they played the same puzzle, only one result is kept.",
            "{member} has {count} names here. Where they played the same puzzle, only one result is kept.",
            times,
            member=f"<@{member}>",
        )
        for member, times in names.most_common(1)
        if times > 1
    ]
    # What is new was counted for the proposed choices alone.
    is_as_proposed = all(choices[place] == person.choice for place, person in enumerate(preview.people))
    new = None
    if is_as_proposed and preview.new < preview.results:
        new = (
            tr_count("It would add {count} result.", "It would add {count} results.", preview.new)
            if preview.new
            else tr("It would add nothing new.")
        )
    return lines(
        f"### {tr(_HEADINGS[preview.format])}",
        found,
        new,
        _skipped_text(preview.skipped),
        doubled,
        f"### {tr('Who is who')}",
    )


def person_line(person: Person, choice: Choice) -> str:
    """Say in one line what will become of a person's results."""
    name, results = escape(person.name), tr_count("{count} result", "{count} results", person.results)
    if person.is_barred:
        return tr("**{name}** ({results}) has opted out, and gets none.", name=name, results=results)
    if choice is Fate.LEAVE_OUT:
        return tr("**{name}** ({results}) is left out.", name=name, results=results)
    if choice is Fate.STAND:
        return tr("**{name}** ({results}) keeps that name.", name=name, results=results)
    return tr("**{name}** ({results}) is {member}.", name=name, results=results, member=f"<@{choice.id}>")


def who_is_text(person: Person) -> str:
    """Ask who a person in a file is, and say what each answer does."""
    leaving = tr("**Leave out** imports none of their results.")
    if person.is_known:
        leaving = tr(
            "**Leave out** also deletes their results from earlier imports, and Undo won't bring those back."
        )
    return lines(
        "### " + tr("Who is {name}?", name=escape(person.name)),
        tr("Choose the member who gets their results."),
        tr("**Keep the name** puts them in the tables under it, until a member takes it with `/me claim`."),
        leaving,
    )


def progress_text(done: int, total: int) -> str:
    """Say how far an import is."""
    return lines(
        f"### {tr('Importing…')}",
        tr_count(
            "I have been through {done} of {count} result.",
            "I have been through {done} of {count} results.",
            total,
            done=number_text(done),
        ),
        f"-# {tr('If this stops, import the file again. Only what is missing is added.')}",
    )


def report_text(imported: Imported, found: int) -> str:
    """Say what an import did with a file that had `found` results."""
    added = tr_count(
        "I added **{count} result** to this server's history.",
        "I added **{count} results** to this server's history.",
        imported.added,
    )
    skipped = tr_count(
        "I skipped {count} result: already here, left out or not allowed.",
        "I skipped {count} results: already here, left out or not allowed.",
        found - imported.added,
    )
    unclaimed = tr_count(
        "The tables have {count} name with no member. Members can take theirs with `/me claim`.",
        "The tables have {count} names with no member. Members can take theirs with `/me claim`.",
        imported.unclaimed,
    )
    return lines(
        f"### {tr('Imported')}",
        added if imported.added else tr("That file had no new results."),
        skipped if 0 < imported.added < found else None,
        unclaimed if imported.unclaimed else None,
        f"-# {tr('You can change the names or undo this later, in `/setup mend`.')}"
        if imported.mend
        else None,
    )


def sender_text(sender: KnownSender, members: Mapping[int, str]) -> str:
    """Say whose an imported name is."""
    name = escape(sender.name or "")
    if sender.is_unclaimed or sender.player is None:
        return tr(
            "The name **{name}** is in the tables with its imported results, and waits to be claimed.",
            name=name,
        )
    member = name_text(sender.player, members.get(sender.player, ""))
    return tr("The name **{name}** is {member}'s, with its imported results.", name=name, member=member)


def leave_out_question(sender: KnownSender) -> str:
    """Ask whether an imported name's results should be deleted."""
    return lines(
        "### " + tr("Leave {name} out?", name=escape(sender.name or "")),
        tr("That deletes every result that was imported under this name. Only its file can bring them back."),
    )


def left_out_text(deleted: int) -> str:
    """Say that an imported name has been left out."""
    return tr_count(
        "That name is left out, and I deleted its {count} result.",
        "That name is left out, and I deleted its {count} results.",
        deleted,
    )
