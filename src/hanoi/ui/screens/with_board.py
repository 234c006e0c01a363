"""What every place with a board does: it takes the pegs' keys, follows time, and celebrates."""

from typing import Generic, TypeVar

from pygame import FRect

from hanoi.core.message import Plural
from hanoi.language.catalogue import say, tr
from hanoi.play.manual_session import ManualSession
from hanoi.play.session import Session
from hanoi.ui.board.geometry import Stage
from hanoi.ui.board.scene import Scene
from hanoi.ui.board.view import BoardView
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Changed, Commands, Part, Screen
from hanoi.ui.toolkit.widgets.kit import Kit

PEG_OF_KEY = dict(zip("1234abcd", "ABCDABCD", strict=True))

S = TypeVar("S", bound=Session)


class WithBoard(Screen, Generic[S]):
    board: BoardView[S]

    def __init__(self, state: Navigator, board: BoardView[S]) -> None:
        self.state = state
        self.board = board
        self.session = board.session

    @property
    def title(self) -> str:
        return window_title(self.session)

    def board_part(self, stage: Stage, playfield: FRect) -> Part:
        """Send the disks to their places on a stage, and return the part that shows them."""
        self.board.stand_on(stage, playfield)
        return Part("board", playfield, self.add_board, Changed.POSITION | Changed.MOTION)

    def add_board(self, kit: Kit, playfield: FRect) -> None:
        self.board.add(kit, playfield, self.scene(kit))

    def scene(self, kit: Kit) -> Scene:
        return self.board.scene(kit)

    def announce_win(self) -> None:
        """Open the card for a win that has been celebrated."""

    def use_key(self, chord: str) -> bool:
        if chord in PEG_OF_KEY:
            self.session.tap(PEG_OF_KEY[chord])
        return chord in PEG_OF_KEY

    def tick(self, seconds: float) -> Changed:
        board, session = self.board, self.session
        cursor, was_carrying = session.timeline.cursor, board.motion.carrying
        # The last frame has shown the last disk at rest.
        if self._has_a_win_to_show and not (board.is_animating or board.has_celebrated):
            board.celebrate()
        changed = Changed.MOTION if board.is_animating else Changed.NOTHING
        board.advance(seconds)
        has_news = session.tick(seconds)
        if self._end_celebration() or has_news or board.motion.carrying != was_carrying:
            return Changed.EVERYTHING
        return changed if session.timeline.cursor == cursor else changed | Changed.POSITION

    @property
    def needs_frames(self) -> bool:
        session = self.session
        return (
            self.board.is_animating
            or session.is_running
            or session.is_computing
            or self._has_a_win_to_show
        )

    def catch_up(self) -> None:
        self.board.catch_up()

    def skip_celebration(self) -> bool:
        """Return whether that has opened the win's card."""
        self.board.celebrate(at_once=True)
        return self._end_celebration()

    @property
    def _has_a_win_to_show(self) -> bool:
        return bool(self.session.new_stars) and not (self.state.dialog or self.session.held_peg)

    def _end_celebration(self) -> bool:
        if not (self._has_a_win_to_show and self.board.has_celebrated):
            return False
        self.announce_win()
        self.session.new_stars = 0
        return True


def undo_commands(session: Session) -> Commands:
    return {
        "undo": session.undo if session.timeline.cursor else None,
        "redo": session.redo if session.timeline.has_moves_ahead else None,
    }


def hint_commands(session: ManualSession) -> Commands:
    return {
        "hint": None if session.is_won else session.give_hint,
        "show-me": session.skip_to_the_move if session.hint else None,
    }


def window_title(session: Session, level_id: str = "") -> str:
    move, disks = session.timeline.cursor, session.puzzle.disks
    if level_id:
        title = tr("Tower of Hanoi – level {id} – move {move:d}", id=level_id, move=move)
    else:
        title = say(
            Plural(
                "Tower of Hanoi – {n} disk – move {move:d}",
                "Tower of Hanoi – {n} disks – move {move:d}",
                n=disks,
                move=move,
            )
        )
    return tr("{title} – solved", title=title) if session.is_won else title
