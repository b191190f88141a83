"""A day's news, in words."""

from collections.abc import Mapping, Sequence

from bot.dates.puzzles import date_of
from bot.formats import listing, month_name
from bot.language import tr, tr_count
from bot.recaps.news import findings as news
from bot.results.render import score_in
from bot.standings.render import others_text, points_text
from bot.titles import Title
from bot.wordle.text import name_text

_MOST_NAMED = 3


def finding_text(finding: news.Finding, title: Title, day: int, names: Mapping[int, str]) -> str:
    """Write a finding about a title's day."""
    who = _bold_names(finding.players, names)
    month = month_name(date_of(day))
    match finding:
        case news.Record(score=score, days=None):
            # Translators: {score} is such as "2/6", "1:05" or "0 mistakes". {names} is one name or several.
            return "🏅 " + tr(
                "A server record: {score}, by {names}.", score=score_in(title, score), names=who
            )
        case news.Record(score=score, days=int(days)):
            return "✨ " + tr_count(
                "The best score here in {count} day: {score}, by {names}.",
                "The best score here in {count} days: {score}, by {names}.",
                days,
                score=score_in(title, score),
                names=who,
            )
        case news.PersonalBest(score=score, days=None):
            got = score_in(title, score)
            # Translators: a personal best in this server. No member's gender is known.
            return "🌟 " + tr("{name} got {score}, their best ever here.", name=who, score=got)
        case news.PersonalBest(score=score, days=int(days)):
            return "🌟 " + tr_count(
                "{name} got {score}, their best here in {count} day.",
                "{name} got {score}, their best here in {count} days.",
                days,
                name=who,
                score=score_in(title, score),
            )
        case news.Milestone(wins=wins):
            return "🔥 " + tr_count(
                "That makes {count} win in a row for {names}.",
                "That makes {count} wins in a row for {names}.",
                wins,
                names=who,
            )
        case news.StreakEnded(wins=wins):
            return "👏 " + tr_count(
                "A fine run ends for {name}, after {count} win in a row.",
                "A fine run ends for {name}, after {count} wins in a row.",
                wins,
                name=who,
            )
        case news.Escape(stuck=stuck, guesses=guesses):
            # Translators: several guesses had all but one letter right, and guess number {number} won.
            return "😅 " + tr_count(
                "{name} was one letter away {count} time in a row, and escaped on guess {number}.",
                "{name} was one letter away {count} times in a row, and escaped on guess {number}.",
                stuck,
                name=who,
                number=guesses,
            )
        case news.HardDay(days=days):
            # Translators: "your" is the whole group's.
            return "🧗 " + tr_count(
                "By your mean score, that was the hardest puzzle in {count} day.",
                "By your mean score, that was the hardest puzzle in {count} days.",
                days,
            )
        case news.EasyDay(days=days):
            return "☀️ " + tr_count(
                "Together, you had your best mean score in {count} day.",
                "Together, you had your best mean score in {count} days.",
                days,
            )
        case news.DeadHeat(score=score, field=field):
            return "🤝 " + tr_count(
                "A dead heat: {count} player got {score}.",
                "A dead heat: all {count} players got {score}.",
                field,
                score=score_in(title, score),
            )
        case news.NewLeader(margin=margin):
            # Translators: the lead of the month's table. {month} is such as "December".
            return "📈 " + tr_count(
                "{name} took the lead in {month}, by {count} point.",
                "{name} took the lead in {month}, by {count} points.",
                margin,
                name=who,
                month=month,
            )
        case news.DrewLevel():
            return "⚖️ " + _level_text(finding, month, names)
        case news.TitleSafe(days_left=left):
            return "🏆 " + tr_count(
                "Nobody can catch {name} in {month}, with {count} day to go.",
                "Nobody can catch {name} in {month}, with {count} days to go.",
                left,
                name=who,
                month=month,
            )
        case news.Chase():
            return "🏁 " + _chase_text(finding, month, names)
        case _:
            raise TypeError(f"{finding} has no sentence.")


def _level_text(level: news.DrewLevel, month: str, names: Mapping[int, str]) -> str:
    """Say who has joined the month's leaders, or has finished the month beside them."""
    places = {
        "names": _bold_names(level.players, names),
        "rivals": _bold_names(level.caught, names),
        "month": month,
        "points": points_text(level.points),
    }
    if level.is_final:
        # Translators: plural if {names} is several. {points} is such as "7 points", and isn't declined.
        return tr_count(
            "{names} finished level with {rivals} at the top of {month}, on {points}.",
            "{names} finished level with {rivals} at the top of {month}, on {points}.",
            len(level.players),
            **places,
        )
    # Translators: plural if {names} is several. {points} is such as "7 points", and isn't declined.
    return tr_count(
        "{names} drew level with {rivals} at the top of {month}, on {points}.",
        "{names} drew level with {rivals} at the top of {month}, on {points}.",
        len(level.players),
        **places,
    )


def _chase_text(chase: news.Chase, month: str, names: Mapping[int, str]) -> str:
    """Say who leads the month near its end, and who can still catch them."""
    lead = tr_count(
        "{name} leads {month} with {count} day to go.",
        "{name} leads {month} with {count} days to go.",
        chase.days_left,
        name=_bold_names(chase.players, names),
        month=month,
    )
    chasers = [
        # Translators: so many points behind the leader.
        tr_count("{name} ({count} behind)", "{name} ({count} behind)", gap, name=name_text(each, names[each]))
        for each, gap in chase.behind
    ]
    return f"{lead} " + tr("Nearest of those who can still catch up: {names}.", names=listing(chasers))


def _bold_names(players: Sequence[int], names: Mapping[int, str]) -> str:
    """List the first few players' names, and count the rest."""
    named = [f"**{name_text(player, names[player])}**" for player in players[:_MOST_NAMED]]
    if others := len(players) - len(named):
        named.append(others_text(others))
    return listing(named)
