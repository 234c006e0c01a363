"""Writes the missing call for a Python file that defines its function, but never calls it.

Many students hand in just `def hanoi(n, source, target, spare): …`. To run such a file,
`run_sizes.py` adds the call "hanoi({n}, 'A', 'C', 'B')", with a number of disks in place of "{n}".
This module chooses which function to call, and `guess_arguments` chooses the arguments.
"""

import ast

from hanoi.core.message import Message, printable
from hanoi.marking.function_syntax import parameters_of, recursive_calls_in, required_parameters_of
from hanoi.marking.guess_arguments import guess_arguments
from hanoi.running.failure import CannotRun, not_the_students_fault
from hanoi.running.languages.python import Python, name_of, names_in
from hanoi.running.languages.source_file import SourceFile


def call_to_add(source: SourceFile, peg_letters: str) -> str:
    """Return the call, or "" if the file needs none. Raises CannotRun if we cannot guess it.

    `peg_letters` names the source, the spare and the target peg, as in "ABC".
    """
    if not isinstance(source, Python):
        return ""
    function = _uncalled_solver(source.tree)
    if not function or not parameters_of(function):
        return ""  # A function such as `main()` cannot be told the number of disks.
    callee = _expression_for(function, source.tree)
    arguments = guess_arguments(function, source.tree, peg_letters)
    if callee and arguments:
        return f"{callee}({arguments})"
    why = Message(
        "It never calls {function}. Say how to, with {size} for the size, as in {flag}",
        function=printable(f"{function.name}({', '.join(required_parameters_of(function))})"),
        size="{n}",  # The teacher is shown these braces, and has to type them.
        flag="--call \"solve({n}, 'A', 'B', 'C')\"",
    )
    raise CannotRun(not_the_students_fault(why))


def _uncalled_solver(module: ast.Module) -> ast.FunctionDef | None:
    """Return the function that starts the solution, or None if the file itself calls it."""
    functions = [node for node in ast.walk(module) if isinstance(node, ast.FunctionDef)]
    if not functions:
        return None
    chain = _solver_and_its_wrappers(functions)
    outermost = chain[-1]
    nodes_in_chain = {node for function in chain for node in ast.walk(function)}
    other_nodes = (node for node in ast.walk(module) if node not in nodes_in_chain)
    is_called = any(name_of(node) == outermost.name for node in other_nodes)
    return None if is_called else outermost


def _solver_and_its_wrappers(functions: list[ast.FunctionDef]) -> list[ast.FunctionDef]:
    """Return the function that moves the tower, then a function that calls it, and so on.

    If `solve(n)` calls the recursive `hanoi(n, a, b, c)`, the result is [hanoi, solve].
    """
    recursive = [function for function in functions if recursive_calls_in(function)]
    # The recursive function with the most parameters is the likeliest to move the tower.
    chain = [max(recursive or functions, key=lambda function: len(parameters_of(function)))]
    while True:
        others = [function for function in functions if function not in chain]
        callers = [other for other in others if chain[-1].name in names_in(other)]
        if not callers:
            return chain
        chain.append(callers[-1])  # A wrapper is usually defined after its helpers.


def _expression_for(function: ast.FunctionDef, module: ast.Module) -> str | None:
    """Return "hanoi" for a function, "Solution().hanoi" for a method, or None if neither works."""
    if function in module.body:
        return function.name
    classes = [node for node in module.body if isinstance(node, ast.ClassDef)]
    for class_ in classes:
        methods = {node.name: node for node in class_.body if isinstance(node, ast.FunctionDef)}
        constructor = methods.pop("__init__", None)
        needs_arguments = constructor and required_parameters_of(constructor)
        if function in methods.values() and not needs_arguments:
            return f"{class_.name}().{function.name}"
    return None
