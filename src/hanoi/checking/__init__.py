"""From a program's output to a verdict. Internal, but for the two names in `hanoi.core`."""

from collections.abc import Iterable

from hanoi.checking.judge import judge
from hanoi.checking.verdict import Verdict
from hanoi.core.notation import Flags
from hanoi.core.rules import Rules

__all__ = ["Verdict", "check"]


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
    return judge(source, Flags(disks, rules, start, goal)).verdict()
