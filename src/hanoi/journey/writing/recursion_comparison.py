"""Compares the body of a player's recursive function with the answer, allowing for its base case.

`Exercise.answer` has only the recursive steps, such as the two calls and the move between them,
because a base case can rightly be written in several ways. Two forms are understood:

    A test for stopping          A test for going on
    if n == 0:                   if n > 0:
        return                       <the steps>
    <the steps>

Either form may use `else`, and may stop at 1 disk in place of 0 if it then moves that disk.

If `exercise.only_counts`, the function returns the number of moves instead of making them, so its
base case is `return 0` or `return 1`. A hint names one line, so only the first difference is found.
"""

import ast
from itertools import pairwise

from hanoi.journey.writing.exercise import Exercise
from hanoi.journey.writing.line_comparison import Difference, Mend, compare_lines
from hanoi.journey.writing.standard_form import NotComparable, lines_of, without_idle_statements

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
    body = without_idle_statements(function.body)
    # First find the one `if` that ends the recursion. It has to be the first statement.
    ifs_on_n = [node for node in body if isinstance(node, ast.If) and _tests_only_n(node)]
    if len(ifs_on_n) > 1:
        raise NotComparable
    if not ifs_on_n:
        return _compare_without_base_case(body, function.lineno, exercise)
    if_on_n = ifs_on_n[0]
    test = ast.unparse(if_on_n.test)
    if if_on_n is not body[0]:
        if test not in _TESTS_FOR_STOPPING:
            raise NotComparable
        return Difference(Mend.PUT_FIRST, if_on_n.lineno, is_in_base_case=True)

    # Then its test tells which of the two forms the player has used.
    after_if = body[1:]
    if test in _TESTS_FOR_GOING_ON:
        return _compare_going_on_form(if_on_n, after_if, exercise)
    if test in _TESTS_FOR_STOPPING:
        return _compare_stopping_form(if_on_n, after_if, exercise)

    # Any other test, such as `n > 5`, is wrong. The lines under it show which form was meant.
    if _holds_recursive_step(if_on_n):
        return _mend_test_for_going_on(if_on_n)
    return _compare_stopping_form(if_on_n, after_if, exercise)


def _holds_recursive_step(if_on_n: ast.If) -> bool:
    """Return whether the body of the `if` comes to a recursive step before it returns."""
    for statement in if_on_n.body:
        if "n - 1" in ast.unparse(statement):
            return True
        if isinstance(statement, ast.Return):
            break
    return False


def _mend_test_for_going_on(if_on_n: ast.If) -> Difference:
    if if_on_n.body[0].lineno == if_on_n.lineno:
        raise NotComparable  # A hint replaces whole lines, so it would drop the step on this one.
    return Difference(Mend.REPLACE, if_on_n.lineno, "if n > 0:", is_in_base_case=True)


def _tests_only_n(statement: ast.If) -> bool:
    return {node.id for node in ast.walk(statement.test) if isinstance(node, ast.Name)} == {"n"}


def _compare_without_base_case(
    body: list[ast.stmt], def_line: int, exercise: Exercise
) -> Difference:
    """Return any mistake in the steps. Only when they are right, ask for the base case."""
    if difference := compare_lines(lines_of(body), exercise.answer, line_above=def_line):
        return difference
    return Difference(Mend.ADD_BELOW, def_line, _one_line_base_case(exercise), is_in_base_case=True)


def _compare_going_on_form(
    if_on_n: ast.If, after_if: list[ast.stmt], exercise: Exercise
) -> Difference | None:
    """Compare a function like `if n > 0: <the steps>`. Any other lines are its base case."""
    if after_if and not isinstance(if_on_n.body[-1], ast.Return):
        raise NotComparable  # The lines after the `if` would run for every n.
    steps = lines_of(if_on_n.body)
    if difference := compare_lines(steps, exercise.answer, line_above=if_on_n.lineno):
        return difference

    base_case = lines_of([*if_on_n.orelse, *after_if])
    stops_at = _TESTS_FOR_GOING_ON[ast.unparse(if_on_n.test)]
    never_moves_disk_1 = stops_at == 1 and not base_case and not exercise.only_counts
    if never_moves_disk_1:
        return _mend_test_for_going_on(if_on_n)
    wanted = _base_case_for(stops_at, exercise)
    return compare_lines(base_case, wanted, line_above=_last_line(if_on_n))


def _compare_stopping_form(
    if_on_n: ast.If, after_if: list[ast.stmt], exercise: Exercise
) -> Difference | None:
    """Compare a function like `if n == 0: <the base case>`. Any other lines are its steps."""
    difference = (
        _check_nothing_follows_return(if_on_n)
        or _check_stopping_test(if_on_n, exercise)
        or _check_lines_under_stopping_test(if_on_n, exercise)
    )
    if difference:
        is_on_one_line = if_on_n.body[0].lineno == if_on_n.lineno
        if is_on_one_line:  # A hint replaces whole lines, so it has to give the whole base case.
            difference = Difference(Mend.REPLACE, if_on_n.lineno, _one_line_base_case(exercise))
        return difference._replace(is_in_base_case=True)
    steps = lines_of([*if_on_n.orelse, *after_if])
    return compare_lines(steps, exercise.answer, line_above=_last_line(if_on_n))


def _check_nothing_follows_return(if_on_n: ast.If) -> Difference | None:
    """Find a step that has been indented under the base case's `return`, and so never runs."""
    for statement, following in pairwise(without_idle_statements(if_on_n.body)):
        if isinstance(statement, ast.Return):
            return Difference(Mend.UNINDENT, following.lineno)
    return None


def _check_stopping_test(if_on_n: ast.If, exercise: Exercise) -> Difference | None:
    """Check that the test stops at 0 disks, or at 1 disk where that can work."""
    stops_at = _TESTS_FOR_STOPPING.get(ast.unparse(if_on_n.test))
    # `if n == 1: return` never moves disk 1. Its body would be right for 0 disks, so the hint
    # mends the test and not the body.
    must_stop_at_0 = _is_body_for_0_disks(if_on_n, exercise) or _calls_another_solver(exercise)
    if stops_at is None or (stops_at == 1 and must_stop_at_0):
        return Difference(Mend.REPLACE, if_on_n.lineno, "if n == 0:")
    return None


def _is_body_for_0_disks(if_on_n: ast.If, exercise: Exercise) -> bool:
    """Return whether the body does nothing but return (or return 0, if the function counts)."""
    lines = lines_of(without_idle_statements(if_on_n.body))
    return [line.text for line in lines] == _base_case_for(0, exercise)


def _calls_another_solver(exercise: Exercise) -> bool:
    """Return whether the answer passes n - 1 disks to a function other than itself.

    In level 10.5, long_way() and short_way() call each other. The other function may call this
    one with 0 disks, which `if n == 1:` would not stop.
    """
    recursive_lines = [line for line in exercise.answer if "n - 1" in line]
    return any(f"{exercise.function}(" not in line for line in recursive_lines)


def _check_lines_under_stopping_test(if_on_n: ast.If, exercise: Exercise) -> Difference | None:
    """Given a right test, check that the body deals with its 0 or 1 disks, and then returns."""
    stops_at = _TESTS_FOR_STOPPING[ast.unparse(if_on_n.test)]
    body = without_idle_statements(if_on_n.body)
    lines = lines_of(body)
    has_return = any(isinstance(statement, ast.Return) for statement in body)
    needs_only_a_return = stops_at == 0 and not exercise.only_counts
    if needs_only_a_return and len(lines) == 1 and not has_return:
        # The player wrote something else in place of `return`, such as `stop`.
        return Difference(Mend.REPLACE, lines[0].number, "return")
    wanted = _base_case_for(stops_at, exercise)
    if difference := compare_lines(lines, wanted, line_above=if_on_n.lineno):
        return difference
    if not has_return and not if_on_n.orelse:  # The function would go on to the steps.
        end_of_body = _last_line(body[-1]) if body else if_on_n.lineno
        return Difference(Mend.ADD_BELOW, end_of_body, "return")
    return None


def _base_case_for(disks: int, exercise: Exercise) -> list[str]:
    """Return the lines that a base case needs for 0 disks or for 1.

    A `return` with no value is not listed, because `lines_of` drops it from the player's code too.
    """
    if exercise.only_counts:
        return [f"return {disks}"]
    if disks == 0:
        return []
    # One disk needs the steps without their recursive calls, which leaves only the move.
    return [line for line in exercise.answer if "n - 1" not in line]


def _one_line_base_case(exercise: Exercise) -> str:
    return "if n == 0: return 0" if exercise.only_counts else "if n == 0: return"


def _last_line(statement: ast.stmt) -> int:
    return statement.end_lineno or statement.lineno
