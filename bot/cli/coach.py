"""`tilewise coach`"""

import re
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.charts import ChartOption, write_chart
from bot.cli.files import read_text
from bot.cli.output import FamiliarOption, HardOption, JsonOption, print_json, print_text
from bot.coach.render.lessons import habit_text, lead_text, paragraphs
from bot.coach.render.openers import openers_text
from bot.coach.render.progress import progress_text, skill_chart
from bot.coach.rules import lessons as rules
from bot.errors import Refusal
from bot.members.rules import Palette
from bot.review.rules.habits import lapses_of
from bot.review.rules.review import read_game, review

_Typed = tuple[tuple[str, ...], str]  # a game's guesses and its answer
# `#1490` numbers a game. So does `# 1490`, if guesses follow it and not a comment.
_PUZZLE = re.compile(r"\A\s*#(?:\d[\d,.]*|\s+\d[\d,.]*(?=(?:\W+[a-z]{5}\b){2}))[\s:;-]*", re.I)


def coach(
    file: Annotated[
        Path,
        typer.Argument(help='One game a line, oldest first: its guesses, and after a loss "= answer".'),
    ],
    hard: HardOption = False,
    familiar: FamiliarOption = False,
    as_json: JsonOption = False,
    chart: ChartOption = None,
) -> None:
    """Find the habits in many games, and what each costs."""
    typed = _read_games(read_text(file), hard)
    if not typed:
        raise Refusal(f"{file} holds no game. Write one a line, as in `crane moist those`.")
    coaching = rules.coach([_coached(number, game, hard, familiar) for number, game in typed.items()])
    if chart:
        picture = skill_chart(coaching, Palette.STANDARD)
        if picture is None:
            raise Refusal("A chart needs two games that had a choice after the opener.")
        write_chart(chart, picture.draw())
    if as_json:
        lessons = [{"kind": each.habit, "cost": each.cost, "turns": each.turns} for each in coaching.lessons]
        print_json(games=coaching.games, lost_by_choices=coaching.lost_by_choices, lessons=lessons)
    else:
        _print_sentences(coaching)


def _read_games(text: str, hard: bool) -> dict[int, _Typed]:
    """Parse a file's games, keyed by line number.

    All are checked before the first review, since reviews take time.
    """
    games = {}
    for number, line in enumerate(text.splitlines(), 1):
        written = _PUZZLE.sub("", line).partition("#")[0].strip()
        if not written:
            continue
        guesses, equals, answer = written.partition("=")
        try:
            if equals and len(answer.split()) != 1:
                raise Refusal("Give one word after `=`: the answer.")
            games[number] = read_game(guesses, answer if equals else None, hard)
        except Refusal as refusal:
            raise Refusal(f"Line {number}: {refusal}") from None
    return games


def _coached(number: int, game: _Typed, hard: bool, familiar: bool) -> rules.CoachedGame:
    """Review the game on one line of the file, for coaching."""
    guesses, answer = game
    reviewed = review(guesses, answer, hard, familiar=familiar)
    return rules.CoachedGame(
        key=f"line.{number}",
        guesses=guesses,
        answer=answer,
        hard=hard,
        skill=reviewed.rated_skill,
        lapses=lapses_of(reviewed),
        name=f"the game on line {number}",
    )


def _print_sentences(coaching: rules.Coaching) -> None:
    """Print the coach's advice as prose."""
    habits = [habit_text(lesson, coaching) for lesson in coaching.habits]
    openers = openers_text(coaching).replace("```\n", "")
    print_text(paragraphs(lead_text(coaching), *habits, openers, progress_text(coaching)))
