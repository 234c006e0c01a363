"""Finds the statements with which a player tries out the function that a level asks for.

Players often put such lines under their function:

    n = int(input())
    print("Moving", n, "disks")
    hanoi(n, "A", "B", "C")

If they ran as the code is loaded, they would move disks or ask for input before the level's own
tests begin. So `level.py` removes these statements from the code before it loads the rest.
"""

import ast


def find_own_tests(tree: ast.Module, function: str) -> list[ast.stmt]:
    """Return the top-level statements that use `function` or `input`, directly or indirectly."""
    if not function:  # The level asks for no function, so the top-level code is the answer itself.
        return []
    tests = []
    # A statement that uses one of these names is a test.
    test_names = _with_their_callers({function, "input"}, tree)
    for statement in tree.body:
        if test_names.isdisjoint(names_used_in(statement)):
            continue
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            test_names.add(statement.name)  # Defining it runs nothing, but calling it is a test.
            continue
        defined = names_defined_in(statement)
        if function not in defined:  # `hanoi = lambda ...` is the function itself, and no test.
            tests.append(statement)
            test_names |= defined  # Without `n = int(input())`, a line that uses `n` would fail.
    return tests


def _with_their_callers(names: set[str], tree: ast.Module) -> set[str]:
    """Add each function or class that leads to one of the names, wherever it is defined."""
    definitions = [node for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    while callers := {node.name for node in definitions if names & names_used_in(node)} - names:
        names = names | callers
    return names


def names_used_in(code: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(code) if isinstance(node, ast.Name)}


def names_defined_in(code: ast.AST) -> set[str]:
    """Return the names of the functions that the code defines and the variables that it sets."""
    names = set()
    for node in ast.walk(code):
        if isinstance(node, ast.FunctionDef):
            names.add(node.name)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
    return names
