"""Invented chats that East's admin imports. A twin bot hears the same pastes, but imports nothing."""

from dataclasses import replace
from itertools import count
from random import Random

import pytest

from bot.history.imports import Fate
from bot.members.rules import Player
from bot.mending.render import mend_text
from bot.results.rules.ledger import Key
from tests.history import chats
from tests.laws import cast
from tests.laws.cast import ADA, BEN, CLEO, DEV, EAST, MEMBERS, WEST, WORDLE
from tests.laws.checks import importing as laws
from tests.laws.checks.importing import record_of
from tests.laws.checks.privacy import rows_holding
from tests.laws.driver import ADMIN, Bot
from tests.laws.messages import Message
from tests.laws.views import Refused

_FIRST, _DAYS = 2000, 12
_NOW = cast.moment_on(_FIRST + _DAYS + 5, EAST.zone, hour=12)
_PEOPLE = {member.name: member.id for member in MEMBERS}
_PHONE = "+44 7700 900123"
_ids = count(1_000_000)


@pytest.fixture
def bots(host):
    made = Bot(host, _NOW), Bot(host, _NOW)
    yield made
    for bot in made:
        bot.discard()


@pytest.fixture
def bot(bots):
    return bots[0]


def chat(seed=0, days=_DAYS, people=_PEOPLE):
    return chats.history(seed, days, _FIRST, people)


def player(member):
    return Player(member.id, member.name, EAST.id)


def paste(bot, said, server=EAST):
    for each in said:
        member = next(member for member in MEMBERS if member.id == each.id)
        bot.read(Message(next(_ids), server, each.sent, member, (), each.text))


def upload(bot, said, writer="whatsapp-android-gb"):
    path = chats.WRITERS[writer](said, bot.path.parent, EAST.zone)
    return bot.call("history", "read", EAST.id, ADMIN, path)


def bring_in(bot, said, writer="whatsapp-android-gb", **chosen):
    """Import a chat. The cast are matched to their members, unless something else is chosen for them."""
    file = upload(bot, said, writer)
    chosen = {member.name: player(member) for member in MEMBERS} | chosen
    people = bot.call("history", "preview", EAST.id, file).people
    choices = {place: chosen[each.name] for place, each in enumerate(people) if each.name in chosen}
    return bot.call("history", "carry_out", EAST.id, ADMIN, file, choices)


def undo(bot, imported):
    bot.call("mending", "undo", EAST.id, ADMIN, imported.mend)


def held_by(bot, member):
    return {row[1:] for row in record_of(bot, EAST)["results"] if row[0] == member}


@pytest.mark.slow
def test_law_02_every_format_gives_what_pasting_gives(bots):
    bot, twin = bots
    paste(twin, chat())
    pasted = record_of(twin, EAST)
    assert pasted["champions"]
    for writer in chats.WRITERS:
        imported = bring_in(bot, chat(), writer)
        laws.law_02_a_file_gives_what_pasting_gives(bot, pasted)
        undo(bot, imported)


@pytest.mark.parametrize("seed", range(2))
def test_law_02_files_and_pastes_come_in_any_order(bots, seed):
    bot, twin = bots
    said = chat(seed)
    paste(twin, said)
    shorter = [each for each in said if each.sent < said[len(said) // 2].sent]
    adas = [each for each in said if each.id == ADA.id]
    steps = [(bring_in, shorter), (bring_in, said), (paste, adas)]
    for act, what in Random(seed).sample(steps, len(steps)):
        act(bot, what)
    laws.law_02_a_file_gives_what_pasting_gives(bot, record_of(twin, EAST))
    assert bot.call("history", "preview", EAST.id, upload(bot, said)).new == 0
    assert bring_in(bot, said).mend is None


@pytest.mark.parametrize("is_first", [True, False])
@pytest.mark.parametrize("wish", ["erase", "untrack", "remove"])
def test_law_12_no_import_goes_against_a_members_wish(bot, wish, is_first):
    if not is_first or wish == "remove":
        bring_in(bot, chat(days=_DAYS if wish == "remove" else 6))
        laws.law_12_an_export_has_every_row(bot, ADA)
    if wish == "erase":
        bot.erase(ADA)
    elif wish == "untrack":
        bot.set_tracked(ADA, False)
    else:
        day = min(row[1] for row in held_by(bot, ADA.id))
        bot.call("results", "remove", player(ADA), WORDLE.slug, day)
    before = record_of(bot, EAST)["results"]
    tries = [] if wish == "remove" else [Fate.STAND, Fate.LEAVE_OUT, Fate.STAND]
    for choice in [player(ADA), *tries] if is_first else [*tries, player(ADA)]:
        bring_in(bot, chat(), Ada=choice)
        laws.law_12_nothing_comes_against_a_members_wish(bot, ADA, before)
    if wish == "erase":
        laws.law_12_an_erased_member_is_gone(bot, ADA)


@pytest.mark.parametrize("seed", range(3))
def test_laws_13_and_15_imports_stay_in_their_server_and_are_undone_exactly(bots, seed):
    bot, twin = bots
    dice = Random(seed)
    for server in (EAST, WEST):
        pasted = [each for each in chat(seed + 10)[-40:] if dice.random() < 0.4]
        for each in bots:
            paste(each, pasted, server)
    for each in bots:
        each.bring(BEN, WEST)
    done = []
    for days, dev in ((5, Fate.STAND), (9, player(DEV)), (_DAYS, dice.choice([Fate.STAND, player(DEV)]))):
        before = record_of(bot, EAST)
        imported = bring_in(bot, chat(seed, days), Dev=dev)
        assert record_of(bot, EAST) != before
        laws.law_13_nothing_leaves_the_server(bot, twin, imported.mend)
        done.append((imported, before))
    for imported, before in reversed(done):
        undo(bot, imported)
        laws.law_15_undo_gives_the_state_before(bot, before)
    assert bot.call("history", "unclaimed", EAST.id) == []


def test_a_preview_proposes_plain_matches_and_stores_nothing(bot):
    paste(bot, [each for each in chat(1)[:30] if each.id == ADA.id])
    with bot.connect() as connection:
        before = list(connection.iterdump())
    file = upload(bot, chat(people={"ADA 🌻": 1, "Zed": 2, _PHONE: 3}))
    preview = bot.call("history", "preview", EAST.id, file)
    with bot.connect() as connection:
        assert list(connection.iterdump()) == before
    proposed = {each.name: each.choice for each in preview.people}
    assert proposed == {"ADA 🌻": player(ADA), "Zed": Fate.STAND, "Guest 1": Fate.STAND}
    imported = bot.call("history", "carry_out", EAST.id, ADMIN, file)
    assert 0 < imported.added == preview.new < preview.results
    [line] = bot.call("mending", "log", EAST.id).mends
    assert mend_text(line, {}) == f"A file was imported, with {imported.added} results."


def test_a_phone_number_is_known_again_but_never_stored(bot):
    bring_in(bot, chat(days=6, people={_PHONE: 1}))
    bring_in(bot, chat(people={"+1 555 010 0199": 2, _PHONE: 1}))
    assert bot.call("history", "unclaimed", EAST.id) == ["Guest 1", "Guest 2"]
    assert not rows_holding(bot, "900123")
    assert not rows_holding(bot, "good morning")


def test_a_claim_brings_a_names_results_with_their_corrections(bot):
    imported = bring_in(bot, chat(people={"Zed": 1, "Yan": 2}))
    zed = next(each.player for each in bot.call("history", "names", EAST.id) if each.name == "Zed")
    bot.call("mending", "enter", EAST.id, ADMIN, Key(zed, "wordle", min(held_by(bot, zed))[1]), "1")
    results = held_by(bot, zed)
    assert bot.call("history", "claim", player(CLEO), EAST.id, "zed") == ("Zed", len(results))
    assert (held_by(bot, CLEO.id), held_by(bot, zed)) == (results, set())
    with pytest.raises(Refused, match="someone else"):
        bot.call("history", "claim", player(CLEO), EAST.id, "Yan")
    undo(bot, imported)
    assert [row[2] for row in held_by(bot, CLEO.id)] == [1]


def test_a_name_that_is_left_out_loses_its_results_and_stays_out(bot):
    said = chat(people={"Zed": 1})
    imported = bring_in(bot, said)
    [zed] = bot.call("history", "names", EAST.id)
    assert bot.call("history", "leave_out", EAST.id, zed.id) == imported.added
    assert bring_in(bot, said).added == 0
    assert not any(record_of(bot, EAST).values())
    assert not rows_holding(bot, "Zed")


def test_a_members_own_paste_outranks_an_import(bot):
    sent = cast.moment_on(_FIRST, EAST.zone, hour=12)
    share = chats.Said("Ada", sent, chats.wordle(_FIRST, 2), ADA.id)
    bring_in(bot, [share])
    paste(bot, [replace(share, text=chats.wordle(_FIRST, 5))])
    assert [row[2] for row in held_by(bot, ADA.id)] == [5]
