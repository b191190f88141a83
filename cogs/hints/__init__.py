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
from cogs.hints.reviews import command as reviews
from cogs.hints.reviews import elsewhere


class HintsCog(Cog, name="Hints"):
    def __init__(self, bot: Tilewise) -> None:
        super().__init__(
            bot,
            [
                asking.PART,
                panel.PART,
                editor.PART,
                assists.PART,
                bot.dependencies.bind(reviews.part)(),
                elsewhere.PART,
                solving.PART,
                studies.PART,
                coach.PART,
                retries.PART,
            ],
        )


async def setup(bot: Tilewise) -> None:
    await bot.add_cog(HintsCog(bot))
