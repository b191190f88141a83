"""The smallest Discord objects that discord.py accepts."""

import itertools
from dataclasses import dataclass
from datetime import UTC, datetime

import discord

APPLICATION = 900
SERVER, CHANNEL = 2 << 22, 20
MESSAGE_CONTENT = 1 << 19
PERMISSIONS = 274878024768
MANAGE_ROLES = 1 << 28
EPHEMERAL = 1 << 6
OWNER = 1
_FIRST_DM = 1 << 40

_serial = itertools.count()


def snowflake(moment=None):
    return discord.utils.time_snowflake(moment or datetime.now(UTC)) + next(_serial) % (1 << 22)


def time_of(message):
    return discord.utils.snowflake_time(int(message["id"]))


def user(user_id):
    return {
        "id": str(user_id),
        "username": f"player{user_id}",
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == APPLICATION,
    }


def member(user_id, permissions=PERMISSIONS):
    return {
        "user": user(user_id),
        "roles": [],
        "joined_at": None,
        "flags": 0,
        "permissions": str(permissions),
    }


def application(flags):
    return {
        "id": str(APPLICATION),
        "name": "Tilewise",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1),
        "verify_key": "",
        "flags": flags,
    }


def channel(server, last_message=None):
    return {
        "id": str(channel_of(server)),
        "guild_id": str(server),
        "type": 0,
        "name": "wordle",
        "position": 0,
        "permission_overwrites": [],
        "last_message_id": last_message,
    }


def channel_of(server):
    return CHANNEL + server - SERVER


def dm_of(user_id):
    return _FIRST_DM + user_id


def recipient_of(channel_id):
    return int(channel_id) - _FIRST_DM


def is_dm(channel_id):
    return int(channel_id) >= _FIRST_DM


def dm(user_id):
    return {"id": str(dm_of(user_id)), "type": 1, "recipients": [user(user_id)]}


def role(role_id, position=1, permissions=0):
    return {"id": str(role_id), "name": "Champion", "position": position, "permissions": str(permissions)}


def guild(server, last_message, permissions=PERMISSIONS, roles=()):
    """Where there are roles, the bot has one above them, with Manage Roles."""
    everyone = role(server, 0, permissions) | {"name": "@everyone"}
    own = [role(APPLICATION, 2, MANAGE_ROLES)] if roles else []
    return {
        "id": str(server),
        "name": "Puzzlers",
        "owner_id": str(OWNER),
        "member_count": 2,
        "roles": [everyone, *map(role, roles), *own],
        "channels": [channel(server, last_message)],
        "members": [member(APPLICATION) | {"roles": [each["id"] for each in own]}],
    }


def message(author, content, server=SERVER, moment=None, **more):
    message_id = snowflake(moment)
    return {
        "id": str(message_id),
        "type": 0,
        "channel_id": str(channel_of(server)),
        "guild_id": str(server),
        "author": user(author),
        "content": content,
        "timestamp": discord.utils.snowflake_time(message_id).isoformat(),
        "edited_timestamp": None,
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
        "attachments": [],
        "embeds": [],
        **more,
    }


@dataclass(frozen=True)
class User:
    """As the value of an option."""

    id: int


@dataclass(frozen=True)
class Role:
    """As the value of an option."""

    id: int


def command(name, options):
    """The data of a slash command. A space in the name leads to a subcommand."""
    name, *subcommand = name.split()
    given = [_option(key, value) for key, value in options.items()]
    nested = [{"name": subcommand[0], "type": 1, "options": given}] if subcommand else given
    return {"id": "1", "name": name, "type": 1, "options": nested, "resolved": _resolved(options.values())}


def _option(name, value):
    types = {str: 3, int: 4, bool: 5, User: 6, Role: 8, dict: 11}  # a dict is an attachment
    option = {"name": name, "type": types[type(value)], "value": value}
    if isinstance(value, dict):
        option["value"] = value["id"]
    elif isinstance(value, User | Role):
        option["value"] = str(value.id)
    return option


def _resolved(values):
    return {
        "attachments": {each["id"]: each for each in values if isinstance(each, dict)},
        "users": {str(each.id): user(each.id) for each in values if isinstance(each, User)},
        "roles": {str(each.id): role(each.id) for each in values if isinstance(each, Role)},
    }


def filled_form(custom_id, word):
    """The data of a form with one word in it."""
    field = {"type": 4, "custom_id": "word", "value": word}
    return {"custom_id": custom_id, "components": [{"type": 18, "component": field}]}


def interaction(kind, data, user_id, server=SERVER, permissions=PERMISSIONS, moment=None, **more):
    interaction_id = snowflake(moment)
    return {
        "id": str(interaction_id),
        "application_id": str(APPLICATION),
        "type": kind,
        "token": f"token{interaction_id}",
        "version": 1,
        "data": data,
        "guild_id": str(server),
        "channel": channel(server),
        "member": member(user_id, permissions),
        "app_permissions": str(PERMISSIONS),
        "attachment_size_limit": 10 << 20,
        "authorizing_integration_owners": {"0": str(server)},
        "context": 0,
        **more,
    }
