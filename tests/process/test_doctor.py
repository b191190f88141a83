import shutil
from pathlib import Path

import pytest

from bot.app.database import database_at
from tests.loopback import payloads
from tests.loopback.payloads import SERVER
from tests.loopback.process import query, started
from tests.loopback.server import Loopback
from tests.loopback.wire import answer

pytestmark = pytest.mark.slow

RELEASED = Path(__file__).parents[1] / "databases/version-3.db"
ADD_REACTIONS, ATTACH_FILES = 1 << 6, 1 << 15
ADMINISTRATOR, SEND_MESSAGES, MANAGE_ROLES = 1 << 3, 1 << 11, 1 << 28
RULES, BOTS_ROLE, CHAMPION = 21, 30, 31


async def doctor(discord, **environment):
    async with started(discord, command=("doctor",), **environment) as process:
        code = await process.exit_code()
        assert "secret-token" not in process.log
        assert "Traceback" not in process.log
        return code, [line for line in process.log.splitlines() if line.startswith("FIX")], process.log


async def test_a_sound_set_up_passes_and_nothing_changes(discord):
    shutil.copy(RELEASED, "tilewise.db")
    query("tilewise.db", "PRAGMA journal_mode = WAL")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    code, faults, log = await doctor(discord)
    assert (code, faults) == (0, [])
    assert "upgrades it" in log
    assert "Puzzlers" in log
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
    assert {each.method for each in discord.requests} == {"GET"}
    assert not discord.identified


async def test_each_fault_gets_one_line_on_what_to_do(discord):
    Path("tilewise.db").write_text("my notes " * 500)
    discord.flags, discord.installs = 0, ["0"]
    discord.permissions = payloads.PERMISSIONS & ~ADD_REACTIONS & ~ATTACH_FILES
    code, (database, intent, install, permissions), _ = await doctor(discord)
    assert code == 78
    assert "tilewise restore" in database
    assert "switch it on" in intent
    assert "User Install" in install
    assert permissions == "FIX  Puzzlers: allow the bot Add Reactions and Attach Files in #wordle."


@pytest.mark.parametrize(
    ("environment", "advice"),
    [
        ({"DISCORD_TOKEN": "wrong.secret-token"}, "reset it"),
        ({"DISCORD_TOKEN": ""}, "Set DISCORD_TOKEN"),
        ({"TILEWISE_TIMEZONE": "Mars/Olympus"}, "Correct TILEWISE_TIMEZONE"),
        ({"TILEWISE_DATABASE": "/dev/null/tilewise.db"}, "set TILEWISE_DATABASE"),
    ],
)
async def test_bad_settings_are_named(discord, environment, advice):
    code, [fault], _ = await doctor(discord, **environment)
    assert code == 78
    assert advice in fault
    assert not Path("tilewise.db").exists()


class Puzzlers(Loopback):
    """A server with more channels and roles, and an application with a default install."""

    def __init__(self):
        super().__init__()
        self.application = default_install(["applications.commands", "bot"], payloads.PERMISSIONS)
        self.listed = [payloads.channel(SERVER)]
        self.more_roles = [role(BOTS_ROLE, position=2, permissions=str(MANAGE_ROLES))]

    def _answer(self, request):
        match request.path.strip("/").split("/"):
            case ["oauth2", "applications", "@me"]:
                return answer(payloads.application(self.flags) | self.application)
            case ["guilds", _, "channels"]:
                return answer(self.listed)
            case ["guilds", _, "members", member]:
                return answer(payloads.member(int(member)) | {"roles": [str(BOTS_ROLE)]})
            case ["guilds", _]:
                guild = payloads.guild(SERVER, None)
                return answer(guild | {"roles": guild["roles"] + self.more_roles})
        return super()._answer(request)


def default_install(scopes, permissions):
    asked = {"scopes": scopes, "permissions": str(permissions)}
    return {"integration_types_config": {"0": {"oauth2_install_params": asked}, "1": {}}}


def role(role_id, **more):
    return {"id": str(role_id), "name": "Champion", "permissions": "0"} | more


def rules_channel():
    closed = {"id": str(SERVER), "type": 0, "allow": "0", "deny": str(SEND_MESSAGES | ADD_REACTIONS)}
    return payloads.channel(SERVER) | {"id": str(RULES), "name": "rules", "permission_overwrites": [closed]}


async def set_up(**columns):
    database = database_at(Path("tilewise.db"))
    await database.open()
    await database.close()
    query("tilewise.db", "INSERT INTO servers (server) VALUES (?)", SERVER)
    for column, value in columns.items():
        query("tilewise.db", f"UPDATE servers SET {column} = ?", value)


@pytest.fixture
async def puzzlers():
    async with Puzzlers() as discord:
        yield discord


@pytest.mark.parametrize(
    ("application", "code", "line"),
    [
        ({}, 0, "ok   Add App adds the bot"),
        (default_install(["applications.commands"], 0), 78, "FIX  Add App adds the commands without the bot"),
        (default_install(["bot"], payloads.PERMISSIONS & ~ATTACH_FILES), 78, "add Attach Files."),
        (default_install(["bot"], ADMINISTRATOR), 0, "note Add App asks for Administrator"),
        ({"integration_types_config": {"0": {}, "1": {}}}, 0, "note There is no default install"),
        ({"custom_install_url": "http://127.0.0.1/add"}, 0, "note Add App opens a link of your own"),
    ],
)
async def test_the_default_install_is_checked(puzzlers, application, code, line):
    puzzlers.application |= application
    exit_code, _, log = await doctor(puzzlers)
    assert exit_code == code
    assert line in log


@pytest.mark.parametrize(
    ("application", "cause"),
    [
        ({"interactions_endpoint_url": "http://127.0.0.1/hook"}, "Interactions Endpoint URL"),
        ({"bot_require_code_grant": True}, "Requires OAuth2 Code Grant"),
    ],
)
async def test_a_portal_setting_that_cuts_the_bot_off_is_a_fault(puzzlers, application, cause):
    puzzlers.application |= application
    code, [fault], _ = await doctor(puzzlers)
    assert code == 78
    assert cause in fault


async def test_the_dailys_channel_is_checked(puzzlers):
    await set_up(daily_channel=RULES)
    code, [gone], _ = await doctor(puzzlers)
    assert code == 78
    assert "/setup daily" in gone
    puzzlers.listed.append(rules_channel())
    _, [read_only], _ = await doctor(puzzlers)
    assert "Send Messages in #rules" in read_only


async def test_a_read_only_channel_is_a_note_and_an_unknown_type_is_skipped(puzzlers):
    puzzlers.listed += [rules_channel(), payloads.channel(SERVER) | {"id": "22", "type": 99}]
    code, faults, log = await doctor(puzzlers)
    assert (code, faults) == (0, [])
    assert "note Puzzlers: the bot can't write in #rules" in log


@pytest.mark.parametrize("columns", [{"channels": f"[{RULES}]"}, {"recap_channel": RULES}])
async def test_a_read_only_channel_that_was_chosen_is_a_fault(puzzlers, columns):
    puzzlers.listed.append(rules_channel())
    await set_up(**columns)
    _, [fault], _ = await doctor(puzzlers)
    assert "Send Messages" in fault


async def test_a_bot_that_can_write_nowhere_is_a_fault(puzzlers):
    puzzlers.listed = [rules_channel()]
    _, [fault], _ = await doctor(puzzlers)
    assert "Send Messages" in fault


async def test_a_channel_that_isnt_listed_is_gone_or_hidden(puzzlers):
    await set_up(recap_channel=RULES, channels=f"[{RULES}]")
    _, [fault], log = await doctor(puzzlers)
    assert "a channel for posts is gone or hidden" in fault
    assert "note Puzzlers: a channel chosen in /setup channels is gone or hidden" in log


@pytest.mark.parametrize(
    ("roles", "advice"),
    [
        ([], ["the champion's role is gone, so name another in /setup champions"]),
        (
            [role(CHAMPION, position=3)],
            ["move the bot's role above the champion's, @Champion, in the list of roles"],
        ),
        (
            [role(CHAMPION, position=1, managed=True)],
            ["nobody can give the champion's role, @Champion, so name another in /setup champions"],
        ),
        ([role(CHAMPION, position=1)], []),
    ],
    ids=["deleted", "too high", "managed", "sound"],
)
async def test_the_champions_role_is_checked(puzzlers, roles, advice):
    puzzlers.more_roles += roles
    await set_up(crown_role=CHAMPION)
    _, faults, _ = await doctor(puzzlers)
    assert faults == [f"FIX  Puzzlers: {each}." for each in advice]
