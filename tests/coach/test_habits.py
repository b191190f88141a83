import random
import re
from dataclasses import replace

import pytest

import solver
from bot.coach.render.lessons import coaching_text, lesson_text
from bot.coach.render.openers import openers_text
from bot.coach.render.progress import progress_text, skill_chart
from bot.coach.rules.lessons import CoachedGame, coach, turns_to_retry
from bot.members.rules import Palette
from bot.review.rules.clues import broken_clues, holds
from bot.review.rules.findings import slip_in
from bot.review.rules.habits import Habit, Lapse, lapses_of
from bot.review.rules.review import read_game, review
from bot.wordle.judge import fits, turns_of
from tests.cli import tilewise, tilewise_json
from tests.habits import lines_of


@pytest.mark.parametrize("habit", Habit)
def test_a_planted_habit_is_the_first_lesson(habit):
    games = lines_of(habit, 12 if habit is Habit.TRAP else 4)
    found = tilewise_json("coach", "-", "--familiar", stdin="\n".join(games))
    costs = [lesson["cost"] for lesson in found["lessons"]]
    assert found["games"] == len(games)
    assert found["lessons"][0]["kind"] == habit
    assert costs == sorted(costs, reverse=True)
    assert sum(costs) == pytest.approx(found["lost_by_choices"])


def test_the_lessons_sum_to_the_mean_of_the_reviews(tmp_path):
    file = tmp_path / "games.txt"
    file.write_text("# May\nSLATE, catch match patch hatch natch = Watch\n\nadieu story storm\n")
    reviews = [
        tilewise_json("review", "slate catch match patch hatch natch", "--answer", "watch", "--hard"),
        tilewise_json("review", "adieu story storm", "--hard"),
    ]
    found = tilewise_json("coach", file, "--hard", "--chart", tmp_path / "skill.png")
    mean = sum(each["lost_by_choices"] for each in reviews) / 2
    assert sum(lesson["cost"] for lesson in found["lessons"]) == pytest.approx(mean)
    assert (tmp_path / "skill.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("number", ["#1490", "#1,490:", "# 1490 -"])
def test_a_game_may_follow_its_puzzles_number(number):
    games = f"# 2026 games\n{number} adieu story storm # lucky\nadieu story storm #1491"
    assert tilewise_json("coach", "-", "--familiar", stdin=games)["games"] == 2


def test_the_command_speaks_in_sentences():
    printed = tilewise("coach", "-", "--familiar", stdin="adieu story storm\n" * 3).out
    assert "You opened 3 of 3 games with ADIEU." in printed
    assert not set("*`#") & set(printed)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("crane those\n\ncrane aeiou", "Line 3: AEIOU isn't in the word list."),
        ("crane moist =", "Line 1: Give one word after"),
        ("crane = those = these", "Line 1: Give one word after"),
        ("= those", "Line 1: Give 1 to"),
        ("those crane = those", "Line 1: The guesses go on after the answer"),
        ("crane moist those", "Line 1: MOIST wasn't played in hard mode."),
        ("# nothing\n", "holds no game"),
    ],
)
def test_a_bad_line_is_named(text, message):
    outcome = tilewise("coach", "-", "--hard", "--json", stdin=text)
    assert outcome.code == 2
    assert message in outcome.err
    assert outcome.out == ""


@pytest.mark.parametrize(
    ("words", "turn", "habit"),
    [
        ("slate crown brown drown", 1, Habit.OPENER),
        ("crane sloth clock block", 3, Habit.MISSED_CLUE),
        ("adieu later water hater eater wafer", 5, Habit.MISSED_CLUE),  # it could tell nothing
        ("crane fuzzy those", 2, Habit.WEAK_SPLIT),  # a probe, however poor, misses no clue
        ("crane elate skate spate state", 4, Habit.RARE_WORD),
        ("crane gifts grade grave", 3, Habit.TRAP),  # before the chance to win has fallen
        ("crane trade brake erase frame graze grave", 5, Habit.TRAP),
    ],
)
def test_the_kind_of_one_turn(words, turn, habit):
    guesses = tuple(words.split())
    lapses = lapses_of(review(guesses, guesses[-1], familiar=True))
    assert {lapse.turn: lapse.habit for lapse in lapses}[turn] is habit


@pytest.mark.parametrize("habit", [Habit.MISSED_CLUE, Habit.NEEDLESS_PROBE, Habit.WEAK_SPLIT])
def test_the_review_and_the_coach_agree_on_clues_and_counts(habit):
    for line in lines_of(habit, 4):
        guesses, _, answer = line.partition("=")
        done = review(*read_game(guesses, answer.strip() or None, hard=False), familiar=True)
        for lapse in lapses_of(done):
            missed = done.turns[lapse.turn - 1].missed
            if lapse.habit is Habit.WEAK_SPLIT:
                assert lapse.played <= done.turns[lapse.turn - 1].choice.likely
            assert (lapse.habit is Habit.MISSED_CLUE) == bool(missed)
            if missed and (slip := slip_in(done, lapse.turn)):
                assert slip.missed == missed


def test_a_clue_is_ignored_just_when_a_word_is_ruled_out_and_each_is_true():
    dice = random.Random(0)
    words = sorted(solver.daily_words())
    for _ in range(3000):
        letters = dice.choice(["aelst", "eorst", "abcdefghilmnoprstuy"])
        pool = words if len(letters) > 5 else ["".join(dice.choices(letters, k=5)) for _ in range(4)]
        answer, guess, *earlier = dice.sample(pool, dice.choice([3, 4]))
        turns = turns_of(earlier, answer)
        clues = broken_clues(guess, turns)
        assert bool(clues) != fits(guess, turns)
        for clue in clues:
            assert holds(clue, answer)
            assert not holds(clue, guess)


def game(number, lost=0.5, skill=80.0, habit=Habit.WEAK_SPLIT, answer="those"):
    lapses = (Lapse(2, habit, lost, "stole", 9, 3),)
    return CoachedGame(f"game.{number}", ("crane", "fuzzy", answer), answer, False, skill, lapses, "a game")


def test_no_figure_reads_zero_and_the_trend_agrees_with_its_figures():
    dice = random.Random(0)
    for _ in range(300):
        games = [
            game(
                number, dice.random() ** 20, dice.choice([80.4, 80.6, 81.4, 99]), dice.choice(list(Habit)[1:])
            )
            for number in range(dice.randint(1, 25))
        ]
        coaching = coach(games)
        pages = [lesson_text(lesson, Palette.STANDARD) for lesson in coaching.habits]
        text = "\n".join([coaching_text(coaching), openers_text(coaching), *pages])
        assert "0.00" not in text
        if trend := re.search(r"is (\d+) out of 99.*, (up|down) from (\d+)", text):
            assert trend[1] != trend[3]
            assert skill_chart(coaching, Palette.STANDARD).alt.endswith(f" {trend[1]}.")
            assert (int(trend[1]) > int(trend[3])) == (trend[2] == "up")
        assert f"with skill {max(each.skill for each in games):.0f}" in text


def test_one_slip_is_no_habit():
    text = coaching_text(coach([game(1), game(2)]))
    assert "I see no habit" in text
    assert "Narrowing" not in text


def test_a_withheld_game_counts_but_shows_no_row():
    games = [replace(game(number), is_withheld=True) for number in range(3)]
    coaching = coach(games)
    shown = coaching_text(coaching) + lesson_text(coaching.habits[0], Palette.STANDARD)
    assert coaching.lost_by_choices == 0.5
    assert not re.findall("FUZZY|THOSE|STOLE", shown + progress_text(coaching))
    assert turns_to_retry(games, ()) == []


def test_a_position_comes_once_and_never_after_it_is_mended():
    games = [game(1, 0.3), game(2, 0.9), game(3, 0.5, answer="night"), game(4, 0.05, answer="plumb")]
    assert [each.key for each in turns_to_retry(games, ())] == ["game.2.2", "game.3.2"]
    assert [each.key for each in turns_to_retry(games, {"game.1.2"})] == ["game.3.2"]


def test_a_guess_that_won_is_never_tried_again():
    assert turns_to_retry([replace(game(1), guesses=("crane", "those"))], ()) == []


@pytest.mark.parametrize("skill", [0.0, 99.0])
def test_a_flat_chart_has_its_figures_in_words(skill):
    chart = skill_chart(coach([game(number, skill=skill) for number in range(150)]), Palette.CONTRAST)
    assert chart.draw().startswith(b"\x89PNG")
    assert f"100 rated games, oldest first: {skill:.0f}," in chart.fallback
    assert chart.fallback in chart.alt


def test_someone_with_many_openers_is_told_which_cost_them():
    def opened(word, lost):
        lapses = (Lapse(1, Habit.OPENER, lost, "slate"),) if lost else ()
        return replace(game(0), guesses=(word, "moist", "those"), lapses=lapses)

    games = [opened("slate", 0)] * 4 + [opened("adieu", 0.2)] * 3
    games += [opened("fuzzy", 0.9), opened("house", 0.15), opened("crane", 0.01)]
    coaching = coach(games)
    for page in (coaching_text(coaching), openers_text(coaching)):
        assert "Of your 5 openers, FUZZY, ADIEU and HOUSE cost you most." in page
        assert "no better opener" not in page
    assert re.search(r"FUZZY +1 +3\.00 +0\.90\nADIEU +3 +3\.00 +0\.20", openers_text(coaching))


def test_the_best_win_has_several_good_choices_and_is_never_a_fluke():
    fluke = replace(game(1, skill=99.0), guesses=("crane", "those"), lapses=())
    short = replace(game(2, skill=99.0), lapses=())
    earned = replace(game(3, 0.02, 97.0), guesses=("crane", "stole", "whose", "those"))
    assert coach([earned, short, fluke]).best_win == earned
    assert coach([short, fluke]).best_win == short
    assert coach([fluke]).best_win is None


def test_the_example_of_a_rare_word_offers_an_everyday_one():
    def lapsed(number, lost, better):
        return replace(game(number), lapses=(Lapse(2, Habit.RARE_WORD, lost, better, 0.001, 0.1),))

    unfitting = [lapsed(1, 0.9, "toise"), lapsed(2, 0.8, "moist"), lapsed(3, 0.7, "toise")]
    assert "||STOLE||" in lesson_text(
        coach([*unfitting, lapsed(4, 0.2, "stole")]).habits[0], Palette.STANDARD
    )
    assert "||" not in lesson_text(coach(unfitting).habits[0], Palette.STANDARD)


def test_no_lesson_is_hidden_behind_a_cheaper_one():
    dice = random.Random(0)
    for _ in range(100):
        games = [game(number, dice.random(), habit=dice.choice(list(Habit)[1:])) for number in range(9)]
        coaching = coach(games)
        assert coaching.habits == list(coaching.lessons[: len(coaching.habits)])
        assert all(lesson in coaching.habits for lesson in coaching.lessons if lesson.turns >= 3)
