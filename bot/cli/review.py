"""`tilewise review`"""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.files import read_picture
from bot.cli.output import (
    FamiliarOption,
    HardOption,
    JsonOption,
    PictureOption,
    WordsOption,
    print_json,
    print_table,
    print_text,
    refuse_outside_classic,
)
from bot.errors import Refusal
from bot.review.render.card import remarks, review_rows, summary
from bot.review.rules import review as rules
from bot.wordle.judge import five_letters, is_solved
from bot.wordle.text import lines
from solver import Turn, WordSet


def review(
    guesses: Annotated[list[str] | None, typer.Argument(help="The game's guesses, in order.")] = None,
    answer: Annotated[str | None, typer.Option(help="The answer, if it isn't the last guess.")] = None,
    words: WordsOption = WordSet.LIVE,
    hard: HardOption = False,
    as_json: JsonOption = False,
    picture: PictureOption = None,
    familiar: FamiliarOption = False,
) -> None:
    """Review a game: the skill and luck of each turn."""
    if picture:
        refuse_outside_classic(words, "--picture")
        guesses = _words_in(picture, guesses or [], answer)
    game = rules.read_game(" ".join(guesses or ()), answer, hard, words)
    reviewed = rules.review(*game, hard, words, familiar)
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
                "likely": each.likely,
                "gained": each.gained,
            }
            for each in reviewed.turns
        ]
        print_json(
            turns=turns,
            skill=reviewed.skill,
            luck=reviewed.luck,
            par=reviewed.par,
            lost_by_choices=reviewed.lost_by_choices,
            gained_by_luck=reviewed.gained_by_luck,
        )
    else:
        print_table(review_rows(reviewed), left=2, words=words)
        print_text("\n" + lines(remarks(reviewed), summary(reviewed)), words)


def _words_in(picture: Path, hidden: list[str], answer: str | None) -> list[str]:
    """Read the guesses in a screenshot of a board."""
    # A review works out the colours for itself, so a hidden row needs only its word.
    typed = tuple(Turn(five_letters(word), "bbbbb") for word in hidden)
    turns = read_picture(picture, typed)
    if answer is None and not is_solved(turns):
        raise Refusal("That board isn't solved, so give its word with --answer.")
    return [turn.guess for turn in turns]
