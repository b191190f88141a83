"""Law 6. Once a screen has said that a game will be marked, nothing unmarks it. Nothing else is marked."""

from datetime import timedelta

from tests.laws.cast import DAILY, DM, SERVERS, WORDLE, live_days
from tests.laws.checks.law import Law
from tests.laws.messages import Form
from tests.laws.story import Act

# In another time zone than the server's, a hint may be for another day's puzzle. Then the paste follows soon.
_SOON = timedelta(hours=2)


class HelpSticks(Law):
    def __init__(self, story, bot):
        super().__init__(story, bot)
        self._marked = set()
        self._erased_hints = []
        self._reported = {}  # by result, every report that it has ever had

    def after(self, step):
        for key in step.keys:
            self._reported.setdefault(key, set()).update(self.story.reports.get(key, ()))
        if step.act is Act.ERASE:  # only the marks of live puzzles outlast it, since no other can be ranked
            live = live_days(self.story.now)
            self._marked -= {
                key for key in self._marked if key.member == step.member and key.number < live.start
            }
            own = [hint for hint in self.story.hints if hint.member == step.member]
            self._erased_hints += [hint for hint in own if hint.day < live.start]
        self.at_rest()
        if step.act in (Act.HINT, Act.LOOK, Act.TRACK):
            self.hosted_games_are_marked_as_screens_said()

    def at_rest(self):
        for place in (DM, *SERVERS):
            self.results_are_marked_as_screens_said(place)

    def at_end(self):
        self.hosted_games_are_marked_as_screens_said()

    def results_are_marked_as_screens_said(self, place):
        marked_dailies = {game.key for game in self.story.games.values() if game.is_marked}
        for key, result in self.story.results_in(place).items():
            if key.game is DAILY:
                assert result.is_assisted == (key in marked_dailies), key
            elif key.game is not WORDLE:
                assert not result.is_assisted, key
            elif result.is_assisted:
                assert self._may_have_had_help(key), f"{key} is marked, though no screen said so"
                # A late paste has no say in a result that was told in time.
                has_a_say = result.is_late == self.story.results[key].is_late
                if has_a_say and self._is_surely_their_game(key, result):
                    self._marked.add(key)
            else:
                assert key not in self._marked, f"{key} has lost its mark"
                assert not self._had_help(key, result), f"{key} had help, and isn't marked"

    def hosted_games_are_marked_as_screens_said(self):
        for game in self.story.games.values():
            assert self.bot.is_marked(game.player, game.id) == game.is_marked, game

    def _is_surely_their_game(self, key, result):
        """A quoted grid may be a friend's, and the app's bare score may be of a game that fits no hint."""
        return any(
            each.claim.form is not Form.QUOTED and (each.message.author or each.claim.rows)
            for each in self.story.reports.get(key, ())
            if _tells_of(each.claim, result)
        )

    def _had_help(self, key, result):
        """A fitting hint came before every report of this game."""
        reports = self.story.reports.get(key, ())
        written = [each.written for each in reports if _tells_of(each.claim, result)]
        return any(
            hint.day == key.number and hint.taken < min(written) and _fits(hint, result)
            for hint in self.story.hints
            if hint.member == key.member and written and hint not in self._erased_hints
        )

    def _may_have_had_help(self, key):
        if self._erased_a_hint(key):
            return True
        return any(
            (hint.day == key.number or report.written - hint.taken <= _SOON)
            and hint.taken < report.written
            and _fits(hint, report.claim)
            for hint in self.story.hints
            for report in self._reported.get(key, ())
            if hint.member == key.member
        )

    def _erased_a_hint(self, key):
        """An erasure keeps which puzzles had help, but not the rows."""
        erased = self.story.erased.get(key.member)
        hints = [each for each in self.story.hints if (each.member, each.day) == (key.member, key.number)]
        return erased and any(hint.taken < erased for hint in hints)


def _tells_of(claim, result):
    return claim.score == result.score and claim.rows in ((), result.rows)


def _fits(hint, game):
    """A score without its grid fits, unless the game was over before the rows that were typed."""
    if game.rows:
        return game.rows[: len(hint.rows)] == hint.rows
    return game.score is None or game.score > len(hint.rows)
