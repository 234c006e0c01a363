"""Reads facts from the syntax tree of a student's Python function: its parameters and its calls."""

import ast
from collections.abc import Iterator

from hanoi.running.languages.python import name_of, names_in


def parameters_of(function: ast.FunctionDef) -> list[str]:
    """Return the names of the positional parameters, without a leading `self` or `cls`."""
    names = [name.arg for name in (*function.args.posonlyargs, *function.args.args)]
    return names[1:] if names and names[0] in ("self", "cls") else names


def required_parameters_of(function: ast.FunctionDef) -> list[str]:
    names = parameters_of(function)
    return names[: len(names) - len(function.args.defaults)]


def recursive_calls_in(function: ast.FunctionDef) -> list[ast.Call]:
    """Return a function's calls of itself, in the order in which they are written."""
    calls = [node for node in ast.walk(function) if isinstance(node, ast.Call)]
    recursive_calls = [call for call in calls if name_of(call.func) == function.name]
    return sorted(recursive_calls, key=lambda call: (call.lineno, call.col_offset))


def arguments_of(call: ast.Call, function: ast.FunctionDef) -> dict[str, str]:
    """Return what a call passes for each parameter, as in {"n": "n - 1", "target": "spare", …}."""
    arguments = dict(zip(parameters_of(function), map(ast.unparse, call.args), strict=False))
    for keyword in call.keywords:
        if keyword.arg:  # This is None for `**options`.
            arguments[keyword.arg] = ast.unparse(keyword.value)
    return arguments


def moves_written_in(
    function: ast.FunctionDef, peg_parameters: list[str]
) -> Iterator[tuple[str, str]]:
    """Yield ("a", "c") for each statement like `print(a, "->", c)` or `c.append(a.pop())`.

    We take a statement for a move if it uses exactly two pegs, and makes no recursive call.
    """
    for statement in ast.walk(function):
        if not isinstance(statement, ast.Expr | ast.Return):
            continue
        calls_itself = function.name in names_in(statement)
        if calls_itself:
            continue
        names = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
        names.sort(key=lambda name: (name.lineno, name.col_offset))
        pegs_used = [name.id for name in names if name.id in peg_parameters]
        if len(pegs_used) == 2:
            first, second = pegs_used
            target_is_written_first = "pop" in names_in(statement)  # It is `c.append(a.pop())`.
            yield (second, first) if target_is_written_first else (first, second)
