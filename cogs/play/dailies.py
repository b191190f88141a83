"""The post that shows who is playing the daily."""

from bot.dates.puzzles import Clock
from bot.language import tr_as, translatable
from bot.play import errands
from bot.play.daily.services import Dailies
from bot.play.races.render import daily_text
from bot.servers.changes import ServerChanged
from bot.titles import DAILIES
from bot.ui.errands import KeptPost
from bot.ui.links import PlayLink
from bot.ui.parts import Part
from bot.ui.scheduler import Timed
from bot.ui.screen import PRIMARY, Button, Screen


class DailyPost(errands.DailyPost, KeptPost):
    """The post of one day's daily in one server."""

    what = translatable("The daily's post")

    async def draw(self, *, dailies: Dailies) -> Screen:
        """Draw who is playing, with their colours."""
        playing = await dailies.playing(self.server, self.puzzle, self.words)
        text = daily_text(DAILIES[self.words], self.puzzle, playing)
        return Screen(
            text,
            [[Button(tr_as("a button that starts a game", "Play"), PlayLink(words=self.words), PRIMARY)]],
        )


def part(*, clock: Clock, dailies: Dailies) -> Part:
    """Return what the daily adds to the bot."""

    async def start() -> None:
        """End the dailies that were abandoned while the bot was off."""
        await dailies.end_abandoned(clock())  # before a recap that is overdue is drawn

    jobs = [Timed(dailies.end_abandoned), Timed(dailies.queue_posts, wakes_on=(ServerChanged,))]
    return Part(errands=[DailyPost], jobs=jobs, start=start)
