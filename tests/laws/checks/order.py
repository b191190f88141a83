"""Law 2. The same messages give the same results in any order, live or imported."""

from contextlib import contextmanager
from itertools import product
from random import Random

from tests.laws.cast import DM, MEMBERS, PASTED, SERVERS
from tests.laws.checks.law import Law
from tests.laws.driver import Bot
from tests.laws.messages import Form
from tests.laws.story import Act


class Order(Law):
    def __init__(self, story, bot):
        super().__init__(story, bot)
        self._told_otherwise = set()  # results that rest on more than the surviving messages say

    def after(self, step):
        if step.act in (Act.REPLACE, Act.REMOVE):
            self._told_otherwise.update(step.keys)
        if step.act is Act.EDIT:
            # An import sees only the last text, so it can't know that a correction keeps its place in line.
            self._told_otherwise.update(key for key in step.keys if key in step.before)
        if step.message in self.story.ignored:
            self._told_otherwise.update(step.keys)
        if step.act is Act.POST and step.message not in self.story.ignored:
            self.a_summary_is_of_yesterday(step.message)

    def at_end(self):
        surviving = [message for message in self.story.messages if not message.is_deleted]
        imported = self._imported(surviving)
        differences = self._shuffled(surviving).items() ^ imported.items()
        assert not differences, differences
        self.an_import_finds_what_was_seen_live(imported)

    def a_summary_is_of_yesterday(self, message):
        for claim in message.claims:
            if claim.form in (Form.SUMMARY_WIN, Form.SUMMARY_LOSS) and claim.key not in self.story.removed:
                assert claim.key in self.story.results, message

    def an_import_finds_what_was_seen_live(self, imported):
        story = self.story
        unsure = set(self._told_otherwise)
        unsure |= {claim.key for message in story.ignored for claim in message.claims}
        brought = {(parcel.server, parcel.key) for parcel in story.reach.brought}  # by no message
        seen = {(place, key) for place in (DM, *SERVERS) for key in story.results_in(place)}
        for place, key in sorted((imported.keys() | seen) - brought, key=repr):
            if key.game in PASTED and key not in unsure:
                live = story.results_in(place).get(key)
                assert _unmarked(live) == _unmarked(imported.get((place, key))), (place, key)

    def _imported(self, messages):
        with self._fresh_bot() as bot:
            for server in SERVERS:
                own = sorted((each for each in messages if each.server is server), key=lambda each: each.id)
                bot.scan(server, own, is_import=True)
            for message in messages:
                if message.server is DM:
                    bot.read(message)
            return _all_results(bot, messages)

    def _shuffled(self, messages):
        with self._fresh_bot() as bot:
            for message in Random(len(messages)).sample(messages, len(messages)):
                bot.read(message)
            return _all_results(bot, messages)

    @contextmanager
    def _fresh_bot(self):
        bot = Bot(self.bot.host, self.story.now)
        try:
            yield bot
        finally:
            bot.discard()


def _all_results(bot, messages):
    games = {claim.key.game for message in messages for claim in message.claims}
    found = {}
    for member, game in product(MEMBERS, games):
        found |= {(DM, key): each for key, each in bot.results(member, game).items()}
        for server in game.servers:
            found |= {(server, key): each for key, each in bot.results_in(server, member, game).items()}
    return found


def _unmarked(result):
    """Hints aren't messages, and an import sees no edit or deletion."""
    return result and result._replace(is_assisted=False, is_changed=False)
