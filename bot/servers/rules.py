"""A server's settings."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from bot.dates.periods import SEASONS, Length
from bot.language import Language
from bot.titles import DAILIES, TITLES, WORDLE, Title, title_of
from bot.titles.calendars import Calendar
from bot.titles.owners import recipe_of
from solver import WordSet

GRACE = timedelta(days=30)  # how long a server's data outlives the bot's removal


@dataclass(frozen=True)
class Server:
    """A server's settings."""

    id: int
    timezone: str | None = None
    channels: frozenset[int] = frozenset()  # none: every channel
    recap_channel: int | None = None
    recap_hour: int = 9
    recapped: int = 0  # the last puzzle that needs no recap
    excluded: frozenset[int] = frozenset()  # channels
    games: frozenset[str] | None = None  # the slugs that are switched on; None is all
    taught: tuple[str, ...] = ()
    ranks_assisted: bool = True  # pasted wins that had a hint
    weekdays_only: bool = False  # in the days to come; `CountedDays` knows the past too
    grid_hints: bool = True  # whether hints may use the day's grids
    # For each season that is switched on, the last puzzle that needs no post.
    crowned: Mapping[str, int] = field(default_factory=dict, hash=False)
    last_seasons: frozenset[str] = frozenset()  # those that were crowned before all were switched off
    crown_channel: int | None = None
    crown_role: int | None = None
    # By slug, the day on which a title was switched off.
    retired: Mapping[str, int] = field(default_factory=dict, hash=False)
    daily_channel: int | None = None  # for the post that shows who is playing the daily
    # By kind of post, its channel, which is kept while it is off.
    last_channels: Mapping[str, int] = field(default_factory=dict, hash=False)
    # The present one first. Those that it has had stay known, so that their tables and seasons stand.
    languages: tuple[WordSet, ...] = (WordSet.LIVE,)
    posts_language: Language = Language.ENGLISH  # of the bot's own words, whatever the daily's are
    # For every game that it has ever taught, the date of puzzle 0. None is "by the day posted".
    day_zeros: Mapping[str, date | None] = field(default_factory=dict, hash=False)

    @property
    def usual_seasons(self) -> list[Length]:
        """The seasons that are crowned, or else those that last were, or else all."""
        return [each for each in SEASONS if each in (self.crowned or self.last_seasons or SEASONS)]

    def reads(self, *channels: int | None) -> bool:
        """Return whether results are read in a channel. Pass a thread with its parent."""
        return self.excluded.isdisjoint(channels) and (
            not self.channels or not self.channels.isdisjoint(channels)
        )

    @property
    def titles(self) -> tuple[Title, ...]:
        """The titles that are read here, whether they are switched on or not."""
        return (*TITLES, *map(title_of, self.taught))

    @property
    def calendars(self) -> dict[str, Calendar]:
        """The calendars of the games that it taught, by slug."""
        return {slug: Calendar.counting_from(day) for slug, day in self.day_zeros.items() if day}

    def own_slug(self, slug: str) -> str | None:
        """Return the slug of the game that this server taught with the same recipe, if it has."""
        return next((own for own in self.day_zeros if recipe_of(own) == recipe_of(slug)), None)

    @property
    def language(self) -> WordSet:
        """The word set that the server plays in now."""
        return self.languages[0]

    @property
    def daily(self) -> Title:
        """The hosted daily of the server's language."""
        return DAILIES[self.language]

    @property
    def dailies(self) -> list[Title]:
        """The server's daily, and then those of the languages that it has had."""
        return [DAILIES[words] for words in self.languages]

    @property
    def reigning_season(self) -> str | None:
        """The season whose champion wears the role."""
        return next((length for length in ("month", "week", "year") if length in self.crowned), None)

    def tracks(self, slug: str) -> bool:
        """Return whether a title is known here and switched on."""
        is_known = title_of(slug) in (*self.dailies, *TITLES) or slug in self.taught
        return is_known and (self.games is None or slug in self.games)

    @property
    def tracked(self) -> list[Title]:
        """The titles that are switched on: Wordle, the daily, and then the rest."""
        known = dict.fromkeys((WORDLE, *self.dailies, *self.titles))
        return [title for title in known if self.games is None or title.slug in self.games]

    def as_on(self, day: int) -> "Server":
        """Return the settings with the titles that have been switched off since a day on again."""
        return self.switched([slug for slug, retired in self.retired.items() if retired > day], on=True)

    def speaking(self, language: WordSet) -> "Server":
        """Return the settings with another language, whose daily is switched on."""
        server = replace(self, languages=tuple(dict.fromkeys((language, *self.languages))))
        return server if self.games is None else server.switched([server.daily.slug], on=True)

    def switched(self, slugs: Collection[str], on: bool) -> "Server":
        """Return the settings with some titles switched on or off."""
        games = {title.slug for title in self.tracked}
        return replace(self, games=frozenset(games | set(slugs) if on else games - set(slugs)))
