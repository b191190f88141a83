"""Wherever an import is cut short, giving the same file again ends as one whole import would."""

from itertools import count

from tests.history import chats
from tests.world import TODAY


class Killed(Exception):
    pass


async def test_an_import_cut_short_at_any_commit_is_finished_by_the_next(world, tmp_path, monkeypatch):
    services, server = world.bot.services, world.server.id
    history, write = services.history, services.database.write
    for commits in count():
        people = {f"{name} {commits}": number for number, name in enumerate(("Gran", "Pat"), 2 * commits)}
        path = chats.WRITERS["whatsapp-android-gb"](chats.history(0, 3, TODAY - 10, people), tmp_path)
        upload = await history.read(server, 1, path)
        [(before,)] = world.sql("SELECT count(*) FROM server_results")
        made = count()

        def write_until_killed(made=made, commits=commits):
            if next(made) >= commits:
                raise Killed
            return write()

        with monkeypatch.context() as patch:
            patch.setattr(services.database, "write", write_until_killed)
            try:
                await history.carry_out(server, 1, upload)
            except Killed:
                pass
            else:
                break
        await history.carry_out(server, 1, await history.read(server, 1, path))
        assert world.sql("SELECT count(*) FROM server_results") == [(before + upload.results,)], commits
    assert commits > 3
