"""The public face of the checker."""

from collections.abc import Iterable
from dataclasses import dataclass

from hanoi.core.rules import Rules


@dataclass(frozen=True)
class Verdict:
    """`verdict` is "optimal", "solved", "unfinished", "illegal" or "unreadable".

    `move` and `line` count from 1 and locate the fault. What is not known is None.
    """

    verdict: str
    disks: int | None
    goal: str | None
    moves: int | None
    minimum: int | None
    move: int | None
    line: int | None
    message: str
    ignored_lines: tuple[int, ...]
    first_wasted: int | None
    remaining: int | None


def check(
    source: str | bytes | Iterable[str] | Iterable[bytes],
    *,
    disks: int | None = None,
    rules: Rules | None = None,
    start: str | None = None,
    goal: str | None = None,
) -> Verdict:
    """Judge a program's output: a text, its bytes, its lines, or an open file.

    Any list gets a verdict. Only arguments that name no puzzle raise PuzzleError.
    """
    from hanoi.core.checking.judge import judge  # Its patterns are slow to compile.
    from hanoi.core.notation import Flags

    return judge(source, Flags(disks, rules, start, goal)).verdict()
