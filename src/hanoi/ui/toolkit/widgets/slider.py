"""A slider over whole numbers, which may be too many for a float."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from pygame import FRect

from hanoi.ui.toolkit.drawing.layout import Point, around
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit

TRACK_HEIGHT = 6
KNOB_RADIUS, ACTIVE_KNOB_RADIUS = 10, 11.5
KNOB_RING, PRESSED_KNOB_RING = 3, 5
MARK_HEIGHT, NARROWEST_MARK = 10, 4


def slider(
    kit: Kit,
    id: str,
    label: str,
    rect: FRect,
    value: int,
    last: int,
    change: Callable[[int], object],
    *,
    tip: str = "",
    marks: Iterable[range] = (),
) -> None:
    """It runs from 0 to `last`. `marks` are stretches to point out."""
    theme = kit.theme
    track = around(rect.center, rect.w - 2 * ACTIVE_KNOB_RADIUS, TRACK_HEIGHT)
    kit.box(track, theme.line, TRACK_HEIGHT / 2)
    if not last:
        return

    def x_of(number: int) -> float:
        return track.x + track.w * (number / last)

    def drag(point: Point) -> None:
        change(round(share_of(point[0] - track.x, track.w) * last))

    def key(chord: str) -> bool:
        targets = {"left": value - 1, "right": value + 1, "home": 0, "end": last}
        if chord in targets:
            change(max(0, min(targets[chord], last)))
        return chord in targets

    kit.box(FRect(track.x, track.y, x_of(value) - track.x, track.h), theme.accent, TRACK_HEIGHT / 2)
    for mark in marks:
        width = max(NARROWEST_MARK, x_of(mark.stop) - x_of(mark.start))
        top = track.centery - MARK_HEIGHT / 2
        kit.box(FRect(x_of(mark.start), top, width, MARK_HEIGHT), theme.detour, NARROWEST_MARK / 2)
    _knob(kit, id, (x_of(value), track.centery))
    kit.add(Control(id, Role.SLIDER, label, rect, drag=drag, key=key, tip=tip, value=(value, last)))


def _knob(kit: Kit, id: str, centre: Point) -> None:
    pressed = kit.controls.pressed == id
    radius = ACTIVE_KNOB_RADIUS if pressed or kit.controls.hover == id else KNOB_RADIUS
    kit.circle(centre, radius, kit.theme.accent)
    kit.circle(centre, radius - (PRESSED_KNOB_RING if pressed else KNOB_RING), kit.theme.surface)


def share_of(part: float, whole: float) -> Fraction:
    """From 0 to 1. A Fraction, so that it can multiply a number of any size."""
    return Fraction(max(0.0, min(part / max(whole, 1), 1.0)))
