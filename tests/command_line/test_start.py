import sqlite3
import ssl
from types import SimpleNamespace

import aiohttp
import pytest

from bot.app.database import database_at
from bot.cli.connect import connect
from bot.client import Tilewise
from bot.settings import Settings, SetupError


async def test_an_old_sqlite_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(SetupError, match=r"needs SQLite 3\.37 or newer, and this Python has 3\.34\.1"):
        await database_at(tmp_path / "old.db").open()


async def test_a_certificate_failure_is_named(monkeypatch):
    async def login(bot, token):
        host = SimpleNamespace(host="127.0.0.1", port=443, is_ssl=True, ssl=True)
        raise aiohttp.ClientConnectorCertificateError(host, ssl.SSLCertVerificationError())

    monkeypatch.setattr(Tilewise, "login", login)
    with pytest.raises(SetupError, match="certificate couldn't be verified"):
        await connect(Settings(DISCORD_TOKEN="token"))
