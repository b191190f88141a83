"""`/openers` and `/traps`: private, with a Post button."""

from dataclasses import replace
from typing import Literal

from discord import app_commands

from bot.hints.render.hints import words_table
from bot.hints.studies.render.charts import feedback_chart, heat_map
from bot.hints.studies.render.text import (
    best_openings_text,
    plain_rating_text,
    quickest_openers_text,
    rated_opening_text,
    trap_text,
    traps_heading,
    word_set_note,
)
from bot.hints.studies.rules.openings import read_opening
from bot.hints.studies.rules.traps import read_pattern, written
from bot.hints.studies.services import Studies
from bot.language import tr, translatable
from bot.ui.actions import Action, Reply
from bot.ui.consent import perform
from bot.ui.fields import WordsField
from bot.ui.handlers import private
from bot.ui.options import choices
from bot.ui.paging import page_of
from bot.ui.parts import Part
from bot.ui.replies import signed
from bot.ui.request import Request
from bot.ui.screen import Button, Prompt, Screen
from bot.wordle.decency import fit_to_post
from bot.wordle.text import lines
from solver import WordSet

_WORD_SET_HELP = translatable("Today's words (live), the original answers, or all original guesses")
_WORD_SETS = choices(each for each in WordSet if each.is_classic)  # names, as the command line has them
_MEASURES = [
    app_commands.Choice(name=translatable("bits"), value="bits"),
    app_commands.Choice(name=translatable("letters"), value="letters"),
    app_commands.Choice(name=translatable("guesses"), value="guesses"),
]
_TRAPS_A_PAGE = 24


@app_commands.command(
    description=translatable("The best openers of five English letters, or a rating of your own")
)
@app_commands.describe(
    words=translatable("One to three opening words to rate"),
    by=translatable("What to rank the best by"),
    word_set=_WORD_SET_HELP,
)
@app_commands.choices(by=_MEASURES, word_set=_WORD_SETS)
@private
async def openers(
    request: Request,
    words: str | None = None,
    by: Literal["bits", "letters", "guesses"] | None = None,
    word_set: str = "live",
) -> Screen:
    """Show the best openers, or rate the player's own."""
    opening = read_opening(words, WordSet(word_set)) if words else ()
    if by is None:  # the older word sets are for study
        by = "guesses" if word_set == WordSet.LIVE else "bits"
    return await request.show(ShowOpeners(WordSet(word_set), by, opening))


@app_commands.command(
    description=translatable("Five-letter English word families that can lose a game, or one of them")
)
@app_commands.describe(
    pattern=translatable("Four letters and a blank, such as: _ight"), word_set=_WORD_SET_HELP
)
@app_commands.choices(word_set=_WORD_SETS)
@private
async def traps(
    request: Request, pattern: str | None = None, word_set: str = "live"
) -> Screen | Prompt | None:
    """List the traps, or show the family of one pattern."""
    return await perform(ShowTraps(WordSet(word_set), read_pattern(pattern) if pattern else None), request)


class ShowOpeners(Action, name="openers"):
    """Shows the best openings, or the rating of one."""

    word_set: WordSet
    by: Literal["bits", "letters", "guesses"]
    opening: WordsField = ()

    async def run(self, request: Request, *, studies: Studies) -> Screen:
        """Rank or rate by the chosen measure."""
        player = request.player
        post = Button(tr("Post"), PostOpeners(self.word_set, self.by, self.opening))
        palette = await studies.palette(player)
        for word in self.opening:
            fit_to_post(word)
        if self.by == "guesses":
            label = tr("Details") if self.opening else tr("Pairs and sets")
            rows = [[post, Button(label, ShowOpeners(self.word_set, "bits", self.opening))]]
            if self.opening:
                rating = await studies.rate_plainly(player, self.opening, self.word_set)
                with request.for_audience():
                    return Screen(plain_rating_text(rating), rows)
            quickest = await studies.quickest_openers(player, self.word_set)
            with request.for_audience():
                picture = heat_map(quickest.letter_counts, palette, likely=True)
                return Screen(quickest_openers_text(quickest), rows, picture)
        if self.opening:
            rated = await studies.rate_opening(player, self.opening, self.word_set)
            with request.for_audience():
                chart = feedback_chart(rated.opening.words[0], rated.feedback_chances, palette)
                return Screen(rated_opening_text(rated), [[post]], chart)
        best = await studies.best_openings(player, self.by, self.word_set)
        if self.by == "bits":
            switch = Button(tr("By letter score"), ShowOpeners(self.word_set, "letters"))
        else:
            switch = Button(tr("By bits"), ShowOpeners(self.word_set, "bits"))
        with request.for_audience():
            return Screen(best_openings_text(best), [[post, switch]], heat_map(best.letter_counts, palette))


class PostOpeners(ShowOpeners, name="post-openers"):
    """Posts a screen of `/openers` for everyone."""

    reply = Reply.POST

    async def run(self, request: Request, *, studies: Studies) -> Screen:
        """Draw the screen again, signed by the player."""
        screen = await super().run(request, studies=studies)
        with request.for_audience():
            return signed(screen, request)


class ShowTraps(Action, name="traps"):
    """Shows a page of traps, or the family of one pattern."""

    word_set: WordSet
    pattern: str | None = None
    page: int = 0
    likely: bool = True

    async def run(self, request: Request, *, studies: Studies) -> Screen:
        """Show the family if there is a pattern, and otherwise the page."""
        player = request.player
        post = Button(tr("Post"), PostTraps(self.word_set, self.pattern, self.page, self.likely))
        if self.pattern:
            is_new_help = self.reply is not Reply.POST  # what is posted is on the player's screen already
            family, separator, rare = await studies.trap(
                player, self.pattern, self.word_set, self.likely, is_new_help
            )
            with request.for_audience():
                text = lines(trap_text(family, separator, rare), word_set_note(self.word_set))
                more = [Button(tr("Show rare words"), replace(self, likely=False))] if rare else []
                return Screen(text, [[post, *more]])
        families = await studies.traps(player, self.word_set)
        page = page_of(families, self.page, _TRAPS_A_PAGE)
        with request.for_audience():
            listed = words_table([(written(family.pattern), str(len(family.words))) for family in page.items])
            text = lines(traps_heading(len(families)), listed, word_set_note(self.word_set), page.label)
            return Screen(text, [[*page.buttons(lambda number: replace(self, page=number)), post]])


class PostTraps(ShowTraps, name="post-traps"):
    """Posts a screen of `/traps` for everyone."""

    reply = Reply.POST

    async def run(self, request: Request, *, studies: Studies) -> Screen:
        """Draw the screen again, signed by the player."""
        screen = await super().run(request, studies=studies)
        with request.for_audience():
            return signed(screen, request)


PART = Part(commands=[openers, traps], actions=[ShowOpeners, PostOpeners, ShowTraps, PostTraps])
