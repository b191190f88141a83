import pytest

from tests.loopback.server import Loopback


@pytest.fixture
async def discord():
    async with Loopback() as discord:
        yield discord
