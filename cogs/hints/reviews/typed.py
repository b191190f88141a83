"""The review of a classic game that was typed in, or read from a screenshot."""

from dataclasses import replace

from bot.errors import Refusal
from bot.play.rules.help_topics import Topic
from bot.results.rules.words import Words
from bot.review.rules.review import read_game
from bot.review.services.played_games import Played
from bot.ui.actions import Action, Reply
from bot.ui.consent import perform
from bot.ui.fields import TurnsField, WordsField
from bot.ui.links import ReviewBoardLink
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import PRIMARY, Button, Prompt, Screen
from bot.ui.screenshots import record_button
from bot.wordle.judge import MAX_GUESSES, fits, is_solved, listed_word
from cogs.hints.reviews.cards import Card, ShareWords, ask_for_answer, card
from cogs.hints.reviews.results import ReviewResult, SaveWords
from solver import Turn


def with_answer(turns: tuple[Turn, ...], typed: str, hard: bool = False) -> "ReviewWords":
    if not fits(answer := listed_word(typed), turns):
        raise Refusal(f"{answer.upper()} doesn't fit that board's colours.")
    return ReviewWords(*read_game(" ".join(turn.guess for turn in turns), answer, hard), hard)


class ReviewWords(Card, Action, name="review-words"):
    guesses: WordsField
    answer: str
    hard: bool
    turn: int | None = None

    async def run(self, request: Request) -> Screen:
        services = request.services
        player = request.player
        played = Played(self.guesses, self.answer, self.hard)
        note = None
        await services.assists.check(player.id, Topic(turns=played.turns))  # before anything is stored
        grid = tuple(turn.feedback for turn in played.turns)
        joined = await services.words.join(player, Words(self.guesses, self.answer), grid)
        if joined.result:
            return await request.show(ReviewResult(joined.result.puzzle, self.turn))
        if joined.misfit:
            note = f"-# Not saved as your Wordle {joined.misfit[0].puzzle:,}: {joined.misfit[1]}."
        share = Button("Post", ShareWords(self.guesses, self.answer, self.hard))
        buttons = [share, *await record_button(services.words, player, played.turns)]
        if puzzle := await services.words.gridless_puzzle(player, Words(self.guesses, self.answer)):
            save = SaveWords(puzzle, self.guesses, self.answer)
            buttons.insert(0, Button(f"Save to Wordle {puzzle:,}", save, PRIMARY))
        return await card(
            request, played, self.turn, lambda turn: replace(self, turn=turn), buttons, note=note
        )


class ReviewBoard(ReviewBoardLink):
    reply = Reply.PRIVATE

    async def run(self, request: Request) -> Screen | Prompt | None:
        if is_solved(self.turns):
            return await perform(with_answer(self.turns, self.turns[-1].guess), request)
        if len(self.turns) < MAX_GUESSES:
            raise Refusal("That game isn't finished. `/hint` helps with it.")
        services = request.services
        player = request.player
        guesses, grid = zip(*((turn.guess, turn.feedback) for turn in self.turns), strict=True)
        if result := (await services.words.join(player, Words(guesses, None), grid)).result:
            return await perform(ReviewResult(result.puzzle), request)
        return ask_for_answer(AskAnswer(self.turns), await record_button(services.words, player, self.turns))


class AskAnswer(Action, name="ask-answer"):
    reply = Reply.FORM
    turns: TurnsField

    async def run(self, request: Request) -> Prompt:
        return Prompt("The answer", GiveAnswer(self.turns))


class GiveAnswer(Action, name="give-answer"):
    turns: TurnsField

    async def run(self, request: Request) -> Screen | Prompt | None:
        return await perform(with_answer(self.turns, request.typed_word), request)


PART = Part(actions=[ReviewWords, ReviewBoard, AskAnswer, GiveAnswer])
