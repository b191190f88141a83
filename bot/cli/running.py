"""Run the bot or the sandbox until it is told to stop."""

import asyncio
import logging
import signal
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from bot.version import VERSION

_log = logging.getLogger(__name__)


def run_until_stopped(main: Coroutine[Any, Any, None], log_level: str) -> None:
    """Set up logging and run `main`, which SIGTERM and Ctrl-C cancel. The exit code is then 0."""
    # Libraries stay at WARNING: their debug lines hold chat, answers and tokens.
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("discord.client").addFilter(lambda record: "voice will NOT" not in record.getMessage())
    for package in ("bot", "cogs"):
        logging.getLogger(package).setLevel(log_level)
    _log.info("Tilewise %s is starting.", VERSION)
    with suppress(asyncio.CancelledError, KeyboardInterrupt):
        asyncio.run(_cancel_on_sigterm(main))


async def _cancel_on_sigterm(main: Coroutine[Any, Any, None]) -> None:
    task = asyncio.create_task(main)
    with suppress(NotImplementedError):  # Windows
        # Only the first signal cancels: a second would cut the clean-up short.
        asyncio.get_running_loop().add_signal_handler(
            signal.SIGTERM, lambda: task.cancelling() or task.cancel()
        )
    await task
