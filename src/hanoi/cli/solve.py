"""`hanoi solve`."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import cache

from hanoi.cli.flags import flags_from
from hanoi.core import Move, solve
from hanoi.core.plan import Step, tree_of
from hanoi.language.catalogue import tr

FORMATS: dict[str, Callable[[Move], str]] = {
    "arrow": str,
    "text": lambda move: tr("Move disk {disk} from {source} to {target}", **move._asdict()),
    "json": lambda move: json.dumps({"disk": move.disk, "from": move.source, "to": move.target}),
}
BLOCK_MOVES = 8192


def run(options: Namespace) -> int:
    plan = solve(flags_from(options).puzzle())
    describe = FORMATS[options.format]
    if options.at is None:
        sys.stdout.buffer.writelines(_blocks(tree_of(plan), describe))
    else:
        print(describe(plan.move(options.at)), plan.position(options.at), sep="\n")
    return 0


def _blocks(root: Step, describe: Callable[[Move], str]) -> Iterator[bytes]:
    """The plan's text. Equal sub-problems have equal text, so each small one is made only once."""

    @cache
    def text(part: Step | Move) -> bytes:
        if isinstance(part, Step):
            return b"".join(map(text, part.parts))
        return f"{describe(part)}\n".encode(sys.stdout.encoding, "replace")

    pending: list[Step | Move] = [root]
    while pending:
        part = pending.pop()
        if isinstance(part, Step) and part.length > BLOCK_MOVES:
            pending += reversed(part.parts)
        else:
            yield text(part)
