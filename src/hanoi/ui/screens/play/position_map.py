"""Draws the Map in the side panel, where each position is a dot and each move is a line.

A "position" is a string with one peg letter for each disk, smallest disk first. The dots form a
triangle. If there are too many to draw, the smallest disks are "hidden": with two hidden disks, the
position "ABCC" is shown at the dot "CC".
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
    inset,
    pop_bottom,
    pop_left,
    pop_right,
)
from hanoi.ui.toolkit.drawing.strokes import paint
from hanoi.ui.toolkit.drawing.styles import BODY, CAPTION, CENTRE, HEADING, LEFT, RIGHT
from hanoi.ui.toolkit.drawing.theme import Theme
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit

CAPTION_HEIGHT = 62
LEGEND_HEIGHT = 24
CORNER_LABEL_HEIGHT = 28
MARGIN = 10  # This margin around the triangle leaves room for the dots on its edge.
SIDE_LENGTH_STEP = 8  # The triangle grows in steps, so a resize seldom needs a new background.
SMALLEST_DOT_DISTANCE = 6
SMALLEST_DOT_RADIUS = 1.7
LARGEST_DOT_RADIUS = 4.5
DOT_SHARE = 0.13  # The radius of a dot is this share of the distance between two dots.
TRAIL_WIDTH = 3
PATH_DOT_RADIUS = 2.4
PATH_DOT_SPACING = 8
MARKER_RADIUS = 8
LEGEND_LINE_WIDTH = 24
POINTER_REACH = 24  # The pointer picks the nearest dot within this distance.
SMALLEST_ADVANCE = 0.5  # An arrow key ignores dots that are level with the selected one.
DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}

Points = dict[str, Point]  # This maps each position to the centre of its dot.


class PositionMap:
    """Shows the moves made so far and the shortest path, and lets the user inspect a position."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._moves_made = WalkedEdges()
        self._keyboard_position = ""  # The arrow keys have selected this dot.

    def draw(self, kit: Kit, area: FRect) -> None:
        self._moves_made.follow(self._session.timeline)
        theme = kit.theme
        puzzle = self._session.puzzle
        if not puzzle.rules.is_classic:
            kit.paragraph(tr("This panel is for the classic rules."), area, BODY, theme.muted)
            return
        # The triangle gets what is left of `area` after these two rows are cut off its bottom.
        caption = pop_bottom(area, CAPTION_HEIGHT)
        legend = pop_bottom(area, LEGEND_HEIGHT)
        side_length = _side_length_in(area)
        bounds = around(area.center, side_length, side_length * triangle.HEIGHT_PER_SIDE)
        shown_disks = _disks_that_fit(side_length, puzzle.disks)
        hidden_disks = puzzle.disks - shown_disks
        points = triangle.points(shown_disks, bounds.x, bounds.y, side_length)
        current = _without_smallest(self._session.timeline.position, hidden_disks)

        background = _background(shown_disks, side_length, kit.scale, theme)
        top_left = kit.px(bounds.x) - kit.px(MARGIN), kit.px(bounds.y) - kit.px(MARGIN)
        kit.blit(background, top_left)
        _draw_corner_labels(kit, bounds)
        self._draw_paths(kit, points, hidden_disks)
        goal = _without_smallest(self._session.timeline.puzzle.goal, hidden_disks)
        _draw_markers(kit, goal=points[goal], current=points[current])
        _draw_legend(kit, legend)
        bounds_with_margin = bounds.inflate(2 * MARGIN, 2 * MARGIN)
        self._add_control(kit, bounds_with_margin, points, current)

        if inspected := self._inspected_position(kit, points, current):
            kit.circle(points[inspected], MARKER_RADIUS, theme.ink, width=2)
            _draw_position_preview(kit, caption, inspected, hidden_disks)
        else:
            kit.paragraph(_explanation(shown_disks, hidden_disks), caption, CAPTION, theme.muted)

    def _draw_paths(self, kit: Kit, points: Points, hidden_disks: int) -> None:
        """Draw the shortest path from here in dots, and the moves made so far in solid lines."""
        timeline = self._session.timeline
        for edge in shortest_path_edges(timeline, hidden_disks):
            _draw_dotted_line(kit, points[edge.before], points[edge.after])
        for edge, move_number in self._moves_made.up_to(timeline.cursor, hidden_disks).items():
            # A wasted move is one that makes the game longer than it need be. Such moves are
            # highlighted only if every disk is shown.
            is_wasted = hidden_disks == 0 and timeline.wasted_by_move(move_number) > 0
            colour = kit.theme.highlight if is_wasted else kit.theme.accent
            kit.line(points[edge.before], points[edge.after], colour, TRAIL_WIDTH)

    def _add_control(self, kit: Kit, rect: FRect, points: Points, current: str) -> None:
        """Let the Map take the pointer and the focus. The arrow keys then go from dot to dot."""

        def use_key(chord: str) -> bool:
            if chord not in DIRECTIONS:
                return False
            start = points.get(self._keyboard_position, points[current])
            if position := _nearest_in_direction(points, start, DIRECTIONS[chord]):
                self._keyboard_position = position
            return True

        kit.add(Control("map", Role.PICTURE, tr("Map"), rect, on_key=use_key, follows_pointer=True))

    def _inspected_position(self, kit: Kit, points: Points, current: str) -> str | None:
        """Return the position under the pointer, or the one selected with the arrow keys."""
        controls = kit.controls
        if controls.hover == "map" and (pointer := controls.pointer):
            nearest = min(points, key=lambda position: dist(points[position], pointer))
            return nearest if dist(points[nearest], pointer) < POINTER_REACH else None
        if controls.focused_id == "map":
            return self._keyboard_position if self._keyboard_position in points else current
        return None


def _without_smallest(position: str, hidden_disks: int) -> str:
    return position[hidden_disks:]


def _side_length_in(area: FRect) -> int:
    """Return the length of a side of the largest triangle that fits, with its corners' labels."""
    allowed_by_width = area.w - 2 * MARGIN
    allowed_by_height = (area.h - 2 * CORNER_LABEL_HEIGHT) / triangle.HEIGHT_PER_SIDE
    return int(min(allowed_by_width, allowed_by_height) / SIDE_LENGTH_STEP) * SIDE_LENGTH_STEP


def _nearest_in_direction(points: Points, start: Point, direction: Point) -> str | None:
    """Return the position whose dot is nearest to `start` in a direction, if there is one."""
    start_x, start_y = start
    dx, dy = direction
    ahead = []
    for position, (x, y) in points.items():
        advance = (x - start_x) * dx + (y - start_y) * dy  # This is how far ahead the dot lies.
        if advance > SMALLEST_ADVANCE:
            ahead.append(position)
    # Measuring from just ahead of `start` breaks a tie in favour of the dot that is more in line.
    just_ahead = start_x + dx, start_y + dy
    return min(ahead, key=lambda position: dist(points[position], just_ahead), default=None)


def _disks_that_fit(side_length: float, disks: int) -> int:
    """Return how many disks the triangle can show before its dots get too close."""
    for shown_disks in range(min(disks, MAX_MAPPED_DISKS), 1, -1):
        moves_along_a_side = 2**shown_disks - 1
        if side_length / moves_along_a_side >= SMALLEST_DOT_DISTANCE:
            return shown_disks
    return 1


@lru_cache(maxsize=1)
def _background(disks: int, side: int, scale: float, theme: Theme) -> Surface:
    """Return a cached picture of every position and every move."""
    area = FRect(0, 0, side + 2 * MARGIN, side * triangle.HEIGHT_PER_SIDE + 2 * MARGIN)
    canvas = Canvas(area, scale, theme)
    canvas.box(area, theme.surface)
    points = triangle.points(disks, MARGIN, MARGIN, side)
    radius = min(LARGEST_DOT_RADIUS, max(SMALLEST_DOT_RADIUS, side / 2**disks * DOT_SHARE))
    for position, point in points.items():
        for neighbour in triangle.neighbours_by_forward_move(position):
            canvas.line(point, points[neighbour], theme.faint, width=1)
        canvas.circle(point, radius, theme.faint)
    _, _, width, height = canvas.pixels(area)
    background = Surface((width, height))
    paint(background, [canvas.strokes])
    return background


def _draw_markers(kit: Kit, goal: Point, current: Point) -> None:
    """Mark the goal with a large dot, and the current position with a ring."""
    kit.circle(goal, MARKER_RADIUS - 2, kit.theme.good)
    kit.circle(current, MARKER_RADIUS, kit.theme.accent)
    kit.circle(current, MARKER_RADIUS / 2, kit.theme.surface)


def _draw_corner_labels(kit: Kit, bounds: FRect) -> None:
    above = FRect(
        bounds.x, bounds.y - CORNER_LABEL_HEIGHT - space.TINY, bounds.w, CORNER_LABEL_HEIGHT
    )
    below = FRect(bounds.x, bounds.bottom + space.TINY, bounds.w, CORNER_LABEL_HEIGHT)
    for peg, line, align in [("A", above, CENTRE), ("B", below, LEFT), ("C", below, RIGHT)]:
        kit.text(tr("All on {peg}", peg=peg), line, CAPTION, kit.theme.muted, align)


def _draw_dotted_line(kit: Kit, start: Point, end: Point) -> None:
    start_x, start_y = start
    end_x, end_y = end
    dots = max(1, round(dist(start, end) / PATH_DOT_SPACING))
    for dot in range(1, dots + 1):
        x = start_x + (end_x - start_x) * dot / dots
        y = start_y + (end_y - start_y) * dot / dots
        kit.circle((x, y), PATH_DOT_RADIUS, kit.theme.good)


def _draw_legend(kit: Kit, line: FRect) -> None:
    """Draw a sample of each kind of line with its label. The two meet in the middle of `line`."""
    left_half, right_half = columns(line, 2, space.LARGE)
    label = tr("Way taken")
    label_cell = pop_right(left_half, kit.width(label, CAPTION), space.SMALL)
    solid_sample = pop_right(left_half, LEGEND_LINE_WIDTH)
    kit.text(label, label_cell, CAPTION, kit.theme.muted)
    kit.box(around(solid_sample.center, solid_sample.w, TRAIL_WIDTH), kit.theme.accent)

    dotted_sample = pop_left(right_half, LEGEND_LINE_WIDTH, space.SMALL)
    _draw_dotted_line(kit, dotted_sample.midleft, dotted_sample.midright)
    kit.text(tr("Shortest way from here"), right_half, CAPTION, kit.theme.muted, LEFT)


def _draw_position_preview(kit: Kit, area: FRect, position: str, hidden_disks: int) -> None:
    disks = hidden_disks + len(position)
    colours = [kit.theme.disk(disk, disks) for disk in range(hidden_disks + 1, disks + 1)]
    picture, letters = columns(area, 2, space.SMALL)
    draw_small_board(kit, inset(picture, 0, space.TINY), position, "ABC", colours)
    kit.text(f"…{position}" if hidden_disks else position, letters, HEADING, kit.theme.ink)


def _explanation(shown_disks: int, hidden_disks: int) -> str:
    if hidden_disks:
        return tr(
            "Too many positions to draw.\nA dot shows where the {n} largest disks are.",
            n=shown_disks,
        )
    return tr("Each of the {n} dots is a position. Point at one to see it.", n=3**shown_disks)
