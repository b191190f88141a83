"""The list of subcommands, each of which ends a refusal with its message and exit code 2."""

from typing import Any

import typer
from typer.core import TyperGroup

from bot.cli import backup, coach, hint, parse, review, serve, simulate, studies
from bot.cli.output import Exit
from bot.errors import Refusal


class _RefusingGroup(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        """Run a command, and turn a refusal into a message and the exit code for bad arguments."""
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            typer.echo(refusal, err=True)
            raise typer.Exit(Exit.BAD_ARGUMENTS) from None


app = typer.Typer(
    cls=_RefusingGroup, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)
app.callback(invoke_without_command=True)(serve.default)
app.command()(serve.run)
app.command()(serve.doctor)
app.command()(serve.sandbox)
# Rows of feedback such as ----. look like options.
app.command(context_settings={"ignore_unknown_options": True})(hint.hint)
app.command()(simulate.simulate)
app.command()(parse.parse)
app.command()(review.review)
app.command()(coach.coach)
app.command()(studies.openers)
app.command()(studies.traps)
app.command()(backup.backup)
app.command()(backup.restore)
