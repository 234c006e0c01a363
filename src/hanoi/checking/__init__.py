"""From a program's output to a verdict. Internal, but for the two names in `hanoi.core`.

A list passes through these modules, and `judge` drives them:

1. Text: `decoding` gives lines, which `blocks` numbers. `joining` and `splitting` leave one move
   on each.
2. Tokens: `tokens` parses a line with the `vocabulary`, into the types of `lines`.
3. Wording: `wording` learns from the first lines how a move is written. It asks `main_shape`,
   `columns`, `slots`, `between`, `prompts`, `pegs` and `other_lines`.
4. Moves: `reader` turns all the lines into a `batch` at a time, with a `memo` for repeated ones.
5. Play: `replay` makes the moves, and checks the disks' `numbering`.
6. Result: `inference` settles the size and the goal. `outcomes` and `notes` fill in a `report`,
   whose public form is a `verdict`.
"""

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
