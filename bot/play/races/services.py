"""Races: the lobby, the rounds, and the evening's score."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime

from bot.database.session import Session
from bot.dates.puzzles import NEVER
from bot.errors import Refusal
from bot.language import tr
from bot.members import store as players
from bot.members.rules import Player
from bot.outbox.store import errands, posts
from bot.play.errands import BotsPlan, RacePost
from bot.play.races import rounds, store
from bot.play.races.rules import (
    LEFT_ALONE,
    Plan,
    Race,
    RaceSettings,
    Runner,
    Strength,
    check_no_shows_had_time,
    finishers,
    plan_for,
    still_playing,
    usual_length,
)
from bot.play.rules.dealing import deal
from bot.play.rules.help_topics import NO_GAME
from bot.play.services.help_gate import HelpGate
from bot.play.store import games
from bot.results.rules.ranking import Entry
from bot.service import Resources, Service
from bot.wordle.variants import Variant


@dataclass(frozen=True)
class RaceView:
    """A race with all that its post shows."""

    race: Race
    runners: list[Runner]
    evening: list[Entry]  # the rounds that each has won
    before: "RaceView | None" = None  # while a later round runs

    @property
    def waits_for_no_shows(self) -> bool:
        """Whether someone has finished the running round, and the rest haven't turned up."""
        return self.race.is_running and bool(finishers(self.runners)) and not still_playing(self.runners)


class Races(Service):
    """The service that opens races, and begins and ends their rounds."""

    def __init__(self, resources: Resources, gate: HelpGate) -> None:
        super().__init__(resources)
        self._gate = gate

    async def view(self, race_id: int, number: int | None = None) -> RaceView:
        """Return a race at one of its rounds, by default the latest."""
        async with self._database.read() as db:
            race = await store.get(db, race_id, number)
            if race is None:
                raise Refusal(tr("That race no longer exists."))
            before = None
            if race.is_running and race.round > 1 and (last := await store.get(db, race_id, race.round - 1)):
                before = RaceView(last, await store.runners(db, last), [])
            return RaceView(race, await store.runners(db, race), await store.evening(db, race), before)

    async def in_channel(self, channel: int) -> RaceView | None:
        """Return the race that is open in a channel, if one is."""
        async with self._database.read() as db:
            race = await store.open_in_channel(db, channel)
        return await self.view(race.id) if race else None

    async def open(self, player: Player, channel: int, settings: RaceSettings) -> int:
        """Return the id of the channel's race, opening a new one if there is none or the settings differ."""
        assert player.server, "the bot has to be able to edit its post"
        async with self._database.write() as db:
            race = await store.open_in_channel(db, channel)
            race = race and await self._bring_up_to_date(db, race)
            if race and race.started and not race.closed and settings.differ_from(race):
                race = await self._give_way(db, player, race)
            if race is None or race.closed:
                variant = settings.wanted.over(Variant(await self._language(db, player.server)))
                race_id = await store.add(db, player.server, channel)
                length = usual_length(variant)
                race = Race(race_id, player.server, channel, length, self._now(), deal(variant), variant)
                await store.add_round(db, race, await self._puzzle(db, race.server))
            if race.started is None:
                race = settings.applied_to(race)
            await self._touch(db, race)
            if race.ended is None:
                with suppress(Refusal):  # they can still watch
                    await self._join(db, player, race)
        return race.id

    async def join(self, player: Player, race_id: int) -> int:
        """Put a player in the race's latest round, and return the id of their game."""
        async with self._database.write() as db:
            race = await self._current(db, race_id)
            await self._touch(db, race)
            return await self._join(db, player, race)

    async def set_bot(self, race_id: int, strength: Strength | None) -> None:
        """Put the bot in a lobby at a strength, or with None take it out."""
        async with self._database.write() as db:
            race = await self._current(db, race_id)
            if race.started:
                raise Refusal(tr("The race has started, so I can't join or leave it now."))
            await self._touch(db, replace(race, strength=strength, plan=Plan()))

    async def start(self, player: Player, race_id: int) -> None:
        """Start a race's first round, with the player in it."""
        async with self._database.write() as db:
            race = await self._current(db, race_id)
            if race.started is None:
                with suppress(Refusal):  # a full race can be started by someone who only watches
                    await self._join(db, player, race)
                await self._touch(db, replace(race, started=self._now()))
                await _have_guess_ask_racers(db, race)

    async def next_word(self, player: Player, race_id: int, after: int) -> int:
        """Start the round after this one, unless someone just has, and return the id of the player's game."""
        async with self._database.write() as db:
            race = await self._current(db, race_id)
            if race.is_running and race.round == after:
                raise Refusal(tr("This round isn't over yet."))
            if race.ended:
                race = await self._begin_next(db, race)
            return await self._join(db, player, race)

    async def end_round(self, player: Player, race_id: int, number: int) -> None:
        """End a round for someone who has finished it, rather than wait for the no-shows."""
        async with self._database.write() as db:
            race = await self._current(db, race_id)
            if not (race.is_running and race.round == number):
                return
            runners = await store.runners(db, race)
            if player.id not in finishers(runners):
                raise Refusal(tr("Only someone who has finished this round can end it."))
            if still_playing(runners):
                raise Refusal(tr("Someone is still playing, so the round goes on."))
            check_no_shows_had_time(race, self._now())
            await rounds.end(db, race, self._now())

    async def close(self, player: Player, race_id: int) -> None:
        """Close a race for one of its racers, in its lobby or between rounds."""
        async with self._database.write() as db:
            race = await self._current(db, race_id)
            if race.is_running:
                raise Refusal(tr("This round isn't over yet."))
            if not await store.has_joined(db, race.id, player.id):
                raise Refusal(tr("Only someone who is in this race can end it."))
            await self._close(db, race)

    async def plan_bots_game(self, race_id: int) -> None:
        """Have the solver work out the bot's game for the latest round, if it needs one."""
        async with self._database.read() as db:
            race = await store.get(db, race_id)
        if race is None or race.strength is None or not race.awaits_plan:
            return
        seed = secrets.randbits(32)
        plan = await self._gate.ask_once(
            race.server, NO_GAME, plan_for, race.answer, race.hard, race.strength, seed, race.variant
        )
        async with self._database.write() as db:
            latest = await store.get(db, race_id)
            if latest and latest.awaits_plan and _terms(latest) == _terms(race):
                planned = replace(latest, plan=plan)
                await self._save(db, planned)
                await self._bring_up_to_date(db, planned)

    async def keep_time(
        self, now: datetime, is_cut_off: Callable[[int], bool] = lambda server: False
    ) -> datetime:
        """Make the bot's moves, end rounds and close idle races. Return when more is due.

        A round is void if its time is up in a server that the bot `is_cut_off` from.
        """
        async with self._database.read() as db:
            found = await store.all_open(db)
            # An erasure can take away the last racer who was still playing.
            finished = [race for race in found if await rounds.have_all_finished(db, race)]
        again = NEVER
        for race in found:
            if race.next_event <= now or race in finished:
                async with self._database.write() as db:
                    race = await store.get(db, race.id) or race
                    if race.is_overdue(now) and is_cut_off(race.server):
                        race = await rounds.void(db, race, now)
                    race = await self._bring_up_to_date(db, race)
            if not race.closed:
                again = min(again, race.next_event)
        return again

    async def _current(self, db: Session, race_id: int) -> Race:
        """Return a race as it stands now, after doing whatever has fallen due."""
        race = await self._bring_up_to_date(db, await rounds.find(db, race_id))
        return await rounds.find(db, race.id)

    async def _bring_up_to_date(self, db: Session, race: Race) -> Race:
        """Advance a race to the present, and close it if it has been left alone too long."""
        race = await rounds.keep_up(db, race, self._now())
        if race.is_running or self._now() < race.touched + LEFT_ALONE:
            return race
        return await self._close(db, race)

    async def _give_way(self, db: Session, player: Player, race: Race) -> Race:
        """Close a race that a new one replaces, unless that would cut a racer off."""
        runners = await store.runners(db, race)
        if any(runner.game.guesses or runner.player != player.id for runner in still_playing(runners)):
            raise Refusal(
                tr("Someone is playing this channel's race, so it can't change until the round is over.")
            )
        if race.is_running:
            if finishers(runners):  # they would win it
                check_no_shows_had_time(race, self._now())
            race = await rounds.end(db, race, self._now())
        return await self._close(db, race)

    async def _close(self, db: Session, race: Race) -> Race:
        """Close a race, cutting short the games that are unfinished."""
        await games.cut_short(db, await games.of_round(db, race.id, race.round), self._now())
        race = replace(race, closed=True)
        await self._save(db, race)
        return race

    async def _begin_next(self, db: Session, last: Race) -> Race:
        """Begin the next round, with those who played the last."""
        race = last.next_round(deal(last.variant, await store.answers_of(db, last.id)), self._now())
        await store.add_round(db, race, await self._puzzle(db, race.server))
        await self._touch(db, race)
        for before in await games.of_round(db, last.id, last.round):
            if before.player and before.attempted:
                game = await rounds.add_racer(db, before.player, race)
                if (await players.profile(db, before.player)).game_id == before.id:
                    await players.update(db, before.player, game_id=game.id)
        await _have_guess_ask_racers(db, race)
        # Someone may have deleted its post.
        await posts.add(db, RacePost(race.id).record(race.server, race.channel, race=race.id))
        await posts.bring_down(db, RacePost(race.id))
        return race

    async def _join(self, db: Session, player: Player, race: Race) -> int:
        """Enter a player in the round, make it their current game, and return that game's id."""
        game = await rounds.enter(db, player, race, await self._puzzle(db, race.server))
        await players.update(db, player.id, game_id=game.id, on_board=False)
        return game.id

    async def _touch(self, db: Session, race: Race) -> None:
        """Save a race as active just now, which puts off its closing."""
        await self._save(db, replace(race, touched=self._now()))

    async def _save(self, db: Session, race: Race) -> None:
        """Store a race, and queue the planning of the bot's guesses if it awaits them."""
        await store.save(db, race)
        if race.awaits_plan and not race.closed:
            await errands.queue(db, BotsPlan(race.id).in_lane(f"bots-plan:{race.id}", race.server))


def _terms(race: Race) -> tuple[object, ...]:
    """Return the settings of a race that the bot's plan depends on."""
    return race.round, race.strength, race.hard, race.answer, race.variant


async def _have_guess_ask_racers(db: Session, race: Race) -> None:
    """Have `/guess` ask which game is meant, of each racer who last played a ranked or shared one."""
    for game in await games.of_round(db, race.id, race.round):
        last = await games.get(db, (await players.profile(db, game.player or 0)).game_id)
        if last and last.id != game.id and (last.is_contest or last.mode.traits.is_shared):
            await players.update(db, game.player or 0, game_id=None)
