"""Turns moves into a report. Other packages use only the names here, and users only two of them.

`move_list` drives the check of a list. `text` reads its moves into the compact form of `moves`.
`replay` makes them, and if they fail they may be several `runs`. `judge` measures each run, `slips`
names what is wrong with the code, and `notes` adds what was assumed to the `report`.
"""

from collections.abc import Iterable, Sequence

from hanoi.checking.judge import judge_moves, with_disks
from hanoi.checking.move_list import MoveList, check_list, unreadable
from hanoi.checking.notes import ORDER_WRITTEN
from hanoi.checking.report import Diagnosis, NoMoves, Outcome, Report, Unreadable, Verdict
from hanoi.checking.slips import ADVICE
from hanoi.checking.text.crashes import crash_in
from hanoi.checking.text.decoding import decode, encoding_of, file_blocks
from hanoi.checking.text.grammar import Grammar, grammar_for
from hanoi.checking.text.pegs import letters_of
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
    "letters_of",
    "unreadable",
    "with_disks",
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
    """Judge a program's output: a text, its bytes, its lines, or an open file.

    Any list gets a verdict. Only arguments that make no sense raise PuzzleError.
    """
    return check_list(
        source, Flags(disks, rules, start, goal), grammar_for(pattern, pegs)
    ).verdict()
