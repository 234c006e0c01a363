"""Shows a session's board, with its moving disks and the celebration of a win.

The session holds the state of the game. The view adds what matters only for drawing it. In a frame,
a screen calls these methods in order:

    advance         lets time pass for the animations.
    sync            ends a drag or a celebration that no longer fits the session.
    place_disks    places the board, and starts a flight for each disk that has moved.
    scene           describes what to draw. The screen may change that description.
    draw            draws the scene.
"""

from functools import partial
from typing import Generic, TypeVar

from pygame import FRect

from hanoi.core import Puzzle
from hanoi.language.catalogue import tr
from hanoi.play.session import Session
from hanoi.play.settings import Settings
from hanoi.play.timeline import Timeline
from hanoi.ui.board import celebration
from hanoi.ui.board.draw_scene import draw_scene
from hanoi.ui.board.geometry import BoardGeometry
from hanoi.ui.board.motion import Motion
from hanoi.ui.board.scene import Scene
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.canvas import Canvas
from hanoi.ui.toolkit.drawing.layout import Point
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit

LONGEST_MOTION_STEP = 0.1  # After a slow frame, animations advance by at most this many seconds.

S = TypeVar("S", bound=Session)


class BoardView(Generic[S]):
    """Tracks where a session's disks are drawn, and how long a win has been celebrated."""

    def __init__(self, session: S) -> None:
        self.session = session
        self.motion = Motion()
        self.drag_point: Point | None = None  # The lifted disk has been dragged to this point.
        self.celebrated_seconds: float | None = None  # This is set only during a celebration.
        self.has_celebrated = False  # This is true once the current win's celebration is over.

    @property
    def geometry(self) -> BoardGeometry:
        """Return the board's measurements. The screen must have been laid out first."""
        assert self.motion.geometry
        return self.motion.geometry

    @property
    def is_animating(self) -> bool:
        return self.motion.busy or self.session.is_fading or self.celebrated_seconds is not None

    def advance(self, seconds: float) -> None:
        self.motion.advance(min(seconds, LONGEST_MOTION_STEP))
        if self.celebrated_seconds is not None:
            self.celebrated_seconds += seconds
            if self.celebrated_seconds >= celebration.SECONDS:
                self.celebrated_seconds = None
                self.has_celebrated = True

    def sync(self) -> None:
        """End the drag if no disk is lifted, and the celebration if the win is gone."""
        if not self.session.held_peg:
            self.drag_point = None
        if not self.session.stars_to_celebrate:
            self._forget_celebration()

    def stop_before_hiding(self) -> None:
        """Put a lifted disk back, and stop all playback and animation."""
        self.session.put_back()
        self.session.playback.stop()
        self.motion.skip_next_flights()  # No disk should fly when the board is shown again.
        self._forget_celebration()

    def celebrate(self, *, at_once: bool = False) -> None:
        """Start the celebration. With `at_once` or with reduced motion, skip to its end."""
        self.has_celebrated = at_once or self.session.settings.reduced_motion
        self.celebrated_seconds = None if self.has_celebrated else 0.0

    def _forget_celebration(self) -> None:
        self.celebrated_seconds = None
        self.has_celebrated = False

    def place_disks(self, geometry: BoardGeometry, playfield: FRect) -> None:
        """Use this geometry for the board, and send each disk flying to where it now belongs."""
        session = self.session
        lifted = session.held_disks  # This is a range, since a whole stack can be lifted.
        targets = geometry.disk_centres(session.timeline.position)
        if lifted:
            # The largest lifted disk is at the pointer or above its rod, with the others on it.
            largest = lifted[-1]
            x, _ = targets[largest]
            y = geometry.crossing_y
            if self.drag_point:
                x, y = _kept_inside(playfield, self.drag_point, geometry, lifted)
            for disk in lifted:
                targets[disk] = x, y - (largest - disk) * geometry.disk_thickness
        if session.settings.reduced_motion:
            self.motion.skip_next_flights()
        if session.block_size > 1:  # In this level, the smallest disks always move as one piece.
            self.motion.next_flight_options.block_size = session.block_size
        self.motion.set_targets(geometry, targets, dragged=lifted if self.drag_point else range(0))

    def disk_at(self, point: Point) -> int:
        """Return the disk whose resting place contains the point, or 0 if there is none."""
        places = self.geometry.disk_centres(self.session.timeline.position).items()
        disks_there = (
            disk for disk, place in places if self.geometry.bounds(disk, place).collidepoint(point)
        )
        return min(disks_there, default=0)  # Where disks overlap, the smaller one is drawn on top.

    def add_peg_controls(self, kit: Kit, room: FRect) -> None:
        """Make the whole column of each peg clickable. Nothing visible is drawn."""
        position = self.session.timeline.position
        for peg in self.geometry.pegs:
            disks = [disk for disk, its_peg in enumerate(position, 1) if its_peg == peg]
            label = peg_in_words(peg, disks)
            if self.session.disks_are_hidden_now:
                label = tr("Peg {peg}: {disks}", peg=peg, disks=tr("hidden"))
            if peg == self.session.goal_peg:
                label += ". " + tr("Goal")
            column = self.geometry.column(peg, room)
            press = partial(self.session.tap, peg)
            kit.add(
                Control(f"peg:{peg}", Role.BUTTON, label, column, press, peg=peg, focusable=False)
            )

    def scene(self, kit: Kit) -> Scene:
        """Return a description of the board, which a screen may change and then pass to `draw`."""
        hovered_id = kit.controls.hover
        pointed_peg = hovered_id.removeprefix("peg:") if hovered_id.startswith("peg:") else ""
        return Scene(
            self.session,
            self.geometry,
            self.motion,
            pointed_peg,
            celebrated_seconds=self.celebrated_seconds,
        )

    def draw(self, kit: Kit, playfield: FRect, scene: Scene, confetti_pegs: str = "") -> None:
        """Draw the board. Confetti flies from `confetti_pegs`, such as "BC", or the goal peg."""
        geometry = self.geometry
        seconds = self.celebrated_seconds
        stars = self.session.stars_to_celebrate
        # Text drawn on `kit` is read aloud. The disks' numbers should not be, so they get a canvas.
        canvas = Canvas(playfield, kit.scale, kit.theme)
        draw_scene(canvas, scene)
        if seconds is not None and stars:
            goal_peg = self.session.puzzle.goal[-1]  # The largest disk ends on this peg.
            for peg in list(confetti_pegs) or [goal_peg]:
                celebration.draw_confetti(
                    canvas, (geometry.x(peg), geometry.rod_top), seconds, stars
                )
        kit.strokes += canvas.clipped_strokes()


def _kept_inside(playfield: FRect, point: Point, geometry: BoardGeometry, stack: range) -> Point:
    """Return the nearest centre for the stack's largest disk at which no disk is cut off."""
    headroom = (len(stack) - 1) * geometry.disk_thickness + space.LARGE
    allowed = FRect(playfield.x, playfield.y + headroom, playfield.w, playfield.h - headroom)
    largest_disk = geometry.bounds(stack[-1], point)
    return largest_disk.clamp(allowed).center


def placeholder_board(settings: Settings) -> BoardView[Session]:
    """Return a board on which nothing ever happens, for a screen that shows no board."""
    return BoardView(Session(Timeline(Puzzle.tower(1)), settings))


def peg_in_words(peg: str, disks: list[int]) -> str:
    """Describe a peg for a screen reader, as in "Peg A: 1, 2, 3"."""
    return tr("Peg {peg}: {disks}", peg=peg, disks=", ".join(map(str, disks)) or tr("empty"))
