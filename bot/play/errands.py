"""What `bot.play` queues in the outbox, for a cog to carry out."""

from bot.outbox.store.errands import Queueable
from bot.outbox.store.posts import Postable
from solver import WordSet


class RacePost(Postable, name="race"):
    """The public post of a race."""

    race_id: int


class BoardPost(Postable, name="board"):
    """The public post of a shared game."""

    game_id: int


class DailyPost(Postable, name="daily"):
    """The post that shows who is playing a server's daily."""

    server: int
    puzzle: int
    words: WordSet


class BotsPlan(Queueable, name="bots-plan"):
    """The planning of the bot's own game in a race, which no round waits for."""

    race_id: int


class Unplayed(Queueable, name="unplayed"):
    """The reaction to a typed word that wasn't played."""

    message: int
