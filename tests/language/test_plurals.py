"""A number with decimals takes the form that its language gives it."""

import pytest

from bot.coach.render.figures import saving_text
from bot.formats import number_text
from bot.language import Language, speaking, tr_count, with_decimals


@pytest.mark.parametrize(
    ("language", "guesses", "expected"),
    [
        (Language.PORTUGUESE, 0.4, "0,40 palpite "),
        (Language.PORTUGUESE, 2.3, "2,30 palpites "),
        (Language.FRENCH, 1.99, "1,99 essai "),
        (Language.FRENCH, 1.999, "2,00 essais "),
        (Language.SPANISH, 0.4, "0,40 intentos "),
        (Language.GERMAN, 1, "1,00 Versuche "),
        (Language.ENGLISH, 1, "1.00 fewer guesses "),
    ],
)
def test_the_form_goes_by_the_digits_shown(language, guesses, expected):
    with speaking(language):
        assert expected in saving_text("CRANE", guesses)


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("value", [0, -0.0001, 0.125, 2.675, -3.5, 1234.5])
def test_a_count_is_written_as_any_other_number_is(language, value):
    with speaking(language):
        for decimals in (1, 2, 3):
            count = with_decimals(value, decimals)
            assert tr_count("{count}", "{count}", count) == number_text(value, decimals)
