"""The pages of `/help`. A command in braces becomes clickable."""

import re
from collections.abc import Callable
from enum import StrEnum


class HelpTopic(StrEnum):
    """A page of `/help`."""

    START = "start"
    RESULTS = "results"
    GAMES = "games"
    HINTS = "hints"
    YOU = "you"
    ADMINS = "admins"


_REACTIONS = """\
✅ counted
☑️ counted in part
📜 in no table: late, or left out by an admin
🔁 you removed it, or another result stands: tap it to swap
⚠️ it can't be true
⏳ not stored yet; I'll come back for it
Mention me, and I'll tell you why in private."""

_PAGES = {
    HelpTopic.START: """\
### Tilewise
**Paste your Wordle share** as always, and I keep your score. Or choose:""",
    HelpTopic.RESULTS: f"""\
### Results
Paste your share in a channel, or give it to {{submit}}. Games in the official Wordle app count too.
So do Connections, Strands and 37 more, unless an admin has them off.
{_REACTIONS}

{{today}} shows who has played.
{{stats}} has your streaks, scores and calendar.
{{history}} lists your results, and can remove one.
{{leaderboard}} is this server's table, for any day, week, month or year.
{{cup}} shows its cup, played alone or in teams. An admin can start one.
{{compare}} sets you beside a friend.
-# To correct today's result, edit your message, or give the right share to {{submit}}.""",
    HelpTopic.GAMES: """\
### Games
{play} opens today's word, in private. Its `mode` has more games:
- **race**: everyone plays one word at once, or you race me
- **together**: one board for the channel; just type your guesses
- **practice**: as many as you like, unranked
- **challenge**: you pick a word for your friends
Its `variant` picks another language or length, and `boards` up to eight words at once.

{guess} guesses in the game that you touched last. In a DM with me, just type the word under your board.
{review} rates a finished game's skill and luck.
{solve} shows how I would play a word.""",
    HelpTopic.HINTS: """\
### Hints
{hint} suggests your next guess. Give it a **screenshot** of your board, or DM me one.
You can also type a word and its colours: `crane bybbg`
-# g is green, y is yellow and b is grey.
For another language or length, type your rows and set `variant`. For Quordle and the like, set `boards`.

Screenshots, hints from grids and these three are for classic Wordle only:
{coach} finds your habits in your past games, and lets you try a turn again.
{openers} rates opening words.
{traps} lists word families that lose games.
-# Help with a game that I host marks it as assisted. For a daily or a challenge, I ask first.""",
    HelpTopic.YOU: """\
### Your settings and data
{me palette} switches to high-contrast colours.
{me remind} sends a DM on days when you haven't played.
{me reviews} sends a DM after each Wordle that you paste, a few taps from its review.
{me words} shows your words to friends who have finished.
{me claim} takes a name from the Wordle app or an imported chat as yours.
{me tracking} stops me reading your results.
{me export} sends you your data.
{me erase} deletes it.""",
    HelpTopic.ADMINS: """\
### For admins
These need the Manage Server permission.
{setup show} opens one panel for the usual settings.
{setup timezone} sets when the day turns over.
{setup import} reads a channel's past results.
{setup channels} chooses where I read.
{setup games} switches games on and off. To teach me another, choose **Apps > Track this game** on a share.
{setup language} chooses the language of my games.
{setup recap} posts yesterday's scores each day.
{setup daily} posts who is playing my daily.
{setup champions} crowns each week, month or year.
{setup hints} says how hints count.
{setup export} gives the results as a spreadsheet.
{setup mend} enters, corrects, gives or strikes a result, hides a member, and undoes any of that.""",
}


def help_text(topic: HelpTopic, mention: Callable[[str], str]) -> str:
    """Return a page of `/help`, with its commands made clickable."""
    return re.sub(r"\{([a-z ]+)\}", lambda command: mention(command[1]), _PAGES[topic])
