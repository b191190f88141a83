"""Time zones, as people name them."""

import re
import unicodedata
from collections import defaultdict
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from bot.errors import Refusal, quote
from bot.formats import alternatives
from bot.language import tr, translatable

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
_OFFSET = re.compile(r"(?:utc|gmt)?_?([+−-])_?(\d\d?)(?::?([0-5]\d))?")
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
# Large places that no zone is named after.
_ALSO = {
    "Asia/Kolkata": "delhi new_delhi mumbai bangalore bengaluru chennai hyderabad india",
    "Asia/Shanghai": "beijing shenzhen china",
    "Asia/Tokyo": "osaka",
    "Asia/Ho_Chi_Minh": "hanoi",
    "America/New_York": "boston washington atlanta miami philadelphia",
    "America/Chicago": "dallas houston austin",
    "America/Los_Angeles": "san_francisco seattle san_diego portland",
    "America/Sao_Paulo": "rio rio_de_janeiro",
    "America/Toronto": "ottawa",
    "Europe/London": "manchester edinburgh glasgow uk",
    "Europe/Berlin": "munich hamburg frankfurt",
    "Europe/Madrid": "barcelona",
    "Europe/Rome": "milan",
    "Africa/Johannesburg": "cape_town",
    "Pacific/Auckland": "wellington",
}


def matching_zones(typed: str) -> list[str]:
    """Return the time zones that typed text may mean, with an exact match first."""
    wanted = _plain(typed)
    exact = _exact(wanted)
    found = [exact] if exact else []
    if wanted in _countries():  # or Spain would find Port of Spain
        found += [zone for zone in _countries()[wanted] if zone != exact]
    elif not _OFFSET.fullmatch(wanted):
        found += [zone for name, zone in _zones().items() if wanted in name and zone != exact]
    return found


def is_one_zone(typed: str) -> bool:
    """Return whether typed text names exactly one time zone."""
    return len(matching_zones(typed)) == 1 or _exact(_plain(typed)) is not None


def known_zone(typed: str) -> str:
    """Return the one time zone that typed text names, or refuse it."""
    found = matching_zones(typed)
    if is_one_zone(typed):
        return found[0]
    if 1 < len(found) <= _MOST_NAMED:
        raise Refusal(
            tr(
                "{typed} isn't one time zone: it could be {zones}.",
                typed=quote(typed),
                zones=alternatives(found),
            )
        )
    raise Refusal(
        tr(
            "{typed} isn't one time zone. Try the nearest large city, or such as `Europe/London`.",
            typed=quote(typed),
        )
    )


def zone_label(zone: str) -> str:
    """Return a time zone's name for people. Etc/GMT-2, whose sign is backwards, is UTC+2."""
    if not re.fullmatch(r"Etc/GMT[+-]\d+", zone):
        return zone
    offset = datetime(2000, 1, 1, tzinfo=ZoneInfo(zone)).utcoffset() or timedelta()
    return f"UTC{offset // timedelta(hours=1):+}"


def _exact(wanted: str) -> str | None:
    """Return the time zone that an offset, name or city matches exactly, if any."""
    if offset := _OFFSET.fullmatch(wanted):
        sign, hours, minutes = offset.groups()
        if minutes not in (None, "00"):
            return _ODD_OFFSETS.get(f"{sign.replace('−', '-')}{int(hours)}:{minutes}")
        ahead = int(hours) if sign == "+" else -int(hours)
        return f"Etc/GMT{-ahead:+}" if ahead in _WHOLE_HOURS else None
    cities = (zone for name, zone in _zones().items() if name.endswith(f"/{wanted}"))
    also = (zone for zone, places in _ALSO.items() if wanted in places.split())
    return _zones().get(wanted) or next(also, None) or next(cities, None)


def _plain(typed: str) -> str:
    """Return typed text in lower case, without accents and with underscores for spaces."""
    letters = unicodedata.normalize("NFKD", typed.strip().casefold().replace(" ", "_"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@cache
def _zones() -> dict[str, str]:
    """Return each time zone's name by its lower-case form."""
    return {zone.casefold(): zone for zone in sorted(available_timezones() - {"localtime", "Factory"})}


@cache
def _countries() -> dict[str, list[str]]:
    """Return each country's time zones, by the country's name."""
    zones = defaultdict(list)
    for code, _, zone, *_ in _rows_of("zone.tab"):
        zones[code].append(zone)
    named = {_plain(name): zones[code] for code, name in _rows_of("iso3166.tab")}
    return named | {"us": zones["US"], "usa": zones["US"]}


def _rows_of(table: str) -> list[list[str]]:
    """Read one of tzdata's tab-separated tables."""
    text = files("tzdata.zoneinfo").joinpath(table).read_text("utf-8")
    return [line.split("\t") for line in text.splitlines() if not line.startswith("#")]
