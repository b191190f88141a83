"""The steps of a race's round, inside the caller's transaction."""

from dataclasses import replace
from datetime import datetime

from bot.database.session import Session
from bot.errors import Refusal
from bot.language import tr
from bot.members import store as players
from bot.members.rules import Player
from bot.play.races import store
from bot.play.races.rules import LONGEST_DELAY, MOST_RACERS, Race
from bot.play.rules.games import Game, Mode
from bot.play.store import games


async def find(db: Session, race_id: int | None) -> Race:
    """Return an open race, or refuse one that is over."""
    race = await store.get(db, race_id)
    if race is None or race.closed:
        raise Refusal(tr("That race is over. Open another with `/play`."))
    return race


async def enter(db: Session, player: Player, race: Race, today: int) -> Game:
    """Return the player's game in the race's latest round, which they join if they haven't yet."""
    entered = await games.of_round(db, race.id, race.round)
    for game in entered:
        if game.player == player.id:
            return game
    if reason := await why_shut_out(db, player, race):
        raise Refusal(reason)
    await players.took_part(db, player, today)
    return await add_racer(db, player.id, race)


async def why_shut_out(db: Session, player: Player, race: Race) -> str | None:
    """Say why a newcomer can't join the race's latest round, or return None if they can."""
    if race.ended:
        return tr("That round is over. Press **Next word** to play the next.")
    if len(await games.of_round(db, race.id, race.round)) >= MOST_RACERS:
        return tr("This race is full: it holds {most} players.", most=MOST_RACERS)
    if race.started and race.started.timestamp() <= (await players.profile(db, player.id)).erased:
        return tr("This round began before you erased your data, so wait for the next.")
    return None


async def add_racer(db: Session, player: int, race: Race) -> Game:
    """Create a player's game in the race's latest round."""
    game = Game(
        Mode.RACE,
        race.answer,
        player,
        hard=race.hard,
        race=race.id,
        closes=race.deadline,
        variant=race.variant,
    )
    return await games.create(db, game, round=race.round)


async def have_all_finished(db: Session, race: Race) -> bool:
    """Return whether a running round has nobody left to wait for."""
    if not race.is_running or race.awaits_plan:
        return False
    return all(game.over for game in await games.of_round(db, race.id, race.round))


async def keep_up(db: Session, race: Race, now: datetime) -> Race:
    """Make the bot's moves that are due, and end the round if time is up or everyone has finished."""
    if not (race.deadline and race.is_running):
        return race
    if now < race.deadline and not await have_all_finished(db, race):
        moved = replace(race, bot_moves=race.bot_moves_by(now))
        if moved != race:
            await store.save(db, moved)
        return moved
    if now > race.deadline + LONGEST_DELAY:
        return await void(db, race, now)
    return await end(db, race, min(now, race.deadline))


async def end(db: Session, race: Race, ended: datetime) -> Race:
    """End a running round, and store who has won it."""
    assert race.deadline, "it has started"
    # Nobody has to watch the bot think: its remaining moves are made at once, with the times that
    # they would take.
    race = await _stop(db, replace(race, bot_moves=race.bot_moves_by(race.deadline)), ended)
    await store.save_rivals(db, race)
    await store.save_winners(db, race)
    return race


async def void(db: Session, race: Race, now: datetime) -> Race:
    """End a running round whose time ran out during an outage. Nobody wins or loses it."""
    return await _stop(db, replace(race, is_void=True), now)


async def _stop(db: Session, race: Race, ended: datetime) -> Race:
    """End the round, cutting short the games that are unfinished."""
    race = replace(race, ended=ended, touched=ended)
    await games.cut_short(db, await games.of_round(db, race.id, race.round), ended)
    await store.save(db, race)
    return race
