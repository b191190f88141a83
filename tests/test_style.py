"""The rules of style that a program can hold."""

import ast
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]
SOURCE = [path for package in ("bot", "cogs", "solver") for path in (ROOT / package).rglob("*.py")]
NODES = [(path.name, node) for path in SOURCE for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def test_no_two_classes_have_one_name():
    names = Counter(node.name.lstrip("_") for _, node in NODES if isinstance(node, ast.ClassDef))
    assert [name for name, times in names.items() if times > 1] == []


def test_no_assert_joins_conditions():
    asserts = [(file, node) for file, node in NODES if isinstance(node, ast.Assert)]
    assert [(file, node.lineno) for file, node in asserts if isinstance(node.test, ast.BoolOp)] == []
