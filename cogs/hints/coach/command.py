"""`/coach`: what a member's habits cost, and a page for each."""

from discord import app_commands

from bot.coach.render.lessons import HABIT_NAMES, coaching_text, legend, lesson_text, too_few_text
from bot.coach.render.openers import opener_cost_text, opener_question, openers_text
from bot.coach.render.progress import skill_chart
from bot.coach.rules.lessons import FEWEST_GAMES
from bot.coach.services.backlog import Backlog
from bot.coach.services.coach import Coach, Coached
from bot.coach.services.usual_openers import UsualOpener, UsualOpeners
from bot.dates.puzzles import date_of
from bot.formats import day_text, number_text
from bot.language import tr, translatable
from bot.play.rules.games import Mode
from bot.review.rules.habits import Habit
from bot.ui.actions import Action, Reply
from bot.ui.handlers import private
from bot.ui.links import PlayLink, ReviewPuzzleLink
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import PRIMARY, Button, Option, Prompt, Row, Screen, Select
from bot.wordle.variants import CLASSIC
from cogs.hints.coach.retries import retry_button


@app_commands.command(
    name="coach", description=translatable("What your habits cost you, from your own games")
)
@private
async def coach_command(request: Request) -> Screen:
    """Show what the player's habits cost them."""
    return await request.show(ShowCoach())


class ShowCoach(Action, name="coach"):
    """The coach's first page."""

    async def run(
        self, request: Request, *, coach: Coach, backlog: Backlog, usual_openers: UsualOpeners
    ) -> Screen:
        """Show the player's costliest habits and their skill, or say that there are too few games."""
        coached = await coach.for_player(request.player)
        # With a long record, the games that wait change little, and aren't worth waiting for.
        if coached.waiting and coached.coaching.games < FEWEST_GAMES + coached.waiting:
            await backlog.hurry(request.player.id)
            coached = await coach.for_player(request.player)
        if coached.coaching.games < FEWEST_GAMES:
            return _too_few(coached, await usual_openers.of(request.player))
        buttons = [
            *retry_button(coached.to_retry, tr("Try a turn again")),
            Button(tr("Openers"), ShowOwnOpeners()),
            *_add_answer(coached),
            Button(tr("Explain"), ExplainCoach()),
        ]
        return Screen(
            coaching_text(coached.coaching, coached.waiting, len(coached.lacking_answer)),
            [_habits(coached), _to_confirm(coached), buttons],
            skill_chart(coached.coaching, coached.palette),
        )


def _too_few(coached: Coached, usual: UsualOpener | None) -> Screen:
    """Return the screen for too few games, on which a member who pastes can learn about their opener."""
    opener, choices = _about_opener(usual) if usual else (None, [])
    text = too_few_text(coached.coaching.games, coached.waiting, len(coached.lacking_answer), opener)
    buttons = [
        Button(tr("Practice"), PlayLink.of(Mode.PRACTICE, CLASSIC), PRIMARY),
        Button(tr("Check again"), ShowCoach()),
    ]
    return Screen(text, [choices, _to_confirm(coached), buttons + _add_answer(coached)])


def _about_opener(usual: UsualOpener) -> tuple[str, list[Button]]:
    """Return what a member's usual opener costs, or else the question of which it is, with the buttons."""
    if usual.cost:
        return opener_cost_text(usual.cost, usual.wordles), [Button(tr("Change my opener"), AskOpener())]
    guesses = [Button(word.upper(), ConfirmOpener(word), PRIMARY) for word in usual.guesses]
    return opener_question(bool(guesses)), [*guesses, Button(tr("Type my opener"), AskOpener())]


def _to_confirm(coached: Coached) -> Row:
    """Return the menu of the last few days' pastes that lack their words, if there are any."""
    options = [
        Option(
            f"Wordle {number_text(puzzle)}", ReviewPuzzleLink(puzzle), description=day_text(date_of(puzzle))
        )
        for puzzle in coached.to_confirm
    ]
    return Select(tr("Confirm a recent Wordle's words"), options) if options else ()


def _add_answer(coached: Coached) -> list[Button]:
    """Return a button to give a lost game's answer, if any game lacks one."""
    return [Button(tr("Add an answer"), ReviewPuzzleLink(puzzle)) for puzzle in coached.lacking_answer[:1]]


def _habits(coached: Coached, chosen: Habit | None = None) -> Row:
    """Return the menu of the player's habits, if they have any."""
    options = [
        Option(tr(HABIT_NAMES[each.habit]), ShowLesson(each.habit), each.habit is chosen)
        for each in coached.coaching.habits
    ]
    return Select(tr("Look at a habit"), options) if options else ()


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
        label = tr("Try that turn again") if turns[:1] == [lesson.example] else tr("Try a turn like it")
        buttons = [*retry_button(turns, label, self.habit), Button(tr("Back"), ShowCoach())]
        text = lesson_text(lesson, coached.palette)
        return Screen(text, [_habits(coached, self.habit), buttons])


class ShowOwnOpeners(Action, name="coach-openers"):
    """The coach's page about the player's openers."""

    async def run(self, request: Request, *, coach: Coach) -> Screen:
        """Show the openers that the player uses most."""
        coached = await coach.for_player(request.player)
        if not coached.coaching.openers:
            return await request.show(ShowCoach())
        rows = [_habits(coached, Habit.OPENER), [Button(tr("Back"), ShowCoach())]]
        return Screen(openers_text(coached.coaching), rows)


class AskOpener(Action, name="coach-ask-opener"):
    """The button that asks for the player's usual opener."""

    reply = Reply.FORM

    async def run(self, request: Request) -> Prompt:
        """Open the form for the word."""
        return Prompt(tr("Your usual opener"), ConfirmOpener())


class ConfirmOpener(Action, name="coach-opener"):
    """The button, or the form, that names the player's usual opener."""

    word: str | None = None  # None for the form

    async def run(self, request: Request, *, usual_openers: UsualOpeners) -> Screen:
        """Store the opener, and show what it costs."""
        await usual_openers.confirm(request.player, self.word or request.typed_word)
        return await request.show(ShowCoach())


class ExplainCoach(Action, name="coach-legend"):
    """The coach's Explain button."""

    async def run(self, request: Request) -> Screen:
        """Say how to read the coach's figures."""
        return Screen(legend(), [[Button(tr("Back"), ShowCoach())]])


PART = Part(
    commands=[coach_command],
    actions=[ShowCoach, ShowLesson, ShowOwnOpeners, AskOpener, ConfirmOpener, ExplainCoach],
)
