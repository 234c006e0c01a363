"""The result of a check, as the public API gives it."""

from dataclasses import dataclass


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
    diagnosis: str | None = None  # The slip in the code, such as "second-call".
