"""Works out how to call a Python function that its file defines, and never calls.

For `def hanoi(n, source, target, spare)`, the call is "hanoi({n}, 'A', 'C', 'B')".
"""

import ast
import re
from collections.abc import Iterator

from hanoi.core.message import Message, quoted
from hanoi.running.failure import CannotRun, computer_fault
from hanoi.running.languages.python import Python, name_of, names_in
from hanoi.running.languages.source_file import SourceFile
from hanoi.stepping.call_tree import likeliest_order


def call_to_add(source: SourceFile, pegs: str) -> str:
    """Return an expression that carries "{n}" disks over `pegs`, or "" if we should add none.

    The source must have been built. Raises CannotRun if the function's parameters are unclear.
    """
    if not isinstance(source, Python):
        return ""
    entry = _unused_entry_point(source.tree)
    if not entry or not _parameters(entry):
        return ""
    expression = _callable_functions(source.tree).get(entry)
    arguments = _arguments(entry, ast.unparse(source.tree), pegs)
    if expression and arguments:
        return f"{expression}({arguments})"
    why = Message(
        "It never calls {function}. Say how to, with {size} for the size, as in {flag}",
        function=quoted(f"{entry.name}({', '.join(_required(entry))})"),
        size="{n}",
        flag="--call \"solve({n}, 'A', 'B', 'C')\"",
    )
    raise CannotRun(computer_fault(why))


def _unused_entry_point(tree: ast.Module) -> ast.FunctionDef | None:
    """Return the function that leads to the solver, unless the file itself uses that function."""
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    recursive = [function for function in functions if _calls_in(function)]
    if not functions:
        return None
    # Go up from the likeliest solver through the functions that use it.
    chain = [max(recursive or functions, key=lambda function: len(_parameters(function)))]
    while users := [f for f in functions if f not in chain and chain[-1].name in names_in(f)]:
        chain.append(users[-1])
    entry = chain[-1]
    inside = {node for function in chain for node in ast.walk(function)}
    is_used = any(entry.name == name_of(node) for node in ast.walk(tree) if node not in inside)
    return None if is_used else entry


def _callable_functions(tree: ast.Module) -> dict[ast.FunctionDef, str]:
    """Return the expression that names each function, such as "hanoi" or "Solution().hanoi"."""
    functions = {node: node.name for node in tree.body if isinstance(node, ast.FunctionDef)}
    for node in (node for node in tree.body if isinstance(node, ast.ClassDef)):
        methods = {m.name: m for m in node.body if isinstance(m, ast.FunctionDef)}
        constructor = methods.pop("__init__", None)
        if not (constructor and _required(constructor)):
            functions |= {method: f"{node.name}().{name}" for name, method in methods.items()}
    return functions


def _parameters(function: ast.FunctionDef) -> list[str]:
    names = [name.arg for name in (*function.args.posonlyargs, *function.args.args)]
    return names[1:] if names[:1] in (["self"], ["cls"]) else names


def _required(function: ast.FunctionDef) -> list[str]:
    names = _parameters(function)
    return names[: len(names) - len(function.args.defaults)]


def _calls_in(function: ast.FunctionDef) -> list[ast.Call]:
    """Return a function's calls of itself, in the order in which they are written."""
    calls = [node for node in ast.walk(function) if isinstance(node, ast.Call)]
    own_calls = [call for call in calls if name_of(call.func) == function.name]
    return sorted(own_calls, key=lambda call: (call.lineno, call.col_offset))


def _arguments(function: ast.FunctionDef, file: str, letters: str) -> str | None:
    """Return the arguments for a call of the function, or None if its parameters are unclear."""
    parameters = _parameters(function)
    required = _required(function)
    code = ast.unparse(function)
    if len(required) <= 1:
        return "{n}"
    lists = ["list(range({n}, 0, -1))", "[]", "[]"]
    counter = next((name for name in required if re.search(rf"\b{name} - 1", code)), None)
    if not counter:
        return ", ".join(lists) if len(required) == len(lists) and ".pop(" in file else None
    others = [name for name in required if name != counter]
    logs = [name for name in others[3:] if f"{name}.append(" in code]  # They collect the moves.
    pegs = [name for name in others if name not in logs]
    if len(pegs) == 2:  # The function works out the third peg from the numbers of the others.
        first = 0 if "3 - " in code else 1
        values = [str(first), str(first + "ABC".index(letters[-1]))]
    elif len(pegs) == 3:
        pegs = list(likeliest_order(pegs, _passed(function, parameters), _moves(function, pegs)))
        are_lists = any(re.search(rf"(?<![\w\[]){peg}\.pop\(", code) for peg in pegs)
        values = lists if are_lists else [repr(letter) for letter in letters]
    else:
        return None
    given = {counter: "{n}", **dict(zip(pegs, values, strict=True)), **dict.fromkeys(logs, "[]")}
    return ", ".join(given[name] for name in required)


def _passed(function: ast.FunctionDef, parameters: list[str]) -> list[dict[str, str]]:
    """Return what each of its calls of itself passes, by parameter."""
    return [
        dict(zip(parameters, map(ast.unparse, call.args), strict=False))
        | {keyword.arg or "": ast.unparse(keyword.value) for keyword in call.keywords}
        for call in _calls_in(function)
    ]


def _moves(function: ast.FunctionDef, pegs: list[str]) -> Iterator[tuple[str, ...]]:
    """Yield the pegs of each statement that uses two of them, and makes no recursive call."""
    for statement in ast.walk(function):
        is_simple = isinstance(statement, ast.Expr | ast.Return)
        if is_simple and function.name not in names_in(statement):
            names = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
            names.sort(key=lambda name: (name.lineno, name.col_offset))
            used = tuple(name.id for name in names if name.id in pegs)
            if len(used) == 2:  # In "target.append(source.pop())" the target comes first.
                yield used[::-1] if "pop" in names_in(statement) else used
