"""Read a message as a player would, whether it is plain or made of components."""

import re

_ELEMENT = re.compile(r"[⬛⬜\U0001f300-\U0001faff]|\*\*.+?\*\*|`.+?`|^-?#+ |<[@#/t].+?>", re.MULTILINE)
_BUTTON, _SELECT, _TEXT = 2, 3, 10


def components_in(components):
    for component in components or ():
        yield component
        yield from components_in(component.get("components"))


def text_of(content, components):
    return content or "\n".join(
        each["content"] for each in components_in(components) if each["type"] == _TEXT
    )


def said(body):
    """The text of a request's body, followed by its picture's alt text."""
    alts = [each.get("description") or "" for each in body.get("attachments") or ()]
    return "\n".join([text_of(body.get("content"), body.get("components")), *alts])


def controls_of(components):
    """Buttons and options. An option names its select."""
    controls = []
    for each in components_in(components):
        if each["type"] == _BUTTON:
            controls.append(each)
        elif each["type"] == _SELECT:
            controls += [option | {"select": each["custom_id"]} for option in each["options"]]
    return controls


def elements_in(text):
    """Its emoji and marks. Clients are reported to stop drawing at about 200."""
    outside_code = re.sub(r"```.*?```", "`x`", text, flags=re.DOTALL)
    return len(_ELEMENT.findall(outside_code))
