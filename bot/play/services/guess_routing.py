"""Which game a player last acted in, and where a guess that names no game goes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from bot.database.session import Session
from bot.dates.puzzles import live_puzzles
from bot.errors import Refusal
from bot.language import tr
from bot.members import store as players
from bot.members.rules import Player
from bot.play.challenges import store as challenges
from bot.play.changes import GameChanged
from bot.play.races import rounds
from bot.play.races import store as races
from bot.play.rules.chat import is_listed
from bot.play.rules.games import Game, Mode, check_open
from bot.play.rules.guess_routing import destinations, is_left_over, with_room_for
from bot.play.shared import store as shared_games
from bot.play.store import games, played_in
from bot.servers import store as servers
from bot.titles import DAILIES
from bot.wordle.judge import listed_word
from solver import WordSet


@dataclass(frozen=True)
class Destination:
    """A game that a guess could go to."""

    game: Game  # with no id, it is opened when it is chosen
    setter: str | None = None  # of a challenge
    is_here: bool = True


class WhichGame(Refusal):
    """The question of which game a guess is meant for."""

    def __init__(self, word: str, last: Game | None, choices: Sequence[Destination]) -> None:
        reason = last.mode.over_text if last and last.over else tr("I'm not sure which game you mean.")
        word_set = word_set_with(word, choices)
        question = tr("Where should **{word}** go?", word=listed_word(word, word_set).upper())
        super().__init__(f"{reason} {question}")
        self.word = word  # as typed, since each game folds it in its own way
        self.choices = choices


def word_set_with(word: str, choices: Sequence[Destination]) -> WordSet:
    """Return the first of the games' word sets that has a word, or else the likeliest game's."""
    word_sets = [choice.game.variant.word_set for choice in choices]
    return next((word_set for word_set in word_sets if is_listed(word, word_set)), word_sets[0])


async def turn_to(
    db: Session, player: Player, game: Game, today: int, now: datetime, is_playing: bool = False
) -> None:
    """Note that a player has acted in a game, so that `/guess` goes to it.

    It goes to an open shared board only if the act was playing: to start it, or to guess on it.
    """
    if game.mode.traits.is_shared:
        await players.update(db, player.id, game_id=game.id if is_playing or game.over else None)
    else:
        await players.update(db, player.id, game_id=game.id, on_board=False)
    if game.is_contest:
        await players.took_part(db, player, today)
    if game.race and game.is_open(now) and not game.is_in_lobby:
        await races.note_turned_up(db, game)
    await _count_here(db, player, game, now)


async def turn_away(db: Session, player: int, game: Game) -> None:
    """Stop `/guess` going to a game unasked."""
    if (await players.profile(db, player)).game_id == game.id:
        await players.update(db, player, game_id=None)


async def _count_here(db: Session, player: Player, game: Game, now: datetime) -> None:
    """Let a server show a game that is opened in it. A finished daily counts too, while it is live."""
    is_current = game.is_open(now) if game.puzzle is None else game.puzzle in live_puzzles(now)
    if player.server is None or not is_current:
        return
    if await played_in.note(db, game, player.server, player.id, now) and game.puzzle is not None:
        db.note(GameChanged(game.id))
        await games.save_result(db, game)


async def aim(
    db: Session, player: Player, typed: str, channel: int | None, today: int, now: datetime
) -> Game:
    """Return the game that a guess goes to, or raise `WhichGame` if that has to be asked."""
    last = await games.get(db, (await players.profile(db, player.id)).game_id)
    choices = await _choices(db, player, last, channel, today, now)
    as_chosen = next((game for game in choices if last and game.id == last.id), None)
    found = destinations(as_chosen, with_room_for(typed, as_chosen, choices), channel, today)
    if len(found) == 1:
        return found[0]
    if found:
        raise WhichGame(typed.strip().lower(), last, await _named(db, found, channel))
    if last:
        check_open(last, now)
    raise Refusal(tr("You have no open game here. `/play` starts one."))


async def own_choices(db: Session, player: Player, today: int, now: datetime) -> list[Destination]:
    """Return the private games that a word in a DM could go to, the last played first."""
    last = await games.get(db, (await players.profile(db, player.id)).game_id)
    choices = [
        game for game in await _choices(db, player, last, None, today, now) if not game.mode.traits.is_shared
    ]
    choices.sort(key=lambda game: game != last)
    return await _named(db, choices, None)


async def _named(db: Session, choices: Sequence[Game], channel: int | None) -> list[Destination]:
    """Return the games as destinations for a guess, with the name of each challenge's setter."""
    setters = [await challenges.get(db, game.challenge) for game in choices]
    return [
        Destination(game, setter.name if setter else None, game.channel == channel)
        for game, setter in zip(choices, setters, strict=True)
    ]


async def _choices(
    db: Session, player: Player, last: Game | None, channel: int | None, today: int, now: datetime
) -> list[Game]:
    """Return the games, open or yet to start, that a player's guess could go to."""
    own = [game for game in await games.open_for(db, player.id, now) if game.player]
    choices = [game for game in own if game == last or not (game.is_in_lobby or is_left_over(game, today))]
    if (
        last
        and is_left_over(last, today)
        and await _can_begin_daily(db, player, today, last.variant.word_set)
    ):
        choices.append(Game(Mode.DAILY, "", player.id, today, variant=last.variant))
    # On a visit the bot can't edit a shared board's post, so that is played only by its button.
    for shared in (await games.open_in_channel(db, channel), last):
        is_open = shared and shared.mode.traits.is_shared and not shared.over
        if shared and is_open and shared not in choices and (await shared_games.get(db, shared.id)).is_kept:
            choices.append(shared)
    race = await races.open_in_channel(db, channel)
    if race is None or not race.is_running:
        return choices
    has_entered = any(game.race == race.id for game in await games.in_running_rounds(db, player.id))
    # A round that they can't join is no answer to a question. Alone it stays, so that they are told why.
    if not has_entered and not (choices and await rounds.why_shut_out(db, player, race)):
        choices.append(Game(Mode.RACE, "", player.id, race=race.id, variant=race.variant))
    return [replace(game, channel=channel) if game.race == race.id else game for game in choices]


async def _can_begin_daily(db: Session, player: Player, today: int, word_set: WordSet) -> bool:
    is_on = player.server is None or (await servers.get(db, player.server)).tracks(DAILIES[word_set].slug)
    return is_on and await games.daily(db, player.id, today, word_set) is None
