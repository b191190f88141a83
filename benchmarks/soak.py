"""Memory over many evenings' traffic: `uv run python -m benchmarks.soak [ARRIVALS]`."""

import asyncio
import sys
from tempfile import TemporaryDirectory

from benchmarks.harness import machine, memory
from tests.loopback import payloads
from tests.loopback.crowd import invented_games
from tests.loopback.evenings import EveningCrowd, evening, with_rooms
from tests.loopback.journeys import Admin, Member, group_chat
from tests.loopback.process import connected, query, until
from tests.loopback.server import Loopback

_STEPS = 10
_AT_ONCE = 100
_ROOMS_A_WAVE = 4
_MEMBERS = 2000  # who come back, wave after wave
_LOCALES = ("en-US", "es-ES", "fr", "pt-BR")  # of the newcomers after each wave
_FIRST_NEWCOMER = 100_000
_CLUB = payloads.SERVER - 1  # it speaks German, and imports its chat after each wave
_CHAT_DAYS = 30


async def confirm_and_be_mended(discord: Loopback, player: int, words: list[str]) -> None:
    """A newcomer has a bare paste reviewed. An admin corrects it, and undoes every other correction."""
    locale = _LOCALES[player % len(_LOCALES)]
    member, admin = Member(discord, player, locale=locale), Admin(discord, player % 100 + 2, locale=locale)
    await member.paste(words)
    await member.confirm(await member.read(words))
    mended = await admin.correct(await admin.card_of(player), 3)
    if player % 2:
        await admin.undo(mended)


async def import_anew(admin: Admin, chat: bytes, has_imported: bool) -> None:
    """Undo the last import and make another, which the bot learns from during the next wave."""
    if has_imported:
        await admin.undo_import(await admin.slash("setup mend"))
    await admin.bring_in(await admin.preview(chat))


async def main(arrivals: int) -> None:
    print(machine())
    games = invented_games(1500)
    chat, results = group_chat(_CHAT_DAYS)
    waves = arrivals // _AT_ONCE
    with TemporaryDirectory() as folder:
        discord = Loopback()
        database = f"{folder}/bot.db"
        rooms = with_rooms(discord, _ROOMS_A_WAVE * waves)
        discord.servers.append(_CLUB)
        club_admin = Admin(discord, payloads.OWNER, _CLUB, "de")
        async with discord, connected(discord, TILEWISE_DATABASE=database) as bot:
            await club_admin.slash("setup posts", language="de")
            for wave in range(waves):
                await EveningCrowd(discord, games, rooms).arrive(
                    evening(_AT_ONCE), 0, 1000 + wave * _AT_ONCE % _MEMBERS + wave * _AT_ONCE // _MEMBERS
                )
                newcomers = [_FIRST_NEWCOMER + wave * len(_LOCALES) + each for each in range(len(_LOCALES))]
                await asyncio.gather(
                    import_anew(club_admin, chat, has_imported=wave > 0),
                    *(confirm_and_be_mended(discord, each, games[each % len(games)]) for each in newcomers),
                )
                if (wave + 1) % max(waves // _STEPS, 1) == 0:
                    discord.forget_requests()
                    largest = max(memory(child.pid) for child in bot.children)
                    print(
                        f"{(wave + 1) * _AT_ONCE:>7,}: bot {memory(bot.pid):.1f} MB, "
                        f"largest worker {largest:.1f} MB",
                        flush=True,
                    )
            assert query(database, "SELECT count(*) FROM server_results WHERE server = ?", _CLUB) == [
                (results,)
            ]
            await until(lambda: query(database, "SELECT 1 FROM decoded_days WHERE server = ?", _CLUB))
            assert "Traceback" not in bot.log, bot.log[-2000:]


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 10_000))
