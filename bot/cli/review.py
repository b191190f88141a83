"""`tilewise review`"""

from typing import Annotated

import typer

from bot.cli.output import HardOption, JsonOption, WordsOption, print_json, print_table, print_text
from bot.render.review import remarks, review_rows, summary
from bot.render.text import lines
from bot.rules import review as rules
from solver import WordSet


def review(
    guesses: Annotated[list[str], typer.Argument(help="The game's guesses, in order.")],
    answer: Annotated[str | None, typer.Option(help="The answer, if it isn't the last guess.")] = None,
    words: WordsOption = WordSet.LIVE,
    hard: HardOption = False,
    as_json: JsonOption = False,
) -> None:
    """Review a game: the skill and luck of each turn."""
    reviewed = rules.review(*rules.read_game(" ".join(guesses), answer, hard, words), hard, words)
    if as_json:
        turns = [
            {
                "word": each.turn.guess,
                "feedback": each.turn.feedback,
                "left": each.left,
                "best": each.best,
                "skill": each.skill,
                "luck": each.luck,
                "ruled_out": each.ruled_out,
            }
            for each in reviewed.turns
        ]
        print_json(turns=turns, skill=reviewed.skill, luck=reviewed.luck)
    else:
        print_table(review_rows(reviewed), left=2)
        print_text("\n" + lines(summary(reviewed), remarks(reviewed)))
