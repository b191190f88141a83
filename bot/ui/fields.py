"""Values that need a short written form to be an action's field."""

from itertools import product
from textwrap import wrap
from typing import Annotated, TypeAlias

from pydantic import AfterValidator, PlainSerializer, PlainValidator

from bot.rules.advice import Style
from bot.rules.judge import LENGTH
from bot.rules.periods import Span
from bot.rules.variants import Variant
from bot.titles import find_title
from solver import Turn

_FEEDBACKS = ["".join(marks) for marks in product("byg", repeat=LENGTH)]


def _pack(turns: tuple[Turn, ...]) -> str:
    """`crane bybbg` is `crane1d`, so that six rows fit in an id."""
    return "".join(f"{turn.guess}{_FEEDBACKS.index(turn.feedback):02x}" for turn in turns)


def _unpack(text: str) -> tuple[Turn, ...]:
    return tuple(Turn(row[:LENGTH], _FEEDBACKS[int(row[LENGTH:], 16)]) for row in wrap(text, LENGTH + 2))


def _known(slug: str) -> str:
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
