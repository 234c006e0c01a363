"""Has the helpers for syntax trees that Java, C and C++ share.

The tree-sitter library parses a student's file into a tree of nodes. These functions walk such a
tree, find the calls in it, and edit the text that it came from.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tree_sitter import Node

_CALLS = ("call_expression", "method_invocation")


class Function(NamedTuple):
    """A function or a method that a file defines."""

    name: str
    parameters: list[str]
    int_parameters: list[str]  # These are the `int` parameters, which may hold the number of disks.
    body: Node


class Edit(NamedTuple):
    """Replaces the bytes from `start` to `end` of a source text. If they are equal, it inserts."""

    start: int
    end: int
    text: str


def function_from(name: str, parameters: dict[str, str], body: Node) -> Function:
    """Make a Function. `parameters` maps each name to its declaration, as in {"n": "int n"}."""
    # A parameter of C or C++ may have no name, as in `void f(int)`.
    names = [parameter for parameter in parameters if parameter]
    # The tracer assigns an `int` to these, so "const int n", "long n" and "int *n" do not count.
    int_parameters = [each for each in names if parameters[each].split() == ["int", each]]
    return Function(name, names, int_parameters, body)


def nodes_in(root: Node) -> Iterator[Node]:
    """Yield a node and all that it holds, in the order in which they are written."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        yield node
        waiting += reversed(node.named_children)


def text_of(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def line_of(node: Node) -> int:
    return node.start_point.row + 1


def callee_of(node: Node) -> str:
    """Return the name of the function that a node calls, without any object or class, or ""."""
    if node.type not in _CALLS:
        return ""
    # Java's grammar calls this field "name", and those of C and C++ call it "function".
    callee = node.child_by_field_name("name") or node.child_by_field_name("function")
    without_type_arguments = re.sub("<.*?>", "", text_of(callee))
    *_, name = re.split(r"\.|->|::", without_type_arguments)  # "this->move" becomes "move".
    return name


def calls_in(root: Node) -> set[str]:
    """Return the names of the functions that are called anywhere in a node."""
    return {callee_of(node) for node in nodes_in(root)} - {""}


def identifiers_in(root: Node) -> set[str]:
    return {text_of(node) for node in nodes_in(root) if node.type.endswith("identifier")}


def with_edits(text: str, edits: Iterable[Edit]) -> str:
    """Return the edited text. Insertions at the same place keep the order in which they came."""
    source = bytearray(text.encode())
    in_order = sorted(edits, key=lambda edit: edit.start)
    for edit in reversed(in_order):  # Going backwards keeps the offsets of earlier edits valid.
        source[edit.start : edit.end] = edit.text.encode()
    return source.decode()
