"""The solver's commands."""

from bot.client import Tilewise
from bot.ui.parts import Cog
from cogs.hints import (
    assists,
    cards,
    coach,
    editor,
    friends,
    panel,
    retries,
    reviews,
    solving,
    studies,
    variant_reviews,
)


class HintsCog(Cog, name="Hints"):
    def __init__(self, bot: Tilewise) -> None:
        super().__init__(
            bot,
            [
                panel.PART,
                editor.PART,
                assists.PART,
                reviews.part(bot),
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
