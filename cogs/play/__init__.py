"""Hosted games."""

from bot.client import Tilewise
from bot.ui.parts import Cog
from cogs.play import challenges, dailies, games, guesses, posts, races, starting, together


class PlayCog(Cog, name="Play"):
    """The cog of `/play`, `/guess` and every game's buttons and posts."""

    def __init__(self, bot: Tilewise) -> None:
        parts = [starting.PART, games.PART, guesses.PART, posts.PART]
        parts += [bot.dependencies.bind(feature.part)() for feature in (together, races, challenges, dailies)]
        super().__init__(bot, parts)


async def setup(bot: Tilewise) -> None:
    """Add the cog, when discord.py loads this extension."""
    await bot.add_cog(PlayCog(bot))
