"""The rules of style that a program can hold."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

ROOT = Path(__file__).parents[1]
SOURCE = [path for package in ("bot", "cogs", "solver") for path in (ROOT / package).rglob("*.py")]
NODES = [(path.name, node) for path in SOURCE for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def test_no_assert_joins_conditions():
    asserts = [(file, node) for file, node in NODES if isinstance(node, ast.Assert)]
    assert [(file, node.lineno) for file, node in asserts if isinstance(node.test, ast.BoolOp)] == []


def test_no_file_imports_itself_by_way_of_others():
    graph = grimp.build_graph("bot", "cogs", "solver", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert set(TopologicalSorter(imports).static_order()) == graph.modules
