"""The review of a paste from a Wordle in another language, which needs its words."""

from bot.errors import Refusal
from bot.language import tr, tr_count
from bot.results.rules.results import Result
from bot.review.readings.render import heading
from bot.review.render.card import review_label
from bot.review.rules.review import PASTED_WORD_SETS, read_guesses
from bot.review.services.played_games import PlayedGames
from bot.titles.squares import SQUARE_COLOURS
from bot.ui.actions import Action, Reply
from bot.ui.consent import perform
from bot.ui.fields import SlugField
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import PRIMARY, Button, Prompt, Screen
from bot.wordle.judge import MAX_GUESSES, judge, shouted
from bot.wordle.text import lines
from cogs.hints.reviews.elsewhere import ReviewWords
from cogs.hints.reviews.last_word import AskMissedWord


class _OnPaste(Action):
    """A control for one of the player's results in another language."""

    slug: SlugField
    puzzle: int

    async def result(self, request: Request, played: PlayedGames) -> Result:
        """Return the result, or refuse if it has gone."""
        found = await played.of_puzzle(request.player, self.puzzle, self.slug)
        if not isinstance(found, Result):
            raise Refusal(tr("That result has changed since. Run `/review` again."))
        return found


class ReviewPaste(_OnPaste, name="review-paste"):
    """The screen that asks for the paste's words."""

    async def run(self, request: Request, *, played: PlayedGames) -> Screen:
        """Show the grid, with the way to give its words."""
        result = await self.result(request, played)
        text = lines(heading(result), result.rows, tr("To review it, I need your words."))
        return Screen(text, [[Button(tr("Add my words"), AskPastesWords(self.slug, self.puzzle), PRIMARY)]])


class AskPastesWords(_OnPaste, name="ask-pastes-words"):
    """The button that asks for the paste's words."""

    reply = Reply.FORM

    async def run(self, request: Request) -> Prompt:
        """Open the form for them."""
        return Prompt(
            review_label(), GivePastesWords(self.slug, self.puzzle), label=tr("Your guesses, in order")
        )


class GivePastesWords(_OnPaste, name="give-pastes-words"):
    """The form that takes the paste's words."""

    async def run(self, request: Request, *, played: PlayedGames) -> Screen | Prompt | None:
        """Review them if they make the paste, or ask for the answer if it was lost."""
        result = await self.result(request, played)
        word_set = PASTED_WORD_SETS[self.slug]
        guesses = read_guesses(request.typed_word, MAX_GUESSES, word_set)
        taken = int(result.score or MAX_GUESSES)
        if len(guesses) != taken:
            raise Refusal(
                tr_count(
                    "That game took {count} guess, and you gave {given}.",
                    "That game took {count} guesses, and you gave {given}.",
                    taken,
                    given=len(guesses),
                )
            )
        if not result.won:
            ask = Button(tr("Add the answer"), AskMissedWord(guesses, hard=False, word_set=word_set), PRIMARY)
            return Screen(lines(heading(result), tr("I have your guesses. What was the word?")), [[ask]])
        for number, (guess, row) in enumerate(zip(guesses, result.rows, strict=False), 1):
            if judge(guess, guesses[-1]) != "".join(SQUARE_COLOURS.get(square, "") for square in row):
                raise Refusal(
                    tr(
                        "Against {answer}, {guess} wouldn't get the colours of your row {row}.",
                        answer=shouted(guesses[-1], word_set),
                        guess=shouted(guess, word_set),
                        row=number,
                    ),
                    word_set,
                )
        review = ReviewWords.read(" ".join(guesses), answer=None, hard=False, word_set=word_set)
        return await perform(review, request)


PART = Part(actions=[ReviewPaste, AskPastesWords, GivePastesWords])
