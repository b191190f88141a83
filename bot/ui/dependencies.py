"""Give each handler the services that it asks for.

A handler declares what it needs as keyword-only parameters, by their types:

    async def run(self, request: Request, *, tables: Tables) -> Screen: ...
"""

import inspect
from collections.abc import Callable
from functools import cache, partial
from typing import Any, TypeVar

_T = TypeVar("_T")


class Dependencies:
    """The things that handlers may ask for: one of each type."""

    def __init__(self) -> None:
        self._by_type: dict[object, Any] = {Dependencies: self}

    def add(self, thing: object, kind: object = None) -> None:
        """Offer something to handlers, under its own type unless another is given."""
        self._by_type[kind or type(thing)] = thing

    def build(self, kind: type[_T]) -> _T:
        """Make a thing from what its constructor's types ask for, and offer it to handlers too."""
        parameters = inspect.signature(kind, eval_str=True).parameters.values()
        thing = kind(*(self.get(each.annotation) for each in parameters))
        self.add(thing)
        return thing

    def get(self, kind: type[_T]) -> _T:
        """Return the one thing of a type."""
        thing: _T = self._by_type[kind]
        return thing

    def bind(self, handler: Callable[..., _T]) -> Callable[..., _T]:
        """Return a handler with all that it needs filled in."""
        return partial(handler, **{name: self.get(kind) for name, kind in needs_of(handler).items()})


def may_take_services(method: Callable[..., _T]) -> Callable[..., _T]:
    """Tell the type checker that each override of a method may ask for services of its own."""
    return method


def needs_of(handler: Callable[..., object]) -> dict[str, type]:
    """Return the types that a handler asks for, by the names of its parameters."""
    return _needs_of(getattr(handler, "__func__", handler))  # so that the cache keeps no instance alive


@cache
def _needs_of(function: Callable[..., object]) -> dict[str, type]:
    """Return the services that a function asks for: its keyword-only parameters and their types."""
    parameters = inspect.signature(function, eval_str=True).parameters.values()
    return {each.name: each.annotation for each in parameters if each.kind is each.KEYWORD_ONLY}
