"""The pages of `/help`. A command in a code span becomes clickable."""

import re
from collections.abc import Callable
from enum import StrEnum

from bot.language import tr, tr_as


class HelpTopic(StrEnum):
    """A page of `/help`."""

    START = "start"
    RESULTS = "results"
    GAMES = "games"
    HINTS = "hints"
    YOU = "you"
    ADMINS = "admins"

    @property
    def label(self) -> str:
        """Its name in the list of pages."""
        match self:
            case HelpTopic.START:
                return tr_as("the first page of help", "Start")
            case HelpTopic.RESULTS:
                return tr("Results")
            case HelpTopic.GAMES:
                return tr("Games")
            case HelpTopic.HINTS:
                return tr("Hints")
            case HelpTopic.YOU:
                return tr_as("a page of help", "You")
            case HelpTopic.ADMINS:
                return tr("Admins")


def help_text(topic: HelpTopic, mention: Callable[[str], str]) -> str:
    """Return a page of `/help`, with its commands made clickable."""
    return re.sub(r"`/([a-z ]+)`", lambda command: mention(command[1]), "\n".join(_page(topic)))


def _page(topic: HelpTopic) -> list[str]:
    """Return a page's lines."""
    match topic:
        case HelpTopic.START:
            return [
                "### Tilewise",
                tr("**Paste your Wordle share** as always, and I keep your score. Or choose:"),
            ]
        case HelpTopic.RESULTS:
            return [
                f"### {topic.label}",
                tr(
                    "Paste your share in a channel, or give it to `/submit`. Games in the official Wordle "
                    "app count too."
                ),
                tr("So do Connections, Strands and 37 more, unless an admin has them off."),
                "✅ " + tr("counted"),
                "☑️ " + tr("counted in part"),
                "📜 " + tr("in no table: late, or left out by an admin"),
                "🔁 " + tr("you removed it, or another result stands: tap it to swap"),
                "⚠️ " + tr("it can't be true"),
                "⏳ " + tr("not stored yet; I'll come back for it"),
                tr("Mention me, and I'll tell you why in private."),
                "",
                tr("`/today` shows who has played."),
                tr("`/stats` has your streaks, scores and calendar."),
                tr("`/history` lists your results, and can remove one."),
                tr("`/leaderboard` is this server's table, for any day, week, month or year."),
                tr("`/cup` shows its cup, played alone or in teams. An admin can start one."),
                tr("`/compare` sets you beside a friend."),
                "-# "
                + tr("To correct today's result, edit your message, or give the right share to `/submit`."),
            ]
        case HelpTopic.GAMES:
            return [
                f"### {topic.label}",
                tr("`/play` opens today's word, in private. Its `mode` has more games:"),
                "- " + tr("**race**: everyone plays one word at once, or you race me"),
                "- " + tr("**together**: one board for the channel; just type your guesses"),
                "- " + tr("**practice**: as many as you like, unranked"),
                "- " + tr("**challenge**: you pick a word for your friends"),
                tr("Its `variant` picks another language or length, and `boards` up to eight words at once."),
                "",
                tr(
                    "`/guess` guesses in the game that you touched last. In a DM with me, just type the "
                    "word under your board."
                ),
                tr("`/review` rates a finished game's skill and luck."),
                tr("`/solve` shows how I would play a word."),
            ]
        case HelpTopic.HINTS:
            return [
                f"### {topic.label}",
                tr("`/hint` suggests your next guess. Give it a **screenshot** of your board, or DM me one."),
                tr("You can also type a word and its colours: `crane bybbg`"),
                "-# " + tr("g is green, y is yellow and b is grey."),
                tr(
                    "For another language or length, type your rows and set `variant`. For Quordle and "
                    "the like, set `boards`."
                ),
                "",
                tr("Screenshots, hints from grids and these three are for classic Wordle only:"),
                tr("`/coach` finds your habits in your past games, and lets you try a turn again."),
                tr("`/openers` rates opening words."),
                tr("`/traps` lists word families that lose games."),
                "-# "
                + tr(
                    "Help with a game that I host marks it as assisted. For a daily or a challenge, I ask "
                    "first."
                ),
            ]
        case HelpTopic.YOU:
            return [
                f"### {tr('Your settings and data')}",
                tr("`/me palette` switches to high-contrast colours."),
                tr("`/me remind` sends a DM on days when you haven't played."),
                tr("`/me reviews` sends a DM after each Wordle that you paste, a few taps from its review."),
                tr("`/me words` shows your words to friends who have finished."),
                tr("`/me claim` takes a name from the Wordle app or an imported chat as yours."),
                tr("`/me language` chooses the language that I speak to you."),
                tr("`/me tracking` stops me reading your results."),
                tr("`/me export` sends you your data."),
                tr("`/me erase` deletes it."),
            ]
        case HelpTopic.ADMINS:
            return [
                f"### {tr('For admins')}",
                tr("These need the Manage Server permission."),
                tr("`/setup show` opens one panel for the usual settings."),
                tr("`/setup timezone` sets when the day turns over."),
                tr("`/setup import` reads a channel's past results."),
                tr("`/setup channels` chooses where I read."),
                tr(
                    "`/setup games` switches games on and off. To teach me another, choose **Apps > Track "
                    "this game** on a share."
                ),
                tr("`/setup language` chooses the language of my games."),
                tr("`/setup posts` chooses the language of my posts."),
                tr("`/setup recap` posts yesterday's scores each day."),
                tr("`/setup daily` posts who is playing my daily."),
                tr("`/setup champions` crowns each week, month or year."),
                tr("`/setup hints` says how hints count."),
                tr("`/setup export` gives the results as a spreadsheet."),
                tr(
                    "`/setup mend` enters, corrects, gives or strikes a result, hides a member, and "
                    "undoes any of that."
                ),
            ]
