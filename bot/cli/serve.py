"""The commands that start or check the bot: `run`, `sandbox` and `doctor`.

Their imports wait until they are needed, so that the solver's commands start at once.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.output import Exit
from bot.version import VERSION

if TYPE_CHECKING:
    from bot.settings import Settings


def default(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A Discord bot for people who play Wordle together.

    With no command: `run` if DISCORD_TOKEN is set, else `sandbox`.
    """
    if version:
        print(f"Tilewise {VERSION}")
        raise typer.Exit
    if context.invoked_subcommand:
        return
    with configured() as settings:
        has_token = settings.token is not None
    if has_token:
        print("DISCORD_TOKEN is set, so this is `tilewise run`.", flush=True)
        run()
    else:
        print("DISCORD_TOKEN isn't set, so this is `tilewise sandbox`.", flush=True)
        sandbox()


def run() -> None:
    """Connect to Discord."""
    from bot.cli.connect import connect
    from bot.cli.running import run_until_stopped

    with configured() as settings:
        run_until_stopped(connect(settings), settings.log_level)


def sandbox(
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="A port on 127.0.0.1.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    archive: Annotated[bool, typer.Option("--archive", help="Show the second channel.")] = False,
) -> None:
    """Try the bot in a simulated server, in the browser, with no token."""
    from bot.settings import SetupError

    with configured() as settings:
        if not find_spec("simcord"):
            raise SetupError(
                'The sandbox is an extra: install it from a checkout with `uv tool install ".[sandbox]"`.'
            )
        from bot.cli.running import run_until_stopped
        from bot.cli.sandbox import serve_sandbox

        run_until_stopped(serve_sandbox(settings, port, browser, archive), "WARNING")


def doctor() -> None:
    """Check the set-up, without changing anything or opening the gateway."""
    import asyncio
    import logging

    from bot.cli.checkup import Checkup

    logging.getLogger("discord").setLevel(logging.ERROR)
    print(f"Tilewise {VERSION}")
    checkup = Checkup()
    asyncio.run(checkup.run())
    if checkup.faults:
        temporary = all(fault.temporary for fault in checkup.faults)
        raise typer.Exit(Exit.TRY_LATER if temporary else Exit.BAD_SETUP)
    print("All is well.")


@contextmanager
def configured() -> Iterator["Settings"]:
    """Load the settings, and end any failure to start in one sentence."""
    from bot.settings import SetupError, load_settings

    try:
        yield load_settings()
    except SetupError as error:
        print(error, file=sys.stderr)
        raise typer.Exit(Exit.TRY_LATER if error.temporary else Exit.BAD_SETUP) from None
