"""`/openers` and `/traps`: private, with a Post button."""

from dataclasses import replace
from typing import Literal

from discord import app_commands

from bot.render.charts import feedback_chart, heat_map
from bot.render.hints import words_table
from bot.render.studies import best_openings_text, rated_opening_text, trap_text, traps_heading, word_set_note
from bot.render.text import lines
from bot.rules.openings import read_opening
from bot.rules.traps import read_pattern, written
from bot.ui.buttons import Action, Interaction, button
from bot.ui.cog import Cog, choices, player_of
from bot.ui.consent import asks_first
from bot.ui.paging import page_of
from bot.ui.replies import in_place, posting, private
from bot.ui.router import handles
from bot.ui.screen import Screen
from solver import WordSet

_WORD_SET_HELP = "Today's words (live), the original answers, or all original guesses"
_TRAPS_A_PAGE = 24


class StudyCommands(Cog):
    @app_commands.command(description="The best opening words and sets, or a rating of your own")
    @app_commands.describe(
        words="One to three opening words to rate", by="What to rank the best by", word_set=_WORD_SET_HELP
    )
    @app_commands.choices(word_set=choices(WordSet))
    @private
    async def openers(
        self,
        interaction: Interaction,
        words: str | None = None,
        by: Literal["bits", "letters"] = "bits",
        word_set: str = "live",
    ) -> Screen | None:
        opening = "-".join(read_opening(words, WordSet(word_set))) if words else None
        return await self._openers(interaction, WordSet(word_set), by, opening)

    async def _openers_screen(
        self, interaction: Interaction, words: WordSet, by: str, opening: str | None
    ) -> Screen:
        player, studies = player_of(interaction), self.services.studies
        row, palette = (
            [button("Post", Action.POST_OPENERS, player.id, words, by, opening)],
            await studies.palette(player),
        )
        if opening:
            rated = await studies.rate_opening(player, tuple(opening.split("-")), words)
            chart = feedback_chart(rated.opening.words[0], rated.feedback_chances, palette)
            return Screen(rated_opening_text(rated), [row], chart)
        best = await studies.best_openings(player, by, words)
        label, other = ("By letter score", "letters") if by == "bits" else ("By bits", "bits")
        row.append(button(label, Action.OPENERS, player.id, words, other, None))
        return Screen(best_openings_text(best), [row], heat_map(best.letter_counts, palette))

    @asks_first(Action.OPENERS)
    async def _openers(
        self, interaction: Interaction, words: WordSet, by: str, opening: str | None
    ) -> Screen:
        return await self._openers_screen(interaction, words, by, opening)

    _on_openers = handles(Action.OPENERS)(in_place(_openers))

    @handles(Action.POST_OPENERS)
    @posting
    async def _post_openers(
        self, interaction: Interaction, words: WordSet, by: str, opening: str | None
    ) -> Screen:
        return replace(await self._openers_screen(interaction, words, by, opening), rows=())

    @app_commands.command(description="Word families that can lose a game, or one family's words")
    @app_commands.describe(pattern="Four letters and a blank, such as: _ight", word_set=_WORD_SET_HELP)
    @app_commands.choices(word_set=choices(WordSet))
    @private
    async def traps(
        self, interaction: Interaction, pattern: str | None = None, word_set: str = "live"
    ) -> Screen | None:
        return await self._traps(
            interaction, WordSet(word_set), read_pattern(pattern) if pattern else None, 0
        )

    @asks_first(Action.TRAPS)
    async def _traps(
        self, interaction: Interaction, words: WordSet, pattern: str | None, page: int
    ) -> Screen:
        return await self._traps_screen(interaction, words, pattern, page)

    _on_traps = handles(Action.TRAPS)(in_place(_traps))

    @handles(Action.POST_TRAPS)
    @posting
    async def _post_traps(
        self, interaction: Interaction, words: WordSet, pattern: str | None, page: int
    ) -> Screen:
        return replace(await self._traps_screen(interaction, words, pattern, page), rows=())

    async def _traps_screen(
        self, interaction: Interaction, words: WordSet, pattern: str | None, number: int
    ) -> Screen:
        player = player_of(interaction)
        post = button("Post", Action.POST_TRAPS, player.id, words, pattern, number)
        if pattern:
            text = trap_text(*await self.services.studies.trap(player, pattern, words))
            return Screen(lines(text, word_set_note(words)), [[post]])
        families = await self.services.studies.traps(player, words)
        page = page_of(families, number, _TRAPS_A_PAGE)
        listed = words_table([(written(family.pattern), str(len(family.words))) for family in page.items])
        text = lines(traps_heading(len(families)), listed, word_set_note(words), page.label)
        return Screen(text, [[*page.buttons(Action.TRAPS, player.id, words, None), post]])
