import json
import re
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bot.results.rules.shares import Reading, Share, read_shares
from tests.world import NOON, TODAY, share

LINES = (Path(__file__).parents[1] / "cases/shares.jsonl").read_text("utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_cases(case):
    reading = read_shares(case["text"], NOON)
    read = [
        {"puzzle": share.puzzle, "score": share.score, "hard": share.hard, "rows": list(share.rows)}
        for share in reading.shares
    ]
    assert read == case["expect"]
    assert bool(reading.problem) == case.get("refuse", False)
    assert any(share.archive for share in reading.shares) == (case.get("kind") == "archive")


PALETTES = [
    "🟩🟨⬛",
    "🟩🟨⬜",
    "🟧🟦⬛",
    ["🟩", "🟨", "⬛\ufe0f"],
    [":green_square:", ":yellow_square:", ":black_large_square:"],
    [":large_orange_square:", ":large_blue_square:", ":white_large_square:"],
]
COMMENTS = ["", "phew!", "*so* close, 3/6 tomorrow", "今日の結果", "too many 🟨 today", "i love wordle"]
OTHER_GAMES = [case["text"] for case in CASES if case.get("kind", "").startswith("lookalike")]
missed_rows = st.text("gyb", min_size=5, max_size=5).filter(lambda row: row != "ggggg")


@st.composite
def written_shares(draw):
    """A share, and one of the many ways to write it."""

    def pick(*options):
        return draw(st.sampled_from(options))

    puzzle, score, hard = draw(st.integers(0, TODAY)), pick(1, 2, 3, 4, 5, 6, None), draw(st.booleans())
    rows = [draw(missed_rows) for _ in range(score - 1 if score else 6)] + ["ggggg"] * bool(score)
    rows = pick(rows, rows, rows, [])
    number = f"{puzzle:,}".replace(",", pick(",", ".", " ", "\u00a0", "\u202f", "'", "’", ""))
    number = number.translate(str.maketrans("0123456789", pick("0123456789", "٠١٢٣٤٥٦٧٨٩", "०१२३४५६७८९")))
    header = pick("Wordle ", "wordle #", "WORDLE ", "#Wordle") + number + pick(" ", " 🎉 ", "\n", " :tada: ")
    header += f"{score or pick('X', 'x')}/6" + pick("*", "\\*") * hard
    remarks = ["{} - at last"] if rows else []  # beside a score without its grid, words are talk
    header = pick("{}", "**{}**", "__{}__", *remarks).format(header)
    squares = dict(zip("gyb", pick(*PALETTES), strict=True))
    row_form = pick("{}", "  {}", "{} ||LADLE|| (31)", "||crane|| {}", "||{}||", "{}🫠")
    lines = [row_form.format("".join(squares[mark] for mark in row)) for row in rows]
    comments = COMMENTS if rows else [""]
    grid = pick("\n", "\n\n", " ", "").join(lines)
    parts = [pick(*comments), header, pick(*comments), grid, pick(*comments)]
    return Share(puzzle, score, hard, tuple(rows)), "\n".join(parts)


@pytest.mark.slow
@settings(max_examples=600)
@given(
    st.lists(written_shares(), min_size=1, max_size=3),
    st.sampled_from(["", *OTHER_GAMES]),
    st.sampled_from(["\n", "\r\n", " ", "\n> "]),
    st.sampled_from(["{}", "||{}||", "```\n{}\n```"]),
)
def test_any_mix_of_variations(written, other_game, line_end, wrapping):
    shares, texts = zip(*written, strict=True)
    parts = [other_game, *texts, other_game if shares[-1].rows else ""]
    # Among words, a score without its grid is only talk.
    assume(all(share.rows for share in shares) or not (other_game or any(share.rows for share in shares)))
    text = wrapping.format("\n\n".join(parts).replace("\n", line_end))
    assert read_shares(text, NOON) == Reading(shares)


@pytest.mark.parametrize(
    ("text", "hard"),
    [("*Wordle 900 3/6*", False), ("***Wordle 900 3/6***", False), ("**Wordle** 900 3/6*", True)],
)
def test_italics_are_not_hard_mode(text, hard):
    assert read_shares(text, NOON).shares == (Share(900, 3, hard),)


@pytest.mark.parametrize(
    "other_game", [text for text in OTHER_GAMES if not re.search("Quizmaster|yesterday", text)]
)
def test_a_header_alone_doesnt_borrow_another_games_grid(other_game):
    assert read_shares(f"Wordle 900 4/6\n\n{other_game}", NOON) == Reading((Share(900, 4),))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Wordle 900 0/6", "a score is 1 to 6"),
        ("Wordle 900 7/6", "a score is 1 to 6"),
        ("Wordle 2,017 3/6", "the newest puzzle is 2,016"),
        ("Wordle 900 1/6\n\n🟩🟩🟩🟩🟩\n🟩🟩🟩🟩🟩", "goes on after a solved row"),
        ("Wordle 900 2/6\n\n⬛⬛⬛⬛⬛\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩", "the grid has 3 rows"),
        ("Wordle 900 X/6\n" + "⬛⬛⬛⬛⬛\n" * 5 + "🟩🟩🟩🟩🟩", "the last row is solved"),
        ("Wordle 900 X/6\n" + "⬛⬛⬛⬛⬛\n" * 7, "the grid has 7 rows"),
    ],
)
def test_impossible_shares(text, cause):
    reading = read_shares(text, NOON)
    assert not reading.shares
    assert cause in reading.problem


@pytest.mark.parametrize(
    "text",
    [
        "Wordle 900 3/6\n{} nothing in the middle, 212 left\n{}\n{}",
        "Wordle 900 3/6\n{}\nguess #2 was lucky\n{}\n{}",
        "Wordle 900 3/6\n{} 🟥\n{}\n{}",
        "Wordle 900 3/6 nearly 🟨🟨🟨🟨🟨 lol\n\n{}\n{}\n{}",
        "Wordle 900 3/6\nGuess #1 {}\nGuess #2 {}\nGuess #3 {}",
        "Wordle 900 3/6 best wordle 2 days running\n{}\n{}\n{}",
        "Wordle 900 3/6 streak #100!\n{}\n{}\n{}",
        "Wordle 900 3/6\nso close to 🟩🟩🟩🟩 on two\n{}\n{}\n{}",
        "(*Wordle 900 ‼️ 3/6*)\n{}\n{}\n{}",
    ],
)
def test_comments_anywhere_leave_the_grid_whole(text):
    reading = read_shares(text.format("⬛⬛⬛⬛⬛", "⬛🟨⬛⬛⬛", "🟩🟩🟩🟩🟩"), NOON)
    assert reading == Reading((Share(900, 3, False, ("bbbbb", "bybbb", "ggggg")),))


@pytest.mark.parametrize(
    "name", ["Wördl 1450", "joguei term.ooo #1450", "de-Wordle 412", "Ada · Tilewise daily, 25 Dec ·"]
)
def test_unlisted_games_keep_their_grids(name):
    assert read_shares(f"Wordle 900 4/6\n{name} 1/6\n🟩🟩🟩🟩🟩", NOON) == Reading((Share(900, 4),))


@pytest.mark.parametrize(
    ("lead_in", "puzzle", "weak"),
    [
        ("", 412, False),
        ("Ugh ", TODAY, True),
        ("Today's ", 412, True),
        ("my ", 412, True),
        ("> ", TODAY, True),
        ("look:\n", TODAY, True),
        (">>> hi\n", TODAY, True),
        ("Spanish ", TODAY, None),
        ("Taylor Swift ", 412, None),
    ],
)
def test_what_stands_before_a_share_makes_it_weak_or_another_game(lead_in, puzzle, weak):
    shares = read_shares(lead_in + share(puzzle), NOON).shares
    assert [each.weak for each in shares] == ([] if weak is None else [weak])


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("> {friends}", [True]),
        ("> " + "so " * 60 + "{friends}", [True]),
        (">>> look\n{friends}\n{own}", [True, True]),
        ("{own}\n>>> {friends}", [False, True]),
        ("> {friends}\n{own}", [True, False]),
        ("> {friends}\nnice, here's mine\n{own}", [True, False]),
        ("> {friends} {own}", [True, True]),
        ("> what did you get?\n{own}", [False]),
        ("tough one today\n{own}", [False]),
        (">_< {own}", [False]),
        ("me > you {own}", [False]),
    ],
)
def test_a_share_is_quoted_if_its_line_is(text, quoted):
    friends = share(score=2).replace("\n", " ")
    shares = read_shares(text.format(friends=friends, own=share(score=5)), NOON).shares
    assert [each.quoted for each in shares] == quoted
