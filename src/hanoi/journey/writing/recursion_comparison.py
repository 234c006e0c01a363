"""Finds the first line to mend in a player's recursive function.

Such a function begins with an `if` about n, which divides it into a base case and the steps:

    The stopping form            The going-on form
    if n == 0:                   if n > 0:
        <the base case>              <the steps>
    <the steps>                  else:
                                     <the base case>

The steps are compared with `Exercise.answer`. The right base case depends on the test of the `if`:

                                 It stops at 0 disks      It stops at 1 disk
    The function makes moves     return                   move(source, target)
                                                          return
    The function counts moves    return 0                 return 1
"""

import ast
from itertools import pairwise

from hanoi.journey.writing.exercise import Exercise
from hanoi.journey.writing.line_comparison import Difference, Mend, compare_lines, compare_steps
from hanoi.journey.writing.standard_form import CodeLine, NotComparable, lines_of, without_fillers

# Each table maps the test of an `if` to the number of disks at which the recursion stops.
_TESTS_FOR_STOPPING = {
    **dict.fromkeys(["n == 0", "0 == n", "n <= 0", "0 >= n", "n < 1", "1 > n", "not n"], 0),
    **dict.fromkeys(["n == 1", "1 == n", "n <= 1", "1 >= n", "n < 2", "2 > n"], 1),
}
_TESTS_FOR_GOING_ON = {
    **dict.fromkeys(["n", "n > 0", "0 < n", "n >= 1", "1 <= n", "n != 0", "0 != n"], 0),
    **dict.fromkeys(["n > 1", "1 < n", "n >= 2", "2 <= n", "n != 1", "1 != n"], 1),
}


def compare_recursion(function: ast.FunctionDef, exercise: Exercise) -> Difference | None:
    """Return the first line to mend, or None if all are right. Raises NotComparable.

    The function's parameters must already have been given the exercise's names, such as `n`.
    """
    body = without_fillers(function.body)  # A docstring or a print() may come before the `if`.
    ifs_on_n = [node for node in body if isinstance(node, ast.If) and _tests_only_n(node)]
    if len(ifs_on_n) > 1:
        raise NotComparable
    if not ifs_on_n:  # The base case is asked for only once the steps are right.
        add_base_case = _mend_base_case(Mend.ADD_BELOW, function.lineno, _one_liner(exercise))
        return compare_steps(body, exercise, line_above=function.lineno) or add_base_case

    if_on_n = ifs_on_n[0]
    test = ast.unparse(if_on_n.test)
    if if_on_n is not body[0]:
        if test not in _TESTS_FOR_STOPPING:
            raise NotComparable
        return _mend_base_case(Mend.PUT_FIRST, if_on_n.lineno)
    after_if = body[1:]
    if test in _TESTS_FOR_GOING_ON:
        return _compare_going_on_form(if_on_n, after_if, exercise)
    if test not in _TESTS_FOR_STOPPING and _holds_the_steps(if_on_n):  # if n > 5: <the steps>
        return _mend_test_for_going_on(if_on_n)
    return _compare_stopping_form(if_on_n, after_if, exercise)


def _tests_only_n(statement: ast.If) -> bool:
    return {node.id for node in ast.walk(statement.test) if isinstance(node, ast.Name)} == {"n"}


def _holds_the_steps(if_on_n: ast.If) -> bool:
    """Return whether the body of the `if` comes to a recursive call before it returns."""
    for statement in if_on_n.body:
        if "n - 1" in ast.unparse(statement):
            return True
        if isinstance(statement, ast.Return):
            break
    return False


def _compare_stopping_form(
    if_on_n: ast.If, after_if: list[ast.stmt], exercise: Exercise
) -> Difference | None:
    difference = _check_test_and_base_case(if_on_n, exercise)
    if difference is None:
        return compare_steps(if_on_n.orelse + after_if, exercise, line_above=_last_line(if_on_n))
    if _is_on_one_line(if_on_n):  # A hint replaces whole lines, so it gives both test and body.
        return _mend_base_case(Mend.REPLACE, if_on_n.lineno, _one_liner(exercise))
    return difference


def _check_test_and_base_case(if_on_n: ast.If, exercise: Exercise) -> Difference | None:
    """Find what is wrong in the `if` of the stopping form, leaving aside any `else`."""
    for statement, following in pairwise(without_fillers(if_on_n.body)):
        if isinstance(statement, ast.Return):  # A step has been indented under the `return`.
            return _mend_base_case(Mend.UNINDENT, following.lineno)
    base_case = lines_of(if_on_n.body)
    stops_at = _TESTS_FOR_STOPPING.get(ast.unparse(if_on_n.test))
    if stops_at is None or _stops_too_early(stops_at, base_case, exercise):
        return _mend_base_case(Mend.REPLACE, if_on_n.lineno, "if n == 0:")
    needs_return = not if_on_n.orelse  # With no `else`, only a `return` skips the steps.
    return _compare_base_case(base_case, stops_at, exercise, if_on_n.lineno, needs_return)


def _compare_going_on_form(
    if_on_n: ast.If, after_if: list[ast.stmt], exercise: Exercise
) -> Difference | None:
    # Lines after the `if` are as good as an `else` only if the steps end in a `return`.
    if after_if and not isinstance(if_on_n.body[-1], ast.Return):
        raise NotComparable
    if difference := compare_steps(if_on_n.body, exercise, line_above=if_on_n.lineno):
        return difference
    base_case = lines_of(if_on_n.orelse + after_if)
    stops_at = _TESTS_FOR_GOING_ON[ast.unparse(if_on_n.test)]
    if _stops_too_early(stops_at, base_case, exercise):
        return _mend_test_for_going_on(if_on_n)
    line_above = _last_line(if_on_n)
    return _compare_base_case(base_case, stops_at, exercise, line_above, needs_return=False)


def _mend_test_for_going_on(if_on_n: ast.If) -> Difference:
    if _is_on_one_line(if_on_n):
        raise NotComparable  # A hint replaces whole lines, so it would drop the step on this one.
    return _mend_base_case(Mend.REPLACE, if_on_n.lineno, "if n > 0:")


def _stops_too_early(stops_at: int, base_case: list[CodeLine], exercise: Exercise) -> bool:
    """Return whether the test stops at 1 disk, but should stop at 0, as in `if n == 1: return`."""
    texts = [line.text for line in base_case]
    suits_0_disks = texts == ["return 0"] if exercise.only_counts else texts in ([], ["return"])
    return stops_at == 1 and (suits_0_disks or exercise.must_stop_at_0)


def _compare_base_case(
    lines: list[CodeLine], stops_at: int, exercise: Exercise, line_above: int, needs_return: bool
) -> Difference | None:
    """Compare a base case with the right one from the table at the top of this module."""
    if exercise.only_counts:
        wanted = [f"return {stops_at}"]
    elif stops_at == 0:
        wanted = ["return"]
    else:  # One disk needs the steps without their recursive calls.
        wanted = [line for line in exercise.answer if "n - 1" not in line] + ["return"]
    if not needs_return and [line.text for line in lines] + ["return"] == wanted:
        return None
    difference = compare_lines(lines, wanted, line_above=line_above)
    return difference._replace(is_in_base_case=True) if difference else None


def _mend_base_case(mend: Mend, line: int, code: str = "") -> Difference:
    return Difference(mend, line, code, is_in_base_case=True)


def _one_liner(exercise: Exercise) -> str:
    return "if n == 0: return 0" if exercise.only_counts else "if n == 0: return"


def _is_on_one_line(statement: ast.If) -> bool:
    return statement.body[0].lineno == statement.lineno


def _last_line(statement: ast.stmt) -> int:
    return statement.end_lineno or statement.lineno
