import numpy as np
import pytest

from solver import WordSet, _grids, is_word, share_tables
from solver._lexicon import load
from solver._shared_tables import shared


@pytest.fixture(autouse=True)
def _unshared_afterwards():
    yield
    share_tables(None)


def test_a_shared_table_is_built_once_and_cant_be_changed(tmp_path):
    share_tables(tmp_path)
    assert shared("odds_0.5", lambda: np.arange(3)).tolist() == [0, 1, 2]
    again = shared("odds_0.5", lambda: np.zeros(3))
    assert again.tolist() == [0, 1, 2]
    assert not again.flags.writeable
    assert len(list(tmp_path.iterdir())) == 1


def test_a_folder_that_cant_be_written_costs_only_memory(tmp_path):
    share_tables(tmp_path / "removed")
    assert shared("odds", lambda: np.arange(3)).tolist() == [0, 1, 2]


def test_two_bytes_hold_the_logarithms_of_the_grids():
    first, later, following = (
        table[:, ::50] * _grids.UNIT for table in _grids.tables(WordSet.ORIGINAL, _grids.HABITS)
    )
    assert np.exp(first).sum(axis=0) == pytest.approx(1 + len(first) * 1e-4, abs=1e-3)
    tilts = np.exp(_grids.steps() @ _grids.HABITS[1:])
    assert np.abs(np.log(tilts @ np.exp(_grids.HABITS.supply * later)) - following).max() < 1e-3


@pytest.mark.parametrize("words", WordSet)
def test_a_word_is_looked_up_as_its_lexicon_lists_it(words):
    lexicon = load(words)
    some = [*lexicon.words[::200], min(lexicon.words), max(lexicon.words)]
    near = [each for word in some for each in (word[:-1], word + "s", word + "\0", word[::-1], word.upper())]
    for word in ["", "\U0010ffff", *some, *near]:
        assert is_word(word, words) is (word in lexicon.index)
    assert (len(lexicon.weights) < len(lexicon.words)) is (words == WordSet.ORIGINAL)  # as the judge assumes
