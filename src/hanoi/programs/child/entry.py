"""Works out how to call a function that the program defines but never calls."""

import ast
import re

from hanoi.programs.child.outline import parameters_of
from hanoi.programs.recording import Outline, pegs_towards


def call_for(tree: ast.Module, outlines: list[Outline], size: int, goal: str) -> str | None:
    """An expression that solves a tower of that size, or None if that is unclear."""
    functions = _callable_functions(tree)
    for outline in outlines:
        for name, function in functions.items():
            if function.lineno == outline.line and (
                given := _arguments(function, outline, size, goal)
            ):
                return f"{name}({given})"
    # Otherwise a function around the recursive one, which takes the size or three lists.
    uses = re.compile("|".join(rf"\b{outline.name}\(" for outline in outlines))
    for name, function in reversed(functions.items()):
        body, parameters = " ".join(map(ast.unparse, function.body)), len(_required(function))
        if uses.search(body) and parameters == 1:
            return f"{name}({size})"
        if outlines and uses.search(body) and parameters == 3 and ".pop(" in ast.unparse(tree):
            return f"{name}({list(range(size, 0, -1))}, [], [])"
    return None


def likeliest_signature(tree: ast.Module) -> str:
    """The function with the most parameters, as it is declared; "" if there is none."""
    functions = _callable_functions(tree)
    name = max(functions, key=lambda name: len(_required(functions[name])), default="")
    return name and f"{name}({', '.join(_required(functions[name]))})"


def _callable_functions(tree: ast.Module) -> dict[str, ast.FunctionDef]:
    """By the expression that names each: "hanoi", or "Solution().hanoi"."""
    functions = {}
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            functions[node.name] = node
        elif isinstance(node, ast.ClassDef):
            methods = {m.name: m for m in node.body if isinstance(m, ast.FunctionDef)}
            constructor = methods.pop("__init__", None)
            if not (constructor and _required(constructor)):
                functions |= {f"{node.name}().{name}": method for name, method in methods.items()}
    return functions


def _required(function: ast.FunctionDef) -> list[str]:
    names = parameters_of(function)
    return names[: len(names) - len(function.args.kwonlyargs) - len(function.args.defaults)]


def _arguments(function: ast.FunctionDef, outline: Outline, size: int, goal: str) -> str | None:
    values: dict[str, object] = {outline.counter: size}
    required, code = _required(function), ast.unparse(function)
    if not set(required).isdisjoint(outline.pegs):
        values |= dict(zip(outline.pegs, _pegs(outline, code, size, goal), strict=True))
    for name in required:
        if name not in values and f"{name}.append(" in code:  # It collects the moves.
            values[name] = []
    if not values.keys() >= set(required):
        return None
    return ", ".join(f"{name}={values[name]!r}" for name in outline.parameters if name in values)


def _pegs(outline: Outline, code: str, size: int, goal: str) -> list[object]:
    """Values for the outline's pegs: numbers if it reckons with them, lists, or else letters."""
    if len(outline.pegs) == 2:
        first = 0 if "3 - " in code else 1
        return [first, first + "ABC".index(goal)]
    if any(re.search(rf"(?<![\w\[]){peg}\.pop\(", code) for peg in outline.pegs):
        return [list(range(size, 0, -1)), [], []]
    return list(pegs_towards(goal))
