"""The real bot in a simulated server, shown in the browser by simcord."""

import asyncio
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord

from bot.client import Tilewise
from bot.render.text import squares
from bot.rules.calendar import puzzle_at
from bot.rules.players import Palette
from bot.settings import Settings, SetupError

_MEMBERS = ("Ada", "Ben", "Cleo")
_WELCOME = """\
### Welcome to the Tilewise sandbox
This is the real bot in a simulated server. Nothing reaches Discord, and nothing is kept once you stop it.
- `/play` opens today's word, and `/guess` makes a guess.
- `/hint` with the guesses `crane bybbg` ranks what to try next.
- `/review` rates a finished game, `/solve` shows the bot playing, and `/help` has the rest.
- Paste the share below, then try `/stats`, `/history` and `/leaderboard`.
- **Viewing as**, above, switches between Ada, Ben and Cleo.
```
Wordle {puzzle:,} 3/6

{grid}
```"""


async def serve_sandbox(settings: Settings, port: int | None, browser: bool) -> None:
    async with _simulated(settings) as env:
        server = env.create_guild("Tilewise sandbox")
        channel = server.create_text_channel("wordle")
        members = [server.add_member(env.create_user(name)) for name in _MEMBERS]
        await env.settle()
        await env.bot.get_partial_messageable(channel.id).send(
            _welcome(puzzle_at(env.now(), settings.timezone))
        )
        preview = env.preview(
            channel, viewers=members, layout="channel", timezone=settings.timezone.key, port=port
        )
        try:
            async with preview, asyncio.TaskGroup() as tasks:
                print(f"The sandbox is at {preview.url}\nPress Ctrl-C to stop it.", flush=True)
                ticking = tasks.create_task(_keep_time(env))
                if browser:
                    await asyncio.to_thread(webbrowser.open, preview.url)
                await preview.wait_closed()
                ticking.cancel()
        except (OSError, simcord.SetupError) as error:
            raise SetupError(f"The sandbox can't start ({error}): try another --port.") from None


@asynccontextmanager
async def _simulated(settings: Settings) -> AsyncIterator[simcord.Env]:
    with TemporaryDirectory(prefix="tilewise-sandbox-") as folder:
        bot = Tilewise(settings.model_copy(update={"database": Path(folder, "sandbox.db")}))
        env = simcord.Env(bot, shard_count=1, settle_timeout=60)
        env.backend.bot_user.name = "Tilewise"
        try:
            await env.start()
            await env.advance_time(_behind(env))
            await bot.services.solver.warm_up()
            yield env
        finally:
            await bot.services.close()
            await env.shutdown()


def _behind(env: simcord.Env) -> float:
    return max(0, (datetime.now(UTC) - env.now()).total_seconds())


async def _keep_time(env: simcord.Env) -> None:
    """simcord's clock stands still. `advance_time` would collide with a click, so move it directly."""
    while True:
        await asyncio.sleep(1)
        env.backend.advance_clock(_behind(env))


def _welcome(puzzle: int) -> str:
    grid = "\n".join(squares(row, Palette.STANDARD) for row in ("bybbb", "bygyb", "ggggg"))
    return _WELCOME.format(puzzle=puzzle, grid=grid)
