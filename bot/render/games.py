"""The words around a hosted game."""

from datetime import datetime

from bot.render.text import count, day_text, lines, score_text, squares, turn_line
from bot.rules.calendar import date_of
from bot.rules.games import Game
from bot.rules.judge import TURNS
from bot.rules.players import Palette


def game_text(game: Game, palette: Palette, next_daily: datetime) -> str:
    if game.score:
        status = f"**Solved in {game.score}!**"
    elif game.over:
        status = f"The word was **{game.answer.upper()}**."
    else:
        status = f"{count(TURNS - len(game.guesses), 'guess', 'guesses')} left."
    return lines(
        f"### Daily · {day_text(date_of(game.puzzle))}",
        (f"-# {turn_line(turn, palette)}" for turn in game.turns),
        status,
        f"-# Next daily <t:{int(next_daily.timestamp())}:R>" if game.over else None,
        None if game.guesses else "-# Press Guess, or type `/guess`.",
    )


def share_text(game: Game, name: str, palette: Palette) -> str:
    """Colours only. It never says Wordle, so no bot takes it for a Wordle result."""
    return lines(
        f"**{name}** · Tilewise daily, {day_text(date_of(game.puzzle))} · **{score_text(game.score)}**",
        (squares(turn.feedback, palette) for turn in game.turns),
    )
