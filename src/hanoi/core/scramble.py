"""Seeded puzzles. A seed must give the same puzzle in every release, so none of this may change."""

import re
from itertools import count

from hanoi.core.errors import PuzzleError
from hanoi.core.message import Message, quoted

LONGEST_SEED = 20


def check_seed(seed: str) -> None:
    if not re.fullmatch(rf"[\w-]{{1,{LONGEST_SEED}}}", seed):
        message = Message(
            "A seed is 1 to {n} letters or digits, not “{text}”",
            n=LONGEST_SEED,
            text=quoted(seed, 30),
        )
        raise PuzzleError(message)


def positions(seed: str, disks: int, pegs: str) -> tuple[str, str]:
    from hashlib import shake_256  # Loading OpenSSL would slow every start.

    check_seed(seed)
    for attempt in count():
        noise = shake_256(f"{seed} {attempt}".encode()).digest(2 * disks)
        letters = "".join(pegs[byte % len(pegs)] for byte in noise)
        start, goal = letters[:disks], letters[disks:]
        if _is_work(start, goal):
            return start, goal
    raise AssertionError


def _is_work(start: str, goal: str) -> bool:
    """Most disks must move. So must the largest, with the next one in its way before and after."""
    route = {start[-1], goal[-1]}
    blocked = set(start[-2:] + goal[-2:]) == route
    moving = sum(a != b for a, b in zip(start, goal, strict=True))
    scattered = len(start) == 1 or len(set(start)) + len(set(goal)) > 2
    return len(route) == 2 and blocked and scattered and 2 * moving >= len(start)
