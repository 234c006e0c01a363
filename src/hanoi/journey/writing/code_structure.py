"""Answers small questions about the Python that a player has typed, for remarks and hints.

For example, `line_after_a_return` finds a line that can never run. Lines are counted from 1, and 0
means that there is no such line. A function that needs the syntax tree treats code that cannot be
parsed as empty.
"""

import ast
import re
from collections.abc import Iterator
from itertools import pairwise

from hanoi.running.child.own_tests import names_defined_in
from hanoi.running.languages.python import PARSING_ERRORS, parse

# This matches a string on one line, such as "A", 'A' or "a \" b".
STRING_LITERAL = re.compile(r'"(?:\\.|[^"\\\n])*"' + "|" + r"'(?:\\.|[^'\\\n])*'")


def without_comments(code: str) -> str:
    # A string is matched whole and put back, so that a "#" in it does not begin a comment.
    return re.sub(f"({STRING_LITERAL.pattern})|#.*", r"\1", code)


def text_of_line(code: str, line: int) -> str:
    """Return a line without its indent and its comment, or "" if there is no such line."""
    lines = code.split("\n")
    if not 1 <= line <= len(lines):
        return ""
    return without_comments(lines[line - 1]).strip(" \t")


def line_of_def(code: str, function: str) -> int:
    """Return the line on which the function's definition begins."""
    match = re.search(rf"^[ \t]*def +{re.escape(function)}\b", code, re.MULTILINE)
    if match is None:
        return 0
    return code.count("\n", 0, match.start()) + 1


def is_line_edited(line: int, old_code: str, new_code: str) -> bool:
    """Return whether this line of `old_code` has been changed or deleted in `new_code`."""
    old_lines = old_code.split("\n")
    new_lines = new_code.split("\n")
    if not 1 <= line <= len(old_lines):
        return False
    text = old_lines[line - 1]
    if line <= len(new_lines) and new_lines[line - 1] == text:
        return False
    # A line that has only moved up or down still occurs as often as it did.
    return new_lines.count(text) < old_lines.count(text)


def last_line_of(code: str, function: str) -> int:
    """Return the line on which the function's definition ends."""
    return max((node.end_lineno or 0 for node in _definitions(code, function)), default=0)


def line_after_a_return(code: str) -> int:
    """Return the first line that can never run because it directly follows a return."""
    lines = [
        following.lineno
        for block in _blocks(code)
        for statement, following in pairwise(block)
        if isinstance(statement, ast.Return)
    ]
    return min(lines, default=0)


def line_of_empty_return(code: str, function: str) -> int:
    """Return the first line of the function that returns None, as `return print(n)` also does."""
    lines = [
        node.lineno
        for node in _nodes_in(code, function)
        if isinstance(node, ast.Return)
        and re.fullmatch(r"return( None| print\(.*\))?", ast.unparse(node))
    ]
    return min(lines, default=0)


def find_base_case(code: str, function: str) -> ast.If | None:
    """Return the function's first `if` whose body, or whose `else`, makes no recursive call."""
    for definition in _definitions(code, function):
        for node in definition.body:
            if not isinstance(node, ast.If):
                continue
            for branch in _branches(node):
                if not any(_calls_in(statement, function) for statement in branch):
                    return node
    return None


def recursive_call_lines(code: str, function: str) -> list[int]:
    """Return the lines in which the function calls itself."""
    definitions = _definitions(code, function)
    return [call.lineno for node in definitions for call in _calls_in(node, function)]


def line_of_call_with_same_size(code: str, function: str) -> int:
    """Return a line in which the function calls itself with its own n, unchanged."""
    for definition in _definitions(code, function):
        parameters = [argument.arg for argument in definition.args.args]
        if not parameters:
            continue
        size_parameter = parameters[0]
        if size_parameter in names_defined_in(definition):
            continue  # After a line such as `n = n - 1`, passing `n` on does mean fewer disks.
        for call in _calls_in(definition, function):
            if call.args and ast.unparse(call.args[0]) == size_parameter:
                return call.lineno
    return 0


def always_counts_down(code: str, function: str) -> bool:
    """Return whether the function calls itself, and each time with one disk fewer."""
    for definition in _definitions(code, function):
        calls = _calls_in(definition, function)
        if calls and definition.args.args:
            one_fewer = f"{definition.args.args[0].arg} - 1"
            return all(call.args and ast.unparse(call.args[0]) == one_fewer for call in calls)
    return False


def has_an_if(code: str, function: str) -> bool:
    return any(isinstance(node, ast.If | ast.IfExp) for node in _nodes_in(code, function))


def number_of_calls(code: str, function: str, *, inside: str) -> int:
    """Return how many calls of `function` are written in the function named `inside`."""
    return sum(len(_calls_in(node, function)) for node in _definitions(code, inside))


def parameter_names(code: str) -> set[str]:
    return {node.arg for node in _nodes(code) if isinstance(node, ast.arg)}


def functions_at(code: str, line: int) -> list[ast.FunctionDef]:
    """Return the functions that this line is in."""
    return [node for node in _functions(code) if node.lineno <= line <= (node.end_lineno or 0)]


def constants_in_functions(code: str) -> set[object]:
    """Return the literal values, such as 0 and "A", in the bodies of all the functions."""
    statements = [statement for function in _functions(code) for statement in function.body]
    nodes = [node for statement in statements for node in ast.walk(statement)]
    return {node.value for node in nodes if isinstance(node, ast.Constant)}


def defined_names(code: str) -> set[str]:
    """Return the names of the functions that the code defines and the variables that it sets."""
    return names_defined_in(_tree(code))


def _tree(code: str) -> ast.Module:
    try:
        return parse(code)
    except PARSING_ERRORS:
        return ast.Module([], [])


def _nodes(code: str) -> Iterator[ast.AST]:
    return ast.walk(_tree(code))


def _blocks(code: str) -> Iterator[list[ast.stmt]]:
    """Yield each list of statements, such as the body of a function or of an `else`."""
    for node in _nodes(code):
        for _, value in ast.iter_fields(node):
            if isinstance(value, list) and value and isinstance(value[0], ast.stmt):
                yield value


def _branches(statement: ast.If) -> list[list[ast.stmt]]:
    """Return the bodies of an `if`, and of its `elif` and `else` parts."""
    match statement.orelse:
        case []:
            return [statement.body]
        case [ast.If() as elif_statement]:
            return [statement.body, *_branches(elif_statement)]
        case else_body:
            return [statement.body, else_body]


def _nodes_in(code: str, function: str) -> list[ast.AST]:
    return [node for definition in _definitions(code, function) for node in ast.walk(definition)]


def _functions(code: str) -> list[ast.FunctionDef]:
    return [node for node in _nodes(code) if isinstance(node, ast.FunctionDef)]


def _definitions(code: str, function: str) -> list[ast.FunctionDef]:
    return [node for node in _functions(code) if node.name == function]


def _calls_in(node: ast.AST, function: str) -> list[ast.Call]:
    calls = (inner for inner in ast.walk(node) if isinstance(inner, ast.Call))
    return [call for call in calls if isinstance(call.func, ast.Name) and call.func.id == function]
