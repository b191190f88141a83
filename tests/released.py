"""The public names of the packages that later releases must keep, with their parameters."""

import importlib
import inspect
import pkgutil
import re

import bot.rules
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
    """A name such as `bot.rules.games:Game.is_open`. An optional parameter ends in `=`."""
    return _parameters(pkgutil.resolve_name(path))


def public_names():
    rules = [f"bot.rules.{each.name}" for each in pkgutil.iter_modules(bot.rules.__path__)]
    for module in map(importlib.import_module, ["solver", "bot.client", "bot.settings", *rules]):
        constants = re.findall(r"^([A-Z_]+)\b.*=", inspect.getsource(module), re.M)
        for name, thing in vars(module).items():
            own = module is solver or getattr(thing, "__module__", None) == module.__name__
            if not name.startswith("_") and (name in constants or (own and callable(thing))):
                yield f"{module.__name__}:{name}"
                members = vars(thing) if inspect.isclass(thing) else ()
                yield from (
                    f"{module.__name__}:{name}.{each}" for each in members if not each.startswith("_")
                )


if __name__ == "__main__":
    for path in public_names():
        print(path, *parameters_of(path))
