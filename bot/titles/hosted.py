"""The games that the bot hosts. They are scored like Wordle, and are never read from a share."""

from dataclasses import replace

from bot.formats import language_name
from bot.language import tr, translatable
from bot.titles.title import Title
from bot.titles.wordle import WORDLE
from solver import WordSet

DAILY = replace(WORDLE, slug="daily", name=translatable("Tilewise daily"), is_hosted=True)
# Each language's daily is a title of its own, with its own streak and table.
DAILIES = {WordSet.LIVE: DAILY} | {
    words: replace(DAILY, slug=f"daily-{words}", name=f"Tilewise daily in {words.label}", word_set=words)
    for words in WordSet
    if words.language != WordSet.LIVE.language
}
# The other games have no calendar, so they are in no table of days. They have stats and a history.
UNDATED = {  # by mode
    "practice": replace(DAILY, slug="practice", name=translatable("Practice games")),
    "race": replace(DAILY, slug="races", name=translatable("Races")),
    "together": replace(DAILY, slug="together", name=translatable("Together games")),
    "challenge": replace(DAILY, slug="challenges", name=translatable("Challenges")),
}


def shown_name(title: Title) -> str:
    """Return a title's name in the language being spoken. Only those that the bot hosts are translated."""
    if not title.is_hosted:
        return title.name
    if title.word_set is WordSet.LIVE:
        return tr(title.name)
    return tr("Tilewise daily in {language}", language=language_name(title.word_set.language))
