"""Our story: what stands out in a year, or in all of a server's history."""

from bot.dates.periods import Length, Span
from bot.errors import Refusal
from bot.language import tr
from bot.recaps.stories.render import story_lines, story_picture
from bot.recaps.stories.services import Stories
from bot.standings.render import span_name
from bot.standings.services.tables import Tables
from bot.ui.actions import Action, Reply
from bot.ui.fields import SpanField
from bot.ui.parts import Part
from bot.ui.replies import signed
from bot.ui.request import Request
from bot.ui.screen import PRIMARY, Button, Option, Row, Screen, Select
from bot.wordle.text import dotted, lines


class ShowStory(Action, name="story"):
    """Shows a server's story for a year, or for all time."""

    span: SpanField | None = None  # all time by default

    async def run(self, request: Request, *, tables: Tables, stories: Stories) -> Screen:
        """Draw the story, and offer its other periods."""
        server = request.server
        today = await tables.today(server)
        all_time = Span.around(Length.ALL, today)
        story = await stories.story(server, self.span or all_time)
        if story is None:
            raise Refusal(tr("No result counts here in that period, so there is no story to tell."))
        periods = [all_time, *await stories.years(server)]
        with request.for_audience():
            options = [Option(span_name(span), ShowStory(span)) for span in periods if span != story.span]
            rows: list[Row] = [
                [Button(tr("Post"), PostStory(story.span), PRIMARY)],
                Select(tr("Another period"), options),
            ]
            heading = dotted(
                tr("Our story"), None if story.span.length is Length.ALL else span_name(story.span)
            )
            screen = Screen(lines(f"### {heading}", story_lines(story)), rows, story_picture(story))
            return signed(screen, request) if self.reply is Reply.POST else screen


class PostStory(ShowStory, name="post-story"):
    """Posts a server's story in the channel."""

    reply = Reply.POST


PART = Part(actions=[ShowStory, PostStory])
