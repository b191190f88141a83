"""The words around a hosted game."""

from collections.abc import Sequence
from datetime import datetime

from bot.render.text import count, countdown, dotted, escape, lines, name_text, score_text, squares, turn_line
from bot.rules.calendar import date_of, day_text
from bot.rules.games import Game
from bot.rules.judge import TURNS, keyboard
from bot.rules.players import Palette, Player
from bot.rules.seasons import LOSS, Entry

_FRIENDS_SHOWN = 8


def title(game: Game, challenger: str | None) -> str:
    return "### " + dotted(
        f"Challenge from {escape(challenger)}" if challenger else game.mode.title(),
        day_text(date_of(game.puzzle)) if game.puzzle is not None else None,
        "hard" if game.hard else None,
        "assisted" if game.assisted else None,
    )


def caveats(game: Game) -> str:
    """What stands beside a game's score wherever that is shown."""
    return dotted(
        "assisted" if game.assisted else None,
        "gave up" if game.gave_up else None,
        "unfinished" if game.cut_short else None,
    )


def guessers_text(game: Game, guessers: Sequence[Player]) -> str | None:
    """Names can't be drawn, so a shared board's stand beside its picture."""
    named = zip(game.guesses, guessers, strict=False)
    credits = dotted(*(f"`{word.upper()}`\u00a0{escape(guesser.name)}" for word, guesser in named))
    return f"-# {credits}" if credits else None


def status_in_play(game: Game, how_to_guess: str) -> str:
    ends = f" The round ends {countdown(game.closes)}." if game.race and game.closes else ""
    return lines(f"{_guesses_left(game)}.{ends}", None if game.guesses else f"-# {how_to_guess}")


def outcome(game: Game) -> str:
    if not game.over:
        return "This daily's date has passed." if game.puzzle is not None else "Time is up."
    word = f"The word was **{game.answer.upper()}**."
    if game.score:
        ending = f"**Solved in {game.score}!**"
    elif game.cut_short:
        ending = f"{'Time is up' if game.race else 'The challenge has closed'}. {word}"
    else:
        ending = f"Given up. {word}" if game.gave_up else word
    return (
        f"{ending} {_against_bot(game, game.bot_guesses)}" if game.bot_guesses and not game.race else ending
    )


def outcome_before_the_end(game: Game) -> str:
    """Of a racer who has finished while others play on."""
    ending = f"**Solved in {game.score}!**" if game.score else "You didn't get it."
    return f"{ending} The race's post shows the word when the round ends."


def after_daily(streak: int, friends: Sequence[Entry], next_daily: datetime | None) -> str:
    scores = [_friends_score(friend) for friend in friends[:_FRIENDS_SHOWN]]
    more = len(friends) - len(scores)
    return lines(
        f"🔥 Your streak is **{count(streak, 'day')}**." if streak else None,
        f"Friends: {dotted(*scores, f'{more:,} more' if more else None)}" if scores else None,
        f"-# Next daily {countdown(next_daily)}" if next_daily else None,
    )


def _friends_score(friend: Entry) -> str:
    score = score_text(None if friend.figure is None else int(friend.figure))
    parts = [name_text(friend.player, friend.name), score, *(["(assisted)"] if friend.assisted else [])]
    return "\u00a0".join(parts)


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
    return lines(
        f"Give up this game ({game.name}){'' if game.race else ' and see the word'}?",
        game.mode.traits.price_of_giving_up,
    )


def share_text(game: Game, name: str, palette: Palette) -> str:
    """Colours only. It never says Wordle, so no bot takes it for a Wordle result."""
    score = f"**{score_text(game.score, game.hard)}**"
    header = dotted(f"**{escape(name)}**", f"Tilewise {game.name}", score, caveats(game))
    return lines(header, (squares(turn.feedback, palette) for turn in game.turns))
