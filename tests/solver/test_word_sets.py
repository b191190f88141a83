"""Other languages and lengths."""

import random
import unicodedata
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solver
from solver import Position, Turn, WordSet
from solver._information import code_table
from solver._lexicon import Lexicon
from solver._table import CodeTable
from tests.solver.test_words import plain_feedback

OTHERS = [words for words in WordSet if not words.is_classic]


@pytest.mark.parametrize("words", [WordSet.LIVE, *OTHERS])
@settings(derandomize=True, max_examples=25, deadline=None)
@given(data=st.data())
def test_every_numpy_judge_agrees_with_the_plain_one(words, data):
    letters = "ae" + words.alphabet[-3:]  # few, so that they repeat; the last are the accented ones
    spelling = st.text(letters, min_size=words.length, max_size=words.length)
    spelt = data.draw(st.lists(spelling, min_size=4, max_size=10, unique=True))
    lexicon = Lexicon(words, spelt, [1] * len(spelt))
    coding = lexicon.coding
    everything = lexicon.everything
    plain = [[coding.codes[plain_feedback(guess, answer)] for answer in spelt] for guess in spelt]
    by_guess = [coding.codes_against(guess, lexicon.places) for guess in spelt]
    by_answer = CodeTable(lexicon, 20_000_000).block(everything.tolist(), everything)
    assert np.array(by_guess).tolist() == plain
    assert by_answer.T.tolist() == plain
    assert code_table(lexicon, everything, everything).tolist() == plain
    assert solver.feedback(spelt[0], spelt[1]) == coding.feedbacks[plain[0][1]]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    ("words", "typed", "folded"),
    [
        ("es", "Razón", "razon"),
        ("es", "SUEÑO", "sueño"),
        ("es", "argüí", "argui"),
        ("pt", "braço", "braco"),
        ("pt", "sueño", "sueno"),
        ("de", "Spaß", "spass"),
        ("de", "SPAẞ", "spass"),
        ("de", "Käfer", "käfer"),
        ("fr", "cœur", "coeur"),
        ("nl", "ĳzer", "ijzer"),
        ("it", "virtù", "virtu"),
        ("en4", "Café", "cafe"),
    ],
)
def test_typed_text_is_folded(words, typed, folded, form):
    assert WordSet(words).fold(unicodedata.normalize(form, typed)) == folded


@pytest.mark.parametrize("words", OTHERS)
def test_a_list_is_spelt_in_its_alphabet_and_comes_likeliest_first(words):
    listed = solver.answers(words)
    chances = [each.chance for each in solver.candidates(Position(words=words))]
    assert len(set(listed)) == len(listed)
    assert set(map(len, listed)) == {words.length}
    assert set("".join(listed)) <= set(words.alphabet)
    assert chances == sorted(chances, reverse=True)


@pytest.mark.parametrize("words", OTHERS)
def test_hosted_answers_are_likely_familiar_and_inoffensive(words):
    hosted = solver.daily_words(words)
    assert len(hosted) > 600
    assert [word for word in hosted if not solver.is_likely(word, words)] == []
    assert [word for word in hosted if not solver.is_familiar(word, words)] == []
    assert [word for word in hosted if solver.is_offensive(word, words)] == []


@pytest.mark.parametrize(
    ("words", "everyday", "name", "rude"),
    [
        ("es", "leche", "pedro", "joder"),
        ("pt", "comer", "tomas", "merda"),
        ("de", "apfel", "peter", "fotze"),
        ("fr", "melon", "marie", "merde"),
        ("nl", "nicht", "bobby", "neuke"),
        ("it", "pesce", "guido", "cazzo"),
        ("en6", "stupid", "martin", "fucker"),
    ],
)
def test_each_language_has_its_own_everyday_words_names_and_obscenities(words, everyday, name, rude):
    assert solver.is_familiar(everyday, WordSet(words))
    assert name not in solver.daily_words(WordSet(words))
    assert solver.is_offensive(rude, WordSet(words))


@pytest.mark.parametrize(("words", "hard"), list(product(OTHERS, [False, True])))
def test_the_solver_finds_a_hosted_answer_by_legal_guesses(words, hard):
    answer = random.Random(f"{words} {hard}").choice(solver.daily_words(words))
    turns = solver.play(answer, words=words, hard=hard, familiar=True)
    binding = [turns[:number] if hard else () for number in range(len(turns))]
    assert turns[-1].guess == answer
    assert len(turns) <= 6
    for turn, earlier in zip(turns, binding, strict=True):
        assert solver.is_word(turn.guess, words)
        assert solver.unmet_clues(turn.guess, earlier) == ({}, {})


@pytest.mark.parametrize(
    ("words", "turn"),
    [("en6", Turn("crane", "bbbbb")), ("live", Turn("planet", "bbbbbb")), ("fr", Turn("sueño", "bbbbb"))],
)
def test_a_turn_of_another_set_is_refused(words, turn):
    with pytest.raises(ValueError, match=turn.guess):
        solver.rank(Position((turn,), words=WordSet(words)))


@pytest.mark.parametrize(
    "study",
    [
        solver.traps,
        solver.letter_counts,
        lambda words: solver.rate_opening(["corta"], words),
        lambda words: solver.rank(Position(words=words), strategy="entropy"),
        lambda words: solver.rank(Position(words=words, grids=(("bbbbb", "ggggg"),))),
    ],
)
def test_what_is_only_for_classic_words_says_so(study):
    with pytest.raises(ValueError, match="only for five-letter English words"):
        study(WordSet.ES)
