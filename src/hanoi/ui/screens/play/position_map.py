"""The Map panel: every position is a point of a triangle, and every move a line.

Where there are too many positions to draw, a point stands for the largest disks alone.
"""

from functools import lru_cache
from math import dist

from pygame import FRect, Surface

from hanoi.language.catalogue import tr
from hanoi.play.map_paths import MAX_MAPPED_DISKS, WalkedEdges, shortest_path_edges
from hanoi.play.session import Session
from hanoi.ui.board.miniature import draw_small_board
from hanoi.ui.screens.play import triangle
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.canvas import Canvas
from hanoi.ui.toolkit.drawing.layout import (
    Point,
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    inset,
)
from hanoi.ui.toolkit.drawing.strokes import paint
from hanoi.ui.toolkit.drawing.styles import BODY, CAPTION, CENTRE, HEADING, LEFT, RIGHT
from hanoi.ui.toolkit.drawing.theme import Theme
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit

CAPTION_HEIGHT, LEGEND_HEIGHT, CORNER_LABEL_HEIGHT = 62, 24, 28
MARGIN = 10  # Around the triangle, for the dots on its edge.
SIDE_STEP = 8  # The side grows in steps, so that a resize seldom needs a new backdrop.
CLOSEST_DOTS = 6
SMALLEST_DOT, LARGEST_DOT, DOT_SHARE = 1.7, 4.5, 0.13
TRAIL_WIDTH = 3
WAY_ON_DOT, WAY_ON_SPACING = 2.4, 8
MARKER_RADIUS = 8
SAMPLE_WIDTH = 24  # Of a line in the legend.
PROBE_REACH = 24
DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}

Points = dict[str, Point]  # By position.


class Map:
    """Owns the way that has been taken, and the position that the arrow keys have walked to."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._trail = WalkedEdges()
        self._probe = ""

    def add(self, kit: Kit, area: FRect) -> None:
        self._trail.follow(self.session.timeline)
        theme, puzzle = kit.theme, self.session.puzzle
        if not puzzle.rules.is_classic:
            kit.paragraph(tr("This panel is for the classic rules."), area, BODY, theme.muted)
            return
        caption, legend = cut_bottom(area, CAPTION_HEIGHT), cut_bottom(area, LEGEND_HEIGHT)
        room = min(area.w - 2 * MARGIN, (area.h - 2 * CORNER_LABEL_HEIGHT) / triangle.HEIGHT)
        side = int(room / SIDE_STEP) * SIDE_STEP
        frame = around(area.center, side, side * triangle.HEIGHT)
        shown = _disks_that_fit(side, puzzle.disks)
        hidden, points = puzzle.disks - shown, triangle.points(shown, frame.x, frame.y, side)

        backdrop = _backdrop(shown, side, kit.scale, theme)
        corner = kit.px(frame.x) - kit.px(MARGIN), kit.px(frame.y) - kit.px(MARGIN)
        kit.blit(backdrop, corner)
        _add_corner_labels(kit, frame)
        self._add_ways(kit, points, hidden)
        _add_legend(kit, legend)
        present = self.session.timeline.position[hidden:]
        self._add_control(kit, inset(frame, -MARGIN, -MARGIN), points, present)
        if probed := self._probed_position(kit, points, present):
            kit.circle(points[probed], MARKER_RADIUS, theme.ink, width=2)
            _add_position(kit, caption, probed, hidden)
        else:
            kit.paragraph(_explanation(shown, hidden), caption, CAPTION, theme.muted)

    def _add_ways(self, kit: Kit, points: Points, hidden: int) -> None:
        """The shortest way on, the way taken, the goal and the present position."""
        theme, timeline = kit.theme, self.session.timeline
        for edge in shortest_path_edges(timeline, hidden):
            _add_dotted_line(kit, points[edge.before], points[edge.after])
        for edge, number in self._trail.up_to(timeline.cursor, hidden).items():
            is_detour = not hidden and timeline.cost(number)
            colour = theme.detour if is_detour else theme.accent
            kit.line(points[edge.before], points[edge.after], colour, TRAIL_WIDTH)
        kit.circle(points[timeline.puzzle.goal[hidden:]], MARKER_RADIUS - 2, theme.good)
        present = points[timeline.position[hidden:]]
        kit.circle(present, MARKER_RADIUS, theme.accent)
        kit.circle(present, MARKER_RADIUS / 2, theme.surface)

    def _add_control(self, kit: Kit, rect: FRect, points: Points, present: str) -> None:
        def walk(chord: str) -> bool:
            """An arrow key goes to the nearest point that lies that way."""
            if chord not in DIRECTIONS:
                return False
            dx, dy = DIRECTIONS[chord]
            x, y = points.get(self._probe, points[present])
            that_way = [p for p, (px, py) in points.items() if (px - x) * dx + (py - y) * dy > 0.5]
            if that_way:
                self._probe = min(that_way, key=lambda p: dist(points[p], (x + dx, y + dy)))
            return True

        kit.add(Control("map", Role.PICTURE, tr("Map"), rect, key=walk, follows_pointer=True))

    def _probed_position(self, kit: Kit, points: Points, present: str) -> str | None:
        """The position under the pointer, or the one that the arrow keys have walked to."""
        controls = kit.controls
        if controls.hover == "map" and (pointer := controls.pointer):
            nearest = min(points, key=lambda position: dist(points[position], pointer))
            return nearest if dist(points[nearest], pointer) < PROBE_REACH else None
        if controls.focus == "map":
            return self._probe if self._probe in points else present
        return None


def _disks_that_fit(side: float, disks: int) -> int:
    shown = min(disks, MAX_MAPPED_DISKS)
    while shown > 1 and side / (2**shown - 1) < CLOSEST_DOTS:
        shown -= 1
    return shown


@lru_cache(maxsize=1)
def _backdrop(disks: int, side: int, scale: float, theme: Theme) -> Surface:
    """Every position and every move, drawn once."""
    area = FRect(0, 0, side + 2 * MARGIN, side * triangle.HEIGHT + 2 * MARGIN)
    canvas = Canvas(area, scale, theme)
    canvas.box(area, theme.surface)
    points = triangle.points(disks, MARGIN, MARGIN, side)
    radius = min(LARGEST_DOT, max(SMALLEST_DOT, side / 2**disks * DOT_SHARE))
    for position, point in points.items():
        for neighbour in triangle.neighbours(position):
            canvas.line(point, points[neighbour], theme.peg, width=1)
        canvas.circle(point, radius, theme.peg)
    backdrop = Surface(canvas.pixels(area)[2:])
    paint(backdrop, [canvas.strokes])
    return backdrop


def _add_corner_labels(kit: Kit, frame: FRect) -> None:
    above = FRect(frame.x, frame.y - CORNER_LABEL_HEIGHT - space.TINY, frame.w, CORNER_LABEL_HEIGHT)
    below = FRect(frame.x, frame.bottom + space.TINY, frame.w, CORNER_LABEL_HEIGHT)
    for peg, line, align in ("A", above, CENTRE), ("B", below, LEFT), ("C", below, RIGHT):
        kit.text(tr("All on {peg}", peg=peg), line, CAPTION, kit.theme.muted, align)


def _add_dotted_line(kit: Kit, start: Point, end: Point) -> None:
    dots = max(1, round(dist(start, end) / WAY_ON_SPACING))
    for dot in range(1, dots + 1):
        x, y = (a + (b - a) * dot / dots for a, b in zip(start, end, strict=True))
        kit.circle((x, y), WAY_ON_DOT, kit.theme.good)


def _add_legend(kit: Kit, line: FRect) -> None:
    taken, ahead = columns(line, 2, space.LARGE)
    label = tr("Way taken")
    label_cell = cut_right(taken, kit.width(label, CAPTION), space.SMALL)
    kit.text(label, label_cell, CAPTION, kit.theme.muted)
    sample = cut_right(taken, SAMPLE_WIDTH)
    kit.box(around(sample.center, sample.w, TRAIL_WIDTH), kit.theme.accent)
    sample = cut_left(ahead, SAMPLE_WIDTH, space.SMALL)
    _add_dotted_line(kit, sample.midleft, sample.midright)
    kit.text(tr("Shortest way from here"), ahead, CAPTION, kit.theme.muted, LEFT)


def _add_position(kit: Kit, area: FRect, position: str, hidden: int) -> None:
    disks = hidden + len(position)
    colours = [kit.theme.disk(disk, disks) for disk in range(hidden + 1, disks + 1)]
    picture, letters = columns(area, 2, space.SMALL)
    draw_small_board(kit, inset(picture, 0, space.TINY), position, "ABC", colours)
    kit.text(f"…{position}" if hidden else position, letters, HEADING, kit.theme.ink)


def _explanation(shown: int, hidden: int) -> str:
    if hidden:
        return tr(
            "Too many positions to draw.\nA dot shows where the {n} largest disks are.", n=shown
        )
    return tr("Each of the {n} dots is a position. Point at one to see it.", n=3**shown)
