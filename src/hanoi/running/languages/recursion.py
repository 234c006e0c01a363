"""Tells from the source code whether a Java, C or C++ program solves the puzzle by recursion.

It does if it uses a function that calls itself, directly or through other functions. A function
that only counts, such as `return 2 * moves(n - 1) + 1;`, is not a solution. A call from `hanoi(n)`
to its overload `hanoi(n, a, b, c)` is not recursion either.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tree_sitter import Node

from hanoi.running.languages.syntax import Function, callee_of, calls_in, nodes_in, text_of


class _Signature(NamedTuple):
    """Identifies a function. Overloads with equally many parameters count as one function."""

    name: str
    parameter_count: int


def is_recursive(functions: Sequence[Function], referenced: set[str]) -> bool:
    """Return whether a function that is in use calls itself, and may be making moves.

    The functions in use are `main`, those that are `referenced` (as by a function pointer), and
    all that these call.
    """
    defined = set(map(_signature_of, functions))
    callees: dict[_Signature, set[_Signature]] = {signature: set() for signature in defined}
    for function in functions:
        callees[_signature_of(function)].update(_functions_called_in(function.body, defined))

    entry_points = {each for each in defined if each.name == "main" or each.name in referenced}
    in_use = entry_points | _reached_from(entry_points, callees)
    may_move = {_signature_of(function) for function in functions if not _only_counts(function)}
    return any(each in _reached_from([each], callees) for each in in_use & may_move)


def named_lambdas(root: Node) -> Iterator[Function]:
    """Yield each lambda as a function, named by what comes before it, as in `solve = [](…) {…}`."""
    for node in nodes_in(root):
        if node.type == "lambda_expression" and node.prev_named_sibling:
            name = text_of(node.prev_named_sibling)
            yield Function(name, parameters=[], int_parameters=[], body=node)


def _signature_of(function: Function) -> _Signature:
    return _Signature(function.name, len(function.parameters))


def _functions_called_in(body: Node, defined: set[_Signature]) -> Iterator[_Signature]:
    """Yield the program's own functions that the calls in `body` may go to."""
    for node in nodes_in(body):
        name = callee_of(node)
        argument_list = node.child_by_field_name("arguments")
        if not (name and argument_list):
            continue
        arguments = [part for part in argument_list.named_children if "comment" not in part.type]
        exact_match = _Signature(name, len(arguments))
        if exact_match in defined:
            yield exact_match
        else:  # The call may rely on default arguments, so any function of that name may be meant.
            yield from (each for each in defined if each.name == name)


def _reached_from(
    callers: Iterable[_Signature], callees: dict[_Signature, set[_Signature]]
) -> set[_Signature]:
    """Return the functions that `callers` call, directly or through others."""
    reached: set[_Signature] = set()
    waiting = list(callers)
    while waiting:
        newly_reached = callees[waiting.pop()] - reached
        reached |= newly_reached
        waiting += newly_reached
    return reached


def _only_counts(function: Function) -> bool:
    """Return whether the function calls nothing but itself, and neither prints nor stores moves."""
    code = re.sub(r"//.*|/\*(?s:.*?)\*/", "", text_of(function.body))  # This drops the comments.
    may_print = re.search("[\"']|<<", code)  # It has a string, or `cout <<`.
    # A function with 3 or more parameters may be storing moves in an array. With fewer, it knows no
    # pegs, so the array is probably a cache.
    may_store = "[" in code and len(function.parameters) >= 3
    return calls_in(function.body) == {function.name} and not (may_print or may_store)
