"""The words around a hosted game."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime

from bot.render.text import count, escape, lines, name_text, score_text, squares, turn_line
from bot.rules.calendar import date_of, day_text
from bot.rules.games import Challenge, Game, Mode
from bot.rules.judge import TURNS
from bot.rules.players import Palette, Player
from bot.rules.tables import LOSS

_SCORES_SHOWN = 15


def title(game: Game, challenger: str | None) -> str:
    parts = [game.mode.title() + (f" from {escape(challenger)}" if challenger else "")]
    parts += [day_text(date_of(game.puzzle))] if game.puzzle is not None else []
    return "### " + " · ".join(parts + ["hard"] * game.hard + ["assisted"] * game.assisted)


def turn_lines(game: Game, palette: Palette, guessers: Sequence[Player]) -> Iterator[str]:
    for number, turn in enumerate(game.turns):
        line = turn_line(turn, palette)
        yield f"{line} {escape(guessers[number].name)}" if guessers else f"-# {line}"


def status(game: Game, is_open: bool, next_daily: datetime) -> str:
    if is_open:
        how = (
            "-# Anyone can press Guess."
            if game.mode is Mode.TOGETHER
            else "-# Press Guess, or type `/guess`."
        )
        return lines(
            f"{count(TURNS - len(game.guesses), 'guess', 'guesses')} left.", None if game.guesses else how
        )
    if not game.over:
        return "This daily's date has passed."
    outcome = f"**Solved in {game.score}!**" if game.score else f"The word was **{game.answer.upper()}**."
    return lines(
        f"{outcome} {_against_bot(game, game.bot_guesses)}" if game.bot_guesses else outcome,
        f"-# Next daily <t:{int(next_daily.timestamp())}:R>" if game.mode is Mode.DAILY else None,
    )


def _against_bot(game: Game, bot_guesses: int) -> str:
    if bot_guesses == LOSS:
        return f"The bot missed it{'' if game.score else ' too'}."
    margin = bot_guesses - (game.score or LOSS)
    if margin > 0:
        return f"You beat the bot, which took {bot_guesses}."
    return f"The bot took {bot_guesses}{' too' * (margin == 0)}."


def share_text(game: Game, name: str, palette: Palette) -> str:
    """Colours only. It never says Wordle, so no bot takes it for a Wordle result."""
    notes = ["assisted"] * game.assisted + ["gave up"] * game.gave_up
    header = [
        f"**{escape(name)}**",
        f"Tilewise {game.name}",
        f"**{score_text(game.score, game.hard)}**",
    ]
    return lines(" · ".join(header + notes), (squares(turn.feedback, palette) for turn in game.turns))


def challenge_text(challenge: Challenge, finished: Sequence[Game], names: Mapping[int, str]) -> str:
    rest = len(finished) - _SCORES_SHOWN
    return lines(
        f"### Challenge from {escape(challenge.name)}{' · hard' * challenge.hard}",
        "Can you find the word? Everyone plays it in private.",
        (
            f"**{score_text(game.score, game.hard)}** {name_text(player, names.get(player, ''))}"
            f"{' · assisted' * game.assisted}"
            for game in finished[:_SCORES_SHOWN]
            if (player := game.player)
        ),
        f"-# and {rest:,} more" if rest > 0 else None,
    )
