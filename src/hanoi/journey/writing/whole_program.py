"""Turns the function that a player has written into a program that also runs outside the game.

In a level, the player's code may call functions such as `move`, which the game provides. So the
program has three parts: definitions of those functions, the player's code, and lines that ask for
the number of disks and call the player's function.
"""

import ast

from hanoi.journey.writing.exercise import GIVEN_FUNCTIONS, Exercise
from hanoi.running.child.own_tests import find_own_tests, names_used_in
from hanoi.running.languages.python import parse

# where() needs move() to keep track of the disks, so this line is then added to move(). The list
# `peg_of_disk` starts with the smallest disk, so `index` finds the top disk of the source peg.
_REMEMBER_THE_MOVE = "\n    peg_of_disk[peg_of_disk.index(source)] = target"


def whole_program(code: str, exercise: Exercise) -> str:
    """Return the program for code that has passed its level."""
    tree = parse(code)
    used = names_used_in(tree)
    if "two" in used:
        used.add("move")  # The given two() calls move().
    definitions = {name: GIVEN_FUNCTIONS[name] for name in exercise.given if name in used}
    last_lines = []
    if exercise.takes_disk_count:
        last_lines.append('disks = int(input("How many disks? "))')
    if "where" in definitions and "move" in definitions:
        definitions["move"] += _REMEMBER_THE_MOVE
        last_lines.append('peg_of_disk = ["A"] * disks')
    if exercise.function:  # Otherwise the player's own top-level code makes the moves.
        last_lines.append(_call(exercise))
    parts = [*definitions.values(), _players_part(code, tree, exercise), "\n".join(last_lines)]
    return "\n\n\n".join(part for part in parts if part) + "\n"


def _call(exercise: Exercise) -> str:
    """Return the program's last line, such as `hanoi(disks, "A", "B", "C")`."""
    arguments = [f'"{peg}"' for peg in exercise.cases[0].pegs]
    if exercise.takes_disk_count:
        arguments.insert(0, "disks")
    call = f"{exercise.function}({', '.join(arguments)})"
    return f"print({call})" if exercise.only_counts else call  # count() only returns its number.


def _players_part(code: str, tree: ast.Module, exercise: Exercise) -> str:
    """Return the player's code, with the statements that the level ignores commented out.

    The level ignores the calls with which the player tries the function out, and any definition of
    `move`.
    """
    ignored = find_own_tests(tree, exercise.function)
    if exercise.function:
        ignored += [
            statement
            for statement in tree.body
            if isinstance(statement, ast.FunctionDef) and statement.name == "move"
        ]
    lines = code.split("\n")
    for statement in ignored:
        for index in range(statement.lineno - 1, statement.end_lineno or 0):
            lines[index] = f"# {lines[index]}"
    return "\n".join(lines).rstrip()
