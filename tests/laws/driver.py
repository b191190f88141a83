"""Every call that the laws make into the bot. It does what the cogs do, without Discord."""

import asyncio
import csv
import io
import json
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import wraps
from itertools import count
from pathlib import Path
from unittest import mock

from bot.account import store as personal
from bot.account.render import export_files
from bot.app.features import FEATURES
from bot.app.services import Services
from bot.dates.periods import SEASONS, Length, Span
from bot.errors import Refusal
from bot.hints.services.hints import SubjectKind
from bot.intake.official_app.rules import read_summary
from bot.intake.rules import LiveMessage, ShareMessage, SummaryMessage
from bot.intake.scans.rules import Scan
from bot.members.rules import Level, Player
from bot.play.rules.games import Mode
from bot.play.services.help_gate import AskFirst, games_assisted
from bot.results.rules.ledger import Key as StoredKey
from bot.results.rules.ledger import Verdict
from bot.results.rules.reports import Origin
from bot.results.rules.shares import read_shares
from bot.results.store import ledger
from bot.review.readings.rules import Draft
from bot.review.services.played_games import Played
from bot.settings import Settings
from bot.solving.rules.advice import Style
from bot.solving.services.pool import SolverPool
from bot.stats.comparisons.rules import Comparison
from bot.titles import title_of
from bot.wordle.seen import AppPicture, SeenGrid
from solver import Turn
from tests.history import chats
from tests.laws.cast import (
    GAMES,
    MEMBERS,
    SERVERS,
    STARTS,
    TAUGHT,
    WORDLE,
    Key,
    Season,
    date_of,
    hosted_answer_on,
)
from tests.laws.messages import Form
from tests.laws.views import Export, Line, Refused, Result, Screen, Stats

ADMIN = 790_000_000_009

_IN_MEMORY = Path("/dev/shm")
_MEMBERS = {member.id: member for member in MEMBERS}
_GAMES = {game.slug: game for game in GAMES}


class Host:
    """What outlives a story: the event loop, the solver's processes, and a database with two servers."""

    def __init__(self, folder):
        self.folder = folder
        self.loop = asyncio.new_event_loop()
        self.solver = SolverPool(processes=1)
        self.template = None
        self._numbers = count()

    def new_database(self):
        folder = self.folder / str(next(self._numbers))
        folder.mkdir()
        if self.template:
            shutil.copy(self.template, folder)
        return folder / "tilewise.db"


@contextmanager
def hosting():
    with tempfile.TemporaryDirectory(dir=_IN_MEMORY if _IN_MEMORY.is_dir() else None) as folder:
        host = Host(Path(folder))
        first = Bot(host, STARTS[0].replace(month=11, day=1))
        first.set_up_servers()
        first.stop()
        host.template = first.path
        try:
            yield host
        finally:
            host.loop.run_until_complete(host.solver.close())
            host.loop.close()


def _blocking(method):
    @wraps(method)
    def call(self, *args, **kwargs):
        try:
            return self.host.loop.run_until_complete(method(self, *args, **kwargs))
        except Refusal as refusal:
            raise Refused(str(refusal)) from None

    return call


class Bot:
    def __init__(self, host, now):
        self.host = host
        self.now = now
        self.path = host.new_database()
        self._interactions = count(1)
        self.start()

    # Its life

    @_blocking
    async def start(self):
        self._services = Services(Settings(database=self.path), lambda: self.now, self.host.solver)
        await self._services.database.open()

    @_blocking
    async def stop(self):
        await self._services.database.close()

    def discard(self):
        self.stop()
        shutil.rmtree(self.path.parent)

    @_blocking
    async def set_up_servers(self):
        servers = self._services.servers
        for server in SERVERS:
            await servers.set_timezone(server.id, server.zone.key)
            await servers.teach(server.id, "Flagle/6", date_of(TAUGHT[server].first_day))
            await servers.set_recap(server.id, server.channel, 0)
            await servers.set_champions(server.id, dict.fromkeys(SEASONS, True), server.channel, None)

    @_blocking
    async def run_jobs(self):
        await self._services.dailies.end_abandoned(self.now)
        await self._services.seasons.close_finished(self.now)

    @_blocking
    async def learn(self):
        await self._services.learner.work(self.now)

    # Messages

    @_blocking
    async def read(self, message):
        if post := _post(message, await self._services.servers.get(message.server.id or 0)):
            await self._services.results.take(post)

    @_blocking
    async def read_edit(self, message):
        post = _share_post(message, await self._services.servers.get(message.server.id or 0))
        if post.reading or await self._services.results.came_from(message.id):
            await self._services.results.take(replace(post, edit_seen=True))

    @_blocking
    async def read_deletion(self, message):
        self._services.results.note_deleted(message.id)
        await self._services.results.withdraw(message.id, self.now)

    @_blocking
    async def scan(self, server, messages, is_import):
        """An import, or catching up on what was missed."""
        settings = await self._services.servers.get(server.id)
        posts = [post for message in messages if (post := _post(message, settings))]
        scan = Scan(server.id, server.channel, is_import)
        await self._services.scans.queue(scan)
        await self._services.scans.take_page(scan, posts, replace(scan, done=True))

    # What members do

    @_blocking
    async def replace(self, key, day, message):
        await self._services.results.replace(_player(key.member), key.game.slug, day, message.id)

    @_blocking
    async def remove(self, key, day):
        await self._services.results.remove(_player(key.member), key.game.slug, day)

    @_blocking
    async def set_tracked(self, member, is_tracked):
        await self._services.privacy.set_tracked(_player(member), is_tracked)

    @_blocking
    async def set_shows_words(self, member, shows):
        await self._services.day_views.set_shows_words(_player(member), shows)

    @_blocking
    async def erase(self, member):
        await self._services.privacy.erase(_player(member))

    @_blocking
    async def export(self, member):
        data = await self._services.privacy.export(_player(member))
        files = export_files(member.name, data.results, data.games, data.words, data.stored)
        sheet = files["tilewise.csv"].decode("utf-8-sig")
        document = files["tilewise.json"].decode()
        return Export(
            sheet + document, list(csv.DictReader(io.StringIO(sheet))), json.loads(document)["stored"]
        )

    @_blocking
    async def open_game(self, member, server, mode, day):
        """Returns the game's id, its answer and its guesses so far."""
        with mock.patch("secrets.choice", return_value=hosted_answer_on(day)):
            view = await self._services.games.open(_player(member, server), Mode(mode), None, server.channel)
        return view.game.id, view.game.answer, view.game.guesses

    @_blocking
    async def return_to_game(self, member, server, game):
        await self._services.games.show(_player(member, server), game)

    @_blocking
    async def guess(self, member, server, game, word):
        await self._services.games.guess(_player(member, server), word, next(self._interactions), game)

    @_blocking
    async def is_marked(self, member, game):
        return (await self._services.games.look(_player(member), game)).game.assisted

    # Bringing results

    @_blocking
    async def bring(self, member, server):
        await self._services.bringing.start(_player(member, server), server.id)

    @_blocking
    async def take_back(self, member, server):
        await self._services.bringing.stop(member.id, server.id)

    @_blocking
    async def members_to_look_up(self):
        """Those about whom an errand would ask Discord, each with the server."""
        waiting_in = self._services.bringing.waiting_in
        return {(server, _MEMBERS[id]) for server in SERVERS for id in await waiting_in(server.id)}

    @_blocking
    async def note_member(self, server, member, is_there):
        await self._services.bringing.note_members(server.id, {member.id: member.name if is_there else None})

    # Help. Where the bot asks first, the member `agrees` or is refused.

    @_blocking
    async def hint(self, member, server, turns, with_grids, agrees):
        player, screen = _player(member, server), Screen()
        style = Style(Level.SHORTLIST, grids=with_grids)

        async def ask():
            await self._services.boards.set_rows(player, tuple(Turn(*turn) for turn in turns))
            return await self._services.hints.hint(player, style, SubjectKind.WORKING_BOARD)

        hint = await self._with_consent(player, screen, agrees, ask)
        screen.marks_result = hint.assists_a_result
        return screen, hint.style.grids

    @_blocking
    async def hint_for_game(self, member, server, game, agrees):
        player, screen = _player(member, server), Screen()
        style = Style(Level.SHORTLIST)
        await self._with_consent(
            player, screen, agrees, lambda: self._services.hints.hint(player, style, game)
        )
        return screen

    @_blocking
    async def give_words(self, member, server, day, words):
        return await self._services.words.give(_player(member, server), day, words)

    @_blocking
    async def review(self, member, server, day, agrees):
        player, screen = _player(member, server), Screen()

        async def ask():
            played = await self._services.words.of_result(player, day)
            if isinstance(played, Played):
                await self._show_review(player, screen, played)

        await self._with_consent(player, screen, agrees, ask)
        return screen

    @_blocking
    async def read_paste(self, member, server, day, agrees):
        player, screen = _player(member, server), Screen()
        paste = await self._with_consent(
            player, screen, agrees, lambda: self._services.readings.read(player, day, Draft())
        )
        screen.content = " ".join(turn.guess for turn in paste.reading.turns)
        return screen

    @_blocking
    async def confirm(self, member, server, day, words, answer):
        await self._services.readings.confirm(_player(member, server), day, Draft(answer, True, tuple(words)))

    @_blocking
    async def open_words(self, member, server, friend, day, agrees):
        player, screen = _player(member, server), Screen()
        key = StoredKey(friend.id, WORDLE.slug, day)

        async def ask():
            _, played = await self._services.day_views.friends_game(server.id, member.id, key)
            await self._show_review(player, screen, played)

        await self._with_consent(player, screen, agrees, ask)
        return screen

    async def _show_review(self, player, screen, played):
        await self._services.reviews.review(player, played)
        screen.content = " ".join([*played.guesses, played.answer])

    async def _with_consent(self, player, screen, agrees, ask):
        while True:
            try:
                with games_assisted() as marked:
                    answer = await ask()
                screen.marks_games.update(game.id for game in marked)
                return answer
            except AskFirst as question:
                if not agrees:
                    raise
                await self._services.assists.accept(player.id, question.game.id)
                screen.marks_games.add(question.game.id)

    # What admins do

    @_blocking
    async def strike(self, server, key, is_struck):
        mending, stored = self._services.mending, stored_key(key)
        if is_struck:
            await mending.strike(server.id, ADMIN, stored)
        else:
            await mending.undo(server.id, ADMIN, (await mending.standing(server.id, stored)).strike)

    @_blocking
    async def hide(self, server, member, is_hidden):
        mending, stored = self._services.mending, StoredKey(member.id, WORDLE.slug, 0)
        if is_hidden:
            await mending.hide(server.id, ADMIN, member.id)
        else:
            await mending.undo(server.id, ADMIN, (await mending.standing(server.id, stored)).hide)

    @_blocking
    async def mend(self, server, key, method, argument):
        """Returns the id of its line in the log."""
        return (await getattr(self._services.mending, method)(server.id, ADMIN, stored_key(key), argument)).id

    @_blocking
    async def import_chat(self, server, said):
        """Returns the id of its line in the log, if it added anything."""
        history = self._services.history
        upload = await history.read(server.id, ADMIN, chats.whatsapp(said, self.path.parent, server.zone))
        return (await history.carry_out(server.id, ADMIN, upload)).mend

    @_blocking
    async def undo(self, server, mend):
        try:
            await self._services.mending.undo(server.id, ADMIN, mend)
        except Refusal as refusal:
            raise AssertionError("A line that was just made couldn't be undone.") from refusal

    @_blocking
    async def call(self, service, method, *args):
        """For the stories of mending, which ask their services directly."""
        return await getattr(getattr(self._services, service), method)(*args)

    @_blocking
    async def read_named_summary(self, message):
        """One whose names are plain text, and belong to no known member."""
        summary = read_summary(message.text)
        bearers = dict.fromkeys(summary.names, frozenset())
        picture = AppPicture(message.claims[0].day, (SeenGrid(message.claims[0].rows),))
        await self._services.results.take(SummaryMessage(_origin(message), summary, [], bearers, picture))

    @_blocking
    async def rank_assisted(self, server, ranks):
        await self._services.servers.set_hint_rules(server.id, ranks, grid_hints=True)

    @_blocking
    async def count_weekdays(self, server, only):
        await self._services.servers.set_weekdays_only(server.id, only)

    # What can be seen

    @_blocking
    async def reaction(self, message):
        return await self._services.reactions.reaction_to(message.id)

    @_blocking
    async def results(self, member, game):
        """As the member's own `/history` lists them in a DM."""
        history = await self._services.records.history(_player(member), game.slug)
        return _by_key(member, game, history.results)

    @_blocking
    async def results_in(self, server, member, game):
        """Those that the server's screens are made from."""
        async with self._services.database.read() as db:
            judged = await ledger.in_server(db, server.id, member.id, title_of(game.slug))
        return _by_key(member, game, [each.result for each in judged])

    @_blocking
    async def table(self, server, game, when):
        """Of a day or a season, with those who have left."""
        return _lines(await self._services.tables.table(server.id, _span(when), game.slug, everyone=True))

    @_blocking
    async def today(self, server, viewer):
        room = await self._services.day_views.day_view(server.id, viewer.id, None)
        return _by_game(room.tables), repr(room)

    @_blocking
    async def stats(self, server, viewer, member, game, is_posted=False):
        history = await self._services.records.history(
            _player(viewer, server), game.slug, member.id, is_posted
        )
        says_hidden = any(each.verdict is Verdict.HIDDEN for each in history.judged)
        return Stats(history.stats.games, history.stats.wins, says_hidden)

    @_blocking
    async def compare(self, server, one, other, game):
        """The days that the first won, that were level, and that the second won."""
        viewer, records = _player(one, server), self._services.records
        sides = [
            (await records.history(viewer, game.slug, each.id, for_others=True)).ranked
            for each in (one, other)
        ]
        return Comparison.of(title_of(game.slug), *sides).record

    @_blocking
    async def recaps_due(self):
        owed, _ = await self._services.recaps.posts_due(self.now)
        servers = {server.id: server for server in SERVERS}
        return [(servers[each.server.id], each.span.last) for each in owed if each.span.length is Length.DAY]

    @_blocking
    async def recap(self, server, day):
        return _by_game((await self._services.recaps.day_in_review(server.id, day)).tables)

    @_blocking
    async def seasons_won(self, server, member, game):
        won = await self._services.seasons.won_by(server.id, member.id, title_of(game.slug))
        return {Season(span.length.value, span.first, span.last) for span in won}

    # The file itself

    def connect(self):
        connection = sqlite3.connect(self.path, isolation_level=None)
        connection.row_factory = sqlite3.Row
        return closing(connection)

    @_blocking
    async def export_rows(self, member):
        """The store's part of an export, which doesn't need the rows to make sense."""
        async with self._services.database.read() as db:
            return await personal.export(db, FEATURES, member.id)

    @_blocking
    async def erase_rows(self, member):
        async with self._services.database.write() as db:
            await personal.erase(db, FEATURES, member.id)


def points(game, score):
    return title_of(game.slug).points(score)


def stored_key(key):
    return StoredKey(key.member.id, key.game.slug, key.number + key.game.first_day)


def _player(member, server=None):
    return Player(member.id, member.name, server.id if server else None)


def _origin(message):
    return Origin(message.id, message.sent, message.server.id, message.server.channel, message.edited)


def _post(message, settings):
    if message.author:
        post = _share_post(message, settings)
        return post if post.reading else None
    claims = message.claims
    people = [_player(claim.key.member, message.server) for claim in claims]
    picture = AppPicture(claims[0].day, tuple(SeenGrid(claim.rows) for claim in claims))
    if claims[0].form in (Form.LIVE_POST, Form.AVATAR):
        return LiveMessage(_origin(message), people[0], None, picture, people)
    summary = read_summary(message.text)
    return SummaryMessage(_origin(message), summary, people, {}, picture if message.has_picture else None)


def _share_post(message, settings):
    reading = read_shares(message.text, message.written, settings.titles, settings.calendars)
    author = _player(message.author, message.server)
    return ShareMessage(_origin(message), author, reading, reacts_in=message.server.channel)


def _by_key(member, game, results):
    return {
        Key(member, game, game.number_on(each.puzzle)): Result(
            each.puzzle, each.score, _colours(each.rows), each.late, each.assisted, each.changed
        )
        for each in results
    }


def _colours(rows):
    return tuple(row.translate(str.maketrans("🟩🟨⬛", "gyb")) for row in rows)


def _span(when):
    if isinstance(when, Season):
        return Span(Length(when.length), when.first, when.last)
    return Span.around(Length.DAY, when)


def _lines(table):
    return {_MEMBERS[each.player]: Line(each.figure, each.games, each.place) for each in table.entries}


def _by_game(tables):
    return {_GAMES[each.slug]: _lines(each) for each in tables if each.slug in _GAMES and each.entries}
