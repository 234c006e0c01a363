"""Writes a game as text, which can be pasted into another window or given to the checker."""

from hanoi.core.message import Plural
from hanoi.core.notation import write_game
from hanoi.play.feedback import Notice
from hanoi.play.session import Session

MOST_MOVES = 2**20  # The window copies or imports at most this many moves.


def copy_game(session: Session) -> str | None:
    """Return the puzzle and the moves made as text, and tell the player that they were copied.

    If there are too many moves, warn the player and return None.
    """
    timeline = session.timeline
    if timeline.cursor > MOST_MOVES:
        warning = Plural(
            "At most {n} move can be copied.", "At most {n} moves can be copied.", n=MOST_MOVES
        )
        session.warn(warning)
        return None
    confirmation = Plural(
        "Copied the puzzle and {n} move.", "Copied the puzzle and {n} moves.", n=timeline.cursor
    )
    session.notice = Notice(confirmation)
    return write_game(timeline.puzzle, timeline.moves_made())
