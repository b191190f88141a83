"""The calls that play makes into the bot. It does what the cogs do, and draws with their screens."""

from contextlib import ExitStack
from dataclasses import replace
from itertools import count
from types import SimpleNamespace
from typing import NamedTuple
from unittest import mock

import solver
from bot.render.games import form_text
from bot.render.past_games import game_entry, games_stats_text
from bot.render.races import guesses_text
from bot.rules.advice import Style
from bot.rules.games import Mode
from bot.rules.periods import Length, Span
from bot.rules.players import Level, Palette, Player
from bot.rules.races import Strength
from bot.rules.seasons import RACES
from bot.services.assists import AskFirst
from bot.services.focus import WhichGame
from bot.services.hints import SubjectKind
from bot.store.posts import Posting
from bot.titles import UNDATED
from cogs.play.challenges import ChallengePost
from cogs.play.dailies import DailyPost
from cogs.play.guesses import GuessInNew, which_game_screen
from cogs.play.races import BotsPlan, RacePost
from cogs.play.screens import game_screen
from cogs.play.together import BoardPost
from tests.laws.cast import EAST
from tests.laws.driver import Bot, _blocking
from tests.laws.play.model import HALL

_POSTS = {post.name: post for post in (RacePost, ChallengePost, BoardPost, DailyPost)}
# A story uses each word once, so a word on a screen can have come from only one place.
_ON_SCREENS = {"skill", "given", "never", "leave", "level", "every", "taken", "known", "solve", "quick"}
_WORDS = sorted(
    word for word in solver.daily_words() if set(word) & set("jkqvxz") and word not in _ON_SCREENS
)


class Board(NamedTuple):
    game: int
    content: str


class Answer(NamedTuple):
    """A button under a question."""

    label: str
    game: int | None
    new_mode: str | None


class PlayBot(Bot):
    def __init__(self, host, now):
        super().__init__(host, now)
        self.posts = {}  # by kind and subject, as Discord has them
        self._words = iter(_WORDS)
        self._messages = count(1)
        self._held = ExitStack()
        self._held.enter_context(mock.patch("secrets.choice", side_effect=lambda _: self.new_word()))
        self._held.enter_context(mock.patch("secrets.randbits", return_value=1))
        self._file = self._held.enter_context(self.connect())
        self._switch_daily_post_on()

    def discard(self):
        self._held.close()
        super().discard()

    def new_word(self):
        return next(self._words)

    def rows(self, sql):
        return self._file.execute(sql).fetchall()

    # Its own work

    @_blocking
    async def _switch_daily_post_on(self):
        await self._services.dailies.set_post(EAST.id, HALL.channel)

    @_blocking
    async def catch_up(self):
        """The jobs, and then the courier. A post is redrawn only if it is owed."""
        services = self._services
        await services.dailies.end_abandoned(self.now)
        await services.dailies.owe_posts(self.now)
        await services.challenges.close_due(self.now)
        await self._pay([BotsPlan.name])
        await services.races.keep_time(self.now)
        await self._pay(list(_POSTS))

    async def _pay(self, kinds):
        outbox = self._services.outbox
        lanes, _ = await outbox.due(self.now)
        for lane in lanes:
            while debt := await outbox.next_in(lane, kinds):
                await outbox.paid(debt, await self._deliver(debt))

    async def _deliver(self, debt):
        if debt.kind == BotsPlan.name:
            return await self._services.races.plan_bots_game(int(debt.subject))
        self.posts[debt.kind, debt.subject] = await self._draw(debt.kind, debt.subject)
        if debt.kind == BoardPost.name:
            sitting = await self._services.games.on_post(int(debt.subject))
            await self._services.typed.note_shown(sitting.game.id, len(sitting.game.guesses))
        posting = await self._services.outbox.posting(debt)
        return replace(posting, message=posting.message or next(self._messages))

    async def _draw(self, kind, subject):
        post = _POSTS[kind].parse(subject)
        return _content(await post.draw(SimpleNamespace(services=self._services)))

    draw = _blocking(_draw)

    async def _keep(self, post, place, **shows):
        posting = Posting(post.name, post.subject, EAST.id, place.channel, **shows)
        await self._services.outbox.keep(replace(posting, message=next(self._messages)))

    # Boards

    @_blocking
    async def open(self, member, place, mode):
        sitting = await self._services.games.open(_player(member, place), Mode(mode), None, place.channel)
        if sitting.board:
            await self._keep(BoardPost(sitting.game.id), place, game=sitting.game.id)
        return _board(sitting)

    @_blocking
    async def show(self, member, place, game):
        return _board(await self._services.games.show(_player(member, place), game))

    @_blocking
    async def press(self, member, place, game):
        """What every button of a board does before its own work."""
        await self._services.games.note_acted(_player(member, place), game)
        return _board(await self._services.games.look(_player(member, place), game))

    @_blocking
    async def play(self, member, place, word, game=None):
        """The board, or the answers to the bot's question."""
        player = _player(member, place)
        try:
            sitting = await self._services.games.guess(
                player, word, next(self._messages), game, place.channel
            )
        except WhichGame as asked:
            screen = which_game_screen(str(asked), asked.word, asked.choices)
            return [_answer(button) for row in screen.rows for button in row]
        return _board(sitting)

    @_blocking
    async def give_up(self, member, place, game):
        return _board(await self._services.games.give_up(_player(member, place), game))

    @_blocking
    async def help_with(self, member, place, game=None, turns=()):
        """A hint for a game, or for rows typed into the working board. The member agrees to any mark."""
        player = _player(member, place)
        if game is None:
            await self._services.boards.set_rows(player, tuple(solver.Turn(*turn) for turn in turns))
        while True:
            try:
                return await self._services.hints.hint(
                    player, Style(Level.SHORTLIST, "frequency"), game or SubjectKind.WORKING_BOARD
                )
            except AskFirst as question:
                await self._services.assists.accept(player.id, question.game.id)

    @_blocking
    async def reviewed_words(self, member, place, game):
        """What Review and the bot's game are drawn from."""
        found = await self._services.reviews.finished(_player(member, place), game)
        return " ".join([*found.guesses, found.answer])

    # Challenges

    @_blocking
    async def set_challenge(self, member, place, word):
        scores = await self._services.challenges.create(
            _player(member, place), word, False, next(self._messages)
        )
        await self._keep(ChallengePost(scores.challenge.id), place, challenge=scores.challenge.id)
        return scores.challenge.id

    @_blocking
    async def accept(self, member, place, challenge):
        return await self._services.challenges.accept(_player(member, place), challenge)

    @_blocking
    async def close(self, member, place, challenge):
        await self._services.challenges.close(_player(member, place), challenge)

    # Races

    @_blocking
    async def open_race(self, member, place, minutes):
        race = await self._services.races.open(_player(member, place), place.channel, minutes, None)
        await self._keep(RacePost(race), place, race=race)
        return race

    @_blocking
    async def join(self, member, place, race):
        return await self._services.races.join(_player(member, place), race)

    @_blocking
    async def add_bot(self, race):
        await self._services.races.set_bot(race, Strength.FAIR)

    @_blocking
    async def start_race(self, member, place, race):
        await self._services.races.start(_player(member, place), race)

    @_blocking
    async def next_word(self, member, place, race, after):
        return await self._services.races.next_word(_player(member, place), race, after)

    # What can be seen

    @_blocking
    async def race_view(self, race, number=None):
        return await self._services.races.view(race, number)

    def everyones_guesses(self, race, number):
        """Without the bot's, which may be any word by chance. None while it is refused."""
        view = self.race_view(race, number)
        people = [runner for runner in view.runners if runner.player]
        return guesses_text(view.race, people, Palette.STANDARD) if view.race.ended else None

    @_blocking
    async def races_table(self):
        today = await self._services.tables.today(EAST.id)
        table = await self._services.tables.table(
            EAST.id, Span.around(Length.ALL, today), RACES, everyone=True
        )
        return {entry.player: (entry.figure, entry.games) for entry in table.entries}

    @_blocking
    async def record(self, viewer, member, mode):
        """Each game's id, score and crown, and the text. Only one's own record has a history."""
        played = await self._services.records.games_of(_player(viewer, HALL), UNDATED[mode], member.id)
        history = [game_entry(each, played.palette) for each in played.games if viewer == member]
        games = {each.game.id: (each.game.score, each.won_round) for each in played.games}
        return games, "\n".join([games_stats_text(played.games), *history])

    @_blocking
    async def on_daily_post(self, day):
        playing = await self._services.dailies.playing(EAST.id, day, solver.WordSet.LIVE)
        return {runner.player: (len(runner.game.guesses), runner.score) for runner in playing}


def _player(member, place):
    return Player(member.id, member.name, place.server.id if place.server else None)


def _board(sitting):
    form = form_text(sitting.game, sitting.palette)
    return Board(sitting.game.id, f"{_content(game_screen(sitting))}\n{form}")


def _content(screen):
    """With its controls, and the text that stands for its picture."""
    picture = replace(screen.picture, draw=None) if screen.picture else None
    return f"{screen.text}\n{screen.rows}\n{picture}"


def _answer(button):
    if isinstance(button.action, GuessInNew):
        return Answer(button.label, None, button.action.mode)
    return Answer(button.label, button.action.game_id, None)
