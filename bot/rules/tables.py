"""Released names that now live elsewhere."""

from bot.rules._retired import Score, Standing, rank_players
from bot.rules.periods import Period
from bot.rules.seasons import LOSS

__all__ = ["LOSS", "Period", "Score", "Standing", "rank_players"]
