"""Notices when a call in the player's function has moved a small tower well, but to a wrong peg.

Suppose that a function for three disks begins by calling `two`, which moves a tower of two disks,
but sends that tower to the target C. Its very first move is then wasteful. But if the call of `two`
is played to its end, the player sees both small disks on C, where they are plainly in the way.

A position has each disk's peg, smallest disk first. In "CCA", disks 1 and 2 stand on C.
"""

from itertools import accumulate, takewhile
from typing import NamedTuple

from hanoi.core import IllegalMove, Move, Puzzle, solve
from hanoi.core.board import apply_move, checked_moves
from hanoi.core.puzzle import is_tower
from hanoi.stepping.recording import MoveRequest


class MisplacedTower(NamedTuple):
    peg: str
    moves: list[Move]  # These are all the moves from the start of the run to the end of the call.


def misplaced_tower(
    puzzle: Puzzle, requests: list[MoveRequest], wasteful_index: int
) -> MisplacedTower | None:
    """Play on to the end of the call that made a wasteful move. Return None if it built no tower.

    `requests` are the code's calls of move(). Each has the `line` that called move(), which here is
    inside `two`. It also has an `outer_line` in the player's function, which here calls `two`.
    """
    wasteful = requests[wasteful_index]
    if wasteful.line == wasteful.outer_line:
        return None  # The outermost call made the move itself, so there is no inner call to finish.
    earlier, later = requests[:wasteful_index], requests[wasteful_index:]
    rest_of_call = takewhile(lambda request: request.outer_line == wasteful.outer_line, later)
    routes = [request.route for request in [*earlier, *rest_of_call]]
    try:
        moves = list(checked_moves(puzzle.start, routes, puzzle.rules))
    except IllegalMove:
        return None

    position = puzzle.start
    for move in moves:
        position = apply_move(position, move)
    tower_height = max(move.disk for move in moves[wasteful_index:])
    has_built_a_tower = tower_height > 1 and is_tower(position[:tower_height])
    if has_built_a_tower and position not in _positions_on_the_shortest_way(puzzle):
        return MisplacedTower(peg=position[0], moves=moves)
    return None


def _positions_on_the_shortest_way(puzzle: Puzzle) -> list[str]:
    return list(accumulate(solve(puzzle), apply_move, initial=puzzle.start))
