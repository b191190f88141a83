"""Declared calendars, with their jumps."""

from datetime import UTC, date, datetime, time, timedelta

import pytest

from bot.dates.puzzles import date_of
from bot.results.rules.shares import read_shares
from bot.titles import TITLES
from bot.titles.day_zeros import calendars_in


def day_read(text, posted, calendars=None):
    [share] = read_shares(text, datetime.combine(posted, time(12), UTC), TITLES, calendars or {}).shares
    return date_of(share.puzzle)


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("joguei term.ooo #1789 4/6", "2026-11-26"),
        ("I played contexto.me #278 and got it in 22 guesses.", "2023-06-23"),
        ("Daily Dordle #0100 4&5/7", "2022-05-04"),
        ("Wördl 260 4/6", "2022-03-06"),
        ("Costcodle #1149 3/6", "2026-11-11"),
        ("Costcodle #200 3/6", "2024-04-07"),
        ("TimeGuessr #1245 38,402/50,000", "2026-10-27"),
        ("TimeGuessr #1175 38,402/50,000", "2026-08-19"),
        ("Par🇮🇹le 635 4/6", "2023-09-30"),
        ("Par🇮🇹le n°634 4/6", "2023-09-30"),
        ("Par🇮🇹le n°365 4/6", "2022-02-01"),
        ("Par🇮🇹le n°365 4/6", "2023-01-03"),
    ],
)
def test_a_share_posted_on_its_day_is_of_that_day(text, day):
    assert day_read(text, date.fromisoformat(day)).isoformat() == day


def test_parole_in_summer_time_has_every_day_of_the_year():
    for day in (date(2026, 1, 1) + timedelta(days) for days in range(365)):
        number = (day - date(2022, 1, 3)).days - (date(2026, 3, 29) < day <= date(2026, 10, 25))
        assert day_read(f"Par🇮🇹le n°{number} 4/6", day) == day


@pytest.mark.parametrize(
    "title", [title for title in TITLES if title.renumberings], ids=lambda each: each.slug
)
def test_every_day_around_a_jump_gets_its_own_number_back(title):
    for stretch in title.renumberings:
        for day in (stretch.first_day + timedelta(days) for days in range(-5, 6)):
            assert title.calendar.date_of(title.calendar.number_on(day), today=day) == day


def test_a_new_day_0_leaves_earlier_days_alone():
    calendars = calendars_in("Termo 2027-02-28 from 2027-03-01; dordle=2022-01-25,")
    assert day_read("joguei term.ooo #1 4/6", date(2027, 3, 1), calendars) == date(2027, 3, 1)
    assert day_read("joguei term.ooo #1789 4/6", date(2026, 11, 26), calendars) == date(2026, 11, 26)
    assert day_read("Daily Dordle #0100 4&5/7", date(2022, 5, 5), calendars) == date(2022, 5, 5)
