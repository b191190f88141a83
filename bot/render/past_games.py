"""Stats and history for the hosted games that have no calendar."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from bot.render.games import caveats
from bot.render.text import count, dotted, lines, percent, score_text, squares, table
from bot.rules.calendar import day_text
from bot.rules.form import PastGame
from bot.rules.judge import TURNS
from bot.rules.players import Palette

NO_GAMES = "No finished games yet. `/play` has a `mode` for them."

_LONGEST_BAR = 14


def games_stats_text(played: Sequence[PastGame]) -> str:
    if not played:
        return NO_GAMES
    scores = Counter(each.game.score for each in played)
    wins = [each.game.score for each in played if each.game.score]
    rounds_won = sum(each.won_round for each in played)
    most = max(scores.values())
    bars = [
        [str(score or "X"), f"{'█' * round(_LONGEST_BAR * scores[score] / most)} {scores[score]}".strip()]
        for score in (*range(1, TURNS + 1), None)
    ]
    return lines(
        dotted(
            count(len(played), "game"),
            f"{percent(len(wins) / len(played))} solved",
            f"mean {fmean(wins):.2f}" if wins else None,
        ),
        f"👑 Won {count(rounds_won, 'round')}" if rounds_won else None,
        table(bars, left=2),
    )


def game_entry(past: PastGame, palette: Palette) -> str:
    game = past.game
    header = dotted(
        f"**{game.answer.upper()}**",
        day_text(past.day, year=True),
        f"**{score_text(game.score, game.hard)}**",
        "👑 won" if past.won_round else None,
        caveats(game),
    )
    return lines(header, (f"-# {squares(turn.feedback, palette)}" for turn in game.turns))
