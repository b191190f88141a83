import os
import re
from pathlib import Path

import pytest

from bot.settings import SetupError, load_settings


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "line",
    [
        "DISCORD_TOKEN=a.b.c",
        'DISCORD_TOKEN = "Bot a.b.c" ',
        "export discord_token='a.b.c'",
        "DISCORD_TOKEN=“a.b.c”",
    ],
)
def test_an_env_file_as_people_save_it(line, encoding):
    Path(".env").write_bytes(
        f"{line}\r\n# café\r\nTILEWISE_TIMEZONE=Europe/Paris\r\nOTHER=1".encode(encoding)
    )
    settings = load_settings()
    assert (settings.token.get_secret_value(), settings.timezone.key) == ("a.b.c", "Europe/Paris")


@pytest.mark.parametrize("quote", ["", '"', "'"])
@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("$HOME/t.db", "/srv/ada/t.db"),
        ("${HOME}/t.db", "/srv/ada/t.db"),
        ("${DATA}/t.db", "/data/t.db"),
        (r"my\bots\new\t.db", r"my\bots\new\t.db"),
        ("price$5/t.db", "price$5/t.db"),
    ],
)
def test_a_path_is_read_as_it_is_meant(written, meant, quote, monkeypatch):
    monkeypatch.delenv("TILEWISE_DATABASE")
    monkeypatch.setenv("HOME", "/srv/ada")
    Path(".env").write_text(f"DATA=/data\nTILEWISE_DATABASE={quote}{written}{quote}")
    assert load_settings().database == Path(meant)


@pytest.mark.skipif(os.name == "nt", reason="It is a path there")
@pytest.mark.parametrize("path", [r"D:\bots\new.db", r"\\server\bots\new.db"])
def test_a_windows_path_is_refused_elsewhere(path, monkeypatch):
    monkeypatch.delenv("TILEWISE_DATABASE")
    Path(".env").write_text(f'TILEWISE_DATABASE="{path}"')
    with pytest.raises(SetupError, match=re.escape(f"{path} is a Windows path")):
        load_settings()


def test_a_database_in_a_folder_named_like_a_variable_is_still_found(monkeypatch):
    monkeypatch.setenv("TILEWISE_DATABASE", "$HOME/t.db")
    Path("$HOME").mkdir()
    Path("$HOME/t.db").touch()
    assert load_settings().database == Path("$HOME/t.db")


def test_quotes_that_docker_passes_on(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", '"Bot a.b.c"\r')
    monkeypatch.setenv("TILEWISE_LOG_LEVEL", '"debug"')
    settings = load_settings()
    assert (settings.token.get_secret_value(), settings.log_level) == ("a.b.c", "DEBUG")


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("TILEWISE_DATABSE=x.db", "TILEWISE_DATABSE isn't a setting.* TILEWISE_DATABASE"),
        ("TILEWISE_TOKEN=a.b.c", "you meant DISCORD_TOKEN"),
        ("TILEWISE_DATABASE: x.db", "Write TILEWISE_DATABASE in .env as"),
        ('DISCORD_TOKEN="a.b.c', "Write DISCORD_TOKEN in .env as"),
        ("TILEWISE_DATABASE=~nobody9/x.db", "Correct TILEWISE_DATABASE.*home folder"),
        ("TILEWISE_DATABASE=$NOWHERE9/x.db", r"\$NOWHERE9 isn't set"),
        ("TILEWISE_DATABASE=${NOWHERE9}/x.db", "NOWHERE9} isn't set"),
        ("TILEWISE_DATABASE=%NOWHERE9%/x.db", "%NOWHERE9% isn't set"),
        ("TILEWISE_SHARDS=two", "Correct TILEWISE_SHARDS"),
    ],
)
def test_a_mistake_is_named(line, told, monkeypatch):
    monkeypatch.delenv("TILEWISE_DATABASE")
    Path(".env").write_text(f"DISCORD_TOKEN=a.b.c\n{line}")
    with pytest.raises(SetupError, match=told) as error:
        load_settings()
    assert "a.b.c" not in str(error.value)
