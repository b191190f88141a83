"""`tilewise doctor`"""

import asyncio
import logging

import typer

from bot.cli.output import Exit


def doctor() -> None:
    """Check the set-up, without changing anything or opening the gateway."""
    from bot.cli.checkup import Checkup  # discord.py takes a while to import

    logging.getLogger("discord").setLevel(logging.ERROR)
    checkup = Checkup()
    asyncio.run(checkup.run())
    if checkup.faults:
        temporary = all(fault.temporary for fault in checkup.faults)
        raise typer.Exit(Exit.TRY_LATER if temporary else Exit.BAD_SETUP)
    print("All is well.")
