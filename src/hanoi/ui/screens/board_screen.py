"""Defines `BoardScreen`, the base class of every screen that shows pegs and disks.

It lets keys choose the pegs, moves the disks as time passes, and celebrates a win.

After a winning move, the session's `stars_to_celebrate` is above 0. The screen waits for the last
disk to land, shows confetti, calls `announce_win`, and then sets that number back to 0.
"""

from typing import Generic, TypeVar

from pygame import FRect

from hanoi.core.message import Plural
from hanoi.language.catalogue import tr, translate
from hanoi.play.manual_session import ManualSession
from hanoi.play.session import Session
from hanoi.ui.board.geometry import BoardGeometry
from hanoi.ui.board.scene import Scene
from hanoi.ui.board.view import BoardView
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Changed, Commands, Part, Screen
from hanoi.ui.toolkit.widgets.kit import Kit

# Both the key 1 and the key A choose peg A, and so on.
PEG_OF_KEY = dict(zip("1234abcd", "ABCDABCD", strict=True))

S = TypeVar("S", bound=Session)


class BoardScreen(Screen, Generic[S]):
    """A screen that shows a board.

    From `Screen` it inherits `navigator` (which opens screens and dialogs, and holds what they
    share), `session` (the state of the game, of type `S`) and `board` (the view that draws and
    animates it).
    """

    board: BoardView[S]
    session: S

    def __init__(self, navigator: Navigator, board: BoardView[S]) -> None:
        super().__init__(navigator, board)

    @property
    def title(self) -> str:
        return window_title(self.session)

    def board_part(self, geometry: BoardGeometry, playfield: FRect) -> Part:
        """Send the disks to where `geometry` puts them, and return the part that draws them."""
        self.board.place_disks(geometry, playfield)
        return Part("board", playfield, self.draw_board)

    def draw_board(self, kit: Kit, playfield: FRect) -> None:
        """Draw the board. A subclass can override this to draw more on top of it."""
        self.board.draw(kit, playfield, self.scene(kit))

    def scene(self, kit: Kit) -> Scene:
        """Return what the board shows. A subclass can override this to mark disks or moves."""
        return self.board.scene(kit)

    def announce_win(self) -> None:
        """Open the dialog for a win. This is called once the celebration is over."""

    def use_key(self, chord: str) -> bool:
        if chord not in PEG_OF_KEY:
            return False
        self.session.tap(PEG_OF_KEY[chord])
        return True

    def tick(self, seconds: float) -> Changed:
        """Let time pass, and return how much of the screen must be drawn again."""
        board = self.board
        move_number_before = self.session.timeline.cursor
        was_moving_a_block = board.motion.is_moving_a_block
        # The celebration begins only after a frame has shown the last disk at rest.
        if self._has_a_win_to_show and not (board.is_animating or board.has_celebrated):
            board.celebrate()
        was_animating = board.is_animating  # A celebration that has just begun counts too.

        board.advance(seconds)
        session_changed = self.session.tick(seconds)
        win_announced = self._announce_win_if_celebrated()

        # A block is a stack of disks that flies as one piece.
        block_started_or_landed = board.motion.is_moving_a_block != was_moving_a_block
        if win_announced or session_changed or block_started_or_landed:
            return Changed.EVERYTHING
        if was_animating or self.session.timeline.cursor != move_number_before:
            return Changed.ANIMATION
        return Changed.NOTHING

    @property
    def needs_frames(self) -> bool:
        return (
            self.board.is_animating
            or self.session.is_auto_playing
            or self.session.is_computing
            or self._has_a_win_to_show
        )

    def sync(self) -> None:
        """Bring the board up to date with the session. This is called after every change."""
        self.board.sync()

    def skip_celebration(self) -> bool:
        """End the celebration at once, and return whether that has opened the win's dialog."""
        self.board.celebrate(at_once=True)
        return self._announce_win_if_celebrated()

    @property
    def _has_a_win_to_show(self) -> bool:
        is_busy = self.navigator.dialog or self.session.held_peg
        return bool(self.session.stars_to_celebrate) and not is_busy

    def _announce_win_if_celebrated(self) -> bool:
        if not (self._has_a_win_to_show and self.board.has_celebrated):
            return False
        self.announce_win()
        self.session.stars_to_celebrate = 0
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
    """Return a title that names the level or the number of disks, and the current move."""
    move = session.timeline.cursor
    if level_id:
        title = tr("Tower of Hanoi – level {id} – move {move:d}", id=level_id, move=move)
    else:
        with_disks = Plural(
            "Tower of Hanoi – {n} disk – move {move:d}",
            "Tower of Hanoi – {n} disks – move {move:d}",
            n=session.puzzle.disks,
            move=move,
        )
        title = translate(with_disks)
    return tr("{title} – solved", title=title) if session.is_won else title
