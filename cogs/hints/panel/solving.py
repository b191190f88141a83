"""`/solve`, and the bot's game on a word that the player has played."""

from discord import app_commands

from bot.language import translatable
from bot.review.render.card import solve_text
from bot.review.services.reviews import Reviews
from bot.solving.rules.advice import OPTIMAL
from bot.ui.actions import Action, Reply
from bot.ui.consent import perform
from bot.ui.handlers import private
from bot.ui.links import WatchBotLink
from bot.ui.options import choices
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import Prompt, Screen
from bot.wordle.judge import listed_word
from solver import strategies


@app_commands.command(description=translatable("Watch the bot play any word of classic Wordle"))
@app_commands.describe(
    word=translatable("The answer, which the bot won't see"),
    hard=translatable("Play by hard mode's rule"),
    strategy=translatable("How it chooses"),
)
@app_commands.choices(strategy=choices(strategies()))
@private
async def solve(
    request: Request, word: str, hard: bool = False, strategy: str = OPTIMAL
) -> Screen | Prompt | None:
    """Show the bot's game on a typed word."""
    return await perform(Solve(listed_word(word), hard, strategy), request)


class Solve(Action, name="solve"):
    """Shows the bot's game on any word of classic Wordle."""

    reply = Reply.PRIVATE
    word: str
    hard: bool
    strategy: str = OPTIMAL

    async def run(self, request: Request, *, reviews: Reviews) -> Screen:
        """Play the word and show each move."""
        moves, palette = await reviews.solve(request.player, self.word, self.hard, self.strategy)
        return Screen(solve_text(moves, palette, self.strategy))


class WatchBot(WatchBotLink):
    """Shows the bot's game on the word of a player's finished game."""

    reply = Reply.PRIVATE

    async def run(self, request: Request, *, reviews: Reviews) -> Screen:
        """Play the game's word and show each move."""
        player = request.player
        game = await reviews.finished(player, self.game_id)
        return Screen(solve_text(*await reviews.bot_game(player, game)), word_set=game.variant.word_set)


PART = Part(commands=[solve], actions=[Solve, WatchBot])
