"""Follow the Dockerfile without Docker: install as its build stage does, then start what it starts.

The image's folders are moved under the folder given as the argument. The base image and the
creation of the user aren't covered.
"""

import asyncio
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.drawings import screenshot
from tests.loopback.process import connected
from tests.loopback.server import Loopback


def read_stages(root: Path) -> list[list[tuple[str, str]]]:
    text = Path("Dockerfile").read_text()
    for folder in ("/opt/tilewise", "/var/lib/tilewise"):
        text = text.replace(folder, f"{root}{folder}")
    stages = (stage.splitlines()[1:] for stage in text.split("FROM ")[1:])
    return [[line.partition(" ")[::2] for line in stage if line] for stage in stages]


def build(steps: list[tuple[str, str]], folder: Path) -> None:
    folder.mkdir(parents=True)
    for step, text in steps:
        if step == "COPY":
            *sources, target = text.split()
            for source in sources:
                (shutil.copytree if Path(source).is_dir() else shutil.copy)(source, folder / target)
        elif step == "RUN":
            subprocess.run(text, shell=True, check=True, cwd=folder)
    shutil.rmtree(folder)  # the last stage doesn't have the source


async def start(python: Path, command: list[str], database: str) -> None:
    async with Loopback() as discord:
        async with connected(discord, python=python, command=command, TILEWISE_DATABASE=database) as bot:
            picture = discord.attachment(screenshot("crane bybbb"))  # which needs the fonts too
            assert "Next best" in (await discord.slash(1, "hint", screenshot=picture))["text"]
            assert await bot.stop() == 0
        assert discord.sent("PUT", "/commands$")


def main(root: Path) -> None:
    build_steps, last_steps = read_stages(root)
    build(build_steps, root / "src")
    image = dict(last_steps)
    [program] = json.loads(image["ENTRYPOINT"])
    database = image["ENV"].removeprefix("TILEWISE_DATABASE=")
    Path(image["VOLUME"]).mkdir(parents=True)
    os.chdir(image["WORKDIR"])
    subprocess.run([program, "--help"], check=True, stdout=subprocess.DEVNULL)
    asyncio.run(start(Path(program).with_name("python"), json.loads(image["CMD"]), database))
    assert Path(database).is_relative_to(image["VOLUME"])
    assert Path(database).exists()
    print("The Dockerfile's install and start steps work.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
