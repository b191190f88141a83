"""Words, typed rows and masks in every word set, and on several boards."""

import random
import re
import unicodedata

import pytest

import solver
from bot.errors import Refusal
from bot.members.rules import Palette
from bot.wordle.decency import fit_to_post, masked
from bot.wordle.judge import listed_word, turns_of, until_solved
from bot.wordle.notation import read_boards, read_turns, word_set_of
from bot.wordle.text import squares
from bot.wordle.variants import BOARD_COUNTS, CLASSIC, Variant
from solver import Turn, WordSet
from tests.typed import write_boards

OTHER_SETS = [words for words in WordSet if not words.is_classic]
NOTATIONS = [
    str,
    str.upper,
    " ".join,
    lambda marks: marks.translate(str.maketrans("byg", "012")),
    lambda marks: squares(marks, Palette.STANDARD),
    lambda marks: " ".join({"g": "green", "y": "yellow", "b": "grey"}[mark] for mark in marks),
]


@pytest.mark.parametrize(
    ("variant", "turns", "label"),
    [
        (CLASSIC, 6, ""),
        (Variant(WordSet.ES), 6, "Spanish"),
        (Variant(boards=2), 7, "2 boards"),
        (Variant(WordSet.ES, 4), 9, "Spanish, 4 boards"),
        (Variant(WordSet.EN8, 8), 13, "English, 8 letters, 8 boards"),
    ],
)
def test_a_variant_has_its_turns_and_name(variant, turns, label):
    assert variant.turns == turns
    assert variant.label == label
    assert Variant.parse(str(variant)) == variant


def test_three_boards_are_no_variant():
    with pytest.raises(ValueError, match="not 3"):
        Variant(boards=3)


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    ("typed", "words", "word"),
    [
        ("Razón", WordSet.ES, "razon"),
        ("SEÑOR", WordSet.ES, "señor"),
        ("graça", WordSet.PT, "graca"),
        ("groß", WordSet.DE, "gross"),
        ("Küche", WordSet.DE, "küche"),
        ("élève", WordSet.FR, "eleve"),
    ],
)
def test_a_word_is_read_as_its_set_spells_it(typed, words, word, form):
    typed = unicodedata.normalize(form, typed)
    assert listed_word(typed, words) == word
    assert read_turns(f"{typed} bybbg", words) == (Turn(word, "bybbg"),)


@pytest.mark.parametrize(
    ("typed", "words", "cause"),
    [
        ("razón", WordSet.LIVE, "5 letters from A to Z."),
        ("se4or", WordSet.ES, "5 letters from A to Z and Ñ."),
        ("crane", WordSet.EN6, "A word has 6 letters, and `crane` has 5."),
        ("zzzzz", WordSet.FR, "ZZZZZ isn't in the word list."),
    ],
)
def test_a_refused_word_is_told_why(typed, words, cause):
    with pytest.raises(Refusal, match=re.escape(cause)):
        listed_word(typed, words)


@pytest.mark.parametrize("count", BOARD_COUNTS)
@pytest.mark.parametrize("words", [WordSet.LIVE, *OTHER_SETS])
def test_a_generated_game_is_read_in_every_notation(words, count):
    dice = random.Random(f"{words} {count}")
    answers = dice.sample(solver.daily_words(words), count)
    guesses = [*dice.sample(solver.daily_words(words), 2), answers[0], *answers[2:3]]
    boards = tuple(until_solved(turns_of(guesses, answer)) for answer in answers)
    assert read_boards(write_boards(boards), count, words) == boards
    for write in NOTATIONS:
        rows = [
            " ".join([guess, *(write(board[row].feedback) for board in boards if row < len(board))])
            for row, guess in enumerate(guesses)
        ]
        assert read_boards("\n".join(rows), count, words) == boards, rows


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("crane bybbg", "CRANE needs its colours on 2 boards, and has them on 1."),
        ("crane ggggg bbbbb moist bbbbb bbbbb", "MOIST needs its colours on 1 board, and has them on 2."),
        ("crane ggggg bbbbb moist ggggg pudgy bbbbb", "Every board is solved, so PUDGY can't follow."),
        ("crane bybbg bbbb", "`bbbb` has 4"),
        ("crane bbbbb bbbbb " * 8, "has only 7 turns"),
        ("", "Type a word"),
    ],
)
def test_refused_boards_are_told_why(text, cause):
    with pytest.raises(Refusal, match=re.escape(cause)) as refusal:
        read_boards(text, 2)
    assert "`crane bybbg bbbbb`" in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("crane bybbg", WordSet.LIVE),
        ("then bybg", WordSet.EN4),
        ("crane bybbg then moist bbbbb", WordSet.LIVE),
        ("planet ⬛🟨⬛⬛🟩⬛", WordSet.EN6),
        ("plaster b y b b g b b", WordSet.EN7),
        ("relation 01002001 00000000", WordSet.EN8),
        ("cran bybbb", WordSet.LIVE),
    ],
)
def test_the_length_follows_from_the_words(text, words):
    assert word_set_of(text) is words


@pytest.mark.parametrize("words", OTHER_SETS)
def test_every_offensive_word_of_a_set_is_masked_and_never_posted(words):
    offensive = [word for word in solver.answers(words) if solver.is_offensive(word, words)]
    assert offensive
    for word in offensive:
        dots = "·" * (words.length - 1)
        assert masked(f"Try **{word.upper()}** now", words) == f"Try **{word[0].upper()}{dots}** now"
        assert masked(word, words) == word[0] + dots
        with pytest.raises(Refusal, match="won't show it"):
            fit_to_post(word, words)


@pytest.mark.parametrize("words", OTHER_SETS)
def test_a_refusal_masks_an_offensive_word_of_another_set(words):
    offensive = [word for word in solver.answers(words) if solver.is_offensive(word, words)]
    for other in {WordSet.LIVE, *OTHER_SETS} - {words}:
        for word in [word for word in offensive if not solver.is_word(other.fold(word), other)]:
            with pytest.raises(Refusal) as refused:
                listed_word(word, other)
            assert word not in str(refused.value).lower()
