"""`/review` and `/solve`."""

from datetime import datetime

from discord import app_commands

from bot.client import Tilewise
from bot.render.review import remarks, review_picture, review_share, review_title, solve_text, summary
from bot.render.text import lines
from bot.rules.advice import OPTIMAL
from bot.rules.errors import Refusal
from bot.rules.judge import TURNS, listed_word
from bot.rules.review import read_game
from bot.services.reviews import Played
from bot.services.timers import NEVER
from bot.ui import links
from bot.ui.actions import Action, Interaction, Reply
from bot.ui.consent import perform
from bot.ui.fields import WordsField
from bot.ui.options import choices
from bot.ui.parts import Part
from bot.ui.people import player_of
from bot.ui.replies import private
from bot.ui.scheduler import Timed
from bot.ui.screen import Button, Form, Screen
from solver import strategies

_BACKLOG_SECONDS = 10  # of each tick


@app_commands.command(description="Skill and luck of your last game here, or of any game from its words")
@app_commands.describe(
    words="The guesses of a game played elsewhere, such as: crane moist those",
    answer="The answer, if it isn't the last guess",
    hard="Compare with the best guesses in hard mode",
)
@private
async def review(
    interaction: Interaction, words: str | None = None, answer: str | None = None, hard: bool = False
) -> Screen | Form | None:
    if words is None and answer is not None:
        raise Refusal("Give the game's `words` as well as its answer.")
    if words is None:
        return await perform(ReviewGame(), interaction)
    guesses, answer = read_game(words, answer, hard, most=TURNS)
    return await perform(ReviewWords(guesses, answer, hard), interaction)


@app_commands.command(description="Watch the bot play any word")
@app_commands.describe(
    word="The answer, which the bot won't see", hard="Play by hard mode's rule", strategy="How it chooses"
)
@app_commands.choices(strategy=choices(strategies()))
@private
async def solve(
    interaction: Interaction, word: str, hard: bool = False, strategy: str = OPTIMAL
) -> Screen | Form | None:
    return await perform(Solve(listed_word(word), hard, strategy), interaction)


class ReviewGame(links.ReviewGame):
    reply = Reply.PRIVATE

    async def run(self, interaction: Interaction) -> Screen:
        game = await interaction.client.services.reviews.finished(player_of(interaction), self.game_id)
        return await _card(interaction, Played.of(game), ShareGame(game.id))


class ReviewWords(Action, name="review-words"):
    reply = Reply.PRIVATE
    guesses: WordsField
    answer: str
    hard: bool

    async def run(self, interaction: Interaction) -> Screen:
        share = ShareWords(self.guesses, self.answer, self.hard)
        return await _card(interaction, Played(self.guesses, self.answer, self.hard), share)


class ShareGame(Action, name="share-review"):
    reply = Reply.POST
    game_id: int

    async def run(self, interaction: Interaction) -> Screen:
        game = await interaction.client.services.reviews.finished(player_of(interaction), self.game_id)
        return await _shared(interaction, Played.of(game))


class ShareWords(Action, name="share-words"):
    reply = Reply.POST
    guesses: WordsField
    answer: str
    hard: bool

    async def run(self, interaction: Interaction) -> Screen:
        return await _shared(interaction, Played(self.guesses, self.answer, self.hard))


class Solve(Action, name="solve"):
    reply = Reply.PRIVATE
    word: str
    hard: bool
    strategy: str = OPTIMAL

    async def run(self, interaction: Interaction) -> Screen:
        reviews = interaction.client.services.reviews
        moves, palette = await reviews.solve(player_of(interaction), self.word, self.hard, self.strategy)
        return Screen(solve_text(moves, palette, self.strategy))


class WatchBot(links.WatchBot):
    reply = Reply.PRIVATE

    async def run(self, interaction: Interaction) -> Screen:
        reviews, player = interaction.client.services.reviews, player_of(interaction)
        return Screen(
            solve_text(*await reviews.bot_game(player, await reviews.finished(player, self.game_id)))
        )


async def _card(interaction: Interaction, played: Played, share: Action) -> Screen:
    done = await interaction.client.services.reviews.review(player_of(interaction), played)
    text = lines(f"### {review_title(played.game)}", summary(done.review), remarks(done.review))
    return Screen(text, [[Button("Share", share)]], review_picture(done.review, done.palette))


async def _shared(interaction: Interaction, played: Played) -> Screen:
    player = player_of(interaction)
    done = await interaction.client.services.reviews.review_to_share(player, played)
    return Screen(review_share(done.review, player.name, review_title(played.game), done.palette))


def part(bot: Tilewise) -> Part:
    async def clear_backlog(now: datetime) -> datetime:
        return NEVER if await bot.services.reviews.clear_backlog(_BACKLOG_SECONDS) else now

    return Part(
        commands=[review, solve],
        actions=[ReviewGame, ReviewWords, ShareGame, ShareWords, Solve, WatchBot],
        jobs=[Timed(clear_backlog, bot.services.timers.reviews)],
    )
