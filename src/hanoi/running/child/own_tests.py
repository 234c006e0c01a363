"""Finds the statements with which a player tries out the function that a level asks for.

Players often put such lines under their function:

    n = int(input())
    print("Moving", n, "disks")
    hanoi(n, "A", "B", "C")

We call these the player's "own tests". If they ran as the code is loaded, they would move disks or
ask for input before the level's test cases begin. So `level.py` removes them before it loads the
rest.
"""

import ast

_Definition = ast.FunctionDef | ast.ClassDef


def find_own_tests(tree: ast.Module, function_name: str) -> list[ast.stmt]:
    """Return the top-level statements that use the function or `input`, directly or indirectly."""
    if not function_name:  # The level asks for no function, so the top-level code is the answer.
        return []
    definitions = [statement for statement in tree.body if isinstance(statement, _Definition)]
    tests = []
    names_to_avoid = _with_their_users({function_name, "input"}, definitions)
    for statement in tree.body:
        if statement in definitions or names_to_avoid.isdisjoint(names_used_in(statement)):
            continue
        defined = names_defined_in(statement)
        if function_name not in defined:  # `hanoi = lambda ...` is the function itself.
            tests.append(statement)
            # This statement will be removed, so later ones that use its variables must go too.
            names_to_avoid = _with_their_users(names_to_avoid | defined, definitions)
    return tests


def _with_their_users(names: set[str], definitions: list[_Definition]) -> set[str]:
    """Add each function or class that uses one of the names, directly or through the others."""
    users = {each.name for each in definitions if names & _globals_used_in(each)}
    return names if users <= names else _with_their_users(names | users, definitions)


def _globals_used_in(definition: _Definition) -> set[str]:
    """Leave out the parameters, since the `n` of `def double(n)` is not the global `n`."""
    parameters = {node.arg for node in ast.walk(definition) if isinstance(node, ast.arg)}
    return names_used_in(definition) - parameters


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
