from bot.named import Named, _adapter


def _kinds(parent):
    for kind in parent.__subclasses__():
        yield kind
        yield from _kinds(kind)


async def test_every_action_and_errand_has_fields_that_can_be_written(world):
    """The bot finds out only when one is first used."""
    kinds = set(_kinds(Named))
    assert len(kinds) > 100
    assert all(_adapter(kind).pydantic_complete for kind in kinds)
