from tempfile import TemporaryFile

import numpy as np
import pytest

from solver import WordSet, _grids, is_word, share_tables
from solver._lexicon import load
from solver._shared_tables import shared

TABLE = np.arange(6, dtype=np.int16).reshape(2, 3)


@pytest.fixture
def file():
    with TemporaryFile(buffering=0) as file:
        share_tables(file.fileno())
        yield file
    share_tables(None)


@pytest.mark.parametrize("written", range(TABLE.nbytes))
def test_a_shared_table_is_built_once_and_cant_be_changed(file, written):
    file.write(TABLE.tobytes()[:written])  # by a process that was then killed
    assert np.array_equal(shared(TABLE.shape, TABLE.copy), TABLE)
    again = shared(TABLE.shape, lambda: -TABLE)
    assert np.array_equal(again, TABLE)
    assert not again.flags.writeable


def test_a_file_that_cant_be_written_costs_only_memory(file, tmp_path):
    (tmp_path / "tables").touch()
    with (tmp_path / "tables").open("rb") as read_only:
        share_tables(read_only.fileno())
        assert np.array_equal(shared(TABLE.shape, TABLE.copy), TABLE)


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
