"""Hints. The solver is given a position, never a game, so it can't read an answer."""

from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import chain
from typing import TypeAlias

from bot.decoding.rules import Day, odds_from
from bot.decoding.store import days
from bot.errors import Refusal
from bot.hints.rules.advice import GameAdvice, advise_game, turns_by_board
from bot.hints.services.working_boards import WorkingBoards
from bot.language import tr
from bot.members import store as players
from bot.members.rules import Level, Player, Profile
from bot.play.rules.dealing import Wanted
from bot.play.rules.games import Game
from bot.play.rules.help_topics import NO_GAME, Topic
from bot.play.services.help_gate import HelpGate
from bot.play.store import games
from bot.results.rules.hints import SLUG_OF, Hinted
from bot.results.rules.words import Grid
from bot.results.store import assists
from bot.servers import store as servers
from bot.service import Resources, Service
from bot.solving.rules.advice import OPTIMAL, Order, Style, words_left
from bot.wordle.judge import is_solved
from bot.wordle.variants import CLASSIC, Variant
from bot.working_boards.rules import WorkingBoard
from solver import Boards, Position, Turn

_RANKED_GUESSES = 5


class SubjectKind(StrEnum):
    """A hint's subject, when that isn't a given game. The values stand in posted ids."""

    WORKING_BOARD = "0"
    LAST_TOUCHED = ""


Subject: TypeAlias = SubjectKind | int  # or a hosted game's id


@dataclass(frozen=True)
class Situation:
    """The game or working board that a hint is for, as it stands."""

    view: Position | Boards  # all that the solver is told
    profile: Profile
    game: Game | None = None  # if it isn't the working board
    earlier_board: bool = False  # an unfinished board from an earlier day was left out
    offers_grids: bool = False  # other people's of today's Wordle, if a hint may use them
    replaced: str | None = None  # names the working board that Undo brings back

    @property
    def subject(self) -> Subject:
        """The value that names this game or working board in a button."""
        return self.game.id if self.game else SubjectKind.WORKING_BOARD

    @property
    def boards(self) -> tuple[tuple[Turn, ...], ...]:
        """The turns on each of its boards."""
        return turns_by_board(self.view)

    @property
    def variant(self) -> Variant:
        """The game's word set and number of boards."""
        return Variant(self.view.words, len(self.boards))

    @property
    def has_rows(self) -> bool:
        """Whether any guess has been played."""
        return any(self.boards)

    @property
    def grids(self) -> tuple[Grid, ...]:
        """Other people's grids that the hint uses."""
        return self.view.grids if isinstance(self.view, Position) else ()

    @property
    def assisted_slug(self) -> str | None:
        """The title whose share will show as assisted after this help, if any."""
        is_played_elsewhere = self.game is None and self.profile.tracked
        is_open = not all(map(is_solved, self.boards)) and self.view.turns_left > 0
        is_under_way = (self.has_rows or self.grids) and is_open
        return SLUG_OF.get(self.variant) if is_played_elsewhere and is_under_way else None

    @property
    def topic(self) -> Topic:
        """What the help gate is told that the help is about."""
        return Topic(self.game.id if self.game else None, tuple(chain(*self.boards)))


@dataclass(frozen=True)
class Hint:
    """Advice for a situation, with the level and the strategy that were used."""

    situation: Situation
    level: Level
    strategy: str
    advice: GameAdvice

    @property
    def style(self) -> Style:
        """The style that would give this hint again."""
        return Style(self.level, self.strategy, bool(self.situation.grids))

    @property
    def assists_a_result(self) -> bool:
        """Whether it is help with a game elsewhere, whose share will show as assisted."""
        return self.advice.needs_a_guess and self.situation.assisted_slug is not None


@dataclass(frozen=True)
class WordsLeft:
    """Every word that fits one board of a situation."""

    situation: Situation
    figures: list[tuple[str, float]]  # each word with its own

    @property
    def assists_a_result(self) -> bool:
        """Whether the list is help with a game elsewhere, whose share will show as assisted."""
        return bool(self.figures) and self.situation.assisted_slug is not None


class Hints(Service):
    """Gives hints for hosted games and working boards, and records the help."""

    def __init__(self, resources: Resources, working_boards: WorkingBoards, gate: HelpGate) -> None:
        super().__init__(resources)
        self._working_boards = working_boards
        self._gate = gate

    async def hint(self, player: Player, style: Style, subject: Subject) -> Hint:
        """Give a player a hint, and record it if it helps with a game elsewhere."""
        situation = await self._situation(player, subject, style.grids)
        level = style.level or situation.profile.level
        top = _RANKED_GUESSES if level is Level.RANKED else 0
        strategy = style.strategy if situation.variant.is_classic else OPTIMAL
        advice = await self._gate.ask(player.id, situation.topic, advise_game, situation.view, top, strategy)
        hint = Hint(situation, level, strategy, advice)
        if hint.assists_a_result:
            await self._note_help(player, situation)
        return hint

    async def words_left(
        self, player: Player, subject: Subject, order: Order, grids: bool = False, board: int = 0
    ) -> WordsLeft:
        """List the words that fit one of a subject's boards, and record the help."""
        situation = await self._situation(player, subject, grids)
        if board >= len(situation.boards):
            raise Refusal(tr("That board has made way for another. `/hint` starts afresh."))
        position = situation.view
        if not isinstance(position, Position):
            position = Position(position.turns[board], words=position.words)
        if not position.words.is_classic:  # the letters' scores are English
            order = Order.CHANCE
        figures = await self._gate.ask_once(player.id, situation.topic, words_left, position, order)
        left = WordsLeft(situation, figures)
        if left.assists_a_result:
            await self._note_help(player, situation)
        return left

    async def subject_in(self, player: Player, wanted: Wanted) -> Subject | None:
        """Find a player's game or working board of the wanted variant, the last touched first."""
        profile, working, _, own = await self._in_hand(player)
        fitting = {key: game for key, game in own.items() if wanted.over(game.variant) == game.variant}
        if wanted.over(working.variant) != working.variant:
            working = working.cleared(CLASSIC)
        if game := _last_touched(profile, working, fitting):
            return game.id
        return SubjectKind.WORKING_BOARD if working.turns else None

    async def _in_hand(self, player: Player) -> tuple[Profile, WorkingBoard, bool, dict[int, Game]]:
        """Read a player's profile, working board, whether an earlier one is left out, and own open games."""
        async with self._database.read() as db:
            working, earlier = await self._working_boards.current(db, player)
            own = {game.id: game for game in await games.open_for(db, player.id, self._now()) if game.player}
            return await players.profile(db, player.id), working, earlier is not None, own

    async def _note_help(self, player: Player, situation: Situation) -> None:
        """Record that the player had a hint for today's puzzle."""
        slug = situation.assisted_slug
        assert slug
        # The grids tell of the day's word, whatever rows were typed beside them.
        rows = () if situation.grids else tuple(turn.feedback for turn in situation.boards[0])
        async with self._database.write() as db:
            puzzle = await self._puzzle(db, player.server)
            await assists.add(db, player.id, Hinted(puzzle, rows, self._now(), slug))

    async def save_preference(self, player: Player, **preference: Level | bool) -> None:
        """Save a player's default `level`, or whether they want only `familiar` words."""
        async with self._database.write() as db:
            await players.update(db, player.id, **preference)

    async def style_for_new_row(self, player: Player, style: Style) -> Style:
        """Lower a style's level to the player's default, since stepping up is for one row."""
        default = (await self.profile(player)).level
        return replace(style, level=min(style.level or default, default, key=list(Level).index))

    async def _situation(self, player: Player, subject: Subject, grids: bool = False) -> Situation:
        """Load the game or working board that a hint is about, with the player's settings."""
        profile, working, earlier, own = await self._in_hand(player)
        match subject:
            case SubjectKind.WORKING_BOARD:
                game = None
            case SubjectKind.LAST_TOUCHED:
                game = _last_touched(profile, working, own)
            case int(game_id):
                if (game := own.get(game_id)) is None:
                    raise Refusal(tr("That game is over. `/hint` starts afresh."))
        if game:
            played = game.boards if game.variant.boards > 1 else game.position
            return Situation(replace(played, familiar=profile.familiar), profile, game)
        view = replace(working.view, familiar=profile.familiar)
        # Without tracking, the result couldn't be flagged as assisted.
        offers_grids = working.variant.is_classic and profile.tracked and await self._offers_grids(player)
        if grids and offers_grids:
            view = await self._with_grids(player, replace(working.position, familiar=profile.familiar))
        return Situation(
            view, profile, earlier_board=earlier, offers_grids=offers_grids, replaced=working.replaced
        )

    async def _offers_grids(self, player: Player) -> bool:
        """Return whether the server allows hints from others' grids, and has some today."""
        async with self._database.read() as db:
            if player.server is None or not (await servers.get(db, player.server)).grid_hints:
                return False
            puzzle = await self._puzzle(db, player.server)
            return await days.others_have_grids(db, player.server, puzzle, player.id)

    async def _with_grids(self, player: Player, position: Position) -> Position:
        """Weigh a position by the other members' grids for today, read by their habits."""
        assert player.server, "grids are offered only in a server"
        async with self._database.read() as db:
            puzzle = await self._puzzle(db, player.server)
            everyones = await days.grids(db, player.server, puzzle)
            grids = tuple((owner, grid) for owner, grid in everyones if owner != player.id)
            clues = await days.clues(db, player.server, Day(puzzle, grids))
        odds = await self._gate.ask(player.id, NO_GAME, odds_from, clues)
        return replace(position, grids=tuple(sorted(grid for _, grid in grids)), odds=odds)


def _last_touched(profile: Profile, working: WorkingBoard, open_games: dict[int, Game]) -> Game | None:
    """The open game that a bare `/hint` means, unless it means the working board."""
    if profile.on_board and working.turns:
        return None
    if profile.game_id in open_games:
        return open_games[profile.game_id]
    if working.turns:
        return None
    return next((game for game in open_games.values() if game.guesses), None)
