"""Rewrites a player's function in a standard spelling, to be compared with the level's answer.

`StandardSpelling` first changes the syntax tree in place, and `lines_of` then turns it into lines.
Only what affects the moves is kept. If the exercise asks for two(source, spare, target), then

    def two(a, b, c):
        print("starting")
        move( a,b )

becomes the single line "move(source, spare)", together with its line number, 3.
"""

import ast
import re
from typing import NamedTuple

from hanoi.journey.writing.exercise import Exercise

_INDENT = "    "


class NotComparable(Exception):
    """The code is too unlike the level's answer to be compared with it line by line."""


class CodeLine(NamedTuple):
    text: str  # The indent is relative to the first line of the block.
    number: int  # This is the line's number in the editor.


class StandardSpelling(ast.NodeTransformer):
    """Gives a function's parameters the exercise's names, and simplifies its `return` lines."""

    def __init__(self, parameter_names: list[str], exercise: Exercise) -> None:
        self._standard_name = dict(zip(parameter_names, exercise.parameters, strict=True))
        self._returns_a_number = exercise.only_counts

    def visit_Name(self, node: ast.Name) -> ast.Name:
        node.id = self._standard_name.get(node.id, node.id)
        return node

    def visit_Return(self, node: ast.Return) -> list[ast.stmt]:
        self.generic_visit(node)
        value = node.value
        if self._returns_a_number:
            node.value = value or ast.Constant(None)  # A bare `return` becomes `return None`.
            return [node]
        node.value = None  # Nothing uses the result of a function that moves disks.
        if isinstance(value, ast.Call):  # `return move(a, b)` becomes `move(a, b)` and `return`.
            return [ast.copy_location(ast.Expr(value), node), node]
        return [node]


def lines_of(block: list[ast.stmt]) -> list[CodeLine]:
    """Return the lines of a block.

    Raises NotComparable for anything that no answer has, such as a loop, an assignment or `else`.
    """
    lines = []
    for statement in without_fillers(block):
        if isinstance(statement, ast.If) and not statement.orelse:
            lines.append(CodeLine(f"if {ast.unparse(statement.test)}:", statement.lineno))
            inner_lines = lines_of(statement.body)
            lines += [CodeLine(_INDENT + text, number) for text, number in inner_lines]
        elif isinstance(statement, ast.Expr | ast.Return) and _has_only_plain_arguments(statement):
            lines.append(CodeLine(text_of(statement), statement.lineno))
        else:
            raise NotComparable
    return lines


def without_fillers(block: list[ast.stmt]) -> list[ast.stmt]:
    """Leave out `pass`, docstrings and calls of `print`, which the answers never have."""
    # `text_of` begins a docstring with a double quote, whichever quotes the player has typed.
    return [node for node in block if not re.match(r'pass$|"|print\(', text_of(node))]


def text_of(statement: ast.stmt) -> str:
    return ast.unparse(statement).replace("'", '"')


def _has_only_plain_arguments(statement: ast.stmt) -> bool:
    """Return False for a call such as `move(source=a, target=b)` or `move(*pegs)`."""
    return not any(isinstance(node, ast.keyword | ast.Starred) for node in ast.walk(statement))
