"""The real bot in a simulated server, shown in the browser by simcord."""

import asyncio
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord

from bot.cli.sandbox import simcord_gaps, whatsapp
from bot.cli.sandbox.members import ADMIN, MEMBERS, share_of
from bot.cli.sandbox.past import live_in, whatsapp_days
from bot.cli.sandbox.rivals import Rivals
from bot.cli.sandbox.server import SandboxServer
from bot.client import Tilewise
from bot.settings import Settings, SetupError
from bot.ui.actions import ANYONE
from bot.ui.in_private import in_private
from bot.ui.layout import message_fields
from bot.ui.links import ReviewDayLink, ShowCupLink
from bot.ui.scheduler import Timed
from bot.ui.screen import PRIMARY, Button, Layout, Screen

_VIEWERS = MEMBERS[:3]
_WELCOME = """\
### Welcome to the sandbox
This is the real bot, but its members are invented. Scroll up for yesterday's story, a race \
and more to try. You are Ada: paste your share, then review it.
```
{share}
```"""
_MORE_TO_TRY = """\
### More to try
- `/today`, `/coach`, `/stats` and `/leaderboard by:handicap`.
- `/hint` says what to try next, from a screenshot or from typed guesses such as `crane bybbg`.
- Press **Start** on the race below: three members are waiting. `/play` opens the daily word.
- Ada is an admin: `/setup mend` corrects a result, and `/setup import` reads older ones from {archive}. \
For an invented WhatsApp group, download this file and give it as `file:`.
- **Viewing as** switches to Ben or Cleo.
-# Nothing reaches Discord, and nothing is kept."""


async def serve_sandbox(settings: Settings, port: int | None, browser: bool, archive: bool = False) -> None:
    """Show the simulated server in the browser until it is closed."""
    async with simulated(settings) as server:
        # simcord's page shows one channel.
        preview = server.env.preview(
            server.archive if archive else server.wordle,
            viewers=[server.actors[member] for member in _VIEWERS],
            layout="channel",
            timezone=settings.timezone.key,
            port=port,
        )
        try:
            async with preview, asyncio.TaskGroup() as tasks:
                print(f"The sandbox is at {preview.url}\nPress Ctrl-C to stop it.", flush=True)
                ticking = tasks.create_task(_keep_time(server))
                if browser:
                    await asyncio.to_thread(webbrowser.open, preview.url)
                await preview.wait_closed()
                ticking.cancel()
        except (OSError, simcord.SetupError) as error:
            raise SetupError(f"The sandbox can't start ({error}): try another --port.") from None


@asynccontextmanager
async def simulated(settings: Settings) -> AsyncIterator[SandboxServer]:
    """Run the bot in a simulated server that has members and a past, on a temporary database."""
    simcord_gaps.mend()
    with TemporaryDirectory(prefix="tilewise-sandbox-") as folder:
        bot = Tilewise(settings.model_copy(update={"database": Path(folder, "sandbox.db")}))
        env = simcord.Env(bot, shard_count=1, settle_timeout=60)
        env.backend.bot_user.name = "Tilewise"
        try:
            await env.start()
            server = SandboxServer(env, bot, settings.timezone)
            await env.settle()
            await asyncio.gather(bot.services.solver.warm_up(), live_in(server))
            await _welcome(server)
            yield server
        finally:
            await bot.scheduler.stop()
            await bot.services.close()
            await env.shutdown()


async def _welcome(server: SandboxServer) -> None:
    """Fill the channel's end, where the page opens: a race, yesterday's recap, and last the welcome."""
    work = server.bot.services.backlog.work
    [reviews] = [job for job in server.bot.scheduler.jobs if isinstance(job, Timed) and job.work == work]
    await server.bot.scheduler.remove(reviews)  # they take a while, so they wait until the page is up
    chat = {whatsapp.FILE_NAME: whatsapp.group_chat(whatsapp_days(server))}
    await _post(
        server, Screen(_MORE_TO_TRY.format(archive=server.archive.mention), files=chat, layout=Layout.PLAIN)
    )
    await Rivals(server).open_lobby()
    await server.tick()
    share = share_of(ADMIN.wordle(server.today), server.today)
    buttons = [
        Button("Review my paste", ReviewDayLink(server.today), PRIMARY),
        Button("The cup", in_private(ShowCupLink())),
    ]
    await _post(server, Screen(_WELCOME.format(share=share), [buttons], layout=Layout.PLAIN))
    server.bot.scheduler.add(reviews)


async def _post(server: SandboxServer, screen: Screen) -> None:
    """Post a screen in the channel, as the bot."""
    await server.bot.get_partial_messageable(server.wordle.id).send(**await message_fields(screen, ANYONE))


async def _keep_time(server: SandboxServer) -> None:
    """Each second, move the sandbox's clock to the real time and let due work and rivals run."""
    rivals = Rivals(server)
    while True:
        server.move_clock(datetime.now(UTC))
        with server.env.time_context():
            server.bot.scheduler.start(server.env.now())
            await rivals.play()
        await asyncio.sleep(1)
