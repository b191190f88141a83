"""The public names of `solver`, which later releases must keep, with their parameters."""

import inspect
import pkgutil

import solver


def _parameters(thing):
    try:
        found = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return []
    required = (
        inspect.Parameter.POSITIONAL_ONLY,
        inspect.Parameter.POSITIONAL_OR_KEYWORD,
        inspect.Parameter.KEYWORD_ONLY,
    )
    return [
        each.name + ("" if each.default is each.empty and each.kind in required else "=") for each in found
    ]


def parameters_of(path):
    """A name such as `solver:Opening.bits`. An optional parameter ends in `=`."""
    return _parameters(pkgutil.resolve_name(path))


def public_names():
    for name, thing in vars(solver).items():
        if name in solver.__all__:
            yield f"solver:{name}"
            members = vars(thing) if inspect.isclass(thing) else ()
            yield from (f"solver:{name}.{each}" for each in members if not each.startswith("_"))


if __name__ == "__main__":
    for path in public_names():
        print(path, *parameters_of(path))
