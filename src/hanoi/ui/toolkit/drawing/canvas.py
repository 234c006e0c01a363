"""Drawing in layout units. The only place that turns them into strokes, which are in pixels."""

from pygame import BLEND_RGB_MULT, FRect, Rect, Surface

from hanoi.ui.toolkit.drawing import brushes, fitting, fonts, sprites
from hanoi.ui.toolkit.drawing.layout import Point
from hanoi.ui.toolkit.drawing.strokes import Box, Stroke
from hanoi.ui.toolkit.drawing.styles import CENTRE, TextStyle
from hanoi.ui.toolkit.drawing.theme import Colour, Theme

LINE_PITCH = 1.35  # Of the text's size.
SMALLEST_PARAGRAPH = 11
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
    """Owns a list of strokes. They may reach beyond its `area`, until `clipped_strokes`.

    A `pen` is the width of a line, in pixels.
    """

    def __init__(self, area: FRect, scale: float, theme: Theme) -> None:
        super().__init__(scale)
        self.area = area
        self.theme = theme
        self.strokes: list[Stroke] = []

    def pixels(self, rect: FRect) -> Box:
        """Each edge is rounded, so that rectangles which touch still do."""
        scale = self.scale
        left, top = round(rect.x * scale), round(rect.y * scale)
        return left, top, round(rect.right * scale) - left, round(rect.bottom * scale) - top

    def clipped_strokes(self) -> list[Stroke]:
        """Without what reaches beyond the area."""
        area = Rect(self.pixels(self.area))
        return [((*area.clip(box),), brush, arguments) for box, brush, arguments in self.strokes]

    def sprite(self, sprite: Surface, centre: Point) -> None:
        x = centre[0] * self.scale - sprite.width / 2
        y = centre[1] * self.scale - sprite.height / 2
        self.blit(sprite, (int(x + 0.5), int(y + 0.5)))

    def blit(self, sprite: Surface, top_left: tuple[int, int], within: Box | None = None) -> None:
        """In pixels. Only what lies `within` that box shows."""
        box = within or (*top_left, *sprite.size)
        self.strokes.append((box, Surface.blit, (sprite, top_left)))

    # Shapes

    def box(self, rect: FRect, colour: Colour, radius: float = 0) -> None:
        """A filled rectangle with round corners."""
        box = self.pixels(rect)
        radius = self._fitting_radius(box, radius)
        self.strokes.append((box, brushes.rounded_box, (box, radius, colour)))

    def outline(self, rect: FRect, colour: Colour, radius: float, width: float = 2) -> None:
        box, pen = self.pixels(rect), max(1, self.px(width))
        radius = self._fitting_radius(box, radius)
        self.strokes.append((box, brushes.outline, (box, radius, pen, colour)))

    def gradient(self, top: Colour, bottom: Colour) -> None:
        """Over the whole window."""
        self.strokes.append((self.pixels(self.area), brushes.gradient, (top, bottom)))

    def dim(self, colour: Colour) -> None:
        """Multiply all that has been drawn by `colour`."""
        self.strokes.append((self.pixels(self.area), Surface.fill, (colour, None, BLEND_RGB_MULT)))

    def shadow(self, rect: FRect, blur: float, opacity: float) -> None:
        """The shadow that a rounded box at `rect` casts. What the box will cover is left out."""
        radius = min(rect.h / 2, ROUNDEST_SHADOW)
        size = self.px(rect.w), self.px(rect.h)
        sprite = sprites.shadow(*size, self.px(radius), self.px(blur), opacity)
        centre = Rect(self.pixels(rect.move(0, blur * SHADOW_DROP))).center
        top_left = sprite.get_rect(center=centre).topleft
        under = min(radius, SHADOW_UNDER_A_BOX)
        covered = self.pixels(rect.inflate(-2 * under, -2 * under))
        box = (*top_left, *sprite.size)
        self.strokes.append((box, brushes.shadow, (sprite, top_left, covered)))

    def circle(self, centre: Point, radius: float, colour: Colour, width: float = 0) -> None:
        """Filled, or a ring if it has a `width`."""
        self.sprite(sprites.circle(max(1, self.px(radius)), colour, self.px(width)), centre)

    def line(self, start: Point, end: Point, colour: Colour, width: float) -> None:
        pen, steps = max(1, self.px(width)), self.scale * LINE_STEPS
        x0, y0, x1, y1 = (round(length * steps) / LINE_STEPS for length in (*start, *end))
        left, top = int(min(x0, x1)) - pen, int(min(y0, y1)) - pen
        first, last = sorted([(x0 - left, y0 - top), (x1 - left, y1 - top)])
        self.blit(sprites.line(first, last, pen, colour), (left, top))

    def arrow(self, start: Point, end: Point, rise: float, width: float, colour: Colour) -> None:
        """An arch between two points of one height. It hangs down if `rise` is negative."""
        span, pen = self.px(end[0] - start[0]), max(1, self.px(width))
        sprite = sprites.arch(span, self.px(rise), pen, colour)
        self.sprite(sprite, ((start[0] + end[0]) / 2, start[1] - rise / 2))

    def icon(self, name: str, centre: Point, size: float, colour: Colour) -> None:
        self.sprite(sprites.icon(name, self.px(size), colour), centre)

    def _fitting_radius(self, box: Box, radius: float) -> int:
        """In pixels, and no more than half of either side."""
        _, _, width, height = box
        return max(0, min(self.px(radius), width // 2, height // 2))

    # Text

    def text(
        self, words: str, rect: FRect, style: TextStyle, colour: Colour, align: float = CENTRE
    ) -> None:
        """One line, centred on the rectangle's height and shrunk to its width if need be."""
        self._write(words, rect, style, colour, align)

    def _write(
        self, words: str, rect: FRect, style: TextStyle, colour: Colour, align: float
    ) -> None:
        """Apart from `text`, so that a kit notes a paragraph once and not again for each line."""
        room = rect.w * self.scale
        shown, size = fitting.fit(words, self._size(style), style.face, room)
        width = fonts.width(shown, size, style.face)
        x = round(rect.x * self.scale + (room - width) * align)
        top_left = x, self.px(rect.centery) - fonts.middle_of_a_capital(size)
        box = (*top_left, *fonts.sprite_size(width, size))
        self.strokes.append((box, brushes.text, (shown, top_left, size, style.face, colour)))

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
