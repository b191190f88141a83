import pytest

from bot.solving.rules.contradictions import explain_contradiction
from bot.wordle.notation import read_turns
from solver import Position


@pytest.mark.parametrize(
    ("text", "blame"),
    [
        ("crane bbbbg shore yggbg ghost bgggy moist bbbgy", "Row 4 (MOIST) is probably wrong at tile 2"),
        ("crane ggggy", "Row 1 (CRANE) is probably wrong at tile 5"),
        ("crane bbbbb crank gggbb", "Row 2 (CRANK) can't go with the rows above it"),
        ("qajaq ggggg", None),
        ("zzzzz ggggb", "Row 1 (ZZZZZ) fits no word"),
    ],
)
def test_the_wrong_row_is_named(text, blame):
    explanation = explain_contradiction(Position(read_turns(text)))
    assert explanation is None if blame is None else blame in explanation
