"""All services, built once at start-up and handed to the cogs."""

from bot.rules.calendar import Clock
from bot.services.app_pictures import AppPictures
from bot.services.assists import Assists
from bot.services.backlog import Backlog
from bot.services.base import Resources
from bot.services.boards import WorkingBoards
from bot.services.bringing import Bringing
from bot.services.calendars import Calendars
from bot.services.challenges import Challenges
from bot.services.claims import Claims
from bot.services.coaching import Coach
from bot.services.dailies import Dailies
from bot.services.days import Days
from bot.services.games import Games
from bot.services.hints import Hints
from bot.services.installation import Installation
from bot.services.outbox import Outbox
from bot.services.privacy import Privacy
from bot.services.races import Races
from bot.services.recaps import Recaps
from bot.services.records import Records
from bot.services.reminders import Reminders
from bot.services.results import Results
from bot.services.reviews import Reviews
from bot.services.rooms import Rooms
from bot.services.scans import Scans
from bot.services.seasons import Seasons
from bot.services.servers import Servers
from bot.services.solver_pool import SolverPool
from bot.services.stories import Stories
from bot.services.strikes import Strikes
from bot.services.studies import Studies
from bot.services.tables import Tables
from bot.services.typed import TypedGuesses
from bot.services.words import WordsOfResults
from bot.settings import Settings
from bot.store.database import Database


class Services:
    def __init__(self, settings: Settings, clock: Clock, solver: SolverPool | None = None) -> None:
        self.now = clock
        self.database = Database(settings.database, settings.timezone)
        self.solver = solver or SolverPool(settings.solver_processes)
        resources = Resources(settings, self.database, clock)
        self.assists = Assists(resources, self.solver)
        self.dailies = Dailies(resources)
        self.boards = WorkingBoards(resources, self.assists)
        self.reviews = Reviews(resources, self.assists, self.dailies)
        self.backlog = Backlog(resources, self.reviews, self.dailies)
        self.coach = Coach(resources, self.assists)
        self.days = Days(resources, self.assists)
        self.words = WordsOfResults(resources, self.days)
        self.games = Games(resources, self.reviews)
        self.typed = TypedGuesses(resources, self.games)
        self.races = Races(resources, self.assists)
        self.challenges = Challenges(resources)
        self.hints = Hints(resources, self.boards, self.assists)
        self.installation = Installation(resources)
        self.records = Records(resources, self.dailies)
        self.calendars = Calendars(settings)
        self.results = Results(resources)
        self.outbox = Outbox(resources)
        self.app_pictures = AppPictures(resources, self.assists)
        self.bringing = Bringing(resources)
        self.claims = Claims(resources)
        self.privacy = Privacy(resources, self.dailies)
        self.scans = Scans(resources, self.results)
        self.servers = Servers(resources)
        self.studies = Studies(resources, self.assists)
        self.tables = Tables(resources, self.dailies)
        self.seasons = Seasons(resources)
        self.stories = Stories(resources, self.tables, self.seasons)
        self.rooms = Rooms(resources, self.tables, self.days)
        self.strikes = Strikes(resources)
        self.reminders = Reminders(resources)
        self.recaps = Recaps(resources, self.tables)

    async def close(self) -> None:
        await self.solver.close()
        await self.database.close()
