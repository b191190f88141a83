"""The rules of style that a program can hold."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[1]
SOURCE = [path for package in ("bot", "cogs", "solver") for path in (ROOT / package).rglob("*.py")]
NODES = [(path.name, node) for path in SOURCE for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def test_no_assert_joins_conditions():
    asserts = [(file, node) for file, node in NODES if isinstance(node, ast.Assert)]
    assert [(file, node.lineno) for file, node in asserts if isinstance(node.test, ast.BoolOp)] == []
