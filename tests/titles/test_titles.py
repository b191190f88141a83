import json
import re
from pathlib import Path

import emoji
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.dates.puzzles import date_of
from bot.results.rules.shares import read_shares
from bot.titles import TITLES, WORDLE, title_of
from bot.titles.taught import slugs_in
from bot.titles.title import Unit
from tests.cli import tilewise_json
from tests.world import NOON, TODAY, share

LINES = (Path(__file__).parents[1] / "cases/titles.jsonl").read_text("utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]
WORDLE_CASE = {"text": share(), "expect": [{"game": "wordle", "puzzle": TODAY, "score": 3, "won": True}]}
SHARES = [WORDLE_CASE, *(case for case in CASES if case["expect"])]


def read(text, titles=TITLES):
    return [
        {"game": each.title, "puzzle": each.number, "score": each.score, "won": each.result.won}
        for each in read_shares(text, NOON, titles).shares
    ]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_cases(case):
    assert read(case["text"]) == case["expect"]
    assert bool(read_shares(case["text"], NOON, TITLES).problem) == ("contradicts" in case["name"])


def test_every_title_has_a_case_and_parse_prints_it():
    assert {each["game"] for case in SHARES for each in case["expect"]} == {title.slug for title in TITLES}
    parsed = tilewise_json("parse", stdin=CASES[0]["text"])
    assert (parsed["others"], parsed["results"]) == (CASES[0]["expect"], [])


FORMS = {
    "one line": lambda text: re.sub(r"\r?\n", " ", text),
    "quoted": lambda text: "> " + text.replace("\n", "\n> "),
    "spoiler": "||{}||".format,
    "code": "```\n{}\n```".format,
    "bold first line": lambda text: re.sub(r"^(.*\S)", r"**\1**", text, count=1),
    "shortcodes": lambda text: emoji.demojize(text, language="alias"),
    "comments": "so close 🟩 today\n{}\n\nbeat that 💡".format,
}


@pytest.mark.parametrize("form", FORMS)
def test_every_title_is_as_tolerant_as_wordle(form):
    # Chatter on the same line as a score with no grid is talk, in any title.
    cases = [case for case in SHARES if form != "one line" or "chatter before" not in case.get("name", "")]
    assert [case["text"] for case in cases if read(FORMS[form](case["text"])) != case["expect"]] == []


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from(SHARES), min_size=2, max_size=6),
    st.sampled_from(["\n", "\n\n", "\r\n", "\nlol\n"]),
)
def test_no_share_is_lost_or_misread_among_others(cases, between):
    text = between.join(case["text"] for case in cases)
    assert read(text) == [each for case in cases for each in case["expect"]]


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("Queens #586 | 1:12", "2025-12-07"),
        ("Pips #289 Easy 🟢\n0:41", "2026-06-02"),
        ("Strands #911\n🔵🔵🟡🔵", "2026-08-31"),
        ("#waffle1762 3/5", "2026-11-18"),
        ("I solved the 3/14/2026 New York Times Mini Crossword in 0:47!", "2026-03-14"),
        ("joguei term.ooo #1789 4/6", "2026-11-26"),
        ("Patches #1 | 0:30", "2026-03-18"),
        ("Wend #4 | 0:30", "2026-06-12"),
        ("I solved the Friday 12/25/2026 New York Times Daily Crossword in 1:02:03!", "2026-12-25"),
        ("www.MapTap.gg December 24\n90🔥 80🎉\nFinal score: 800", "2026-12-24"),
        ("www.MapTap.gg December 31\n90🔥 80🎉\nFinal score: 800", "2025-12-31"),
        ("I played contexto.me 11/03/2026 and got it in 9 guesses.", "2026-11-03"),
    ],
)
def test_calendars(text, day):
    [found] = read_shares(text, NOON, TITLES).shares
    assert date_of(found.puzzle).isoformat() == day


@pytest.mark.parametrize("title", TITLES, ids=lambda title: title.slug)
def test_every_numbered_title_declares_its_calendar(title):
    assert bool(title.day_zero) == ("number" in title.pattern.groupindex)


@pytest.mark.parametrize(
    "text",
    [
        "Queens #5000 | 1:12",
        "Connections\nPuzzle #901\n🟨🟨🟨🟨\n🟨🟩🟦🟩\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪",
        "Daily Octordle #1480\n7️⃣4️⃣\n🔟8️⃣\n5️⃣🕚\n6️⃣9️⃣\nScore: 50",
        "Daily Quordle 1500\n5️⃣5️⃣\n4️⃣8️⃣",
        "#waffle1450 5/5\n🟩🟩🟩🟩🟩\n🟩⭐🟩⬜🟩\n🟩🟩⭐🟩🟩\n🟩⬜🟩⭐🟩\n🟩🟩🟩🟩🟩",
        "Daily Quordle 1500\n5️⃣🕐\n4️⃣8️⃣",
        "Daily Sequence Octordle #1480\n3️⃣4️⃣\n6️⃣8️⃣\n9️⃣🕚\n🕐🕒\nScore: 50",
        "www.MapTap.gg May 9\nFinal score: 1001",
        "Pinpoint #702\n🤔 🤔 🤔 📌 ⬜ (9/5)",
        "https://www.nytimes.com/badges/games/mini.html?d=2025-06-09&t=0",
        "Bandle #1300 1/6\n🟥🟨🟩⬜⬜⬜",
        "#Worldle #1215 (21.05.2025) 1/6 (100%)\n🟩🟩🟩🟩🟩🎉",
        "I solved the 13/14/2026 New York Times Mini Crossword in 0:47!",
    ],
)
def test_a_share_that_contradicts_itself_is_refused(text):
    reading = read_shares(text, NOON, TITLES)
    assert reading.problem
    assert not reading.shares


SIX_GUESSES = [
    "La palabra del día #1600",
    "joguei term.ooo #1500",
    "Wördl 2015",
    "Le Mot (@WordleFR) #1500",
    "#SUTOM #1500",
    "Woordle 1700",
    "Par🇮🇹le 1400",
    "nerdlegame 1801",
    "#Worldle #1215",
    "Costcodle #800",
]
small_numbers = st.integers(0, 8) | st.integers(0, 99)


def assert_read_only_if(is_possible, text, score):
    reading = read_shares(text, NOON, [*TITLES, title_of("Flagle/6")])
    assert [each.score for each in reading.shares] == ([score] if is_possible else [])
    assert bool(reading.problem) != is_possible


@pytest.mark.parametrize("name", SIX_GUESSES)
@given(score=small_numbers, turns=st.just(6) | small_numbers)
@example(score=99, turns=99)
@example(score=40, turns=99)
def test_a_game_of_six_guesses_has_no_other_score_or_limit(name, score, turns):
    assert_read_only_if(1 <= score <= turns == 6, f"{name} {score}/{turns}", score)
    assert_read_only_if(turns == 6, f"{name} X/{turns}", None)


@given(score=small_numbers, other=small_numbers)
@example(score=40, other=99)
@example(score=4, other=4)
def test_other_games_keep_to_their_own_limits(score, other):
    assert_read_only_if(1 <= score <= 6, f"Wordle 900 {score}/6", score)
    assert_read_only_if(1 <= score <= 6, f"Flagle 900 {score}/6", score)
    assert_read_only_if(1 <= score <= other <= 6, f"Bandle #1300 {score}/{other}", score)
    assert_read_only_if(score <= 5, f"#waffle1450 {score}/5", score)
    assert_read_only_if(score <= 50, f"TimeGuessr #810 {score * 1000:,}/50,000", score * 1000)
    assert_read_only_if(score > 0, f"Semantle #1500\n✅ {score} Guesses", score)
    assert_read_only_if(score > 0, f"I played contexto.me #1010 and got it in {score} guesses.", score)
    is_a_dordle = score != other and {score, other} <= set(range(1, 8))
    assert_read_only_if(is_a_dordle, f"Daily Dordle 1400 {score}&{other}/7", score + other)


@pytest.mark.parametrize(
    "title", [title for title in TITLES if title.unit is Unit.TIME], ids=lambda title: title.slug
)
@given(seconds=st.integers(0, 3599))
@example(seconds=0)
def test_no_game_is_won_in_no_time(title, seconds):
    text = next(case["text"] for case in SHARES if case["expect"][0]["game"] == title.slug)
    retimed = re.sub(r"\d+:\d\d", f"{seconds // 60}:{seconds % 60:02}", text, count=1)
    assert_read_only_if(seconds > 0, retimed, seconds)


@pytest.mark.slow
@settings(max_examples=1000)
@given(st.sampled_from(SHARES), st.data())
def test_no_change_of_a_number_gives_a_score_that_cant_be(case, data):
    text = case["text"]
    numbers = list(re.finditer(r"\d+", text))
    number = data.draw(st.sampled_from(numbers))
    changed = text[: number.start()] + str(data.draw(small_numbers)) + text[number.end() :]
    for found in read_shares(changed, NOON, TITLES).shares:
        title = title_of(found.title)
        if found.score is not None:
            assert title.unit.least <= found.score <= (title.out_of or title.most or found.score)


def test_taught_games_of_one_name_are_told_apart_by_their_limits():
    taught = [title_of("Flagle/6"), title_of("Flagle/5")]
    assert [each["game"] for each in read("Flagle 124 4/5\nFlagle 124 4/6", taught)] == [
        "Flagle/5",
        "Flagle/6",
    ]


def test_a_taught_game_is_literal_text_and_takes_over_nothing():
    assert slugs_in("#Flagle #123 (01.02.2026) 4/6\n🟥🟥🟥🟩") == ["Flagle/6"]
    taught = [WORDLE, title_of("a.c/6"), title_of("Wordle/6"), title_of("Daily Wordle/6")]
    assert [each["game"] for each in read(f"abc 1 2/6\na.c 1 2/6\nDaily {share()}", taught)] == [
        "a.c/6",
        "wordle",
    ]


# Talk takes nothing.

WITH_TAUGHT = [*TITLES, title_of("Flagle/6"), title_of("Spanish Wordle/6")]
TAUGHT_SHARES = {
    "Flagle/6": "#Flagle #123 4/6\n🟥🟥🟥\n🟩🟩🟩",
    "Spanish Wordle/6": "Spanish Wordle 412 1/6\n🟩🟩🟩🟩🟩",
}
NO_GRID = {"contexto", "semantle", "timeguessr", "maptap"}
NO_GRID |= {title.slug for title in TITLES if title.unit is Unit.TIME}
ORNAMENTS = [
    "{}",
    "**{}**",
    "||{}||",
    "`{}`",
    "> {}",
    "- {}",
    "🎉 {} 😅",
    "<:pog_champ:123> {} <a:fire:456>",
    "{} :tada:",
    "{} 🔥 12",
    "{}!",
    "{}.",
    "{} https://example.com/a_b?c=d",
    "{} wordle.at",
]
TALK_BEFORE = [
    "wow {}",
    "@Cleo {}",
    "<@123> {}",
    '"{}"',
    "“{}”",
    "did Ada get {}?",
    "wow " + "🎉" * 130 + " {}",
]
QUESTIONS = ["{}?", "{}?? no way Ada", "**{}**?! how", "{} 😮 ?"]
TALK_AFTER = ["{} is so good", "{} <@123>", "{} <#123>", "{} 🔥 12 lol", "{} すごい"]
TALK_AROUND = ["my mum got\n{}\nunbelievable", "{}\nwho's next?", "really?\r\n{}\r\n@Ben"]


def slugs_read(text):
    reading = read_shares(text, NOON, WITH_TAUGHT)
    assert not reading.problem
    return [each.title for each in reading.shares]


def whole_share(slug):
    texts = (case["text"] for case in SHARES if case["expect"][0]["game"] == slug)
    return TAUGHT_SHARES.get(slug) or next(texts)


def bare_score(slug):
    """A share's first line. Some games' scores can't be told from that alone."""
    text = whole_share(slug)
    if slug.startswith(("pips", "semantle")):
        return " ".join(text.splitlines()[:2])
    if slug == "maptap":
        return " ".join(text.splitlines())
    return text.splitlines()[0]


SLUGS = [title.slug for title in WITH_TAUGHT]
SCORED_BY_GRID = {
    "connections",
    "connections-sports",
    "strands",
    "quordle",
    "octordle",
    "quordle-sequence",
    "octordle-sequence",
    "globle",
    "framed",
}
# The first lines of these games' sample shares have the game's own words, link or emoji.
MARKED = {
    "contexto",
    "semantle",
    "maptap",
    "queens",
    "tango",
    "zip",
    "crossclimb",
    "mini-sudoku",
    "patches",
    "wend",
}
MARKED |= {slug for slug in SLUGS if slug.startswith(("nyt-", "pips-"))}
SCORED_BY_HEADER = [slug for slug in SLUGS if slug not in SCORED_BY_GRID]


def test_the_games_without_a_grid_are_declared():
    assert {title.slug for title in WITH_TAUGHT if not title.has_grid} == NO_GRID


@pytest.mark.parametrize("slug", SLUGS)
@settings(max_examples=40)
@given(
    ornament=st.sampled_from(ORNAMENTS),
    talk=st.sampled_from(TALK_BEFORE + QUESTIONS + TALK_AFTER + TALK_AROUND),
)
def test_a_score_without_its_grid_counts_only_outside_talk(slug, ornament, talk):
    score = bare_score(slug)
    counted = [slug] if slug in SCORED_BY_HEADER else []
    in_talk = ornament.format(talk.format(score))
    assert slugs_read(ornament.format(score)) == counted
    has_own_mark = slug in MARKED or (slug == "wordle" and "wordle.at" in ornament)
    assert slugs_read(in_talk) == (counted if has_own_mark else [])
    if slug != "connections":
        assert slugs_read(f"{whole_share('connections')}\n{in_talk}") == ["connections", *counted]


@pytest.mark.parametrize("slug", [slug for slug in SLUGS if slug not in NO_GRID])
@settings(max_examples=20)
@given(talk=st.sampled_from(TALK_BEFORE), line_end=st.sampled_from(["\n", " "]))
def test_a_share_with_its_grid_counts_amid_talk(slug, talk, line_end):
    assert slugs_read(talk.format(whole_share(slug).replace("\n", line_end))) == [slug]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(SLUGS), min_size=2, max_size=4))
def test_whole_shares_count_on_one_line(slugs):
    text = "\n".join(map(whole_share, slugs))
    assert slugs_read(text.replace("\n", " ")) == slugs


@settings(max_examples=300)
@given(st.lists(st.sampled_from(sorted(set(SCORED_BY_HEADER) - {"semantle"})), min_size=2, max_size=4))
def test_bare_scores_count_on_one_line_unless_it_is_talk(slugs):
    scores = [bare_score(slug) for slug in slugs]
    assert slugs_read(" ".join(scores)) == slugs
    assert slugs_read("wow " + " ".join(scores)) == [slug for slug in slugs if slug in MARKED]


@pytest.mark.parametrize(
    ("text", "slugs"),
    [
        ("Wordle 2,016 2/6?? no way Ada", []),
        ("@Cleo Wordle 2,015 2/6?! how", []),
        ('"Wordle 2,015 2/6"', []),
        ("wow Queens #969 | 0:25 is so fast", []),
        ("did Ada really get Wordle 2,015 2/6?", []),
        ("did Ada get Wordle 2,015 9/6?", []),
        ("imagine Wordle 9,999 1/6", []),
        ("as if Queens #969 | 0:00", []),
        ("Wordle 2,015 2/6 beats Wordle 2,014 3/6", []),
        ("Wordle 2,015 2/6 Wordle 2,014 3/6?? no way", []),
        ("Queens #969 | 0:25 is faster than Tango #505 | 1:31", []),
        ("Queens #969 | 0:25 how did you do that?", []),
        ("so close\nQueens #969 | 0:25 👑", ["queens"]),
        ("so close\nQueens #969 | 0:25\nlnkd.in/queens.", ["queens"]),
        ("my mum got Wordle 2,015 2/6 https://tenor.com/view/wordle-win-123", []),
        ("Flagle 123 2/6\nStreak: 3", ["Flagle/6"]),
        ("Wordle 2,015 1/6 🟩🟩🟩🟩🟩 and Ada got Wordle 2,015 2/6", ["wordle"]),
        ("Wordle 2,015 1/6 🟩🟩🟩🟩🟩 Wördl 2015 4/6", ["wordle", "woerdl"]),
        ("Zip #250 | 0:21 🏁 With 3 backtracks 🛑 lnkd.in/zip. Wordle 2,015 2/6", ["zip", "wordle"]),
        ("no way Flagle 123 2/6\n\nUnheardle 456 1/6\n🟩🟩🟩🟩🟩", ["Flagle/6"]),
        ("Archive March 5, 2022 Wordle 259 4/6", ["wordle"]),
        ("#travle #990 +0 (Perfect)", ["travle"]),
    ],
)
def test_talk_and_what_looks_like_it(text, slugs):
    assert slugs_read(text) == slugs


@pytest.mark.parametrize("score", ["9/6", "3/6"])
def test_a_grid_that_cant_be_true_is_refused_even_amid_talk(score):
    assert read_shares(f"ugh Wordle 2,015 {score} again\n🟩🟩🟩🟩🟩", NOON).problem
