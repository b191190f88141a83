"""Hints. The solver is given a position, never a game, so it can't read an answer."""

from dataclasses import dataclass

from bot.rules.advice import Advice, Order, Style, advise, words_left
from bot.rules.calendar import live_puzzles
from bot.rules.errors import Refusal
from bot.rules.games import Mode
from bot.rules.players import Level, Player, Profile
from bot.services.assists import AskFirst, Assists, check_help_allowed
from bot.services.base import Resources, Service
from bot.services.boards import Boards
from bot.store import games, players
from solver import Position

BOARD = 0  # in place of a game's id: the working board
_TOP = 5


@dataclass(frozen=True)
class Subject:
    """What a hint is about."""

    game_id: int
    name: str
    position: Position
    profile: Profile
    earlier_board: bool = False  # an unfinished board from an earlier day was left out


@dataclass(frozen=True)
class Hint:
    subject: Subject
    level: Level
    strategy: str
    advice: Advice

    @property
    def style(self) -> Style:
        return Style(self.level, self.strategy)


class Hints(Service):
    def __init__(self, resources: Resources, boards: Boards, assists: Assists) -> None:
        super().__init__(resources)
        self._boards, self._assists = boards, assists

    async def hint(self, player: Player, style: Style, game_id: int | None = None) -> Hint:
        """For a game, for `BOARD`, or by default for whichever the player touched last."""
        subject = await self._subject(player, game_id)
        level = style.level or subject.profile.level
        top = _TOP if level is Level.RANKED else 0
        advice = await self._solver.recall(player.id, advise, subject.position, top, style.strategy)
        return Hint(subject, level, style.strategy, advice)

    async def words_left(self, player: Player, game_id: int, order: Order) -> list[tuple[str, float]]:
        subject = await self._subject(player, game_id)
        return await self._solver.run(player.id, words_left, subject.position, order)

    async def save_level(self, player: Player, level: Level) -> None:
        async with self._database.write() as db:
            await players.update(db, player.id, level=level)

    async def _subject(self, player: Player, game_id: int | None) -> Subject:
        now = self._now()
        async with self._database.read() as db:
            profile = await players.profile(db, player.id)
            board, earlier = await self._boards.current(db, player)
            if game_id is None and not (profile.on_board and board.turns):
                found = [await games.get(db, profile.game_id)]
                if not board.turns:
                    found.append(await games.last_under_way(db, player.id, live_puzzles(now).start))
            else:
                found = [await games.get(db, game_id)]
            game = next((each for each in found if each and each.is_open(now)), None)
            if game_id and game is None:
                raise Refusal("That game is over. `/hint` starts afresh.")
            await check_help_allowed(db, player, now)
        if game is None:
            return Subject(BOARD, "working board", board.position, profile, earlier is not None)
        if game.guesses and not game.assisted:
            if game.mode is not Mode.PRACTICE:
                raise AskFirst(game)  # a challenge's score is posted too
            await self._assists.accept(player, game.id)  # nothing is at stake but the player's mean skill
        return Subject(game.id, f"game ({game.name})", game.position, profile)
