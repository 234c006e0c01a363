"""A game as text, which can be pasted or checked."""

from hanoi.core.message import Plural
from hanoi.core.notation import write_game
from hanoi.play.feedback import Notice
from hanoi.play.session import Session

MOST_MOVES = 2**20  # That can be copied from the window, or listed in it.


def copy_game(session: Session) -> str | None:
    """The puzzle and the moves made, as text to paste; None if they are too many."""
    timeline = session.timeline
    if timeline.cursor > MOST_MOVES:
        session.warn(
            Plural(
                "At most {n} move can be copied.", "At most {n} moves can be copied.", n=MOST_MOVES
            )
        )
        return None
    session.notice = Notice(
        Plural(
            "Copied the puzzle and {n} move.", "Copied the puzzle and {n} moves.", n=timeline.cursor
        )
    )
    return write_game(timeline.puzzle, timeline.moves_made())
