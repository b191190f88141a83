"""Simulated players who play as the solver does, but for one planted habit."""

import random
from functools import cache

import solver
from bot.cli.sandbox.members import share_of
from bot.review.rules.habits import Habit
from bot.wordle.judge import MAX_GUESSES, SOLVED, fits, judge, turns_of
from solver import Position, Turn

# An invented member's games: they miss clues, walk into traps and try rare words.
CASUAL = [
    "adieu store shore those",
    "adieu sight light might night",
    "adieu stare spake shake",
    "crane round mound bound",
    "adieu catch match patch hatch watch",
    "adieu plumb thumb crumb",
    "slate brine pride prime",
    "adieu story stork storm",
    "adieu mound hound pound sound found = wound",
    "adieu roate grate crate",
    "adieu peart heart",
    "crane sloth clock block",
    "adieu stone shone phone",
    "slate crown brown drown",
]


def line_of(habit, answer, dice):
    """One game, as `tilewise coach` reads it."""
    turns = ()
    while len(turns) < MAX_GUESSES:
        position = Position(turns, familiar=True)
        guess = _habitual(habit, position, dice) or _best(position)
        turns += (Turn(guess, judge(guess, answer)),)
        if turns[-1].feedback == SOLVED:
            return " ".join(turn.guess for turn in turns)
    return " ".join(turn.guess for turn in turns) + f" = {answer}"


def lines_of(habit, games, seed=0):
    dice = random.Random(seed)
    answers = _trapped() if habit is Habit.TRAP else solver.daily_words()
    return [line_of(habit, answer, dice) for answer in dice.sample(sorted(answers), games)]


def turns_in(line):
    words = line.replace("=", "").split()
    return turns_of(words[:MAX_GUESSES], words[-1])


async def paste(world, person, games, last):
    """As Wordles with their words, up to puzzle `last`. It waits until all are reviewed."""
    for puzzle, line in enumerate(games, last - len(games) + 1):
        await person.say(share_of(turns_in(line), puzzle, with_words=True))
    await world.tick()
    while world.sql("SELECT 1 FROM words WHERE answer IS NOT NULL AND NOT reviewed"):
        await world.bot.services.backlog.work_for(person.id, 10)  # a busy machine needs more than a tick


@cache
def _best(position):
    return solver.rank(position, 1).suggestions[0].word


@cache
def _familiar():
    return sorted(filter(solver.is_familiar, solver.answers()))


@cache
def _trapped():
    """A taste for traps shows only on words that are in one."""
    patterns = ("_ight", "_ound", "_atch", "_aste", "sha_e", "gra_e", "_ower", "sta_e")
    return [
        word
        for word in solver.daily_words()
        if any(word[:at] + "_" + word[at + 1 :] in patterns for at in range(5))
    ]


def _one_letter_off(word, words):
    return [each for each in words if sum(a != b for a, b in zip(each, word, strict=True)) == 1]


def _habitual(habit, position, dice):
    """The habit's guess, if the position gives it an opening."""
    turns = position.turns
    if not turns:
        return "adieu" if habit is Habit.OPENER else None
    candidates = [each.word for each in solver.candidates(position)]
    likely = list(filter(solver.is_likely, candidates)) or candidates
    played = {turn.guess for turn in turns}
    choices = []
    if habit is Habit.MISSED_CLUE and len(turns) <= 2:
        near = _one_letter_off(dice.choice(likely), _familiar())
        choices = [each for each in near if not fits(each, turns) and each not in played]
    elif habit is Habit.RARE_WORD and len(turns) <= 3:
        choices = [word for word in candidates if word not in likely]
    elif habit is Habit.TRAP and len(likely) <= 10:
        choices = [word for word in likely if len(_one_letter_off(word, likely)) >= max(len(likely) / 2, 2)][
            :1
        ]
    elif habit is Habit.NEEDLESS_PROBE and 2 <= len(likely) <= 6 and len(turns) <= 3:
        tried = set("".join(played))
        doubtful = set("".join(likely)) - tried
        fresh = [word for word in _familiar() if len(tried & set(word)) <= 1 and not fits(word, turns)]
        choices = sorted(fresh, key=lambda word: -len(doubtful & set(word)))[:1]
    elif habit is Habit.WEAK_SPLIT:
        choices = sorted(likely[:40], key=lambda word: len({judge(word, each) for each in likely}))[:1]
    return dice.choice(choices) if choices else None
