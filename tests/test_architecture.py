"""These tests check the rules about imports that import-linter cannot express."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import hanoi.core

SOURCE = Path(__file__).parents[1] / "src"


def module_name(path):
    return ".".join(path.relative_to(SOURCE).with_suffix("").parts)


def names_imported_at_the_top(path):
    """Return what loading a module imports. Imports in functions, or only for types, are not."""
    names = set()
    for statement in ast.parse(path.read_bytes()).body:
        if isinstance(statement, ast.Import):
            names.update(alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom):
            names.add(statement.module)
            names.update(f"{statement.module}.{alias.name}" for alias in statement.names)
    return names


def test_no_modules_import_each_other_in_a_circle():
    paths = {module_name(path): path for path in SOURCE.rglob("*.py")}
    graph = {name: names_imported_at_the_top(path) & paths.keys() for name, path in paths.items()}
    import_order = list(TopologicalSorter(graph).static_order())  # A circle raises CycleError.
    assert len(import_order) == len(paths)


@pytest.mark.slow
def test_the_tests_of_core_pass_without_pygame():
    code = """
import sys, pytest
sys.modules["pygame"] = None  # Importing pygame now raises ImportError.
sys.exit(pytest.main(["tests/core", "-n0", "-m", "not slow", "-p", "no:cacheprovider"]))
"""
    command = [sys.executable, "-c", code]
    result = subprocess.run(command, cwd=SOURCE.parent, capture_output=True, text=True, timeout=240)
    assert result.returncode == 0, result.stdout + result.stderr


def test_every_released_name_imports_from_core():
    released = (
        "ADJACENT CLASSIC CYCLIC FOUR_PEGS Board Disk IllegalMove Move Plan Puzzle PuzzleError"
        " Tower Verdict check count solve"
    )
    scope = {}
    exec("from hanoi.core import *", scope)
    assert scope.keys() & dir(hanoi.core) >= set(released.split())
    assert isinstance(hanoi.core.check("A -> C"), hanoi.core.Verdict)


@pytest.mark.slow
def test_opening_the_game_loads_neither_the_checker_nor_the_marker():
    code = (
        "import sys, hanoi.cli.play, hanoi.ui.shell.launch, hanoi.ui.screens.play.play_screen;"
        "print(sorted({'hanoi.checking', 'hanoi.running', 'hanoi.marking'} & set(sys.modules)))"
    )
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.stdout.splitlines()[-1] == "[]"
