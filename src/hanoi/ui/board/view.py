"""Shows a session's board, with its moving disks and the celebration of a win.

The session holds the state of the game. The view adds what matters only for drawing it. In each
frame, a screen calls `advance` to let time pass, `set_geometry` to place the board, and `draw`.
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
from hanoi.ui.toolkit.drawing.layout import Point, pop_top
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit

LONGEST_MOTION_STEP = 0.1  # After a slow frame, animations advance by at most this many seconds.

S = TypeVar("S", bound=Session)


class BoardView(Generic[S]):
    """Tracks where a session's disks are drawn, and how long a win has been celebrated."""

    def __init__(self, session: S) -> None:
        self.session = session
        self.motion = Motion()
        self.drag: Point | None = None  # The lifted disk has been dragged to this point.
        self._seconds_since_win: float | None = None  # This is None until a celebration starts.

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
        if self._seconds_since_win is not None:
            self._seconds_since_win += seconds

    def sync(self) -> None:
        """End the drag if no disk is lifted, and the celebration if the win is gone."""
        if not self.session.held_peg:
            self.drag = None
        if not self.session.stars_to_celebrate:
            self._seconds_since_win = None

    def rest(self) -> None:
        """Stop all playback and animation, because the board is about to be hidden."""
        self.session.put_back()
        self.session.playback.stop()
        self.motion.next_flights.are_skipped = True  # No disk should fly when it is shown again.
        self._seconds_since_win = None

    def celebrate(self, *, at_once: bool = False) -> None:
        """Start the celebration. With `at_once` or with reduced motion, skip to its end."""
        is_skipped = at_once or self.session.settings.reduced_motion
        self._seconds_since_win = celebration.SECONDS if is_skipped else 0.0

    @property
    def has_celebrated(self) -> bool:
        return (
            self._seconds_since_win is not None and self._seconds_since_win >= celebration.SECONDS
        )

    @property
    def celebrated_seconds(self) -> float | None:
        """Return how long the celebration has run, or None if it is not running."""
        return None if self.has_celebrated else self._seconds_since_win

    def set_geometry(self, geometry: BoardGeometry, playfield: FRect) -> None:
        """Use this geometry for the board, and move each disk towards where it now belongs."""
        session = self.session
        targets = geometry.disk_centres(session.timeline.position)  # This has each disk's centre.
        if session.held_disks:
            targets |= self._places_of_held_disks(geometry, playfield, targets)
        dragged = session.held_disks if self.drag else range(0)
        if session.settings.reduced_motion:
            self.motion.next_flights.are_skipped = True
        if session.block_size > 1:  # In this level, the smallest disks always move as one piece.
            self.motion.next_flights.block_size = session.block_size
        self.motion.follow(geometry, targets, dragged)

    def _places_of_held_disks(
        self, geometry: BoardGeometry, playfield: FRect, resting_places: dict[int, Point]
    ) -> dict[int, Point]:
        """Return the centres of the lifted disks, stacked at the pointer or above their rod."""
        held = self.session.held_disks
        largest = held[-1]
        if self.drag:
            # The whole stack must stay inside the playfield, or it would be cut off. So the largest
            # disk is kept far enough from the top for the others to fit above it.
            room = playfield.copy()
            height_of_others = (len(held) - 1) * geometry.disk_thickness
            pop_top(room, height_of_others + space.LARGE)
            x, y = geometry.bounds(largest, self.drag).clamp(room).center
        else:
            x, _ = resting_places[largest]
            y = geometry.crossing_y  # This is just above the rods.
        return {disk: (x, y - (largest - disk) * geometry.disk_thickness) for disk in held}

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
            if peg == self.session.flagged_peg:
                label += ". " + tr("Goal")
            column = self.geometry.column(peg, room)
            press = partial(self.session.tap, peg)
            kit.add(
                Control(f"peg:{peg}", Role.BUTTON, label, column, press, peg=peg, focusable=False)
            )

    def scene(self, kit: Kit) -> Scene:
        """Return a description of the board, which a screen may change and then pass to `draw`."""
        # Over a peg, the hovered control has an id such as "peg:A". Any other id gives "".
        _, _, pointed_peg = kit.controls.hover.partition("peg:")
        return Scene(
            self.session,
            self.geometry,
            self.motion,
            pointed_peg,
            celebrated_seconds=self.celebrated_seconds,
        )

    def draw(self, kit: Kit, playfield: FRect, scene: Scene, confetti_pegs: str = "") -> None:
        """Draw the board. After a win, confetti flies from `confetti_pegs` or from the goal peg."""
        geometry = self.geometry
        seconds = self.celebrated_seconds
        stars = self.session.stars_to_celebrate
        # A separate canvas keeps the numbers on the disks away from a screen reader.
        canvas = Canvas(playfield, kit.scale, kit.theme)
        draw_scene(canvas, scene)
        if seconds is not None and stars:
            goal_peg = self.session.puzzle.goal[-1]  # The largest disk ends on this peg.
            for peg in confetti_pegs or goal_peg:
                celebration.draw_confetti(
                    canvas, (geometry.x(peg), geometry.rod_top), seconds, stars
                )
        kit.strokes += canvas.clipped_strokes()


def unused_board(settings: Settings) -> BoardView[Session]:
    """Return a board on which nothing ever happens, for a screen that shows no board."""
    return BoardView(Session(Timeline(Puzzle.tower(1)), settings))


def peg_in_words(peg: str, disks: list[int]) -> str:
    """Describe a peg for a screen reader, as in "Peg A: 1, 2, 3"."""
    return tr("Peg {peg}: {disks}", peg=peg, disks=", ".join(map(str, disks)) or tr("empty"))
