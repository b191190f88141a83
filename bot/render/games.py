"""The words around a hosted game."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from bot.render.text import count, dotted, escape, lines, name_text, score_text, squares, turn_line
from bot.rules.calendar import date_of, day_text
from bot.rules.games import Challenge, Game
from bot.rules.judge import TURNS, keyboard
from bot.rules.players import Palette, Player
from bot.rules.seasons import LOSS

_SCORES_SHOWN = 15


def title(game: Game, challenger: str | None) -> str:
    return "### " + dotted(
        f"Challenge from {escape(challenger)}" if challenger else game.mode.title(),
        day_text(date_of(game.puzzle)) if game.puzzle is not None else None,
        "hard" if game.hard else None,
        "assisted" if game.assisted else None,
    )


def caveats(game: Game) -> str:
    """What stands beside a game's score wherever that is shown."""
    return dotted("assisted" if game.assisted else None, "gave up" if game.gave_up else None)


def guessers_text(game: Game, guessers: Sequence[Player]) -> str | None:
    """Names can't be drawn, so a shared board's stand beside its picture."""
    named = zip(game.guesses, guessers, strict=False)
    credits = dotted(*(f"`{word.upper()}`\u00a0{escape(guesser.name)}" for word, guesser in named))
    return f"-# {credits}" if credits else None


def status(game: Game, is_open: bool, next_daily: datetime) -> str:
    if is_open and game.guesses:
        return f"{_guesses_left(game)}."
    if is_open:
        how = "Anyone can press Guess." if game.mode.traits.is_shared else "Press Guess, or type `/guess`."
        return f"{_guesses_left(game)}.\n-# {how}"
    if not game.over:
        return "This daily's date has passed."
    if game.score:
        outcome = f"**Solved in {game.score}!**"
    elif game.gave_up:
        outcome = f"Given up. The word was **{game.answer.upper()}**."
    else:
        outcome = f"The word was **{game.answer.upper()}**."
    return lines(
        f"{outcome} {_against_bot(game, game.bot_guesses)}" if game.bot_guesses else outcome,
        f"-# Next daily <t:{int(next_daily.timestamp())}:R>" if game.puzzle is not None else None,
    )


def _guesses_left(game: Game) -> str:
    return f"{count(TURNS - len(game.guesses), 'guess', 'guesses')} left"


def _against_bot(game: Game, bot_guesses: int) -> str:
    if bot_guesses == LOSS:
        return "The bot missed it." if game.score else "The bot missed it too."
    if game.score == bot_guesses:
        return f"The bot took {bot_guesses} too."
    if game.score and game.score < bot_guesses and not game.assisted:
        return f"You beat the bot, which took {bot_guesses}."
    return f"The bot took {bot_guesses}."


def form_text(game: Game, palette: Palette) -> str:
    """The board so far, since a form covers it on a phone."""
    absent = sorted(letter.upper() for letter, mark in keyboard(game.turns).items() if mark == "b")
    return lines(
        (turn_line(turn, palette) for turn in game.turns),
        f"Not in the word: {' '.join(absent)}" if absent else None,
        "This game is over."
        if game.over
        else dotted(_guesses_left(game), "hard mode" if game.hard else None),
    )


def give_up_question(game: Game) -> str:
    return lines(f"Give up this game ({game.name}) and see the word?", game.mode.traits.price_of_giving_up)


def share_text(game: Game, name: str, palette: Palette) -> str:
    """Colours only. It never says Wordle, so no bot takes it for a Wordle result."""
    score = f"**{score_text(game.score, game.hard)}**"
    header = dotted(f"**{escape(name)}**", f"Tilewise {game.name}", score, caveats(game))
    return lines(header, (squares(turn.feedback, palette) for turn in game.turns))


def challenge_text(challenge: Challenge, finished: Sequence[Game], names: Mapping[int, str]) -> str:
    rest = len(finished) - _SCORES_SHOWN
    return lines(
        dotted(f"### Challenge from {escape(challenge.name)}", "hard" if challenge.hard else None),
        "Can you find the word? Everyone plays it in private.",
        (
            dotted(
                f"**{score_text(game.score, game.hard)}** {name_text(player, names.get(player, ''))}",
                caveats(game),
            )
            for game in finished[:_SCORES_SHOWN]
            if (player := game.player)
        ),
        f"-# and {rest:,} more" if rest > 0 else None,
    )
