"""Memory over 100,000 interactions: `uv run python -m benchmarks.soak [INTERACTIONS]`."""

import asyncio
import itertools
import sys
from tempfile import TemporaryDirectory

import solver
from benchmarks.harness import machine, memory
from tests.loopback.process import connected
from tests.loopback.server import Loopback

_STEPS = 10
_A_VISIT = 10  # interactions


async def visit(discord: Loopback, player: int) -> None:
    answer = solver.daily_words()[player % len(solver.daily_words())]
    typed = " ".join(f"{guess} {solver.feedback(guess, answer)}" for guess in ("slate", "round"))
    panel = await discord.slash(player, "hint", guesses=typed)
    await discord.press(player, panel, "Hard mode: off")
    await discord.slash(player, "submit", text=f"Wordle {player % 1500} 3/6")
    await discord.slash(player, "history")
    await discord.slash(player, "stats")
    await discord.slash(player, "help")
    board = await discord.slash(player, "play")
    await discord.press(player, board, "Guess")  # a form that is never sent back
    await discord.slash(player, "guess", word="aeiou")
    assert "5 guesses left" in (await discord.slash(player, "guess", word="soare"))["text"]


async def main(interactions: int) -> None:
    print(machine())
    players, at_once = itertools.count(1000), 20
    with TemporaryDirectory() as folder:
        async with Loopback() as discord:
            discord.shards = 2
            async with connected(discord, TILEWISE_DATABASE=f"{folder}/bot.db") as bot:
                for step in range(1, _STEPS + 1):
                    for _ in range(interactions // (_STEPS * _A_VISIT * at_once)):
                        await asyncio.gather(*(visit(discord, next(players)) for _ in range(at_once)))
                    discord.forget_requests()
                    largest = max(memory(child.pid) for child in bot.children)
                    done, own = interactions * step // _STEPS, memory(bot.pid)
                    print(f"{done:>7,}: bot {own:.1f} MB, solver {largest:.1f} MB", flush=True)


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 100_000))
