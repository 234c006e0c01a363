"""Draws a slider that chooses a whole number. The number may be too large for a float."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from pygame import FRect

from hanoi.ui.toolkit.drawing.layout import Point, around
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit

TRACK_HEIGHT = 6
KNOB_RADIUS = 10
ACTIVE_KNOB_RADIUS = 11.5
KNOB_BORDER = 3
PRESSED_KNOB_BORDER = 5
MARK_HEIGHT = 10
NARROWEST_MARK = 4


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
    """Draw a slider from 0 to `last`, and call `change` with the new value when it is moved.

    The ranges in `marks` are highlighted on the track.
    """
    theme = kit.theme
    track = around(rect.center, rect.w - 2 * ACTIVE_KNOB_RADIUS, TRACK_HEIGHT)
    kit.box(track, theme.line, TRACK_HEIGHT / 2)
    if last == 0:  # There is nothing to choose, so the slider has no knob.
        return

    def x_of(number: int) -> float:
        return track.x + track.w * (number / last)

    def drag(point: Point) -> None:
        change(round(clamped_fraction(point[0] - track.x, track.w) * last))

    def handle_key(key: str) -> bool:
        targets = {"left": value - 1, "right": value + 1, "home": 0, "end": last}
        if key in targets:
            change(max(0, min(targets[key], last)))
        return key in targets

    kit.box(FRect(track.x, track.y, x_of(value) - track.x, track.h), theme.accent, TRACK_HEIGHT / 2)
    for mark in marks:
        width = max(NARROWEST_MARK, x_of(mark.stop) - x_of(mark.start))
        top = track.centery - MARK_HEIGHT / 2
        kit.box(
            FRect(x_of(mark.start), top, width, MARK_HEIGHT), theme.highlight, NARROWEST_MARK / 2
        )
    _draw_knob(kit, id, (x_of(value), track.centery))
    kit.add(
        Control(
            id, Role.SLIDER, label, rect, drag=drag, on_key=handle_key, tip=tip, value=(value, last)
        )
    )


def _draw_knob(kit: Kit, id: str, centre: Point) -> None:
    pressed = kit.controls.pressed == id
    radius = ACTIVE_KNOB_RADIUS if pressed or kit.controls.hover == id else KNOB_RADIUS
    kit.circle(centre, radius, kit.theme.accent)
    border = PRESSED_KNOB_BORDER if pressed else KNOB_BORDER
    kit.circle(centre, radius - border, kit.theme.surface)


def clamped_fraction(part: float, whole: float) -> Fraction:
    """Return `part / whole`, limited to between 0 and 1.

    The result is a Fraction, so that it can multiply a whole number of any size exactly.
    """
    return Fraction(max(0.0, min(part / max(whole, 1), 1.0)))
