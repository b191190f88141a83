from datetime import timedelta

import pytest
from simcord import ResponseMessage

from bot.cli.sandbox import simulated
from bot.cli.sandbox.members import ADMIN
from bot.cli.sandbox.rivals import Rivals
from bot.settings import Settings
from tests.world import Person, Reply

pytestmark = pytest.mark.slow


async def test_every_table_and_card_has_something_to_show():
    async with simulated(Settings(solver_processes=1)) as server:
        ada = Person(None, server.actors[ADMIN], server.wordle)
        await _first_screen(server, ada)
        for record in ("wordle", "daily"):
            assert "Current streak" in (await ada.slash("stats", record=record)).alt
            assert "🟩🟩🟩🟩🟩" in await ada.slash("history", record=record)
            for when in ("today", "7 days", "30 days", "all"):
                assert "Cleo" in await ada.slash("leaderboard", when=when, record=record)
        assert "Day 5 of 9" in await ada.slash("cup")
        assert any("points a day" in message.content for message in server.wordle.history())
        assert "Connections" in await ada.slash("today")
        assert "points" in await ada.slash("leaderboard", record="overall")
        assert "6 guesses left" in await ada.slash("play")
        report = await ada.slash("setup import", channel=server.archive)
        assert "finished" in report
        assert "** counted" in report

        await _race(server, ada)


async def _first_screen(server, ada):
    """It leads to a recap with a story, the review of a bare paste, and a cup."""
    # On the day after a season, its champions' post comes between them.
    *_, recap, welcome = (each for each in _messages(server) if not each.text.startswith("### 🏆 Wordle"))
    assert "Recap of" in recap
    assert "**Wordle**" not in recap.text.splitlines()[1]  # news comes before the scores
    assert "my reading of your colours" in await ada.press(recap, "Review my game")
    assert "Sandbox Cup" in await ada.press(welcome, "The cup")
    share = welcome.text.split("```")[1].strip()
    assert "||" not in share
    await ada.say(share)
    reading = await ada.press(welcome, "Review my paste")
    words = " ".join(turn.guess for turn in ADMIN.wordle(server.today))
    assert "= par" in await ada.fill(reading, "Add my words", words)


def _messages(server):
    stored = server.env.backend.messages[server.wordle.id].values()
    return [Reply(ResponseMessage(server.env, each)) for each in stored]


def _race_post(server):
    [post] = [reply for reply in _messages(server) if "### Race" in reply]
    return post


async def _race(server, ada):
    assert "Dev, Esme and Hana" in _race_post(server)
    await ada.slash("play", mode="race", variant="es")
    await ada.press(_race_post(server), "Start")
    for _ in range(16):
        server.move_clock(server.env.now() + timedelta(seconds=20))
        with server.env.time_context():
            await Rivals(server).play()
    await server.tick()
    assert "Spanish · word 1\nThe word was" in _race_post(server)
    assert "🟩🟩🟩🟩🟩" in _race_post(server)
