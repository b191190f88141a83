"""Settings, from the environment or a `.env` file in the working folder."""

import os
import re
from difflib import get_close_matches
from io import StringIO
from pathlib import Path
from typing import Any, Literal
from zoneinfo import ZoneInfo

from bs4 import UnicodeDammit
from dotenv import dotenv_values
from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.titles.day_zeros import calendars_in

_PREFIX = "TILEWISE_"
_ENV_FILE = Path(".env")
_OUR_NAME = re.compile(rf"DISCORD_TOKEN|{_PREFIX}[A-Z_]+")
_VARIABLE = re.compile(r"\$\{\w+\}|(?<![^/\\])(?:\$[A-Za-z_]\w*|%\w+%)")
_BACKSLASH = "\ue000"  # stands in for one while dotenv reads, or `"D:\\bots"` would hold a backspace
_FROM_KUBERNETES = re.compile(rf"{_PREFIX}(PORT|SERVICE)(_|$)")  # set for any service of this name


class SetupError(Exception):
    """The bot can't start. The message is one sentence that tells the operator what to do."""

    def __init__(self, message: str, temporary: bool = False) -> None:
        super().__init__(message)
        self.temporary = temporary


class Settings(BaseSettings):
    """What an operator can set, with the defaults."""

    model_config = SettingsConfigDict(
        env_prefix=_PREFIX,
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        hide_input_in_errors=True,  # or a validation error prints the token
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: Path = Field(default_factory=lambda: user_data_path("tilewise", False) / "tilewise.db")
    timezone: ZoneInfo = ZoneInfo("UTC")
    backups: int = Field(default=7, ge=0)
    shards: int | None = Field(default=None, ge=1)
    solver_processes: int = Field(default=2, ge=1, le=64)
    tick_seconds: float = Field(default=30, ge=0.1, le=120)
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    day_zero: str = ""  # of games that have been renumbered

    @field_validator("token", mode="before")
    @classmethod
    def _bare_token(cls, token: Any) -> Any:
        """Strip a leading "Bot " from the token, and treat an empty one as unset."""
        return re.sub(r"(?i)^bot\s+", "", token) or None if isinstance(token, str) else token

    @field_validator("day_zero")
    @classmethod
    def _names_calendars(cls, setting: str) -> str:
        """Check that the setting for calendars can be parsed."""
        calendars_in(setting)
        return setting

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: str) -> str:
        """Accept a log level in any case."""
        return level.upper()

    @field_validator("*", mode="before")  # defined last, so it runs first
    @classmethod
    def _unquoted(cls, value: Any) -> Any:
        """Strip quotes and white space from around a setting.

        `docker run --env-file` passes on a file's quotes and carriage returns.
        """
        return value.strip().strip("\"'“”‘’").strip() if isinstance(value, str) else value

    @field_validator("database")
    @classmethod
    def _expanded(cls, path: Path) -> Path:
        """Read a path as a shell would. One that names an existing file as it stands is left alone."""
        if os.path.isfile(path):  # noqa: PTH113 (`Path.is_file` raises for a locked folder)
            return path
        path = Path(os.path.expandvars(path))
        if unset := _VARIABLE.search(str(path)):
            raise ValueError(f"{unset[0]} isn't set, so write the path out in full")
        if not path.drive and re.match(r"[A-Za-z]:[/\\]|\\\\", str(path)):
            raise ValueError(f"{path} is a Windows path, and this system isn't Windows")
        try:
            return path.expanduser()
        except RuntimeError:
            raise ValueError("that home folder doesn't exist") from None


def setting_names() -> list[str]:
    """Return the names of the settings' environment variables."""
    return [
        str(field.validation_alias or f"{_PREFIX}{name}").upper()
        for name, field in Settings.model_fields.items()
    ]


def load_settings() -> Settings:
    """Read the settings from the environment and `.env`, or raise a `SetupError`."""
    try:
        in_file = _read_env_file() if _ENV_FILE.is_file() else {}
        _check_names([*os.environ, *in_file])
        return Settings(**_not_in_environment(in_file))
    except OSError:
        raise SetupError("The .env file can't be read: check its permissions.") from None
    except ValidationError as error:
        first = error.errors()[0]
        name = f"{_PREFIX}{first['loc'][0]}".upper()
        raise SetupError(f"Correct {name} in the environment or .env: {first['msg']}.") from None


def _read_env_file() -> dict[str, str | None]:
    text = UnicodeDammit(_ENV_FILE.read_bytes(), user_encodings=["utf-8", "cp1252"]).unicode_markup
    text = (text or "").replace("\\", _BACKSLASH)
    defined = set(os.environ)
    for binding in parse_stream(StringIO(text)):
        # dotenv would skip a line that it can't read, and so leave its setting at the default.
        if binding.error and (name := _OUR_NAME.search(binding.original.string)):
            raise SetupError(f"Write {name[0]} in .env as {name[0]}=value, and close any quote.")
        if binding.key and binding.value:
            _check_variables(binding.key.upper(), binding.value, defined)
            defined.add(binding.key)
    values = dotenv_values(stream=StringIO(text))
    return {name.upper(): value and value.replace(_BACKSLASH, "\\") for name, value in values.items()}


def _check_variables(name: str, value: str, defined: set[str]) -> None:
    """Raise SetupError if the database's path in .env uses a variable that isn't set.

    dotenv would drop an unset `${DATA}` from the database's path, and so name another file.
    """
    if name != f"{_PREFIX}DATABASE" or os.environ.get(name):
        return
    for variable in re.findall(r"\$\{(\w+)\}", value):
        if variable not in defined:
            raise SetupError(
                f"Correct {name} in .env: ${{{variable}}} isn't set, so write the path out in full."
            )


def _not_in_environment(in_file: dict[str, str | None]) -> dict[str, Any]:
    """The file's settings as arguments of `Settings`. The environment overrules the file."""
    overruled = {name.upper() for name, value in os.environ.items() if value}
    return {
        _argument_name(name): value
        for name, value in in_file.items()
        if value and name in setting_names() and name not in overruled
    }


def _argument_name(name: str) -> str:
    """Return the name of the field that an environment variable sets."""
    if name.startswith(_PREFIX):
        return name.removeprefix(_PREFIX).lower()
    return name


def _check_names(names: list[str]) -> None:
    """Raise SetupError for a variable that has our prefix but is no setting.

    A mistyped TILEWISE_DATABASE would start the bot on an empty file, so this is an error.
    """
    known = setting_names()
    for name in map(str.upper, names):
        if name.startswith(_PREFIX) and name not in known and not _FROM_KUBERNETES.match(name):
            [closest] = get_close_matches(name.replace(f"{_PREFIX}TOKEN", "DISCORD_TOKEN"), known, 1, 0)
            raise SetupError(f"{name} isn't a setting: remove it, or rename it if you meant {closest}.")
