"""Judges a list of moves, such as the output of a student's program.

The module `move_list.py` drives a check through these other modules:

1. The `text` package reads the moves, and stores them in the compact form of `moves.py`.
2. `replay.py` plays the moves. If they are not one solution, `runs.py` tries to split them into
   several, as when a program solves 2 disks and then 3.
3. `misreadings.py` refuses the list if it may have been misunderstood.
4. `judge.py` compares each solution with the shortest one, and `mistakes.py` names the mistake in
   the code that would print those moves.
5. `list_report.py` combines the results into one `Report`.

The rest of the project uses the names in `__all__`. Of those, `hanoi.core` offers `check` and
`Verdict` to the public.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from hanoi.checking.judge import judge_moves, rejudge_with_disks
from hanoi.checking.mistakes import ADVICE, mistakes_shared_by_runs
from hanoi.checking.move_list import MoveList, check_list
from hanoi.checking.notes import ORDER_WRITTEN
from hanoi.checking.refusals import unreadable
from hanoi.checking.report import Diagnosis, NoMoves, Outcome, Report, Unreadable, Verdict
from hanoi.checking.text.crashes import crash_in
from hanoi.checking.text.decoding import decode, encoding_of, file_blocks
from hanoi.checking.text.line_parser import LineParser, line_parser_for
from hanoi.checking.text.pegs import letters_for_peg_names
from hanoi.checking.text.wording import Wording
from hanoi.core.board import Move
from hanoi.core.errors import check_integer, check_type
from hanoi.core.notation import Flags
from hanoi.core.rules import Rules, check_rules

__all__ = [
    "ADVICE",
    "ORDER_WRITTEN",
    "Diagnosis",
    "LineParser",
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
    "judge_moves",
    "letters_for_peg_names",
    "line_parser_for",
    "mistakes_shared_by_runs",
    "rejudge_with_disks",
    "unreadable",
]


def check(
    source: str | bytes | Iterable[str] | Iterable[bytes] | Iterable[Move],
    *,
    disks: int | None = None,
    rules: Rules | None = None,
    start: str | None = None,
    goal: str | None = None,
    pattern: str | None = None,
    pegs: str | Sequence[str] | None = None,
) -> Verdict:
    """Judge a program's output: a text, its bytes, its lines, an open file, or `Move` objects.

    Every list gets a verdict, even an unreadable one. An argument raises TypeError if it has the
    wrong type, and PuzzleError if its value is invalid.
    """
    check_type("source", source, Iterable, "a text, bytes, lines, an open file or Move objects")
    if disks is not None:
        check_integer("disks", disks)
    if rules is not None:
        check_rules(rules)
    for name, text in ("start", start), ("goal", goal), ("pattern", pattern):
        check_type(name, text, str | None, "a string")
    check_type("pegs", pegs, Iterable | None, "a sequence of names, or a string with commas")

    lines = source if isinstance(source, str | bytes) else _as_lines(source)
    flags = Flags(disks, rules, start, goal)
    return check_list(lines, flags, line_parser_for(pattern, pegs)).verdict()


def _as_lines(items: Iterable[Any]) -> Iterator[Any]:
    """Yield each `Move` as a line of text, and each line or piece of bytes as it is."""
    for item in items:
        if isinstance(item, (str, bytes, bytearray)):
            yield item
        else:
            check_type("each item of source", item, Move, "a line such as 'A -> C', or a Move")
            yield f"Move disk {item.disk} from {item.source} to {item.target}"
