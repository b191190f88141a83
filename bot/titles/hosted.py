"""The games that the bot hosts. They are scored like Wordle, and are never read from a share."""

from dataclasses import replace

from bot.titles.wordle import WORDLE
from solver import WordSet

DAILY = replace(WORDLE, slug="daily", name="Tilewise daily", is_hosted=True)
# Each language's daily is a title of its own, with its own streak and table.
DAILIES = {WordSet.LIVE: DAILY} | {
    words: replace(DAILY, slug=f"daily-{words}", name=f"Tilewise daily in {words.label}", word_set=words)
    for words in WordSet
    if words.language != WordSet.LIVE.language
}
# The other games have no calendar, so they are in no table of days. They have stats and a history.
UNDATED = {  # by mode
    "practice": replace(DAILY, slug="practice", name="Practice games"),
    "race": replace(DAILY, slug="races", name="Races"),
    "together": replace(DAILY, slug="together", name="Together games"),
    "challenge": replace(DAILY, slug="challenges", name="Challenges"),
}
