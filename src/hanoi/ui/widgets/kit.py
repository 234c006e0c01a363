"""What every place and widget is laid out with. It needs no surface, and draws nothing."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec

from pygame import FRect

from hanoi.ui.drawing.canvas import Canvas, Ruler
from hanoi.ui.drawing.theme import Colour, Theme, mix
from hanoi.ui.drawing.viewport import Viewport
from hanoi.ui.widgets.controls import BACKDROPS, Control, Controls, Role

HOVER_TINT, PRESS_TINT = 0.07, 0.16

P = ParamSpec("P")


def _drawn_later(
    draw: Callable[Concatenate[Canvas, P], None], *, is_text: bool = False
) -> Callable[Concatenate[Kit, P], None]:
    """Turn one of the canvas's methods into one of the kit's, which only notes the call."""

    def note(kit: Kit, /, *arguments: P.args, **options: P.kwargs) -> None:
        # Laying out goes on cutting a rectangle up.
        kept: Any = [value.copy() if isinstance(value, FRect) else value for value in arguments]
        if is_text and kit.controls.are_read_aloud:
            kit.texts.append((kept[0], kept[1]))
        kit.draw_later(lambda canvas: draw(canvas, *kept, **options))

    return note


class Kit(Ruler):
    """Owns what one part of the window has laid out: its controls, and the strokes that draw it.

    `controls` tells what is hovered and focused. Laying out only reads it.
    """

    def __init__(self, viewport: Viewport, theme: Theme, controls: Controls) -> None:
        super().__init__(viewport.pixels_per_unit)
        self.area = viewport.area
        self.theme = theme
        self.controls = controls
        self.added: list[Control] = []
        self.texts: list[tuple[str, FRect]] = []  # Only for a screen reader.
        self._strokes: list[Callable[[Canvas], object]] = []

    def add(self, control: Control) -> None:
        self.added.append(control)

    def announce(self, id: str, words: str, rect: FRect) -> None:
        """Have a screen reader say these words when they are new. Nothing is drawn."""
        if words and self.controls.are_read_aloud:
            self.add(Control(id, Role.TEXT, words, rect.copy(), focusable=False, is_news=True))

    def add_texts(self, name: str) -> None:
        """Make a control of each line of text that no control has in its label yet."""
        covered = [control.rect for control in self.added if control.role not in BACKDROPS]
        lines: list[Control] = []
        for words, rect in self.texts:
            if not words.strip() or any(other.collidepoint(rect.center) for other in covered):
                continue
            if lines and abs(lines[-1].rect.centery - rect.centery) < rect.h / 4:
                lines[-1].label += f" {words}"
                lines[-1].rect = lines[-1].rect.union(rect)
            else:
                lines.append(
                    Control(f"text:{name}:{len(lines)}", Role.TEXT, words, rect, focusable=False)
                )
        self.added += lines

    def words_in(self, rect: FRect) -> str:
        return ", ".join(
            words for words, at in self.texts if words and rect.collidepoint(at.center)
        )

    def draw_later(self, stroke: Callable[[Canvas], object]) -> None:
        self._strokes.append(stroke)

    def draw_on(self, canvas: Canvas) -> None:
        for stroke in self._strokes:
            stroke(canvas)

    def tinted(self, id: str, colour: Colour) -> Colour:
        """Return `colour` as it looks on that control now: plain, hovered or pressed."""
        if self.controls.hover != id:
            return colour
        tint = PRESS_TINT if self.controls.pressed == id else HOVER_TINT
        return mix(colour, self.theme.ink, tint)

    box = _drawn_later(Canvas.box)
    outline = _drawn_later(Canvas.outline)
    shadow = _drawn_later(Canvas.shadow)
    dim = _drawn_later(Canvas.dim)
    circle = _drawn_later(Canvas.circle)
    line = _drawn_later(Canvas.line)
    icon = _drawn_later(Canvas.icon)
    text = _drawn_later(Canvas.text, is_text=True)
    paragraph = _drawn_later(Canvas.paragraph, is_text=True)
