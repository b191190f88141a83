"""Validate the bot's request bodies against Discord's OpenAPI description.

    uv run python -m scripts.check_requests SPEC [RECORDING...]

A recording is made by running tests or benchmarks with RECORD_REQUESTS set to a file. With none
given, all the tests are run and recorded. They tour the screens and forms in every language.
"""

import argparse
import json
import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match


class Spec:
    def __init__(self, path: Path) -> None:
        self._spec = json.loads(path.read_bytes())
        # Literal routes first, so that /messages/@original isn't taken for /messages/{message_id}.
        templates = sorted(self._spec["paths"], key=lambda template: template.count("{"))
        self._routes = {template: re.compile(re.sub(r"\{\w+\}", "[^/]+", template)) for template in templates}

    def route(self, path: str) -> str:
        return next(template for template, pattern in self._routes.items() if pattern.fullmatch(path))

    def problem(self, method: str, route: str, body: Any) -> str | None:
        schema = self._spec["paths"][route][method.lower()]["requestBody"]["content"]["application/json"][
            "schema"
        ]
        validator = Draft202012Validator(schema | {"components": self._spec["components"]})
        error = best_match(validator.iter_errors(_with_string_ids(body)))
        return f"{error.json_path}: {error.message[:200]}" if error else None


def _with_string_ids(body: Any) -> Any:
    """discord.py numbers a message's uploads, as Discord's own examples do; the spec wants strings."""
    if isinstance(body, dict) and body.get("attachments"):
        return body | {"attachments": [each | {"id": str(each["id"])} for each in body["attachments"]]}
    return body


def check(spec: Spec, recordings: list[Path]) -> bool:
    counts = Counter[str]()
    problems = Counter[str]()
    seen = {}
    for recording in recordings:
        with recording.open() as file:
            for method, path, body in map(json.loads, file):
                route = spec.route(path)
                counts[f"{method} {route}"] += 1
                key = (method, route, json.dumps(body))
                if key not in seen:
                    seen[key] = spec.problem(method, route, body)
                if seen[key]:
                    problems[f"INVALID {method} {route} {seen[key]}"] += 1
    for text, count in [*sorted(counts.items()), *problems.items()]:
        print(f"{count:>8,} {text}")
    print(f"{counts.total():,} bodies, {problems.total():,} invalid")
    return bool(counts) and not problems


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("spec", type=Path)
    parser.add_argument("recordings", type=Path, nargs="*")
    options = parser.parse_args()
    spec = Spec(options.spec)
    with TemporaryDirectory() as folder:
        recording = Path(folder, "requests.jsonl")
        if not options.recordings:
            command = [sys.executable, "-m", "pytest", "-q", "-m", ""]
            subprocess.run(command, env=os.environ | {"RECORD_REQUESTS": str(recording)}, check=True)
        sys.exit(0 if check(spec, options.recordings or [recording]) else 1)


if __name__ == "__main__":
    main()
