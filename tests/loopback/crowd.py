"""Many players at once: a third ask for a hint, and the rest play."""

import asyncio
import random
import time
from dataclasses import dataclass, field

import solver
from tests.loopback import payloads
from tests.screens import said

_OPENERS = ["crane", "slate", "adieu", "stare", "audio", "raise", "house", "train", "ocean", "plant"]


@dataclass
class Crowd:
    first_responses: list = field(default_factory=list)  # seconds
    answers: list = field(default_factory=list)  # seconds
    busy: int = 0
    failed: list = field(default_factory=list)

    async def arrive(self, discord, players, seconds, seed=0):
        dice = random.Random(seed)
        await asyncio.gather(
            *(
                self._visit(discord, player, dice.uniform(0, seconds), random.Random(dice.random()))
                for player in players
            )
        )
        return self

    async def _visit(self, discord, player, delay, dice):
        await asyncio.sleep(delay)
        opener, answer = dice.choice(_OPENERS), dice.choice(solver.daily_words())
        if player % 3 == 0:
            await self.ask(discord, player, "hint", guesses=f"{opener} {solver.feedback(opener, answer)}")
        elif await self.ask(discord, player, "play"):
            await self.ask(discord, player, "guess", word=opener)

    async def ask(self, discord, player, name, **options):
        """False if the bot said that it was busy."""
        interaction = payloads.interaction(2, payloads.command(name, options), player)
        first, reply = (discord.expect(f"{kind} {interaction['token']}") for kind in ("first", "reply"))
        sent = time.perf_counter()
        await discord.dispatch("INTERACTION_CREATE", interaction)
        self.first_responses.append((await asyncio.wait_for(first, 120)).at - sent)
        answer = await asyncio.wait_for(reply, 120)
        text = said(answer.body)
        if "busy" in text:
            self.busy += 1
            return False
        self.answers.append(answer.at - sent)
        if not text.startswith("###"):
            self.failed.append(text)
        return True
