"""Finds the step of a program that matches the board, after the player has moved the board.

The board's timeline is a list of moves, whose `cursor` counts the moves made so far. They need not
be the program's moves. Say that the program begins by moving disk 1 from A to C:

    the player's moves of disk 1     timeline.cursor     moves_made_by_program
    A to B                           1                   None, as the program never gets there
    A to B, and then B to C          2                   1
"""

from hanoi.core import Move
from hanoi.core.board import apply_move
from hanoi.play.timeline import Timeline
from hanoi.stepping.program_state import SteppableRun


def moves_made_by_program(run: SteppableRun, timeline: Timeline) -> int | None:
    """Return after how many moves the program is at the board's position, or None if never."""
    # A student's program may pass through one position twice, so the position alone is not enough.
    return run.moves_to_reach(timeline.position, moves_on_board=timeline.cursor)


def matching_step(run: SteppableRun, timeline: Timeline, *, is_playing: bool) -> int | None:
    """Return the step to show for the board's position, or None if the program never gets there.

    While the program's moves are being played, that is the line that is moving the disk. Otherwise
    it is the line that runs next.
    """
    moves_made = moves_made_by_program(run, timeline)
    if moves_made is None:
        return None
    if is_playing and _board_followed_the_program(run, timeline, moves_made):
        return run.step_of_move(moves_made)
    return run.step_after_move(moves_made)


def _board_followed_the_program(run: SteppableRun, timeline: Timeline, moves_made: int) -> bool:
    """Return whether the board's latest move is the program's move with the number `moves_made`.

    In the example above, "B to C" gives the right position, but the program's move is "A to C".
    """
    if timeline.cursor == 0 or moves_made == 0:
        return False
    latest = timeline.move(timeline.cursor)
    undo_latest = Move(latest.disk, source=latest.target, target=latest.source)
    position_before = apply_move(timeline.position, undo_latest)
    moves_made_before = run.moves_to_reach(position_before, moves_on_board=timeline.cursor - 1)
    return moves_made_before == moves_made - 1
