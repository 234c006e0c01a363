"""Finds the recursive functions in a program's source, and which parameter is which."""

import ast
import re
from collections.abc import Container, Iterator
from itertools import permutations

from hanoi.programs.recording import Outline

# Names only break a tie between orders that the code fits equally well.
_TARGET_NAME = re.compile(r"dest|dst|targ|tgt|goal|end|final|^to(?![a-z])|^toPeg", re.IGNORECASE)
_OFFSETS = {" - 1": -1, " + 1": 1}  # By how a count ends.

_Passed = dict[str, ast.expr]  # One call's arguments, by parameter.


def find_outlines(tree: ast.Module) -> list[Outline]:
    """Those of the functions that call themselves with a smaller count, and may move a tower."""
    functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
    outlines = [outline for function in functions if (outline := _outline(function, tree))]
    best = max(map(_likeness_to_a_solver, outlines), default=None)
    return [outline for outline in outlines if _likeness_to_a_solver(outline) == best]


def _likeness_to_a_solver(outline: Outline) -> tuple[bool, bool, bool]:
    return bool(outline.pegs), bool(outline.move_lines), len(outline.inner_calls) > 1


def parameters_of(function: ast.FunctionDef) -> list[str]:
    """Without `self`."""
    arguments = function.args
    names = [name.arg for name in (*arguments.posonlyargs, *arguments.args, *arguments.kwonlyargs)]
    return names[1:] if names[:1] in (["self"], ["cls"]) else names


def _outline(function: ast.FunctionDef, tree: ast.Module) -> Outline | None:
    parameters, calls = parameters_of(function), _calls_of(function.name, function)
    passed = [_arguments(call, parameters) for call in calls]
    tests = [node.test for node in ast.walk(function) if isinstance(node, ast.If | ast.IfExp)]
    counter = _counter(parameters, passed, tests)
    if not (calls and counter) or len(parameters) + len(calls) < 4:
        return None  # Such as a factorial, or a count of the moves.

    def count_in(call: ast.Call) -> str:
        value = _arguments(call, parameters).get(counter)
        return ast.unparse(value) if value else ""

    pegs = _peg_parameters([name for name in parameters if name != counter], passed)
    moves = dict(_moves(function, calls, pegs))
    for_towers = [_arguments(call, parameters) for call in calls if count_in(call) != "1"] or passed
    pegs, is_textbook = _likeliest_order(pegs, for_towers, list(moves.values()))
    not_one_less = re.compile(rf"{counter}(?: - [02-9]| \+ \d)?")
    return Outline(
        name=function.name,
        line=function.lineno,
        parameters=tuple(parameters),
        counter=counter,
        pegs=pegs,
        inner_calls=tuple(_passed_for(pegs, arguments) for arguments in for_towers),
        is_textbook=is_textbook,
        base_line=min((t.lineno for t in tests if counter in _names(t)), default=function.lineno),
        one_disk_lines=frozenset(call.lineno for call in calls if count_in(call) == "1"),
        count_offsets={
            call.lineno: _OFFSETS.get(count_in(call)[-4:], 0)
            for call in _calls_of(function.name, tree)
        },
        miscounted_line=next(
            (c.lineno for c in calls if not_one_less.fullmatch(count_in(c))), None
        ),
        move_lines=frozenset(moves),
    )


def _calls_of(name: str, code: ast.AST) -> list[ast.Call]:
    """In the source's order, whether as a function or as a method."""
    calls = [
        node
        for node in ast.walk(code)
        if isinstance(node, ast.Call)
        and name in (getattr(node.func, "id", ""), getattr(node.func, "attr", ""))
    ]
    return sorted(calls, key=lambda call: (call.lineno, call.col_offset))


def _arguments(call: ast.Call, parameters: list[str]) -> _Passed:
    by_keyword = {keyword.arg: keyword.value for keyword in call.keywords if keyword.arg}
    return dict(zip(parameters, call.args, strict=False)) | by_keyword


def _names(node: ast.AST, without: Container[ast.AST] = ()) -> list[str]:
    """The names in it, from left to right."""
    names = [part for part in ast.walk(node) if isinstance(part, ast.Name) and part not in without]
    return [name.id for name in sorted(names, key=lambda name: (name.lineno, name.col_offset))]


def _counter(parameters: list[str], passed: list[_Passed], tests: list[ast.expr]) -> str | None:
    """The parameter that is made smaller; or beside three pegs, the one that is tested."""
    for name in parameters:
        made_smaller = re.compile(rf"{name} - \d|{name}\[.*:.*\]")
        if any(made_smaller.fullmatch(ast.unparse(call[name])) for call in passed if name in call):
            return name
    tested = [name for name in parameters if any(_names(test) == [name] for test in tests)]
    return tested[0] if tested and len(parameters) == 4 else None


def _peg_parameters(others: list[str], passed: list[_Passed]) -> tuple[str, ...]:
    """Those that trade places from call to call, in the order in which they are declared."""
    trading, has_a_computed_peg = set(), False
    for name, value in (pair for call in passed for pair in call.items() if pair[0] in others):
        if isinstance(value, ast.Name) and value.id in others:
            trading |= {name, value.id} if value.id != name else set()
        elif _names(value) not in ([name], []):  # Such as 6 - a - b, but not depth + 1.
            trading.add(name)
            has_a_computed_peg = True
    staying = [] if has_a_computed_peg else [name for name in others if name not in trading]
    chosen = [*sorted(trading, key=others.index), *staying][:3]
    return tuple(name for name in others if name in chosen) if len(chosen) > 1 else ()


def _moves(
    function: ast.FunctionDef, calls: list[ast.Call], pegs: tuple[str, ...]
) -> Iterator[tuple[int, list[str]]]:
    """The line of each statement that uses pegs outside the calls, and those pegs in order."""
    passed_on = {node for call in calls for node in ast.walk(call)}
    for statement in ast.walk(function):
        if isinstance(statement, ast.Expr | ast.Return | ast.Assign | ast.AugAssign):
            used = [name for name in dict.fromkeys(_names(statement, passed_on)) if name in pegs]
            if used:  # In "target.append(source.pop())" the target comes first.
                yield statement.lineno, used[::-1] if ".pop(" in ast.unparse(statement) else used


def _passed_for(pegs: tuple[str, ...], arguments: _Passed) -> tuple[str, ...]:
    return tuple(ast.unparse(arguments[peg]) if peg in arguments else "" for peg in pegs)


def _likeliest_order(
    pegs: tuple[str, ...], passed: list[_Passed], moves: list[list[str]]
) -> tuple[tuple[str, ...], bool]:
    """The pegs as source, spare and target, and whether all the code fits that."""
    if len(pegs) < 3:
        return pegs, False

    def fits(order: tuple[str, ...]) -> list[bool]:
        source, spare, target = order
        return [
            _passed_for(order, passed[0]) == (source, target, spare),
            _passed_for(order, passed[-1]) == (spare, source, target),
            *(move == [source, target] for move in moves if len(move) == 2),
        ]

    def likelihood(order: tuple[str, ...]) -> tuple[bool, bool, int, bool]:
        """One slip can make any order look good, so the source is first unless all says no."""
        is_named_so = bool(_TARGET_NAME.search(order[-1]))
        return all(fits(order)), order[0] == pegs[0], sum(fits(order)), is_named_so

    likeliest = max(permutations(pegs), key=likelihood)
    return likeliest, all(fits(likeliest))
