"""Writes a game as a list of moves, for the player to copy.

Reading such a list is in `import_list.py`, because that needs the checker, which is slow to load.
"""

from hanoi.core.message import Plural
from hanoi.core.notation import write_game
from hanoi.play.events import Notice
from hanoi.play.session import Session

MAX_LIST_MOVES = 2**20  # The window copies or imports at most this many moves.


def copy_game(session: Session) -> str | None:
    """Return the puzzle and the moves made, as text that the caller puts on the clipboard.

    This also sets the notice that confirms the copy. If there are too many moves, it sets a warning
    instead and returns None.
    """
    timeline = session.timeline
    if timeline.cursor > MAX_LIST_MOVES:
        warning = Plural(
            "At most {n} move can be copied.", "At most {n} moves can be copied.", n=MAX_LIST_MOVES
        )
        session.warn(warning)
        return None
    confirmation = Plural(
        "Copied the puzzle and {n} move.", "Copied the puzzle and {n} moves.", n=timeline.cursor
    )
    session.notice = Notice(confirmation)
    return write_game(timeline.puzzle, timeline.moves_made())
