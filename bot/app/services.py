"""All services, built once at start-up and handed to the cogs."""

from bot.account.reminders.services import Reminders
from bot.account.services import Privacy
from bot.admin.services.settings import Servers
from bot.app.database import database_at
from bot.app.features import FEATURES
from bot.backups.services import Installation
from bot.bringing.services import Bringing
from bot.coach.services.backlog import Backlog
from bot.coach.services.coach import Coach
from bot.coach.services.usual_openers import UsualOpeners
from bot.cups.services.cups import Cups
from bot.cups.services.organising import Organising
from bot.dates.puzzles import Clock
from bot.decoding.days.services import Days
from bot.decoding.learning.services import Learner
from bot.decoding.services import Decoder
from bot.hints.services.hints import Hints
from bot.hints.services.working_boards import WorkingBoards
from bot.hints.studies.services import Studies
from bot.history.exporting import Exporting
from bot.history.services.history import History
from bot.intake.official_app.services.claims import Claims
from bot.intake.official_app.services.pictures import AppPictures
from bot.intake.scans.services import Scans
from bot.intake.services.calendars import Calendars
from bot.intake.services.messages import Results
from bot.mending.services import Mending
from bot.outbox.services import Outbox
from bot.play.challenges.services import Challenges
from bot.play.daily.services import Dailies
from bot.play.races.services import Races
from bot.play.services.games import Games
from bot.play.services.help_gate import HelpGate
from bot.play.services.typed_guesses import TypedGuesses
from bot.play.shared.services import SharedGames
from bot.recaps.services import Recaps
from bot.recaps.stories.services import Stories
from bot.recaps.today.services import DayViews
from bot.results.services import Reactions
from bot.review.readings.services import Readings
from bot.review.services.played_games import PlayedGames
from bot.review.services.reviews import Reviews
from bot.service import Resources
from bot.settings import Settings
from bot.solving.services.pool import SolverPool
from bot.speaking.services import Languages
from bot.standings.champions.services import Seasons
from bot.standings.services.tables import Tables
from bot.stats.services import Records


class Services:
    """Every service of the bot, each wired to those that it needs."""

    def __init__(self, settings: Settings, clock: Clock, solver: SolverPool | None = None) -> None:
        self.now = clock
        self.database = database_at(settings.database, settings.timezone)
        self.solver = solver or SolverPool(settings.solver_processes)
        resources = Resources(settings, self.database, clock)
        self.languages = Languages(resources)
        self.assists = HelpGate(resources, self.solver)
        self.dailies = Dailies(resources)
        self.boards = WorkingBoards(resources, self.assists)
        self.reviews = Reviews(resources, self.assists)
        self.games = Games(resources, self.assists)
        self.backlog = Backlog(resources, self.reviews, self.games)
        self.coach = Coach(resources, self.assists)
        self.days = Days(resources, self.assists)
        self.decoder = Decoder(resources, self.assists)
        self.usual_openers = UsualOpeners(resources, self.assists, self.decoder)
        self.learner = Learner(resources, self.assists)
        self.words = PlayedGames(resources, self.days)
        self.readings = Readings(resources, self.assists, self.decoder)
        self.typed = TypedGuesses(resources)
        self.shared_games = SharedGames(resources, self.games)
        self.races = Races(resources, self.assists)
        self.challenges = Challenges(resources)
        self.hints = Hints(resources, self.boards, self.assists)
        self.installation = Installation(resources)
        self.records = Records(resources)
        self.calendars = Calendars(settings)
        self.results = Results(resources)
        self.reactions = Reactions(resources)
        self.outbox = Outbox(resources)
        self.app_pictures = AppPictures(resources, self.solver.pictures)
        self.bringing = Bringing(resources)
        self.claims = Claims(resources)
        self.privacy = Privacy(resources, FEATURES)
        self.scans = Scans(resources, self.results)
        self.servers = Servers(resources)
        self.studies = Studies(resources, self.assists)
        self.tables = Tables(resources)
        self.seasons = Seasons(resources)
        self.cups = Cups(resources, self.tables)
        self.organising = Organising(resources)
        self.stories = Stories(resources, self.tables, self.seasons)
        self.day_views = DayViews(resources, self.tables, self.days)
        self.history = History(resources, self.solver.files, self.calendars, self.seasons)
        self.exporting = Exporting(resources)
        self.mending = Mending(resources, self.history.take_out)
        self.reminders = Reminders(resources)
        self.recaps = Recaps(resources, self.tables)

    async def close(self) -> None:
        """Stop the solver's processes and close the database."""
        await self.solver.close()
        await self.database.close()
