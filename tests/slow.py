"""Leaves some of a test's cases to `pytest -m slow`."""

import pytest


def slow(*cases):
    """A case of several arguments is a tuple."""
    return [
        pytest.param(*(case if isinstance(case, tuple) else [case]), marks=pytest.mark.slow) for case in cases
    ]
