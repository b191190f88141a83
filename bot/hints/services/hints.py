"""Hints. The solver is given a position, never a game, so it can't read an answer."""

from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import chain
from typing import TypeAlias

from bot.database.session import Session
from bot.errors import Refusal
from bot.hints.grids.services import day_grids, others_have_grids
from bot.hints.rules.boards_advice import BoardsAdvice, advise_boards
from bot.hints.services.working_boards import WorkingBoards
from bot.members import store as players
from bot.members.rules import Level, Player, Profile
from bot.play.rules.dealing import Wanted
from bot.play.rules.games import Game
from bot.play.rules.help_topics import SLUG_OF, Hinted, Topic
from bot.play.services.help_gate import HelpGate
from bot.play.store import games
from bot.results.rules.words import Grid
from bot.results.store import assists
from bot.servers import store as servers
from bot.service import Resources, Service
from bot.solving.rules.advice import OPTIMAL, Advice, Order, Style, advise, words_left
from bot.wordle.judge import is_solved
from bot.wordle.variants import CLASSIC, Variant
from bot.working_boards.rules import Board
from solver import Boards, Position, Turn

_RANKED_GUESSES = 5


class SubjectKind(StrEnum):
    """A hint's subject, when that isn't a given game. The values stand in posted ids."""

    WORKING_BOARD = "0"
    LAST_TOUCHED = ""


Subject: TypeAlias = SubjectKind | int  # or a hosted game's id


@dataclass(frozen=True)
class Situation:
    """A subject as it stands."""

    view: Position | Boards  # all that the solver is told
    profile: Profile
    game: Game | None = None  # if it isn't the working board
    earlier_board: bool = False  # an unfinished board from an earlier day was left out
    offers_grids: bool = False  # other people's of today's Wordle, if a hint may use them

    @property
    def subject(self) -> Subject:
        return self.game.id if self.game else SubjectKind.WORKING_BOARD

    @property
    def sides(self) -> tuple[tuple[Turn, ...], ...]:
        """The turns on each of its boards."""
        return (self.view.turns,) if isinstance(self.view, Position) else self.view.turns

    @property
    def variant(self) -> Variant:
        return Variant(self.view.words, len(self.sides))

    @property
    def has_rows(self) -> bool:
        return any(self.sides)

    @property
    def is_open(self) -> bool:
        return not all(map(is_solved, self.sides)) and self.view.turns_left > 0

    @property
    def uses_grids(self) -> bool:
        return isinstance(self.view, Position) and bool(self.view.grids)

    @property
    def marked_slug(self) -> str | None:
        """The title whose share will show as assisted, once there has been help."""
        is_played_elsewhere = self.game is None and self.profile.tracked
        is_under_way = (self.has_rows or self.uses_grids) and self.is_open
        return SLUG_OF.get(self.variant) if is_played_elsewhere and is_under_way else None

    @property
    def topic(self) -> Topic:
        return Topic(self.game.id if self.game else None, tuple(chain(*self.sides)))


@dataclass(frozen=True)
class Hint:
    situation: Situation
    level: Level
    strategy: str
    advice: Advice | BoardsAdvice

    @property
    def style(self) -> Style:
        return Style(self.level, self.strategy, self.situation.uses_grids)

    @property
    def marks_a_result(self) -> bool:
        """Whether it is help with a game elsewhere, whose share will show as assisted."""
        return self.advice.needs_a_guess and self.situation.marked_slug is not None


@dataclass(frozen=True)
class WordsLeft:
    situation: Situation
    figures: list[tuple[str, float]]  # each word with its own

    @property
    def marks_a_result(self) -> bool:
        return bool(self.figures) and self.situation.marked_slug is not None


class Hints(Service):
    def __init__(self, resources: Resources, boards: WorkingBoards, assists: HelpGate) -> None:
        super().__init__(resources)
        self._boards = boards
        self._assists = assists

    async def hint(self, player: Player, style: Style, subject: Subject) -> Hint:
        situation = await self._situation(player, subject, style.grids)
        level = style.level or situation.profile.level
        top = _RANKED_GUESSES if level is Level.RANKED else 0
        strategy = style.strategy if situation.variant.is_classic else OPTIMAL
        hint = Hint(situation, level, strategy, await self._advice(player, situation, top, strategy))
        if hint.marks_a_result:
            await self._note_help(player, situation)
        return hint

    async def _advice(
        self, player: Player, situation: Situation, top: int, strategy: str
    ) -> Advice | BoardsAdvice:
        view = situation.view
        if isinstance(view, Position):
            return await self._assists.ask(
                player.id, situation.topic, advise, view, top, strategy, polite=True
            )
        return await self._assists.ask(player.id, situation.topic, advise_boards, view, top)

    async def words_left(
        self, player: Player, subject: Subject, order: Order, grids: bool = False, side: int = 0
    ) -> WordsLeft:
        """On one of the subject's boards."""
        situation = await self._situation(player, subject, grids)
        if side >= len(situation.sides):
            raise Refusal("That board has made way for another. `/hint` starts afresh.")
        position = situation.view
        if not isinstance(position, Position):
            position = Position(position.turns[side], words=position.words)
        if not position.words.is_classic:  # the letters' scores are English
            order = Order.CHANCE
        figures = await self._assists.ask_once(player.id, situation.topic, words_left, position, order)
        left = WordsLeft(situation, figures)
        if left.marks_a_result:
            await self._note_help(player, situation)
        return left

    async def subject_in(self, player: Player, wanted: Wanted) -> Subject | None:
        """A game or board of theirs that has the wanted variant. First comes the one they touched last."""
        async with self._database.read() as db:
            profile = await players.profile(db, player.id)
            board, _ = await self._boards.current(db, player)
            own = await self._own_games(db, player)
        fitting = {key: game for key, game in own.items() if wanted.over(game.variant) == game.variant}
        if wanted.over(board.variant) != board.variant:
            board = board.cleared(CLASSIC)
        if game := _last_touched(profile, board, fitting):
            return game.id
        return SubjectKind.WORKING_BOARD if board.turns else None

    async def _own_games(self, db: Session, player: Player) -> dict[int, Game]:
        return {game.id: game for game in await games.open_for(db, player.id, self._now()) if game.player}

    async def _note_help(self, player: Player, situation: Situation) -> None:
        slug = situation.marked_slug
        assert slug
        # The grids tell of the day's word, whatever rows were typed beside them.
        rows = () if situation.uses_grids else tuple(turn.feedback for turn in situation.sides[0])
        async with self._database.write() as db:
            puzzle = await self._puzzle(db, player.server)
            await assists.add(db, player.id, Hinted(puzzle, rows, self._now(), slug))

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

    async def _situation(self, player: Player, subject: Subject, grids: bool = False) -> Situation:
        async with self._database.read() as db:
            profile = await players.profile(db, player.id)
            board, earlier = await self._boards.current(db, player)
            own = await self._own_games(db, player)
        match subject:
            case SubjectKind.WORKING_BOARD:
                game = None
            case SubjectKind.LAST_TOUCHED:
                game = _last_touched(profile, board, own)
            case int(game_id):
                if (game := own.get(game_id)) is None:
                    raise Refusal("That game is over. `/hint` starts afresh.")
        if game:
            played = game.boards if game.variant.boards > 1 else game.position
            return Situation(replace(played, familiar=profile.familiar), profile, game)
        view = replace(board.view, familiar=profile.familiar)
        # Without tracking, the result couldn't be marked.
        offers_grids = board.variant.is_classic and profile.tracked and await self._offers_grids(player)
        if grids and offers_grids:
            view = replace(board.position, familiar=profile.familiar, grids=await self._grids(player))
        return Situation(view, profile, earlier_board=earlier is not None, offers_grids=offers_grids)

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
