import re
from pathlib import Path

import pytest
import typer

import solver
from bot.cli.app import app_for
from bot.settings import setting_names
from bot.titles import TITLES

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "benchmarks" / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
COMMANDS = typer.main.get_command(app_for([])).commands


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text("utf-8")


async def test_every_slash_command_and_menu_is_documented(world):
    manual = page("players") + page("admins")
    names = [f"`/{command.qualified_name}" for command in world.bot.tree.walk_commands()]
    names += [
        command.name for command in world.bot.tree.get_commands() if not hasattr(command, "description")
    ]
    assert "Record result" in names
    assert [name for name in names if name not in manual] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_and_option_is_documented(name):
    options = [
        each.secondary_opts or each.opts for each in COMMANDS[name].params if each.opts[0].startswith("--")
    ]
    wanted = [f"tilewise {name}", *(spellings[0] for spellings in options)]
    assert [text for text in wanted if text not in page("cli")] == []


def test_every_setting_is_documented_and_no_other():
    assert set(re.findall(r"^\| `([A-Z_]+)` \|", page("operators"), re.M)) == set(setting_names())


def test_every_strategy_and_public_name_of_the_solver_is_documented():
    assert [name for name in solver.strategies() if f"**`{name}`**" not in page("strategies")] == []
    assert [name for name in solver.__all__ if not re.search(rf"\b{name}\b", page("solver"))] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text("utf-8")):
        headings = re.findall(r"^#+ (.*)", (path.parent / (target or path.name)).read_text("utf-8"), re.M)
        if anchor:
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_every_title_is_documented():
    assert [title.slug for title in TITLES[1:] if f"`{title.slug}`" not in page("reference")] == []
