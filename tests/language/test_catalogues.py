"""Each catalogue has every marked sentence, with its places, commands and markdown, and within its limit."""

import ast
import re
from collections import Counter
from functools import cache
from gettext import c2py
from string import Formatter

import pytest
from babel.messages import Catalog

from bot.language import Language
from bot.ui import translator
from scripts import translations
from scripts.translations import ROOT, TRANSLATED, forms_of

marked_sentences = cache(translations.marked_sentences)
catalogue_of = cache(translations.catalogue_of)

_COMMAND = re.compile(r"(?<![\w/}<>*])/[a-z]+")
_TYPED_COMMAND = re.compile(r"`(/[a-z]+(?: [a-z_]+(?=[ `]))*)")
_OPTION = re.compile(r"(?<![\w{])([a-z_]+):")
# The most characters in each argument of a control, by position or by name.
_LIMITS = {
    "Button": {0: 80, "label": 80},
    "Option": {0: 100, "label": 100, 3: 100, "description": 100},
    "Select": {0: 150, "placeholder": 150},
    "MemberSelect": {0: 150, "placeholder": 150},
    "Prompt": {0: 45, "heading": 45, 3: 45, "label": 45, 4: 100, "note": 100},
}
_LONGEST_DESCRIPTION = 100


@cache
def calls_in_the_source():
    paths = sorted([*ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/**/*.py")])
    return [(path, call) for path in paths for call in calls_in(ast.parse(path.read_text("utf-8")))]


def calls_in(tree):
    return [node for node in ast.walk(tree) if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)]


def places_in(text):
    """Its places, each with any conversion or format spec."""
    try:
        parts = list(Formatter().parse(text))
    except ValueError:
        return {"a lone brace"}
    return {
        name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "")
        for _, name, spec, conversion in parts
        if name is not None
    }


def typed_in(text):
    """The commands and options that it tells a member to type."""
    options = [name for code in re.findall("`[^`]+`", text) for name in _OPTION.findall(code)]
    return {*_COMMAND.findall(text), *_TYPED_COMMAND.findall(text), *options}


def gaps(marked, catalogue):
    """The sentences that are missing, unsure or no longer in the source."""
    for sentence in filter(lambda each: each.id, marked):
        entry = catalogue.get(sentence.id, sentence.context)
        if entry is None or entry.id != sentence.id or not all(forms_of(entry)):
            yield f"missing: {sentence.id}"
        elif entry.fuzzy:
            yield f"fuzzy: {sentence.id}"
    yield from (
        f"stale: {each.id}" for each in catalogue if each.id and not marked.get(each.id, each.context)
    )


def slips(catalogue):
    """What its translations have lost or changed."""
    zero_is_singular = c2py(catalogue.plural_expr)(0) == 0
    for entry in filter(lambda each: each.id and not each.fuzzy, catalogue):
        english = entry.id if entry.pluralizable else [entry.id]
        offered = set().union(*map(places_in, english), ["count"] if entry.pluralizable else [])
        for number, text in enumerate(forms_of(entry)):
            source = english[min(number, len(english) - 1)]
            if not text:
                continue
            needed = places_in(source)
            if entry.pluralizable and number == 0 and "count" in needed - places_in(text):
                needed.remove("count")
                if zero_is_singular:
                    yield f"no count for 0: {text}"
            if not needed <= places_in(text) <= offered:
                yield f"places: {text}"
            if typed_in(source) != typed_in(text):
                yield f"commands: {text}"
            if any(text.count(mark) % 2 != source.count(mark) % 2 for mark in ("**", "`", "||")):
                yield f"markdown: {text}"


def too_long(calls, catalogue):
    """The labels of controls that can't fit, even with one character in each place."""
    for call in calls:
        arguments = {**dict(enumerate(call.args)), **{each.arg: each.value for each in call.keywords}}
        for which, limit in _LIMITS.get(call.func.id, {}).items():
            for inner in calls_in(arguments[which]) if which in arguments else ():
                if found := translations.marked_by(inner):
                    yield from _over(limit, catalogue.get(found[1], found[0]))
    for entry in catalogue:
        if noted := re.search(r"[Aa]t most (\d+) characters", " ".join(entry.auto_comments)):
            yield from _over(int(noted[1]), entry)


def _over(limit, entry):
    for text in forms_of(entry) if entry else ():
        if len(re.sub(r"\{\w+\}", "x", text)) > limit:
            yield f"over {limit}: {text}"


def long_descriptions(definitions):
    for each in definitions:
        texts = [each["name"], each.get("description", "")]
        for field in ("name_localizations", "description_localizations"):
            texts += each.get(field, {}).values()
        yield from (text for text in texts if len(text) > _LONGEST_DESCRIPTION)
        yield from long_descriptions([*each.get("options", ()), *each.get("choices", ())])


def misuse(call):
    """What is wrong with a call that marks a sentence."""
    name = call.func.id
    if name not in ("tr", "tr_count", "tr_as", "translatable"):
        return None
    given = {each.arg for each in call.keywords}
    sentences = call.args[1:2] if name == "tr_as" else call.args[:2]
    branches = [
        side for each in sentences if isinstance(each, ast.IfExp) for side in (each.body, each.orelse)
    ]
    is_built = any(isinstance(each, ast.JoinedStr | ast.BinOp) for each in (*sentences, *branches))
    if is_built or any(isinstance(each, ast.Constant) for each in branches):
        return "not a literal"
    if not translations.marked_by(call):
        return None if name == "tr" else "not a literal"  # `tr` also takes a `translatable` constant
    places = set().union(*(places_in(each.value) for each in sentences))
    if not all(map(str.isidentifier, places)):
        return "not a plain place"
    if name == "tr_count":
        places.discard("count")
    return "other places" if name != "translatable" and None not in given and places != given else None


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_catalogue_is_up_to_date(language):
    """To mend it, run `scripts.translations` and fill what that leaves."""
    assert list(gaps(marked_sentences(), catalogue_of(language))) == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_translation_keeps_its_places_commands_and_markdown(language):
    assert list(slips(catalogue_of(language))) == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_label_fits_its_control(language):
    assert list(too_long([call for _, call in calls_in_the_source()], catalogue_of(language))) == []


async def test_descriptions_and_choices_fit_in_every_language(world):
    assert list(long_descriptions(await translator.translated_commands(world.bot.tree))) == []


def test_a_marked_sentence_is_a_literal_and_is_given_its_places():
    faults = [(str(path), call.lineno, why) for path, call in calls_in_the_source() if (why := misuse(call))]
    assert faults == []


def catalogue(locale, *entries, **marks):
    made = Catalog(locale)
    for sentence, translation in entries:
        made.add(sentence, translation, **marks)
    return made


def kinds(faults):
    return Counter(fault.partition(":")[0] for fault in faults)


def test_a_gap_is_found():
    marked = catalogue("en", ("Play", ""), (("A day", "{count} days"), ("", "")))
    whole = [("Play", "Spielen"), (("A day", "{count} days"), ("Ein Tag", "{count} Tage"))]
    assert not kinds(gaps(marked, catalogue("de", *whole)))
    assert kinds(gaps(marked, catalogue("de", *whole, flags=["fuzzy"]))) == {"fuzzy": 2}
    assert kinds(gaps(marked, catalogue("de", *whole, ("Gone", "Weg")))) == {"stale": 1}
    assert kinds(gaps(marked, catalogue("de", (whole[1][0], ("Ein Tag", ""))))) == {"missing": 2}
    reworded = (("A day", "Some days"), ("Ein Tag", "Einige Tage"))
    assert kinds(gaps(marked, catalogue("de", whole[0], reworded))) == {"missing": 1}


@pytest.mark.parametrize(
    ("locale", "sentence", "translation", "kind"),
    [
        ("de", "{name} won.", "{name} gewinnt.", None),
        ("de", "{name} won.", "{Name} gewinnt.", "places"),
        ("de", "{name} won.", "Gewonnen.", "places"),
        ("de", "{name} won.", "{name:d} gewinnt.", "places"),
        ("de", "{name} won.", "{name gewinnt.", "places"),
        ("de", "Use /hint.", "Nimm /tipp.", "commands"),
        ("de", "Use `/setup mend`.", "Nimm `/setup flicken`.", "commands"),
        ("de", "Add `variant:`.", "Nimm `variante:`.", "commands"),
        ("de", "Press **Undo**.", "Drück **Zurück*.", "markdown"),
        ("de", "Type `crane`.", "Tipp `crane.", "markdown"),
        ("de", ("{count} day", "{count} days"), ("Ein Tag", "{count} Tage"), None),
        ("de", ("{count} day", "{count} days"), ("Ein Tag", "Tage"), "places"),
        ("fr", ("{count} day", "{count} days"), ("Un jour", "{count} jours"), "no count for 0"),
    ],
)
def test_a_slip_is_found(locale, sentence, translation, kind):
    assert list(kinds(slips(catalogue(locale, (sentence, translation))))) == ([kind] if kind else [])


def test_a_long_label_is_found():
    calls = calls_in(ast.parse('Button(tr("Go"), go); Prompt(tr("Go"), go)'))
    assert kinds(too_long(calls, catalogue("de", ("Go", "o" * 46)))) == {"over 45": 1}
    noted = catalogue("de", ("Won", "Gewonnen"), auto_comments=["at most 6 characters."])
    assert kinds(too_long([], noted)) == {"over 6": 1}


@pytest.mark.parametrize("sentence", ["Your own settings and data", "Follow Discord"])
async def test_a_long_description_or_choice_is_found(world, monkeypatch, sentence):
    long = {sentence: "o" * 101}
    monkeypatch.setattr(
        translator, "read_sentences", lambda each, _: long if each == Language.DUTCH.catalogue else {}
    )
    assert list(long_descriptions(await translator.translated_commands(world.bot.tree))) == [long[sentence]]


@pytest.mark.parametrize(
    ("source", "why"),
    [
        ('tr("{name} won.", name=name)', None),
        ('tr("{name} won.")', "other places"),
        ('tr("Won.", name=name)', "other places"),
        ('tr_count("A day", "{count} days of {game}", days)', "other places"),
        ('tr("{mean:.2f}", mean=mean)', "not a plain place"),
        ('tr(f"{name} won.")', "not a literal"),
        ('tr("Won" if won else "Lost")', "not a literal"),
        ('tr_as("a day", word)', "not a literal"),
    ],
)
def test_a_misused_mark_is_found(source, why):
    assert misuse(ast.parse(source).body[0].value) == why
