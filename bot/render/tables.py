"""Leaderboards and recaps, in words."""

from collections.abc import Iterator, Sequence

from bot.render.text import count, name_text
from bot.rules.tables import LOSS, Period, Standing

PERIOD_NAMES = {Period.TODAY: "Today", Period.WEEK: "7 days", Period.MONTH: "30 days", Period.ALL: "All time"}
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
        medal = None if each.provisional or each.mean == LOSS else _MEDALS.get(each.place)
        who = f"{medal or f'`{each.place:>2}`'} {name_text(each.player, each.name)}"
        if period is Period.TODAY:
            yield f"{who} · **{'X' if each.mean == LOSS else int(each.mean)}/6**"
        else:
            yield f"{who} · **{each.rating:.2f}**\n-# mean {each.mean:.2f} · {count(each.games, 'game')}"
