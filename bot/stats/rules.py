"""A player's own totals, and their form: against the bot, and by skill and luck."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from statistics import fmean

from bot.play.rules.games import Game
from bot.results.rules.results import Result, Stats
from bot.wordle.judge import LOSS

TREND_GAMES = 7


@dataclass(frozen=True)
class Form:
    """How many hosted games a player won, drew and lost against the bot, and their mean skill and luck."""

    ahead: int
    level: int
    behind: int
    skill: float | None
    luck: float | None


@dataclass(frozen=True)
class PastGame:
    """A finished hosted game, with the day on which it ended."""

    game: Game
    day: date
    won_round: bool = False


def with_left_out(stats: Stats, left_out: Sequence[Result]) -> Stats:
    """Add late and weekend results to a player's totals. Their streaks stay as they are."""
    scores = Counter(result.score if result.won else None for result in left_out)
    return replace(stats, games=stats.games + len(left_out), distribution=stats.distribution + scores)


def form_of(games: Iterable[Game]) -> Form | None:
    """Return a player's form over some games. Assisted ones are the solver's work too, and are left out."""
    unaided = [game for game in games if not game.assisted]
    margins = [game.bot_guesses - (game.score or LOSS) for game in unaided if game.bot_guesses]
    if not margins:
        return None
    skills = [game.skill for game in unaided if game.skill is not None]
    lucks = [game.luck for game in unaided if game.luck is not None]
    return Form(
        ahead=sum(margin > 0 for margin in margins),
        level=margins.count(0),
        behind=sum(margin < 0 for margin in margins),
        skill=fmean(skills) if skills else None,
        luck=fmean(lucks) if lucks else None,
    )


@dataclass(frozen=True)
class Trend:
    """A figure's mean, and how its last few compare with those before."""

    mean: float
    change: float | None


def trend_of(figures: Sequence[float]) -> Trend | None:
    """Return the mean of some figures and how it has moved lately, or None if there are none."""
    if not figures:
        return None
    before = figures[:-TREND_GAMES]
    lately = figures[-TREND_GAMES:]
    is_comparable = len(before) >= TREND_GAMES  # against a game or two, a change is noise
    return Trend(fmean(figures), fmean(lately) - fmean(before) if is_comparable else None)
