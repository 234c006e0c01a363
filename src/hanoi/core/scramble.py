"""Makes a random start and goal from a seed.

A seed must give the same puzzle in every release, so the results of this module must never change.
A position is a string with one peg letter per disk, smallest disk first.
"""

import re
from itertools import count

from hanoi.core.errors import PuzzleError
from hanoi.core.message import Message, printable

LONGEST_SEED = 20
_SEED = re.compile(rf"[\w-]{{1,{LONGEST_SEED}}}")  # This matches "42" or "class-7b".


def check_seed(seed: str) -> None:
    """Raise PuzzleError unless the seed is a short word that can be typed on the command line."""
    if not _SEED.fullmatch(seed):
        message = Message(
            "A seed is 1 to {n} letters or digits, not “{text}”",
            n=LONGEST_SEED,
            text=printable(seed, limit=30),
        )
        raise PuzzleError(message)


def positions(seed: str, disks: int, pegs: str) -> tuple[str, str]:
    """Return the start and the goal for a seed, trying random pairs until one is hard enough."""
    from hashlib import shake_256  # Importing it loads OpenSSL, which would slow every launch.

    check_seed(seed)
    for attempt in count():
        # Use a hash, because the `random` module may change between versions of Python.
        random_bytes = shake_256(f"{seed} {attempt}".encode()).digest(2 * disks)
        letters = "".join(pegs[byte % len(pegs)] for byte in random_bytes)
        start = letters[:disks]
        goal = letters[disks:]
        if _is_worth_playing(start, goal):
            return start, goal
    raise AssertionError("count() never ends")


def _is_worth_playing(start: str, goal: str) -> bool:
    """Return whether the puzzle is scrambled enough, and makes the largest disk hard to move."""
    if len(start) == 1:
        return start != goal
    pegs_of_largest = {start[-1], goal[-1]}
    largest_has_to_move = len(pegs_of_largest) == 2
    # The second largest disk starts and ends in the way, so it has to leave and come back.
    largest_is_blocked = start[-2] in pegs_of_largest and goal[-2] in pegs_of_largest
    is_scattered = len(set(start)) > 1 or len(set(goal)) > 1
    disks_that_move = sum(before != after for before, after in zip(start, goal, strict=True))
    half_or_more_move = 2 * disks_that_move >= len(start)
    return largest_has_to_move and largest_is_blocked and is_scattered and half_or_more_move
