"""A challenge's post. It has no letters until the challenge has closed."""

from collections.abc import Iterator, Mapping, Sequence

from bot.formats import listing
from bot.language import tr, tr_count
from bot.play.render.games import caveats, guesses_line, more_text, rest_line, reveal_text
from bot.play.rules.games import Challenge, Game
from bot.wordle.text import countdown, dotted, escape, lines, name_text, score_text
from bot.wordle.variants import Variant

_SCORES_SHOWN = 12
_PLAYING_SHOWN = 5


def challenge_text(challenge: Challenge, games: Sequence[Game], names: Mapping[int, str]) -> str:
    """Write the text of a challenge's post, from the games that have been begun, best first."""
    named = [(name_text(game.player or 0, names.get(game.player or 0, "")), game) for game in games]
    finished = [(name, game) for name, game in named if game.over]
    rest = len(finished) - _SCORES_SHOWN
    return lines(
        dotted(
            f"### {tr('Challenge from {name}', name=escape(challenge.name))}",
            Variant(challenge.word_set).label,
            tr("hard") if challenge.hard else None,
        ),
        _ending(challenge, finished) if challenge.closed else _invitation(challenge),
        _playing([name for name, game in named if not game.over]),
        _scores(finished[:_SCORES_SHOWN], with_words=challenge.closed),
        rest_line(rest),
    )


def _invitation(challenge: Challenge) -> str:
    """Invite members to play a challenge, and say when it closes."""
    closes = " " + tr("It closes {when}.", when=countdown(challenge.closes)) if challenge.closes else ""
    return tr("Can you find the word? Everyone plays it in private.") + closes


def _ending(challenge: Challenge, finished: Sequence[tuple[str, Game]]) -> str:
    """Reveal the word and who wins. As in a table, an assisted win takes no crown."""
    word = reveal_text(challenge.answer)
    wins = [(name, game.score) for name, game in finished if game.score and not game.assisted]
    if not wins:
        was_found = any(game.score for _, game in finished)
        return f"{word} {tr('Nobody found it unaided.') if was_found else tr('Nobody found it.')}"
    best = _some([name for name, score in wins if score == wins[0][1]])
    verdict = tr_count(
        "{names} wins, in {guesses}.",
        "{names} win, in {guesses}.",
        len(best),
        names=listing(best),
        guesses=wins[0][1],
    )
    return f"{word} 👑 {verdict}"


def _playing(names: list[str]) -> str | None:
    """Say who is playing now, if anyone is."""
    return tr("Playing now: {names}", names=listing(_some(names))) if names else None


def _some(names: list[str]) -> list[str]:
    """Return the first few names, followed by a count of the rest."""
    more = len(names) - _PLAYING_SHOWN
    return [*names[:_PLAYING_SHOWN], more_text(more)] if more > 0 else names


def _scores(finished: Sequence[tuple[str, Game]], with_words: bool) -> Iterator[str]:
    """Yield each finisher's score, and their guesses if asked for."""
    for name, game in finished:
        yield dotted(f"**{score_text(game.score, game.hard)}** {name}", caveats(game))
        if with_words and game.guesses:
            yield guesses_line(game)
