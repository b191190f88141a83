"""Hosted games."""

from bot.client import Tilewise
from bot.ui.parts import Cog
from cogs.play import challenges, dailies, games, guesses, posts, races, starting, together


class PlayCog(Cog, name="Play"):
    def __init__(self, bot: Tilewise) -> None:
        parts = [starting.PART, games.PART, guesses.PART, posts.PART]
        parts += [bot.dependencies.bind(feature.part)() for feature in (together, races, challenges, dailies)]
        super().__init__(bot, parts)


async def setup(bot: Tilewise) -> None:
    await bot.add_cog(PlayCog(bot))
