"""Members and admins of a few servers, who act at random and note what they have asked of the bot."""

from collections import Counter

from bot.dates.periods import Length
from tests.loopback import payloads
from tests.loopback.payloads import Role, User
from tests.loopback.process import until
from tests.screens import controls_of, said, text_of
from tests.world import MISSES, share

REMINDER_HOUR = 12
_PLAYERS = range(101, 107)
_IDLERS = range(201, 204)  # they never play, so each reminder is due


class Community:
    def __init__(self, stage, dice):
        self._stage = stage
        self._discord = stage.discord
        self._dice = dice
        self._pastes = []
        self.done = Counter()
        self.muted_races = Counter()  # by server
        self.challenges = {}  # the post of each
        self.wants_reminders = set()
        self.switched_on = {}  # by server and length of period: the day since which its posts are on

    async def settle_in(self):
        for server in self._discord.servers:
            await self._set_recap(server, True)
            await self._stage.setup(server, "daily")
            await self._set_season(server, Length.WEEK, True)
            await self._set_role(server, self._discord.roles.of_server[server][0])
        for player in _IDLERS:
            await self._set_reminder(player, True)

    async def act(self):
        weights = {
            self.paste: 10,
            self.edit: 3,
            self.delete: 2,
            self.strike: 3,
            self.hide: 2,
            self.erase: 1,
            self.track: 1,
            self.open_board: 1,
            self.guess_together: 3,
            self.set_challenge: 1,
            self.play_challenge: 2,
            self.race: 2,
            self.play_daily: 1,
            self.post_while_muted: 2,
            self.remind: 1,
            self.switch_recap: 0.5,
            self.switch_season: 0.5,
            self.change_role: 1,
        }
        [deed] = self._dice.choices(list(weights), list(weights.values()))
        self.done[deed.__name__] += 1
        await deed(self._dice.choice(self._discord.servers), self._dice.choice(_PLAYERS))

    async def paste(self, server, player):
        message = payloads.message(player, self._any_share(), server, self._discord.clock.now())
        self._pastes.append(self._discord.remember(message))
        await self._discord.dispatch("MESSAGE_CREATE", message)

    async def edit(self, server, player):
        if message := self._any_of(self._pastes):
            text = self._any_share() if self._dice.random() < 0.7 else "never mind"
            self._discord.messages.edit(message, {"content": text})
            await self._discord.dispatch("MESSAGE_UPDATE", message)

    async def delete(self, server, player):
        if message := self._any_of(self._pastes):
            await self._discord.delete(message["id"])

    async def strike(self, server, player):
        results = self._stage.query("SELECT player, puzzle FROM results WHERE server = ?", server)
        if results:
            player, puzzle = self._dice.choice(results)
            label = "Undo strike" if self._dice.random() < 0.3 else "Strike"
            await self._stage.mend(server, label, member=User(player), when=str(puzzle))

    async def hide(self, server, player):
        label = "Show member" if self._dice.random() < 0.6 else "Hide member"
        await self._stage.mend(server, label, member=User(player))

    async def erase(self, server, player):
        question = await self._discord.slash(player, "me erase", {"server": server})
        await self._discord.press(player, question, "Erase everything", {"server": server})
        self.wants_reminders.discard(player)

    async def track(self, server, player):
        enabled = self._dice.random() < 0.6
        await self._discord.slash(player, "me tracking", {"server": server}, enabled=enabled)
        if not enabled:
            self.wants_reminders.discard(player)

    async def open_board(self, server, player):
        await self._discord.slash(player, "play", {"server": server}, mode="together")

    async def guess_together(self, server, player):
        await self.open_board(server, player)
        await self._discord.slash(player, "guess", {"server": server}, word=self._dice.choice(MISSES))

    async def start_guess(self):
        """A guess on a shared board, whose answer nobody waits for.

        The board's post is noted first. A kill between an interaction's post and that note loses the post.
        """
        server = self._dice.choice(self._discord.servers)
        player = self._dice.choice(_PLAYERS)
        await self.open_board(server, player)
        post = int(self.last_post(server, "### Together")["id"])
        noted = "SELECT 1 FROM posts WHERE kind = 'board' AND server = ? AND message >= ?"
        await until(lambda: self._stage.query(noted, server, post))
        guess = payloads.command("guess", {"word": self._dice.choice(MISSES)})
        interaction = payloads.interaction(2, guess, player, server, moment=self._discord.clock.now())
        await self._discord.dispatch("INTERACTION_CREATE", interaction)

    async def set_challenge(self, server, player):
        before = self.last_post(server, "### Challenge")
        form = await self._discord.slash(player, "play", {"server": server}, mode="challenge")
        await self._discord.fill_in(player, form, "crane", {"server": server})
        await until(lambda: self.last_post(server, "### Challenge") is not before)
        post = self.last_post(server, "### Challenge")
        self.challenges[id_behind(post, "Play")] = post

    async def play_challenge(self, server, player):
        here = {"server": server}
        post = self._any_of(self.posts(server, "### Challenge"))
        if post is None or not _offers(post, "Play"):
            return
        board = await self._discord.press(player, post, "Play", here)
        if _offers(board, "Guess"):
            form = await self._discord.press(player, board, "Guess", here)
            await self._discord.fill_in(player, form, "crane", here, on=board)

    async def race(self, server, player):
        here = {"server": server}
        await self._discord.slash(player, "play", here, mode="race")
        post = self.last_post(server, "### Race")
        for label in ("Start", "Next word"):
            if _offers(post, label):
                await self._discord.press(player, post, label, here)
                break
        await self._discord.slash(player, "guess", here, word=self._dice.choice(MISSES))

    async def play_daily(self, server, player):
        await self._discord.slash(player, "play", {"server": server})
        await self._discord.slash(player, "guess", {"server": server}, word=self._dice.choice(MISSES))

    async def post_while_muted(self, server, player):
        """Discord makes the post private, as it does in slowmode, and the member has to be told."""

        def was_told():
            replies = self._discord.requests[before:]
            return any("only to you" in said(each.body) for each in replies if each.parts[0] == "webhooks")

        here = {"server": server}
        before = len(self._discord.requests)
        self._discord.responses.muted.add(player)
        match self._dice.choice(["together", "race", "challenge", "table"]):
            case "challenge":
                form = await self._discord.slash(player, "play", here, mode="challenge")
                await self._discord.fill_in(player, form, "crane", here)
            case "table":
                table = await self._discord.slash(player, "leaderboard", here)
                if not _offers(table, "Post"):
                    self._discord.responses.muted.remove(player)
                    return
                await self._discord.press(player, table, "Post", here)
            case mode:
                self.muted_races[server] += mode == "race"
                await self._discord.slash(player, "play", here, mode=mode)
        await until(was_told)
        self._discord.responses.muted.remove(player)

    async def remind(self, server, player):
        await self._set_reminder(self._dice.choice([player, *_IDLERS]), self._dice.random() < 0.8)

    async def switch_recap(self, server, player):
        await self._set_recap(server, self._dice.random() < 0.7)

    async def switch_season(self, server, player):
        length = self._dice.choice([Length.WEEK, Length.MONTH])
        await self._set_season(server, length, self._dice.random() < 0.7)

    async def change_role(self, server, player):
        roles = self._discord.roles.of_server[server]
        await self._set_role(server, self._dice.choice([*roles, *roles, server]))  # @everyone means none

    async def _set_reminder(self, player, enabled):
        await self._discord.slash(player, "me remind", hour=REMINDER_HOUR, enabled=enabled)
        if self._stage.query("SELECT 1 FROM reminders WHERE player = ?", player):
            self.wants_reminders.add(player)
        else:
            self.wants_reminders.discard(player)

    async def _set_recap(self, server, enabled):
        await self._stage.setup(server, "recap", enabled=enabled)
        self._note_switch(server, Length.DAY, enabled)

    async def _set_season(self, server, length, enabled):
        await self._stage.setup(server, "champions", **{length.value: enabled})
        self._note_switch(server, length, enabled)

    async def _set_role(self, server, role):
        weekly = (server, Length.WEEK) in self.switched_on
        await self._stage.setup(server, "champions", week=weekly, role=Role(role))

    def _note_switch(self, server, length, enabled):
        if enabled:
            self.switched_on.setdefault((server, length), self._stage.today)
        else:
            self.switched_on.pop((server, length), None)

    def _any_share(self):
        puzzle = self._stage.today - self._dice.choice([0, 0, 0, 0, 1, 9])
        return share(puzzle, self._dice.choice([2, 3, 4, 5, 6, None]))

    def _any_of(self, messages):
        shown = [message for message in messages if message["id"] in self._discord.messages.by_id]
        return self._dice.choice(shown[-12:]) if shown else None

    def posts(self, server, heading):
        return [
            message
            for message in self._discord.messages.posted
            if message["channel_id"] == str(payloads.channel_of(server))
            and text_of(message["content"], message.get("components")).startswith(heading)
        ]

    def last_post(self, server, heading):
        return next(reversed(self.posts(server, heading)), None)


def id_behind(post, *labels):
    """Of the game or challenge that such a button acts on."""
    [button] = [control for control in controls_of(post["components"]) if control["label"] in labels]
    return int(button["custom_id"].split(":")[3])


def _offers(message, label):
    return any(control["label"] == label for control in controls_of(message.get("components")))
