"""A server's story, as a few lines and a picture."""

from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import date
from functools import partial

from dateutil.relativedelta import relativedelta

from bot.dates.puzzles import date_of
from bot.formats import date_text, day_text, listing, number_text
from bot.language import tr, tr_count
from bot.members.rules import Palette
from bot.recaps.stories.rules import Story
from bot.results.render import figure
from bot.standings.render import champion_text, games_text
from bot.titles import shown_name
from bot.wordle.canvas import SOFT, Canvas, Picture, colour
from bot.wordle.text import name_text

_MOST_NAMED = 3
_MOST_YEARS = 5
_WIDTH = 600
_MARGIN = 28
_BOTTOM = 330
_TALLEST = 150


def story_lines(story: Story) -> Iterator[str]:
    """Yield a line for each thing that stands out in a story."""
    first = day_text(date_of(min(story.games_by_day)), year=True)
    # Translators: {games} is such as "120 games".
    yield tr_count(
        "**{games}** by {count} player, since {date}.",
        "**{games}** by {count} players, since {date}.",
        story.players,
        games=games_text(story.games),
        date=first,
    )
    for year, winners in list(story.year_champions.items())[-_MOST_YEARS:]:
        if year != story.span:  # a year's own champion leads its post
            named = listing([_name(story, player) for player in winners[:_MOST_NAMED]])
            yield champion_text(year, named, len(winners))
    if story.months_won:
        yield "👑 " + tr("Months won: {names}", names=_tally(story, story.months_won))
    if story.streaks:
        days = {entry.player: int(entry.figure or 0) for entry in story.streaks}
        yield "🔥 " + tr("Longest winning streaks, in days: {names}", names=_tally(story, days))
    if hardest := story.hardest:
        yield "😖 " + tr_count(
            "Hardest {game}: {date}, when {count} player averaged {mean}",
            "Hardest {game}: {date}, when {count} players averaged {mean}",
            hardest.players,
            game=shown_name(story.title),
            date=day_text(date_of(hardest.puzzle), year=True),
            mean=figure(story.title, hardest.mean),
        )
    if rivalry := story.rivalry:
        # Translators: the first of the two won {count} days, and the second won {other}.
        yield "⚔️ " + tr_count(
            "Closest rivals: {names}, {count} day won to {other}",
            "Closest rivals: {names}, {count} days won to {other}",
            rivalry.wins[0],
            names=listing([_name(story, rivalry.one), _name(story, rivalry.other)]),
            other=number_text(rivalry.wins[1]),
        )


def story_picture(story: Story) -> Picture:
    """Return a story's chart of games a month."""
    months = _games_by_month(story)
    busiest = max(months, key=lambda month: months[month])
    text = tr_count(
        "The busiest month was {month}, with {count} game.",
        "The busiest month was {month}, with {count} games.",
        months[busiest],
        month=date_text(busiest, "yMMMM"),
    )
    alt = tr("A chart of games a month.") + f" {text}"
    return Picture("story.png", partial(_draw, story, months), alt, text)


def _name(story: Story, player: int) -> str:
    """Return a player's name as the story shows it."""
    return name_text(player, story.names.get(player, ""))


def _tally(story: Story, figures: Mapping[int, int]) -> str:
    """List the leading players, each with their figure."""
    leading = list(figures)[:_MOST_NAMED]
    return listing([f"{_name(story, player)}\u00a0({number_text(figures[player])})" for player in leading])


def _games_by_month(story: Story) -> dict[date, int]:
    """Count the games of each month, with the quiet months in between."""
    played = Counter[date]()
    for puzzle, games in story.games_by_day.items():
        played[date_of(puzzle).replace(day=1)] += games
    months = {}
    month = min(played)
    while month <= max(played):
        months[month] = played[month]
        month += relativedelta(months=1)
    return months


def _draw(story: Story, months: Mapping[date, int]) -> bytes:
    """Draw the story's totals above a chart of its months."""
    canvas = Canvas(_WIDTH, 380)
    inner = _WIDTH - 2 * _MARGIN
    days = len(story.games_by_day)
    headlines = [
        # Translators: under its number in a picture. 14 letters at most.
        (story.games, tr_count("game", "games", story.games)),
        # Translators: under its number in a picture. 14 letters at most.
        (story.players, tr_count("player", "players", story.players)),
        # Translators: under its number in a picture. 14 letters at most.
        (days, tr_count("day", "days", days)),
    ]
    for place, (number, noun) in enumerate(headlines):
        x = _MARGIN + (place + 0.5) * inner / len(headlines)
        canvas.text(x, 54, number_text(number), 44, anchor="mm", bold=True)
        canvas.text(x, 96, noun, 22, SOFT, "mm")
    most = max(months.values())
    # Translators: a chart's caption, whose tallest bar is {most}. 45 letters at most.
    canvas.text(_MARGIN, 152, tr("Games a month, up to {most}", most=number_text(most)), 22, SOFT)
    step = inner / len(months)
    for place, games in enumerate(months.values()):
        height = max(2, _TALLEST * games / most)
        shade = colour("y" if games == most else "g", Palette.STANDARD)
        canvas.box(_MARGIN + place * step, _BOTTOM - height, step - 2, height, shade, 3)
    canvas.text(_MARGIN, _BOTTOM + 24, date_text(min(months), "yMMM"), 20, SOFT)
    if len(months) > 1:
        canvas.text(_WIDTH - _MARGIN, _BOTTOM + 24, date_text(max(months), "yMMM"), 20, SOFT, "rm")
    return canvas.png()
