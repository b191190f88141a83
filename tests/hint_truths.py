"""Laws 10 and 11 for hints on several boards. Each figure is worked out again with the plain judge."""

import random
import re
from dataclasses import dataclass

import solver
from bot.hints.render.game import hint_text
from bot.hints.rules.advice import advise_game
from bot.members.rules import Level, Palette
from bot.wordle.judge import fits, keyboard, turns_of, until_solved
from bot.wordle.variants import BOARD_COUNTS, Variant
from solver import Boards, WordSet
from tests.screens import elements_in

_Left = dict[int, list[str]]  # the words that fit each unsolved board, by its number


@dataclass(frozen=True)
class BoardsCase:
    guesses: tuple[str, ...]
    answers: tuple[str, ...]
    words: WordSet


def generated_boards(seed: int, words: WordSet) -> BoardsCase:
    """A player who finds a word now and then, and so wins some games and loses others."""
    dice = random.Random(seed)
    variant = Variant(words, BOARD_COUNTS[1 + seed % 3])
    dealt = dice.sample(solver.daily_words(words), variant.boards + variant.turns)
    answers = dealt[: variant.boards]
    unfound = dice.sample(answers, len(answers))
    guesses: list[str] = []
    for miss in dealt[variant.boards :]:
        if unfound:
            guesses.append(unfound.pop() if guesses and dice.random() < 0.6 else miss)
    return BoardsCase(tuple(guesses), tuple(answers), words)


def check_hints(case: BoardsCase) -> None:
    """At every level, after every guess."""
    left = {number: list(solver.answers(case.words)) for number in range(1, len(case.answers) + 1)}
    for played in range(1, len(case.guesses) + 1):
        guesses = case.guesses[:played]
        turns = tuple(until_solved(turns_of(guesses, answer)) for answer in case.answers)
        left = {
            number: [word for word in words if fits(word, turns[number - 1][-1:])]
            for number, words in left.items()
            if case.answers[number - 1] not in guesses
        }
        boards = Boards(turns, case.words, familiar=True)
        for level in Level:
            advice = advise_game(boards, 5 if level is Level.RANKED else 0)
            text = hint_text(advice, level, Palette.STANDARD, details=True)
            assert elements_in(text) < 190, text
            _check_counts(text, case, boards, left)
            _check_verdict(text, boards, left)
            _check_nudge(text, case, boards)


def _check_counts(text: str, case: BoardsCase, boards: Boards, left: _Left) -> None:
    turns_left = len(case.answers) + 5 - len(boards.guesses)
    assert ("Solved!" in text) == (not left), text
    assert ("is over" in text) == (bool(left) and not turns_left), text
    for number, answer in enumerate(case.answers, 1):
        assert (f"`{number}` solved: {answer.upper()}" in text) == (number not in left), text
    if not (left and turns_left):
        return
    assert re.search(rf"\*\*{len(left)} boards? left\*\* · {turns_left} turns? to go", text), text
    assert ("too few" in text) == (turns_left < len(left)), text
    for number, words in left.items():
        found = re.search(rf"`{number}` \S+ ([\d,]+) (likely|rare|word)", text)
        assert found, text
        likely = sum(solver.is_likely(word, case.words) for word in words)
        assert found[1] == f"{likely if found[2] == 'likely' else len(words):,}", text
        assert (found[2] == "rare") == (likely == 0), text


def _check_verdict(text: str, boards: Boards, left: _Left) -> None:
    verdict = re.search(r"> \*\*(\w+)\*\* (.*)", text)
    if not verdict:
        return
    word = verdict[1].lower()
    assert word not in boards.guesses, text
    assert not solver.is_offensive(word, boards.words), text
    if found := re.search(r"only word that fits board (\d)", verdict[2]):
        assert left[int(found[1])] == [word], text
    if found := re.search(r"the answer on board (\d)", verdict[2]):
        assert word in left[int(found[1])], text
    for letter in re.findall(r"\b[A-ZÑÄÖÜ]\b", verdict[2]):
        assert letter.lower() in word, text
        in_doubt = [{letter.lower() in each for each in words} == {True, False} for words in left.values()]
        assert any(in_doubt), text


def _check_nudge(text: str, case: BoardsCase, boards: Boards) -> None:
    """The letters that a board has found and the one that is named never make up its word."""
    if nudge := re.search(r"For board (\d): A letter worth trying: \*\*(\w)", text):
        side = int(nudge[1]) - 1
        found = {letter for letter, mark in keyboard(boards.turns[side]).items() if mark != "b"}
        assert set(case.answers[side]) - found != {nudge[2].lower()}, text
