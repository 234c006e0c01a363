"""Defines `Scene`, which says what one frame of the board should show.

`BoardView` makes the scene, and `draw_scene.py` draws it. In between, a screen may change it. For
example, `scene._replace(ringed_disks=[2])` highlights disk 2.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from hanoi.core import IllegalMove, Move
from hanoi.play.session import Session
from hanoi.ui.board import annotations, celebration
from hanoi.ui.board.annotations import Ghost
from hanoi.ui.board.geometry import BoardGeometry
from hanoi.ui.board.motion import Motion
from hanoi.ui.toolkit.drawing.layout import Point


class Scene(NamedTuple):
    session: Session  # This is the state of the game.
    geometry: BoardGeometry  # These are the measurements of the board.
    motion: Motion  # This says where each disk is drawn now.
    pointed_peg: str  # This is the peg under the mouse pointer, or "".
    shows_goal: bool = True
    takes_moves: bool = True  # This is false if the player can only watch.
    ringed_disks: Collection[int] = ()  # The current line of a program moves these disks.
    peg_roles: Mapping[str, str] | None = None  # An example is {"A": "source"}.
    celebrated_seconds: float | None = None  # This is the time since a win's celebration began.
    wrong_move: Move | None = None  # This illegal move of a program is shown as a red arrow.

    def disk_centre(self, disk: int) -> Point:
        x, y = self.motion.centre_of(disk)
        if self.celebrated_seconds is None:
            return x, y
        return x, y - celebration.hop_height(self.geometry, (x, y), self.celebrated_seconds)

    def ghosts(self) -> dict[str, Ghost]:
        """Return, for each peg, the dashed outline of the disks that should come to it."""
        wanted = self._position_to_aim_for()
        if wanted is None:
            return {}
        pegs = "".join(peg for peg in self.geometry.pegs if not self.refuses_held_disk(peg))
        return annotations.ghosts(self.session.timeline.position, wanted, pegs)

    def refuses_held_disk(self, peg: str) -> bool:
        """Return whether the player has lifted a disk that may not be put on this peg."""
        source = self.session.held_peg
        if source is None or source == peg or self.session.hides_disks:
            return False
        try:
            self.session.board.validate(source, peg)
        except IllegalMove:
            return True
        return False

    def _position_to_aim_for(self) -> str | None:
        """Return the position that a hint asks for, or else the goal if that is a single tower.

        A position has one peg letter per disk, smallest first, such as "BBC".
        """
        session = self.session
        if hint := session.hint:
            if hint.is_next_move:  # An arrow shows this hint.
                return None
            # The hint says where the smaller disks must wait. The larger ones stay where they are.
            pegs_of_smaller_disks = hint.subgoal.waiting
            pegs_of_larger_disks = session.timeline.position[len(pegs_of_smaller_disks) :]
            return pegs_of_smaller_disks + pegs_of_larger_disks
        is_goal_one_tower = bool(session.goal_peg)
        if self.shows_goal and is_goal_one_tower and not session.hides_disks:
            return session.goal_shown
        return None
