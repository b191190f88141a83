"""A morning's traffic: hints, screenshots, reviews, pastes, the app's posts, dailies and tables."""

import asyncio
import random
import time
from collections import defaultdict
from datetime import UTC, datetime

import solver
from bot.cli.sandbox.members import MEMBERS, other_shares, share_of
from bot.dates.puzzles import puzzle_at
from bot.intake.official_app.rules import WORDLE_APP
from bot.wordle.judge import turns_of
from bot.wordle.notation import write_turns
from tests.drawings import app_picture, screenshot
from tests.loopback import payloads
from tests.screens import said

# Of a hundred arrivals.
MORNING = {
    "hint": 25,
    "screenshot": 5,
    "review": 5,
    "paste": 30,
    "app": 5,
    "play": 15,
    "table": 10,
    "today": 5,
}


def invented_games(count):
    """Each with another opener."""
    dice = random.Random(0)
    return [dice.sample(solver.daily_words(), 4) for _ in range(count)]


def app_post(discord, player, turns):
    picture = app_picture(puzzle_at(datetime.now(UTC), UTC), [[turn.feedback for turn in turns]])
    starter = {"id": "1", "type": 2, "user": payloads.user(player)}
    text, files = f"player{player} was playing", [discord.attachment(picture)]
    return payloads.message(WORDLE_APP, text, attachments=files, interaction_metadata=starter)


def several_games(turns, player):
    today = puzzle_at(datetime.now(UTC), UTC)
    return (
        f"{share_of(turns, today, with_words=player % 3 == 0)}\n\n{other_shares(MEMBERS[player % 8], today)}"
    )


class Crowd:
    """Times are in seconds. `games` holds lists of words, each ending in its answer."""

    def __init__(self, discord, games=None):
        self.discord, self.games = discord, games or invented_games(300)
        self.first_responses, self.answers = [], defaultdict(list)
        self.silences = []  # for a hint: until its answer, or a word about the wait
        self.busy, self.failed = 0, []

    async def arrive(self, kinds, seconds, first_player=1000):
        """One player for each kind in the list. Their pictures are drawn before the clock starts."""
        dice = random.Random(first_player)
        games = [turns_of(words, words[-1]) for words in dice.choices(self.games, k=len(kinds))]
        visits = [
            self._prepare(kind, player, turns)
            for player, (kind, turns) in enumerate(zip(kinds, games, strict=True), first_player)
        ]
        await asyncio.gather(*(_after(dice.uniform(0, seconds), visit) for visit in visits))
        return self

    def _prepare(self, kind, player, turns):
        match kind:
            case "hint":
                return self._ask(kind, player, "hint", guesses=write_turns(turns[:1]))
            case "screenshot":
                picture = screenshot(write_turns(turns[:2]), kind="JPEG")
                return self._ask(kind, player, "hint", screenshot=self.discord.attachment(picture))
            case "review":
                return self._ask(kind, player, "review", words=" ".join(turn.guess for turn in turns))
            case "paste":
                return self._paste(player, several_games(turns, player))
            case "app":
                return self.discord.dispatch("MESSAGE_CREATE", app_post(self.discord, player, turns))
            case "play":
                return self._play(kind, player, turns[0].guess)
        return self._ask(kind, player, {"table": "leaderboard", "today": "today"}[kind])

    async def _paste(self, player, text):
        sent = time.perf_counter()
        if (mark := await self.discord.paste(player, text)) != "✅":
            self.failed.append(mark)
        self.answers["paste"].append(time.perf_counter() - sent)

    async def _play(self, kind, player, word, **options):
        if await self._ask(kind, player, "play", **options):
            await self._ask(kind, player, "guess", word=word)

    async def _ask(self, kind, player, name, server=payloads.SERVER, **options):
        """False if the bot said that it was busy."""
        interaction = payloads.interaction(2, payloads.command(name, options), player, server)
        first, notice, reply = (
            self.discord.expect(f"{each} {interaction['token']}") for each in ("first", "notice", "reply")
        )
        sent = time.perf_counter()
        await self.discord.dispatch("INTERACTION_CREATE", interaction)
        self.first_responses.append((await asyncio.wait_for(first, 300)).at - sent)
        answer = await asyncio.wait_for(reply, 300)
        if name == "hint":
            self.silences.append((notice.result() if notice.done() else answer).at - sent)
        text = said(answer.body)
        if "busy" in text:
            self.busy += 1
            return False
        self.answers[kind].append(answer.at - sent)
        if not text.startswith("###"):
            self.failed.append(text)
        return True


async def _after(delay, visit):
    await asyncio.sleep(delay)
    await visit
