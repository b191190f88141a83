"""A range of days is read however people write it, and ranks as a season does."""

import random
from datetime import date

import pytest

from bot.dates.periods import Length, Span
from bot.dates.puzzles import date_of, puzzle_on
from bot.dates.typed import read_range, read_when
from bot.errors import Refusal
from bot.standings.render import span_name
from tests.world import TODAY

BETWEEN = ["-", " - ", "\u2013", " \u2014 ", "..", "...", "…", " to ", " until ", " through "]


def spellings(first, last):
    a, b = date_of(first), date_of(last)
    yield f"{a}", f"{b}"
    yield f"#{first}", f"#{last:,}"
    yield f"Wordle {first}", f"{last}"
    yield f"{a.day} {a:%b %Y}", f"{b.day} {b:%b %Y}"
    yield f"{a:%A, %B} {a.day}, {a.year}", f"{b:%A, %B} {b.day}, {b.year}"
    yield f"{a.day} {a:%b}", f"{b.day} {b:%b %Y}"
    if first > TODAY - 360:
        yield f"{a.day} {a:%b}", f"{b.day} {b:%B}"
        yield f"{a:%b} {a.day}th", f"{b:%b} {b.day}th"
        if a.month == b.month:
            yield f"{a:%B} {a.day}", f"{b.day}"
            yield f"{a.day}", f"{b.day} {b:%b}"
    if a.month == b.month:
        yield f"{a:%b} {a.day}", f"{b.day}, {b.year}"
    if b.day > 12:
        yield f"{a:%d/%m/%Y}", f"{b:%d/%m/%Y}"
        yield f"{a:%m/%d/%y}", f"{b:%m/%d/%y}"


def test_every_spelling_gives_the_range():
    chance = random.Random(1)
    for _ in range(150):
        first = TODAY - chance.randrange(chance.choice([40, 350, 1500]))
        span = Span(Length.RANGE, first, first + chance.randint(1, chance.choice([20, 200])))
        assert read_when(span_name(span), TODAY) == span
        for start, end in spellings(span.first, span.last):
            typed = chance.choice(["", "from "]) + start + chance.choice(BETWEEN) + end
            assert read_when(chance.choice([typed, typed.upper()]), TODAY) == span, typed


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("December 1-24", "1 to 24 Dec 2026"),
        ("2026-12-01..2026-12-24", "1 to 24 Dec 2026"),
        ("1-24 Dec", "1 to 24 Dec 2026"),
        ("1 Dec to 5 Jan", "1 Dec 2026 to 5 Jan 2027"),
        ("1 Dec to today", "1 to 25 Dec 2026"),
        ("Monday to Friday", "21 to 25 Dec 2026"),
        ("oct-nov", "1 Oct to 30 Nov 2026"),
        ("2024-2025", "1 Jan 2024 to 31 Dec 2025"),
        ("25-12", "25 Dec 2026"),
        ("24-Dec", "24 Dec 2026"),
        ("2026-11", "November 2026"),
    ],
)
def test_what_is_typed_is_named(typed, name):
    assert span_name(read_when(typed, TODAY)) == name


@pytest.mark.parametrize("typed", ["24-1 Dec", "1/2-3/4", "1-32 Dec", "0-5 Dec", "1 Dec to", "#5 to #99999"])
def test_what_is_no_range_is_refused(typed):
    with pytest.raises(Refusal):
        read_when(typed, TODAY)


def test_an_upcoming_range_is_not_over():
    assert read_range("4-8 Jan", TODAY, upcoming=True).first == puzzle_on(date(2027, 1, 4))


async def test_a_range_ranks_by_points(world, ada):
    world.store(ada, {TODAY: 3, TODAY - 1: 3, TODAY - 2: 3})
    table = await ada.slash("leaderboard", when="December 1-24")
    assert "1 to 24 Dec 2026" in table
    assert "**8 points**" in table
