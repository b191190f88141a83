"""Do one thing to the bot, write it into the story, and check the laws."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from itertools import count

from tests.history import chats
from tests.laws.cast import (
    DAILY,
    GAMES,
    MEMBERS,
    PASTED,
    SERVERS,
    WORDLE,
    Key,
    answer_on,
    guesses_for,
    live_days,
)
from tests.laws.driver import Bot
from tests.laws.messages import Message
from tests.laws.story import Act, Hint, HostedGame, Step, Story
from tests.laws.views import Refused, Screen

_A_MOMENT = timedelta(seconds=1)


class Group:
    """The members of both servers, with their bot."""

    def __init__(self, host, start, laws):
        self.story = Story(start)
        self.bot = Bot(host, start)
        self.missed = []  # messages that were sent while the bot wasn't listening
        self._laws = [law(self.story, self.bot) for law in laws]
        self._ids = count(1_000_000)

    # Messages

    def send(self, server, author, claims, text, is_missed=False, has_picture=True, is_impossible=False):
        self.rejoin(server, author)
        message = Message(next(self._ids), server, self.story.now, author, tuple(claims), text)
        message.has_picture = has_picture
        message.is_impossible = is_impossible
        if is_missed:
            self.missed.append(message)
            self._set_clock(self.story.now + _A_MOMENT)
        else:
            self.bot.read(message)
            self._posted(message)
        return message

    def catch_up(self):
        while self.missed:
            message = self.missed.pop(0)
            self.bot.scan(message.server, [message], is_import=False)
            self._posted(message)

    def edit(self, message, claims, text):
        self.rejoin(message.server, message.author)
        keys = _keys(message)
        message.claims, message.text, message.edited = tuple(claims), text, self.story.now
        message.is_impossible = False
        self.bot.read_edit(message)
        self.story.edit(message, keys)
        self._note_words(message)
        self._done(Step(Act.EDIT, message.author, message.server, keys + _keys(message), message))

    def delete(self, message):
        message.is_deleted = True
        self.bot.read_deletion(message)
        self.story.delete(message)
        self._done(Step(Act.DELETE, message.author, message.server, _keys(message), message))

    def _posted(self, message):
        self.story.post(message)
        self._note_words(message)
        self._done(Step(Act.POST, message.author, message.server, _keys(message), message))

    def _note_words(self, message):
        for claim in message.claims:
            self.story.typed[claim.key.member].update(claim.words)

    # A member's own results and data

    def replace(self, report):
        key = report.claim.key
        with suppress(Refused):
            self.bot.replace(key, report.claim.day, report.message)
            self.story.choose(key, report.message)
        self._done(Step(Act.REPLACE, key.member, report.message.server, (key,)))

    def remove(self, key):
        with suppress(Refused):
            self.bot.remove(key, self.story.results[key].day)
            self.story.remove(key)
        self._done(Step(Act.REMOVE, key.member, keys=(key,)))

    def set_tracked(self, member, is_tracked):
        self.bot.set_tracked(member, is_tracked)
        _switch(self.story.untracked, member, not is_tracked)
        self._done(Step(Act.TRACK, member, keys=self._results_of(member)))

    def set_shows_words(self, member, shows):
        self.bot.set_shows_words(member, shows)
        _switch(self.story.showing_words, member, shows)
        self._done(Step(Act.OTHER, member))

    def erase(self, member):
        self.bot.erase(member)
        self.story.erase(member)
        self._done(Step(Act.ERASE, member, keys=self._results_of(member)))

    def export(self, member):
        self._done(Step(Act.EXPORT, member, export=self.bot.export(member)))

    def _results_of(self, member):
        return tuple(key for key in self.story.results if key.member == member)

    # Hosted games

    def play(self, member, server, mode, score, opener, most_guesses):
        self.rejoin(server, member)
        day = self.story.today(server)
        key = Key(member, DAILY, day) if mode == "daily" else None
        with suppress(Refused):
            id, answer, made = self.bot.open_game(member, server, mode, day)
            self.story.games.setdefault(id, HostedGame(id, member, server, answer, key, mode == "together"))
            if key:
                self.story.open_daily(server, key)
            for word in [each for each in guesses_for(answer, score, opener) if each not in made][
                :most_guesses
            ]:
                self.bot.guess(member, server, id, word)
                self.story.typed[member].add(word)
                if key:
                    self.story.guess_in_daily(server, self.story.games[id])
        self._done(Step(Act.PLAY, member, server, (key,) if key else ()))

    def return_to_daily(self, game, server):
        self.rejoin(server, game.player)
        self.bot.return_to_game(game.player, server, game.id)
        if self.story.is_live(game.key.number):
            self.story.open_daily(server, game.key)
        else:
            self.story.join(server, game.player, self.story.today(server))
        self._done(Step(Act.PLAY, game.player, server, (game.key,)))

    # Bringing results, leaving and coming back

    def bring(self, member, server):
        self.rejoin(server, member)
        keys = ()
        with suppress(Refused):
            self.bot.bring(member, server)
            keys = self.story.bring(server, member)
        self._done(Step(Act.BRING, member, server, keys))

    def take_back(self, member, server):
        self.bot.take_back(member, server)
        keys = self.story.reach.stop(server, member, self.story.today(server))
        self._done(Step(Act.BRING, member, server, keys))

    def leave(self, server, member):
        """Discord tells the bot nothing."""
        self.story.reach.away.add((server, member))

    def rejoin(self, server, member):
        if (server, member) in self.story.reach.away:
            self.story.reach.away.remove((server, member))
            self.look_up(server, member)

    def look_up(self, server, member):
        self.bot.note_member(server, member, (server, member) not in self.story.reach.away)
        keys = self.story.reach.look_up(server, member, self.story.today(server))
        self._check(Step(Act.BRING, member, server, keys))

    def _run_member_checks(self):
        for server, member in sorted(self.bot.members_to_look_up(), key=repr):
            self.look_up(server, member)
        # What the bot didn't ask about is owed all the same. It needn't ask about those it knows have left.
        for server, member in {parcel.bringer for parcel in self.story.reach.waiting}:
            self.story.reach.look_up(server, member, self.story.today(server))

    # Help

    def hint(self, member, server, turns, with_grids, agrees):
        screen = None
        self.story.typed[member].update(word for word, _ in turns)
        with suppress(Refused):
            screen, used_grids = self.bot.hint(member, server, turns, with_grids, agrees)
            rows = () if used_grids else tuple(row for _, row in turns)
            if (turns or used_grids) and member not in self.story.untracked:
                assert screen.marks_result, "help was given, and its screen doesn't say that it marks"
            if screen.marks_result:
                self.story.hints.append(Hint(member, self.story.today(server), rows, self.story.now))
        self._shown(Step(Act.HINT, member, server, screen=screen))

    def hint_for_game(self, game, agrees):
        screen = None
        with suppress(Refused):
            screen = self.bot.hint_for_game(game.player, game.server, game.id, agrees)
        self._shown(Step(Act.HINT, game.player, game.server, screen=screen))

    def give_words(self, key, server, words):
        self.story.typed[key.member].update(words)
        with suppress(Refused):
            self.bot.give_words(key.member, server, key.number, words)
        self._done(Step(Act.OTHER, key.member, server, (key,)))

    def review(self, key, server, agrees):
        screen = None
        with suppress(Refused):
            screen = self.bot.review(key.member, server, key.number, agrees)
        self._shown(Step(Act.LOOK, key.member, server, (key,), screen=screen))

    def read_paste(self, key, server, agrees):
        screen = None
        with suppress(Refused):
            screen = self.bot.read_paste(key.member, server, key.number, agrees)
        self._shown(Step(Act.LOOK, key.member, server, (key,), screen=screen))

    def confirm(self, key, server, words):
        answer = answer_on(key.number)
        self.story.typed[key.member].update([*words, answer])
        with suppress(Refused):
            self.bot.confirm(key.member, server, key.number, words, answer)
        self._done(Step(Act.OTHER, key.member, server, (key,)))

    def open_words(self, member, server, friends, agrees):
        screen, key = None, Key(member, WORDLE, friends.number)
        with suppress(Refused):
            screen = self.bot.open_words(member, server, friends.member, key.number, agrees)
        self._shown(Step(Act.LOOK, member, server, (key,), screen=screen, friend=friends.member))

    def look_at_today(self, member, server):
        _, content = self.bot.today(server, member)
        self._done(Step(Act.LOOK, member, server, screen=Screen(content)))

    def _shown(self, step):
        if step.screen:
            for game in step.screen.marks_games:
                self.story.games[game].is_marked = True
        self._done(step)

    # Admins

    def strike(self, server, key, is_struck):
        self._before_deciding(server)
        with suppress(Refused):
            self.bot.strike(server, key, is_struck)
            _switch(self.story.struck, (server, key), is_struck)
        self._done(Step(Act.STRIKE, key.member, server, (key,)))

    def hide(self, server, member, is_hidden):
        self._before_deciding(server)
        self.bot.hide(server, member, is_hidden)
        _switch(self.story.hidden, (server, member), is_hidden)
        self._done(Step(Act.HIDE, member, server, self._results_of(member)[-2:]))

    def rank_assisted(self, server, ranks):
        self._before_deciding(server)
        self.bot.rank_assisted(server, ranks)
        self.story.switch_assisted_rule(server, ranks)
        assisted = tuple(key for key, result in self.story.results.items() if result.is_assisted)
        self._done(Step(Act.OTHER, server=server, keys=assisted))

    def count_weekdays(self, server, only):
        self._before_deciding(server)
        self.bot.count_weekdays(server, only)
        self.story.switch_weekdays(server, only)
        near = [key for key, result in self.story.results.items() if self.story.is_live(result.day)]
        self._done(Step(Act.OTHER, server=server, keys=tuple(near)))

    def mend_and_undo(self, server, key, method, argument):
        with suppress(Refused):
            self.bot.undo(server, self.bot.mend(server, key, method, argument))
        self._check_nothing_changed(server)

    def import_and_undo(self, server, seed, days):
        people = {member.name: member.id for member in MEMBERS}
        said = chats.history(seed, days, self.story.today(server) - days, people)
        if mend := self.bot.import_chat(server, [each for each in said if each.sent < self.story.now]):
            self.bot.undo(server, mend)
        self._check_nothing_changed(server)

    def _check_nothing_changed(self, server):
        before = dict(self.story.results), self._shown_in_servers()
        self._read_results([(member, WORDLE) for member in MEMBERS])
        assert (self.story.results, self.story.shown) == before, "Undo didn't give the state before"
        self._done(Step(Act.OTHER, server=server))

    def _before_deciding(self, server):
        for law in self._laws:
            law.before_an_admin_decides(server)

    # Time

    def wait_until(self, moment):
        before = self._dates()
        self._set_clock(moment)
        if self._dates() != before:
            self.bot.run_jobs()
            self._read_results([(member, DAILY) for member in MEMBERS])
            self._rest()

    def learn(self):
        self.bot.learn()
        self._done(Step(Act.OTHER))

    def restart(self):
        self.bot.stop()
        self.bot.start()
        self.bot.run_jobs()
        self._done(Step(Act.OTHER))

    def end(self):
        self.catch_up()
        before = dict(self.story.results), self._shown_in_servers()
        self._read_results([(member, game) for member in MEMBERS for game in GAMES])
        assert (self.story.results, self.story.shown) == before, (
            "a step changed a result that it wasn't about"
        )
        self._rest()
        for law in self._laws:
            law.at_end()

    def _rest(self):
        for server, member in sorted(self.story.reach.away, key=repr):
            self.look_up(server, member)  # as before a recap
        for law in self._laws:
            law.at_rest()

    def _dates(self):
        return [self.story.today(server) for server in SERVERS], live_days(self.story.now)

    def _set_clock(self, moment):
        self.story.now = self.bot.now = moment

    def _done(self, step):
        self._check(step)
        self._run_member_checks()

    def _check(self, step):
        step = replace(step, before=dict(self.story.results), before_in=self._shown_in_servers())
        self._read_results(self._touched_by(step))
        for law in self._laws:
            law.after(step)
        self._set_clock(self.story.now + _A_MOMENT)

    def _shown_in_servers(self):
        return {server: dict(shown) for server, shown in self.story.shown.items()}

    def _touched_by(self, step):
        if step.act is Act.BRING:
            return [(step.member, game) for game in GAMES]
        records = [(key.member, key.game) for key in step.keys]
        if step.message and not step.keys:
            records = [(step.member, game) for game in GAMES]  # talk, which might be taken for any game
        # Everyone's are read, since law 4 says that they don't change.
        games = [game for game in PASTED if any(key.game is game for key in step.keys)]
        records += [(member, game) for game in games for member in MEMBERS]
        return dict.fromkeys(records)

    def _read_results(self, records):
        for member, game in records:
            _renew(self.story.results, member, game, self.bot.results(member, game))
            for server in game.servers:
                _renew(self.story.shown[server], member, game, self.bot.results_in(server, member, game))


def _renew(results, member, game, shown):
    for key in [key for key in results if key[:2] == (member, game) and key not in shown]:
        del results[key]
    results.update(shown)


def _keys(message):
    return tuple(claim.key for claim in message.claims)


def _switch(chosen, item, is_in):
    if is_in:
        chosen.add(item)
    else:
        chosen.discard(item)
