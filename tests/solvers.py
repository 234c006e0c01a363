"""Students' solvers as Python source, right and with one mistake each. Python itself runs them."""

from itertools import permutations

FIRST, MOVE, SECOND = "h(n - 1, a, c, b)", "move(n, a, c)", "h(n - 1, b, a, c)"
BASE_CASES = {"zero": "if n == 0: return", "one": "if n == 1: return move(n, a, c)"}


def wrong_steps():
    """23 pairs of a diagnosis and the three lines of a function h(n, a, b, c)."""
    calls = [f"h(n - 1, {', '.join(pegs)})" for pegs in permutations("abc")]
    moves = [f"move(n, {', '.join(pegs)})" for pegs in permutations("abc", 2)]
    right = (FIRST, MOVE, SECOND)
    return [
        *(("first-call", (call, MOVE, SECOND)) for call in calls if call != FIRST),
        *(("second-call", (FIRST, MOVE, call)) for call in calls if call != SECOND),
        *(("move", (FIRST, move, SECOND)) for move in moves if move != MOVE),
        *(("order", steps) for steps in permutations(right) if steps != right),
        *(("missing-step", tuple(s for s in right if s != gone)) for gone in right),
    ]


def source_of(base_case, steps=(FIRST, MOVE, SECOND)):
    return "\n    ".join(["def h(n, a, b, c):", base_case, *steps]) + "\n"


def moves_of(source, disks, pegs="ABC"):
    moves = []
    scope = {"move": lambda *move: moves.append(move)}
    exec(source, scope)
    scope["h"](disks, *pegs)
    return moves
