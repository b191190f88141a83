"""`/coach`: what a member's habits cost, and a page for each."""

from discord import app_commands

from bot.coach import render
from bot.coach.rules.lessons import FEWEST_GAMES
from bot.coach.services.backlog import Backlog
from bot.coach.services.coach import Coach, Coached
from bot.play.rules.games import Mode
from bot.review.rules.habits import Habit
from bot.ui.actions import Action
from bot.ui.handlers import private
from bot.ui.links import PlayLink, ReviewPuzzleLink
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import PRIMARY, Button, Option, Row, Screen, Select
from bot.wordle.variants import CLASSIC
from cogs.hints.coach.retries import retry_button


@app_commands.command(name="coach", description="What your habits cost you, from your own games")
@private
async def coach_command(request: Request) -> Screen:
    """Show what the player's habits cost them."""
    return await request.show(ShowCoach())


class ShowCoach(Action, name="coach"):
    """The coach's first page."""

    async def run(self, request: Request, *, coach: Coach, backlog: Backlog) -> Screen:
        """Show the player's costliest habits and their skill, or say that there are too few games."""
        coached = await coach.for_player(request.player)
        # With a long record, the games that wait change little, and aren't worth waiting for.
        if coached.waiting and coached.coaching.games < FEWEST_GAMES + coached.waiting:
            await backlog.hurry(request.player.id)
            coached = await coach.for_player(request.player)
        if coached.coaching.games < FEWEST_GAMES:
            return _too_few(coached)
        buttons = [
            *retry_button(coached.to_retry, "Try a turn again"),
            Button("Openers", ShowOwnOpeners()),
            *_add_answer(coached),
            Button("Explain", ExplainCoach()),
        ]
        return Screen(
            render.coaching_text(coached.coaching, coached.waiting, len(coached.lacking_answer)),
            [_habits(coached), buttons],
            render.skill_chart(coached.coaching, coached.palette),
        )


def _too_few(coached: Coached) -> Screen:
    """Return the screen that says there are too few games to coach."""
    text = render.too_few_text(coached.coaching.games, coached.waiting, len(coached.lacking_answer))
    buttons = [
        Button("Practice", PlayLink.of(Mode.PRACTICE, CLASSIC), PRIMARY),
        Button("Check again", ShowCoach()),
    ]
    return Screen(text, [buttons + _add_answer(coached)])


def _add_answer(coached: Coached) -> list[Button]:
    """Return a button to give a lost game's answer, if any game lacks one."""
    return [Button("Add an answer", ReviewPuzzleLink(puzzle)) for puzzle in coached.lacking_answer[:1]]


def _habits(coached: Coached, chosen: Habit | None = None) -> Row:
    """Return the menu of the player's habits, if they have any."""
    options = [
        Option(render.HABIT_NAMES[each.habit], ShowLesson(each.habit), each.habit is chosen)
        for each in coached.coaching.habits
    ]
    return Select("Look at a habit", options) if options else ()


class ShowLesson(Action, name="coach-lesson"):
    """The coach's page about one habit."""

    habit: Habit

    async def run(self, request: Request, *, coach: Coach) -> Screen:
        """Show the habit's tip, its cost and an example."""
        if self.habit is Habit.OPENER:
            return await request.show(ShowOwnOpeners())
        coached = await coach.for_player(request.player)
        lesson = next((each for each in coached.coaching.habits if each.habit is self.habit), None)
        if lesson is None:
            return await request.show(ShowCoach())
        turns = coached.turns_of(self.habit)
        label = "Try that turn again" if turns[:1] == [lesson.example] else "Try a turn like it"
        buttons = [*retry_button(turns, label, self.habit), Button("Back", ShowCoach())]
        text = render.lesson_text(lesson, coached.palette)
        return Screen(text, [_habits(coached, self.habit), buttons])


class ShowOwnOpeners(Action, name="coach-openers"):
    """The coach's page about the player's openers."""

    async def run(self, request: Request, *, coach: Coach) -> Screen:
        """Show the openers that the player uses most."""
        coached = await coach.for_player(request.player)
        if not coached.coaching.openers:
            return _too_few(coached)
        rows = [_habits(coached, Habit.OPENER), [Button("Back", ShowCoach())]]
        return Screen(render.openers_text(coached.coaching), rows)


class ExplainCoach(Action, name="coach-legend"):
    """The coach's Explain button."""

    async def run(self, request: Request) -> Screen:
        """Say how to read the coach's figures."""
        return Screen(render.legend(), [[Button("Back", ShowCoach())]])


PART = Part(commands=[coach_command], actions=[ShowCoach, ShowLesson, ShowOwnOpeners, ExplainCoach])
