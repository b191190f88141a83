"""The smallest Discord objects that discord.py accepts."""

import itertools
from datetime import UTC, datetime

import discord

APPLICATION = 900
SERVER, CHANNEL = 2 << 22, 20
MESSAGE_CONTENT = 1 << 19
PERMISSIONS = 274878024768

_serial = itertools.count()


def snowflake(moment=None):
    return discord.utils.time_snowflake(moment or datetime.now(UTC)) + next(_serial) % (1 << 22)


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


def guild(server, last_message, permissions=PERMISSIONS):
    return {
        "id": str(server),
        "name": "Puzzlers",
        "owner_id": "1",
        "member_count": 2,
        "roles": [{"id": str(server), "name": "@everyone", "permissions": str(permissions)}],
        "channels": [channel(server, last_message)],
        "members": [member(APPLICATION)],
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


def command(name, options):
    """The data of a slash command. A space in the name leads to a subcommand."""
    types = {str: 3, int: 4, bool: 5, dict: 11}  # a dict is an attachment
    name, *subcommand = name.split()
    files = {value["id"]: value for value in options.values() if isinstance(value, dict)}
    given = [
        {"name": key, "type": types[type(value)], "value": value["id"] if isinstance(value, dict) else value}
        for key, value in options.items()
    ]
    nested = [{"name": subcommand[0], "type": 1, "options": given}] if subcommand else given
    return {"id": "1", "name": name, "type": 1, "options": nested, "resolved": {"attachments": files}}


def interaction(kind, data, user_id, server=SERVER, permissions=PERMISSIONS, **more):
    interaction_id = snowflake()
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
