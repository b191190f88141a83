"""`/review`: it finds the game, and asks only for what it lacks."""

from functools import partial

import discord
from discord import app_commands

from bot.client import Tilewise
from bot.errors import Refusal
from bot.members.rules import Player
from bot.play.changes import GameChanged
from bot.play.rules.games import Game
from bot.results.changes import WordsChanged
from bot.results.rules.results import Result
from bot.review.rules.review import read_game, read_guesses, word_set_of_guesses
from bot.review.services.played_games import Played
from bot.solving.rules.advice import Style
from bot.titles import DAILIES
from bot.ui.actions import Action, Reply
from bot.ui.consent import perform
from bot.ui.errors import Objection
from bot.ui.handlers import private
from bot.ui.links import PlayLink, ReviewDayLink, ReviewGameLink, ReviewPuzzleLink
from bot.ui.options import VARIANT_CHOICES
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.scheduler import Timed
from bot.ui.screen import PRIMARY, Button, Prompt, Screen
from bot.ui.screenshots import CLASSIC_ONLY, hidden_row_screen, see
from bot.wordle.judge import MAX_GUESSES, is_solved, listed_word
from bot.wordle.notation import language_of
from bot.working_boards.rules import WorkingBoard
from cogs.hints.reviews.cards import Card, ShareGame, card
from cogs.hints.reviews.results import ReviewResult, SaveWords, listed_answer, screenshot_for
from cogs.hints.reviews.typed import ReviewBoard, ReviewWords, with_answer
from cogs.hints.reviews.variants import ReviewVariant, ReviewWorkingBoard
from solver import WordSet

_NOTHING = "You have no finished game. Paste a Wordle, or give `/review` a game's words or a screenshot."


@app_commands.command(description="Skill and luck of your latest game, or of any game")
@app_commands.describe(
    words="The guesses of a game played elsewhere, such as: crane moist those",
    answer="The answer, if it isn't the last guess",
    hard="Compare with the best guesses in hard mode",
    screenshot="A screenshot of the finished board. Classic Wordle only",
    puzzle="The number of an earlier Wordle of yours, such as 1492",
    variant="Another language, or another length of word",
)
@app_commands.choices(variant=VARIANT_CHOICES)
@private
async def review(
    request: Request,
    words: str | None = None,
    answer: str | None = None,
    hard: bool = False,
    screenshot: discord.Attachment | None = None,
    puzzle: int | None = None,
    variant: str | None = None,
) -> Screen | Prompt | None:
    chosen = WordSet(variant) if variant else None
    local = await request.services.words.language(request.player)
    word_set = word_set_of_guesses(words or "", chosen or language_of(words or "", [WordSet.LIVE, local]))
    if screenshot and words:
        raise Refusal("Give a screenshot or typed words, not both.")
    if answer is not None and words is None and not screenshot:
        return await perform(await _answering(request, puzzle, answer), request)
    if screenshot and not word_set.is_classic:
        raise Refusal(f"{CLASSIC_ONLY} Type your guesses in `words:` instead.")
    if not word_set.is_classic:
        return await perform(await _in_variant(request, word_set, words, answer, hard, puzzle), request)
    if screenshot and puzzle is not None:
        return await screenshot_for(request, puzzle, screenshot, answer)
    if screenshot:
        return await _review_screenshot(request, screenshot, answer, hard)
    if words is None:
        found = await _latest(request, chosen) if puzzle is None else ReviewPuzzle(puzzle)
        return await perform(found, request)
    if puzzle is not None:
        return await perform(
            SaveWords(puzzle, read_guesses(words, MAX_GUESSES), listed_answer(answer)), request
        )
    if answer is None and (
        lost := await request.services.words.lost_with(request.player, read_guesses(words, MAX_GUESSES))
    ):
        return await perform(ReviewResult(lost), request)
    return await perform(ReviewWords(*read_game(words, answer, hard, most=MAX_GUESSES), hard), request)


async def _answering(request: Request, puzzle: int | None, answer: str) -> Action:
    """An answer for the guesses that are stored. It can also put a mistaken one right."""
    if puzzle is not None:
        played = await request.services.words.of_result(request.player, puzzle)
        if played.guesses:
            return SaveWords(puzzle, played.guesses, listed_word(answer))
    raise Refusal("Give the game's `words` as well as its answer.")


async def _in_variant(
    request: Request,
    words: WordSet,
    guesses: str | None,
    answer: str | None,
    hard: bool,
    puzzle: int | None,
) -> Action:
    if puzzle is None:
        return ReviewVariant.typed(guesses, answer, hard, words) if guesses else await _latest(request, words)
    if guesses or words not in DAILIES:
        raise Refusal("`puzzle` is for a Wordle, or for one of my dailies. Leave it out for this game.")
    return ReviewPuzzle(puzzle, DAILIES[words].slug)


async def _review_screenshot(
    request: Request, screenshot: discord.Attachment, answer: str | None = None, hard: bool = False
) -> Screen | Prompt | None:
    services = request.services
    player = request.player
    seen = await see(services.boards, player, screenshot)
    if seen.hidden is not None:
        return hidden_row_screen(seen, Style(), await services.boards.palette(player))
    if is_solved(seen.turns) or answer:
        return await perform(with_answer(seen.turns, answer or seen.turns[-1].guess, hard), request)
    return await perform(ReviewBoard(seen.turns), request)


class ReviewGame(Card, ReviewGameLink):
    async def run(self, request: Request) -> Screen | Prompt | None:
        services = request.services
        player = request.player
        if self.game_id is None:
            return await perform(await _latest(request), request)
        game = await services.reviews.finished(player, self.game_id)
        at_turn = partial(ReviewGame, game.id)
        if game.player and game.player != player.id:
            racer = Player(game.player, await services.reviews.name_of(game.player, player.server))
            return await card(request, Played.of(game), self.turn, at_turn, friend=racer)
        return await card(request, Played.of(game), self.turn, at_turn, [Button("Post", ShareGame(game.id))])


async def _latest(request: Request, words: WordSet | None = None) -> Action:
    """The review of the last game that was finished, in these words if they are given."""
    services = request.services
    await services.dailies.end_abandoned(services.now())
    match await services.words.latest(request.player, words):
        case Game() as game:
            return ReviewGame(game.id)
        case Result() as result:
            return ReviewResult(result.puzzle)
        case WorkingBoard() as board if board.variant.is_classic:
            return ReviewBoard(board.turns[:MAX_GUESSES])
        case WorkingBoard():
            return ReviewWorkingBoard()
        case None if words and not words.is_classic:
            raise Refusal(f"You have no finished game in {words.label}. To review any game, add its `words`.")
        case None:
            raise Objection(Screen(_NOTHING, [[Button("Play", PlayLink(), PRIMARY)]]))


class ReviewPuzzle(ReviewPuzzleLink):
    reply = Reply.PRIVATE

    async def run(self, request: Request) -> Screen | Prompt | None:
        words = request.services.words
        found = await words.of_puzzle(request.player, self.puzzle, self.slug)
        if isinstance(found, Game):
            return await perform(ReviewGame(found.id), request)
        return await perform(ReviewResult(self.puzzle), request)


class ReviewDay(ReviewDayLink):
    reply = Reply.PRIVATE

    async def run(self, request: Request) -> Screen | Prompt | None:
        try:
            await request.services.words.of_puzzle(request.player, self.puzzle)
        except Refusal:
            return await perform(ReviewGame(), request)
        return await perform(ReviewPuzzle(self.puzzle), request)


def part(bot: Tilewise) -> Part:
    return Part(
        commands=[review],
        actions=[ReviewGame, ReviewPuzzle, ReviewDay],
        jobs=[Timed(bot.services.backlog.work, wakes_on=(GameChanged, WordsChanged))],
    )
