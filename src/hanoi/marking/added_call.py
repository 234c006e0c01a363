"""Works out how to call a Python function that its file defines, and never calls.

For `def hanoi(n, source, target, spare)`, the call is "hanoi({n}, 'A', 'C', 'B')".
"""

import ast
import re
from collections.abc import Iterator

from hanoi.core.message import Message, printable
from hanoi.running.failure import CannotRun, computer_fault
from hanoi.running.languages.python import Python, name_of, names_in
from hanoi.running.languages.source_file import SourceFile
from hanoi.stepping.call_tree import likeliest_order

# These are the source, the spare and the target for a function that moves disks between lists.
_PEGS_AS_LISTS = ["list(range({n}, 0, -1))", "[]", "[]"]


def call_to_add(source: SourceFile, pegs: str) -> str:
    """Return a call with "{n}" for the number of disks, or "" if we should add none.

    `pegs` has the letters of source, spare and target, such as "ABC". The file must already have
    been parsed. Raises CannotRun if the function's parameters are unclear.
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
        function=printable(f"{entry.name}({', '.join(_required_parameters(entry))})"),
        size="{n}",
        flag="--call \"solve({n}, 'A', 'B', 'C')\"",
    )
    raise CannotRun(computer_fault(why))


def _unused_entry_point(tree: ast.Module) -> ast.FunctionDef | None:
    """Return the function that we should call, or None if the file itself calls it.

    If `solve(n)` uses the recursive `hanoi(n, a, b, c)`, for example, that is `solve`.
    """
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    recursive = [function for function in functions if _calls_of_itself(function)]
    if not functions:
        return None
    # The recursive function with the most parameters most likely moves the tower. From there we go
    # to a function that calls it, and so on, until we reach one that no other function calls.
    entry = max(recursive or functions, key=lambda function: len(_parameters(function)))
    visited = [entry]
    while callers := [f for f in functions if f not in visited and entry.name in names_in(f)]:
        entry = callers[-1]
        visited.append(entry)
    # If any code outside those functions mentions the last one, the file calls it by itself.
    visited_nodes = {node for function in visited for node in ast.walk(function)}
    other_nodes = (node for node in ast.walk(tree) if node not in visited_nodes)
    is_used = any(name_of(node) == entry.name for node in other_nodes)
    return None if is_used else entry


def _callable_functions(tree: ast.Module) -> dict[ast.FunctionDef, str]:
    """Return the expression that names each function, such as "hanoi" or "Solution().hanoi".

    A method is left out if its class needs arguments, since we cannot guess those.
    """
    functions = {node: node.name for node in tree.body if isinstance(node, ast.FunctionDef)}
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
    for node in classes:
        methods = {m.name: m for m in node.body if isinstance(m, ast.FunctionDef)}
        constructor = methods.pop("__init__", None)
        needs_arguments = constructor and _required_parameters(constructor)
        if not needs_arguments:
            functions |= {method: f"{node.name}().{name}" for name, method in methods.items()}
    return functions


def _parameters(function: ast.FunctionDef) -> list[str]:
    """Return the names of the positional parameters, without a leading `self` or `cls`."""
    names = [name.arg for name in (*function.args.posonlyargs, *function.args.args)]
    return names[1:] if names[:1] in (["self"], ["cls"]) else names


def _required_parameters(function: ast.FunctionDef) -> list[str]:
    names = _parameters(function)
    return names[: len(names) - len(function.args.defaults)]


def _calls_of_itself(function: ast.FunctionDef) -> list[ast.Call]:
    """Return a function's calls of itself, in the order in which they are written."""
    calls = [node for node in ast.walk(function) if isinstance(node, ast.Call)]
    own_calls = [call for call in calls if name_of(call.func) == function.name]
    return sorted(own_calls, key=lambda call: (call.lineno, call.col_offset))


def _arguments(function: ast.FunctionDef, whole_file: str, letters: str) -> str | None:
    """Return the arguments for a call of the function, or None if its parameters are unclear.

    `letters` is like "ABC". From here on, `pegs` are parameters' names, such as "source".
    """
    required = _required_parameters(function)
    if len(required) <= 1:
        return "{n}"
    code = ast.unparse(function)
    # The number of disks is the parameter from which the code subtracts 1, as in `n - 1`.
    disks_parameter = next((name for name in required if re.search(rf"\b{name} - 1", code)), None)
    if not disks_parameter:
        takes_three_lists = len(required) == 3 and ".pop(" in whole_file
        return ", ".join(_PEGS_AS_LISTS) if takes_three_lists else None
    others = [name for name in required if name != disks_parameter]
    # After the three pegs there may be a list that collects the moves, as in `moves.append(…)`.
    move_lists = [name for name in others[3:] if f"{name}.append(" in code]
    pegs = [name for name in others if name not in move_lists]
    if len(pegs) == 2:
        values = _values_of_two_pegs(pegs, code, target_letter=letters[-1])
    elif len(pegs) == 3:
        values = _values_of_three_pegs(pegs, function, letters)
    else:
        return None
    values[disks_parameter] = "{n}"
    values |= dict.fromkeys(move_lists, "[]")
    return ", ".join(values[name] for name in required)


def _values_of_two_pegs(pegs: list[str], code: str, target_letter: str) -> dict[str, str]:
    """Give numbers to a function that works out its spare peg from the source and the target.

    With `3 - source - target` its pegs are 0, 1 and 2. With `6 - …` they are 1, 2 and 3.
    """
    source, target = pegs
    first_number = 0 if "3 - " in code else 1
    return {source: str(first_number), target: str(first_number + "ABC".index(target_letter))}


def _values_of_three_pegs(
    pegs: list[str], function: ast.FunctionDef, letters: str
) -> dict[str, str]:
    """Give letters to the pegs, or lists if the function has code like `source.pop()`."""
    own_calls = _arguments_of_own_calls(function)
    source_spare_target = likeliest_order(pegs, own_calls, _pegs_of_moves(function, pegs))
    code = ast.unparse(function)
    # This finds `source.pop(`, but not a longer name such as `my_source.pop(`.
    are_lists = any(re.search(rf"(?<![\w\[]){peg}\.pop\(", code) for peg in pegs)
    values = _PEGS_AS_LISTS if are_lists else [repr(letter) for letter in letters]
    return dict(zip(source_spare_target, values, strict=True))


def _arguments_of_own_calls(function: ast.FunctionDef) -> list[dict[str, str]]:
    """Return what each recursive call passes, such as {"n": "n - 1", "target": "spare", …}."""
    calls = []
    for call in _calls_of_itself(function):
        arguments = dict(zip(_parameters(function), map(ast.unparse, call.args), strict=False))
        for keyword in call.keywords:
            arguments[keyword.arg or ""] = ast.unparse(keyword.value)
        calls.append(arguments)
    return calls


def _pegs_of_moves(function: ast.FunctionDef, pegs: list[str]) -> Iterator[tuple[str, ...]]:
    """Yield the (from, to) parameters of each statement that looks like a move.

    Such a statement uses exactly two of the `pegs`, and makes no recursive call.
    """
    for statement in ast.walk(function):
        is_simple = isinstance(statement, ast.Expr | ast.Return)
        if is_simple and function.name not in names_in(statement):
            names = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
            names.sort(key=lambda name: (name.lineno, name.col_offset))
            used = tuple(name.id for name in names if name.id in pegs)
            if len(used) == 2:  # In "target.append(source.pop())" the target comes first.
                yield used[::-1] if "pop" in names_in(statement) else used
