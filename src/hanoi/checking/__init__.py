"""This package judges a list of moves, such as the output of a student's program.

A check has these steps, which `move_list` drives:

- The `text` package reads the moves, and stores them in the compact form of `moves`.
- `replay` plays the moves. If they fail, `runs` looks for several solutions in the one list.
- `judge` compares each solution with the shortest one. `disk_count` finds its number of disks, and
  `faults` explains a move that cannot be made.
- `slips` names the mistake in the code that would print those moves.
- `notes` adds what the check assumed to the `report`.

Other packages import only the names here. The public API has only `check` and `Verdict`.
"""

from collections.abc import Iterable, Sequence

from hanoi.checking.judge import judge_moves, rejudge_with_disks
from hanoi.checking.move_list import MoveList, check_list, unreadable
from hanoi.checking.notes import ORDER_WRITTEN
from hanoi.checking.report import Diagnosis, NoMoves, Outcome, Report, Unreadable, Verdict
from hanoi.checking.slips import ADVICE, slips_shared_by_runs
from hanoi.checking.text.crashes import crash_in
from hanoi.checking.text.decoding import decode, encoding_of, file_blocks
from hanoi.checking.text.grammar import Grammar, grammar_for
from hanoi.checking.text.pegs import letters_for_peg_names
from hanoi.checking.text.wording import Wording
from hanoi.core.notation import Flags
from hanoi.core.rules import Rules

__all__ = [
    "ADVICE",
    "ORDER_WRITTEN",
    "Diagnosis",
    "Grammar",
    "MoveList",
    "NoMoves",
    "Outcome",
    "Report",
    "Unreadable",
    "Verdict",
    "Wording",
    "check",
    "check_list",
    "crash_in",
    "decode",
    "encoding_of",
    "file_blocks",
    "grammar_for",
    "judge_moves",
    "letters_for_peg_names",
    "rejudge_with_disks",
    "slips_shared_by_runs",
    "unreadable",
]


def check(
    source: str | bytes | Iterable[str] | Iterable[bytes],
    *,
    disks: int | None = None,
    rules: Rules | None = None,
    start: str | None = None,
    goal: str | None = None,
    pattern: str | None = None,
    pegs: str | Sequence[str] | None = None,
) -> Verdict:
    """Judge a program's output, which may be a text, its bytes, its lines, or an open file.

    Every list gets a verdict, even an unreadable one. Only invalid arguments raise PuzzleError.
    """
    flags = Flags(disks, rules, start, goal)
    return check_list(source, flags, grammar_for(pattern, pegs)).verdict()
