"""Read a group's results from a spreadsheet that was saved as CSV."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date

from bot.dates.puzzles import date_of, live_puzzles, puzzle_on
from bot.errors import Refusal, quote
from bot.history.files.messages import sender_of
from bot.history.files.sheet_dates import SERIAL, Dated, read_dates
from bot.history.files.sheet_layouts import Column, Entry, find_sheet, plain
from bot.history.rules import Export, Format, Found, Sender, Setting
from bot.language import tr
from bot.members.rules import is_discord_id
from bot.mending.rules import typed_result
from bot.results.rules.results import Result
from bot.titles import TITLES, WORDLE, Title
from bot.titles.families import whole_number
from bot.titles.grids import checked_rows
from bot.titles.owners import recipe_of
from bot.titles.squares import SQUARE_COLOURS, normalise
from bot.titles.title import Contradiction, Unit

_NUMBER = re.compile(r"(?:[^\W\d]+ ?)?#? ?(?P<number>\d{1,3}[,.'’\s]\d{3}|\d{1,6})(?:[.,]0{1,2})?")
_BARE_NUMBER = re.compile(r"#?(?:\d[,.\s]\d{3}|\d{1,4})")
_DISCORD_ID = re.compile(r"<@!?(\d{1,19})>|(\d{17,19})")
_GRID_ROW = re.compile(r"(?:[gyb]|[^\w\x00-\u2000]|\d\u20e3){1,40}")
_AS_SQUARES = str.maketrans("gyb", "🟩🟨⬛")
_MOST_GRID_ROWS = 12
# As people type them, and as a spreadsheet writes TRUE and FALSE, in each language that the bot speaks.
_YES = {
    *("y", "t", "1", "x", "✓", "✔", "✅"),
    *("yes", "ja", "oui", "sí", "sì", "si", "sim"),
    *("true", "wahr", "waar", "vrai", "verdadero", "verdadeiro", "vero"),
}
_NO = {
    *("", "-", "n", "f", "0", "on time", "in time"),
    *("no", "nein", "nee", "non", "não", "nao"),
    *("false", "falsch", "onwaar", "faux", "falso"),
}


@dataclass(frozen=True, slots=True)
class _Row:
    """A score that has been read, and that may still need its date."""

    sender: Sender
    result: Result
    dated: Dated


def read_sheet(text: str, setting: Setting) -> Export:
    """Read the results in a CSV file, with a row a result or a row a day.

    Games that the server doesn't track are left out. A refusal names the line, the value and the fix.
    """
    games = {
        plain(name): title
        for title in (*TITLES, *setting.titles)
        for name in (title.name, recipe_of(title.slug))
    }
    sheet = find_sheet(text, games)
    if sheet is None:
        raise Refusal(
            tr(
                "I found no chat or table of scores in that file. A spreadsheet needs the headings "
                "`Name`, `Date` and `Score`, or `Date` and then a column for each person."
            )
        )
    usual = _game_named_in(sheet.caption, games)
    senders: dict[tuple[str, str], Sender] = {}
    rows = []
    skipped: dict[str, str] = {}
    count = 0
    for line, cells in sheet.rows():
        entries = list(sheet.entries(line, cells))
        count += bool(entries)
        for entry in entries:
            title = games.get(plain(entry[Column.GAME])) if entry[Column.GAME] else usual
            if title is None or title not in setting.titles:
                game = title.name if title else entry[Column.GAME]
                skipped.setdefault(plain(game), game)
                continue
            with _on_line(line):
                who = entry[Column.NAME], entry[Column.ID]
                sender = senders.get(who) or senders.setdefault(who, _sender(*who))
                rows.append(_row(entry, sender, title, setting))
    return Export(Format.CSV, count, _standing(rows, setting), tuple(skipped.values()))


@contextmanager
def _on_line(line: int) -> Iterator[None]:
    """Add the line to any refusal."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(tr("Line {line}: {problem}", line=line, problem=refusal)) from None


def _game_named_in(caption: str, games: Mapping[str, Title]) -> Title:
    """Return the game of rows that name none: the one that the sheet's title starts with, or Wordle."""
    words = f"{plain(caption)} "
    names = [name for name in games if words.startswith(f"{name} ") and not games[name].is_hosted]
    return games[max(names, key=len)] if names and "wordle" not in words else WORDLE


def _sender(written: str, discord_id: str) -> Sender:
    """Return the person whom a row names."""
    if not written:
        raise Refusal(tr("This score has no name. Add one, or delete the row."))
    mention = _DISCORD_ID.fullmatch(discord_id)
    if mention and is_discord_id(member := int(mention[1] or mention[2])):
        return sender_of(written, str(member), member)
    # Names are typed anew in each row, so their letter case and full stops vary.
    sender = sender_of(written)
    return replace(sender, key=unicodedata.normalize("NFKC", sender.key).casefold().rstrip("."))


def _row(entry: Entry, sender: Sender, title: Title, setting: Setting) -> _Row:
    """Read one score, and the day of its puzzle's number."""
    written = entry[Column.DATE]
    printed = entry[Column.PUZZLE]
    if not printed and _BARE_NUMBER.fullmatch(written) and not SERIAL.fullmatch(written):
        written, printed = "", written
    number = _number(printed)
    calendar = WORDLE.calendar if title.is_hosted else setting.calendars.get(title.slug, title.calendar)
    numbered = calendar.date_of(number, setting.now.date()) if calendar and number is not None else None
    if numbered is None and not written:
        raise Refusal(
            tr("The score {score} has no date. Add one, or delete the row.", score=quote(entry[Column.SCORE]))
        )
    is_like_wordle = title is WORDLE or title.is_hosted
    result = replace(_result(entry, title), number=None if is_like_wordle else number)
    return _Row(sender, result, Dated(entry.line, written or printed, numbered))


def _number(printed: str) -> int | None:
    """Read a puzzle's number, if there is one."""
    if not printed:
        return None
    if number := _NUMBER.fullmatch(printed):
        return whole_number(number["number"])
    raise Refusal(
        tr("I can't read {typed} as a puzzle's number. Write one like `1400`.", typed=quote(printed))
    )


def _result(entry: Entry, title: Title) -> Result:
    """Read a score with its grid and its marks. Its day is left to be set."""
    typed = re.sub(r"(?<=\d)[.,]0{1,2}\Z", "", entry[Column.SCORE])
    # Many sheets count a loss as one more than the guesses allowed.
    is_one_over = title.unit is Unit.GUESSES and title.out_of and typed.split("/")[0] == str(title.out_of + 1)
    result = typed_result(title, 0, "X" if is_one_over else typed)
    if plain(entry[Column.OUTCOME]) == "lost" and result.score is not None:
        result = replace(result, score=None) if title.has_words else replace(result, lost=True)
    return replace(
        result,
        rows=_grid(entry[Column.GRID], title, result),
        hard=_is_marked(entry, Column.HARD) or typed.endswith("*"),
        late=_is_marked(entry, Column.LATE),
        assisted=_is_marked(entry, Column.ASSISTED),
    )


def _is_marked(entry: Entry, column: Column) -> bool:
    """Return whether a row says yes in a column. The column's own name does too, as in `late`."""
    mark = normalise(entry[column]).casefold()
    if mark in _NO:
        return False
    if mark in _YES or mark == column.name.casefold():
        return True
    raise Refusal(
        tr(
            "I can't read {typed} as a yes or a no. Write `yes`, or leave it empty.",
            typed=quote(entry[column]),
        )
    )


def _grid(written: str, title: Title, result: Result) -> tuple[str, ...]:
    """Read a grid in squares or in the letters g, y and b. One of Wordle's must bear out its score."""
    if not written:
        return ()
    text = normalise(written).lower()
    if not title.has_words:
        rows = tuple(text.split())
        return rows[:_MOST_GRID_ROWS] if all(map(_GRID_ROW.fullmatch, rows)) else ()
    squares = re.sub(r"\b[gyb]{5}\b", lambda row: row[0].translate(_AS_SQUARES), text)
    score = None if result.score is None else int(result.score)
    try:
        rows = checked_rows(f"\n{squares}", SQUARE_COLOURS, 5, score, 6)
    except Contradiction:
        raise Refusal(
            tr(
                "The grid doesn't fit the score `{score}`. Correct the score, or delete the grid.",
                score=score or "X",
            )
        ) from None
    return tuple("".join(SQUARE_COLOURS.get(square, square) for square in row) for row in rows)


def _standing(rows: list[_Row], setting: Setting) -> list[Found]:
    """Give each score its day, and return one for each person and puzzle."""
    newest = date_of(live_puzzles(setting.now)[-1])
    days = read_dates([row.dated for row in rows], newest)
    senders: dict[str, Sender] = {}
    standing: dict[tuple[str, str, date], tuple[int, Found]] = {}
    for row in sorted(rows, key=lambda each: each.result.late):
        line, written, numbered = row.dated
        day = numbered or days[written]
        if not date_of(0) <= day <= newest:
            raise Refusal(
                tr(
                    "Line {line}: this score is for {date}, which is in the future or before Wordle began. "
                    "Correct its date or its puzzle's number.",
                    line=line,
                    date=day.isoformat(),
                )
            )
        sender = senders.setdefault(row.sender.key, row.sender)
        result = replace(row.result, puzzle=puzzle_on(day))
        key = sender.key, result.title, day
        first_line, first = standing.setdefault(key, (line, Found(sender, result, None)))
        if first.result.late == result.late and first.result.score != result.score:
            raise Refusal(
                tr(
                    "Lines {first} and {line} give one person two scores for {date}. Delete one of them.",
                    first=first_line,
                    line=line,
                    date=day.isoformat(),
                )
            )
    return [found for _, found in standing.values()]
