"""Reads the syntax trees that tree-sitter makes of Java, C and C++."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tree_sitter import Node

_CALLS = ("call_expression", "method_invocation")


class Function(NamedTuple):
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
    callee = node.child_by_field_name("name") or node.child_by_field_name("function")
    without_type_arguments = re.sub("<.*?>", "", text_of(callee))
    *_, name = re.split(r"\.|->|::", without_type_arguments)  # "this->move" becomes "move".
    return name


def calls_in(root: Node) -> set[str]:
    """Return the names of the functions that are called anywhere in a node."""
    return {callee_of(node) for node in nodes_in(root)} - {""}


def identifiers_in(root: Node) -> set[str]:
    return {text_of(node) for node in nodes_in(root) if node.type.endswith("identifier")}


def named_lambdas(root: Node) -> Iterator[Function]:
    """Yield each lambda as a function that has the name of the variable which holds it."""
    for node in nodes_in(root):
        if node.type == "lambda_expression" and node.prev_named_sibling:
            yield Function(text_of(node.prev_named_sibling), [], [], node)


def with_edits(text: str, edits: Iterable[Edit]) -> str:
    """Return the edited text. Insertions at the same place keep the order in which they came."""
    source = bytearray(text.encode())
    in_order = sorted(edits, key=lambda edit: edit.start)
    for edit in reversed(in_order):
        source[edit.start : edit.end] = edit.text.encode()
    return source.decode()


def is_recursive(functions: Sequence[Function]) -> bool:
    """Return whether `main` leads to a function that calls itself, and may be making moves."""
    callees = defaultdict[str, set[str]](set)
    for function in functions:
        callees[function.name] |= calls_in(function.body)
    in_use = _reached_from("main", callees)
    return any(
        function.name in in_use
        and function.name in _reached_from(function.name, callees)
        and not _only_counts(function)
        for function in functions
    )


def _reached_from(name: str, callees: defaultdict[str, set[str]]) -> set[str]:
    """Return the functions that the named one calls, directly or through others."""
    reached: set[str] = set()
    waiting = [name]
    while waiting:
        newly_reached = callees[waiting.pop()] - reached
        reached |= newly_reached
        waiting += newly_reached
    return reached


def _only_counts(function: Function) -> bool:
    """Return whether a function only computes, as `return 2 * moves(n - 1) + 1;` does."""
    may_print = re.search("[\"']|<<", text_of(function.body))  # It has a text, or `cout <<`.
    return calls_in(function.body) == {function.name} and not may_print
