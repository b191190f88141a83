import pytest

pytest.register_assert_rewrite("tests.laws.checks", "tests.laws.group", "tests.laws.play")

from tests.laws.driver import hosting  # noqa: E402


@pytest.fixture(scope="module")
def host():
    with hosting() as host:
        yield host
