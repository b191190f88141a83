"""Learn a game from one share. An admin says which number is the score, and whether more is better."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.errors import Refusal, quote
from bot.language import tr, translatable
from bot.results.rules.shares import Share, read_shares
from bot.titles import DAILIES, TITLES, Title, find_title, title_of
from bot.titles.amounts import DURATION
from bot.titles.dates import DATE
from bot.titles.figures import POINTS, TRIES, Figure, Shape, figures_around
from bot.titles.recipes import LONGEST_NAME, name_header, recipe_slug
from bot.titles.splitter import named_in, plain_text
from bot.titles.taught import slugs_in
from bot.titles.title import header_pattern

_LONGEST_EXAMPLE = 1000
_MOST_NAMES = 5  # that are tried
_MOST_CHOICES = 25  # that fit in a select
_MOST_GUESSES = 20  # a fraction with a higher limit is points
_NAME = re.compile(r"[^\W\d_](?:[^\W_]|[ .'!&+-]){0,23}")
_PHRASE = re.compile(r"[^\W\d_]{1,30}(?:(?:[.'-]| - (?=[^\d\n]{1,30}#\d)| {1,2})[^\W\d_]{1,30}){0,12}")
_FILLER = re.compile(
    r"\b(?:i|just|got|didn't|get|solved|played|found|scored?|today's|a|the daily|on the|of|on|in|for"
    r"|day|completed|points?|www)\b\.?",
    re.I,
)
_LINK = re.compile(r"https?://(?:www\.)?([^\s/?]*)\S*", re.I)
_NO_NAMES = ("game", "puzzle", "board", "rank", "streak", "total", "time")
_NO_SCORE = translatable("I can learn a game whose share prints its name and a score, and that one has none.")


@dataclass(frozen=True)
class Interpretation:
    """One way to read an example share: which number is its score, and whether more is better."""

    figure: Figure
    more_is_better: bool
    share: Share  # its title is the slug to teach


def example_from(text: str) -> str:
    """Return a message's text as the share reader sees it.

    It holds no markdown, so it is safe in a code block.
    """
    return plain_text(text)[:_LONGEST_EXAMPLE].strip()


def likeliest_name(example: str, now: datetime, known: Sequence[Title]) -> str:
    """Guess the name of the game in an example share, or refuse one that holds no new game."""
    known_shares = read_shares(example, now, known).shares
    # Beside a known game's share, only a plain `Name 123 4/6` is clearly another game.
    plain_names = [title_of(slug).name for slug in slugs_in(example)]
    names = [_without_opening(name) for name in plain_names] + plain_names
    if not known_shares:
        names += _names_in(example)
    namesakes = []
    for name in list(dict.fromkeys(names))[:_MOST_NAMES]:
        found = choices(example, name, now)
        if not found:
            continue
        namesake = _namesake(likeliest(found).share.title, known)
        if namesake is None:
            return name
        namesakes.append(namesake)
        if not known_shares:  # its other names would only teach the same game twice
            break
    if known_shares:
        raise _already_known(title_of(known_shares[0].title))
    if namesakes:
        raise _already_known(namesakes[0])
    raise Refusal(tr(_NO_SCORE))


def typed_name(typed: str, example: str, now: datetime) -> str:
    """Return the game's name as an admin typed it, or refuse one that isn't in the example."""
    name = " ".join(typed.split())
    if not _NAME.fullmatch(name) or not choices(example, name, now):
        raise Refusal(
            tr(
                "I can't find the game by {typed}. Give up to {most} characters of its name, as the share "
                "prints it.",
                typed=quote(typed),
                most=LONGEST_NAME,
            )
        )
    return name


def choices(
    example: str, name: str, now: datetime, more_is_better: bool | None = None
) -> list[Interpretation]:
    """Return an interpretation for each number in an example that could be its score.

    Without `more_is_better`, each has its likelier way.
    """
    places = named_in(example, header_pattern(name_header(name)))
    figures = next(filter(None, (figures_around(header, body) for header, body in places)), [])
    found = []
    for figure in (reading for each in figures if each.can_be_taught for reading in each.readings):
        is_more = _seems_points(figure) if more_is_better is None else more_is_better
        slugs = [recipe_slug(name, figures, figure, is_more)]
        if figure.shape is Shape.FRACTION and not is_more and not _has_opening(example, name):
            slugs.insert(0, f"{name}/{figure.limit}")  # which other servers' `Name 123 4/6` have too
        for title in filter(None, map(find_title, slugs)):
            shares = read_shares(example, now, [title]).shares
            if shares and shares[0].score == figure.score:
                found.append(Interpretation(figure, is_more, shares[0]))
                break
    return found[:_MOST_CHOICES]


def likeliest(found: Sequence[Interpretation]) -> Interpretation:
    """Return the interpretation whose number looks most like a score."""

    def likelihood(choice: Interpretation) -> tuple[bool, bool]:
        """Return a sort key for how likely a figure is to be the score."""
        figure = choice.figure
        is_called_a_score = bool(POINTS.fullmatch(figure.label) or TRIES.fullmatch(figure.unit))
        is_telling = figure.is_time or figure.shape is Shape.FRACTION
        return is_called_a_score or is_telling, figure.number is not None

    return max(found, key=likelihood)


def check_is_new(slug: str, known: Sequence[Title]) -> None:
    """Refuse to teach a game that has the name of one already known."""
    namesake = _namesake(slug, known)
    if namesake:
        raise _already_known(namesake)


def _namesake(slug: str, known: Sequence[Title]) -> Title | None:
    """Return the known title that has a new one's name, if any has.

    Two taught games may share a name only if their limits tell them apart, as in 4/5 and 4/6.
    """
    new = title_of(slug)
    for title in (*DAILIES.values(), *known):
        is_taught = not title.is_hosted and title not in TITLES
        has_other_limit = bool(title.out_of and new.out_of and title.out_of != new.out_of)
        if title.name.casefold() == new.name.casefold() and not (is_taught and has_other_limit):
            return title
    return None


def _already_known(title: Title) -> Refusal:
    """Return the refusal to be taught a title that the bot knows."""
    return Refusal(tr("I already know {game}. `/setup games` switches it on or off.", game=title.name))


def _seems_points(figure: Figure) -> bool:
    """Return whether a figure looks like points, of which more is better."""
    if figure.is_time or figure.shape is Shape.EXTRA or figure.score is None:
        return False
    if figure.score < 0:  # as in golf
        return bool(POINTS.fullmatch(figure.unit))
    if TRIES.fullmatch(figure.label) or TRIES.fullmatch(figure.unit):
        return False
    if figure.limit and not POINTS.fullmatch(figure.label):
        return figure.limit > _MOST_GUESSES or figure.score == 0 or bool(figure.score % 1)
    return True


def _has_opening(example: str, name: str) -> bool:
    """Return whether words come before the game's name, as in `I got Moviedle 12 3/6`."""
    plain_names = [title_of(slug).name for slug in slugs_in(example)]
    return any(each.endswith(f" {name}") for each in plain_names)


def _without_opening(name: str) -> str:
    """Strip the filler from a name that opens like a sentence, with "I"."""
    if not name.startswith("I "):
        return name
    return " ".join(_FILLER.sub(" ", name).split()) or name


def _names_in(example: str) -> list[str]:
    """Return the names that an example's game may have, the likeliest first."""
    sites = [site for site in _LINK.findall(example) if site]
    text = re.sub(f"{DATE}|{DURATION}", "\0", _LINK.sub("\0", example), flags=re.I)
    worded_lines = [line for line in text.splitlines() if _PHRASE.search(line)]
    heading = [name for line in worded_lines[:2] for name in _phrases(line)]
    in_links = re.sub(r"\W", "", "".join(sites)).casefold()
    borne_out = [name for name in heading if re.sub(r"\W", "", name).casefold() in in_links]
    first_line = [name for line in worded_lines[:1] for name in _phrases(line)]
    hashtags = re.findall(r"#([^\W\d_]{3,30})", text)
    sites_names = [max(site.split("."), key=len).capitalize() for site in sites]
    bare_sites = re.findall(r"\b[a-z]{3,15}\.[a-z]{2,3}\b", text)
    names = [*borne_out, *first_line, *hashtags, *sites_names, *bare_sites]
    return [name for name in dict.fromkeys(names) if _NAME.fullmatch(name)]


def _phrases(line: str) -> Iterator[str]:
    """Yield the phrases in a line that could be a title's name."""
    for phrase in _PHRASE.findall(_FILLER.sub("\0", line)):
        words = phrase.replace(" - ", " ").split()
        while len(" ".join(words)) > LONGEST_NAME:  # a game's modes differ in their last word
            words.pop(0)
        name = " ".join(words)
        if len(name) > 2 and name.casefold() not in _NO_NAMES:
            yield name
