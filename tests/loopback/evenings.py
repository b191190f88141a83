"""An evening's traffic: the morning's, with races, typed guesses, variants and the coach."""

import random
from datetime import UTC, datetime

import solver
from bot.cli.sandbox.members import share_of
from bot.dates.puzzles import puzzle_at
from bot.play.races.rules import MOST_RACERS
from bot.wordle.judge import turns_of
from bot.wordle.notation import write_turns
from solver import WordSet
from tests.loopback import payloads
from tests.loopback.crowd import MORNING, Crowd
from tests.loopback.process import until

# For each hundred of the morning's arrivals.
EVENING = MORNING | {"race": 8, "typed": 5, "variant hint": 4, "variant game": 3, "boards": 2, "coach": 3}
_VARIANTS = [words for words in WordSet if not words.is_classic]
_COACHED_GAMES = 6


def evening(arrivals):
    return random.Random(0).choices(list(EVENING), list(EVENING.values()), k=arrivals)


def with_rooms(discord, count):
    """Servers for the races and shared boards, which need a channel each. Call it before the bot connects."""
    rooms = [payloads.SERVER + number for number in range(1, count + 1)]
    discord.servers += rooms
    return iter(rooms)


class EveningCrowd(Crowd):
    def __init__(self, discord, games, rooms):
        super().__init__(discord, games)
        self._rooms = rooms
        self._room_of = {}

    async def arrive(self, kinds, seconds, first_player=1000):
        """Races and boards are opened, and the coach's games reviewed, before the clock starts."""

        def players(wanted):
            return [player for player, kind in enumerate(kinds, first_player) if kind == wanted]

        racers = players("race")
        for start in range(0, len(racers), MOST_RACERS):
            await self._start_race(racers[start : start + MOST_RACERS])
        typists = players("typed")
        for start in range(0, len(typists), 5):
            await self._open_board(typists[start : start + 5])
        for player in players("coach"):
            await self._give_a_past(player)
        return await super().arrive(kinds, seconds, first_player)

    def _prepare(self, kind, player, turns):
        words = _VARIANTS[player % len(_VARIANTS)]
        dice = random.Random(player)
        guess, answer = dice.sample(solver.daily_words(words), 2)
        match kind:
            case "race":
                return self._ask(kind, player, "guess", self._room_of[player], word=turns[0].guess)
            case "typed":
                message = payloads.message(player, turns[0].guess, self._room_of[player])
                return self.discord.dispatch("MESSAGE_CREATE", self.discord.remember(message))
            case "variant hint":
                rows = write_turns(turns_of([guess], answer))
                return self._ask(kind, player, "hint", guesses=rows, variant=words.value)
            case "variant game":
                return self._play(kind, player, guess, mode="practice", variant=words.value)
            case "boards":
                colours = [
                    solver.judge(turns[0].guess, each) for each in dice.sample(solver.daily_words(), 4)
                ]
                return self._ask(kind, player, "hint", guesses=" ".join([turns[0].guess, *colours]), boards=4)
            case "coach":
                return self._ask(kind, player, "coach")
        return super()._prepare(kind, player, turns)

    def _seat(self, players):
        room = next(self._rooms)
        self._room_of.update(dict.fromkeys(players, room))
        return {"server": room}

    async def _start_race(self, racers):
        room = self._seat(racers)
        channel = str(payloads.channel_of(room["server"]))

        def posts():
            return [each for each in self.discord.messages.posted if each["channel_id"] == channel]

        await self.discord.slash(racers[0], "play", room, mode="race")
        await until(posts)
        for player in racers[1:]:
            await self.discord.press(player, posts()[-1], "Join", room)
        await self.discord.press(racers[0], posts()[-1], "Start", room)

    async def _open_board(self, typists):
        room = self._seat(typists)
        for player in typists:
            await self.discord.slash(player, "play", room, mode="together")

    async def _give_a_past(self, player):
        today = puzzle_at(datetime.now(UTC), UTC)
        games = random.Random(player).sample(self.games, _COACHED_GAMES)
        for days_ago, words in enumerate(games, 3):
            share = share_of(turns_of(words, words[-1]), today - days_ago, with_words=True)
            await self.discord.paste(player, share)
        await self.discord.slash(player, "coach")  # which waits for their reviews
