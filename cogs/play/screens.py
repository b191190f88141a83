"""Boards and challenge posts, with their buttons."""

from bot.render.board import board_picture
from bot.render.games import challenge_text, status, title, turn_lines
from bot.render.text import lines
from bot.rules.calendar import date_of, day_text
from bot.rules.games import Game, Mode
from bot.services.challenges import Scoreboard
from bot.services.games import Sitting
from bot.ui.buttons import ANYONE, PRIMARY, Action, Button, button
from bot.ui.screen import Screen


def board_screen(sitting: Sitting) -> Screen:
    game, owner = sitting.game, sitting.game.player or ANYONE
    text = lines(
        title(game, sitting.challenger),
        turn_lines(game, sitting.palette, sitting.guessers),
        status(game, sitting.is_open, sitting.next_daily),
    )
    rows = [_playing(game, owner) if sitting.is_open else _afterwards(game, owner) if game.over else []]
    if (other := sitting.unfinished) and other.puzzle is not None:
        rows.append([button(f"Finish {day_text(date_of(other.puzzle))}", Action.GAME, owner, other.id)])
    return Screen(text, rows, board_picture(game.turns, sitting.palette))


def _playing(game: Game, owner: int) -> list[Button]:
    row = [button("Guess", Action.ASK_GUESS, owner, game.id, style=PRIMARY)]
    if game.mode in (Mode.DAILY, Mode.PRACTICE):
        row.append(button("Hint", Action.HINT, owner, game.id))
    row.append(button("Give up", Action.ASK_GIVE_UP, owner, game.id))
    if not game.guesses:
        switch = f"Hard mode: {'on' if game.hard else 'off'}"
        row.append(button(switch, Action.GAME_HARD, owner, game.id, not game.hard))
    return row


def _afterwards(game: Game, owner: int) -> list[Button]:
    row = [] if game.mode is Mode.TOGETHER else [button("Share", Action.SHARE, owner, game.id, style=PRIMARY)]
    if game.guesses:
        row.append(button("Review", Action.REVIEW, owner, game.id))
    row.append(button("Bot's game", Action.BOT_GAME, owner, game.id))
    if game.mode in (Mode.PRACTICE, Mode.TOGETHER):
        row.append(button("Play again", Action.PLAY, owner, game.mode, game.hard))
    return row


def challenge_screen(scores: Scoreboard) -> Screen:
    challenge = scores.challenge
    play = button("Play", Action.ACCEPT, ANYONE, challenge.id, style=PRIMARY)
    refresh = button("Refresh", Action.SCORES, ANYONE, challenge.id)
    return Screen(challenge_text(challenge, scores.finished, scores.names), [[play, refresh]])
