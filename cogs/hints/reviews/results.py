"""The review of a stored Wordle result, which asks for the words or the answer that it lacks."""

from dataclasses import replace
from functools import partial

import discord

from bot.dates.puzzles import date_of, day_text
from bot.results.render import result_score
from bot.review.rules.review import read_guesses
from bot.review.services.played_games import Played
from bot.solving.rules.advice import Style
from bot.ui.actions import Action, Reply
from bot.ui.consent import perform
from bot.ui.fields import WordsField
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import PRIMARY, Button, Prompt, Screen
from bot.ui.screenshots import hidden_row_screen, see
from bot.wordle.judge import MAX_GUESSES, is_solved, listed_word
from bot.wordle.text import dotted, lines, squares
from cogs.hints.reviews.cards import Card, ShareResult, ask_for_answer, card


async def screenshot_for(
    request: Request, puzzle: int, screenshot: discord.Attachment, answer: str | None = None
) -> Screen | Prompt | None:
    services = request.services
    player = request.player
    seen = await see(services.boards, player, screenshot)
    if seen.hidden is not None:
        return hidden_row_screen(seen, Style(), await services.boards.palette(player))
    guesses = tuple(turn.guess for turn in seen.turns)
    if is_solved(seen.turns):
        answer = guesses[-1]
    return await perform(SaveWords(puzzle, guesses, listed_answer(answer)), request)


def listed_answer(typed: str | None) -> str | None:
    return None if typed is None else listed_word(typed)


class ReviewResult(Card, Action, name="review-result"):
    puzzle: int
    turn: int | None = None

    async def run(self, request: Request) -> Screen:
        words = request.services.words
        player = request.player
        played = await words.of_result(player, self.puzzle)
        if isinstance(played, Played):
            share = Button("Post", ShareResult(self.puzzle))
            screen = await card(request, played, self.turn, partial(ReviewResult, self.puzzle), [share])
            is_undecided = (await words.profile(player)).shows_words is None
            if is_undecided and player.server and not self.turn:
                return _asking_to_show(screen, self.puzzle)
            return screen
        result = played.result
        palette = await words.palette(player)
        if played.guesses:
            name = dotted(f"Wordle {result.puzzle:,}", day_text(date_of(result.puzzle)))
            return ask_for_answer(AskLostWord(self.puzzle, played.guesses), name=name)
        text = lines(
            f"### Review · Wordle {result.puzzle:,} · {result_score(result)}",
            (squares(row, palette) for row in result.rows),
            "To review it, I need your words, or a screenshot of the board.",
        )
        return Screen(text, [[Button("Add my words", AskWords(self.puzzle), PRIMARY)]])


def _asking_to_show(review: Screen, puzzle: int) -> Screen:
    question = "Show your words and reviews to friends who have finished the same puzzle?"
    answers = [
        Button("Show them", ShowMyWords(True, puzzle)),
        Button("Keep them private", ShowMyWords(False, puzzle)),
    ]
    footer = lines(review.footer, question, "-# `/me words` changes it later.")
    return replace(review, footer=footer, rows=[answers, *review.rows])


class ShowMyWords(Action, name="show-my-words"):
    shows: bool
    puzzle: int

    async def run(self, request: Request) -> Screen | Prompt | None:
        await request.services.rooms.set_shows_words(request.player, self.shows)
        return await perform(ReviewResult(self.puzzle), request)


class AskLostWord(Action, name="ask-lost-word"):
    reply = Reply.FORM
    puzzle: int
    guesses: WordsField

    async def run(self, request: Request) -> Prompt:
        return Prompt("The answer", GiveLostWord(self.puzzle, self.guesses))


class GiveLostWord(Action, name="give-lost-word"):
    puzzle: int
    guesses: WordsField

    async def run(self, request: Request) -> Screen | Prompt | None:
        answer = listed_word(request.typed_word)
        return await perform(SaveWords(self.puzzle, self.guesses, answer), request)


class SaveWords(Action, name="save-words"):
    puzzle: int
    guesses: WordsField
    answer: str | None = None

    async def run(self, request: Request) -> Screen | Prompt | None:
        words = request.services.words
        await words.give(request.player, self.puzzle, self.guesses, self.answer)
        return await perform(ReviewResult(self.puzzle), request)


class AskWords(Action, name="ask-words"):
    reply = Reply.FORM
    puzzle: int

    async def run(self, request: Request) -> Prompt:
        label = "Your guesses, in order"
        note = "Such as: crane moist those"
        return Prompt(
            f"Wordle {self.puzzle:,}", GiveWords(self.puzzle), label=label, note=note, takes_picture=True
        )


class GiveWords(Action, name="give-words"):
    puzzle: int

    async def run(self, request: Request) -> Screen | Prompt | None:
        if screenshot := request.uploaded:
            return await screenshot_for(request, self.puzzle, screenshot)
        guesses = read_guesses(request.typed_word, MAX_GUESSES)
        return await perform(SaveWords(self.puzzle, guesses), request)


PART = Part(
    actions=[
        ReviewResult,
        ShowMyWords,
        AskLostWord,
        GiveLostWord,
        SaveWords,
        AskWords,
        GiveWords,
    ]
)
