import re

import pytest

from bot.errors import Refusal
from bot.wordle.notation import read_turns, write_turns


@pytest.mark.parametrize(
    "text",
    [
        "arose byybb intro bbgyy",
        "arose - byybb / intro - bbgyy",
        "arose-byybb intro-bbgyy",
        "arose byybb. intro bbgyy.",
        "arose b y y b b intro 0 0 2 1 1",
        "arose (byybb) intro (wwgyy)",
        "⬛🟨🟨⬛⬛ AROSE\n⬛⬛🟩🟨🟨 INTRO",
        "1. arose byybb\n2) intro bbgyy",
        "arose intro\n⬛🟨🟨⬛⬛\n⬛⬛🟩🟨🟨",
        "arose, intro Wordle 2,015 X/6 ⬛🟨🟨⬛⬛⬛⬛🟩🟨🟨",
        "AROSE BYYBB, Intro XXGYY",
        "arose .--.. intro ..+--",
        "arose:_--__;intro=__+--",
        "arose -yy-- \r\n intro ..gyy",
        "arose = 01100\nintro : 00211",
        "arose ⬛🟨🟨⬛⬛ intro ⬜⬜🟩🟨🟨",
        "arose⬛️🟦🟦⬛️⬛️ intro ⬛ ⬛ 🟧 🟦 🟦",
        "`arose .—..` ||intro ..+—||",
        "arose \\_--\\_\\_ intro :black_large_square::black_large_square::green_square:🟨🟨",
    ],
)
def test_every_notation(text):
    assert write_turns(read_turns(text)) == "arose byybb intro bbgyy"


@pytest.mark.parametrize(
    ("text", "feedback"),
    [("least ----- slate +--..", "yyyyy"), ("least ----- round -gy--", "bbbbb"), ("least …..", "bbbbb")],
)
def test_dashes_take_their_meaning_from_the_other_turns(text, feedback):
    assert read_turns(text)[0].feedback == feedback


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("least -----", "all absent or all elsewhere"),
        ("least ----- round .....", "all absent or all elsewhere"),
        ("cran bybbb", "`cran` has 4"),
        ("crane bybb", "`bybb` has 4"),
        ("crane bybbq", "can't read `bybbq`"),
        ("crane g+...", "can't read `g+...`"),
        ("crane", "CRANE needs 5 marks"),
        ("cr4ne bbbbb", "isn't a word"),
        (" ", "Type a word"),
        ("crane bbbbb " * 13, "more than 12 turns"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(Refusal, match=re.escape(cause)) as refusal:
        read_turns(text)
    assert "`crane bybbg`" in str(refusal.value)
