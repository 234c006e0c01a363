"""Implements `hanoi solve`, which prints a shortest solution, and `hanoi count`, its length.

For example, `hanoi solve 2` prints "A -> B", "A -> C" and "B -> C", and `hanoi count 2` prints 3.
With `--at K`, `hanoi solve` prints only move K and the position after it.
"""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import cache

from hanoi.cli.arguments import puzzle_flags
from hanoi.core import Move, count, solve
from hanoi.core.plan import PlanNode, tree_of
from hanoi.core.puzzle import MAX_COUNTED_DISKS
from hanoi.language.catalogue import tr

MOST_MOVES_IN_A_CHUNK = 8192


def run_count(options: Namespace) -> int:
    puzzle = puzzle_flags(options).puzzle(MAX_COUNTED_DISKS)
    print(count(puzzle))
    return 0


def run_solve(options: Namespace) -> int:
    plan = solve(puzzle_flags(options).puzzle())
    format_move = {"arrow": _as_arrow, "text": _as_sentence, "json": _as_json}[options.format]
    if options.at is None:
        sys.stdout.buffer.writelines(_output_in_chunks(tree_of(plan), format_move))
    else:
        print(format_move(plan.move(options.at)))
        position = plan.position(options.at)
        print(json.dumps({"position": position}) if options.format == "json" else position)
    return 0


def _as_arrow(move: Move) -> str:
    return str(move)


def _as_sentence(move: Move) -> str:
    return tr("Move disk {disk} from {source} to {target}", **move._asdict())


def _as_json(move: Move) -> str:
    return json.dumps({"disk": move.disk, "from": move.source, "to": move.target})


def _output_in_chunks(root: PlanNode, format_move: Callable[[Move], str]) -> Iterator[bytes]:
    """Yield the lines of a solution, many at a time.

    The solution is a tree, in which each `PlanNode` consists of moves and smaller nodes. The same
    small nodes occur again and again, so the text of each is cached. A node that is too long for
    one chunk is replaced by its parts.
    """

    @cache
    def text_of(part: PlanNode | Move) -> bytes:
        if isinstance(part, PlanNode):
            return b"".join(map(text_of, part.parts))
        return f"{format_move(part)}\n".encode(sys.stdout.encoding, "replace")

    stack: list[PlanNode | Move] = [root]
    while stack:
        part = stack.pop()
        if isinstance(part, PlanNode) and part.length > MOST_MOVES_IN_A_CHUNK:
            stack += reversed(part.parts)
        else:
            yield text_of(part)
