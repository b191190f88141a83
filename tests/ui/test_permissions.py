from unittest import mock

from bot.ui.permissions import permissions_in


async def test_a_channel_of_a_known_server_isnt_looked_for_in_the_others(world):
    expected = permissions_in(world.bot, world.channel.id)
    with mock.patch.object(world.bot, "get_channel", side_effect=AssertionError):
        assert permissions_in(world.bot, world.channel.id, world.server.id) == expected
