"""Time zones, as people name them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib.resources import files
from itertools import chain
from zoneinfo import ZoneInfo, available_timezones

from bot.errors import Refusal, quote
from bot.formats import alternatives
from bot.language import Language, spoken_language, tr, translatable
from bot.vocabulary import languages_to_try, meanings, plain, read_cldr, spellings

USUAL_ZONES = {
    translatable("Los Angeles"): "America/Los_Angeles",
    translatable("Denver"): "America/Denver",
    translatable("Mexico City"): "America/Mexico_City",
    translatable("Chicago"): "America/Chicago",
    translatable("New York"): "America/New_York",
    translatable("São Paulo"): "America/Sao_Paulo",
    translatable("London"): "Europe/London",
    translatable("Paris, Berlin, Madrid"): "Europe/Paris",
    translatable("Athens, Helsinki"): "Europe/Athens",
    translatable("Johannesburg"): "Africa/Johannesburg",
    translatable("Dubai"): "Asia/Dubai",
    translatable("India"): "Asia/Kolkata",
    translatable("Singapore, Manila"): "Asia/Singapore",
    translatable("Tokyo, Seoul"): "Asia/Tokyo",
    translatable("Sydney"): "Australia/Sydney",
    translatable("Auckland"): "Pacific/Auckland",
}
# Babel's CLDR lacks some of these in some languages.
_OWN_NAMES = USUAL_ZONES | {translatable("Canaries"): "Atlantic/Canary"}
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+−-]) ?(\d\d?)(?::?([0-5]\d))?")
_WHOLE_HOURS = range(-12, 15)
_MOST_NAMED = 4
_ODD_OFFSETS = {
    "-9:30": "Pacific/Marquesas",
    "-3:30": "America/St_Johns",
    "+3:30": "Asia/Tehran",
    "+4:30": "Asia/Kabul",
    "+5:30": "Asia/Kolkata",
    "+5:45": "Asia/Kathmandu",
    "+6:30": "Asia/Yangon",
    "+8:45": "Australia/Eucla",
    "+9:30": "Australia/Darwin",
    "+10:30": "Australia/Adelaide",
    "+12:45": "Pacific/Chatham",
}
# Countries that keep one time, whatever other zones lie in them.
_OFFICIAL = {"CN": "Asia/Shanghai", "UA": "Europe/Kyiv"}
_WINTER_AND_SUMMER = (
    datetime(2100, 1, 15, tzinfo=UTC),
    datetime(2100, 7, 15, tzinfo=UTC),
)  # by a zone's latest rule


def matching_zones(typed: str) -> list[str]:
    """Return the time zones that typed text may mean, with an exact match first."""
    named = _named(typed)
    if len(named) > 1 or _offset_in(typed):
        return named
    wanted = _key(typed)
    in_name = [zone for name, zone in _zones().items() if wanted in name]
    begun = [zones for name, zones in _places(spoken_language()).items() if name.startswith(wanted)]
    similar = [zone for zone in chain(in_name, *begun) if "/" in zone or zone == "UTC"]  # no old aliases
    return list(dict.fromkeys([*named, *similar]))


def is_one_zone(typed: str) -> bool:
    """Return whether typed text names exactly one time zone."""
    return len(_named(typed) or matching_zones(typed)) == 1


def known_zone(typed: str) -> str:
    """Return the one time zone that typed text names, or refuse it."""
    found = matching_zones(typed)
    if is_one_zone(typed):
        return found[0]
    if len(_named(typed)) > 1 or 1 < len(found) <= _MOST_NAMED:
        raise Refusal(
            tr(
                "{typed} isn't one time zone: it could be {zones}.",
                typed=quote(typed),
                zones=alternatives(_cities_of(found)),
            )
        )
    raise Refusal(
        tr(
            "{typed} isn't one time zone. Try the nearest large city, or such as `Europe/London`.",
            typed=quote(typed),
        )
    )


def _cities_of(zones: list[str]) -> Iterator[str]:
    """Name each time zone by its city in the spoken language, if typing that finds it."""
    cldr = read_cldr(spoken_language())["time_zones"]
    own = {zone: tr(name).partition(",")[0] for name, zone in _OWN_NAMES.items()}
    for zone in zones:
        names = [own.get(zone), cldr.get(zone, {}).get("city"), zone.rpartition("/")[2].replace("_", " ")]
        yield next((name for name in names if name and _named(name) == [zone]), zone)


def zone_label(zone: str) -> str:
    """Return a time zone's name for people. Etc/GMT-2, whose sign is backwards, is UTC+2."""
    if not re.fullmatch(r"Etc/GMT[+-]\d+", zone):
        return zone
    offset = datetime(2000, 1, 1, tzinfo=ZoneInfo(zone)).utcoffset() or timedelta()
    return f"UTC{offset // timedelta(hours=1):+}"


def _named(typed: str) -> list[str]:
    """Return the time zones of the offset, place or abbreviation that text names in full."""
    if offset := _offset_in(typed):
        zone = _zone_at(*offset.groups())
        return [zone] if zone else []
    wanted = _key(typed).removeprefix("the_")
    return next(filter(None, (_places(language).get(wanted) for language in languages_to_try())), [])


def _offset_in(typed: str) -> re.Match[str] | None:
    return _OFFSET.fullmatch(plain(typed))


def _zone_at(sign: str, hours: str, minutes: str | None) -> str | None:
    """Return the time zone at an offset from UTC, if there is one."""
    if minutes not in (None, "00"):
        return _ODD_OFFSETS.get(f"{sign.replace('−', '-')}{int(hours)}:{minutes}")
    ahead = int(hours) if sign == "+" else -int(hours)
    return f"Etc/GMT{-ahead:+}" if ahead in _WHOLE_HOURS else None


def _key(name: str) -> str:
    """Return a name as the tables have it, such as `royaume_uni`."""
    return re.sub(r"[ .'-]+", "_", plain(name)).strip("_")


@cache
def _places(language: Language) -> dict[str, list[str]]:
    """Return the time zones of each place, by its name in a language. Later sources outrank earlier."""
    cldr = read_cldr(language)
    zones = set(_zones().values())
    names = [(each["city"], zone) for zone, each in cldr["time_zones"].items() if "city" in each]
    if language is Language.ENGLISH:
        names += [(zone.rpartition("/")[2], zone) for zone in reversed(_zones().values())]
        names += _zones().items()
        names += [(name, code) for code, name in _rows_of("iso3166.tab")]
    names += [(name, code) for code, name in cldr["territories"].items()]
    names += meanings(language, "places").items()
    return {
        _key(spelling).removeprefix("the_"): _countries().get(place, [place])
        for name, place in names
        if place in zones or place in _countries()
        for spelling in spellings(name)
    }


@cache
def _zones() -> dict[str, str]:
    """Return each time zone by its key, but for such as EST, which people say of a place with summer time."""
    zones = sorted(available_timezones() - {"localtime", "Factory"})
    return {_key(zone): zone for zone in zones if plain(zone) not in meanings(Language.ENGLISH, "places")}


@cache
def _countries() -> dict[str, list[str]]:
    """Return each country's time zones by its code: the best known of each that keep the same time."""
    well_known = {*USUAL_ZONES.values(), *meanings(Language.ENGLISH, "places").values()}
    by_clock: defaultdict[str, dict[object, str]] = defaultdict(dict)
    for code, _, zone, *_ in sorted(_rows_of("zone.tab"), key=lambda row: row[2] not in well_known):
        offsets = tuple(map(ZoneInfo.no_cache(zone).utcoffset, _WINTER_AND_SUMMER))
        by_clock[code].setdefault(offsets, zone)
    found = {code: list(zones.values()) for code, zones in by_clock.items()}
    return found | {code: [zone] for code, zone in _OFFICIAL.items()}


def _rows_of(table: str) -> list[list[str]]:
    """Read one of tzdata's tab-separated tables."""
    text = files("tzdata.zoneinfo").joinpath(table).read_text("utf-8")
    return [line.split("\t") for line in text.splitlines() if not line.startswith("#")]
