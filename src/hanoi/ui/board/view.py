"""A session as it is seen: its disks in flight, the one being dragged, and a win's celebration."""

from functools import partial
from typing import Generic, TypeVar

from pygame import FRect

from hanoi.core import Puzzle
from hanoi.language.catalogue import tr
from hanoi.play.session import Session
from hanoi.play.settings import Settings
from hanoi.play.timeline import Timeline
from hanoi.ui.board import celebration, scene
from hanoi.ui.board.geometry import BoardGeometry
from hanoi.ui.board.motion import Motion
from hanoi.ui.board.scene import Scene
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.canvas import Canvas
from hanoi.ui.toolkit.drawing.layout import Point, cut_top
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit

LONGEST_MOTION_STEP = 0.1  # Seconds. A stalled loop must not skip a whole flight.

S = TypeVar("S", bound=Session)


class BoardView(Generic[S]):
    """Owns where a session's disks are on the screen, and how far a celebration has come."""

    def __init__(self, session: S) -> None:
        self.session = session
        self.motion = Motion()
        self.drag: Point | None = None  # Where the disk in hand has been dragged to.
        self._celebration: float | None = None  # The seconds since it began.

    @property
    def geometry(self) -> BoardGeometry:
        """It is known once the screen has been laid out."""
        assert self.motion.geometry
        return self.motion.geometry

    @property
    def is_animating(self) -> bool:
        return self.motion.busy or self.session.is_fading or self.celebrated_seconds is not None

    def advance(self, seconds: float) -> None:
        self.motion.advance(min(seconds, LONGEST_MOTION_STEP))
        if self._celebration is not None:
            self._celebration += seconds

    def sync(self) -> None:
        """Forget the drag and the celebration once the session has no more use for them."""
        if not self.session.held_peg:
            self.drag = None
        if not self.session.stars_to_celebrate:
            self._celebration = None

    def rest(self) -> None:
        """Stop whatever is under way, since the board goes out of view."""
        self.session.put_back()
        self.session.playback.stop()
        self.motion.skip_next_flights()
        self._celebration = None

    def celebrate(self, *, at_once: bool = False) -> None:
        """Start the tower's celebration. With reduced motion, it is over at once too."""
        is_skipped = at_once or self.session.settings.reduced_motion
        self._celebration = celebration.SECONDS if is_skipped else 0.0

    @property
    def has_celebrated(self) -> bool:
        return self._celebration is not None and self._celebration >= celebration.SECONDS

    @property
    def celebrated_seconds(self) -> float | None:
        """How far the celebration has come, while it lasts."""
        return None if self.has_celebrated else self._celebration

    def stand_on(self, geometry: BoardGeometry, playfield: FRect) -> None:
        """Send the disks to their places on a stage."""
        session, drag, held = self.session, self.drag, self.session.held_disks
        if drag and held:  # A disk outside the playfield would be cut off.
            room = playfield.copy()
            cut_top(room, (len(held) - 1) * geometry.pitch + space.LARGE)
            drag = geometry.bounds(held[-1], drag).clamp(room).center
        targets, dragged = scene.disk_targets(session, geometry, drag), held if drag else range(0)
        still = session.settings.reduced_motion
        self.motion.follow(geometry, targets, dragged, session.block, still=still)

    def disk_at(self, point: Point) -> int:
        """Return the disk that is seen there at rest, or 0."""
        places = self.geometry.places(self.session.timeline.position).items()
        seen = (
            disk for disk, place in places if self.geometry.bounds(disk, place).collidepoint(point)
        )
        return min(seen, default=0)

    def add_pegs(self, kit: Kit, room: FRect) -> None:
        """Each peg's whole column is its target. Nothing is drawn."""
        position = self.session.timeline.position
        for peg in self.geometry.pegs:
            label = peg_in_words(peg, [disk for disk, at in enumerate(position, 1) if at == peg])
            if self.session.disks_are_hidden_now:
                label = tr("Peg {peg}: {disks}", peg=peg, disks=tr("hidden"))
            if peg == self.session.flag:
                label += ". " + tr("Goal")
            column = self.geometry.column(peg, room)
            press = partial(self.session.tap, peg)
            kit.add(
                Control(f"peg:{peg}", Role.BUTTON, label, column, press, peg=peg, focusable=False)
            )

    def scene(self, kit: Kit) -> Scene:
        """Return the board as it is now, for a screen to change before it is added."""
        _, _, pointed_peg = kit.controls.hover.partition("peg:")
        return Scene(
            self.session,
            self.geometry,
            self.motion,
            pointed_peg,
            celebrated_seconds=self.celebrated_seconds,
        )

    def add(self, kit: Kit, playfield: FRect, shown: Scene, confetti_pegs: str = "") -> None:
        geometry, seconds, stars = (
            self.geometry,
            self.celebrated_seconds,
            self.session.stars_to_celebrate,
        )
        canvas = Canvas(playfield, kit.scale, kit.theme)  # Its words are not for a screen reader.
        scene.draw(canvas, shown)
        if seconds is not None and stars:
            for peg in confetti_pegs or self.session.puzzle.goal[-1]:
                celebration.draw_confetti(
                    canvas, (geometry.x(peg), geometry.rod_top), seconds, stars
                )
        kit.strokes += canvas.clipped_strokes()


def unused_board(settings: Settings) -> BoardView[Session]:
    """Return a board on which nothing ever happens, for a screen that shows no board."""
    return BoardView(Session(Timeline(Puzzle.tower(1)), settings))


def peg_in_words(peg: str, disks: list[int]) -> str:
    return tr("Peg {peg}: {disks}", peg=peg, disks=", ".join(map(str, disks)) or tr("empty"))
