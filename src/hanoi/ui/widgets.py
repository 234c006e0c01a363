"""The few widgets that the screens use. Each draws itself and registers its control."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import TypeVar

from pygame import FRect, Surface

from hanoi.ui.canvas import Canvas, Point
from hanoi.ui.controls import Control, Controls
from hanoi.ui.layout import around, columns, cut_left, cut_right
from hanoi.ui.text import REGULAR, SEMIBOLD
from hanoi.ui.theme import Colour, Theme, mix

T = TypeVar("T")
RADIUS = 11
LABEL_SIZE = 16


class Scroll:
    top = 0
    followed: int | None = None  # The row last brought into view.
    rest = 0.0  # Touchpads scroll by less than a row.


class Kit(Canvas):
    def __init__(
        self, surface: Surface, area: FRect, scale: float, theme: Theme, controls: Controls
    ) -> None:
        super().__init__(surface, area, scale)
        self.theme = theme
        self.controls = controls

    def add(self, control: Control) -> None:
        self.controls.all.append(control)

    def touched(self, id: str, colour: Colour) -> Colour:
        """`colour` as it looks on that control now: plain, hovered or pressed."""
        if self.controls.hover != id:
            return colour
        return mix(colour, self.theme.ink, 0.16 if self.controls.pressed == id else 0.07)

    def button_width(self, label: str, icon: str = "") -> float:
        return self.width(label, LABEL_SIZE, SEMIBOLD) + (58 if icon else 32)

    def button(
        self,
        id: str,
        rect: FRect,
        press: Callable[[], object] | None,
        label: str = "",
        icon: str = "",
        *,
        fill: Colour | None = None,
        tip: str = "",
    ) -> None:
        """Disabled when there is nothing to `press`."""
        theme = self.theme
        fill = fill or theme.control
        if press:
            ink = theme.on_accent if fill == theme.accent else theme.ink
            self.box(rect, self.touched(id, fill), RADIUS)
        else:
            ink = theme.disabled
            self.box(rect, mix(theme.surface, theme.control, 0.2), RADIUS)
        self.add(Control(id, rect, press, tip=tip, focusable=press is not None))
        if not label:
            self.icon(icon, rect.center, 22, ink)
            return
        wanted = self.width(label, LABEL_SIZE, SEMIBOLD) + 28 * bool(icon)
        content = around(rect.center, min(wanted, rect.w - 10), rect.h)
        if icon:
            self.icon(icon, cut_left(content, 20, 8).center, 20, ink)
        self.text(label, content, LABEL_SIZE, ink, SEMIBOLD if press else REGULAR)

    def choice(
        self,
        id: str,
        rect: FRect,
        options: Sequence[tuple[T, str]],
        chosen: T,
        choose: Callable[[T], object],
        *,
        fill: Colour | None = None,
    ) -> None:
        """A row of values with their labels, one of them lit."""
        theme = self.theme
        self.box(rect, theme.control, RADIUS)
        cells = columns(rect.inflate(-6, -6), len(options))
        for (value, label), cell in zip(options, cells, strict=True):
            lit = value == chosen
            colour = (fill or theme.accent) if lit else theme.control
            ink = theme.ink if not lit else theme.accent if fill else theme.on_accent
            self.box(cell, colour if lit else self.touched(f"{id}:{value}", colour), RADIUS - 3)
            self.text(label, cell.inflate(-6, 0), 15, ink, SEMIBOLD)
        for (value, _), cell in zip(options, cells, strict=True):
            self.add(Control(f"{id}:{value}", cell, partial(choose, value)))

    def slider(
        self,
        id: str,
        rect: FRect,
        value: int,
        last: int,
        change: Callable[[int], object],
        *,
        tip: str = "",
        marks: Sequence[tuple[int, int]] = (),
    ) -> FRect:
        """Whole values from 0 to `last`, which may be too many for a float. Returns the track."""
        theme = self.theme
        track = around(rect.center, rect.w - 22, 6)
        knob = (track.x + track.w * (value / last if last else 0), track.centery)
        self.box(track, theme.line, 3)
        if not last:
            return track
        self.box(FRect(track.x, track.y, knob[0] - track.x, track.h), theme.accent, 3)
        for begin, end in marks:
            width = max(4, track.w * ((end - begin) / last))
            self.box(
                FRect(track.x + track.w * (begin / last), track.y - 2, width, 10), theme.detour, 2
            )
        radius = 11.5 if id in (self.controls.hover, self.controls.pressed) else 10
        self.circle(knob, radius, theme.accent)
        self.circle(knob, radius - (5 if self.controls.pressed == id else 3), theme.surface)

        def drag(point: Point) -> None:
            change(round(_share(point[0] - track.x, track.w) * last))

        def key(chord: str) -> bool:
            targets = {"left": value - 1, "right": value + 1, "home": 0, "end": last}
            if chord in targets:
                change(max(0, min(targets[chord], last)))
            return chord in targets

        self.add(Control(id, rect, drag=drag, key=key, tip=tip))
        return track

    def rows(
        self,
        id: str,
        rect: FRect,
        count: int,
        height: float,
        scroll: Scroll,
        current: int,
        select: Callable[[int], object],
    ) -> Iterator[tuple[int, FRect]]:
        """A scrolling list. Yields the rows in view, for the caller to fill."""
        shown = max(1, int(rect.h // height))
        last_top = max(0, count - shown)
        if scroll.followed != current:
            scroll.followed = current
            margin = min(2, shown // 3)
            scroll.top = max(min(scroll.top, current - margin), current + margin + 1 - shown)
        scroll.top = top = max(0, min(scroll.top, last_top))

        def wheel(notches: float) -> None:
            scroll.rest -= notches * 3
            scroll.top = max(0, min(scroll.top + int(scroll.rest), last_top))
            scroll.rest -= int(scroll.rest)

        def key(chord: str) -> bool:
            step = {"up": -1, "down": 1, "page up": -shown, "page down": shown}.get(chord)
            if step:
                select(max(0, min(current + step, count - 1)))
            return step is not None

        self.add(Control(id, rect.copy(), key=key, wheel=wheel))
        body = rect.copy()
        if last_top:
            self._scrollbar(f"{id}:bar", cut_right(body, 14), scroll, shown / count, last_top)
        for index in range(top, min(top + shown, count)):
            row = FRect(body.x, body.y + (index - top) * height, body.w, height)
            row_id = f"{id}:{index}"
            if index == current:
                self.box(row.inflate(0, -2), self.theme.accent_soft, 8)
            elif self.controls.hover == row_id:
                self.box(row.inflate(0, -2), self.theme.control, 8)
            self.add(Control(row_id, row, partial(select, index), focusable=False))
            yield index, row

    def _scrollbar(self, id: str, rect: FRect, scroll: Scroll, share: float, last: int) -> None:
        length = max(32, rect.h * share)
        thumb = FRect(rect.right - 7, rect.y + (rect.h - length) * (scroll.top / last), 6, length)
        self.box(thumb, self.touched(id, self.theme.peg), 3)

        def drag(point: Point) -> None:
            scroll.top = round(_share(point[1] - rect.y - length / 2, rect.h - length) * last)

        self.add(Control(id, rect, drag=drag, focusable=False))

    def overlay(self) -> None:
        """The focus ring and the tooltip, which nothing may cover."""
        if self.controls.focus_visible and (focused := self.controls.focused):
            self.outline(focused.rect.inflate(7, 7), self.theme.ink, RADIUS + 2, 2.4)
        if control := self.controls.tipped():
            below = control.rect.centery < self.area.centery
            y = control.rect.bottom + 22 if below else control.rect.y - 22
            box = around((control.rect.centerx, y), self.width(control.tip, 14) + 22, 28)
            box.clamp_ip(self.area.inflate(-12, -12))
            self.box(box, self.theme.ink, 8)
            self.text(control.tip, box, 14, self.theme.surface)


def _share(part: float, whole: float) -> Fraction:
    return Fraction(max(0.0, min(part / max(whole, 1), 1.0)))
