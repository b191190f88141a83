"""Days, periods and places are read in every language that the bot speaks."""

import random
import re
import subprocess
import sys
from datetime import date

import pytest
from babel.dates import format_date, format_interval

from bot.dates.periods import Length, Span
from bot.dates.puzzles import date_of, puzzle_on
from bot.dates.typed import read_day, read_range, read_when, times_like
from bot.dates.zones import USUAL_ZONES, _countries, known_zone, matching_zones, zone_label
from bot.errors import Refusal
from bot.formats import date_text, day_text, month_name, number_text, weekday_name
from bot.language import Language, speaking, tr
from bot.mending.render import day_label
from bot.standings.render import span_name
from bot.titles import WORDLE
from bot.vocabulary import plain, section
from tests.world import TODAY

every_language = pytest.mark.parametrize("language", Language)

SAID = {
    "yesterday": ["ayer", "ontem", "gestern", "hier", "gisteren", "ieri"],
    "23 Dec": ["anteayer", "vorgestern", "avant-hier", "l'altro ieri", "le 23 déc.", "23. Dezember"],
    "today": ["hoy", "hoje", "Heute", "aujourd\u2019hui", "vandaag", "oggi"],
    "December": ["diciembre", "dezembro", "Dezember", "décembre", "dicembre", "diciembre de 2026"],
    "March": ["marzo", "março", "März", "Maerz", "mars", "maart", "mrt"],
    "last Tuesday": ["el martes pasado", "terça passada", "letzten Dienstag", "lo scorso martedì"],
    "last week": ["semana pasada", "vorige Woche", "la semaine passée", "la scorsa settimana"],
    "last year": ["el año pasado", "ano passado", "letztes Jahr", "l'année dernière", "l'anno scorso"],
    "7 days": ["últimos 7 días", "die letzten 7 Tage", "les 7 derniers jours", "afgelopen 7 dagen"],
    "Monday to Friday": ["de lunes a viernes", "segunda a sexta", "Mo-Fr", "du lundi au vendredi"],
    "1-24 Nov": [
        "del 1 al 24 de noviembre",
        "1 a 24 nov",
        "de 1º a 24 de novembro",
        "vom 1. bis zum 24. November",
        "1.-24. Nov.",
        "1.11.-24.11.2026",
        "du 1er au 24 novembre",
        "van 1 tot en met 24 november",
        "1 t/m 24 nov",
        "dall'1 al 24 novembre",
    ],
}


@every_language
def test_what_is_said_in_any_language_is_read_whichever_is_spoken(language):
    for english, sayings in SAID.items():
        meant = read_when(english, TODAY)
        with speaking(language):
            for typed in (english, *sayings, *map(plain, sayings)):
                assert read_when(typed, TODAY) == meant, typed


@every_language
def test_every_date_that_is_printed_is_read_back(language):
    chance = random.Random(language.value)
    for puzzle in (TODAY, TODAY - 1, *range(TODAY - 360, TODAY, 11)):
        day = date_of(puzzle)
        with speaking(language):
            printed = [date_text(day, skeleton) for skeleton in ("MMMd", "MMMMd", "MMMEd", "yMMMd")]
            printed += [format_date(day, "full", language.locale), day_label(puzzle, TODAY)]
            printed += [f"{weekday_name(day, short=True)} {day_text(day)}", f"#{number_text(puzzle)}"]
            months = [date_text(day, "yMMM"), date_text(day, "yMMMM"), month_name(day), month_name(day, True)]
            last = puzzle + chance.choice([1, 9, 40, 300])
            days = Span(Length.RANGE, puzzle, last)
            ranges = [span_name(days), format_interval(day, date_of(last), "yMMMd", locale=language.locale)]
        for spoken in (language, Language.ENGLISH):
            with speaking(spoken):
                for text in printed:
                    assert read_day(text, TODAY, WORDLE.calendar) == puzzle, text
                for text in months[: 4 if day.year == 2026 else 2]:
                    assert read_when(text, TODAY) == Span.around(Length.MONTH, puzzle), text
                for text in ranges:
                    assert read_when(text, TODAY) == days, text


@every_language
def test_the_name_of_every_period_is_read_back(language):
    with speaking(language):
        for span in (Span.around(length, day) for length in Length for day in (TODAY, TODAY - 55)):
            read = read_when(span_name(span), TODAY)
            assert read.first == span.first, span_name(span)
            assert read.last == span.last or span.length is Length.ALL


@every_language
def test_suggestions_are_the_same_periods_in_every_language(language):
    in_english = list(times_like("", TODAY).values())
    with speaking(language):
        assert list(times_like("", TODAY).values()) == in_english
        assert list(times_like("yest", TODAY)) == section(language, "days")["yesterday"][:1]


@every_language
@pytest.mark.parametrize(("read", "typed"), [(read_when, "?"), (read_range, "?"), (read_day, "December")])
def test_every_example_in_a_refusal_is_read(language, read, typed):
    with speaking(language):
        with pytest.raises(Refusal) as refusal:
            read(typed, TODAY, WORDLE.calendar)
        examples = [each for each in re.findall("`(.+?)`", str(refusal.value)) if each != typed]
        assert len(examples) >= 2
        for example in examples:
            assert read(example, TODAY, WORDLE.calendar)


@pytest.mark.parametrize("typed", ["3/4/2026", "3.4.26", "3-4-2026", "03.04."])
def test_figures_are_day_first_in_all_but_english(typed):
    with speaking(Language.GERMAN):
        assert read_when(typed, TODAY).last == puzzle_on(date(2026, 4, 3))
    with pytest.raises(Refusal):
        read_when(typed, TODAY)


@every_language
def test_places_are_read_whichever_language_is_spoken(language):
    meant = {
        "Europe/Berlin": ["Deutschland", "Germany", "Alemania", "München", "Muenchen", "MEZ"],
        "Europe/London": ["England", "Londres", "Royaume Uni", "United Kingdom", "BST"],
        "America/New_York": ["EST", "edt", "Nueva York"],
        "America/Los_Angeles": ["PST", "Pacific Time"],
        "Europe/Rome": ["Roma", "Italië"],
        "Europe/Amsterdam": ["the Netherlands", "Pays-Bas"],
        "America/Argentina/Buenos_Aires": ["Argentina"],
        "UTC": ["UTC"],
    }
    with speaking(language):
        for zone, places in meant.items():
            assert [known_zone(place) for place in places] == [zone] * len(places)


@every_language
def test_every_country_and_city_of_cldr_is_read(language):
    zones = {code: found[:1] for code, found in _countries().items()}
    with speaking(language):
        for code in _countries():
            assert matching_zones(language.locale.territories[code])[:1] == zones[code], code
        for zone, names in language.locale.time_zones.items():
            if "city" in names and zone.startswith("Europe/"):
                assert known_zone(names["city"]) == zone
        for place, names in section(language, "places").items():
            assert place == "US" or {known_zone(name) for name in names} == {place}


def test_every_suggested_zone_is_read_as_itself():
    for zone in matching_zones(""):
        assert zone_label(known_zone(zone_label(zone))) in (zone_label(zone), "UTC+0")


def test_reading_another_language_keeps_none_of_its_cldr_data():
    code = (
        "from babel import localedata; from bot.dates import typed, zones;"
        "typed.read_when('dicembre', 2015); zones.known_zone('Germania'); print(*localedata._cache)"
    )
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert all(name.startswith(("en", "root")) for name in loaded.split())


@pytest.mark.parametrize(
    ("language", "country", "city"),
    [
        (Language.SPANISH, "España", "Canarias"),
        (Language.SPANISH, "México", "Ciudad de México"),
        (Language.SPANISH, "Estados Unidos", "Nueva York"),
        (Language.PORTUGUESE, "Brasil", "São Paulo"),
        (Language.GERMAN, "Russland", "Moskau"),
    ],
)
def test_a_country_with_several_zones_is_told_a_city_to_type_for_each(language, country, city):
    with speaking(language):
        with pytest.raises(Refusal) as refused:
            known_zone(country)
        cities = re.split(r", | o | u | ou | oder ", str(refused.value).rstrip("."))
        assert any(each.endswith(city) for each in cities)
        assert [known_zone(each) for each in cities[1:]] == matching_zones(country)[1:]


@every_language
def test_every_place_in_the_menu_of_zones_can_be_typed(language):
    with speaking(language):
        for places, zone in USUAL_ZONES.items():
            found = [known_zone(place) for place in tr(places).split(", ")]
            assert zone in found
