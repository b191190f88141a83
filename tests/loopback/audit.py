"""Compare the loopback Discord with the database.

A difference is excused only if Discord did refuse that very thing, and the bot has recorded a refusal.
"""

import re
from collections import Counter, defaultdict
from datetime import timedelta

from bot.dates.periods import Length, Span
from bot.dates.puzzles import date_of
from bot.formats import day_text
from bot.standings.render import span_name
from bot.ui.errands import StrayCopy
from cogs.play.challenges import ChallengePost
from cogs.play.dailies import DailyPost
from cogs.play.races import RacePost
from cogs.play.together import BoardPost
from cogs.results.standings.recaps import ChampionsPost, Recap
from solver import WordSet
from tests.loopback import payloads
from tests.loopback.community import REMINDER_HOUR, id_behind
from tests.loopback.expected import expected
from tests.loopback.faults import DMS_CLOSED
from tests.screens import text_of

_REQUESTS_A_DEED = 4


class Audit:
    def __init__(self, stage, community):
        self.checked = Counter()
        self._stage = stage
        self._discord = stage.discord
        self._community = community
        self._first_day = stage.today
        self._refusals = set()  # the bot forgets them after a week

    async def check(self):
        self._note_refusals()
        assert "Traceback" not in self._stage.log, self._stage.log
        self._check_reactions()
        self._check_reminders()
        self._check_requests()
        self._check_kept_posts_are_public()
        async with expected(self._stage) as truth:
            for server in self._discord.servers:
                for span in self._finished_periods():
                    await self._check_period(truth, server, span)
                await self._check_role(truth, server)
                await self._check_race(truth, server)
                await self._check_dailies(truth, server)
            await self._check_boards(truth)
            await self._check_challenges(truth)

    def check_calm_day(self):
        """After a day without faults, each reminder has come, and no role is still refused."""
        today = self._discord.clock.now().date()
        for (player,) in self._stage.query("SELECT player FROM reminders"):
            assert self._reminders_by_day(player)[today] == 1, f"{player} had no reminder"
        assert not self._stage.query("SELECT * FROM outbox WHERE kind = 'roles'")

    def _note_refusals(self):
        for kind, subject in self._stage.query("SELECT kind, subject FROM outbox WHERE refusal IS NOT NULL"):
            self._refusals.add((kind, subject))
            if kind == StrayCopy.name:
                stray = StrayCopy.parse(subject)
                self._refusals.add((stray.kind, stray.of))

    def _check_reactions(self):
        marks = dict(self._stage.query("SELECT CAST(message AS TEXT), mark FROM pastes"))
        for message in self._discord.messages.by_id:
            wanted = {marks.get(message)} - {None}
            self.checked["reactions"] += len(wanted)
            for mark in wanted ^ self._discord.messages.reactions[message]:
                is_refused = self._was_last_refused(f"/{message}/reactions/{mark}/")
                self._excuse(is_refused, "reaction", f"{message}:{mark}", f"{mark} on {message}: {wanted}")

    async def _check_period(self, truth, server, span):
        errand = Recap(server, span.last) if span.length is Length.DAY else ChampionsPost(server, span)
        channel = str(payloads.channel_of(server))
        posts = self._posts_about(server, span)
        assert len(posts) <= 1, f"posted twice: {posts}"
        if posts:
            self._check_text(posts[0], await truth.texts_of(errand), errand)
        elif self._is_owed(server, span) and await truth.has_scores(server, span):
            is_refused = self._was_post_refused(channel, span)
            self._excuse(is_refused, errand.name, errand.subject, f"no post of {span} in {server}")

    async def _check_boards(self, truth):
        """A shared board has one live copy, which is its newest."""
        copies = defaultdict(list)
        for message in self._discord.messages.posted:
            if _text(message).startswith("### Together"):
                copies[id_behind(message, "Guess", "Bot's game")].append(message)
        for game, (*older, newest) in copies.items():
            post = BoardPost(game)
            self._check_text(newest, await truth.texts_of(post), post)
            for message in older:
                self._check_old_copy(game, message)

    def _check_old_copy(self, game, message):
        if message["id"] not in self._discord.messages.by_id:
            return
        difference = f"board {game} has an old copy, {message['id']}"
        if self._was_last_refused(f"/messages/{message['id']}$"):
            self._excuse(True, "old-copy", message["id"], difference)
        else:
            self._excuse(self._was_look_refused(message["channel_id"]), "board", str(game), difference)

    async def _check_race(self, truth, server):
        """The channel's latest."""
        [(race,)] = self._stage.query("SELECT max(id) FROM races WHERE server = ?", server)
        if race is None:
            return
        is_kept = self._stage.query("SELECT 1 FROM posts WHERE race = ?", race)
        # If its acknowledgement's receipt is lost, a race is opened before its lobby turns out to be private.
        if not is_kept and self._community.muted_races[server]:
            return
        wanted = await truth.texts_of(RacePost(race))
        # After an outage, an earlier race's post may be brought down below this one's.
        earlier = self._stage.query("SELECT CAST(message AS TEXT) FROM posts WHERE race < ?", race)
        *_, post = (
            each for each in self._community.posts(server, "### Race") if (each["id"],) not in earlier
        )
        sends = self._discord.sent("POST", f"/channels/{post['channel_id']}/messages$")
        moves = [each for each in sends if _text(each.body).startswith("### Race")]
        if _text(post) not in wanted and moves and _is_refused(moves[-1]):
            self._excuse(True, "race", str(race), f"race {race} wasn't brought down")
        else:
            self._check_text(post, wanted, RacePost(race))

    async def _check_dailies(self, truth, server):
        for puzzle in range(self._first_day, self._stage.today + 1):
            posts = self._community.posts(server, f"### Tilewise daily · {day_text(date_of(puzzle))}\n")
            assert len(posts) <= 1, f"posted twice: {posts}"
            for post in posts:
                kept = DailyPost(server, puzzle, WordSet.LIVE)
                self._check_text(post, await truth.texts_of(kept), kept)

    async def _check_challenges(self, truth):
        for challenge, message in self._community.challenges.items():
            post = ChallengePost(challenge)
            self._check_text(message, await truth.texts_of(post), post)

    async def _check_role(self, truth, server):
        roles = self._discord.roles
        worn = {(role, member) for role in roles.of_server[server] for member in roles.wearers[role]}
        wanted = await truth.wearers(server)
        self.checked["roles"] += len(wanted)
        for role, member in worn ^ wanted:
            is_refused = self._was_last_refused(f"/members/{member}/roles/{role}")
            self._excuse(is_refused, "roles", str(server), f"worn in {server}: {worn}, not {wanted}")

    def _check_reminders(self):
        for channel in filter(payloads.is_dm, list(self._discord.history)):
            by_day = self._reminders_by_day(payloads.recipient_of(channel))
            self.checked["reminders"] += by_day.total()
            assert max(by_day.values(), default=0) <= 1, f"reminded twice: {by_day}"
        kept = {player for (player,) in self._stage.query("SELECT player FROM reminders")}
        for player in self._community.wants_reminders - kept:
            assert self._has_closed_dms(player), f"the reminders of {player} were ended"

    def _check_requests(self):
        requests = [each for each in self._discord.requests if each.is_for_server_or_dm]
        assert len(requests) <= _REQUESTS_A_DEED * self._community.done.total()

    def _check_kept_posts_are_public(self):
        public = {int(message["id"]) for message in self._discord.messages.posted}
        kept = self._stage.query("SELECT kind, message FROM posts WHERE message IS NOT NULL")
        assert not [kind for kind, message in kept if message not in public], "a private reply is kept"

    def _check_text(self, message, wanted, post):
        if message["id"] not in self._discord.messages.by_id:
            return  # a moderator deleted it
        self.checked[f"{post.name} posts"] += 1
        shown = _text(message)
        if shown not in wanted:
            is_refused = self._was_last_refused(f"/messages/{message['id']}$")
            # A post whose arrival is unknown can't be edited if the look in the history is refused.
            is_refused |= self._was_look_refused(message["channel_id"])
            self._excuse(is_refused, post.name, post.subject, f"{post} shows\n{shown}\nand not\n{wanted[0]}")

    def _excuse(self, is_refused, kind, subject, difference):
        assert (kind, subject) in self._refusals, f"No refusal is recorded: {difference}"
        assert is_refused, f"Discord didn't refuse it: {difference}"
        self.checked["differences recorded as refused"] += 1

    def _finished_periods(self):
        days = range(self._first_day - 10, self._stage.today)
        spans = {
            Span.around(length, day) for day in days for length in (Length.DAY, Length.WEEK, Length.MONTH)
        }
        return [span for span in spans if span.last < self._stage.today]

    def _is_owed(self, server, span):
        """Its posts have been on since it ended, and it is the latest of its length."""
        if span.length is Length.WEEK and self._is_in_months_post(server, span):
            return False
        since = self._community.switched_on.get((server, span.length))
        is_latest = span == Span.around(span.length, self._stage.today).before
        return is_latest and since is not None and since <= span.last

    def _is_in_months_post(self, server, week):
        """Seasons that end on the same day share the longest one's post."""
        month = Span.around(Length.MONTH, week.last)
        post = ChampionsPost(server, month)
        was_due = self._posts_about(server, month) or (post.name, post.subject) in self._refusals
        return month.last == week.last and bool(was_due)

    def _posts_about(self, server, span):
        channel = str(payloads.channel_of(server))
        posted = [message for message in self._discord.messages.posted if message["channel_id"] == channel]
        return [message for message in posted if _is_about(span, message["content"])]

    def _was_last_refused(self, pattern):
        requests = [each for each in self._discord.requests if re.search(pattern, each.path)]
        return bool(requests) and _is_refused(requests[-1])

    def _was_post_refused(self, channel, span):
        posts = self._discord.sent("POST", f"/channels/{channel}/messages$")
        attempts = [each for each in posts if _is_about(span, each.body.get("content"))]
        return bool(attempts) and (_is_refused(attempts[-1]) or self._was_look_refused(channel))

    def _was_look_refused(self, channel):
        return any(map(_is_refused, self._discord.sent("GET", f"/channels/{channel}/messages$")))

    def _has_closed_dms(self, player):
        posts = self._discord.sent("POST", f"/channels/{payloads.dm_of(player)}/")
        openings = self._discord.sent("POST", "/users/@me/channels")
        posts += [each for each in openings if each.body["recipient_id"] == str(player)]
        return any(each.fault.code == DMS_CLOSED for each in posts if each.fault)

    def _reminders_by_day(self, player):
        """A day runs from the reminder's hour, since the clock may jump while one is on its way."""
        times = map(payloads.time_of, self._discord.history[str(payloads.dm_of(player))])
        return Counter((time - timedelta(hours=REMINDER_HOUR)).date() for time in times)


def _is_refused(request):
    return request.fault is not None and request.fault.is_final


def _is_about(span, text):
    heading = (text or "").partition("\n")[0]
    if span.length is Length.DAY:
        return heading == f"### Recap of {day_text(date_of(span.last))}"
    return heading.endswith(f" {span_name(span)}")


def _text(message):
    return text_of(message.get("content"), message.get("components"))
