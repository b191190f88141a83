"""Run the `tilewise` command in this process."""

import json
from dataclasses import dataclass

from typer.testing import CliRunner

from bot.cli.app import app_for


@dataclass
class Outcome:
    code: int
    out: str
    err: str


def tilewise(*arguments, stdin=None):
    texts = [str(each) for each in arguments]
    result = CliRunner().invoke(app_for(texts), texts, stdin, catch_exceptions=False)
    return Outcome(result.exit_code, result.stdout, result.stderr)


def tilewise_json(*arguments, stdin=None):
    outcome = tilewise(*arguments, "--json", stdin=stdin)
    assert outcome.code == 0, outcome.err
    return json.loads(outcome.out)
