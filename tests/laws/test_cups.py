"""Laws 1, 5, 8 and 12 for cups, each on generated cups that members play through the real cogs."""

import json
import random
import re
from statistics import fmean

import pytest

from bot.ui.pacing import Pace
from tests.cups.test_cups import days_pass, post, start
from tests.world import TODAY, share

pytestmark = pytest.mark.slow

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eve")
DAYS = 4
SCORING = ("Golf", "Points", "Points with handicaps", "Golf with handicaps")


@pytest.fixture(autouse=True)
def _unhurried(monkeypatch):
    """The simulated clock stands still between pastes, so each edit would wait its turn in real time."""
    monkeypatch.setattr(Pace, "_delay", lambda pace: 0)
    monkeypatch.setattr("bot.ui.errands._GATHERING", 0)


class Season:
    """A generated cup, with the scores that should count in it."""

    def __init__(self, world, seed):
        self.world, self.dice = world, random.Random(seed)
        self.admin = world.admin()
        self.people = {name: world.join(name) for name in NAMES}
        self.scoring = SCORING[seed % len(SCORING)]
        self.teams = ("2 teams", "No teams", "3 teams")[seed % 3]
        self.scores = {name: {} for name in NAMES}

    async def play(self, each_day=None):
        """Some have a past, and the rest come late or miss days. It is ended after its last day."""
        for person in self.dice.sample(list(self.people.values()), 3):
            await person.say(share(TODAY, self.dice.randint(2, 6)))
        await days_pass(self.world)
        await start(self.admin, self.scoring, self.teams)
        for puzzle in range(TODAY + 1, TODAY + 1 + DAYS):
            for name in self.dice.sample(NAMES, 3):
                score = self.dice.choice([None, 2, 3, 4, 5, 6])
                await self.people[name].say(share(puzzle, score))
                self.scores[name][puzzle] = score or 7
            if each_day:
                await each_day(name, puzzle)
            await days_pass(self.world)
        await self.admin.press(await self.admin.press(await self.admin.slash("cup"), "End it…"), "End it")
        await self.world.tick()
        return self

    def figure(self, name, since=TODAY + 1):
        """A member's figure without handicaps, counted by hand."""
        strokes = [self.scores[name].get(day, 7) for day in range(since, TODAY + 1 + DAYS)]
        return strokes if "Golf" in self.scoring else [7 - each for each in strokes]


def rows(screen):
    found = re.findall(r"^`\s*(\d)` (?:\S )?(\w+) · ([\d.]+) ", screen.text, re.M)
    return {name: (int(place), float(figure)) for place, name, figure in found}


def teams(screen):
    found = re.findall(r"^`\s*(\d)` \*\*.+\*\* · ([\d.]+) .+\n-# (.+)", screen.text, re.M)
    return [(int(place), float(figure), re.split(", | and ", names)) for place, figure, names in found]


@pytest.mark.parametrize("seed", [0, 1, 5])
async def test_law_1_a_cups_screens_count_what_the_ledger_counts(world, seed):
    season = Season(world, seed)
    await season.admin.slash("setup recap")

    async def strike_one(name, puzzle):
        if season.dice.random() < 0.5:
            await season.admin.strike(season.people[name])
            del season.scores[name][puzzle]

    await season.play(strike_one)
    played = [name for name in NAMES if season.scores[name]]
    shown = post(world)
    assert {name: row[1] for name, row in rows(shown).items()} == {
        name: sum(season.figure(name)) for name in played
    }
    places = {name: row[0] for name, row in rows(shown).items()}
    assert bool(teams(shown)) == (season.teams != "No teams")
    for place, figure, names in teams(shown):
        playing = [name for name in names if name in played]
        days = [day for name in playing for day in season.figure(name, min(season.scores[name]))]
        assert figure == round(fmean(days), 2)
        places |= dict.fromkeys(playing, place)
    assert (await season.admin.slash("cup")).text == shown.text
    verdict = shown.text.splitlines()[1]
    assert f"**The Cup** · {verdict}" in world.shown("Recap of")[-1]
    for name, place in places.items():
        assert ("Won **The Cup**" if place == 1 else f"Place {place} of") in await season.people[name].slash(
            "stats"
        )


@pytest.mark.parametrize("seed", [2, 3])
async def test_law_5_a_finished_cup_holds(world, seed):
    season = await Season(world, seed).play()
    before = post(world).text
    await days_pass(world, 3)
    today = TODAY + DAYS + 4
    stranger = world.join("Fay")
    for person in [*season.dice.sample(list(season.people.values()), 3), stranger]:
        await person.say(share(season.dice.randint(TODAY - 30, TODAY + DAYS), 1))
        await person.say(share(today, season.dice.randint(1, 6)))
    await season.admin.slash("setup timezone", zone="Pacific/Honolulu")
    await start(season.admin, "4 teams")
    first, _ = world.shown("### 🏆")
    assert first.text == before
    assert (await stranger.press(first, "The cup")).text.startswith(before)


@pytest.mark.parametrize("seed", [0, 7])
async def test_law_8_the_one_post_catches_up_after_errors_and_restarts(world, seed):
    season = Season(world, seed)
    world.env.inject_error("POST", "/channels/*/messages", status=503)

    async def mishap(name, puzzle):
        world.env.inject_error("PATCH", "/channels/*/messages/*", status=503, times=season.dice.randint(1, 2))
        if season.dice.random() < 0.4:
            await world.restart()

    await season.play(mishap)
    for _ in range(8):
        await world.wait(hours=1)
        await world.tick()
    assert post(world).text == (await season.admin.slash("cup")).text
    assert rows(post(world))


@pytest.mark.parametrize("seed", [2, 0])
async def test_law_12_a_members_team_is_exported_and_erased(world, seed):
    season = await Season(world, seed).play()
    name = season.dice.choice(list(rows(post(world))))
    person = season.people[name]
    files = (await person.slash("me export")).message.attachments
    [export] = [json.loads(await file.read()) for file in files if file.filename.endswith(".json")]
    assert "cup_teams" in json.dumps(export)
    question = await person.slash("me erase")
    await person.press(question, question.labels[0])
    await world.tick()
    assert world.sql("SELECT * FROM cup_teams WHERE player = ?", person.id) == []
    assert name not in post(world)
    assert str(person.id) not in post(world)
