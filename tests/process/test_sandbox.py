import os
import re
import shutil
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from bot.dates.puzzles import puzzle_at

pytestmark = pytest.mark.slow

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


@pytest.fixture
def address():
    command = [shutil.which("tilewise", path=Path(sys.executable).parent), "sandbox", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as sandbox:
        try:
            yield re.search(r"http://127\.0\.0\.1:\S+", sandbox.stdout.readline())[0]
        finally:
            sandbox.terminate()
        assert sandbox.wait(30) == 0


def send(page, text):
    page.locator("#channel-composer-input").fill(text)
    page.locator("#send-message").click()


def slash(page, name, option=None, value=None):
    page.locator("#channel-composer-input").fill(f"/{name}")
    page.locator("#command-picker-listbox [role=option]").filter(has_text=f"/{name}").first.click()
    if option:
        page.keyboard.type(value, delay=5)
    page.locator("#send-message").click()


@pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="Chromium isn't on PATH")
def test_a_visitor_pastes_guesses_and_gets_a_hint(address):
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE).new_page()
        page.goto(address)
        chat = page.locator("#channel-message-list")
        expect(chat).to_contain_text(f"Wordle {puzzle_at(datetime.now(UTC), UTC):,} ")
        expect(chat).to_contain_text("members are invented")
        expect(page.locator("#viewer-picker option")).to_have_count(3)

        ticks = chat.inner_text().count("✅")
        send(page, chat.locator("pre").inner_text())
        expect(chat).to_contain_text(re.compile(f"(✅.*){{{ticks + 1}}}", re.S))

        slash(page, "play")
        expect(chat).to_contain_text("6 guesses left")
        chat.get_by_role("button", name="Hint").click()
        expect(chat).to_contain_text("Next best")

        slash(page, "guess", "word", "soare")
        expect(chat).to_contain_text("5 guesses left")
    assert not Path(os.environ["TILEWISE_DATABASE"]).exists()
