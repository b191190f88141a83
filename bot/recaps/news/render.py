"""A day's news, in words."""

from collections.abc import Mapping, Sequence

from bot.dates.puzzles import date_of
from bot.formats import listing
from bot.recaps.news import findings as news
from bot.results.render import score_in
from bot.titles import Title
from bot.wordle.text import count, name_text

_MOST_NAMED = 3


def finding_text(finding: news.Finding, title: Title, day: int, names: Mapping[int, str]) -> str:
    """Write a finding about a title's day."""
    who = _bold_names(finding.players, names)
    month = f"{date_of(day):%B}"
    match finding:
        case news.Record(score=score, days=None):
            return f"🏅 A server record: {score_in(title, score)}, by {who}."
        case news.Record(score=score, days=int(days)):
            return f"✨ The best score here in {days} days: {score_in(title, score)}, by {who}."
        case news.PersonalBest(score=score, days=None):
            return f"🌟 {who} got {score_in(title, score)}, their best ever here."
        case news.PersonalBest(score=score, days=int(days)):
            return f"🌟 {who} got {score_in(title, score)}, their best here in {days} days."
        case news.Milestone(wins=wins):
            return f"🔥 That makes {wins:,} wins in a row for {who}."
        case news.StreakEnded(wins=wins):
            return f"👏 A fine run ends for {who}, after {wins:,} wins in a row."
        case news.Escape(stuck=stuck, guesses=guesses):
            return f"😅 {who} was one letter away {stuck} times in a row, and escaped on guess {guesses}."
        case news.HardDay(days=days):
            return f"🧗 By your mean score, that was the hardest puzzle in {days} days."
        case news.EasyDay(days=days):
            return f"☀️ Together, you had your best mean score in {days} days."
        case news.DeadHeat(score=score, field=field):
            return f"🤝 A dead heat: all {field:,} players got {score_in(title, score)}."
        case news.NewLeader(margin=margin):
            return f"📈 {who} took the lead in {month}, by {count(margin, 'point')}."
        case news.DrewLevel(caught=caught, points=points):
            rivals = _bold_names(caught, names)
            return f"⚖️ {who} drew level with {rivals} at the top of {month}, on {count(points, 'point')}."
        case news.TitleSafe(days_left=left):
            return f"🏆 Nobody can catch {who} in {month}, with {count(left, 'day')} to go."
        case news.Chase(days_left=left, behind=behind):
            chasers = listing([f"{name_text(each, names[each])} ({gap} behind)" for each, gap in behind])
            return (
                f"🏁 {who} leads {month} with {count(left, 'day')} to go. "
                f"Nearest of those who can still catch up: {chasers}."
            )
        case _:
            raise TypeError(f"{finding} has no sentence.")


def _bold_names(players: Sequence[int], names: Mapping[int, str]) -> str:
    """List the first few players' names, and count the rest."""
    named = [f"**{name_text(player, names[player])}**" for player in players[:_MOST_NAMED]]
    more = len(players) - len(named)
    return listing([*named, f"{more:,} more"] if more else named)
