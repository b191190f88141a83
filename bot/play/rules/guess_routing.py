"""Where a guess that names no game goes: where the player last acted, and on a doubt, nowhere unasked."""

from collections.abc import Sequence

from bot.play.rules.games import Game, Mode


def destinations(last: Game | None, choices: Sequence[Game], channel: int | None, today: int) -> list[Game]:
    """Return the games that a guess may be for, likeliest first: just one if it is sure."""
    if last in choices and last and not _is_in_doubt(last, choices, channel, today):
        return [last]
    ordered = sorted(choices, key=lambda game: (game.puzzle != today, game != last))
    if len(ordered) == 1 and _takes_no_doubtful_guess(ordered[0], channel):
        # So that the question has two answers. A game with no id is opened when it is chosen.
        return [*ordered, Game(Mode.PRACTICE, "", variant=ordered[0].variant)]
    return ordered


def with_room_for(typed: str, last: Game | None, choices: Sequence[Game]) -> list[Game]:
    """Return the games whose words are as long as a guess, and the last, which can refuse a slip."""
    fitting = [game for game in choices if game == last or _has_room(game, typed)]
    return fitting or list(choices)


def _has_room(game: Game, typed: str) -> bool:
    """Return whether the typed word has the length of the game's words."""
    words = game.variant.word_set
    return len(words.fold(typed.strip())) == words.length


def is_left_over(game: Game, today: int) -> bool:
    """Whether it is an earlier day's daily that was only looked at."""
    return game.puzzle is not None and game.puzzle < today and not game.attempted


def _is_in_doubt(last: Game, choices: Sequence[Game], channel: int | None, today: int) -> bool:
    """Return whether a guess may not be meant for the game that was last played."""
    is_out_of_sight = last.mode.traits.is_shared and last.channel != channel
    return is_left_over(last, today) or (is_out_of_sight and len(choices) > 1)


def _takes_no_doubtful_guess(game: Game, channel: int | None) -> bool:
    """Return whether a game must never get a guess that may be meant for another.

    A word on a public board can't be unseen, and a ranked turn can't be had back.
    """
    return game.mode.traits.is_shared or (game.is_contest and not _is_race_here(game, channel))


def _is_race_here(game: Game, channel: int | None) -> bool:
    """Return whether a game belongs to a race in this channel."""
    return game.mode.traits.has_rounds and game.channel is not None and game.channel == channel
