"""`/coach`: what a member's habits cost, and a page for each."""

import asyncio
from contextlib import suppress

from discord import app_commands

from bot.coach.render import (
    HABIT_NAMES,
    coaching_text,
    legend,
    lesson_text,
    openers_text,
    skill_chart,
    too_few_text,
)
from bot.coach.rules.lessons import FEWEST_GAMES
from bot.coach.services.coach import Coached
from bot.play.rules.games import Mode
from bot.review.rules.habits import Habit
from bot.ui.actions import Action
from bot.ui.handlers import private
from bot.ui.links import PlayLink, ReviewPuzzleLink
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import PRIMARY, Button, Option, Screen, Select
from bot.wordle.variants import CLASSIC
from cogs.hints.coach.retries import retry_button

_REVIEW_SECONDS = 2
_LONGEST_WAIT = 5  # seconds, since the solver may be busy


@app_commands.command(description="What your habits cost you, from your own games")
@private
async def coach(request: Request) -> Screen:
    return await request.show(ShowCoach())


class ShowCoach(Action, name="coach"):
    async def run(self, request: Request) -> Screen:
        services = request.services
        player = request.player
        coached = await services.coach.of(player)
        # With a long record, the games that wait change little, and aren't worth waiting for.
        if coached.waiting and coached.coaching.games < FEWEST_GAMES + coached.waiting:
            with suppress(TimeoutError):
                await asyncio.wait_for(services.backlog.work_for(player.id, _REVIEW_SECONDS), _LONGEST_WAIT)
            coached = await services.coach.of(player)
        if coached.coaching.games < FEWEST_GAMES:
            return _too_few(coached)
        buttons = [
            *retry_button(coached.to_retry, "Try a turn again"),
            Button("Openers", ShowOwnOpeners()),
            *_add_answer(coached),
            Button("Explain", ExplainCoach()),
        ]
        return Screen(
            coaching_text(coached.coaching, coached.waiting, len(coached.lacking_answer)),
            [_habits(coached) or (), buttons],
            skill_chart(coached.coaching, await services.coach.palette(player)),
        )


def _too_few(coached: Coached) -> Screen:
    text = too_few_text(coached.coaching.games, coached.waiting, len(coached.lacking_answer))
    buttons = [
        Button("Practice", PlayLink.of(Mode.PRACTICE, CLASSIC), PRIMARY),
        Button("Check again", ShowCoach()),
    ]
    return Screen(text, [buttons + _add_answer(coached)])


def _add_answer(coached: Coached) -> list[Button]:
    return [Button("Add an answer", ReviewPuzzleLink(puzzle)) for puzzle in coached.lacking_answer[:1]]


def _habits(coached: Coached, chosen: Habit | None = None) -> Select | None:
    options = [
        Option(HABIT_NAMES[each.habit], ShowLesson(each.habit), each.habit is chosen)
        for each in coached.coaching.habits
    ]
    return Select("Look at a habit", options) if options else None


class ShowLesson(Action, name="coach-lesson"):
    habit: Habit

    async def run(self, request: Request) -> Screen:
        if self.habit is Habit.OPENER:
            return await request.show(ShowOwnOpeners())
        service = request.services.coach
        player = request.player
        coached = await service.of(player)
        lesson = next((each for each in coached.coaching.habits if each.habit is self.habit), None)
        if lesson is None:
            return await request.show(ShowCoach())
        turns = [each for each in coached.to_retry if each.lapse.habit is self.habit]
        label = "Try that turn again" if turns[:1] == [lesson.example] else "Try a turn like it"
        buttons = [*retry_button(turns, label, self.habit), Button("Back", ShowCoach())]
        text = lesson_text(lesson, await service.palette(player))
        return Screen(text, [_habits(coached, self.habit) or (), buttons])


class ShowOwnOpeners(Action, name="coach-openers"):
    async def run(self, request: Request) -> Screen:
        coached = await request.services.coach.of(request.player)
        if not coached.coaching.openers:
            return _too_few(coached)
        rows = [_habits(coached, Habit.OPENER) or (), [Button("Back", ShowCoach())]]
        return Screen(openers_text(coached.coaching), rows)


class ExplainCoach(Action, name="coach-legend"):
    async def run(self, request: Request) -> Screen:
        return Screen(legend(), [[Button("Back", ShowCoach())]])


PART = Part(commands=[coach], actions=[ShowCoach, ShowLesson, ShowOwnOpeners, ExplainCoach])
