"""Time zones, as people name them."""

import re
import unicodedata
from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.rules.errors import Refusal, quote

_OFFSET = re.compile(r"(?:utc|gmt)?_?([+−-])_?(\d\d?)(?::?([0-5]\d))?")
_WHOLE_HOURS = range(-12, 15)
_FIXED = {"5:30": "Asia/Kolkata", "5:45": "Asia/Kathmandu", "3:30": "Asia/Tehran", "4:30": "Asia/Kabul"}
_FIXED |= {"6:30": "Asia/Yangon", "9:30": "Australia/Darwin", "8:45": "Australia/Eucla"}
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
    """`new york` finds America/New_York. An exact match comes first."""
    wanted = _plain(typed)
    exact = _exact(wanted)
    found = [exact] if exact else []
    if not _OFFSET.fullmatch(wanted):
        found += [zone for name, zone in _zones().items() if wanted in name and zone != exact]
    return found


def known_zone(typed: str) -> str:
    found = matching_zones(typed)
    if len(found) == 1 or _exact(_plain(typed)):
        return found[0]
    raise Refusal(f"{quote(typed)} isn't one time zone. Pick one from the list, such as `Europe/London`.")


def zone_label(zone: str) -> str:
    """The names of fixed offsets have their signs backwards: Etc/GMT-2 is UTC+2."""
    if not re.fullmatch(r"Etc/GMT[+-]\d+", zone):
        return zone
    offset = datetime(2000, 1, 1, tzinfo=ZoneInfo(zone)).utcoffset() or timedelta()
    return f"UTC{offset // timedelta(hours=1):+}"


def _exact(wanted: str) -> str | None:
    if offset := _OFFSET.fullmatch(wanted):
        sign, hours, minutes = offset.groups()
        if minutes not in (None, "00"):
            return _FIXED.get(f"{int(hours)}:{minutes}") if sign == "+" else None
        ahead = int(hours) if sign == "+" else -int(hours)
        return f"Etc/GMT{-ahead:+}" if ahead in _WHOLE_HOURS else None
    cities = (zone for name, zone in _zones().items() if name.endswith(f"/{wanted}"))
    also = (zone for zone, places in _ALSO.items() if wanted in places.split())
    return _zones().get(wanted) or next(also, None) or next(cities, None)


def _plain(typed: str) -> str:
    letters = unicodedata.normalize("NFKD", typed.strip().casefold().replace(" ", "_"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@cache
def _zones() -> dict[str, str]:
    return {zone.casefold(): zone for zone in sorted(available_timezones() - {"localtime", "Factory"})}
