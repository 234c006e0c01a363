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
    test_names = {function, "input"}  # A statement that uses one of these names is a test.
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
