"""A group of regulars who only paste colours, each from the same opener every day."""

from functools import cache

import solver
from solver import Position, Turn
from tests.world import TODAY

OPENERS = {"Ada": "adieu", "Ben": "crane", "Cleo": "moist", "Dev": "plant", "Eve": "house", "Fay": "brick"}
_SQUARES = str.maketrans({"g": "🟩", "y": "🟨", "b": "⬛"})
_WORDS = (
    "motor shelf brine cloud paint dough thumb grace spice medal chair noise pluck haste round "
    "climb trade human poise bacon unite scalp idiom learn crust shade optic blunt maple diner"
)


def answer_of(puzzle):
    return _WORDS.split()[TODAY - puzzle]


@cache
def turns_of(name, puzzle):
    """After the opener comes the likeliest word, and by the fifth turn the answer."""
    answer = answer_of(puzzle)
    turns = ()
    guess = OPENERS[name]
    while guess != answer:
        turns += (Turn(guess, solver.judge(guess, answer)),)
        guess = solver.candidates(Position(turns))[0].word if len(turns) < 4 else answer
    return (*turns, Turn(answer, "ggggg"))


def paste(name, puzzle=TODAY, row="{colours}"):
    turns = turns_of(name, puzzle)
    rows = [row.format(colours=turn.feedback.translate(_SQUARES), word=turn.guess) for turn in turns]
    return f"Wordle {puzzle:,} {len(turns)}/6\n\n" + "\n".join(rows)


def with_words(name, puzzle=TODAY):
    return paste(name, puzzle, "{colours} ||{word}||")


async def with_a_past(world, days=25, ada=None):
    """The regulars by name, once the bot has learned so many of their days before today."""
    people = {name: ada if ada and name == "Ada" else world.join(name) for name in OPENERS}
    for name, person in people.items():
        games = {puzzle: turns_of(name, puzzle) for puzzle in range(TODAY - days, TODAY)}
        world.store(person, {puzzle: len(turns) for puzzle, turns in games.items()})
        grids = " ".join(
            f"WHEN {puzzle} THEN '{' '.join(turn.feedback for turn in turns)}'"
            for puzzle, turns in games.items()
        )
        for table in ("results", "server_results"):
            world.sql(f"UPDATE {table} SET grid = CASE puzzle {grids} END WHERE player = ?", person.id)
    world.sql("UPDATE server_results SET has_words = 1")
    await world.bot.services.learner.work(world.env.now())
    return people
