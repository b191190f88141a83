"""The solver's commands."""

from bot.client import Tilewise
from bot.ui.parts import Cog
from cogs.hints import (
    asking,
    assists,
    cards,
    coach,
    editor,
    friends,
    panel,
    result_reviews,
    retries,
    reviews,
    solving,
    studies,
    typed_reviews,
    variant_reviews,
)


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
