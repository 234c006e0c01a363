"""Finds the first fix that a player's recursive function needs.

Such a function begins with an `if` about n, and has one of two forms:

    Early return                 Guarded recursion
    if n == 0:                   if n > 0:
        <the base case>              <the recursive case>
    <the recursive case>         else:
                                     <the base case>

The recursive case is compared with `Exercise.answer`. The right base case depends on the condition:

                                 It stops at 0 disks      It stops at 1 disk
    The function makes moves     return                   move(source, target)
                                                          return
    The function counts moves    return 0                 return 1

Code of any other shape raises NotComparable, and the hint then names its first wrong move instead.
"""

import ast
from itertools import pairwise

from hanoi.journey.writing.exercise import Exercise
from hanoi.journey.writing.line_comparison import Fix, FixKind, compare_lines, compare_with_answer
from hanoi.journey.writing.standard_form import CodeLine, NotComparable, lines_of, without_fillers

# Each table maps the condition of an `if` to the number of disks at which the recursion stops.
_BASE_CASE_CONDITIONS = {
    **dict.fromkeys(["n == 0", "0 == n", "n <= 0", "0 >= n", "n < 1", "1 > n", "not n"], 0),
    **dict.fromkeys(["n == 1", "1 == n", "n <= 1", "1 >= n", "n < 2", "2 > n"], 1),
}
_RECURSIVE_CASE_CONDITIONS = {
    **dict.fromkeys(["n", "n > 0", "0 < n", "n >= 1", "1 <= n", "n != 0", "0 != n"], 0),
    **dict.fromkeys(["n > 1", "1 < n", "n >= 2", "2 <= n", "n != 1", "1 != n"], 1),
}


def compare_recursion(function: ast.FunctionDef, exercise: Exercise) -> Fix | None:
    """Return the first fix, or None if the function is right. Raises NotComparable.

    The function's parameters must already have been given the exercise's names, such as `n`.
    """
    body = without_fillers(function.body)  # A docstring or a print() may come before the `if`.
    ifs_on_n = [node for node in body if isinstance(node, ast.If) and _depends_only_on_n(node)]
    if len(ifs_on_n) > 1:
        raise NotComparable
    if not ifs_on_n:  # The base case is asked for only once the recursive case is right.
        fix = compare_with_answer(body, exercise, line_above=function.lineno)
        return fix or _base_case_fix(FixKind.ADD_BELOW, function.lineno, _one_liner(exercise))

    if_on_n = ifs_on_n[0]
    if if_on_n is not body[0]:
        if _condition(if_on_n) not in _BASE_CASE_CONDITIONS:
            raise NotComparable  # Moving such an `if` to the top would not make it a base case.
        return _base_case_fix(FixKind.PUT_FIRST, if_on_n.lineno)
    after_if = body[1:]
    if _is_guarded_recursion(if_on_n, after_if):
        return _compare_guarded_recursion(if_on_n, after_if, exercise)
    return _compare_early_return(if_on_n, after_if, exercise)


def _is_guarded_recursion(if_on_n: ast.If, after_if: list[ast.stmt]) -> bool:
    """Tell the form by where the recursive calls are, since the condition may be the mistake."""
    recurses_inside = _recurses_before_returning(if_on_n.body)
    recurses_outside = _recurses_before_returning(if_on_n.orelse + after_if)
    if recurses_inside == recurses_outside:  # The calls do not tell, so the condition has to.
        return _condition(if_on_n) in _RECURSIVE_CASE_CONDITIONS
    return recurses_inside


def _recurses_before_returning(block: list[ast.stmt]) -> bool:
    for statement in without_fillers(block):
        if _has_recursive_call(ast.unparse(statement)):
            return True
        if isinstance(statement, ast.Return):
            break
    return False


def _compare_early_return(
    if_on_n: ast.If, after_if: list[ast.stmt], exercise: Exercise
) -> Fix | None:
    fix = _fix_for_early_return(if_on_n, exercise)
    if fix is None:
        recursive_case = if_on_n.orelse + after_if
        return compare_with_answer(recursive_case, exercise, line_above=_last_line(if_on_n))
    if _is_on_one_line(if_on_n):  # A fix replaces a whole line, so it needs the `return` too.
        return _base_case_fix(FixKind.REPLACE, if_on_n.lineno, _one_liner(exercise))
    return fix


def _fix_for_early_return(if_on_n: ast.If, exercise: Exercise) -> Fix | None:
    """Check the condition, and the base case under it."""
    for statement, following in pairwise(without_fillers(if_on_n.body)):
        if isinstance(statement, ast.Return):  # The line under a `return` could never run.
            return _base_case_fix(FixKind.UNINDENT, following.lineno)
    base_case = lines_of(if_on_n.body)
    stops_at = _BASE_CASE_CONDITIONS.get(_condition(if_on_n))
    if stops_at is None or _stops_too_early(stops_at, base_case, exercise):
        return _base_case_fix(FixKind.REPLACE, if_on_n.lineno, "if n == 0:")
    needs_return = not if_on_n.orelse  # With no `else`, only a `return` skips the recursive case.
    return _compare_base_case(base_case, stops_at, exercise, if_on_n.lineno, needs_return)


def _compare_guarded_recursion(
    if_on_n: ast.If, after_if: list[ast.stmt], exercise: Exercise
) -> Fix | None:
    stops_at = _RECURSIVE_CASE_CONDITIONS.get(_condition(if_on_n))
    if stops_at is None:
        return _fix_for_guard(if_on_n)
    # Lines after the `if` are as good as an `else` only if the recursive case ends in a `return`.
    if after_if and not isinstance(if_on_n.body[-1], ast.Return):
        raise NotComparable
    if fix := compare_with_answer(if_on_n.body, exercise, line_above=if_on_n.lineno):
        return fix
    base_case = lines_of(if_on_n.orelse + after_if)
    if _stops_too_early(stops_at, base_case, exercise):
        return _fix_for_guard(if_on_n)
    line_above = _last_line(if_on_n)
    return _compare_base_case(base_case, stops_at, exercise, line_above, needs_return=False)


def _fix_for_guard(if_on_n: ast.If) -> Fix:
    if _is_on_one_line(if_on_n):
        raise NotComparable  # A fix replaces a whole line, so it would drop the code after ":".
    return _base_case_fix(FixKind.REPLACE, if_on_n.lineno, "if n > 0:")


def _stops_too_early(stops_at: int, base_case: list[CodeLine], exercise: Exercise) -> bool:
    """Return whether the recursion stops at 1 disk but should at 0, as in `if n == 1: return`."""
    base_cases_for_0 = [["return 0"]] if exercise.only_counts else [["return"], []]
    is_written_for_0 = [line.text for line in base_case] in base_cases_for_0
    return stops_at == 1 and (is_written_for_0 or exercise.must_stop_at_0)


def _compare_base_case(
    lines: list[CodeLine], stops_at: int, exercise: Exercise, line_above: int, needs_return: bool
) -> Fix | None:
    """Compare a base case with the right one from the table at the top of this module."""
    if exercise.only_counts:
        wanted = [f"return {stops_at}"]
    elif stops_at == 0:
        wanted = ["return"]
    else:  # One disk needs the recursive case without its recursive calls.
        wanted = [line for line in exercise.answer if not _has_recursive_call(line)] + ["return"]
    is_return_optional = wanted[-1] == "return" and not needs_return
    if is_return_optional and [line.text for line in lines] == wanted[:-1]:
        return None
    fix = compare_lines(lines, wanted, line_above=line_above)
    return fix._replace(is_in_base_case=True) if fix else None


def _base_case_fix(kind: FixKind, line: int, code: str = "") -> Fix:
    return Fix(kind, line, code, is_in_base_case=True)


def _one_liner(exercise: Exercise) -> str:
    return "if n == 0: return 0" if exercise.only_counts else "if n == 0: return"


def _has_recursive_call(code: str) -> bool:
    return "(n - 1" in code  # In every answer, a recursive call begins with this argument.


def _condition(statement: ast.If) -> str:
    return ast.unparse(statement.test)


def _depends_only_on_n(statement: ast.If) -> bool:
    return {node.id for node in ast.walk(statement.test) if isinstance(node, ast.Name)} == {"n"}


def _is_on_one_line(statement: ast.If) -> bool:
    return statement.body[0].lineno == statement.lineno


def _last_line(statement: ast.stmt) -> int:
    return statement.end_lineno or statement.lineno
