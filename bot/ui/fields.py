"""Values that need a short written form to be an action's field."""

from textwrap import wrap
from typing import Annotated, TypeAlias

from pydantic import AfterValidator, PlainSerializer, PlainValidator

from bot.dates.periods import Span
from bot.solving.rules.advice import Style
from bot.titles import find_title
from bot.wordle.judge import LENGTH
from bot.wordle.variants import Variant
from solver import Turn

_AS_DIGITS = str.maketrans("byg", "012")


def _pack(turns: tuple[Turn, ...]) -> str:
    """Write `crane bybbg` as `crane1d`, so that six rows fit in an id. Any length but five comes first."""
    length = len(turns[0].guess) if turns else LENGTH
    digits = _hex_digits(length)
    rows = "".join(f"{turn.guess}{int(turn.feedback.translate(_AS_DIGITS), 3):0{digits}x}" for turn in turns)
    return rows if length == LENGTH else f"{length}{rows}"


def _unpack(text: str) -> tuple[Turn, ...]:
    """Decode the turns that are packed into a button's id."""
    length = int(text[0]) if text[:1].isdigit() else LENGTH
    rows = wrap(text.removeprefix(str(length)), length + _hex_digits(length))
    return tuple(Turn(row[:length], _feedback(int(row[length:], 16), length)) for row in rows)


def _hex_digits(length: int) -> int:
    """Return how many hexadecimal digits a feedback of this length needs."""
    return len(f"{3**length - 1:x}")


def _feedback(code: int, length: int) -> str:
    """Decode a feedback from its number in base three."""
    return "".join("byg"[code // 3**power % 3] for power in reversed(range(length)))


def _known(slug: str) -> str:
    """Return a slug, or raise ValueError if it names no title."""
    if find_title(slug) is None:
        raise ValueError(slug)
    return slug


SlugField: TypeAlias = Annotated[str, AfterValidator(_known)]  # a title's slug
SpanField: TypeAlias = Annotated[Span, PlainValidator(Span.parse), PlainSerializer(str)]
StyleField: TypeAlias = Annotated[Style, PlainValidator(Style.parse), PlainSerializer(str)]
TurnsField: TypeAlias = Annotated[tuple[Turn, ...], PlainValidator(_unpack), PlainSerializer(_pack)]
VariantField: TypeAlias = Annotated[Variant, PlainValidator(Variant.parse), PlainSerializer(str)]
WordsField: TypeAlias = Annotated[
    tuple[str, ...],
    PlainValidator(lambda text: tuple(text.split("-"))),
    PlainSerializer(lambda words: "-".join(words)),
]
