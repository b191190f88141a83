"""Each law on a short, fixed set of stories. `benchmarks/laws.py` tells many more, under all laws at once."""

import pytest

from tests.laws.machine import LAWS, tell_stories

_STORIES = 7


@pytest.mark.parametrize("law", LAWS, ids="law_{:02}".format)
def test_no_story_breaks(host, law):
    tell_stories(host, [law], _STORIES, first_seed=law, shrinks=False)
