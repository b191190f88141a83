"""Which words each language accepts, hosts and calls offensive."""

import pytest

import solver
from bot.solving.rules.advice import advise
from bot.wordle.judge import listed_word, turns_of
from scripts.build_sets import labels_of
from solver import Position, WordSet
from tests.play.test_races import guess
from tests.play.test_typed_guesses import guesses

LANGUAGES = [words for words in WordSet if words.language != "en"]


@pytest.mark.parametrize("word", ["hotel", "robot", "panda", "frigo"])
def test_italian_accepts_its_everyday_loans(word):
    assert listed_word(word, WordSet.IT) == word


@pytest.mark.parametrize(("words", "typed"), [("fr", "râpes"), ("es", "rapes"), ("pt", "mofos")])
async def test_a_word_that_is_offensive_only_in_english_is_played_on_a_shared_board(world, ada, words, typed):
    word = WordSet(words).fold(typed)
    assert solver.is_offensive(word)
    await ada.slash("play", mode="together", variant=words)
    await ada.say(typed)
    [board] = world.shown("### Together")
    assert word.upper() in board.alt


@pytest.mark.parametrize(
    ("words", "rude", "near"), [("it", "cesso", "gesso"), ("fr", "tapin", "lapin"), ("de", "luder", "ruder")]
)
def test_a_vulgar_word_is_counted_and_never_suggested(words, rude, near):
    position = Position(turns_of([near], rude), words=WordSet(words), familiar=True)
    assert rude in [each.word for each in solver.candidates(position)]
    advice = advise(position, 100, polite=True)
    assert rude not in [each.word for each in (*advice.suggestions, *advice.likeliest)]


@pytest.mark.parametrize(
    ("words", "loan"), [("fr", "round"), ("es", "hobby"), ("pt", "email"), ("de", "story"), ("nl", "sorry")]
)
def test_an_english_loan_is_a_guess_and_never_a_hosted_answer(words, loan):
    assert solver.is_word(loan, WordSet(words))
    assert loan not in solver.daily_words(WordSet(words))


@pytest.mark.parametrize("words", LANGUAGES)
def test_the_lists_follow_their_labels(words):
    labels = labels_of(words.language)
    rude = [word for word in labels.offensive - labels.ordinary if len(word) == words.length]
    assert [word for word in rude if not solver.is_offensive(word, words)] == []
    assert labels.unhosted.isdisjoint(solver.daily_words(words))


async def test_a_live_daily_keeps_a_word_that_is_no_longer_hosted(world, ada):
    await world.admin().slash("setup language", language="fr")
    world.set_daily("round", words="fr")
    await ada.play("lapin")
    await world.restart()
    assert "Solved in 2" in await ada.play("round")


async def test_a_stored_game_finishes_though_its_word_is_now_offensive(world, ada):
    await ada.play(variant="it")
    world.set_answer("cesso")
    await guess(ada, "gesso")
    await world.restart()
    assert "Solved in 2" in await guess(ada, "cesso")
    assert guesses(world) == ["gesso", "cesso"]
