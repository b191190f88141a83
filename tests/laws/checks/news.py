"""Law 11 for the recap. Each sentence is read back from its words, and counted again from the scores."""

import re
from datetime import date, timedelta
from fractions import Fraction

LOSS = 7
_NAME = re.compile(r"Member \d+")


def date_of(day):
    return date(2021, 6, 19) + timedelta(days=day)


def opening(recap):
    """The sentences between a recap's heading and its scores."""
    return [line for line in recap.partition("**Wordle** ·")[0].splitlines()[1:] if line]


class Count:
    """`grids` has each member's rows by day. The day's own sentences are checked by `kind_of`."""

    def __init__(self, grids, day, weekdays_only=False):
        self.grids, self.day = grids, day
        self.counts = lambda each: not weekdays_only or date_of(each).weekday() < 5
        self.scores = {
            name: {
                each: len(rows) if rows[-1] == "ggggg" else LOSS
                for each, rows in own.items()
                if each <= day and self.counts(each)
            }
            for name, own in grids.items()
        }
        near = range(day - 31, day + 32)
        self.month = [
            each for each in near if date_of(each).month == date_of(day).month and self.counts(each)
        ]
        self.left = [each for each in self.month if each > day]

    def kind_of(self, sentence):
        """Return the kind of a true sentence. One that is false, or of no known kind, fails."""
        for pattern, check in self.SENTENCES.items():
            if found := re.search(pattern, sentence):
                figures = [int(each) for each in found.groups()]
                assert check(self, _NAME.findall(sentence), sentence, *figures), (self.day, sentence)
                months = re.findall(r"(?:lead in|top of|\* in|leads) ([A-Z]\w+)", sentence)
                assert set(months) <= {f"{date_of(self.day):%B}"}, sentence
                return check.__name__
        raise AssertionError(f"Nothing checks {sentence!r}")

    def _on(self, day):
        return [own[day] for own in self.scores.values() if day in own]

    def _beats(self, names, rivals, score, days):
        earlier = range(self.day - days if days else 0, self.day)
        beaten = [self.scores[name][each] for name in rivals for each in earlier if each in self.scores[name]]
        return all(self.scores[name][self.day] == score for name in names) and score < min(beaten)

    def _wins_to(self, name, last):
        days = [each for each in range(last, -1, -1) if self.counts(each)]
        return next(run for run, each in enumerate(days) if self.scores[name].get(each, LOSS) == LOSS)

    def _points(self, name, days, perfect=()):
        own = self.scores.get(name, {})
        earned = sorted(LOSS - own.get(each, 1 if each in perfect else LOSS) for each in days)
        return sum(earned[len(days) // 7 :])

    def _table(self, last):
        days = [each for each in self.month if each <= last]
        return {name: self._points(name, days) for name in self.scores}

    def _leaders(self, last):
        table = self._table(last)
        return {name for name in table if table[name] == max(table.values())}

    def _means(self, days):
        fields = filter(None, map(self._on, range(self.day - days, self.day + 1)))
        return [Fraction(sum(field), len(field)) for field in fields]

    def record(self, names, _, score):
        return self._beats(names, self.scores, score, None) and score == min(self._on(self.day))

    def best_of_late(self, names, _, days, score):
        return self._beats(names, self.scores, score, days) and score == min(self._on(self.day))

    def personal_best(self, names, _, score, days=None):
        return self._beats(names, names, score, days)

    def personal_record(self, names, _, score):
        return self._beats(names, names, score, None)

    def milestone(self, names, _, wins):
        return all(self._wins_to(name, self.day) == wins for name in names)

    def streak_ended(self, names, _, wins):
        return self.scores[names[0]][self.day] == LOSS and self._wins_to(names[0], self.day - 1) == wins

    def escape(self, names, _, stuck, guesses):
        *rows, _ = self.grids[names[0]][self.day]
        is_near = all(row.count("g") == 4 for row in rows[-stuck:])
        return is_near and len(rows) >= stuck and self.scores[names[0]][self.day] == guesses

    def hard_day(self, _, __, days):
        *before, today = self._means(days)
        return today > max(before)

    def easy_day(self, _, __, days):
        *before, today = self._means(days)
        return today < min(before)

    def dead_heat(self, _, __, players, score):
        return self._on(self.day) == [score] * players

    def new_leader(self, names, _, margin):
        *_, second, first = sorted(self._table(self.day).values())
        is_new = names[0] not in self._leaders(self.day - 1)
        return self._leaders(self.day) == set(names) and is_new and first - second == margin

    def drew_level(self, names, sentence, points):
        risen, caught = (set(_NAME.findall(part)) for part in sentence.split(" level with "))
        is_timely = ("finished level" in sentence) == (not self.left)
        table, before = self._table(self.day), self._leaders(self.day - 1)
        is_top = {table[name] for name in names} == {points} == {max(table.values())}
        return is_timely and is_top and caught <= before and not risen & before

    def title_safe(self, names, _, left):
        still_open = [self.day - 1, self.day, *self.left]
        rivals = {*self.scores, "a newcomer"} - set(names)
        most = max(self._points(name, self.month, still_open) for name in rivals)
        return left == len(self.left) and most < self._points(names[0], self.month)

    def chase(self, names, sentence, left):
        leader, *chasers = names
        table = self._table(self.day)
        gaps = list(map(int, re.findall(r"\((\d+) behind", sentence)))
        least = self._points(leader, self.month)
        return (
            left == len(self.left)
            and self._leaders(self.day) == {leader}
            and gaps == [table[leader] - table[name] for name in chasers]
            and all(self._points(name, self.month, self.left) >= least for name in chasers)
        )

    SENTENCES = {  # noqa: RUF012
        r"server record: (\d)/6": record,
        r"best score here in (\d+) days: (\d)/6": best_of_late,
        r"got (\d)/6, their best ever": personal_record,
        r"got (\d)/6, their best here in (\d+) days": personal_best,
        r"makes (\d+) wins in a row": milestone,
        r"run ends for .* after (\d+) wins": streak_ended,
        r"one letter away (\d) times in a row, and escaped on guess (\d)": escape,
        r"hardest puzzle in (\d+) days": hard_day,
        r"best mean score in (\d+) days": easy_day,
        r"all (\d+) players got (\d)/6": dead_heat,
        r"took the lead in \w+, by (\d+) point": new_leader,
        r"(?:drew|finished) level .* on (\d+) point": drew_level,
        r"Nobody can catch .* with (\d+) days? to go": title_safe,
        r"with (\d+) days? to go\. .* can still catch up": chase,
    }
