"""Law 4 against a true calendar, which the bot has to find wherever the posts leave no doubt."""

from contextlib import contextmanager
from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.laws.cast import ADA, BEN, CLEO, DEV, EAST, FLAGLE, LEARNED, SERVERS, TERMO, moment_on
from tests.laws.driver import Bot
from tests.laws.messages import Form, Message, claim_of, share_text

_MONDAY = 2032  # 11 January 2027. No season ends in this week, so any of its days may still move.
_WEEK = range(_MONDAY, _MONDAY + 7)
_ids = count(1)


def paste(member, server, game, day, sent, number=None):
    claim = claim_of(member, game, day, Form.OWN, 3, number=number)
    return Message(next(_ids), server, sent, member, (claim,), share_text(claim))


def punctual(member, server, game, day):
    return paste(member, server, game, day, moment_on(day, server.zone, hour=12))


def after_midnight(member, server, game, day):
    return paste(member, server, game, day, moment_on(day + 1, server.zone, hour=0))


@contextmanager
def having_read(host, messages):
    bot = Bot(host, max(message.sent for message in messages))
    try:
        for message in messages:
            bot.read(message)
        yield bot
    finally:
        bot.discard()


def assert_true_days(bot, messages):
    for message in messages:
        [claim] = message.claims
        assert bot.results(message.author, claim.key.game)[claim.key].day == claim.day


@settings(max_examples=25)
@given(
    game=st.sampled_from(LEARNED),
    server=st.sampled_from(SERVERS),
    late=st.sets(st.sampled_from(_WEEK[:-1])),
    wild=st.sampled_from([None, 12, 20150, 999_999]),
    wild_day=st.sampled_from(_WEEK),
    dice=st.randoms(use_true_random=True),
)
def test_law_04_two_punctual_members_outvote_a_late_one(host, game, server, late, wild, wild_day, dice):
    days = [day for day in _WEEK if game.number_on(day) != game.number_on(day - 1)]
    messages = [punctual(member, server, game, day) for day in days for member in (ADA, BEN)]
    messages += [after_midnight(CLEO, server, game, day) for day in days if day in late]
    strays = [paste(DEV, server, game, wild_day, moment_on(wild_day, server.zone, 9), wild)] if wild else []
    everything = messages + strays
    with having_read(host, dice.sample(everything, len(everything))) as bot:
        assert_true_days(bot, messages)
        assert all(result.is_late for result in bot.results(DEV, game).values())


@settings(max_examples=15)
@given(late=st.sets(st.sampled_from(_WEEK[:-1:2])), dice=st.randoms(use_true_random=True))
def test_law_04_a_lone_members_late_post_goes_to_its_numbers_day(host, late, dice):
    messages = [(after_midnight if day in late else punctual)(ADA, EAST, TERMO, day) for day in _WEEK]
    with having_read(host, dice.sample(messages, len(messages))) as bot:
        assert_true_days(bot, messages)


@settings(max_examples=10)
@given(played=st.sets(st.sampled_from(_WEEK), min_size=1))
def test_law_04_a_lone_punctual_member_may_miss_days_of_a_game_that_rests(host, played):
    days = [day for day in sorted(played) if FLAGLE.number_on(day) != FLAGLE.number_on(day - 1)]
    messages = [punctual(ADA, EAST, FLAGLE, day) for day in days or _WEEK[1:2]]
    with having_read(host, messages) as bot:
        assert_true_days(bot, messages)


@settings(max_examples=15)
@given(repeats=st.lists(st.sampled_from(SERVERS), min_size=1, max_size=3), day=st.sampled_from(_WEEK[2:-1]))
def test_law_04_an_erased_member_is_still_one_witness(host, repeats, day):
    others = [punctual(BEN, EAST, TERMO, day - 2), punctual(DEV, EAST, TERMO, day)]
    late = [paste(ADA, server, TERMO, day - 1, moment_on(day, server.zone, hour=11)) for server in repeats]
    with having_read(host, others + late) as bot:
        bot.erase(ADA)
        bot.read(paste(CLEO, EAST, TERMO, day, moment_on(day, EAST.zone, hour=12), number=12))
        assert_true_days(bot, others)
