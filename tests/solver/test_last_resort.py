"""In familiar words, an unfamiliar one is suggested where only that is sure to win."""

import random
from dataclasses import replace
from functools import cache

import solver
from bot.coach.rules.retries import rate_retry
from bot.hints.render.hints import advice_text
from bot.members.rules import Level, Palette
from bot.solving.rules.advice import advise
from bot.wordle.judge import turns_of
from solver import Position, Turn
from tests.cli import tilewise, tilewise_json

TRAP = Position((Turn("lance", "bgbgb"),), hard=True, familiar=True)  # _ATCH lies ahead


@cache
def near_traps():
    """Hard games, two or three guesses in, whose answers have many neighbours; each with its ranking."""
    dice = random.Random(23)
    trapped = [word for family in solver.traps(likely=True) for word in family.words]
    found = {}
    while len(found) < 80:
        answer = dice.choice(trapped)
        guesses = dice.sample(solver.daily_words(), dice.randint(2, 3))
        position = Position(turns_of(guesses, answer), hard=True, familiar=True)
        likely = sum(solver.is_likely(each.word) for each in solver.candidates(position))
        if 5 <= likely <= 12:
            found[position] = solver.rank(position)
    return found


def test_familiar_words_are_sure_to_win_wherever_an_inoffensive_word_is():
    for position, ranking in near_traps().items():
        free = solver.rank(replace(position, familiar=False), 1).suggestions[0]
        if free.win_chance == 1 and not solver.is_offensive(free.word):
            assert ranking.suggestions[0].win_chance == 1, position


def test_a_last_resort_is_unfamiliar_legal_and_alone_in_being_sure():
    resorts = {position: ranking for position, ranking in near_traps().items() if ranking.is_last_resort}
    assert len(resorts) >= 3
    for position, ranking in resorts.items():
        first, *others = ranking.suggestions
        assert not solver.is_familiar(first.word)
        assert not solver.is_offensive(first.word)
        assert solver.unmet_clues(first.word, position.turns) == ({}, {})
        assert first.win_chance == 1
        assert [each.word for each in others if each.win_chance == 1] == []
        assert solver.rate(position, first.word) == first


def test_no_other_unfamiliar_word_is_suggested_unless_it_may_be_the_answer():
    for position, ranking in near_traps().items():
        ordinary = ranking.suggestions[1:] if ranking.is_last_resort else ranking.suggestions
        probes = [each.word for each in ordinary if not each.chance]
        assert [word for word in probes if not solver.is_familiar(word)] == [], position


def test_the_past_answers_that_familiar_words_alone_lose_are_won():
    run = solver.simulate(hard=True, familiar=True, opener="lance", answers=["gofer", "hatch"])
    assert run.lost == 0


def test_the_coach_asks_for_no_unfamiliar_word():
    assert solver.is_familiar(rate_retry(TRAP, "watch", "hatch").best.word)


def test_the_hint_says_that_the_word_is_unfamiliar():
    text = advice_text(advise(TRAP, 5, polite=True), Level.RANKED, Palette.STANDARD)
    assert "**BACCY**" in text
    assert "It's an unfamiliar word" in text


def test_the_command_line_says_so_only_when_familiar_words_were_asked_for():
    command = ["hint", "--hard", "lance", "bgbgb"]
    assert "It's an unfamiliar word" in tilewise(*command, "--familiar").out
    assert tilewise_json(*command, "--familiar")["last_resort"]
    assert "unfamiliar" not in tilewise(*command).out
