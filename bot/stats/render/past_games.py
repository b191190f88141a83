"""Stats and history for the hosted games that have no calendar."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from bot.formats import day_text, number_text, percent
from bot.language import tr, tr_as, tr_count, translatable
from bot.members.rules import Palette
from bot.play.render.games import caveats, game_score, guesses_line
from bot.play.rules.games import Game
from bot.stats.rules import PastGame
from bot.wordle.decency import masked
from bot.wordle.text import dotted, lines, squares, table
from bot.wordle.variants import Variant

NO_GAMES = translatable("No finished games yet. `/play` has a `mode` for them.")

_LONGEST_BAR = 14
_MOST_SQUARES = 30  # in one entry, since clients stop drawing a page at about 200 emoji and bits of markdown


def games_stats_text(played: Sequence[PastGame]) -> str:
    """Write the figures of each variant played, and draw the scores of the most played."""
    if not played:
        return tr(NO_GAMES)
    variants = [variant for variant, _ in Counter(each.game.variant for each in played).most_common()]
    figures = []
    for variant in variants:
        alike = [each for each in played if each.game.variant == variant]
        name = variant.label or (tr("Classic") if len(variants) > 1 else None)
        figures.append(dotted(name, _figures(alike)))
    rounds_won = sum(each.won_round for each in played)
    return lines(
        figures[0],
        _bars(played, variants[0]),
        figures[1:],
        "👑 " + tr_count("Won {count} round", "Won {count} rounds", rounds_won) if rounds_won else None,
    )


def _figures(played: Sequence[PastGame]) -> str:
    """Summarise games in a line: their number, the share solved and the mean score."""
    wins = [each.game.score for each in played if each.game.score]
    return dotted(
        tr_count("{count} game", "{count} games", len(played)),
        tr("{share} solved", share=percent(len(wins) / len(played))),
        tr("mean {mean}", mean=number_text(fmean(wins), 2)) if wins else None,
    )


def _bars(played: Sequence[PastGame], variant: Variant) -> str:
    """Return a bar chart, in text, of the scores in one variant."""
    scores = Counter(each.game.score for each in played if each.game.variant == variant)
    most = max(scores.values())
    bars = [
        [str(score or "X"), f"{'█' * round(_LONGEST_BAR * scores[score] / most)} {scores[score]}".strip()]
        for score in (*range(variant.boards, variant.turns + 1), None)
    ]
    return table(bars, left=2)


def answer_text(game: Game) -> str:
    """Write a game's answer, masked by its own word set, since a page of history mixes them."""
    return masked(game.answer.upper(), game.variant.word_set)


def game_entry(past: PastGame, palette: Palette) -> str:
    """Write one hosted game of `/history`, with its grid if that is small enough."""
    game = past.game
    header = dotted(
        f"**{answer_text(game)}**",
        game.variant.label,
        day_text(past.day, year=True),
        f"**{game_score(game)}**",
        "👑 " + tr_as("of a round in a race", "won") if past.won_round else None,
        caveats(game),
    )
    if game.variant.boards * game.variant.turns * game.variant.word_set.length > _MOST_SQUARES:
        return lines(header, guesses_line(game) if game.guesses else None)
    return lines(header, (f"-# {squares(turn.feedback, palette)}" for turn in game.turns))
