"""The tour meets no sentence that isn't marked, and none that is too long for Discord in any language.

`STOPS="hinting racing"` in the environment visits only those stops.
"""

import logging
import os
import random
import re
import shutil
from functools import cache, partial, wraps
from gettext import NullTranslations
from string import ascii_letters
from unittest.mock import AsyncMock

import pytest
from discord.app_commands import Group

from bot import language
from bot.app.database import database_at
from bot.decoding.rules import learn
from bot.hints.studies.rules.openings import best_openings
from bot.language import Language
from bot.review.rules.review import review
from bot.settings import Settings
from bot.solving.services import worker
from bot.solving.services.process import SolverProcess
from bot.titles import TITLES
from bot.ui.courier import Courier
from bot.ui.errands import KeptPost
from bot.ui.request import Request
from bot.ui.router import Router
from bot.wordle.canvas import Canvas
from scripts.translations import TRANSLATED
from tests.decoding.regulars import OPENERS
from tests.language.tour import STOPS, Tour
from tests.screens import components_in, elements_in, text_of
from tests.world import simulated_world

_CHOSEN = os.environ.get("STOPS", "").split()
_WORDLESS = {best_openings, learn, review}  # the slowest jobs, whose answers all tours share
_WIDE = {ord(letter): ord(letter) + 0xFEE0 for letter in ascii_letters}
_SHOWN = ("content", "label", "description", "placeholder", "title", "name")
_NOT_WORDS = re.compile(
    r"<[@#:/t][^>]*>|https://\S+|[A-Z]\w+/\w+|/[a-z]+( [a-z]+)?|\b[A-Z_]+\b|\b[bgy]{4,}\b"
)
_NAMES = [
    *OPENERS,
    "America",
    "Devendra",
    "Grandma",
    "Gran",
    "Zed",
    "Puzzlers",
    "Tilewise",
    "Flagle",
    "wordle",
    "crane",
    *(title.name for title in TITLES),
]
# From CLDR, and the words that the bot reads for days and periods.
_GERMAN = "und oder bis heute gestern diese diesen dieses letzte letzten gesamte Woche Monat Jahr Zeit"
# Discord's limits, by a component's type.
_LIMITS = {
    2: {"label": 80},
    3: {"placeholder": 150},
    5: {"placeholder": 150},
    18: {"label": 45, "description": 100},
}


class Wide(NullTranslations):
    """A pseudo-locale of full-width letters. It keeps each length, and leaves the places as they are."""

    def gettext(self, message):
        return re.sub(r"(\{\w+\})|[^{]+", lambda part: part[1] or part[0].translate(_WIDE), message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)

    def pgettext(self, context, message):
        return self.gettext(message)


def texts_in(value):
    if isinstance(value, dict):
        yield from (value[key] for key in _SHOWN if isinstance(value.get(key), str))
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from texts_in(each)


def unmarked(texts):
    """Each word that no catalogue, name or German date accounts for, with a line that has it."""
    german = Language.GERMAN.locale
    calendar = [
        name
        for names in (german.months, german.days)
        for widths in names.values()
        for width in widths.values()
        for name in width.values()
    ]
    own_names = [name for each in Language for name in (each.own_name, german.languages[each[:2]])]
    known = set(re.findall(r"\w+", " ".join([*_NAMES, *calendar, *own_names, _GERMAN])))
    return {
        word: line.translate({wide: plain for plain, wide in _WIDE.items()})
        for text in set(texts)
        for line in text.splitlines()
        for word in re.findall(r"[A-Za-zÀ-ÿ]{2,}", _NOT_WORDS.sub("", line))
        if word not in known
    }


def over_a_limit(body):
    text = text_of(body.get("content"), body.get("components"))
    lengths = [(text, 2000 if body.get("content") else 4000), (body.get("title"), 45)]
    lengths += [(each.get("description"), 1024) for each in body.get("attachments") or ()]
    lengths += [(each["name"], 100) for each in body.get("choices", ())]
    for component in components_in(body.get("components")):
        lengths += [(component.get(key), most) for key, most in _LIMITS.get(component["type"], {}).items()]
        for option in component.get("options", ()):
            lengths += [(option["label"], 100), (option.get("description"), 100)]
    return [each for each, most in lengths if len(each or "") > most] + [text] * (elements_in(text) >= 200)


async def _work_here(process, job):
    """Do a solver's job in this process, which has the pseudo-locale."""
    _, call = job.args
    return _once(call.func, *call.args, **call.keywords) if call.func in _WORDLESS else job()


@cache
def _once(function, *args, **kwargs):
    """In English, so that any words that it gains are found unmarked."""
    return worker.work(Language.ENGLISH, partial(function, *args, **kwargs))


@pytest.fixture
async def take_tour(monkeypatch, tmp_path, caplog):
    """Visits the stops in a language, and returns the body of each message and form that was sent."""

    async def take(spoken, watch=lambda world: None):
        followed, requests = {}, []
        for name in _CHOSEN or STOPS:
            settings = Settings(database=shutil.copy(empty.path, tmp_path / f"{name}.db"))
            async with simulated_world(settings) as world:
                watch(world)
                await Tour(world, spoken, followed).visit(name)
            requests += world.env.http_requests
        assert not [record for record in caplog.records if record.levelno >= logging.ERROR]
        return [each.json.get("data") or each.json for each in requests if isinstance(each.json, dict)]

    empty = database_at(tmp_path / "empty.db")
    await empty.open()
    await empty.close()
    monkeypatch.setattr(SolverProcess, "run", _work_here)
    monkeypatch.setattr(SolverProcess, "keep_ready", AsyncMock())
    dice = random.Random(0)
    monkeypatch.setattr("secrets.choice", lambda words: dice.choice(sorted(words)))
    monkeypatch.setattr("secrets.randbits", dice.getrandbits)
    return take


@pytest.mark.slow
async def test_the_tour_reaches_everything_and_meets_no_unmarked_sentence(take_tour, monkeypatch):
    drawn, registered, reached = [], set(), set()
    draw, run = Canvas.text, Request.run

    def note_drawn(canvas, x, y, text, *more, **style):
        drawn.append(text)
        draw(canvas, x, y, text, *more, **style)

    async def note_action(request, action):
        answer = await run(request, action)
        reached.add(f"action {action.name}")  # not if it was refused
        return answer

    def noting(kind):
        @wraps(draw_post := kind.draw)
        async def note_post(post, **services):
            if screen := await draw_post(post, **services):
                reached.add(f"post {post.name}")
            return screen

        return note_post

    def watch(world):
        router, courier = map(world.bot.dependencies.get, (Router, Courier))
        kept = [kind for kind in courier.kinds.values() if issubclass(kind, KeptPost)]
        for kind in kept:
            monkeypatch.setattr(kind, "draw", noting(kind))
        commands = [*world.bot.tree.get_commands(), *world.bot.tree.walk_commands()]
        registered.update(
            [f"command {each.qualified_name}" for each in commands if not isinstance(each, Group)],
            [f"action {name}" for name in router._actions],
            [f"post {kind.name}" for kind in kept],
        )

        @world.bot.listen()
        async def on_interaction(interaction):
            if interaction.command:
                reached.add(f"command {interaction.command.qualified_name}")

    monkeypatch.setattr(Canvas, "text", note_drawn)
    monkeypatch.setattr(Request, "run", note_action)
    monkeypatch.setitem(language._loaded, Language.GERMAN, Wide())
    sent = await take_tour(Language.GERMAN, watch)

    words = unmarked([*texts_in(sent), *drawn])
    missed = [] if _CHOSEN else sorted(registered - reached)
    faults = [*missed, *(f"{word}: {line}" for word, line in words.items())]
    assert not faults, "\n".join(faults)
    assert drawn or _CHOSEN


@pytest.mark.slow
@pytest.mark.parametrize("spoken", TRANSLATED)
async def test_all_that_the_tour_is_sent_fits_discords_limits(take_tour, spoken):
    assert [text for body in await take_tour(spoken) for text in over_a_limit(body)] == []


def test_an_unmarked_word_is_found_even_in_a_place():
    sentence = Wide().gettext("{name} won {period}.")
    assert not unmarked([sentence.format(name="Ada", period="Dezember")])
    assert set(unmarked([sentence.format(name="Ada", period="this week")])) == {"this", "week"}


def test_a_text_over_a_limit_is_found():
    row = {"type": 1, "components": [{"type": 2, "label": "o" * 81}, {"type": 2, "label": "o" * 80}]}
    assert over_a_limit({"content": "o" * 2001, "components": [row]}) == ["o" * 2001, "o" * 81]
