"""Hints. The solver is given a position, never a game, so it can't read an answer."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TypeAlias

from bot.rules.advice import Advice, Order, Style, advise, words_left
from bot.rules.assists import Hinted, Topic
from bot.rules.boards import Board
from bot.rules.errors import Refusal
from bot.rules.games import Game
from bot.rules.judge import is_solved
from bot.rules.players import Level, Player, Profile
from bot.rules.words import Grid
from bot.services.assists import Assists
from bot.services.base import Resources, Service
from bot.services.boards import WorkingBoards
from bot.services.days import day_grids, others_have_grids
from bot.store import games, helps, players, servers
from solver import Position

_RANKED_GUESSES = 5


class SubjectKind(StrEnum):
    """A hint's subject, when that isn't a given game. The values stand in posted ids."""

    WORKING_BOARD = "0"
    LAST_TOUCHED = ""


Subject: TypeAlias = SubjectKind | int  # or a hosted game's id


@dataclass(frozen=True)
class Situation:
    """A subject as it stands."""

    position: Position
    profile: Profile
    game: Game | None = None  # if it isn't the working board
    earlier_board: bool = False  # an unfinished board from an earlier day was left out
    offers_grids: bool = False  # other people's of today's Wordle, if a hint may use them

    @property
    def subject(self) -> Subject:
        return self.game.id if self.game else SubjectKind.WORKING_BOARD

    @property
    def is_played_elsewhere(self) -> bool:
        """Whether it is a game whose result the bot may be told."""
        return self.game is None and self.profile.tracked

    @property
    def topic(self) -> Topic:
        return Topic(self.game.id if self.game else None, self.position.turns)


@dataclass(frozen=True)
class Hint:
    situation: Situation
    level: Level
    strategy: str
    advice: Advice

    @property
    def style(self) -> Style:
        return Style(self.level, self.strategy, bool(self.advice.position.grids))

    @property
    def marks_a_result(self) -> bool:
        """Whether it is help with a game elsewhere, whose share will show as assisted."""
        position = self.advice.position
        is_help = bool(position.turns or position.grids) and self.advice.needs_a_guess
        return is_help and self.situation.is_played_elsewhere


class Hints(Service):
    def __init__(self, resources: Resources, boards: WorkingBoards, assists: Assists) -> None:
        super().__init__(resources)
        self._boards = boards
        self._assists = assists

    async def hint(self, player: Player, style: Style, subject: Subject) -> Hint:
        situation = await self._situation(player, subject)
        level = style.level or situation.profile.level
        top = _RANKED_GUESSES if level is Level.RANKED else 0
        position = situation.position
        if style.grids and situation.offers_grids:
            position = replace(position, grids=await self._grids(player))
        advice = await self._assists.ask(
            player.id, situation.topic, advise, position, top, style.strategy, polite=True
        )
        hint = Hint(situation, level, style.strategy, advice)
        if hint.marks_a_result:
            await self._note_help(player, position)
        return hint

    async def words_left(
        self, player: Player, subject: Subject, order: Order, grids: bool = False
    ) -> tuple[list[tuple[str, float]], bool]:
        """Each word with its figure, and whether the list marks a result as a hint does."""
        situation = await self._situation(player, subject)
        position = situation.position
        if grids and situation.offers_grids:
            position = replace(position, grids=await self._grids(player))
        left = await self._assists.ask_once(player.id, situation.topic, words_left, position, order)
        is_open = not is_solved(position.turns) and position.turns_left > 0
        is_help = bool(left) and bool(position.turns or position.grids) and is_open
        marks_a_result = is_help and situation.is_played_elsewhere
        if marks_a_result:
            await self._note_help(player, position)
        return left, marks_a_result

    async def _note_help(self, player: Player, position: Position) -> None:
        # The grids tell of the day's word, whatever rows were typed beside them.
        rows = () if position.grids else tuple(turn.feedback for turn in position.turns)
        async with self._database.write() as db:
            await helps.add(db, player.id, Hinted(await self._puzzle(db, player.server), rows, self._now()))

    async def save_level(self, player: Player, level: Level) -> None:
        async with self._database.write() as db:
            await players.update(db, player.id, level=level)

    async def save_familiar(self, player: Player, familiar: bool) -> None:
        async with self._database.write() as db:
            await players.update(db, player.id, familiar=familiar)

    async def style_for_new_row(self, player: Player, style: Style) -> Style:
        """Stepping up is for one row, so the next gives away no more than the player's default."""
        default = (await self.profile(player)).level
        return replace(style, level=min(style.level or default, default, key=list(Level).index))

    async def _situation(self, player: Player, subject: Subject) -> Situation:
        async with self._database.read() as db:
            profile = await players.profile(db, player.id)
            board, earlier = await self._boards.current(db, player)
            own = {game.id: game for game in await games.open_for(db, player.id, self._now()) if game.player}
        match subject:
            case SubjectKind.WORKING_BOARD:
                game = None
            case SubjectKind.LAST_TOUCHED:
                game = _last_touched(profile, board, own)
            case int(game_id):
                if (game := own.get(game_id)) is None:
                    raise Refusal("That game is over. `/hint` starts afresh.")
        if game:
            return Situation(replace(game.position, familiar=profile.familiar), profile, game)
        position = replace(board.position, familiar=profile.familiar)
        offers_grids = profile.tracked and await self._offers_grids(
            player
        )  # or the result couldn't be marked
        return Situation(position, profile, earlier_board=earlier is not None, offers_grids=offers_grids)

    async def _offers_grids(self, player: Player) -> bool:
        async with self._database.read() as db:
            if player.server is None or not (await servers.get(db, player.server)).grid_hints:
                return False
            return await others_have_grids(
                db, player.server, await self._puzzle(db, player.server), player.id
            )

    async def _grids(self, player: Player) -> tuple[Grid, ...]:
        assert player.server, "grids are offered only in a server"
        async with self._database.read() as db:
            grids = await day_grids(db, player.server, await self._puzzle(db, player.server))
        return tuple(sorted(grid for owner, grid in grids if owner != player.id))


def _last_touched(profile: Profile, board: Board, open_games: dict[int, Game]) -> Game | None:
    """The open game that a bare `/hint` means, unless it means the working board."""
    if profile.on_board and board.turns:
        return None
    if profile.game_id in open_games:
        return open_games[profile.game_id]
    if board.turns:
        return None
    return next((game for game in open_games.values() if game.guesses), None)
