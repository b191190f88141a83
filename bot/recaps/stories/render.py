"""A server's story, as a few lines and a picture."""

from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import date
from functools import partial

from dateutil.relativedelta import relativedelta

from bot.dates.puzzles import date_of
from bot.formats import day_text, listing
from bot.members.rules import Palette
from bot.recaps.stories.rules import Story
from bot.results.render import figure
from bot.standings.render import span_name
from bot.wordle.canvas import SOFT, Canvas, Picture, colour
from bot.wordle.text import count, name_text

_MOST_NAMED = 3
_MOST_YEARS = 5
_WIDTH = 600
_MARGIN = 28
_BOTTOM = 330
_TALLEST = 150


def story_lines(story: Story) -> Iterator[str]:
    """Yield a line for each thing that stands out in a story."""
    first = day_text(date_of(min(story.games_by_day)), year=True)
    yield f"**{count(story.games, 'game')}** by {count(story.players, 'player')}, since {first}."
    for year, winners in list(story.year_champions.items())[-_MOST_YEARS:]:
        if year != story.span:  # a year's own champion leads its post
            named = listing([_name(story, player) for player in winners[:_MOST_NAMED]])
            yield f"🏆 Champion of {span_name(year)}: {named}"
    if story.months_won:
        yield f"👑 Months won: {_tally(story, story.months_won)}"
    if story.streaks:
        days = {entry.player: int(entry.figure or 0) for entry in story.streaks}
        yield f"🔥 Longest winning streaks, in days: {_tally(story, days)}"
    if hardest := story.hardest:
        day = day_text(date_of(hardest.puzzle), year=True)
        mean = figure(story.title, hardest.mean)
        yield f"😖 Hardest {story.title.name}: {day}, when {hardest.players:,} players averaged {mean}"
    if rivalry := story.rivalry:
        rivals = f"{_name(story, rivalry.one)} and {_name(story, rivalry.other)}"
        yield f"⚔️ Closest rivals: {rivals}, {rivalry.wins[0]:,} days won to {rivalry.wins[1]:,}"


def story_picture(story: Story) -> Picture:
    """Return a story's chart of games a month."""
    months = _games_by_month(story)
    busiest = max(months, key=lambda month: months[month])
    text = f"The busiest month was {busiest:%B %Y}, with {count(months[busiest], 'game')}."
    return Picture("story.png", partial(_draw, story, months), f"A chart of games a month. {text}", text)


def _name(story: Story, player: int) -> str:
    """Return a player's name as the story shows it."""
    return name_text(player, story.names.get(player, ""))


def _tally(story: Story, figures: Mapping[int, int]) -> str:
    """List the leading players, each with their figure."""
    leading = list(figures)[:_MOST_NAMED]
    return listing([f"{_name(story, player)}\u00a0({figures[player]:,})" for player in leading])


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
    headlines = {"game": story.games, "player": story.players, "day": len(story.games_by_day)}
    for place, (noun, number) in enumerate(headlines.items()):
        x = _MARGIN + (place + 0.5) * inner / len(headlines)
        canvas.text(x, 54, f"{number:,}", 44, anchor="mm", bold=True)
        canvas.text(x, 96, noun if number == 1 else f"{noun}s", 22, SOFT, "mm")
    most = max(months.values())
    canvas.text(_MARGIN, 152, f"Games a month, up to {most:,}", 22, SOFT)
    step = inner / len(months)
    for place, games in enumerate(months.values()):
        height = max(2, _TALLEST * games / most)
        shade = colour("y" if games == most else "g", Palette.STANDARD)
        canvas.box(_MARGIN + place * step, _BOTTOM - height, step - 2, height, shade, 3)
    canvas.text(_MARGIN, _BOTTOM + 24, f"{min(months):%b %Y}", 20, SOFT)
    if len(months) > 1:
        canvas.text(_WIDTH - _MARGIN, _BOTTOM + 24, f"{max(months):%b %Y}", 20, SOFT, "rm")
    return canvas.png()
