"""Drawing in layout units. The only place that turns them into strokes, which are in pixels."""

from collections.abc import Callable

import pygame
from pygame import FRect, Rect, Surface

from hanoi.ui.drawing import fitting, fonts, sprites
from hanoi.ui.drawing.layout import Point
from hanoi.ui.drawing.strokes import Stroke
from hanoi.ui.drawing.styles import CENTRE, Face, TextStyle
from hanoi.ui.drawing.theme import Colour, Theme, mix

LINE_PITCH = 1.35  # Of the text's size.
SMALLEST_PARAGRAPH = 11
GRADIENT_BANDS = 48
LINE_STEPS = 4  # To a pixel. The ends of lines are rounded, so that many share one sprite.
ROUNDEST_SHADOW = 26
SHADOW_DROP = 0.35  # Of its blur.
SHADOW_UNDER_A_BOX = 9  # How far in it is drawn, which is enough for the roundest corners.


class Ruler:
    """Measures text at a `scale`, which is the pixels to a layout unit."""

    def __init__(self, scale: float) -> None:
        self.scale = scale

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def width(self, words: str, style: TextStyle) -> float:
        """The room that `text` needs to show these words without shrinking them."""
        return (fonts.width(words, self._size(style), style.face) + 1) / self.scale

    def lines(self, words: str, width: float, style: TextStyle) -> tuple[str, ...]:
        return fitting.wrap(words, self._size(style), style.face, int(width * self.scale))

    def height(self, words: str, width: float, style: TextStyle) -> float:
        """The room that `paragraph` needs to show these words without shrinking them."""
        return len(self.lines(words, width, style)) * style.size * LINE_PITCH

    def _size(self, style: TextStyle) -> int:
        return max(1, self.px(style.size))


class Canvas(Ruler):
    """Owns the strokes that have been drawn in an `area`. None reaches beyond it."""

    def __init__(self, area: FRect, scale: float, theme: Theme) -> None:
        super().__init__(scale)
        self.area = area
        self.theme = theme
        self.strokes: list[Stroke] = []
        self._bounds = self.pixels(area)

    def pixels(self, rect: FRect) -> Rect:
        """Each edge is rounded, so that rectangles which touch still do."""
        scale = self.scale
        left, top = round(rect.x * scale), round(rect.y * scale)
        return Rect(left, top, round(rect.right * scale) - left, round(rect.bottom * scale) - top)

    def sprite(self, sprite: Surface, centre: Point) -> None:
        x = centre[0] * self.scale - sprite.width / 2
        y = centre[1] * self.scale - sprite.height / 2
        self.blit(sprite, (int(x + 0.5), int(y + 0.5)))

    def blit(self, sprite: Surface, corner: tuple[int, int], within: Rect | None = None) -> None:
        """In pixels."""
        box = Rect(corner, sprite.size) if within is None else within
        self._add_stroke(box, Surface.blit, sprite, corner)

    def _add_stroke(self, box: Rect, draw: Callable[..., object], *arguments: object) -> None:
        x, y, width, height = box.clip(self._bounds)
        if width > 0 and height > 0:
            self.strokes.append(((x, y, width, height), draw, arguments))

    # Shapes

    def box(self, rect: FRect, colour: Colour, radius: float = 0) -> None:
        """A filled rectangle with round corners."""
        box = self.pixels(rect)
        corner = max(0, min(self.px(radius), box.w // 2, box.h // 2))
        if corner:
            self._corners(box, sprites.circle(corner, colour))
            for y in box.y, box.bottom - corner:
                self._fill(Rect(box.x + corner, y, box.w - 2 * corner, corner), colour)
        self._fill(box.inflate(0, -2 * corner), colour)

    def outline(self, rect: FRect, colour: Colour, radius: float, width: float = 2) -> None:
        box, stroke = self.pixels(rect), max(1, self.px(width))
        corner = max(0, min(self.px(radius), box.w // 2, box.h // 2))
        self._corners(box, sprites.circle(corner, colour, stroke))
        for y in box.y, box.bottom - stroke:
            self._fill(Rect(box.x + corner, y, box.w - 2 * corner, stroke), colour)
        for x in box.x, box.right - stroke:
            self._fill(Rect(x, box.y + corner, stroke, box.h - 2 * corner), colour)

    def gradient(self, top: Colour, bottom: Colour) -> None:
        """Over the whole area."""
        box = self._bounds
        for band in range(GRADIENT_BANDS):
            y, below = box.h * band // GRADIENT_BANDS, box.h * (band + 1) // GRADIENT_BANDS
            tone = mix(top, bottom, band / (GRADIENT_BANDS - 1))
            self._fill(Rect(box.x, box.y + y, box.w, below - y), tone)

    def dim(self, colour: Colour) -> None:
        """Multiply all that has been drawn by `colour`."""
        self._add_stroke(self._bounds, Surface.fill, colour, None, pygame.BLEND_RGB_MULT)

    def shadow(self, rect: FRect, blur: float, opacity: float) -> None:
        """The shadow that a rounded box at `rect` casts. What the box will cover is left out."""
        radius = min(rect.h / 2, ROUNDEST_SHADOW)
        size = self.px(rect.w), self.px(rect.h)
        sprite = sprites.shadow(*size, self.px(radius), self.px(blur), opacity)
        whole = sprite.get_rect(center=self.pixels(rect.move(0, blur * SHADOW_DROP)).center)
        under = min(radius, SHADOW_UNDER_A_BOX)
        covered = self.pixels(rect.inflate(-2 * under, -2 * under))
        for rim in (
            Rect(whole.x, whole.y, whole.w, covered.y - whole.y),
            Rect(whole.x, covered.bottom, whole.w, whole.bottom - covered.bottom),
            Rect(whole.x, covered.y, covered.x - whole.x, covered.h),
            Rect(covered.right, covered.y, whole.right - covered.right, covered.h),
        ):
            self.blit(sprite, whole.topleft, rim)

    def circle(self, centre: Point, radius: float, colour: Colour, width: float = 0) -> None:
        """Filled, or a ring if it has a `width`."""
        self.sprite(sprites.circle(max(1, self.px(radius)), colour, self.px(width)), centre)

    def line(self, start: Point, end: Point, colour: Colour, width: float) -> None:
        stroke, steps = max(1, self.px(width)), self.scale * LINE_STEPS
        x0, y0, x1, y1 = (round(length * steps) / LINE_STEPS for length in (*start, *end))
        left, top = int(min(x0, x1)) - stroke, int(min(y0, y1)) - stroke
        first, last = sorted([(x0 - left, y0 - top), (x1 - left, y1 - top)])
        self.blit(sprites.line(first, last, stroke, colour), (left, top))

    def arrow(self, start: Point, end: Point, rise: float, width: float, colour: Colour) -> None:
        """An arch between two points of one height. It hangs down if `rise` is negative."""
        span, stroke = self.px(end[0] - start[0]), max(1, self.px(width))
        sprite = sprites.arch(span, self.px(rise), stroke, colour)
        self.sprite(sprite, ((start[0] + end[0]) / 2, start[1] - rise / 2))

    def icon(self, name: str, centre: Point, size: float, colour: Colour) -> None:
        self.sprite(sprites.icon(name, self.px(size), colour), centre)

    def _corners(self, box: Rect, circle: Surface) -> None:
        """Put a quarter of `circle` in each corner."""
        corner = circle.width // 2
        for x, from_x in (box.x, 0), (box.right - corner, corner):
            for y, from_y in (box.y, 0), (box.bottom - corner, corner):
                self.blit(circle, (x - from_x, y - from_y), Rect(x, y, corner, corner))

    def _fill(self, box: Rect, colour: Colour) -> None:
        self._add_stroke(box, Surface.fill, colour)

    # Text

    def text(
        self, words: str, rect: FRect, style: TextStyle, colour: Colour, align: float = CENTRE
    ) -> None:
        """One line, centred on the rectangle's height and shrunk to its width if need be."""
        self._write(words, rect, style, colour, align)

    def _write(
        self, words: str, rect: FRect, style: TextStyle, colour: Colour, align: float
    ) -> None:
        room = rect.w * self.scale
        shown, size = fitting.fit(words, self._size(style), style.face, room)
        x = rect.x * self.scale + (room - fonts.width(shown, size, style.face)) * align
        self.stamp(shown, round(x), self.px(rect.centery), size, style.face, colour)

    def stamp(self, words: str, x: int, y: int, size: int, face: Face, colour: Colour) -> None:
        """All text lands here, in pixels, which lets tests inspect it."""
        sprite, middle = fonts.render(words, size, face, colour)
        self.blit(sprite, (x, y - middle))

    def paragraph(
        self, words: str, rect: FRect, style: TextStyle, colour: Colour, align: float = CENTRE
    ) -> None:
        """Wrapped lines, centred on the rectangle's height and shrunk to it if need be."""
        while self.height(words, rect.w, style) > rect.h + 0.01 and style.size > SMALLEST_PARAGRAPH:
            style = style.sized(style.size - 1)
        lines, pitch = self.lines(words, rect.w, style), style.size * LINE_PITCH
        top = rect.centery - len(lines) * pitch / 2
        for index, line in enumerate(lines):
            row = FRect(rect.x, top + index * pitch, rect.w, pitch)
            self._write(line, row, style, colour, align)
