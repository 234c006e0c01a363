"""Compares the body of a player's recursive function with the answer, allowing for its base case.

`Exercise.answer` has only the recursive steps, such as the two calls and the move between them,
because a base case can rightly be written in several ways. Two forms are understood:

    A test for stopping          A test for going on
    if n == 0:                   if n > 0:
        return                       <the steps>
    <the steps>

Either form may use `else`, and may stop at 1 disk in place of 0 if it then moves that disk.
"""

import ast
from itertools import pairwise

from hanoi.journey.writing.exercise import Exercise
from hanoi.journey.writing.line_comparison import Difference, Mend, compare_lines
from hanoi.journey.writing.standard_form import NotComparable, lines_of, without_idle_statements

# Each table maps the test of an `if` to the number of disks at which the recursion stops.
_TESTS_FOR_STOPPING = {
    **dict.fromkeys(["n == 0", "0 == n", "n <= 0", "n < 1", "not n"], 0),
    **dict.fromkeys(["n == 1", "1 == n", "n <= 1", "n < 2"], 1),
}
_TESTS_FOR_GOING_ON = {
    **dict.fromkeys(["n", "n > 0", "n >= 1", "n != 0"], 0),
    **dict.fromkeys(["n > 1", "n >= 2", "n != 1"], 1),
}


def compare_recursion(function: ast.FunctionDef, exercise: Exercise) -> Difference | None:
    """Return the first line to mend in a function in standard spelling. Raises NotComparable."""
    body = without_idle_statements(function.body)
    ifs_on_n = [node for node in body if isinstance(node, ast.If) and _tests_only_n(node)]
    if len(ifs_on_n) > 1:
        raise NotComparable
    if not ifs_on_n:
        # The steps are asked for first, and the missing base case only when they are right.
        in_steps = compare_lines(lines_of(body), exercise.answer, line_above=function.lineno)
        code = _one_line_base_case(exercise)
        return in_steps or Difference(Mend.ADD_BELOW, function.lineno, code, is_in_base_case=True)

    if_on_n = ifs_on_n[0]
    test = ast.unparse(if_on_n.test)
    if if_on_n is not body[0]:
        if test not in _TESTS_FOR_STOPPING:
            raise NotComparable
        return Difference(Mend.PUT_FIRST, if_on_n.lineno, is_in_base_case=True)
    if test in _TESTS_FOR_GOING_ON:
        return _compare_going_on_form(if_on_n, body[1:], exercise)
    return _compare_stopping_form(if_on_n, body[1:], exercise)


def _tests_only_n(statement: ast.If) -> bool:
    return {node.id for node in ast.walk(statement.test) if isinstance(node, ast.Name)} == {"n"}


def _compare_going_on_form(
    if_on_n: ast.If, after_if: list[ast.stmt], exercise: Exercise
) -> Difference | None:
    """The steps are inside the `if`, and anything else is the base case."""
    if after_if and not isinstance(if_on_n.body[-1], ast.Return):
        raise NotComparable  # The lines after the `if` would run for every n.
    steps = lines_of(if_on_n.body)
    if difference := compare_lines(steps, exercise.answer, line_above=if_on_n.lineno):
        return difference

    base_case = lines_of([*if_on_n.orelse, *after_if])
    stops_at = _TESTS_FOR_GOING_ON[ast.unparse(if_on_n.test)]
    never_moves_disk_1 = stops_at == 1 and not base_case and not exercise.only_counts
    if never_moves_disk_1:
        return Difference(Mend.REPLACE, if_on_n.lineno, "if n > 0:", is_in_base_case=True)
    wanted = _answer_for(stops_at, exercise)
    return compare_lines(base_case, wanted, line_above=_last_line(if_on_n))


def _compare_stopping_form(
    if_on_n: ast.If, after_if: list[ast.stmt], exercise: Exercise
) -> Difference | None:
    """The base case is inside the `if`, and anything else is the steps."""
    if difference := _compare_base_case(if_on_n, exercise):
        is_on_one_line = if_on_n.body[0].lineno == if_on_n.lineno
        if is_on_one_line:  # A hint replaces whole lines, so it has to give the whole base case.
            difference = Difference(Mend.REPLACE, if_on_n.lineno, _one_line_base_case(exercise))
        return difference._replace(is_in_base_case=True)
    steps = lines_of([*if_on_n.orelse, *after_if])
    return compare_lines(steps, exercise.answer, line_above=_last_line(if_on_n))


def _compare_base_case(if_on_n: ast.If, exercise: Exercise) -> Difference | None:
    """Check a base case such as `if n == 0: return`: its indent, its test, and then its body."""
    body = without_idle_statements(if_on_n.body)
    for statement, following in pairwise(body):
        if isinstance(statement, ast.Return):  # The steps have been indented under the return.
            return Difference(Mend.UNINDENT, following.lineno)

    lines = lines_of(body)
    stops_at = _TESTS_FOR_STOPPING.get(ast.unparse(if_on_n.test))
    body_suits_0_disks = [line.text for line in lines] == _answer_for(0, exercise)
    must_stop_at_0 = body_suits_0_disks or _recurses_through_another_function(exercise)
    if stops_at is None or (stops_at == 1 and must_stop_at_0):
        return Difference(Mend.REPLACE, if_on_n.lineno, "if n == 0:")

    has_return = any(isinstance(statement, ast.Return) for statement in body)
    if stops_at == 0 and len(lines) == 1 and not has_return and not exercise.only_counts:
        return Difference(Mend.REPLACE, lines[0].number, "return")  # The line may say "stop".
    wanted = _answer_for(stops_at, exercise)
    if difference := compare_lines(lines, wanted, line_above=if_on_n.lineno):
        return difference
    if not has_return and not if_on_n.orelse:  # The function would go on to the steps.
        end_of_body = _last_line(body[-1]) if body else if_on_n.lineno
        return Difference(Mend.ADD_BELOW, end_of_body, "return")
    return None


def _recurses_through_another_function(exercise: Exercise) -> bool:
    """In level 10.5, short_way() calls long_way() with 0 disks, so `if n == 1:` cannot work."""
    recursive_lines = [line for line in exercise.answer if "n - 1" in line]
    return any(f"{exercise.function}(" not in line for line in recursive_lines)


def _answer_for(disks: int, exercise: Exercise) -> list[str]:
    """Return the lines that a base case needs for 0 disks, or for 1."""
    if exercise.only_counts:
        return [f"return {disks}"]
    if disks == 0:
        return []
    return [line for line in exercise.answer if "n - 1" not in line]


def _one_line_base_case(exercise: Exercise) -> str:
    return "if n == 0: return 0" if exercise.only_counts else "if n == 0: return"


def _last_line(statement: ast.stmt) -> int:
    return statement.end_lineno or statement.lineno
