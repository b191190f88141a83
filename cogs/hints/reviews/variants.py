"""Reviews of games played elsewhere in other word sets. Unlike a Wordle's, their words join no result."""

from dataclasses import replace

import solver
from bot.errors import Refusal
from bot.review.rules.review import ONE_BOARD_ONLY, read_game, read_guesses
from bot.review.services.played_games import Played
from bot.ui.actions import Action, Reply
from bot.ui.consent import perform
from bot.ui.fields import WordsField
from bot.ui.links import ReviewWorkingBoardLink
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import Button, Prompt, Screen
from bot.wordle.judge import MAX_GUESSES, fits, is_solved, shouted, spelled, until_solved
from bot.wordle.text import word_label
from bot.working_boards.rules import WorkingBoard
from cogs.hints.reviews.cards import Card, ShareVariant, ask_for_answer, card
from solver import WordSet


class ReviewVariant(Card, Action, name="rv"):  # the short name leaves room for seven words of eight letters
    guesses: WordsField
    answer: str
    hard: bool
    words: WordSet
    turn: int | None = None

    @classmethod
    def typed(cls, guesses: str, answer: str | None, hard: bool, words: WordSet) -> "ReviewVariant":
        """The answer is the last guess, unless it is given."""
        word = spelled(answer or read_guesses(guesses, MAX_GUESSES, words)[-1], words)
        if not solver.is_word(word, words):
            raise Refusal(f"The answer, {shouted(word, words)}, isn't in my list, so I can't rate that game.")
        return cls(*read_game(guesses, word, hard, words, MAX_GUESSES), hard, words)

    async def run(self, request: Request) -> Screen:
        played = Played(self.guesses, self.answer, self.hard, word_set=self.words)
        share = Button("Post", ShareVariant(self.guesses, self.answer, self.hard, self.words))
        return await card(request, played, self.turn, lambda turn: replace(self, turn=turn), [share])


class ReviewWorkingBoard(ReviewWorkingBoardLink):
    reply = Reply.PRIVATE

    async def run(self, request: Request) -> Screen | Prompt | None:
        board = await _finished_board(request)
        if not is_solved(board.turns):
            return ask_for_answer(AskBoardAnswer())
        return await perform(_with_answer(board, until_solved(board.turns)[-1].guess), request)


class AskBoardAnswer(Action, name="ask-board-answer"):
    reply = Reply.FORM

    async def run(self, request: Request) -> Prompt:
        board = await _finished_board(request)
        return Prompt("The answer", GiveBoardAnswer(), label=word_label(board.word_set))


class GiveBoardAnswer(Action, name="give-board-answer"):
    async def run(self, request: Request) -> Screen | Prompt | None:
        board = await _finished_board(request)
        return await perform(_with_answer(board, request.typed_word), request)


async def _finished_board(request: Request) -> WorkingBoard:
    board = await request.services.boards.last(request.player)
    if board is None or not board.finished:
        raise Refusal("That game has made way for another. Give `/review` its `words` and `variant`.")
    if board.others:
        raise Refusal(ONE_BOARD_ONLY)
    return board


def _with_answer(board: WorkingBoard, typed: str) -> ReviewVariant:
    turns = until_solved(board.turns)[:MAX_GUESSES]
    answer = spelled(typed, board.word_set)
    if not fits(answer, turns):
        raise Refusal(f"{shouted(answer, board.word_set)} doesn't fit that board's colours.")
    return ReviewVariant.typed(" ".join(turn.guess for turn in turns), answer, False, board.word_set)


PART = Part(actions=[ReviewVariant, ReviewWorkingBoard, AskBoardAnswer, GiveBoardAnswer])
