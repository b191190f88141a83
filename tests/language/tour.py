"""A tour in which every command is run and its controls are followed. Each stop has a server of its own."""

from datetime import timedelta
from unittest import mock

from bot.cli.sandbox import whatsapp
from bot.cli.sandbox.members import share_of
from bot.ui.delivery import text_digest
from bot.wordle.judge import turns_of
from tests.decoding import regulars
from tests.drawings import screenshot
from tests.habits import CASUAL, paste
from tests.language.crawler import Crawler
from tests.world import NOON, TODAY, share

STOPS = {}
_SUMMARY = "**Your group is on a 3 day streak!** 🔥 Here are yesterday's results:\n👑 3/6: @Gran\n4/6: @Zed"
_LOSS = "slate catch match patch hatch natch"  # to WATCH


def stop(visit):
    STOPS[visit.__name__] = visit
    return visit


def _share(words, puzzle=TODAY, with_words=False):
    return share_of(turns_of(words.split(), words.split()[-1]), puzzle, with_words=with_words)


class Tour:
    """Ada, who is an admin, and her friends at one stop."""

    def __init__(self, world, language, followed):
        self.world, self.language = world, language
        self.ada, self.ben, self.cleo = world.admin("Ada"), world.join("Ben"), world.join("Cleo")
        self.people = [self.ada, self.ben, self.cleo]
        self.crawler = Crawler(world, self.people, followed)
        self.press, self.look_round = self.crawler.press, self.crawler.crawl

    async def visit(self, name):
        self.world.locale = {"es": "es-ES"}.get(self.language, self.language.replace("_", "-"))
        self.world.set_daily("those")
        await self.ada.slash("setup show")
        await self.press("set-posts-language")
        await STOPS[name](self)
        await self.crawler.finish()

    async def run(self, command, /, who=None, typed="crane", **options):
        """Run a command, and follow all that it offers."""
        who = who or self.ada
        await who.actor.slash(*filter(None, [who.channel]), command, **options)
        await self.look_round(typed)

    async def next_day(self, days=1):
        await self.world.wait(days=days)
        await self.world.tick()
        await self.world.tick()

    def store_scores(self, days):
        """A past without grids, which gives the solver nothing to do."""
        for step, person in enumerate(self.people, 1):
            self.world.store(person, {TODAY - day: 2 + day * step % 5 for day in range(1, days + 1)})

    @stop
    async def pasting(self):
        people = await regulars.with_a_past(self.world, days=12, ada=self.ada)
        self.people[:] = people.values()
        self.ben, self.cleo = people["Ben"], people["Cleo"]
        for name, person in people.items():
            await person.say(regulars.with_words(name) if name == "Ben" else regulars.paste(name))
        await self.ben.slash("me words", show=True)
        await self.ada.slash("coach")
        await self.press("coach-ask-opener", "adieu")
        await self.ada.slash("today")
        await self.press("boards")
        await self.press("show-words")
        await self.press("friend")
        await self.run("review", typed=regulars.answer_of(TODAY))
        await self.ada.menu(await self.ada.say(share(TODAY - 40)))
        await self.ada.say(share(TODAY + 9))
        await self.cleo.say(share(score=6))
        await self.run("submit", who=self.cleo, text=share(score=2))
        await self.run("submit", text="?!")
        await self.ada.say(self.world.bot.user.mention)
        await self.ben.dm(share(TODAY + 1))
        await self.ben.dm("help")
        await self.run("today")
        await self.run("stats")

    @stop
    async def tables(self):
        self.store_scores(40)
        for person in self.people:
            await person.say(share())
        for command in ("stats", "history", "leaderboard"):
            await self.run(command)
        await self.run("leaderboard", by="handicap")
        await self.run("leaderboard", when="?!")
        await self.run("compare", member=self.ben.actor)
        for command, option in (("leaderboard", "when"), ("leaderboard", "record"), ("stats", "record")):
            await self.ada.actor.autocomplete(self.ada.channel, command, option, "")

    @stop
    async def reading_a_paste(self):
        await self.ben.say(_share("motor", with_words=True))
        await self.cleo.say(_share("motor", with_words=True))
        await self.ada.say(_share("arose motor"))
        await self.ada.slash("review")
        await self.press("reading", ending="?-motor:")  # "I don't remember"
        await self.press("reading-yes")
        await self.ada.slash("review", words="arose motor", puzzle=TODAY)
        await self.press("show-my-words")
        await self.press("change-words")
        await self.press("reading", ending=":0")
        await self.press("reading-ask", "arose")
        await self.ben.say(_share("crane those", TODAY + 1))
        await self.ben.slash("review", puzzle=TODAY + 1)
        await self.press("ask-words", "crane those")

    @stop
    async def reviewing(self):
        await self.ada.say(_share("arose intro motor", with_words=True).replace("INTRO", "INTR"))
        await self.ada.slash("review")
        await self.press("ask-one-word", "intro")
        await self.ben.say(f"joguei term.ooo #1819 2/6\n\n{_share('carro termo').partition('/6')[2].strip()}")
        await self.ben.slash("review")
        await self.press("ask-pastes-words", "carro termo")
        await self.run("review", words=_LOSS, typed="watch")
        await self.run("review", words="slate crony brick crick")
        await self.run("review", screenshot=("board.png", screenshot("crane bybbg those ggggg")))
        await self.cleo.slash("review", screenshot=("board.png", screenshot("crane bbbbg those ggggg")))
        await self.press("record-board")
        await self.press("ask-puzzle")
        await self.look_round()
        await self.cleo.slash("hint", guesses="raten ggggg", variant="de")
        await self.press("review-working")
        await self.cleo.say(share_of(turns_of(_LOSS.split(), "watch"), TODAY + 1, with_words=True))
        await self.cleo.slash("review", puzzle=TODAY + 1)
        await self.press("ask-answer", "watch")

    @stop
    async def coaching(self):
        await self.run("coach")
        await paste(self.world, self.cleo, CASUAL, last=TODAY - 30)
        await self.run("coach", who=self.cleo)
        await self.cleo.slash("review", puzzle=TODAY - 39)
        await self.press("retry-game")

    @stop
    async def hinting(self):
        await self.run("hint")
        await self.run("submit", text="crane bybbg")
        await self.run("hint", screenshot=("board.png", screenshot("arose byybb intro bbgyy", pop_up=3)))
        await self.run("hint", guesses="slate bbbyb night bgggg", level="nudge")
        await self.cleo.slash("hint", guesses="slate bbbyb night bgggg", level="ranked")
        await self.press("words")
        await self.run("hint", who=self.cleo, guesses="might ggggg")
        await self.run("hint", guesses="crane bbbbg bybbb", boards=2)
        await self.run("hint", guesses="crane ?!")
        await self.cleo.dm("crane bybbg")
        await self.look_round()
        await self.ben.slash("submit", text="crane bybbg")
        await self.world.wait(days=1)
        await self.ben.slash("hint")
        await self.press("old-board")

    @stop
    async def studying(self):
        await self.run("solve", word="night")
        await self.run("openers")
        await self.run("openers", words="crane")
        await self.run("traps")
        await self.run("traps", pattern="_ight")

    @stop
    async def playing(self):
        await self.ben.say(share())
        await self.ben.in_dm().play("slate", "those")
        await self.press("offer-to-bring")
        await self.cleo.play("moist")
        await self.cleo.slash("submit", text="moist bybgy")
        await self.press("assist", who=self.cleo, ending="live")
        await self.run("play")
        await self.run("guess", word="zzzzz")
        await self.run("hint")
        await self.run("guess", word="those")
        await self.run("play", mode="practice", boards=2)
        await self.run("play", minutes=3)
        await self.run("history", record="practice")
        await self.run("stats", record="daily")

    @stop
    async def playing_together(self):
        await self.ada.play("slate", mode="together")
        await self.press("undo-guess")
        await self.cleo.slash("guess", word="moist")
        await self.press("guess-in")
        await self.ben.slash("guess", word="plant")
        await self.press("guess-in-new")
        await self.ben.challenge("vivid")
        await self.press("accept")
        await self.ada.challenge("plumb")
        await self.look_round()
        with mock.patch("bot.ui.people.is_visiting", return_value=True):  # simcord has no user installs
            await self.cleo.challenge("crane")
            await self.press("scores")

    @stop
    async def racing(self):
        await self.ada.slash("play", mode="race")
        await self.press("join-race", who=self.ben)
        await self.look_round()
        await self.ben.slash("guess", word="slate")
        await self.run("guess", word="moist")
        await self.world.wait(minutes=10)
        await self.world.tick()
        await self.run("stats", record="races")
        await self.run("leaderboard", record="races")

    @stop
    async def racing_a_no_show(self):
        await self.ada.slash("play", mode="race")
        await self.press("join-race", who=self.ben)
        await self.press("start-race")
        self.world.set_answer("those")
        await self.ada.slash("guess", word="those")
        await self.world.wait(minutes=1)
        await self.press("end-round")
        await self.press("end-race")

    @stop
    async def setting_up(self):
        self.store_scores(3)
        await self.world.arrive(self.world.server)
        await self.world.tick()
        for command in ("help", "setup show", "setup recap", "setup daily", "setup hints", "setup games"):
            await self.run(command)
        await self.run("setup champions", week=True, month=True, year=True)
        await self.run("setup channels", action="all")
        await self.run("setup language", language="live")
        await self.run("setup timezone", zone="UTC")
        await self.run("setup timezone", zone="?!")
        await self.ada.menu(await self.ben.say("#Flagle #123 4/6\n🟥🟥🟥🟩"), "Track this game")
        await self.press("example")
        await self.look_round()
        await self.run("setup games")
        await self.run("setup posts", language=self.language.value)

    @stop
    async def failing_to_post(self):
        await self.ada.slash("setup recap")
        await self.ben.say(share())
        self.world.env.inject_error("POST", "/channels/*/messages", status=400, code=50035)
        await self.next_day()
        await self.ada.slash("setup show")
        await self.press("try-again")

    @stop
    async def importing(self):
        self.world.unseen(self.ben, share(TODAY - 50))
        await self.run("setup import")
        self.world.env.inject_error("GET", "/channels/*/messages", status=503)
        await self.ada.slash("setup import")
        await self.world.wait(hours=1)  # its token lapses, so its report is posted
        await self.world.tick()
        chat = whatsapp.FILE_NAME, whatsapp.group_chat(range(TODAY - 5, TODAY))
        await self.ada.slash("setup import", file=chat)
        await self.press("file-cancel")
        await self.run("setup import", file=chat)
        await self.run("setup import", file=("notes.txt", b"?!"))
        await self.run("setup export")
        await self.run("me claim", who=self.ben, name="?!")

    @stop
    async def imported_names(self):
        chat = f"24/12/2026, 09:00 - Zed: {share(TODAY - 1)}\n"
        await self.ada.slash("setup import", file=("chat.txt", chat.encode()))
        await self.press("file-import")
        await self.ada.slash("setup mend")
        for name in ("mend-senders", "mend-sender", "mend-give-sender", "mend-take-sender"):
            await self.press(name)
        await self.ada.slash("setup mend")
        for _ in range(2):  # the second answers the question
            await self.press("mend-undo")

    @stop
    async def a_new_year(self):
        self.store_scores(25)
        for command in ("setup recap", "setup daily"):
            await self.ada.slash(command)
        await self.ada.slash("setup champions", week=True, month=True, year=True)
        await self.run("me remind", who=self.cleo, hour=19, zone="UTC")
        await self.run("me reviews", who=self.cleo, enabled=True)
        await self.ada.slash("cup")
        await self.press("new-cup")
        await self.press("cup-teams", ending=":2")
        await self.press("cup-sides")
        await self.press("cup-pick")
        await self.press("cup-draft")
        await self.look_round()
        await self.press("cup-start")
        await self.world.tick()
        for person in self.people:
            await person.say(share())
        await self.world.go_to(NOON + timedelta(hours=12))
        await self.world.app_says(_SUMMARY)
        await self.world.tick()
        await self.world.go_to(NOON + timedelta(days=1))
        await self.world.tick()
        await self.world.wait(hours=6, minutes=35)  # the reminder is due
        await self.world.tick()
        await self.press("review-day")
        await self.press("which-name", who=self.ben)
        await self.press("claim")
        await self.ben.say(share(TODAY + 1))
        await self.cleo.say(_share("arose intro motor", TODAY + 1, with_words=True))
        await self.world.tick()
        for days in (2, 5):
            await self.look_round()
            await self.next_day(days)
        await self.run("leaderboard", by="handicap", when="last month")
        await self.run("cup")

    @stop
    async def ending_a_cup(self):
        await self.ada.slash("cup")
        for name in ("new-cup", "cup-start", "cup-ask-end", "cup-end"):
            await self.press(name)

    @stop
    async def mending(self):
        self.store_scores(3)
        await self.world.app_says(_SUMMARY)
        for name in ("mend-give-name", "mend-take-name"):
            await self.ada.slash("setup mend")
            await self.press("mend-names")
            await self.press("mend-name", ending=text_digest("Gran"))
            await self.press(name)
        late = await self.ben.say(share(TODAY - 41))
        for names in (["mend-admit"], ["mend-whose", "mend-give"]):
            await self.ada.menu(late, "Mend result")
            for name in names:
                await self.press(name)
        await self.ada.menu(await self.ben.say(share()), "Mend result")
        await self.press("mend-strike")
        await self.run("setup mend")
        await self.run("setup mend", member=self.ben.actor, record="The Mini")
        await self.run("setup mend")

    @stop
    async def leaving(self):
        self.store_scores(3)
        await self.run("me language", language="discord")
        await self.run("me palette", palette="contrast")
        await self.run("me tracking", enabled=True)
        await self.run("me remind", hour=19)
        await self.run("me export")
        await self.run("me erase")
