#!/usr/bin/env bash
# Rewrite constraints.txt (names and versions only). Pass --upgrade to move to the newest allowed.
set -euo pipefail
cd "$(dirname "$0")/.."
uv pip compile --quiet pyproject.toml --all-extras --group dev --universal --python-version 3.11 \
    --no-header --no-annotate --output-file constraints.txt "$@"
