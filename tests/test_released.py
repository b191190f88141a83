from pathlib import Path

from tests.released import parameters_of

RELEASED = (Path(__file__).parent / "cases" / "released.txt").read_text().splitlines()


def test_released_names_keep_their_parameters_and_new_ones_are_optional():
    for path, *released in map(str.split, RELEASED):
        now = parameters_of(path)
        assert now[: len(released)] == released, path
        assert all(added.endswith("=") for added in now[len(released) :]), path
