"""Recognises a Python program whose moves are wrong because an f-string lacks its f.

    print("Move {a} to {c}")

This prints the same text for every move. The checker takes "a" and "c" for pegs, and finds an
illegal move or cannot read the moves at all. Advice about the recursion would mislead the student,
so we point at the string instead. The verdict and the score stay as they are.
"""

import ast
import re
from itertools import islice

from hanoi.checking import Outcome
from hanoi.core.message import Message, printable
from hanoi.marking.judged_run import JudgedRun
from hanoi.marking.mark import Mark
from hanoi.marking.move_format import MoveSource
from hanoi.marking.move_sources import lines_of
from hanoi.running.failure import Cause
from hanoi.running.languages.python import Python
from hanoi.running.languages.source_file import SourceFile

# This matches "{source}", "{self.name}" and "{pegs[0]}".
_PLACEHOLDER = re.compile(r"\{[^\W\d][^{}\n]*\}")
_PEGS_IN_A_MOVE = 2
_MOST_MOVES_SEARCHED = 100


def with_advice_on_a_forgotten_f(mark: Mark, run: JudgedRun, file: SourceFile) -> Mark:
    """Return the program's `Mark`, with new advice if its moves have unfilled placeholders."""
    if not isinstance(file, Python) or run.is_optimal:
        return mark
    if run.outcome is Outcome.ERROR or run.program_run.cause is Cause.ENDLESS_RECURSION:
        return mark  # The student has to mend the crash first.
    text_of_moves = _text_of_moves(run)
    for node in ast.walk(file.tree):
        if not (isinstance(node, ast.Constant) and isinstance(node.value, str)):
            continue
        # With one placeholder, as in "Disk {n}:", the pegs may well be printed as they should be.
        placeholders = _PLACEHOLDER.findall(node.value)
        if len(placeholders) >= _PEGS_IN_A_MOVE and node.value.strip() in text_of_moves:
            advice = Message(
                "This text comes out with “{placeholder}” still in it. Is the f missing before its "
                "opening quote?",
                placeholder=printable(placeholders[0]),
            )
            return mark._replace(line=file.line_at(node.lineno), advice=advice)
    return mark


def _text_of_moves(run: JudgedRun) -> str:
    """Return the first lines that were read as moves, or all the output if it was unreadable."""
    lines = lines_of(run.move_format.move_source or MoveSource.PRINTED, run.program_run, run.tree)
    text = b"\n".join(line.text for line in lines).decode(errors="replace")
    if run.report.outcome is Outcome.UNREADABLE:
        return text
    move_line_numbers = set(islice(run.report.move_lines(), _MOST_MOVES_SEARCHED))
    numbered_lines = enumerate(text.split("\n"), 1)
    return "\n".join(line for number, line in numbered_lines if number in move_line_numbers)
