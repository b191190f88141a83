"""A fortnight in one server, in which every command is run and its controls are followed."""

from datetime import timedelta

from bot.cli.sandbox import whatsapp
from tests.decoding import regulars
from tests.drawings import screenshot
from tests.habits import CASUAL, paste
from tests.language.crawler import Crawler
from tests.world import NOON, TODAY, share

# These end or switch off what later stops need, so they are pressed last, in this order.
_LAST = [
    *("file-cancel", "mend-leave-out", "to-dm", "give-up", "end-round", "end-race", "close", "cup-end"),
    *("stop-reminders", "decline-bringing", "stop-bringing", "remove", "mend-hide", "switch-game"),
    *("forget-game", "set-zone", "set-days", "set-channel", "switch-post", "set-reading"),
    *("set-posts-language", "erase"),
]


class Tour:
    def __init__(self, world, language):
        self.world, self.language = world, language
        self.ada = world.admin("Ada")

    async def take(self):
        self.people = await regulars.with_a_past(self.world, ada=self.ada)
        self.ben, self.cleo = self.people["Ben"], self.people["Cleo"]
        self.crawler = Crawler(self.world, list(self.people.values()), _LAST)
        for stop in (
            *(self.setting_up, self.pasting, self.reviewing, self.hinting, self.studying, self.playing),
            *(self.playing_together, self.importing, self.a_new_year, self.mending, self.leaving),
        ):
            await stop()

    async def run(self, command, /, who=None, typed="crane", **options):
        """Run a command, and follow all that it offers."""
        who = who or self.ada
        await who.actor.slash(*filter(None, [who.channel]), command, **options)
        await self.look_round(typed)

    async def look_round(self, word="crane"):
        await self.crawler.crawl(word)

    async def next_day(self, days=1):
        await self.world.wait(days=days)
        await self.world.tick()
        await self.world.tick()
        await self.look_round()

    async def setting_up(self):
        self.world.set_daily("those")
        await self.ada.slash("setup posts", language=self.language.value)
        await self.world.arrive(self.world.server)
        await self.world.tick()
        await self.look_round()
        for command in ("help", "setup show", "setup recap", "setup daily", "setup hints", "setup games"):
            await self.run(command)
        await self.run("setup champions", week=True, month=True, year=True)
        await self.run("setup channels", action="all")
        await self.run("setup language", language="live")
        await self.run("setup timezone", zone="UTC")
        await self.run("setup timezone", zone="?!")
        await self.run("me language", language="discord")
        await self.run("me palette", palette="contrast")
        await self.run("me tracking", enabled=True)
        await self.run("me remind", hour=19)
        await self.run("me remind", who=self.cleo, hour=19, zone="UTC")
        await self.run("me reviews", who=self.cleo, enabled=True)
        await self.run("cup")
        await self.ada.menu(await self.ben.say("#Flagle #123 4/6\n🟥🟥🟥🟩"), "Track this game")
        await self.look_round()
        await self.run("setup games")

    async def pasting(self):
        for name, person in self.people.items():
            await person.say(regulars.with_words(name) if name == "Ben" else regulars.paste(name))
        await self.run("me words", who=self.ben, show=True)
        await self.ada.menu(await self.ada.say(share(TODAY - 40)))
        await self.ada.say(share(TODAY + 9))
        await self.cleo.say(share(score=6))
        await self.run("submit", who=self.cleo, text=share(score=2))
        await self.run("submit", text="?!")
        await self.world.app_says(
            "**Your group is on a 3 day streak!** 🔥 Here are yesterday's results:\n👑 3/6: @Gran\n4/6: @Zed"
        )
        await self.ada.say(self.world.bot.user.mention)
        for command in ("today", "stats", "history", "leaderboard"):
            await self.run(command)
        await self.run("leaderboard", by="handicap")
        await self.run("leaderboard", when="?!")
        await self.run("compare", member=self.ben.actor)
        await self.ben.dm(share(TODAY + 1))
        await self.ben.dm("help")
        await self.look_round()
        for command, option in (("leaderboard", "when"), ("leaderboard", "record"), ("stats", "record")):
            await self.ada.actor.autocomplete(self.ada.channel, command, option, "")

    async def reviewing(self):
        await self.run("review", typed=regulars.answer_of(TODAY))
        await self.run("review", words="slate catch match patch hatch natch", typed="watch")
        await self.run("review", words="slate crony brick crick")
        await self.run("review", screenshot=("board.png", screenshot("crane bybbg those ggggg")))
        await self.run("review", who=self.ben)
        await self.run("coach")
        await paste(self.world, self.cleo, CASUAL, last=TODAY - 30)
        await self.run("coach", who=self.cleo)

    async def hinting(self):
        await self.run("hint")
        await self.run("submit", text="crane bybbg")
        await self.run("hint", screenshot=("board.png", screenshot("arose byybb intro bbgyy", pop_up=3)))
        await self.run("hint", guesses="slate bbbyb night bgggg", level="nudge")
        await self.run("hint", guesses="slate bbbyb night ggggg")
        await self.run("hint", guesses="crane bbbbg bybbb", boards=2)
        await self.run("hint", guesses="crane ?!")
        await self.ben.dm("crane bybbg")
        await self.look_round()

    async def studying(self):
        await self.run("solve", word="night")
        await self.run("openers")
        await self.run("openers", words="crane")
        await self.run("traps")
        await self.run("traps", pattern="_ight")

    async def playing(self):
        await self.run("play")
        await self.run("guess", word="zzzzz")
        await self.run("submit", text="moist bybgy")
        await self.run("hint")
        await self.ada.slash("guess", word="those")
        await self.look_round()
        await self.ben.in_dm().play("slate", "those")
        await self.look_round()
        await self.run("play", mode="practice", boards=2)
        await self.run("play", minutes=3)
        await self.run("history", record="practice")
        await self.run("stats", record="daily")

    async def playing_together(self):
        await self.run("play", mode="together")
        await self.ben.challenge("vivid")
        await self.ada.challenge("plumb")
        await self.look_round()
        post = await self.ada.slash("play", mode="race")
        await self.ben.press(post, "Join")
        await self.look_round()
        await self.ben.slash("guess", word="slate")
        await self.run("guess", word="moist")
        await self.world.wait(minutes=10)
        await self.world.tick()
        await self.run("stats", record="races")
        await self.run("leaderboard", record="races")

    async def importing(self):
        self.world.unseen(self.ben, share(TODAY - 50))
        await self.run("setup import")
        await self.world.tick()
        chat = whatsapp.FILE_NAME, whatsapp.group_chat(range(TODAY - 5, TODAY))
        await self.run("setup import", file=chat)
        await self.run("setup import", file=("notes.txt", b"?!"))
        await self.run("setup export")
        await self.run("me claim", who=self.ben, name="?!")

    async def a_new_year(self):
        await self.next_day()
        await self.world.go_to(NOON + timedelta(days=1, hours=6, minutes=35))  # the reminder is due
        await self.world.tick()
        await self.ben.say(share(TODAY + 1))
        await self.cleo.say(share(TODAY + 1))
        await self.world.tick()
        await self.next_day(2)
        await self.next_day(5)
        await self.run("leaderboard", by="handicap", when="last month")
        await self.run("cup")
        await self.run("hint")

    async def mending(self):
        await self.run("setup mend")
        await self.run("setup mend", member=self.ben.actor, record="The Mini")
        await self.ada.menu(await self.ben.say(share(TODAY - 41)), "Mend result")
        await self.look_round()
        await self.run("setup mend")

    async def leaving(self):
        await self.run("me export")
        await self.run("me erase")
        await self.crawler.finish()
