"""From a program's output to a verdict. Internal, but for the two names in `hanoi.core`.

A list passes through these modules. `reading` drives the first five steps, and `judge` the last.

1. Text: `decoding` gives lines, which `blocks` numbers, and `joining` mends. `crashes` takes out
   the report of a crash.
2. Tokens: the `grammar` has `splitting` leave one move on a line, and `tokens` parse it with the
   `vocabulary` into the types of `lines`. A `pattern` and `peg_names` are the user's own grammar.
3. Wording: `wording` learns from a `sample` of lines how a move is written, and its `labels`. It
   asks `main_shape`, `columns`, `slots`, `between`, `prompts`, `pegs` and `other_lines`.
4. Moves: `reader` turns all the lines into a `batch` at a time, with a `memo` for repeated ones.
   They go into the `move_log`, and all else into `passed_over`.
5. Play: `replay` makes the moves, and checks the disks' `numbering`. If they fail, they may be
   several `runs`.
6. Result: `inference` settles the size and the goal, and `diagnosis` compares the moves with those
   of the `slips`. `outcomes` and `notes` fill in a `report`, whose public form is a `verdict`. A
   refusal comes with one of the `remedies`.
"""

from collections.abc import Iterable, Sequence

from hanoi.checking.judge import judge
from hanoi.checking.pattern import grammar_for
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
    pattern: str | None = None,
    pegs: str | Sequence[str] | None = None,
) -> Verdict:
    """Judge a program's output: a text, its bytes, its lines, or an open file.

    Any list gets a verdict. Only arguments that make no sense raise PuzzleError.
    """
    return judge(source, Flags(disks, rules, start, goal), grammar_for(pattern, pegs)).verdict()
