"""Finds lines, calls and names in the Python that a player has typed.

Lines are counted from 1, and 0 means that there is no such line. Every function here except
`line_of_def` parses the code, so the code must have no syntax error.
"""

import ast
import re
from itertools import pairwise


def line_of_def(code: str, function: str) -> int:
    """Return the line on which the function's definition begins."""
    match = re.search(rf"\bdef\s+{function}\b", code)
    if match is None:
        return 0
    return code.count("\n", 0, match.start()) + 1


def last_line_of(code: str, function: str) -> int:
    """Return the line on which the function's definition ends."""
    return max((node.end_lineno or 0 for node in _definitions(code, function)), default=0)


def line_after_a_return(code: str) -> int:
    """Return the first line that can never run because it directly follows a return."""
    lines = []
    for node in ast.walk(ast.parse(code)):
        body = getattr(node, "body", None)
        if not isinstance(body, list):
            continue
        for statement, following in pairwise(body):
            if isinstance(statement, ast.Return):
                lines.append(following.lineno)
    return min(lines, default=0)


def line_of_base_case_without_return(code: str, function: str) -> int:
    """Return the line of the function's base case, if that has no return.

    The base case is taken to be the first `if` that has neither an `else` nor a recursive call.
    """
    for definition in _definitions(code, function):
        for node in definition.body:
            if isinstance(node, ast.If) and not node.orelse and not _calls_in(node, function):
                has_a_return = any(isinstance(inner, ast.Return) for inner in ast.walk(node))
                return 0 if has_a_return else node.lineno
    return 0


def lacks_a_test(code: str, function: str) -> bool:
    """Return whether the function is defined with `def`, and has no `if` in it."""
    definitions = _definitions(code, function)
    nodes = (node for definition in definitions for node in ast.walk(definition))
    return bool(definitions) and not any(isinstance(node, ast.If | ast.IfExp) for node in nodes)


def count_calls(code: str, function: str, *, inside: str) -> int:
    """Return how many calls of `function` are written in the function named `inside`."""
    return sum(len(_calls_in(node, function)) for node in _definitions(code, inside))


def parameter_names(code: str) -> set[str]:
    return {node.arg for node in ast.walk(ast.parse(code)) if isinstance(node, ast.arg)}


def defined_names(code: str) -> set[str]:
    """Return the names of the functions that the code defines and the variables that it sets."""
    names = set()
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.FunctionDef):
            names.add(node.name)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
    return names


def _definitions(code: str, function: str) -> list[ast.FunctionDef]:
    nodes = ast.walk(ast.parse(code))
    return [node for node in nodes if isinstance(node, ast.FunctionDef) and node.name == function]


def _calls_in(node: ast.AST, function: str) -> list[ast.Call]:
    calls = (inner for inner in ast.walk(node) if isinstance(inner, ast.Call))
    return [call for call in calls if isinstance(call.func, ast.Name) and call.func.id == function]
