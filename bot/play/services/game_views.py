"""A game as it is shown to a player."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, tzinfo

from bot.database.session import Session
from bot.dates.puzzles import live_puzzles, next_midnight, puzzle_at
from bot.members import store as players
from bot.members.rules import Palette, Player
from bot.play.challenges import store as challenges
from bot.play.races import store as races
from bot.play.races.rules import Race
from bot.play.rules.games import Game, Mode
from bot.play.shared import store as shared_games
from bot.play.shared.store import SharedState
from bot.play.store import games
from bot.results.rules.ledger import Verdict
from bot.results.rules.ranking import Entry, placed
from bot.results.rules.results import summarise
from bot.results.store import brought, ledger, scores
from bot.results.store.ledger import Scope
from bot.servers import store as servers
from bot.titles import DAILIES


@dataclass(frozen=True)
class GameView:
    """A game with all that its screen shows beside it."""

    game: Game
    is_open: bool
    palette: Palette
    in_server: bool
    # Of a shared game.
    guessers: Sequence[Player] = ()  # by turn
    shared: SharedState | None = None
    # Of a challenge.
    challenger: str | None = None
    # Of a race: at its latest round, and whether that is this game's.
    race: Race | None = None
    is_round_running: bool = False
    # Of a daily.
    next_daily: datetime | None = None  # None while today's is still to be played
    unfinished: Game | None = None  # another date's, which can still be finished
    streak: int = 0
    friends: Sequence[Entry] = ()  # their scores, best first
    could_be_brought: bool = False  # it was played outside any server, and one of the player's lacks it


async def view_of(db: Session, player: Player, game: Game, now: datetime, zone: tzinfo) -> GameView:
    """Gather what a game's screen shows to a player."""
    palette = (await players.profile(db, player.id)).palette
    view = GameView(game, game.is_open(now), palette, player.server is not None)
    match game.mode:
        case Mode.PRACTICE:
            return view
        case Mode.TOGETHER:
            return replace(
                view,
                guessers=await games.guessers(db, game.id),
                shared=await shared_games.get(db, game.id),
            )
        case Mode.CHALLENGE:
            challenge = await challenges.get(db, game.challenge)
            return replace(view, challenger=challenge.name if challenge else None)
        case Mode.RACE:
            is_running = game in await games.in_running_rounds(db, player.id)
            return replace(view, race=await races.get(db, game.race), is_round_running=is_running)
        case Mode.DAILY:
            return await _at_daily(db, player, view, now, zone)


async def _at_daily(db: Session, player: Player, view: GameView, now: datetime, zone: tzinfo) -> GameView:
    """Add to a daily's view any unfinished daily, and once it is over, the streak and friends."""
    game = view.game
    title = DAILIES[game.variant.word_set]
    others = [each for each in await games.open_for(db, player.id, now) if each.id != game.id]
    begun = (
        each for each in others if each.puzzle is not None and each.guesses and each.variant == game.variant
    )
    view = replace(view, unfinished=next(begun, None))
    if view.is_open:
        return view
    todays = await games.daily(db, player.id, puzzle_at(now, zone), title.word_set)
    if todays and todays.over:
        view = replace(view, next_daily=next_midnight(now, zone))
    puzzle = game.result.puzzle
    judged = await ledger.of_player(db, player.server, player.id, title)
    struck = {each.result.puzzle for each in judged if each.verdict is Verdict.STRUCK}
    so_far = [each.result for each in judged if each.result.puzzle <= puzzle]
    days = await servers.counted_days(db, player.server)
    view = replace(view, streak=summarise(so_far, puzzle + 1, struck, days).won.current)
    if player.server is None:
        is_live = puzzle in live_puzzles(now)
        missing = await brought.servers_missing(db, player.id, [games.key_of(game)] if is_live else [])
        return replace(view, could_be_brought=bool(missing))
    entries = await scores.of_day(db, Scope.of_day(player.server, title, puzzle))
    friends = [entry for entry in entries if entry.player != player.id]
    return replace(view, friends=placed(friends, await players.names(db, player.server), highest_first=False))
