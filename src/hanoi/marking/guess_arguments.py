"""Guesses the arguments for a student's Python function, by reading the function's code.

The parameters' names can be in any language, so we go by what the code does with them. In these
examples, "{n}" is where the number of disks will be filled in:

    Function                     What its code has    Arguments
    solve(n)                     (anything)           {n}
    solve(a, b, c)               a.pop()              list(range({n}, 0, -1)), [], []
    hanoi(n, start, end)         6 - start - end      {n}, 1, 3
    hanoi(n, start, end, via)    print(start, end)    {n}, 'A', 'C', 'B'
    hanoi(n, a, b, c)            c.append(a.pop())    {n}, list(range({n}, 0, -1)), [], []
    hanoi(n, a, b, c, moves)     moves.append((a, c)) {n}, 'A', 'B', 'C', []

A function that calls `pop` on its pegs expects each peg to be a Python list of disks.
"""

import ast
import re
from collections.abc import Iterator

from hanoi.running.languages.python import name_of, names_in
from hanoi.stepping.parameter_roles import likeliest_order

# These are the source, the spare and the target, as lists of disks. The source has the whole tower.
_PEGS_AS_LISTS = ["list(range({n}, 0, -1))", "[]", "[]"]


def guess_arguments(function: ast.FunctionDef, module: ast.Module, letters: str) -> str | None:
    """Return the arguments as code with "{n}" in it, or None if the parameters are unclear.

    `letters` names the source, the spare and the target peg, as in "ABC".
    """
    parameters = required_parameters_of(function)
    if len(parameters) <= 1:
        return "{n}"
    if len(parameters) == 3 and _first_default_is_a_word(function):
        parameters = parameters_of(function)[:4]  # It is like `hanoi(n, start, end, via="B")`.
    code = ast.unparse(function)
    pegs_may_be_lists = ".pop(" in ast.unparse(module)
    # The number of disks is the parameter from which the code subtracts 1, as in `n - 1`.
    disks_parameter = next((name for name in parameters if re.search(rf"\b{name} - 1", code)), None)
    if not disks_parameter:
        # A function such as `solve(a, b, c)` can take the number of disks from `len(a)`.
        takes_three_lists = len(parameters) == 3 and pegs_may_be_lists
        return ", ".join(_PEGS_AS_LISTS) if takes_three_lists else None

    other_parameters = [name for name in parameters if name != disks_parameter]
    # A list that the code appends to collects the moves, unless it is one of three lists of disks.
    possible_logs = other_parameters[3:] if pegs_may_be_lists else other_parameters
    move_logs = [name for name in possible_logs if re.search(rf"\b{name}\.append\(", code)]
    peg_parameters = [name for name in other_parameters if name not in move_logs]
    if len(peg_parameters) == 2:
        arguments = _arguments_for_two_pegs(peg_parameters, code, target_letter=letters[-1])
    elif len(peg_parameters) == 3:
        arguments = _arguments_for_three_pegs(peg_parameters, function, letters)
    else:
        return None
    arguments[disks_parameter] = "{n}"
    arguments |= dict.fromkeys(move_logs, "[]")
    return ", ".join(arguments[name] for name in parameters)


def _first_default_is_a_word(function: ast.FunctionDef) -> bool:
    return any(re.fullmatch(r"'\w+'", ast.unparse(value)) for value in function.args.defaults[:1])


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


def _arguments_for_two_pegs(
    peg_parameters: list[str], code: str, target_letter: str
) -> dict[str, str]:
    """Give numbers to a function that computes its spare peg from the source and the target.

    It subtracts them from the sum of all three pegs. So with `3 - source - target` its pegs are
    0, 1 and 2, and with `6 - source - target` they are 1, 2 and 3.
    """
    source, target = peg_parameters
    counts_from_zero = re.search(rf"\b3 - (?:\w*\()?(?:{source}|{target})\b", code)
    number_of_peg = {"A": 0, "B": 1, "C": 2} if counts_from_zero else {"A": 1, "B": 2, "C": 3}
    return {source: str(number_of_peg["A"]), target: str(number_of_peg[target_letter])}


def _arguments_for_three_pegs(
    peg_parameters: list[str], function: ast.FunctionDef, letters: str
) -> dict[str, str]:
    """Give letters to the pegs, or lists if the function has code like `source.pop()`."""
    # The recursive calls and the moves show which parameter is the source, and which the target.
    passed_by_calls = [_arguments_of(call, function) for call in recursive_calls_in(function)]
    moves = _moves_written_in(function, peg_parameters)
    source_spare_target = likeliest_order(peg_parameters, passed_by_calls, moves)
    code = ast.unparse(function)
    are_lists = any(name in peg_parameters for name in re.findall(r"(\w+)\.pop\(", code))
    arguments = _PEGS_AS_LISTS if are_lists else [repr(letter) for letter in letters]
    return dict(zip(source_spare_target, arguments, strict=True))


def _arguments_of(call: ast.Call, function: ast.FunctionDef) -> dict[str, str]:
    """Return what a call passes for each parameter, as in {"n": "n - 1", "target": "spare", …}."""
    arguments = dict(zip(parameters_of(function), map(ast.unparse, call.args), strict=False))
    for keyword in call.keywords:
        arguments[keyword.arg or ""] = ast.unparse(keyword.value)
    return arguments


def _moves_written_in(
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
