"""`/review` and `/solve`."""

from datetime import datetime

from discord import app_commands

from bot.render.review import remarks, review_picture, review_share, solve_text, summary
from bot.render.text import lines
from bot.rules.advice import OPTIMAL
from bot.rules.errors import Refusal
from bot.rules.judge import TURNS, listed_word
from bot.rules.review import read_game
from bot.services.reviews import Reviewed
from bot.ui.buttons import Action, Button, Interaction, button
from bot.ui.cog import Cog, choices, job, player_of
from bot.ui.consent import asks_first
from bot.ui.replies import posting, private
from bot.ui.router import handles
from bot.ui.screen import Screen
from solver import strategies


class ReviewCommands(Cog):
    @app_commands.command(description="Skill and luck of your last game here, or of any game from its words")
    @app_commands.describe(
        words="The guesses of a game played elsewhere, such as: crane moist those",
        answer="The answer, if it isn't the last guess",
        hard="Compare with the best guesses in hard mode",
    )
    @private
    async def review(
        self,
        interaction: Interaction,
        words: str | None = None,
        answer: str | None = None,
        hard: bool = False,
    ) -> Screen | None:
        if words is None and answer is not None:
            raise Refusal("Give the game's `words` as well as its answer.")
        if words is None:
            return await self._review_game(interaction, None)
        guesses, answer = read_game(words, answer, hard, most=TURNS)
        return await self._review_words(interaction, "-".join(guesses), answer, hard)

    @asks_first(Action.REVIEW)
    async def _review_game(self, interaction: Interaction, game_id: int | None) -> Screen:
        reviewed = await self.services.reviews.of_game(player_of(interaction), game_id)
        share = button(
            "Share", Action.SHARE_REVIEW, interaction.user.id, reviewed.game.id if reviewed.game else None
        )
        return _card(reviewed, share)

    @asks_first(Action.REVIEW_WORDS)
    async def _review_words(self, interaction: Interaction, words: str, answer: str, hard: bool) -> Screen:
        reviewed = await self._of_words(interaction, words, answer, hard)
        return _card(reviewed, button("Share", Action.SHARE_WORDS, interaction.user.id, words, answer, hard))

    _on_review_game = handles(Action.REVIEW)(private(_review_game))
    _on_review_words = handles(Action.REVIEW_WORDS)(private(_review_words))

    @handles(Action.SHARE_REVIEW)
    @posting
    async def _share_game(self, interaction: Interaction, game_id: int) -> Screen:
        return _shared(
            interaction, await self.services.reviews.of_game(player_of(interaction), game_id, to_share=True)
        )

    @handles(Action.SHARE_WORDS)
    @posting
    async def _share_words(self, interaction: Interaction, words: str, answer: str, hard: bool) -> Screen:
        return _shared(interaction, await self._of_words(interaction, words, answer, hard, to_share=True))

    @app_commands.command(description="Watch the bot play any word")
    @app_commands.describe(
        word="The answer, which the bot won't see", hard="Play by hard mode's rule", strategy="How it chooses"
    )
    @app_commands.choices(strategy=choices(strategies()))
    @private
    async def solve(
        self, interaction: Interaction, word: str, hard: bool = False, strategy: str = OPTIMAL
    ) -> Screen | None:
        return await self._solve(interaction, listed_word(word), hard, strategy)

    @asks_first(Action.SOLVE)
    async def _solve(self, interaction: Interaction, word: str, hard: bool, strategy: str) -> Screen:
        moves, palette = await self.services.reviews.solve(player_of(interaction), word, hard, strategy)
        return Screen(solve_text(moves, palette, strategy))

    _on_solve = handles(Action.SOLVE)(private(_solve))

    @handles(Action.BOT_GAME)
    @private
    @asks_first(Action.BOT_GAME)
    async def _bot_game(self, interaction: Interaction, game_id: int) -> Screen:
        return Screen(solve_text(*await self.services.reviews.solve_game(player_of(interaction), game_id)))

    @job
    async def _review_backlog(self, now: datetime) -> None:
        await self.services.reviews.review_backlog(seconds=10)

    async def _of_words(
        self, interaction: Interaction, words: str, answer: str, hard: bool, to_share: bool = False
    ) -> Reviewed:
        return await self.services.reviews.of_words(
            player_of(interaction), tuple(words.split("-")), answer, hard, to_share
        )


def _subject(reviewed: Reviewed) -> str:
    game = reviewed.game
    return f"Review · {game.name}{' · assisted' * game.assisted}" if game else "Review"


def _card(reviewed: Reviewed, share: Button) -> Screen:
    text = lines(f"### {_subject(reviewed)}", summary(reviewed.review), remarks(reviewed.review))
    return Screen(text, [[share]], review_picture(reviewed.review, reviewed.palette))


def _shared(interaction: Interaction, reviewed: Reviewed) -> Screen:
    name = interaction.user.display_name
    return Screen(review_share(reviewed.review, name, _subject(reviewed), reviewed.palette))
