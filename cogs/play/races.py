"""A race's post and its buttons."""

from datetime import datetime
from functools import partial

from bot.dates.puzzles import Clock
from bot.errors import Refusal
from bot.language import tr, tr_as, translatable
from bot.outbox.services import Outbox
from bot.outbox.store.errands import QueuedErrand
from bot.outbox.store.posts import PostRecord
from bot.play import errands
from bot.play.changes import RaceChanged
from bot.play.races.render import guesses_text, last_round_text, race_text
from bot.play.races.rules import THE_BOT, RaceSettings, Strength, best_first
from bot.play.races.services import Races, RaceView
from bot.play.rules.games import Mode
from bot.play.services.games import Games
from bot.ui.actions import Action, Reply
from bot.ui.courier import Errand
from bot.ui.delivery import show
from bot.ui.host import Host
from bot.ui.links import PlayLink, ReviewGameLink, ShowGameLink
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.scheduler import Timed
from bot.ui.screen import PRIMARY, Button, Option, Row, Screen, Select
from bot.wordle.text import lines
from cogs.play.games import NextWordLink, played_screen
from cogs.play.posts import GamePost, check_can_update, send_and_keep


class RacePost(errands.RacePost, GamePost):
    """The post of a race."""

    what = translatable("A race")

    def record_in(self, server: int | None, channel: int | None) -> PostRecord:
        """Return the post's record, which names its race."""
        return self.record(server, channel, race=self.race_id)

    async def outlives_deletion(self, *, races: Races) -> bool:
        """Return whether the race is open, since nothing else shows the racers who has won."""
        return not (await races.view(self.race_id)).race.closed

    async def draw(self, *, races: Races) -> Screen:
        """Draw the race at its latest round."""
        return race_screen(await races.view(self.race_id))


class BotsPlan(errands.BotsPlan, Errand):
    """The errand that works out the bot's game, so that no round waits for the solver to start."""

    what = translatable("My own game")

    async def run(self, errand: QueuedErrand, *, races: Races) -> None:
        """Work out the bot's game, and store it."""
        await races.plan_bots_game(self.race_id)


class OpenRace(Action, name="open-race"):
    """Open the channel's race, or a new one. `/play` runs it, and no button carries it."""

    reply = Reply.PUBLIC

    settings: RaceSettings

    async def run(self, request: Request, *, outbox: Outbox, races: Races) -> None:
        """Post the race, and keep its post up to date."""
        check_can_update(request)
        request.check_in_server()
        race_id = await races.open(request.player, request.channel, self.settings)
        screen = await _post_for(request, races, race_id)
        await send_and_keep(
            request, outbox, RacePost(race_id), screen, partial(show, request.interaction, screen)
        )


class JoinRace(Action, name="join-race"):
    """The Join button of a lobby."""

    race_id: int

    async def run(self, request: Request, *, races: Races) -> Screen:
        """Add the player, and redraw the post."""
        await races.join(request.player, self.race_id)
        return await _post_for(request, races, self.race_id)


class SetRaceBot(Action, name="race-bot"):
    """The choice of the bot's strength in a lobby."""

    race_id: int
    strength: Strength | None = None

    async def run(self, request: Request, *, races: Races) -> Screen:
        """Put the bot in or take it out, and redraw the post."""
        await races.set_bot(self.race_id, self.strength)
        return await _post_for(request, races, self.race_id)


class StartRace(Action, name="start-race"):
    """The Start button of a lobby."""

    race_id: int

    async def run(self, request: Request, *, races: Races) -> Screen:
        """Start everyone's clock, and redraw the post."""
        await races.start(request.player, self.race_id)
        return await _post_for(request, races, self.race_id)


class OpenRaceBoard(Action, name="race-board"):
    """The My board and Join buttons of a running round."""

    reply = Reply.PRIVATE

    race_id: int
    is_late: bool = False  # only so that Join has an id of its own

    async def run(self, request: Request, *, games: Games, races: Races) -> Screen:
        """Show the player their board, joining the round if need be."""
        player = request.player
        game_id = await races.join(player, self.race_id)
        return played_screen(request, games, await games.show(player, game_id))


class NextWord(NextWordLink):
    """The Next word button, on a race's post or a finisher's board."""

    async def run(self, request: Request, *, games: Games, races: Races) -> Screen:
        """Begin the next round, or offer to end one that only no-shows hold up."""
        player = request.player
        view = await races.view(self.race_id)
        own = next((runner.game.id for runner in view.runners if runner.player == player.id), None)
        if own and view.waits_for_no_shows and view.race.round == self.after:
            with request.for_audience():
                end = Button(tr("End round"), EndRound(self.race_id, self.after, own), PRIMARY)
                wait = Button(tr("Keep waiting"), ShowGameLink(own, in_place=True))
                return Screen(
                    tr("Not everyone has opened their board. End the round without them?"), [[end, wait]]
                )
        game_id = await races.next_word(player, self.race_id, self.after)
        pressed = request.interaction.message
        if pressed and request.interaction.guild_id and not pressed.flags.ephemeral:
            return await _post_for(request, races, self.race_id)
        return played_screen(request, games, await games.show(player, game_id))


class EndRound(Action, name="end-round"):
    """The End round button, which stops waiting for racers who haven't opened their boards."""

    race_id: int
    round: int
    from_game: int | None = None  # whose board it was pressed on, if not on the post

    async def run(self, request: Request, *, games: Games, races: Races) -> Screen:
        """End the round, and redraw the post or board that was pressed."""
        await races.end_round(request.player, self.race_id, self.round)
        if self.from_game:
            return played_screen(request, games, await games.show(request.player, self.from_game))
        return await _post_for(request, races, self.race_id)


class EndRace(Action, name="end-race"):
    """Close a race, which frees its channel for another."""

    race_id: int

    async def run(self, request: Request, *, races: Races) -> Screen:
        """Close the race, and show its final table."""
        await races.close(request.player, self.race_id)
        return await _post_for(request, races, self.race_id)


class ShowGuesses(Action, name="race-guesses"):
    """The Everyone's guesses button of a round that has ended."""

    reply = Reply.PRIVATE

    race_id: int
    round: int

    async def run(self, request: Request, *, races: Races) -> Screen:
        """List each racer's guesses in private."""
        view = await races.view(self.race_id, self.round)
        if view.race.ended is None:
            raise Refusal(tr("This round isn't over yet."))
        text = guesses_text(view.race, view.runners, await races.palette(request.player))
        return Screen(text, [_reviews(view)], word_set=view.race.variant.word_set)


async def _post_for(request: Request, races: Races, race_id: int) -> Screen:
    """Return a race's post as the answer to a request."""
    view = await races.view(race_id)
    with request.for_audience():
        return race_screen(view)


def race_screen(view: RaceView) -> Screen:
    """Return a race's post with its buttons."""
    text = race_text(view.race, view.runners, view.evening)
    last = view.before
    before = last_round_text(last.race, last.runners) if last else None
    return Screen(lines(text, before), _controls(view), word_set=view.race.variant.word_set)


def _controls(view: RaceView) -> list[Row]:
    """Return the buttons and menus of a race's post, for the stage that it is at."""
    race = view.race
    guesses = [Button(tr("Everyone's guesses"), ShowGuesses(race.id, race.round))] if race.ended else []
    if race.closed:
        return [[Button(tr("New race"), PlayLink.of(Mode.RACE, race.variant), PRIMARY), *guesses]]
    end_race = Button(tr("End race"), EndRace(race.id))
    if race.ended:
        next_word = Button(tr("Next word"), NextWordLink(race.id, race.round), PRIMARY)
        return [[next_word, *guesses, end_race], _reviews(view)]
    if race.started:
        row = [
            Button(tr("My board"), OpenRaceBoard(race.id), PRIMARY),
            Button(tr("Join"), OpenRaceBoard(race.id, is_late=True)),
        ]
        if view.waits_for_no_shows:
            row.append(Button(tr("End round"), EndRound(race.id, race.round)))
        return [row]
    strengths = [
        Option(tr("Bot: {strength}", strength=each.label), SetRaceBot(race.id, each), each is race.strength)
        for each in Strength
    ]
    if race.strength:
        strengths.append(Option(tr("No bot"), SetRaceBot(race.id)))
    return [
        [
            Button(tr("Join"), JoinRace(race.id), PRIMARY),
            Button(tr_as("a button that starts a race", "Start"), StartRace(race.id)),
            end_race,
        ],
        Select(tr("Race the bot too"), strengths),
    ]


def _reviews(view: RaceView) -> Row:
    """Return the menu for reviewing a runner's game, if there is one to review."""
    if view.race.variant.boards > 1:
        return []
    played = [
        runner for runner in best_first(view.runners) if runner.game.guesses and runner.player != THE_BOT
    ]
    options = [Option(runner.name or tr("A member"), ReviewGameLink(runner.game.id)) for runner in played]
    return Select(tr("Review a player's game"), options)


def part(*, clock: Clock, host: Host, races: Races) -> Part:
    """Return what races add to the bot. A round is void if its time runs out while the bot is away."""

    def shard_of(server: int) -> int:
        return (server >> 22) % (host.shard_count or 1)  # Discord's formula

    async def start() -> None:
        """Bring every race up to date as the bot starts."""
        await races.keep_time(clock(), lambda server: True)

    async def on_shard_ready(shard: int) -> None:
        """Bring the races up to date when a shard connects, as its servers were offline."""
        await races.keep_time(clock(), lambda server: shard_of(server) == shard)

    async def keep_time(now: datetime) -> datetime:
        """Advance the races, and return when to look again."""
        return await races.keep_time(now, lambda server: not host.is_shard_ready(shard_of(server)))

    return Part(
        actions=[
            OpenRace,
            JoinRace,
            SetRaceBot,
            StartRace,
            OpenRaceBoard,
            NextWord,
            EndRound,
            EndRace,
            ShowGuesses,
        ],
        errands=[RacePost, BotsPlan],
        jobs=[Timed(keep_time, wakes_on=(RaceChanged,), is_prompt=True)],
        listeners=[on_shard_ready],
        start=start,
    )
