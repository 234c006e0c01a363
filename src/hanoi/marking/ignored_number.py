"""Finds out whether a program with a hard-coded number of disks still asks the user for one.

Both of these programs read a line and then always move 3 disks, but only the first is at fault:

    n = int(input("How many disks?"))        input("Press Enter to start")
    hanoi(3, "A", "B", "C")                  hanoi(3, "A", "B", "C")
"""

import re

from hanoi.marking.judge import judge_run
from hanoi.marking.judged_program import JudgedProgram
from hanoi.marking.judged_run import JudgedRun
from hanoi.marking.run_once import run_once

_READS_A_NUMBER = re.compile(
    r"""scanf(?:_s)?\s*\([^"]*"[^"]*%[hl]*[diu]              # scanf("%d", &n)
      | cin\s*>>\s*(?P<variable>\w+)                         # cin >> n
      | (?:next|parse)Int                                    # scanner.nextInt()
      | \bint\(\s*input | isdigit | argv\[1\]                # int(input())
      | input\(.*(?:[Hh]ow\ many|[Nn]umber\ of|多少|几个)      # input("How many disks?")
    """,
    re.VERBOSE,
)
_STRING_OR_COMMENT = re.compile(r"""(?P<string>"[^"]*"|'[^']*')|(?:#|//).*""")


def asks_for_a_number(program: JudgedProgram) -> bool:
    run = program.runs[0]  # A program with a hard-coded number of disks has only this run.
    if not run.program_run.received_input:
        return False
    code = program.file.text
    if any(_reads_a_number(line, code) for line in _lines_run_before_the_recursion(run, code)):
        return True
    # The code does not show it. But a program that needs a number will not make its usual moves
    # if we type only empty lines.
    usual_input = run.program_run.input
    empty_input = usual_input._replace(stdin="\n" * usual_input.stdin.count("\n"))
    without_a_number = judge_run(
        run_once(program.runner, empty_input), program.move_format, program.task, given_size=None
    )
    return without_a_number.moves_fingerprint != run.moves_fingerprint


def _lines_run_before_the_recursion(run: JudgedRun, code: str) -> set[str]:
    """Return the lines that ran before the recursion. With no recording, return every line."""
    lines = code.split("\n")
    steps = run.recording.steps
    if run.outermost_call:
        steps = steps[: run.outermost_call.first_step]
    if not steps:
        return set(lines)
    return {lines[step.line - 1] for step in steps}


def _reads_a_number(line: str, code: str) -> bool:
    without_comment = _STRING_OR_COMMENT.sub(r"\g<string>", line)  # Only a string is put back.
    found = _READS_A_NUMBER.search(without_comment)
    if not found:
        return False
    variable = found["variable"]
    if not variable:
        return True
    # `cin >> n` reads a number only if `n` is declared as one, as in `int i = 0, n`.
    earlier_variables = r"(?:\w+\s*(?:[={[][^,;]*)?,\s*)*"
    declaration = rf"\b(?:int|long|short|unsigned)[\s&]+{earlier_variables}{variable}\b"
    return bool(re.search(declaration, code))
