from datetime import timedelta

from bot.cli.sandbox import simulated
from bot.cli.sandbox.members import ADMIN
from bot.cli.sandbox.rivals import Rivals
from bot.settings import Settings
from tests.world import Person


async def test_every_table_and_card_has_something_to_show():
    async with simulated(Settings(solver_processes=1)) as server:
        ada = Person(None, server.actors[ADMIN], server.wordle)
        assert any("Recap of" in message.content for message in server.wordle.history())
        for record in ("wordle", "daily"):
            assert "Current streak" in (await ada.slash("stats", record=record)).alt
            assert "🟩🟩🟩🟩🟩" in await ada.slash("history", record=record)
            for period in ("today", "week", "month", "all"):
                assert "Cleo" in await ada.slash("leaderboard", period=period, record=record)
        assert "Connections" in await ada.slash("today")
        assert "points" in await ada.slash("leaderboard", record="overall")
        assert "par" in await ada.slash("review")
        assert "6 guesses left" in await ada.slash("play")
        report = await ada.slash("setup import", channel=server.archive)
        assert "finished" in report
        assert "** counted" in report

        await _race(server, ada)


async def _race(server, ada):
    [post] = [message for message in server.wordle.history() if "### Race" in message.content]
    assert "Dev, Esme and Hana" in post.content
    await ada.actor.click(post, label="Start")
    for _ in range(15):
        with server.env.time_context():
            await Rivals(server).play()
        server.move_clock(server.env.now() + timedelta(seconds=20))
    await server.tick()
    [post] = [message for message in server.wordle.history() if "### Race" in message.content]
    assert "The word was" in post.content
    assert "🟩🟩🟩🟩🟩" in post.content
