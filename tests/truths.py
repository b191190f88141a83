"""Laws 10 and 11 on generated games. The checks read the text as a member would, and not the findings."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from unittest.mock import patch

import solver
from bot.formats import percent
from bot.hints.render.hints import nudge_text
from bot.hints.studies.render.text import plain_rating_text
from bot.hints.studies.rules.openings import rate_plainly
from bot.members.rules import Palette
from bot.review.render.card import remarks, review_picture, review_share, summary, turn_text
from bot.review.rules.clues import broken_clues, holds
from bot.review.rules.review import Review, review
from bot.solving.rules.advice import advise, likely_words
from bot.wordle.canvas import Canvas
from bot.wordle.hard_mode import broken_rule
from bot.wordle.judge import MAX_GUESSES, fits, keyboard, turns_of
from solver import Position, WordSet
from tests.reading_back import IN_ENGLISH, Reader


@cache
def offensive_in(words: WordSet) -> tuple[str, ...]:
    return tuple(word for word in solver.answers(words) if solver.is_offensive(word, words))


OFFENSIVE = offensive_in(WordSet.LIVE)
_OPENERS = ("slate", "crane", "adieu", "raise", "house", "cloud")
_HABITS = ("strong", "casual", "careless")
_PALETTE = Palette.STANDARD


@dataclass(frozen=True)
class Case:
    guesses: tuple[str, ...]
    answer: str
    hard: bool = False
    picked: bool = False
    words: WordSet = WordSet.LIVE

    def reviewed(self) -> Review:
        return review(self.guesses, self.answer, self.hard, self.words, familiar=True, picked=self.picked)


def generated(seed: int, words: WordSet = WordSet.LIVE) -> Case:
    """Strong, casual or careless play, which may stop early as a game that is given up does."""
    dice = random.Random(seed)
    habit = _HABITS[seed % len(_HABITS)]
    hard = dice.random() < 0.3
    picked = dice.random() < 0.2
    familiar = [word for word in solver.answers(words) if solver.is_familiar(word, words)]
    answer = dice.choice(familiar if picked else solver.daily_words(words))
    most = dice.randint(1, MAX_GUESSES) if dice.random() < 0.1 else MAX_GUESSES
    guesses = [dice.choice(_OPENERS if words.is_classic else familiar)]
    while guesses[-1] != answer and len(guesses) < most:
        position = Position(turns_of(guesses, answer), hard, words, familiar=True, picked=picked)
        guesses.append(_guess(position, habit, dice))
    return Case(tuple(guesses), answer, hard, picked, words)


def _guess(position: Position, habit: str, dice: random.Random) -> str:
    if habit == "strong":
        return solver.rank(position, 1).suggestions[0].word
    likely = likely_words(solver.candidates(position))
    if habit == "casual" or dice.random() < 0.3:
        return dice.choice(likely)
    target = dice.choice(likely)
    daily = solver.daily_words(position.words)
    near_misses = [word for word in daily if solver.judge(word, target).count("g") >= 3]
    pool = dice.choice([near_misses, near_misses, offensive_in(position.words)])
    allowed = [word for word in pool if not (position.hard and broken_rule(word, position.turns))]
    return dice.choice(allowed or likely)


def check_true(done: Review, answer: str, read: Reader = IN_ENGLISH) -> None:
    """Law 11, in the reader's language."""
    said = read(lambda: " ".join(remarks(done)))
    pages = [read(partial(turn_text, done, number, _PALETTE)) for number in range(1, len(done.turns) + 1)]
    alt = read(lambda: review_picture(done, _PALETTE).alt)
    equation = read(partial(summary, done))
    assert said
    for text in (said, equation, alt, read(partial(review_share, done, ["Ada"], "", _PALETTE)), *pages):
        assert not re.search(r"(?<![\d.])0\.0+(?!\d)", text), text
        for figure in re.findall(r"luck\W+(?:good |bad )?([-+]?[\d.]*\d)", text):
            assert re.fullmatch(r"\d\.\d", figure), text  # one scale: guesses, with no sign to misread
        for played, best in re.findall(r"left a (\S+) chance to win; \w+ had (\S+)\.", text):
            assert played != best, text
    _check_equation(done, equation)
    _check_remarks(done, said)
    for number, page in enumerate(pages, 1):
        _check_page(done, number, page, alt)
        _check_clues(done, number, page, answer)
        _check_reason(done, number, page)
    if found := re.search(r"(?:Turn|on turn) (\d)", said):
        _check_reason(done, int(found[1]), said)


def _check_equation(done: Review, equation: str) -> None:
    text = equation.replace("\N{NO-BREAK SPACE}", " ")

    def term(name: str) -> float:
        found = re.search(rf"{name} (\d+\.\d)", text)
        return float(found[1]) if found else 0

    total = term("par") + term("choices") + term("bad luck") - term("good luck")
    assert text.startswith(f"**{done.score or 'X'}/6"), text
    assert abs(total - (done.score or term("="))) < 0.01, text
    assert abs(term("choices") - done.lost_by_choices) <= 0.1, text
    if term("good luck"):
        assert round(done.luck) >= 50, text
    if term("bad luck"):
        assert round(done.luck) <= 50, text


def _check_remarks(done: Review, said: str) -> None:
    skills = [each.skill for each in done.turns]
    by_word = {each.turn.guess.upper(): each for each in reversed(done.turns)}
    if found := re.search(r"Turn (\d) cost most", said):
        skill = skills[int(found[1]) - 1]
        assert skill == min(skills), said
        assert skills.count(skill) == 1, said
    if found := re.search(r"(?:Turn|on turn) (\d)", said):
        assert skills[int(found[1]) - 1] < 90, said
    if found := re.search(r"(\w+) was a fine", said):
        assert by_word[found[1]].skill >= 96, said
    if "every guess was my pick" in said:
        assert min(skills[1:]) >= 89, said
    if "was lucky" in said:
        assert done.luck > 50, said
    if "was unlucky" in said:
        assert done.luck < 50, said
    if re.search("Well played|paid off|It won|Solved", said):
        assert done.score, said
    if found := re.search(r"(\w+) was a fine[^.]*\. It cut ([\d,]+) likely words to ([\d,]+)", said):
        each = by_word[found[1]]
        assert found[2] == f"{done.turns[done.turns.index(each) - 1].likely:,}", said
        assert found[3] == f"{each.likely:,}", said
        assert each.likely < each.choice.likely - 1, said


def _check_page(done: Review, number: int, page: str, alt: str) -> None:
    each = done.turns[number - 1]
    on_card = re.split(r"[A-ZÑÄÖÜ]{4,}:", alt)[1:]
    if number > 1:
        before = re.search(r"Before it, ([\d,]+) likely", page)
        assert before, page
        assert f" {before[1]} likely" in on_card[number - 2], page
    assert "possible" not in page
    if found := re.search(r"colours (saved|cost) (\S+)", page):
        kind = "good" if found[1] == "saved" else "bad"
        # A language may have one word for both "good" and "good luck".
        assert re.search(rf"luck: {kind} (luck )?{re.escape(found[2])}", on_card[number - 1]), page
    if "no better guess" in page:
        assert each.skill == 99, page
    if found := re.search(r"had (\S+)\.", page):
        assert each.choice
        assert found[1] == percent(each.choice.better.win_chance or 0), page
    if number == MAX_GUESSES:
        assert not re.search("apart|more guesses", page), page


def _check_reason(done: Review, number: int, text: str) -> None:
    choice = done.turns[number - 1].choice
    if choice is None or not re.search("more guesses on average|chance to win", text):
        return
    played, better = choice.played, choice.better
    (reason,) = re.findall("ruled out|likelier|could leave|tells more|easier", text)
    if reason == "likelier":
        assert better.chance > played.chance, text
    if reason == "tells more":
        assert better.bits > played.bits, text
    if reason == "easier":
        assert better.chance <= played.chance, text
    pattern = r"(\w+) could leave (\d+) of the likely words, and (\w+) at most (\d+)"
    if found := re.search(pattern, re.sub(r"(?<=\d),", "", text)):
        assert int(found[4]) < int(found[2]) <= choice.likely, text
        unlisted = choice.likely - len(choice.likeliest)
        for guess, most in ((found[1].lower(), found[2]), (found[3].lower(), found[4])):
            colours = [solver.judge(guess, word) for word in choice.likeliest if word != guess]
            assert 0 <= int(most) - max(map(colours.count, colours)) <= unlisted, text


def _check_clues(done: Review, number: int, page: str, answer: str) -> None:
    guess = done.turns[number - 1].turn.guess
    earlier = [each.turn for each in done.turns[: number - 1]]
    broken = broken_clues(guess, earlier)
    assert bool(broken) != fits(guess, earlier)
    for clue in broken:
        assert holds(clue, answer)
    if "ruled out" in page:
        assert broken, page
    if found := re.search(r"the (\w) (had to|couldn't) be in position (\d)", page):
        place = int(found[3]) - 1
        is_needed = found[2] == "had to"
        assert (answer[place] == found[1].lower()) == is_needed, page
        assert (guess[place] == found[1].lower()) != is_needed, page


def check_picture(done: Review) -> None:
    """Law 10: tiles spell a word letter by letter, where the mask on text can't see it."""
    with patch.object(Canvas, "tile") as tile, patch.object(Canvas, "png"):
        review_picture(done, _PALETTE).draw()
    letters = "".join(call.args[3] for call in tile.call_args_list)
    rows = re.findall("." * done.word_set.length, letters)
    assert len(rows) == len(done.turns)
    assert not set(rows) & set(offensive_in(done.word_set))


def check_nudges(case: Case) -> None:
    """Law 10: the letters that are found and the one that is named never make up the answer."""
    for position in _positions(case):
        found = {letter for letter, mark in keyboard(position.turns).items() if mark != "b"}
        if nudge := advise(position, 0).nudge:
            assert set(case.answer) - found != {nudge}, position
        check_tip(position)


def check_tip(position: Position) -> None:
    """Laws 10 and 11: a repeat holds for every likely word, and each of three letters makes a word."""
    text = nudge_text(advise(position, 0, polite=True))
    candidates = solver.candidates(position)
    tried = set(keyboard(position.turns))
    if "twice" in text:
        for word in likely_words(candidates):
            assert set(word) <= tried, (position, word)
            assert len(set(word)) < len(word), (position, word)
    for letter in re.findall(r"\*\*(\w)\*\*", text):
        assert any(letter.lower() in each.word for each in candidates), (position, text)


def check_opening(opening: tuple[str, ...]) -> None:
    """Law 11: a set of openers is judged whole, beside a set of its size."""
    text = plain_rating_text(rate_plainly(opening, Position(familiar=True)))
    for named in re.findall(r"[A-Z]{5}(?: [A-Z]{5})*", text):
        assert len(named.split()) == len(opening), text
    own, picked = (float(each.replace(",", "")) for each in re.findall(r"[\d,]+\.\d+", text))
    assert ("does better" in text) == (picked < own), text


def _positions(case: Case) -> Iterator[Position]:
    turns = turns_of(case.guesses, case.answer)
    for number in range(1, len(turns)):
        yield Position(turns[:number], case.hard, case.words)
