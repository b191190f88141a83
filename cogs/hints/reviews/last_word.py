"""The question about six typed words, which may be a win or a loss."""

from bot.language import tr
from bot.review.render.card import review_label
from bot.ui.actions import Action, Reply
from bot.ui.consent import perform
from bot.ui.fields import WordsField
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import Button, Prompt, Screen
from bot.wordle.text import lines, word_label
from cogs.hints.reviews.elsewhere import ReviewWords
from solver import WordSet


class AskIfWon(Action, name="six"):  # short names leave room for six words of eight letters
    """The question whether the last of six guesses was the answer."""

    guesses: WordsField
    hard: bool
    word_set: WordSet

    async def run(self, request: Request) -> Screen:
        """Ask, with a button for each answer."""
        won = Button(tr("Yes, I won"), ReviewSix(self.guesses, self.hard, self.word_set, won=True))
        lost = Button(tr("No, add the answer"), AskMissedWord(self.guesses, self.hard, self.word_set))
        text = lines(f"### {review_label()}", tr("Was **{word}** the answer?", word=self.guesses[-1].upper()))
        return Screen(text, [[won, lost]], word_set=self.word_set)


class AskMissedWord(Action, name="six-lost"):
    """The button that asks for the answer that six guesses missed."""

    reply = Reply.FORM
    guesses: WordsField
    hard: bool
    word_set: WordSet

    async def run(self, request: Request) -> Prompt:
        """Open the form for the answer."""
        review = ReviewSix(self.guesses, self.hard, self.word_set, won=False)
        return Prompt(tr("The answer"), review, label=word_label(self.word_set))


class ReviewSix(Action, name="six-end"):
    """The review of six guesses, once the player has said how they ended."""

    guesses: WordsField
    hard: bool
    word_set: WordSet
    won: bool

    async def run(self, request: Request) -> Screen | Prompt | None:
        """Review them against the last guess, or against the answer that was typed."""
        answer = self.guesses[-1] if self.won else request.typed_word
        return await perform(
            ReviewWords.read(" ".join(self.guesses), answer, self.hard, self.word_set), request
        )


PART = Part(actions=[AskIfWon, AskMissedWord, ReviewSix])
