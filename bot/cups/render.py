"""Cups in words."""

from collections.abc import Iterator, Sequence

from bot.cups.rules.cups import Cup, Stage, Standing
from bot.cups.rules.teams import TeamScore
from bot.dates.puzzles import date_of
from bot.formats import day_text, listing
from bot.language import tr, tr_as, tr_count, translatable, with_decimals
from bot.results.render import title_name
from bot.results.rules.ranking import Entry
from bot.standings.render import figure_text, others_text, span_name
from bot.wordle.text import dotted, escape, lines, name_text

_TEAMS = (
    ("🦊", translatable("Foxes")),
    ("🦉", translatable("Owls")),
    ("🐻", translatable("Bears")),
    ("🐸", translatable("Frogs")),
)
_SCORING = {
    (False, False): translatable("Points"),
    (False, True): translatable("Points with handicaps"),
    (True, False): translatable("Golf"),
    (True, True): translatable("Golf with handicaps"),
}
_TEAM_RULE = translatable(
    "A team's score is its members' total divided by their days, so its size doesn't matter. "
    "Your days count for it from the first that you play. A newcomer joins the smallest team."
)
_MOST_NAMED = 5  # of a team, so that four teams of the longest names fit in a post
_ROWS_IN_A_POST = 10
_LONGEST_POST = 2000
_MOST_LEADERS = 3


def no_cup_text() -> str:
    """Say what a cup is, in a server that has had none."""
    return lines(
        "### " + tr("No cup yet"),
        tr("A cup runs for a few days or weeks, alone or in teams. You take part by pasting as usual."),
        tr("Anyone with **Manage Server** can start one."),
    )


def team_name(team: int) -> str:
    """Return a team's name with its emoji."""
    emoji, name = _TEAMS[team]
    return f"{emoji} {tr(name)}"


def scoring_name(golf: bool, handicaps: bool) -> str:
    """Name a way to score a cup."""
    return tr(_SCORING[golf, handicaps])


def cup_text(standing: Standing, page: Sequence[Entry], viewer: int | None = None) -> str:
    """Write a cup's news, its teams and a page of its table. The viewer's own row is always on it."""
    own = next((entry for entry in standing.entries if entry.player == viewer), None)
    if standing.cup.is_called_off:
        return lines(_heading(standing.cup), tr("This cup was called off."))
    return lines(
        _heading(standing.cup),
        _news(standing),
        _terms(standing.cup),
        teams_text(standing),
        "**" + tr("Members") + "**" if standing.teams and page else None,
        (_row(standing, entry) for entry in page),
        ["⋯", _row(standing, own)] if own and own not in page else None,
    )


def post_text(standing: Standing) -> str:
    """Write a cup's post, with as much of the top of its table as a message has room for."""
    texts = (cup_text(standing, standing.entries[:rows]) for rows in range(_ROWS_IN_A_POST, -1, -1))
    return next(text for text in texts if len(text) <= _LONGEST_POST)


def draft_text(standing: Standing) -> str:
    """Write a cup as it would start."""
    return lines(
        _heading(standing.cup),
        tr("Change what you like, then press **Start**. I'll keep its table in one post in this channel."),
        _terms(standing.cup),
        teams_text(standing),
        "-# " + tr("Anyone else who plays joins the smallest team.") if standing.teams else None,
    )


def rules_text(standing: Standing) -> str:
    """Say how a cup is scored."""
    rules = [
        standing.table.wording.rule if standing.table else None,
        tr(_TEAM_RULE) if standing.teams else None,
    ]
    return lines(f"-# {rule}" for rule in rules if rule)


def teams_text(standing: Standing) -> str:
    """Write a cup's teams in order, each with its members."""
    return lines(line for score in standing.teams for line in _team_lines(standing, score))


def ending_text(standing: Standing) -> str:
    """Ask whether to end a cup now, and say what that does."""
    name = escape(standing.cup.name)
    if standing.today <= standing.cup.first:
        return tr("Call off **{cup}**? None of its days has ended, so it will have no winner.", cup=name)
    return tr(
        "End **{cup}** now? Yesterday will be its last day, so today's games won't count in it.", cup=name
    )


def recap_line(standing: Standing | None, puzzle: int) -> str | None:
    """Write a recap's line on the cup, as it stood after the recap's day."""
    if standing is None:
        return None
    cup = standing.cup
    lead = _lead(standing, is_final=all(day <= puzzle for day in standing.days))
    return f"🏆 **{escape(cup.name)}** · {lead}" if lead else None


def results_text(standings: Sequence[Standing], player: int) -> str:
    """Write how a member did in some finished cups."""
    return lines(*(_result(standing, player) for standing in standings))


def _result(standing: Standing, player: int) -> str | None:
    """Write how a member did in a finished cup, if they were ranked in it."""
    place = standing.place_of(player)
    if place is None:
        return None
    cup = f"**{escape(standing.cup.name)}** ({span_name(standing.cup.span)})"
    team = standing.team(player)
    if team is None:
        if place == 1:
            # Translators: a line of a member's stats. {cup} is a cup's name and dates.
            return "🏆 " + tr("Won {cup}.", cup=cup)
        return tr("Place {place} of {total} in {cup}.", place=place, total=len(standing.entries), cup=cup)
    side = team_name(team)
    if place == 1:
        return "🏆 " + tr("Won {cup} with team {team}.", cup=cup, team=side)
    return tr(
        "Place {place} of {total} in {cup} with team {team}.",
        place=place,
        total=standing.cup.teams,
        cup=cup,
        team=side,
    )


def _heading(cup: Cup) -> str:
    """Write a cup's name as a heading."""
    return f"### 🏆 {escape(cup.name)}"


def _terms(cup: Cup) -> str:
    """Write a cup's game, days and scoring in small print."""
    repeats = tr_as("what a cup does", "Repeats") if cup.repeats and cup.stage is not Stage.OVER else None
    scoring = scoring_name(cup.golf, cup.handicaps)
    return "-# " + dotted(title_name(cup.title), span_name(cup.span), scoring, repeats)


def _news(standing: Standing) -> str:
    """Say where a cup has got to, and who is ahead."""
    cup, today = standing.cup, standing.today
    is_over = cup.stage is Stage.OVER or today > cup.last
    how = tr("To take part, just play as usual.")
    if today < cup.first:
        return tr("It begins on {date}.", date=day_text(date_of(cup.first))) + f" {how}"
    if standing.table is None:
        return tr("Its game is switched off in this server, so it has no table.")
    lead = _lead(standing, is_over)
    if is_over:
        return lead or tr("It is over, and nobody was ranked in it.")
    if today in standing.days:
        day = tr("Day {day} of {days}.", day=standing.days.index(today) + 1, days=len(standing.days))
    else:
        day = tr("Today doesn't count.")
    return f"{day} {lead or how}"


def _lead(standing: Standing, is_final: bool) -> str | None:
    """Say who leads a cup or has won it, if anyone is ranked."""
    if standing.cup.teams:
        return _teams_lead(standing.leading_teams, is_final) if standing.leading_teams else None
    return _members_lead(standing.leaders, is_final) if standing.leaders else None


def _teams_lead(teams: Sequence[int], is_final: bool) -> str:
    """Say which teams lead a cup or have won it."""
    sides = listing([f"**{tr(_TEAMS[team][1])}**" for team in teams])
    if is_final:
        return tr_count("Team {teams} won.", "Teams {teams} share the win.", len(teams), teams=sides)
    return tr_count("Team {teams} leads.", "Teams {teams} are level.", len(teams), teams=sides)


def _members_lead(leaders: Sequence[Entry], is_final: bool) -> str:
    """Say which members lead a cup or have won it, or how many if they are many."""
    level = len(leaders)
    if level > _MOST_LEADERS:
        if is_final:
            return tr_count("{count} member won.", "{count} members share the win.", level)
        return tr_count("{count} member leads.", "{count} members share the lead.", level)
    who = listing([f"**{name_text(each.player, each.name)}**" for each in leaders])
    if is_final:
        return tr_count("{names} won.", "{names} share the win.", level, names=who)
    return tr_count("{names} leads.", "{names} share the lead.", level, names=who)


def _team_lines(standing: Standing, score: TeamScore) -> Iterator[str]:
    """Yield a team's line, and its members under it."""
    name = f"**{team_name(score.team)}**"
    if score.figure is None:
        yield name
    elif standing.cup.golf:
        yield f"`{score.place:>2}` {name} · " + tr_count(
            "{count} stroke a day", "{count} strokes a day", with_decimals(score.figure, 2)
        )
    else:
        yield f"`{score.place:>2}` {name} · " + tr_count(
            "{count} point a day", "{count} points a day", with_decimals(score.figure, 2)
        )
    members = sorted(standing.members(score.team).items(), key=lambda member: member[1].casefold())
    names = [name_text(*member) for member in members[:_MOST_NAMED]]
    if others := len(members) - len(names):
        names.append(others_text(others))
    yield "-# " + (listing(names) if names else tr("Nobody yet"))


def _row(standing: Standing, entry: Entry) -> str:
    """Write a member's line in a cup's table."""
    assert standing.table, "the entry is from it"
    team = standing.team(entry.player)
    who = name_text(entry.player, entry.name)
    if team is not None:
        who = f"{_TEAMS[team][0]} {who}"
    figure = figure_text(standing.table, entry) if entry.games else tr("not ranked")
    return f"`{entry.place or '-':>2}` {who} · {figure}"
