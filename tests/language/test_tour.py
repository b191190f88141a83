"""The tour meets no sentence that isn't marked, and none that is too long for Discord in any language."""

import re
from functools import cache, wraps
from gettext import NullTranslations
from string import ascii_letters

import pytest
from discord import app_commands

from bot import language
from bot.language import Language
from bot.titles import TITLES
from bot.ui.courier import Courier
from bot.ui.errands import KeptPost
from bot.ui.router import Router
from bot.wordle.canvas import Canvas
from scripts.translations import TRANSLATED, catalogue_of, forms_of
from tests.decoding.regulars import OPENERS
from tests.language.tour import Tour
from tests.screens import components_in, elements_in, text_of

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
_SHOWN_IN_PRIVATE = {"import-report"}  # it is posted only once its command's token has lapsed
# Actions that need a state which the tour doesn't set up yet. Any other has to be reached.
_NOT_REACHED = {
    *("ask-answer", "ask-one-word", "ask-pastes-words", "ask-puzzle", "change-words", "claim"),
    *("cup-draft", "cup-pick", "cup-sides", "echo", "end-round", "file-choose", "file-preview", "friend"),
    *("give-answer", "give-one-word", "give-pastes-words", "give-puzzle", "guess-in", "guess-in-new"),
    *("mend-take-name", "offer-to-bring", "open-race", "reading-yes", "record-as", "record-board"),
    *("retry-game", "review-partial", "review-paste", "review-result", "review-working", "save-words"),
    *("scores", "set-posts-language", "show-my-words", "six", "solve", "try-again", "undo-guess", "vs"),
    *("which-name", "words"),
}


class Wide(NullTranslations):
    """A pseudo-locale of full-width letters. It keeps each length, and leaves the places as they are."""

    def __init__(self):
        super().__init__()
        self._catalog = {each: self.gettext(each) for each in ["Join"]}  # what the tour presses by its label

    def gettext(self, message):
        return re.sub(r"(\{\w+\})|[^{]+", lambda part: part[1] or part[0].translate(_WIDE), message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)

    def pgettext(self, context, message):
        return self.gettext(message)


def sent(world):
    """The body of each message and form."""
    bodies = [each.json for each in world.env.http_requests if isinstance(each.json, dict)]
    return [body.get("data") or body for body in bodies]


def texts_in(value):
    if isinstance(value, dict):
        yield from (value[key] for key in _SHOWN if isinstance(value.get(key), str))
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from texts_in(each)


@cache
def _real_sentences():
    """The solver's processes have no pseudo-locale, so what they word comes from the real catalogue."""
    forms = [form for each in catalogue_of(Language.GERMAN) if each.id for form in forms_of(each)]
    parts = [re.split(r"\{\w+\}", form) for form in sorted(forms, key=len, reverse=True)]
    return re.compile("|".join(r"\S+".join(map(re.escape, each)) for each in parts if len(each[0]) > 5))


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
        for word in re.findall(r"[A-Za-zÀ-ÿ]{2,}", _NOT_WORDS.sub("", _real_sentences().sub("", line)))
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


@pytest.mark.slow
async def test_the_tour_keeps_its_reach_and_meets_no_unmarked_sentence(world, monkeypatch):
    router, courier = map(world.bot.dependencies.get, (Router, Courier))
    drawn, commands, actions, posts = [], set(), set(), set()
    draw, parse = Canvas.text, router.parse

    def note_drawn(canvas, x, y, text, *more, **style):
        drawn.append(text)
        draw(canvas, x, y, text, *more, **style)

    def note_action(path):
        action = parse(path)
        actions.add(action.name)
        return action

    def noting(kind):
        @wraps(draw_post := kind.draw)
        async def note_post(post, **services):
            if screen := await draw_post(post, **services):
                posts.add(post.name)
            return screen

        return note_post

    @world.bot.listen()
    async def on_interaction(interaction):
        commands.add(interaction.command)

    kept = [kind for kind in courier.kinds.values() if issubclass(kind, KeptPost)]
    for kind in kept:
        monkeypatch.setattr(kind, "draw", noting(kind))
    monkeypatch.setattr(Canvas, "text", note_drawn)
    monkeypatch.setattr(router, "parse", note_action)
    monkeypatch.setitem(language._loaded, Language.GERMAN, Wide())
    world.locale = "de"
    await Tour(world, Language.GERMAN).take()

    tree = world.bot.tree
    registered = {*tree.get_commands(), *tree.walk_commands()}
    found = {
        "words": unmarked([*texts_in(sent(world)), *drawn]),
        "commands": {each.name for each in registered - commands if not isinstance(each, app_commands.Group)},
        "actions": set(router._actions) - actions - _NOT_REACHED,
        "posts": {kind.name for kind in kept} - posts - _SHOWN_IN_PRIVATE,
    }
    assert drawn
    assert not any(found.values()), str(found)


@pytest.mark.slow
@pytest.mark.parametrize("spoken", TRANSLATED)
async def test_all_that_the_tour_is_sent_fits_discords_limits(world, spoken):
    world.locale = {"es": "es-ES"}.get(spoken, spoken.replace("_", "-"))
    await Tour(world, spoken).take()
    assert [text for body in sent(world) for text in over_a_limit(body)] == []


def test_an_unmarked_word_is_found_even_in_a_place():
    sentence = Wide().gettext("{name} won {period}.")
    assert not unmarked([sentence.format(name="Ada", period="Dezember")])
    assert set(unmarked([sentence.format(name="Ada", period="this week")])) == {"this", "week"}


def test_a_text_over_a_limit_is_found():
    row = {"type": 1, "components": [{"type": 2, "label": "o" * 81}, {"type": 2, "label": "o" * 80}]}
    assert over_a_limit({"content": "o" * 2001, "components": [row]}) == ["o" * 2001, "o" * 81]
