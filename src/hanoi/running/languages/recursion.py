"""Tells from the source code whether a Java, C or C++ program solves the puzzle by recursion.

It does if it uses a function that calls itself, directly or through other functions. A function
that only counts, such as `return 2 * moves(n - 1) + 1;`, is not a solution.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from tree_sitter import Node

from hanoi.running.languages.syntax import Function, calls_in, nodes_in, text_of


def is_recursive(functions: Sequence[Function], referenced: set[str]) -> bool:
    """Return whether a function that is in use calls itself, and may be making moves.

    The functions in use are `main`, those that are `referenced` (as by a function pointer), and
    all that these call.
    """
    callees = defaultdict[str, set[str]](set)
    for function in functions:
        callees[function.name] |= calls_in(function.body)
    callees["main"] |= referenced - {"main"}
    in_use = _reached_from("main", callees)
    return any(
        function.name in in_use
        and function.name in _reached_from(function.name, callees)
        and not _only_counts(function)
        for function in functions
    )


def named_lambdas(root: Node) -> Iterator[Function]:
    """Yield each lambda as a function that has the name of the variable which holds it."""
    for node in nodes_in(root):
        if node.type == "lambda_expression" and node.prev_named_sibling:
            name = text_of(node.prev_named_sibling)
            yield Function(name, parameters=[], int_parameters=[], body=node)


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
    may_print = re.search("[\"']|<<", text_of(function.body))  # It has a string, or `cout <<`.
    return calls_in(function.body) == {function.name} and not may_print
