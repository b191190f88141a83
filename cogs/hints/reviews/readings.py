"""The screens on which a player confirms the bot's reading of a bare paste.

What they have settled so far travels in the buttons' ids, so nothing is stored until they confirm it.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Self

from bot.errors import Refusal
from bot.formats import number_text
from bot.language import tr
from bot.members.rules import Palette
from bot.review.readings import render
from bot.review.readings.rules import FORGOTTEN, ON_BUTTONS, OPEN, Draft, impossible_row
from bot.review.readings.services import Readings, ReadPaste
from bot.review.services.played_games import Played
from bot.review.services.reviews import Reviews
from bot.ui.actions import Action, Reply
from bot.ui.consent import perform
from bot.ui.fields import WordsField
from bot.ui.links import ChangeWordsLink, OpenReadingLink
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import PRIMARY, Button, Option, Prompt, Row, Screen, Select
from bot.wordle.judge import SOLVED, judge, listed_word, possible_answer
from bot.wordle.text import squares
from cogs.hints.reviews.cards import Card
from cogs.hints.reviews.elsewhere import AskWords, ReviewResult
from solver import WordSet

_THE_ANSWER = -1  # as the row that is asked about


class _OnDraft(Action):
    """A control that carries a draft of the player's Wordle."""

    puzzle: int
    answer: str  # or OPEN
    answer_is_own: bool
    guesses: WordsField
    row: int | None = None  # the index that it is about; by default, the first in doubt

    @classmethod
    def of(cls, puzzle: int, draft: Draft, row: int | None = None) -> Self:
        """Return this control for a draft."""
        return cls(puzzle, draft.answer or OPEN, draft.answer_is_own, draft.guesses or (OPEN,), row)

    @property
    def draft(self) -> Draft:
        """What the player has settled so far."""
        return Draft(None if self.answer == OPEN else self.answer, self.answer_is_own, self.guesses)


class OpenReading(OpenReadingLink):
    """The reading of a Wordle that has only its colours."""

    reply = Reply.PRIVATE

    async def run(self, request: Request, *, readings: Readings) -> Screen | Prompt | None:
        """Start the reading, or show the review if the player has confirmed all that they remember."""
        result = await readings.paste(request.player, self.puzzle)
        if await readings.partly_confirmed(request.player, result):
            return await perform(ReviewPartial(self.puzzle), request)
        return await perform(ShowReading.of(self.puzzle, Draft()), request)


class ChangeWords(ChangeWordsLink):
    """The reading of a Wordle whose words are stored."""

    async def run(self, request: Request, *, readings: Readings) -> Screen | Prompt | None:
        """Show the stored words, any of which can be changed."""
        draft = await readings.confirmed(request.player, self.puzzle)
        return await perform(ShowReading.of(self.puzzle, draft), request)


class ShowReading(_OnDraft, name="reading"):
    """A reading, with the question that comes next."""

    async def run(self, request: Request, *, readings: Readings) -> Screen:
        """Read the rows that are still open, and ask."""
        paste = await readings.read(request.player, self.puzzle, self.draft, self.row)
        return reading_screen(paste, await readings.palette(request.player), self.row)


def reading_screen(paste: ReadPaste, palette: Palette, row: int | None = None) -> Screen:
    """Return a reading's screen, which asks about this row, or the first in doubt, or else the whole."""
    reading = paste.reading
    puzzle = paste.result.puzzle
    all_words = Button(tr("Add my words"), AskWords(puzzle))
    if not reading.rows or row == _THE_ANSWER:
        return _answer_screen(paste, palette, all_words)
    asked = row if row in range(len(reading.rows)) else reading.question
    text = render.reading_text(paste.result, reading, asked, palette)
    changes = [
        Option(tr("Row {row}", row=index + 1), ShowReading.of(puzzle, reading.draft, index))
        for index, each in enumerate(reading.rows)
        if each.feedback != SOLVED and index != asked
    ]
    changes.append(Option(tr("The answer"), ShowReading.of(puzzle, reading.draft, _THE_ANSWER)))
    change = Select(tr("Change a word"), changes)
    if asked is None:
        confirm = Button(tr("Yes, review it"), Confirm.of(puzzle, reading.accepted()), PRIMARY)
        return Screen(text, [[confirm, all_words], change])

    def choose(guess: str) -> Action:
        """Return the action that settles the row that is asked about."""
        return ShowReading.of(puzzle, reading.choosing(asked, guess))

    typed = Button(tr("Type it"), AskTyped.of(puzzle, reading.accepted(asked), asked))
    ways_out = [typed, Button(tr("I don't remember"), choose(FORGOTTEN)), all_words]
    return Screen(text, [*_choices(reading.rows[asked].choices, choose), ways_out, change])


def _answer_screen(paste: ReadPaste, palette: Palette, all_words: Button) -> Screen:
    """Return the screen that asks for the day's word."""
    reading = paste.reading
    puzzle = paste.result.puzzle
    choices = _choices(reading.answers, lambda answer: ShowReading.of(puzzle, Draft(answer)))
    typed = Button(tr("Type the word"), AskTyped.of(puzzle, reading.draft, _THE_ANSWER))
    buttons = [typed if choices else replace(typed, style=PRIMARY), all_words]
    if reading.rows:
        buttons.append(Button(tr("Back"), ShowReading.of(puzzle, reading.draft)))
    return Screen(render.answer_question(paste.result, reading, palette), [*choices, buttons])


def _choices(words: Sequence[str], choose: Callable[[str], Action]) -> list[Row]:
    """Return a button for each of the likeliest words, and a list of the rest in alphabetical order."""
    buttons = [Button(word.upper(), choose(word), PRIMARY) for word in words[:ON_BUTTONS]]
    options = [Option(word.upper(), choose(word)) for word in sorted(words[ON_BUTTONS:])]
    rows: list[Row] = [buttons] if buttons else []
    return [*rows, Select(tr("More words"), options)] if options else rows


class AskTyped(_OnDraft, name="reading-ask"):
    """The button that asks for one word: a row's, or the answer."""

    reply = Reply.FORM

    async def run(self, request: Request) -> Prompt:
        """Open the form for that word."""
        heading = f"Wordle {number_text(self.puzzle)}"
        if self.row is None or self.row == _THE_ANSWER:
            return Prompt(heading, GiveTypedAnswer.of(self.puzzle, self.draft), label=tr("The day's word"))
        give = GiveTypedRow.of(self.puzzle, self.draft, self.row)
        return Prompt(heading, give, label=tr("Your guess in row {row}", row=self.row + 1))


class GiveTypedAnswer(_OnDraft, name="reading-word"):
    """The form that takes the day's word."""

    async def run(self, request: Request, *, readings: Readings) -> Screen | Prompt | None:
        """Read the game against that word, or refuse one that can't have given its colours."""
        answer = possible_answer(request.typed_word, WordSet.LIVE)
        result = await readings.paste(request.player, self.puzzle)
        if (index := impossible_row(result.rows, answer)) is not None:
            raise Refusal(
                tr(
                    "Against {answer}, no word would get the colours of your row {row}.",
                    answer=answer.upper(),
                    row=index + 1,
                )
            )
        kept = self.guesses if answer == self.answer else ()
        draft = Draft(answer, answer_is_own=True, guesses=kept)
        return await perform(ShowReading.of(self.puzzle, draft), request)


class GiveTypedRow(_OnDraft, name="reading-row"):
    """The form that takes one row's word."""

    async def run(self, request: Request, *, readings: Readings) -> Screen | Prompt | None:
        """Settle the row, or refuse a word that wouldn't get its colours."""
        guess = listed_word(request.typed_word)
        index = self.row or 0
        result = await readings.paste(request.player, self.puzzle)
        answer = self.draft.answer
        if answer and index < len(result.rows) and (earned := judge(guess, answer)) != result.rows[index]:
            palette = await readings.palette(request.player)
            raise Refusal(
                tr(
                    "Against {answer}, {guess} gets {earned}, but your row {row} is {colours}. "
                    "If I have the answer wrong, choose it under **Change a word**.",
                    answer=answer.upper(),
                    guess=guess.upper(),
                    earned=squares(earned, palette),
                    row=index + 1,
                    colours=squares(result.rows[index], palette),
                )
            )
        return await perform(ShowReading.of(self.puzzle, self.draft.with_guess(index, guess)), request)


class Confirm(_OnDraft, name="reading-yes"):
    """The player's word that a reading is their game."""

    async def run(self, request: Request, *, readings: Readings) -> Screen | Prompt | None:
        """Store it and show the review, or read the game again if its grid has changed."""
        if not await readings.confirm(request.player, self.puzzle, self.draft):
            return await perform(ShowReading.of(self.puzzle, self.draft), request)
        if FORGOTTEN in self.guesses:
            return await perform(ReviewPartial(self.puzzle), request)
        return await perform(ReviewResult(self.puzzle), request)


class ReviewPartial(Card, Action, name="review-partial"):
    """The review of a game with a forgotten row, in which the bot's likeliest word stands in."""

    puzzle: int
    turn: int | None = None

    async def run(self, request: Request, *, readings: Readings, reviews: Reviews) -> Screen:
        """Show the card. It can't be posted, since a guess is for its owner alone."""
        player = request.player
        draft = await readings.partly_confirmed(player, await readings.paste(player, self.puzzle))
        if draft is None or draft.answer is None or self.reply is Reply.POST:
            raise Refusal(tr("That result has changed since. Run `/review` again."))
        paste = await readings.read(player, self.puzzle, draft)
        guesses = tuple(row.guess for row in paste.reading.rows)
        played = Played.of_result(paste.result, guesses, draft.answer)
        change = Button(tr("Change a word"), ShowReading.of(self.puzzle, draft))
        return await self.show(request, reviews, replace(played, stand_ins=paste.reading.forgotten), [change])


PART = Part(
    actions=[
        OpenReading,
        ChangeWords,
        ShowReading,
        AskTyped,
        GiveTypedAnswer,
        GiveTypedRow,
        Confirm,
        ReviewPartial,
    ]
)
