"""The solver's commands."""

from bot.client import Tilewise
from bot.ui.parts import Cog
from cogs.hints import learning, studies
from cogs.hints.coach import command as coach
from cogs.hints.coach import retries
from cogs.hints.panel import command, consent, editor, hint, solving
from cogs.hints.reviews import command as reviews
from cogs.hints.reviews import elsewhere, languages, last_word, reading_dms, readings


class HintsCog(Cog, name="Hints"):
    """Hints, reviews, studies of the word list, and the coach."""

    def __init__(self, bot: Tilewise) -> None:
        hints = [command.PART, hint.PART, editor.PART, consent.PART]
        reviewing = [bot.dependencies.bind(reviews.part)(), elsewhere.PART, last_word.PART]
        reviewing += [readings.PART, reading_dms.PART, languages.PART]
        coaching = [coach.PART, retries.PART, bot.dependencies.bind(learning.part)()]
        super().__init__(bot, [*hints, *reviewing, solving.PART, studies.PART, *coaching])


async def setup(bot: Tilewise) -> None:
    """Add the cog to the bot."""
    await bot.add_cog(HintsCog(bot))
