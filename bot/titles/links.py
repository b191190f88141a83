"""The links and custom emoji in a message, whose letters are no words."""

import re

_DOMAIN = r"(?<![\w.-])(?:[a-z0-9-]{1,40}+\.){1,3}(?:com|net|org|io|app|gg|me|in|at|fr|nl|wtf|earth|ooo)"
_LINK = re.compile(rf"https?://\S*+|{_DOMAIN}(?![a-z0-9])(?:/\S*+)?", re.I)
# By now, a custom emoji that is named like a standard one has that emoji in place of its name.
_CUSTOM_EMOJI = r"<a?(?::\w{1,32}:|[^\w\s@#<>]{1,10})\d{1,20}>|:\w{2,32}:"
ORNAMENT = re.compile(f"{_LINK.pattern}|{_CUSTOM_EMOJI}", re.I)


def own_link(name: str, text: str) -> re.Match[str] | None:
    """Find a link with a game's name in its host or as a step of its path, such as `lnkd.in/minisudoku`."""
    wanted = re.sub(r"\W", "", name).lower()
    for link in _LINK.finditer(text):
        host, _, path = link[0].lower().split("://")[-1].partition("/")
        if wanted in host.replace("-", "") or wanted in re.split(r"[^\w-]", path):
            return link
    return None
