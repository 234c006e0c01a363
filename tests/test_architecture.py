"""What import-linter cannot hold the source to."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import hanoi.core

SOURCE = Path(__file__).parents[1] / "src"


def imports_in(node):
    return [part for part in ast.walk(node) if isinstance(part, (ast.Import, ast.ImportFrom))]


def test_no_modules_import_each_other_in_a_circle():
    modules = {
        ".".join(path.relative_to(SOURCE).with_suffix("").parts): ast.parse(path.read_bytes())
        for path in SOURCE.rglob("*.py")
    }

    def imported_modules(tree):
        for line in imports_in(tree):
            module = getattr(line, "module", None)
            yield from {module, *(f"{module}.{name.name}" for name in line.names)} & modules.keys()

    graph = {name: set(imported_modules(tree)) for name, tree in modules.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(modules)


def test_every_released_name_imports_from_core():
    released = (
        "ADJACENT CLASSIC CYCLIC FOUR_PEGS Board Disk IllegalMove Move Plan Puzzle PuzzleError"
        " Tower Verdict check count solve"
    )
    scope = {}
    exec("from hanoi.core import *", scope)
    assert scope.keys() & dir(hanoi.core) >= set(released.split())
    assert isinstance(hanoi.core.check("A -> C"), hanoi.core.Verdict)
