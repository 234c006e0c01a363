"""The Map panel: every position is a point of the Sierpiński triangle, and every move a line."""

from functools import lru_cache
from itertools import combinations, product
from math import dist

from pygame import FRect, Surface

from hanoi.language.catalogue import tr
from hanoi.play.trail import way_on
from hanoi.ui.canvas import LEFT, RIGHT, Canvas, Point
from hanoi.ui.controls import Control
from hanoi.ui.layout import around, columns, cut_bottom, cut_left, cut_right
from hanoi.ui.state import State
from hanoi.ui.text import SEMIBOLD
from hanoi.ui.theme import Colour
from hanoi.ui.views.miniature import miniature
from hanoi.ui.widgets import Kit

TALLNESS = 3**0.5 / 2
CORNERS = {"A": (0.5, 0.0), "B": (0.0, TALLNESS), "C": (1.0, TALLNESS)}
CLOSEST_DOTS = 6
MARGIN = 8
DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


@lru_cache(maxsize=2)
def points(disks: int) -> dict[str, Point]:
    """Every position's place in a triangle of side 1."""
    found = {}
    for position in map("".join, product(CORNERS, repeat=disks)):
        corners, x, y = CORNERS.copy(), 0.0, 0.0
        for index, peg in reversed(list(enumerate(position))):
            weight = 2**index / (2**disks - 1)
            x, y = x + corners[peg][0] * weight, y + corners[peg][1] * weight
            # Each smaller triangle is mirrored, so that a move joins neighbouring points.
            one, other = (letter for letter in corners if letter != peg)
            corners[one], corners[other] = corners[other], corners[one]
        found[position] = x, y
    return found


@lru_cache(maxsize=2)
def _spots(disks: int, left: float, top: float, side: int) -> dict[str, Point]:
    return {p: (left + x * side, top + y * side) for p, (x, y) in points(disks).items()}


def draw(kit: Kit, state: State, area: FRect) -> None:
    theme, puzzle = kit.theme, state.session.game.puzzle
    if not puzzle.rules.is_classic:
        kit.paragraph(tr("This panel is for the classic rules."), area, 17, theme.muted)
        return
    caption, legend = cut_bottom(area, 62), cut_bottom(area, 24)
    side = int(min(area.w - 2 * MARGIN - 4, (area.h - 56) / TALLNESS) / 8) * 8
    frame = around(area.center, side, side * TALLNESS)
    shown = max(n for n in range(1, min(puzzle.disks, 6) + 1) if side / (2**n - 1) >= CLOSEST_DOTS)
    spots = _spots(shown, frame.x, frame.y, side)
    backdrop = _backdrop(shown, side, kit.scale, theme.surface, theme.peg)
    kit.surface.blit(backdrop, (kit.px(frame.x) - kit.px(MARGIN), kit.px(frame.y) - kit.px(MARGIN)))
    for peg, x, y, align in (
        ("A", 0, -20, 0.5),
        ("B", -4, frame.h + 20, LEFT),
        ("C", 4, frame.h + 20, RIGHT),
    ):
        label = FRect(frame.x + x, frame.y + y - 10, side, 20)
        kit.text(tr("All on {peg}", peg=peg), label, 15, theme.muted, align=align)
    _ways(kit, state, spots, puzzle.disks - shown)
    _legend(kit, legend)

    if probed := _probe(kit, state, frame.inflate(20, 20), spots):
        kit.circle(spots[probed], 8, theme.ink, 2)
        colours = [theme.disk(disk + 1, puzzle.disks) for disk in range(puzzle.disks)][-shown:]
        miniature(
            kit, cut_left(caption, caption.w * 0.55, 8).inflate(0, -6), probed, "ABC", colours
        )
        kit.text("…" * (shown < puzzle.disks) + probed, caption, 20, theme.ink, SEMIBOLD)
    elif shown == puzzle.disks:
        words = tr("Each of the {n} dots is a position. Point at one to see it.", n=3**shown)
        kit.paragraph(words, caption, 15, theme.muted)
    else:
        words = tr(
            "Too many positions to draw.\nA dot shows where the {n} largest disks are.", n=shown
        )
        kit.paragraph(words, caption, 15, theme.muted)


@lru_cache(maxsize=1)
def _backdrop(disks: int, side: int, scale: float, paper: Colour, ink: Colour) -> Surface:
    area = FRect(0, 0, side + 2 * MARGIN, side * TALLNESS + 2 * MARGIN)
    canvas = Canvas(Surface((area.w * scale, area.h * scale)), area, scale)
    canvas.box(area, paper)
    spots = _spots(disks, MARGIN, MARGIN, side)
    for position, spot in spots.items():
        for source, target in combinations(CORNERS, 2):
            index = position.find(source)
            if index >= 0 and target not in position[:index]:
                canvas.line(spot, spots[position[:index] + target + position[index + 1 :]], ink, 1)
        canvas.circle(spot, min(4.5, max(1.7, side / 2**disks * 0.13)), ink)
    return canvas.surface


def _ways(kit: Kit, state: State, spots: dict[str, Point], hidden: int) -> None:
    theme, timeline = kit.theme, state.session.timeline
    for here, there in way_on(timeline, hidden):
        _dots(kit, spots[here], spots[there])
    for (here, there), number in state.trail.walked(timeline, hidden).items():
        costly = not hidden and timeline.cost(number)
        kit.line(spots[here], spots[there], theme.detour if costly else theme.accent, 3)
    kit.circle(spots[timeline.puzzle.goal[hidden:]], 6, theme.good)
    present = spots[timeline.position[hidden:]]
    kit.circle(present, 8, theme.accent)
    kit.circle(present, 4, theme.surface)


def _dots(kit: Kit, start: Point, end: Point) -> None:
    count = max(1, round(dist(start, end) / 8))
    for index in range(1, count + 1):
        x, y = (a + (b - a) * index / count for a, b in zip(start, end, strict=True))
        kit.circle((x, y), 2.4, kit.theme.good)


def _legend(kit: Kit, line: FRect) -> None:
    taken, ahead = columns(line, 2, 16)
    label = tr("Way taken")
    kit.text(label, cut_right(taken, kit.width(label, 15), 8), 15, kit.theme.muted)
    kit.box(around(cut_right(taken, 24).center, 24, 3), kit.theme.accent)
    sample = cut_left(ahead, 24, 10)
    _dots(kit, sample.midleft, sample.midright)
    kit.text(tr("Shortest way on"), ahead, 15, kit.theme.muted, align=LEFT)


def _probe(kit: Kit, state: State, rect: FRect, spots: dict[str, Point]) -> str | None:
    """The position under the pointer, or the one that the arrow keys have walked to."""
    controls = kit.controls
    present = state.session.timeline.position[-len(next(iter(spots))) :]

    def key(chord: str) -> bool:
        if chord not in DIRECTIONS:
            return False
        (dx, dy), (x, y) = DIRECTIONS[chord], spots.get(state.probe, spots[present])
        beyond = [p for p, (px, py) in spots.items() if (px - x) * dx + (py - y) * dy > 0.5]
        state.probe = min(
            beyond, key=lambda p: dist(spots[p], (x + dx, y + dy)), default=state.probe
        )
        return True

    kit.add(Control("map", rect, key=key, follows_pointer=True))
    if controls.hover == "map" and (pointer := controls.pointer):
        nearest = min(spots, key=lambda position: dist(spots[position], pointer))
        return nearest if dist(spots[nearest], pointer) < 24 else None
    if controls.focus == "map":
        return state.probe if state.probe in spots else present
    return None
