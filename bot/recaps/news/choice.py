"""Which of a day's findings a recap tells."""

from collections.abc import Collection

from bot.recaps.news import feats, race
from bot.recaps.news.findings import Finding
from bot.recaps.news.past import Past

_FINDERS = (
    race.lead_changes,
    race.run_in,
    feats.records,
    feats.personal_bests,
    feats.milestones,
    feats.ended_streaks,
    feats.escapes,
    feats.extremes,
    feats.dead_heats,
)
_MOST_TOLD = 2
_WORTH_TELLING = 7  # once a week
_STALER = 2  # for each of the two days before that had the same kind of news


def news(past: Past, gone: Collection[int]) -> list[Finding]:
    """Return the last day's rarest and freshest findings: no two of one kind, or about one member."""
    day = past.days[-1]
    before = past.counted.before(day)
    recent = [before, past.counted.before(before)]
    # Someone who has stopped playing may have left, without the bot's having been told.
    playing = {each for each, form in past.forms.items() if form.has_played(day) or form.has_played(before)}
    present = playing.difference(gone)
    weighed = []
    for find in _FINDERS:
        found = [each for each in find(past, day) if each.named <= present]
        if best := max(found, key=lambda each: each.rarity, default=None):
            repeats = sum(type(best) in map(type, find(past, earlier)) for earlier in recent)
            weighed.append((best.rarity / _STALER**repeats, best))
    told: list[Finding] = []
    for worth, finding in sorted(weighed, key=lambda pair: -pair[0]):
        if worth >= _WORTH_TELLING and all(set(finding.players).isdisjoint(each.players) for each in told):
            told.append(finding)
    return told[:_MOST_TOLD]
