"""Our story: what stands out in a year, or in all of a server's history."""

from bot.dates.periods import Length, Span
from bot.errors import Refusal
from bot.recaps.stories.render import story_lines, story_picture
from bot.recaps.stories.rules import Story
from bot.standings.render.periods import span_name
from bot.ui.actions import Action, Reply
from bot.ui.fields import SpanField
from bot.ui.parts import Part
from bot.ui.replies import signed
from bot.ui.request import Request
from bot.ui.screen import PRIMARY, Button, Option, Row, Screen, Select
from bot.wordle.text import lines


class ShowStory(Action, name="story"):
    span: SpanField | None = None  # all time by default

    async def run(self, request: Request) -> Screen:
        services = request.services
        server = request.server
        today = await services.tables.today(server)
        all_time = Span.around(Length.ALL, today)
        story = await services.stories.of(server, self.span or all_time)
        if story is None:
            raise Refusal("No result counts here in that period, so there is no story to tell.")
        periods = [all_time, *await services.stories.years(server)]
        options = [Option(span_name(span), ShowStory(span)) for span in periods if span != story.span]
        rows: list[Row] = [
            [Button("Post", PostStory(story.span), PRIMARY)],
            Select("Another period", options),
        ]
        return Screen(_text(story), rows, story_picture(story))


class PostStory(ShowStory, name="post-story"):
    reply = Reply.POST

    async def run(self, request: Request) -> Screen:
        return signed(await super().run(request), request)


def _text(story: Story) -> str:
    period = "" if story.span.length is Length.ALL else f" · {span_name(story.span)}"
    return lines(f"### Our story{period}", story_lines(story))


PART = Part(actions=[ShowStory, PostStory])
