"""Finds the first line in which a player's code differs from the level's answer, for a hint.

The player's function is found and put into a standard spelling, so that other parameter names or
an added print() do not count as differences. It is then compared with the answer line by line. The
result uses the player's own names, so the answer's `move(source, spare)` may become `move(a, b)`.
"""

import ast
import re

from hanoi.journey.writing.exercise import Exercise
from hanoi.journey.writing.line_comparison import Difference, Mend, compare_steps
from hanoi.journey.writing.recursion_comparison import compare_recursion
from hanoi.journey.writing.standard_form import NotComparable, StandardSpelling, text_of
from hanoi.running.languages.python import PARSING_ERRORS, parse


def parse_unfinished(code: str) -> ast.Module | None:
    """Parse code whose last block may still be empty. Return None if it has any other error."""
    for text in code, code.rstrip() + " pass":
        try:
            return parse(text)
        except PARSING_ERRORS:
            continue
    return None


def first_difference(tree: ast.Module, exercise: Exercise) -> Difference | None:
    """Return the first line to mend, or None if none can be named. This changes `tree`."""
    try:
        if not exercise.function:  # The exercise asks for plain statements, not a function.
            return compare_steps(tree.body, exercise, line_above=0)
        return _difference_in_function(tree, exercise)
    except NotComparable:
        return None


def _difference_in_function(tree: ast.Module, exercise: Exercise) -> Difference | None:
    functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    function = functions.get(exercise.function)
    if function is None:
        def_line = f"def {exercise.function}({', '.join(exercise.parameters)}):"
        last_line = max((statement.end_lineno or 0 for statement in tree.body), default=0)
        return Difference(Mend.ADD_BELOW, last_line, def_line)
    players_names = [argument.arg for argument in function.args.args]
    if len(players_names) != len(exercise.parameters):
        raise NotComparable

    StandardSpelling(players_names, exercise).visit(function)
    if exercise.takes_disk_count:  # Such a function needs a base case.
        difference = compare_recursion(function, exercise)
    else:
        difference = compare_steps(function.body, exercise, line_above=function.lineno)
    if difference is None:
        return None

    if difference.mend is Mend.ADD_BELOW:
        # The missing line may have been typed under the function, but without its indent.
        for statement in tree.body:
            if statement.lineno > function.lineno and text_of(statement) == difference.code:
                return Difference(Mend.INDENT, statement.lineno)
    return difference._replace(code=_with_players_names(difference.code, players_names, exercise))


def _with_players_names(code: str, players_names: list[str], exercise: Exercise) -> str:
    """Return a line of the answer, with the names that the player has given to the parameters."""
    new_name = dict(zip(exercise.parameters, players_names, strict=True))
    return re.sub(r"\w+", lambda word: new_name.get(word[0], word[0]), code)
