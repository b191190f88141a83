"""A taught game's score is what its share prints. The games are invented."""

import random
from decimal import Decimal

import pytest

from bot.admin.rules import choices, example_from, likeliest, likeliest_name
from bot.errors import Refusal
from bot.results.render import band_labels, points_rule
from bot.results.rules.shares import read_shares
from bot.titles import TITLES, title_of
from tests.world import NOON


def offered(text):
    example = example_from(text)
    return choices(example, likeliest_name(example, NOON, TITLES), NOON)


def taught(text):
    return title_of(likeliest(offered(text)).share.title)


def scores(title, text):
    return [share.score for share in read_shares(text, NOON, [*TITLES, title]).shares]


@pytest.mark.parametrize(
    ("example", "other", "score"),
    [
        ("6.5/10", "7.125/10", 7.125),
        ("7.125/10", "6/10", 6),
        ("Score: 6/10", "Score: 6,5/10", 6.5),
        ("4,100/5,000", "1.250/5.000", 1250),
        ("Score: 980", "Score: 150,000", 150_000),
        ("Score: 980", "Score: 1.250", 1250),
        ("Score: 980", "Score: 1,234.56", 1234.56),
        ("Score: 6.5", "Score: 7.125", 7.125),
        ("Score: 0.875", "Score: 0.5", 0.5),
        ("Score: 5", "Score: -3", -3),
        ("-3", "+2", 2),
        ("+2", "−3", -3),
        ("5 | 12", "-3 | 12", -3),
        ("1:12", "45s", 45),
        ("1:12 | 0:30", "45s | 0:30", 45),
        ("45s", "1:05.20", 65.2),
        ("45s", "0.8s", 0.8),
        ("1:12", "2 minutes and 5 seconds", 125),
        ("1:12", "2 Minuten und 5 Sekunden", 125),
        ("1:12", "1.5 min", 90),
        ("🥈 Great 77%", "🥉 Okay 51%", 51),
        ("🥈 Great 77%", "💎 Perfect! 100%", 100),
        ("🥈 Great 77", "🥉 Not so bad 51", 51),
        ("Great 77%", "Okay 51.5%", 51.5),
    ],
)
@pytest.mark.parametrize("form", ["Kites #12\n{}", "Kites #12 {}"])
def test_a_score_is_as_printed(form, example, other, score):
    assert scores(taught(form.format(example)), form.format(other)) == [score]


def a_time(draw):
    minutes, seconds = draw.randrange(60), Decimal(draw.randrange(100, 5900)) / 100
    if draw.random() < 0.6:
        seconds = int(seconds)
    total = minutes * 60 + seconds
    spellings = [
        f"{minutes}:{'0' * (seconds < 10)}{seconds}",
        f"{total}s",
        f"{total} seconds",
        f"{minutes}m{seconds}s",
        f"{minutes} min, {seconds} sec",
        f"{minutes} minutes and {seconds} seconds",
        f"0h {minutes}m {seconds}s",
        f"{minutes}'{seconds}\"",
    ]
    return draw.choice(spellings), total


def a_signed_number(draw):
    number = Decimal(draw.randint(-999, 999)) / 10 ** draw.randrange(3)
    return draw.choice([f"{number}", f"{number:+}", f"{number}".replace(".", ",").replace("-", "−")]), number


def a_fraction(draw):
    number = round(Decimal(draw.randrange(1000, 10_000)) / 1000, draw.randrange(4))
    return f"{number}/10".replace(".", draw.choice(".,")), number


def a_percentage(draw):
    number = round(Decimal(draw.randrange(100_000)) / 1000, draw.randrange(4))
    return f"{number}%", number


@pytest.mark.parametrize("kind", [a_time, a_signed_number, a_fraction, a_percentage])
def test_any_example_teaches_every_score_of_its_kind(kind):
    draw = random.Random(kind.__name__)
    for _ in range(60):
        form = draw.choice(["Kites #12\nScore: {1}", "Kites #12\n{0} {1}\n🔥 4", "I got {1} on Kites #12"])
        verdicts = draw.sample(["🥈 Great", "🥉 Okay", "💎 Perfect!", "😅 Not bad"], 2)
        (example, its_score), (other, score) = kind(draw), kind(draw)
        title = taught(form.format(verdicts[0], example))
        assert scores(title, form.format(verdicts[0], example)) == [float(its_score)], example
        assert scores(title, form.format(verdicts[1], other)) == [float(score)], (form, example, other)


@pytest.mark.parametrize("text", ["Kites #12 took 51%", "Kites #12\nDad got 51%", "Kites #12\n🥉 Okay 51%?"])
def test_talk_is_no_verdict(text):
    assert scores(taught("Kites #12\n🥈 Great 77%"), text) == []


def test_the_admin_says_whether_three_digits_are_decimals():
    thousands, decimals = (title_of(choice.share.title) for choice in offered("Kites #12\nScore: 7.125"))
    assert scores(thousands, "Kites #12\nScore: 2.500") == [2500]
    assert scores(decimals, "Kites #12\nScore: 2.500") == [2.5]


@pytest.mark.parametrize(
    "text",
    ["term.ooo/2 #1760\n4️⃣6️⃣", "joguei term.ooo/2 #1760 🔥 1\n\n4️⃣6️⃣\n🟩🟩🟩🟩🟩", "Kites #12\nStreak: 4"],
)
def test_an_example_without_a_score_is_refused(text):
    with pytest.raises(Refusal, match="has none"):
        offered(text)


@pytest.mark.parametrize(
    ("example", "labels", "score", "points"),
    [
        ("-2", ["to -4", "to -2", "to 0", "to 2", "to 4", "more"], -3, 5),
        ("0.75", ["0.9+", "0.8+", "0.7+", "0.6+", "0.5+", "less"], 0.85, 5),
        ("6.5/10", ["9+", "8+", "7+", "6+", "5+", "less"], 6.999, 3),
    ],
)
def test_points_are_scaled_to_signs_and_decimals(example, labels, score, points):
    title = taught(f"Kites #12\n{example}")
    assert band_labels(title) == labels
    assert title.points(score) == points
    assert points_rule(title).startswith("Points for a win")
