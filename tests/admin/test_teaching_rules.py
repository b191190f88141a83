"""Learning a game from one share. The games are invented."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.admin.rules import choices, example_from, likeliest, likeliest_name
from bot.errors import Refusal
from bot.results.render import band_labels, points_rule
from bot.results.rules.shares import read_shares
from bot.titles import TITLES, title_of
from tests.world import NOON, TODAY, share

# A slug, the share that teaches it, and another share with its number and score.
GAMES = [
    ("Kites/10", "Kites #40 - 7/10\n🪁🪁🪁", "Kites #41 - X/10\n🪁🪁🪁", 41, None),
    ("Burrow/t0XxUzqj", "Burrow #7 | 1:05.20", "Burrow #8 | 1:00:09", 8, 3609),
    ("Lantern/t1VxUsLy", "Lantern 12\nlit in ⏱️ 3m 15s", "Lantern 13\nlit in ⏱️ 39.5s", 13, 39.5),
    (
        "Thicket/t1VFjVAH",
        "I solved today's #Thicket in 3:18.\nNo. 475",
        "I solved today's #Thicket in 0:59.\nNo. 476",
        476,
        59,
    ),
    (
        "Harbour/p1B2aeOd",
        "[Harbour]\nSlips: 7\nTotal score: 92.0",
        "[Harbour]\nTotal score: 1.250",
        None,
        1250,
    ),
    (
        "Sundial/p3H3uCec",
        "I scored 2952 on Sundial!\nRound 1: 290",
        "I scored 31 on Sundial!\nRound 1: 7",
        None,
        31,
    ),
    (
        "pebble.example/c09xUNdk",
        "pebble.example 77: 14 guesses\n#pebble77",
        "pebble.example 78: 1 guess\n#pebble78",
        78,
        1,
    ),
    ("Meadow/p1BxUPus", "Meadow Day 8\n💎 Perfect! 💎 100%", "Meadow Day 9\n🥈 Great 🥈 86%", 9, 86),
    ("Cellar/t1VxU3VG", "Cellar for 12/8/2026\n✅✅ 3️⃣:2️⃣0️⃣", "Cellar for 12/9/2026\n✅✅ 0️⃣:4️⃣5️⃣", None, 45),
    ("Moviedle/c02pQvIt", "I got Moviedle 12 3/6", "I got Moviedle 13 5/6", 13, 5),
]
TAUGHT = [title_of(slug) for slug, *_ in GAMES]


def slug_from(text):
    example = example_from(text)
    name = likeliest_name(example, NOON, TITLES)
    return likeliest(choices(example, name, NOON)).share.title


def read(text):
    shares = read_shares(text, NOON, [*TITLES, *TAUGHT]).shares
    return [(each.title, each.number, each.score) for each in shares]


@pytest.mark.parametrize(("slug", "example", "other", "number", "score"), GAMES)
def test_one_example_teaches_a_game(slug, example, other, number, score):
    """The slugs are written out since they are stored: each must read the same in every release."""
    assert slug_from(example) == slug
    for form in ("{}", "||{}||", "good morning\n{}\n\nbeat 99 if you can"):
        assert read(form.format(other)) == [(slug, number, score)]


@given(st.lists(st.sampled_from(GAMES), min_size=2, max_size=5, unique=True))
@pytest.mark.slow
def test_taught_games_share_a_message_with_each_other_and_wordle(games):
    texts = [other for _, _, other, _, _ in games]
    texts.insert(1, share())
    expected = {(slug, number, score) for slug, _, _, number, score in games}
    assert set(read("\n\n".join(texts))) == expected | {("wordle", TODAY, 3)}


def test_two_days_in_one_message_are_both_read():
    assert [score for _, _, score in read("Burrow #8 | 0:10\nBurrow #9 | 0:20")] == [10, 20]


@pytest.mark.parametrize(
    "text",
    [
        "burrow at 7:30 anyone",
        "wow Burrow #8 | 0:10",
        "Burrow #8 | 0:10?? no way",
        "Burrow #8 | 0:10 how did you do that?",
        "Burrow #8 took 2:00",
        "Burrow Mini #8 | 0:10\n🟩🟩🟩🟩",
        "Burrower #8 | 0:10",
        "kites are 10/10",
        "I scored 3 goals, and then played Sundial",
    ],
)
def test_talk_and_sibling_games_are_left_alone(text):
    assert read(text) == []


def test_a_taught_name_cuts_no_other_share_short():
    assert read("Strands #650\n“Burrow”\n🔵🔵💡🔵\n🔵🟡🔵🔵") == [("strands", 650, 1)]


SCRAPS = ["Kites", "I got", "#", "12", "0", "99999999", "4/6", "0/0", "X/3", "1:05", "3m", "7.5", "%", "+"]
SCRAPS += [
    "May 9",
    "1/2/26",
    " ",
    " ",
    "\n",
    "Score:",
    "🟩🟩🟩🟩",
    "https://a.example/",
    "`",
    "İ",
    "٣",
    "-",
    "?",
]


@settings(max_examples=500, deadline=None)
@given(st.lists(st.sampled_from(SCRAPS), max_size=14), st.booleans())
@pytest.mark.slow
def test_any_text_is_refused_or_gives_games_that_fit_a_button_and_a_table(scraps, more_is_better):
    example = example_from("".join(["Kites ", *scraps]))
    with suppress(Refusal):
        name = likeliest_name(example, NOON, TITLES)
        for choice in choices(example, name, NOON, more_is_better):
            title = title_of(choice.share.title)
            assert len(title.slug) <= 27
            assert title.unit.higher_is_better == more_is_better
            assert len(band_labels(title)) == len(title.bands) + 1
            assert points_rule(title)
