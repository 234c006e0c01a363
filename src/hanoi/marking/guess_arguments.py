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

from hanoi.marking.function_syntax import (
    arguments_of,
    moves_written_in,
    parameters_of,
    recursive_calls_in,
    required_parameters_of,
)
from hanoi.stepping.parameter_roles import likeliest_order

# These are the source, the spare and the target, as lists of disks. The source has the whole tower.
_PEGS_AS_LISTS = ["list(range({n}, 0, -1))", "[]", "[]"]


def guess_arguments(function: ast.FunctionDef, module: ast.Module, letters: str) -> str | None:
    """Return the arguments as code with "{n}" in it, or None if the parameters are unclear.

    `letters` names the source, the spare and the target peg: "ABC", or "ACB" if the goal is B.
    """
    parameters = _parameters_to_fill(function)
    if len(parameters) <= 1:
        return "{n}"
    code = ast.unparse(function)
    file_pops_lists = ".pop(" in ast.unparse(module)
    # The number of disks is the parameter from which the code subtracts 1, as in `n - 1`.
    disks = next((name for name in parameters if re.search(rf"\b{name} - 1\b", code)), None)
    if not disks:
        # A function such as `solve(a, b, c)` can take the number of disks from `len(a)`.
        takes_three_lists = len(parameters) == 3 and file_pops_lists
        return ", ".join(_PEGS_AS_LISTS) if takes_three_lists else None

    # The other parameters are pegs, or are lists to which the function appends its moves.
    others = [name for name in parameters if name != disks]
    move_logs = [name for name in others if re.search(rf"\b{name}\.append\(", code)]
    if file_pops_lists:
        # The code may append to a peg too, so we assume that the three pegs are declared first.
        move_logs = [name for name in move_logs if name not in others[:3]]
    pegs = [name for name in others if name not in move_logs]

    if len(pegs) == 2:
        arguments = _arguments_for_two_pegs(pegs, code, goal=letters[-1])
    elif len(pegs) == 3:
        arguments = _arguments_for_three_pegs(pegs, function, letters)
    else:
        return None
    arguments[disks] = "{n}"
    arguments |= dict.fromkeys(move_logs, "[]")
    return ", ".join(arguments[name] for name in parameters)


def _parameters_to_fill(function: ast.FunctionDef) -> list[str]:
    """Return those without a default, and the third peg of `hanoi(n, start, end, via="B")`."""
    required = required_parameters_of(function)
    if len(required) == 3 and function.args.defaults:
        default_of_fourth = ast.unparse(function.args.defaults[0])
        is_a_pegs_name = re.fullmatch(r"'\w+'", default_of_fourth)
        if is_a_pegs_name:
            return parameters_of(function)[:4]
    return required


def _arguments_for_two_pegs(pegs: list[str], code: str, goal: str) -> dict[str, str]:
    """Give numbers to a function that computes its spare peg from the source and the target.

    It subtracts them from the sum of all three pegs. So with `3 - source - target` its pegs are
    0, 1 and 2, and with `6 - source - target` they are 1, 2 and 3.
    """
    source, target = pegs
    # This matches `3 - source`, `3 - (source + target)` and `3 - int(source)`.
    counts_from_zero = re.search(rf"\b3 - (?:\w*\()?(?:{source}|{target})\b", code)
    number_of_peg = {"A": 0, "B": 1, "C": 2} if counts_from_zero else {"A": 1, "B": 2, "C": 3}
    return {source: str(number_of_peg["A"]), target: str(number_of_peg[goal])}


def _arguments_for_three_pegs(
    pegs: list[str], function: ast.FunctionDef, letters: str
) -> dict[str, str]:
    """Give letters to the pegs, or lists if the function has code like `source.pop()`."""
    # The recursive calls and the moves show which parameter is the source, and which the target.
    passed_by_calls = [arguments_of(call, function) for call in recursive_calls_in(function)]
    source_spare_target = likeliest_order(pegs, passed_by_calls, moves_written_in(function, pegs))
    names_popped = re.findall(r"(\w+)\.pop\(", ast.unparse(function))
    pops_a_peg = any(name in pegs for name in names_popped)
    arguments = _PEGS_AS_LISTS if pops_a_peg else [repr(letter) for letter in letters]
    return dict(zip(source_spare_target, arguments, strict=True))
