"""Leaderboards and recaps, in words."""

from collections.abc import Iterator, Mapping, Sequence

from bot.render.records import RECORD_NAMES
from bot.render.text import count, dotted, lines, name_text, score_text
from bot.rules.calendar import date_of, day_text
from bot.rules.records import Record
from bot.rules.tables import LOSS, Period, Standing

PERIOD_NAMES = {Period.TODAY: "Today", Period.WEEK: "7 days", Period.MONTH: "30 days", Period.ALL: "All time"}
_IN_A_RECAP = 8
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def order_note(period: Period) -> str:
    if period is Period.TODAY:
        return "-# By score; ties share a place."
    return (
        "-# By rating, lowest first: the mean (a loss is 7), adjusted for each day's difficulty "
        "and drawn toward the server's mean for few games."
    )


def standing_lines(standings: Sequence[Standing], period: Period) -> Iterator[str]:
    first_provisional = next((each for each in standings if each.provisional), None)
    for each in standings:
        if each is first_provisional:
            yield "-# Too few games to rank with the rest:"
        who = f"{_place(each)} {name_text(each.player, each.name)}"
        if period is Period.TODAY:
            score = score_text(None if each.mean == LOSS else int(each.mean))
            yield dotted(who, f"**{score}**", "assisted" if each.assisted else None)
        elif each.place is None:
            yield f"{who}\n-# {count(each.assisted, 'assisted win')}, not ranked"
        else:
            assisted = f"{each.assisted} assisted" if each.assisted else None
            yield f"{who} · **{each.rating:.2f}**"
            yield dotted(f"-# mean {each.mean:.2f}", count(each.games, "game"), assisted)


def recap_text(puzzle: int, tables: Mapping[Record, Sequence[Standing]]) -> str:
    text = [f"### Recap of {day_text(date_of(puzzle))}"]
    for record, standings in tables.items():
        text.append(f"**{RECORD_NAMES[record]}** · {count(len(standings), 'player')}")
        text.extend(standing_lines(standings[:_IN_A_RECAP], Period.TODAY))
        if len(standings) > _IN_A_RECAP:
            text.append(f"-# and {len(standings) - _IN_A_RECAP:,} more")
    return lines(text)


def _place(standing: Standing) -> str:
    if standing.place in _MEDALS and not standing.provisional and standing.mean != LOSS:
        return _MEDALS[standing.place]
    return f"`{standing.place or '-':>2}`"
