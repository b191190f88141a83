"""The solver's commands."""

from bot.client import Tilewise
from bot.ui.parts import Cog
from cogs.hints import studies
from cogs.hints.coach import command as coach
from cogs.hints.coach import retries
from cogs.hints.panel import command as asking
from cogs.hints.panel import consent as assists
from cogs.hints.panel import editor, solving
from cogs.hints.panel import hint as panel
from cogs.hints.reviews import cards, friends
from cogs.hints.reviews import command as reviews
from cogs.hints.reviews import results as result_reviews
from cogs.hints.reviews import typed as typed_reviews
from cogs.hints.reviews import variants as variant_reviews


class HintsCog(Cog, name="Hints"):
    def __init__(self, bot: Tilewise) -> None:
        super().__init__(
            bot,
            [
                asking.PART,
                panel.PART,
                editor.PART,
                assists.PART,
                reviews.part(bot),
                result_reviews.PART,
                typed_reviews.PART,
                variant_reviews.PART,
                cards.PART,
                friends.PART,
                solving.PART,
                studies.PART,
                coach.PART,
                retries.PART,
            ],
        )


async def setup(bot: Tilewise) -> None:
    await bot.add_cog(HintsCog(bot))
