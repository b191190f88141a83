"""The calls that play makes into the bot. It does what the cogs do, and draws with their screens."""

import re
from contextlib import ExitStack
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import solver
from bot.dates.periods import Length, Span
from bot.errors import Refusal
from bot.hints.services.hints import SubjectKind
from bot.members.rules import Level, Palette, Player
from bot.outbox.store.posts import PostRecord
from bot.play.races.render import guesses_text
from bot.play.races.rules import RaceSettings, Strength
from bot.play.render.games import form_text, share_text
from bot.play.rules.dealing import Wanted
from bot.play.rules.games import Mode
from bot.play.services.guess_routing import WhichGame
from bot.play.services.help_gate import AskFirst
from bot.solving.rules.advice import Style
from bot.standings.rules.ranking import RACES
from bot.stats.render.past_games import game_entry, games_stats_text
from bot.titles import UNDATED
from bot.ui.dependencies import Dependencies
from bot.ui.screen import Select
from bot.wordle.canvas import Canvas
from bot.wordle.decency import masked
from cogs.play.challenges import ChallengePost
from cogs.play.dailies import DailyPost
from cogs.play.games import game_screen
from cogs.play.guesses import GuessInNew, sure_game_in_dm, which_game_screen
from cogs.play.races import BotsPlan, RacePost
from cogs.play.together import BoardPost
from tests.laws.cast import EAST
from tests.laws.driver import Bot, _blocking
from tests.laws.play.model import DM, HALL, UNNAMED, Variant

_POSTS = {post.name: post for post in (RacePost, ChallengePost, BoardPost, DailyPost)}
# A story uses each word once, and none that the bot may say itself. So a word shown has one source.
_SOURCES = [
    path for package in ("bot", "cogs") for path in (Path(__file__).parents[3] / package).rglob("*.py")
]
_ON_SCREENS = {word for path in _SOURCES for word in re.findall("[a-z]+", path.read_text("utf-8").lower())}
_RARE_LETTERS = set("jkqvxzñäöü")


class Board(NamedTuple):
    game: int
    content: str


class Answer(NamedTuple):
    """A button under a question."""

    label: str
    game: int | None
    new_mode: str | None
    variant: Variant = UNNAMED  # of the new game


class PlayBot(Bot):
    def __init__(self, host, now):
        super().__init__(host, now)
        self.posts = {}  # by kind and subject, as Discord has them
        self.shown = []  # each text that went out, masked as it would be
        self._used = set(_ON_SCREENS)
        self._messages = count(1)
        self._held = ExitStack()
        self._held.enter_context(mock.patch("secrets.choice", side_effect=self._take_one))
        self._held.enter_context(mock.patch("secrets.randbits", return_value=1))
        self._file = self._held.enter_context(self.connect())
        self._switch_daily_post_on()

    def discard(self):
        self._held.close()
        super().discard()

    def new_word(self, words):
        return self._take_one(solver.daily_words(solver.WordSet(words)))

    def rude_word(self, words):
        return self._take_one(_rude_words(solver.WordSet(words)))

    def is_listed(self, word, words):
        return solver.is_word(word, solver.WordSet(words))

    def _take_one(self, words):
        """Those that no sentence is likely to have go first."""
        word = min(set(words) - self._used, key=lambda word: (_RARE_LETTERS.isdisjoint(word), word))
        self._used.add(word)
        return word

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
        await services.dailies.queue_posts(self.now)
        await services.challenges.close_due(self.now)
        await self._pay([BotsPlan.name])
        await services.races.keep_time(self.now)
        await self._pay(list(_POSTS))

    async def _pay(self, kinds):
        outbox = self._services.outbox
        lanes, _ = await outbox.lanes_with_work(self.now)
        for lane in lanes:
            while debt := await outbox.next_in(lane, kinds):
                await outbox.finish(debt, await self._deliver(debt))

    async def _deliver(self, debt):
        if debt.kind == BotsPlan.name:
            return await self._services.races.plan_bots_game(int(debt.subject))
        self.posts[debt.kind, debt.subject] = await self._draw(debt.kind, debt.subject)
        if debt.kind == BoardPost.name:
            view = await self._services.games.on_post(int(debt.subject))
            await self._services.shared_games.note_shown(view.game.id, view.game.guesses_made)
        record = await self._services.outbox.record_of(debt)
        return replace(record, message=record.message or next(self._messages))

    async def _draw(self, kind, subject):
        post = _POSTS[kind].parse(subject)
        dependencies = Dependencies()
        for service in vars(self._services).values():
            dependencies.add(service)
        return self._content(await dependencies.bind(post.draw)())

    draw = _blocking(_draw)

    async def _keep(self, post, place, **shows):
        record = PostRecord(post.name, post.subject, EAST.id, place.channel, **shows)
        await self._services.outbox.keep(replace(record, message=next(self._messages)))

    @_blocking
    async def set_language(self, words):
        await self._services.servers.set_language(EAST.id, solver.WordSet(words))

    # Boards

    @_blocking
    async def open(self, member, place, mode, variant=UNNAMED):
        player = _player(member, place)
        view = await self._services.games.open(player, Mode(mode), None, place.channel, _wanted(variant))
        if view.shared:
            await self._keep(BoardPost(view.game.id), place, game=view.game.id)
        return self._board(view)

    @_blocking
    async def show(self, member, place, game):
        return self._board(await self._services.games.show(_player(member, place), game))

    @_blocking
    async def press(self, member, place, game):
        """What every button of a board does before its own work."""
        await self._services.games.note_acted(_player(member, place), game)
        return self._board(await self._services.games.look(_player(member, place), game))

    @_blocking
    async def play(self, member, place, word, game=None):
        """The board, or the answers to the bot's question."""
        player = _player(member, place)
        try:
            view = await self._services.games.guess(player, word, next(self._messages), game, place.channel)
        except WhichGame as asked:
            screen = which_game_screen(str(asked), asked.word, asked.choices)
            self._content(screen)
            return [_answer(button) for row in screen.rows for button in row]
        except Refusal as refusal:
            self.shown.append(masked(str(refusal)))  # its reply knows no word set
            raise
        return self._board(view)

    @_blocking
    async def say(self, member, place, word, replying_to=None):
        """A one-word message in a channel, perhaps in reply to a game's post."""
        player = _player(member, place)
        shared = self._services.shared_games
        post = replying_to and (await self._services.games.on_post(replying_to)).shared.post
        if game := await shared.game_for(player, place.channel, word, post):
            await shared.take_guess(player, game, word, place.channel, next(self._messages))

    @_blocking
    async def say_under(self, member, game, word, commands):
        """A one-word message under a board in a DM. Returns the board if the word was played unasked."""
        player = _player(member, DM)
        games, typed = self._services.games, self._services.typed
        await typed.note_last_in_dm(member.id, game)
        if sure := await sure_game_in_dm(player, word, commands, games=games, typed=typed):
            return self._board(await games.guess(player, word, next(self._messages), sure))
        return None

    @_blocking
    async def undo(self, member, place, game, turn, undone):
        return self._board(await self._services.games.undo(_player(member, place), game, turn, undone))

    @_blocking
    async def state_of(self, game):
        """All that Undo has to give back: the game, who made each guess, and what its post says."""
        view = await self._services.games.on_post(game)
        screen = game_screen(replace(view, shared=replace(view.shared, notice=None, offered=None)))
        labels = [button.label for row in screen.rows for button in row]
        return vars(replace(view.game, undone=0)), view.guessers, screen.text, screen.picture.alt, labels

    @_blocking
    async def tiles(self, member, place, game):
        """The letters of its picture, in the order in which they are drawn."""
        picture = game_screen(await self._services.games.look(_player(member, place), game)).picture
        with mock.patch.object(Canvas, "tile", autospec=True, side_effect=Canvas.tile) as tile:
            picture.draw()
        return "".join(call.args[4] for call in tile.call_args_list)

    @_blocking
    async def give_up(self, member, place, game):
        return self._board(await self._services.games.give_up(_player(member, place), game))

    @_blocking
    async def help_with(self, member, place, game=None, turns=(), words="live"):
        """A hint for a game, or for rows typed into the working board. The member agrees to any mark."""
        player = _player(member, place)
        typed = tuple(solver.Turn(*turn) for turn in turns)
        while True:
            try:
                if game is None:
                    await self._services.boards.set_game(player, [typed], solver.WordSet(words))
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
    async def set_challenge(self, member, place, word, words):
        scores = await self._services.challenges.create(
            _player(member, place), word, False, next(self._messages), solver.WordSet(words)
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
    async def open_race(self, member, place, minutes, variant):
        player = _player(member, place)
        race = await self._services.races.open(
            player, place.channel, RaceSettings(minutes, None, _wanted(variant))
        )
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

    @_blocking
    async def end_round(self, member, place, race, number):
        await self._services.races.end_round(_player(member, place), race, number)

    @_blocking
    async def end_race(self, member, place, race):
        await self._services.races.close(_player(member, place), race)

    @_blocking
    async def come_back(self):
        await self._services.races.keep_time(self.now, lambda server: True)

    # What can be seen

    @_blocking
    async def race_view(self, race, number=None):
        return await self._services.races.view(race, number)

    def everyones_guesses(self, race, number):
        """Without the bot's, which may be any word by chance. None while it is refused."""
        view = self.race_view(race, number)
        people = [runner for runner in view.runners if runner.player]
        if not view.race.ended:
            return None
        text = guesses_text(view.race, people, Palette.STANDARD)
        self.shown.append(masked(text, view.race.variant.word_set))
        return text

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
        self.shown += map(masked, history)  # one page lists games of several word sets
        games = {each.game.id: (each.game.score, each.won_round) for each in played.games}
        return games, "\n".join([games_stats_text(played.games), *history])

    @_blocking
    async def on_daily_post(self, day, words):
        playing = await self._services.dailies.playing(EAST.id, day, solver.WordSet(words))
        return {runner.player: (len(runner.game.guesses), runner.score) for runner in playing}

    def _board(self, view):
        game = view.game
        form = form_text(game, view.palette)
        self.shown += [masked(form, game.variant.word_set), share_text(game, "", view.palette)]
        return Board(game.id, f"{self._content(game_screen(view))}\n{form}")

    def _content(self, screen):
        """With its controls, and the text that stands for its picture."""
        picture = replace(screen.picture, draw=None) if screen.picture else None
        controls = [row.options if isinstance(row, Select) else row for row in screen.rows]
        texts = [screen.text, *(control.label for row in controls for control in row)]
        texts += [picture.alt, picture.fallback] if picture else []
        self.shown += [masked(text, screen.word_set) for text in texts]
        return "\n".join([*texts, str(screen.rows)])


@cache
def _rude_words(words):
    return [word for word in solver.answers(words) if solver.is_offensive(word, words)]


def _wanted(variant):
    return Wanted(variant.word_set and solver.WordSet(variant.word_set), variant.boards)


def _player(member, place):
    return Player(member.id, member.name, place.server.id if place.server else None)


def _answer(button):
    if isinstance(button.action, GuessInNew):
        action = button.action
        return Answer(button.label, None, action.mode, Variant(action.words, action.boards))
    return Answer(button.label, button.action.game_id, None)
