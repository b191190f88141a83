"""`/compare`: two members side by side."""

import discord
from discord import app_commands

from bot.errors import Refusal
from bot.language import tr, translatable
from bot.stats.comparisons.render import comparison_text, form_chart
from bot.stats.comparisons.rules import Comparison
from bot.stats.services import Records
from bot.titles import UNDATED, title_of
from bot.ui.actions import Action, Reply
from bot.ui.fields import SlugField
from bot.ui.handlers import private
from bot.ui.parts import Part
from bot.ui.replies import signed
from bot.ui.request import Request
from bot.ui.screen import Button, Screen
from bot.wordle.text import name_text
from cogs.results.choosing import TITLE_HELP, own_titles, read_slug, title_rows


@app_commands.command(description=translatable("You and another member, on the days that both played"))
@app_commands.describe(
    member=translatable("With whom"), other=translatable("In place of you"), record=TITLE_HELP
)
@app_commands.autocomplete(record=own_titles)
@app_commands.guild_only()
@app_commands.guild_install()
@private
async def compare(
    request: Request,
    member: discord.User,
    other: discord.User | None = None,
    record: str | None = None,
    *,
    records: Records,
) -> Screen:
    """Compare two members, one of whom is by default the player."""
    request.check_in_server()
    if member.id == (one := (other or request.player).id):
        raise Refusal(tr("Pick two different members."))
    slug = await read_slug(records, request.player, record)
    return await request.show(Compare(one, member.id, slug))


class Compare(Action, name="vs"):
    """Shows two members' records, on the days that both played."""

    one: int
    other: int
    slug: SlugField | None = None

    async def run(self, request: Request, *, records: Records) -> Screen:
        """Draw the comparison, with a chart of their form."""
        viewer = request.player
        if self.slug and title_of(self.slug) in UNDATED.values():
            raise Refusal(tr("Games of that kind have no days to compare. Try `/stats` with a `member`."))
        one = await records.history(viewer, self.slug, self.one, for_others=True)
        other = await records.history(viewer, one.title.slug, self.other, for_others=True)
        both = Comparison.of(one.title, one.ranked, other.ranked)
        with request.for_audience():
            names = name_text(self.one, one.name), name_text(self.other, other.name)
            text = comparison_text(both, names, (one.stats.won, other.stats.won), one.palette)
            post = (
                [Button(tr("Post"), PostComparison(self.one, self.other, one.title.slug))]
                if both.days
                else []
            )
            shared = [
                slug
                for slug in one.offered
                if slug in other.offered and title_of(slug) not in UNDATED.values()
            ]
            rows = title_rows(one.title.slug, shared, lambda slug: Compare(self.one, self.other, slug), post)
            screen = Screen(text, rows, form_chart(both, one.palette))
            return signed(screen, request) if self.reply is Reply.POST else screen


class PostComparison(Compare, name="pvs"):  # short, since its id holds three members and a slug
    """Posts a comparison in the channel."""

    reply = Reply.POST


PART = Part(commands=[compare], actions=[Compare, PostComparison])
