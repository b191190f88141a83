"""The list of subcommands, each of which ends a refusal with its message and exit code 2."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any

import typer
from typer.core import TyperGroup

from bot.cli import serve
from bot.cli.output import Exit
from bot.errors import Refusal

# Each command is the function of its name in this module of `bot.cli`.
_MODULES = {
    "run": "serve",
    "doctor": "serve",
    "sandbox": "serve",
    "hint": "hint",
    "simulate": "simulate",
    "parse": "parse",
    "review": "review",
    "coach": "coach",
    "openers": "studies",
    "traps": "studies",
    "backup": "backup",
    "restore": "backup",
}


class _RefusingGroup(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        """Run a command, and turn a refusal into a message and the exit code for bad arguments."""
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            typer.echo(refusal, err=True)
            raise typer.Exit(Exit.BAD_ARGUMENTS) from None


def app_for(arguments: Sequence[str]) -> typer.Typer:
    """Return the program. If the arguments name a command, it has only that one, so as to start quickly."""
    app = typer.Typer(
        cls=_RefusingGroup, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
    )
    app.callback(invoke_without_command=True)(serve.default)
    named = [name for name in arguments[:1] if name in _MODULES]
    for name in named or _MODULES:
        command = getattr(import_module(f"bot.cli.{_MODULES[name]}"), name)
        # A hint's rows of feedback, such as ----., look like options.
        app.command(context_settings={"ignore_unknown_options": name == "hint"})(command)
    return app
