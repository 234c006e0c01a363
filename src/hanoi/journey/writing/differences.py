"""Finds the first line in which a player's code differs from the level's answer, for a hint.

The player's function is found and put into a standard spelling, so that other parameter names or
an added print() do not count as differences. It is then compared with the answer line by line. The
result uses the player's own names, so the answer's `move(source, spare)` may become `move(a, b)`.
"""

import ast
import re

from hanoi.journey.writing.code_structure import without_comments
from hanoi.journey.writing.exercise import Exercise
from hanoi.journey.writing.line_comparison import Fix, FixKind, compare_with_answer
from hanoi.journey.writing.recursion_comparison import compare_recursion
from hanoi.journey.writing.standard_form import NotComparable, StandardSpelling, text_of
from hanoi.running.languages.python import PARSING_ERRORS, parse


def parse_unfinished(code: str) -> ast.Module | None:
    """Parse code whose last block may still be empty. Return None if it has any other error."""
    for text in code, without_comments(code).rstrip() + " pass":
        try:
            return parse(text)
        except PARSING_ERRORS:
            continue
    return None


def first_fix(tree: ast.Module, exercise: Exercise) -> Fix | None:
    """Return the code's first fix, or None if none can be named. This changes `tree`."""
    try:
        if not exercise.function:  # The exercise asks for plain statements, not a function.
            return compare_with_answer(tree.body, exercise, line_above=0)
        return _first_fix_in_function(tree, exercise)
    except NotComparable:
        return None


def _first_fix_in_function(tree: ast.Module, exercise: Exercise) -> Fix | None:
    functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    function = functions.get(exercise.function)
    if function is None:
        def_line = f"def {exercise.function}({', '.join(exercise.parameters)}):"
        last_line = max((statement.end_lineno or 0 for statement in tree.body), default=0)
        return Fix(FixKind.ADD_BELOW, last_line, def_line)
    parameter_names = [argument.arg for argument in function.args.args]
    if len(parameter_names) != len(exercise.parameters):
        raise NotComparable

    StandardSpelling(parameter_names, exercise).visit(function)
    if exercise.takes_disk_count:  # Such a function needs a base case.
        fix = compare_recursion(function, exercise)
    else:
        fix = compare_with_answer(function.body, exercise, line_above=function.lineno)
    if fix is None:
        return None

    fix = fix._replace(code=_with_parameter_names(fix.code, parameter_names, exercise))
    if fix.kind is FixKind.ADD_BELOW:
        # The missing line may have been typed under the function, but without its indent.
        for statement in tree.body:
            if statement.lineno > function.lineno and text_of(statement) == fix.code:
                return Fix(FixKind.INDENT, statement.lineno)
    return fix


def _with_parameter_names(code: str, parameter_names: list[str], exercise: Exercise) -> str:
    """Return a line of the answer, with the names that the player has given to the parameters."""
    new_name = dict(zip(exercise.parameters, parameter_names, strict=True))
    return re.sub(r"\w+", lambda word: new_name.get(word[0], word[0]), code)
