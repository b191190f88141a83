"""`/review`: it finds the game, and asks only for what it lacks."""

import discord
from discord import app_commands

from bot.coach.services.backlog import Backlog
from bot.dates.puzzles import date_of
from bot.errors import Refusal
from bot.formats import day_text, number_text
from bot.hints.services.working_boards import WorkingBoards
from bot.language import tr, tr_as, translatable
from bot.members.rules import Player
from bot.play.changes import GameChanged
from bot.play.rules.games import Game
from bot.recaps.today.services import DayViews
from bot.results.changes import WordsChanged
from bot.results.rules.ledger import Key
from bot.results.rules.results import Result
from bot.review.rules.review import PASTED_WORD_SETS, read_guesses, word_set_of_guesses
from bot.review.services.played_games import Played, PlayedGames
from bot.review.services.reviews import Reviews
from bot.titles import DAILIES
from bot.ui.actions import Action, Reply
from bot.ui.consent import perform
from bot.ui.errors import Objection
from bot.ui.handlers import private
from bot.ui.links import PlayLink, ReviewDayLink, ReviewFriendLink, ReviewGameLink, ReviewPuzzleLink
from bot.ui.options import VARIANT_CHOICES
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.scheduler import Timed
from bot.ui.screen import PRIMARY, Button, Prompt, Screen
from bot.ui.screenshots import CLASSIC_ONLY
from bot.wordle.judge import MAX_GUESSES, listed_word
from bot.wordle.notation import language_of
from bot.wordle.variants import word_set_label
from bot.working_boards.rules import WorkingBoard
from cogs.hints.reviews import elsewhere
from cogs.hints.reviews.cards import Card
from cogs.hints.reviews.languages import ReviewPaste
from cogs.hints.reviews.last_word import AskIfWon
from solver import WordSet


@app_commands.command(description=translatable("Skill and luck of your latest game, or of any game"))
@app_commands.describe(
    words=translatable("The guesses of a game played elsewhere, such as: crane moist those"),
    answer=translatable("The answer, if it isn't the last guess"),
    hard=translatable("Compare with the best guesses in hard mode"),
    screenshot=translatable("A screenshot of the finished board. Classic Wordle only"),
    puzzle=translatable("The number of an earlier Wordle of yours, such as 1492"),
    variant=translatable("Another language, or another length of word"),
)
@app_commands.choices(variant=VARIANT_CHOICES)
@private
async def review(
    request: Request,
    words: str | None = None,
    answer: str | None = None,
    hard: bool | None = None,
    screenshot: discord.Attachment | None = None,
    puzzle: int | None = None,
    variant: str | None = None,
    *,
    played: PlayedGames,
    boards: WorkingBoards,
) -> Screen | Prompt | None:
    """Review the game that the options describe, or else the player's latest."""
    player = request.player
    chosen = WordSet(variant) if variant else None
    local = await played.language(player)
    word_set = word_set_of_guesses(words or "", chosen or language_of(words or "", [WordSet.LIVE, local]))
    if screenshot and words:
        raise Refusal(tr("Give a screenshot or typed words, not both."))
    if screenshot and not word_set.is_classic:
        raise Refusal(" ".join([tr(CLASSIC_ONLY), tr("Type your guesses in `words:` instead.")]))
    if screenshot:
        return await elsewhere.review_screenshot(request, boards, played, screenshot, puzzle, answer, hard)
    if answer is not None and words is None:
        return await elsewhere.save_answer(request, played, puzzle, answer)
    if puzzle is not None and not word_set.is_classic and (words or word_set not in DAILIES):
        raise Refusal(tr("`puzzle` is for a Wordle, or for one of my dailies. Leave it out for this game."))
    action: Action
    if words is not None:
        action = await _typed_review(played, player, words, answer, bool(hard), word_set, puzzle)
    elif puzzle is not None:
        action = ReviewPuzzle(puzzle, None if word_set.is_classic else DAILIES[word_set].slug)
    else:
        action = _review_of(await played.latest(player, chosen), chosen)
    return await perform(action, request)


async def _typed_review(
    played: PlayedGames,
    player: Player,
    guesses: str,
    answer: str | None,
    hard: bool,
    word_set: WordSet,
    puzzle: int | None,
) -> Action:
    """Return the review of typed guesses, which may be those of a stored Wordle."""
    if puzzle is not None:
        return elsewhere.SaveWords(puzzle, read_guesses(guesses, MAX_GUESSES), answer and listed_word(answer))
    may_be_lost = word_set.is_classic and answer is None
    if may_be_lost and (lost := await played.lost_with(player, read_guesses(guesses, MAX_GUESSES))):
        return elsewhere.ReviewResult(lost)
    if answer is None and len(typed := read_guesses(guesses, MAX_GUESSES, word_set)) == MAX_GUESSES:
        return AskIfWon(typed, hard, word_set)
    return elsewhere.ReviewWords.read(guesses, answer, hard, word_set)


def _review_of(found: Game | Result | WorkingBoard | None, word_set: WordSet | None = None) -> Action:
    """Return the action that reviews a game of any kind, or refuse if none was found in this word set."""
    match found:
        case Game():
            return ReviewGame(found.id)
        case Result() if found.title in PASTED_WORD_SETS:
            return ReviewPaste(found.title, found.puzzle)
        case Result():
            return elsewhere.ReviewResult(found.puzzle)
        case WorkingBoard() if found.variant.is_classic:
            return elsewhere.ReviewBoard(found.turns[:MAX_GUESSES])
        case WorkingBoard():
            return elsewhere.ReviewWorkingBoard()
        case None if word_set and not word_set.is_classic:
            label = word_set_label(word_set)
            raise Refusal(
                tr(
                    "You have no finished game in {variant}. To review any game, add its `words`.",
                    variant=label,
                )
            )
        case None:
            text = tr(
                "You have no finished game. Paste a Wordle, or give `/review` a game's words or a screenshot."
            )
            raise Objection(
                Screen(text, [[Button(tr_as("a button that starts a game", "Play"), PlayLink(), PRIMARY)]])
            )


class ReviewGame(Card, ReviewGameLink):
    """The review of a hosted game, or without one of the player's latest game."""

    async def run(self, request: Request, *, played: PlayedGames, reviews: Reviews) -> Screen | Prompt | None:
        """Show the card of the player's own game, or of another's in a race."""
        player = request.player
        if self.game_id is None:
            return await perform(_review_of(await played.latest(player)), request)
        game = await reviews.finished(player, self.game_id)
        if game.player and game.player != player.id:
            racer = Player(game.player, await reviews.name_of(game.player, player.server))
            return await self.show(request, reviews, Played.of(game), friend=racer)
        return await self.show(request, reviews, Played.of(game), [self.post_button])


class ReviewFriend(Card, ReviewFriendLink):
    """The review of a game whose words a friend shows."""

    async def run(self, request: Request, *, day_views: DayViews, reviews: Reviews) -> Screen:
        """Show the friend's card, if the player has finished that puzzle."""
        key = Key(self.member, self.slug, self.puzzle)
        name, played = await day_views.friends_game(request.server, request.player.id, key)
        return await self.show(request, reviews, played, friend=Player(self.member, name))


class ReviewPuzzle(ReviewPuzzleLink):
    """The review of the player's Wordle or daily of one day."""

    reply = Reply.PRIVATE

    async def run(self, request: Request, *, played: PlayedGames) -> Screen | Prompt | None:
        """Review that game, or refuse if they have none."""
        if found := await played.of_puzzle(request.player, self.puzzle, self.slug):
            return await perform(_review_of(found), request)
        raise Refusal(
            tr(
                "You have no result for puzzle {number}. `/history` lists those that you have.",
                number=number_text(self.puzzle),
            )
        )


class ReviewDay(ReviewDayLink):
    """The button on a recap that reviews the player's own game."""

    reply = Reply.PRIVATE

    async def run(self, request: Request, *, played: PlayedGames) -> Screen | Prompt | None:
        """Review their game of that day, or else say that there is none and offer their latest."""
        found = await played.of_puzzle(request.player, self.puzzle)
        if found is None and await played.latest(request.player):
            text = tr("I have no game of yours to review from {day}.", day=day_text(date_of(self.puzzle)))
            return Screen(text, [[Button(tr("Review my latest game"), ReviewGameLink(), PRIMARY)]])
        return await perform(_review_of(found), request)


def part(*, backlog: Backlog) -> Part:
    """Return `/review`, with the job that reviews finished games in the background."""
    return Part(
        commands=[review],
        actions=[ReviewGame, ReviewFriend, ReviewPuzzle, ReviewDay],
        jobs=[Timed(backlog.work, wakes_on=(GameChanged, WordsChanged))],
    )
