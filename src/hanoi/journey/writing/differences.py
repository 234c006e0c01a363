"""Compares a player's function with the level's answer, and finds the first line to mend.

The comparison is only made if the function is shaped like the answer: a base case, and then a few
calls. The base case may stop at 0 disks or at 1, and may be written with `return` or with `else`:

    if n == 0:              if n == 1:                  if n > 0:
        return                  move(source, target)        <the steps>
    <the steps>             else:
                                <the steps>

"The steps" are the lines of `Exercise.answer`, which has no base case. For `hanoi` they are the two
recursive calls and the move between them. An exercise `has_sizes` if its function takes the number
of disks, `n`. It `only_counts` if its function returns the number of moves and makes none.
"""

import ast
import re
from enum import Enum, auto
from typing import NamedTuple

from hanoi.journey.writing.exercise import Exercise
from hanoi.running.languages.python import PARSING_ERRORS, parse

_INDENT = "    "
# Both tables map the test of an `if` to the number of disks at which the recursion stops. For
# example, `n < 2` and `n > 1` both stop it at 1 disk.
# A stop test, such as `n == 0`, is true when there is nothing more to do.
_STOP_TESTS = {"n == 0": 0, "0 == n": 0, "n <= 0": 0, "n < 1": 0, "not n": 0}
_STOP_TESTS |= {"n == 1": 1, "1 == n": 1, "n <= 1": 1, "n < 2": 1}
# A go-on test, such as `n > 0`, is true while the steps still have to run.
_GO_ON_TESTS = {"n": 0, "n > 0": 0, "n >= 1": 0, "n != 0": 0}
_GO_ON_TESTS |= {"n > 1": 1, "n >= 2": 1, "n != 1": 1}


class Mend(Enum):
    """Says what has to be done to a line."""

    REPLACE = auto()
    ADD_BELOW = auto()
    DELETE = auto()
    INDENT = auto()
    UNINDENT = auto()
    PUT_FIRST = auto()


class Difference(NamedTuple):
    mend: Mend
    line: int  # It is 0 if a line is to be added at the very top.
    code: str = ""  # This is the line to add, or the replacement.
    is_in_base_case: bool = False


class _CodeLine(NamedTuple):
    text: str  # It is in a standard spelling, and indented relative to the first of its block.
    number: int


class _OtherShape(Exception):
    """The code is not shaped like the answer."""


class _StandardSpelling(ast.NodeTransformer):
    """Rewrites a function so that spellings which do the same become the same."""

    def __init__(self, own_names: list[str], exercise: Exercise) -> None:
        self._standard_name = dict(zip(own_names, exercise.parameters, strict=True))
        self._gives_a_number = exercise.only_counts

    def visit_Name(self, node: ast.Name) -> ast.Name:
        node.id = self._standard_name.get(node.id, node.id)
        return node

    def visit_Return(self, node: ast.Return) -> list[ast.stmt]:
        self.generic_visit(node)
        value = node.value
        if self._gives_a_number:
            node.value = value or ast.Constant(None)
            return [node]
        node.value = None  # Nothing uses what a function that moves disks gives back.
        if isinstance(value, ast.Call):
            return [ast.copy_location(ast.Expr(value), node), node]
        return [node]


def parse_unfinished(code: str) -> ast.Module | None:
    """Parse code whose last block may still be empty. Return None if it has any other error."""
    for text in code, code.rstrip() + " pass":
        try:
            return parse(text)
        except PARSING_ERRORS:
            continue
    return None


def first_difference(tree: ast.Module, exercise: Exercise) -> Difference | None:
    """Return the first line to mend, or None if there is none or the code has another shape."""
    try:
        if not exercise.function:
            return _compare(_lines_of(tree.body), list(exercise.answer), line_above=0)
        return _difference_in_function(tree, exercise)
    except _OtherShape:
        return None


def _difference_in_function(tree: ast.Module, exercise: Exercise) -> Difference | None:
    definitions = [
        node
        for node in tree.body
        if isinstance(node, ast.FunctionDef) and node.name == exercise.function
    ]
    if not definitions:
        header = f"def {exercise.function}({', '.join(exercise.parameters)}):"
        return Difference(Mend.ADD_BELOW, _last_line(tree.body), header)
    definition = definitions[-1]
    own_names = [argument.arg for argument in definition.args.args]
    if len(own_names) != len(exercise.parameters):
        raise _OtherShape

    # The comparison uses the answer's names for the parameters, and the hint uses the player's.
    _StandardSpelling(own_names, exercise).visit(definition)
    difference = _difference_in_body(definition, exercise)
    if difference is None:
        return None
    if difference.mend is Mend.ADD_BELOW:
        # The missing line may have been typed under the function, but without its indent.
        for statement in tree.body:
            if statement.lineno > definition.lineno and _text_of(statement) == difference.code:
                return Difference(Mend.INDENT, statement.lineno)
    own_name = dict(zip(exercise.parameters, own_names, strict=True))
    code = re.sub(r"\w+", lambda word: own_name.get(word[0], word[0]), difference.code)
    return difference._replace(code=code)


def _difference_in_body(definition: ast.FunctionDef, exercise: Exercise) -> Difference | None:
    """Find the function's base case, and choose the comparison that suits its form."""
    body = _without_idle_statements(definition.body)
    answer = list(exercise.answer)
    if not exercise.has_sizes:  # A function without `n`, such as two(), needs no base case.
        return _compare(_lines_of(body), answer, definition.lineno)

    base_cases = [node for node in body if isinstance(node, ast.If) and _tests_only_n(node)]
    if not base_cases:
        # The steps are asked for first, and the base case only when they are right.
        if difference := _compare(_lines_of(body), answer, definition.lineno):
            return difference
        code = _whole_base_case(exercise)
        return Difference(Mend.ADD_BELOW, definition.lineno, code, is_in_base_case=True)
    if len(base_cases) > 1:
        raise _OtherShape

    base_case = base_cases[0]
    test = ast.unparse(base_case.test)
    if base_case is not body[0]:
        if test not in _STOP_TESTS:
            raise _OtherShape
        return Difference(Mend.PUT_FIRST, base_case.lineno, is_in_base_case=True)
    if test in _GO_ON_TESTS:
        return _difference_in_guarded_steps(base_case, body[1:], exercise)
    return _difference_in_base_case_or_steps(base_case, body[1:], exercise)


def _difference_in_base_case_or_steps(
    base_case: ast.If, following: list[ast.stmt], exercise: Exercise
) -> Difference | None:
    """Compare a function that begins with a test such as `if n == 0:`, and then has its steps."""
    if difference := _difference_in_base_case(base_case, exercise):
        is_one_line = base_case.body[0].lineno == base_case.lineno  # "if n == 0: return" is.
        if is_one_line:
            difference = Difference(Mend.REPLACE, base_case.lineno, _whole_base_case(exercise))
        return difference._replace(is_in_base_case=True)
    steps = _lines_of([*base_case.orelse, *following])
    return _compare(steps, list(exercise.answer), _last_line([base_case]))


def _difference_in_guarded_steps(
    guard: ast.If, following: list[ast.stmt], exercise: Exercise
) -> Difference | None:
    """Compare a function whose steps are inside an `if`, such as `if n > 0:`."""
    stops_at = _GO_ON_TESTS[ast.unparse(guard.test)]
    if following and not isinstance(guard.body[-1], ast.Return):
        raise _OtherShape
    if difference := _compare(_lines_of(guard.body), list(exercise.answer), guard.lineno):
        return difference
    base_lines = _lines_of([*guard.orelse, *following])
    # With `if n > 1:` and no else, the last disk would never be moved.
    if stops_at == 1 and not base_lines and not exercise.only_counts:
        return Difference(Mend.REPLACE, guard.lineno, "if n > 0:", is_in_base_case=True)
    return _compare(base_lines, _base_case_lines(exercise, stops_at), _last_line([guard]))


def _difference_in_base_case(base_case: ast.If, exercise: Exercise) -> Difference | None:
    """Compare a base case whose test is true when the recursion has to stop."""
    stops_at = _STOP_TESTS.get(ast.unparse(base_case.test))
    body = _without_idle_statements(base_case.body)
    returns = [index for index, node in enumerate(body) if isinstance(node, ast.Return)]
    if returns and returns[0] < len(body) - 1:  # The steps are indented under the return.
        return Difference(Mend.UNINDENT, body[returns[0] + 1].lineno)
    lines = _lines_of(body)

    # The test is checked first. A body that suits 0 disks needs a test that stops at 0.
    is_for_no_disks = [line.text for line in lines] == _base_case_lines(exercise, 0)
    should_stop_at_zero = is_for_no_disks or not _may_stop_at_one(exercise)
    if stops_at is None or (stops_at == 1 and should_stop_at_zero):
        return Difference(Mend.REPLACE, base_case.lineno, "if n == 0:")

    # The test is right, so the lines under it are checked next.
    has_one_line_in_place_of_return = len(lines) == 1 and not returns
    if stops_at == 0 and has_one_line_in_place_of_return and not exercise.only_counts:
        return Difference(Mend.REPLACE, lines[0].number, "return")
    if difference := _compare(lines, _base_case_lines(exercise, stops_at), base_case.lineno):
        return difference
    if not returns and not base_case.orelse:
        return Difference(Mend.ADD_BELOW, _last_line(body, base_case.lineno), "return")
    return None


def _may_stop_at_one(exercise: Exercise) -> bool:
    """Return whether `if n == 1:` can work. It can if the function's only recursion is to itself.

    In level 10.5, short_way() calls long_way() with 0 disks, which `if n == 1:` would not stop.
    """
    recursive_lines = [line for line in exercise.answer if "n - 1" in line]
    return all(f"{exercise.function}(" in line for line in recursive_lines)


def _whole_base_case(exercise: Exercise) -> str:
    return "if n == 0: return 0" if exercise.only_counts else "if n == 0: return"


def _base_case_lines(exercise: Exercise, disks: int) -> list[str]:
    """Return what the function has to do for 0 disks or for 1."""
    if exercise.only_counts:
        return [f"return {disks}"]
    if disks == 0:
        return []
    return [line for line in exercise.answer if "n - 1" not in line]


def _compare(lines: list[_CodeLine], answer: list[str], line_above: int) -> Difference | None:
    """Compare a block of lines with the answer's. The block begins below `line_above`.

    Raises _OtherShape if the block has an `if` that the answer lacks, or several lines too many.
    """
    has_other_test = any(
        line.text.endswith(":") and line.text.strip() not in answer for line in lines
    )
    if has_other_test or len(lines) > len(answer) + 1:
        raise _OtherShape
    for index, wanted in enumerate(answer):
        # All the earlier lines are right, so a missing line belongs just below them.
        add_below = lines[index - 1].number if index else line_above
        if index == len(lines):
            return Difference(Mend.ADD_BELOW, add_below, wanted.strip())
        line = lines[index]
        if line.text == wanted:
            continue
        if line.text.strip() == wanted.strip():
            mend = Mend.INDENT if len(line.text) < len(wanted) else Mend.UNINDENT
            return Difference(mend, line.number)
        is_needed_later = line.text.strip() in (later.strip() for later in answer[index + 1 :])
        if len(lines) < len(answer) and is_needed_later:
            return Difference(Mend.ADD_BELOW, add_below, wanted.strip())
        if len(lines) > len(answer) and lines[index + 1].text == wanted:
            return Difference(Mend.DELETE, line.number)
        return Difference(Mend.REPLACE, line.number, wanted.strip())
    return Difference(Mend.DELETE, lines[-1].number) if len(lines) > len(answer) else None


def _lines_of(block: list[ast.stmt]) -> list[_CodeLine]:
    """Return the lines of a block, without a plain `return` at its end."""
    statements = _without_idle_statements(block)
    if statements and _text_of(statements[-1]) == "return":
        statements.pop()
    lines = []
    for statement in statements:
        if isinstance(statement, ast.If) and not statement.orelse:
            lines.append(_CodeLine(f"if {ast.unparse(statement.test)}:", statement.lineno))
            inner_lines = _lines_of(statement.body)
            lines += [_CodeLine(_INDENT + text, number) for text, number in inner_lines]
        elif isinstance(statement, ast.Expr | ast.Return) and not _has_keywords(statement):
            lines.append(_CodeLine(_text_of(statement), statement.lineno))
        else:
            raise _OtherShape
    return lines


def _without_idle_statements(block: list[ast.stmt]) -> list[ast.stmt]:
    """Leave out `pass`, docstrings and calls of `print`, none of which moves a disk."""
    return [node for node in block if not re.match(r'pass$|"|print\(', _text_of(node))]


def _text_of(statement: ast.stmt) -> str:
    return ast.unparse(statement).replace("'", '"')


def _has_keywords(statement: ast.stmt) -> bool:
    return any(isinstance(node, ast.keyword | ast.Starred) for node in ast.walk(statement))


def _tests_only_n(statement: ast.If) -> bool:
    return {node.id for node in ast.walk(statement.test) if isinstance(node, ast.Name)} == {"n"}


def _last_line(block: list[ast.stmt], default: int = 0) -> int:
    """Return the number of the block's last line, or `default` if the block is empty."""
    return (block[-1].end_lineno or default) if block else default
