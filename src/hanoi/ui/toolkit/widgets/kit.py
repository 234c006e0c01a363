"""What every place and widget is laid out with. It needs no surface, and paints nothing."""

from pygame import FRect

from hanoi.ui.toolkit.drawing.canvas import Canvas
from hanoi.ui.toolkit.drawing.styles import CENTRE, TextStyle
from hanoi.ui.toolkit.drawing.theme import Colour, Theme, mix
from hanoi.ui.toolkit.drawing.viewport import Viewport
from hanoi.ui.toolkit.widgets.controls import BACKDROPS, Control, Controls, Role

HOVER_TINT, PRESS_TINT = 0.07, 0.16


class Kit(Canvas):
    """Owns what one part of the window has laid out: its controls, and the strokes that draw it.

    `controls` tells what is hovered and focused. Laying out only reads it.
    """

    def __init__(self, viewport: Viewport, theme: Theme, controls: Controls) -> None:
        super().__init__(viewport.area, viewport.pixels_per_unit, theme)
        self.controls = controls
        self.added: list[Control] = []
        self.texts: list[tuple[str, FRect]] = []  # Only for a screen reader.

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

    def tinted(self, id: str, colour: Colour) -> Colour:
        """Return `colour` as it looks on that control now: plain, hovered or pressed."""
        if self.controls.hover != id:
            return colour
        tint = PRESS_TINT if self.controls.pressed == id else HOVER_TINT
        return mix(colour, self.theme.ink, tint)

    def text(
        self, words: str, rect: FRect, style: TextStyle, colour: Colour, align: float = CENTRE
    ) -> None:
        self._note_for_a_reader(words, rect)
        super().text(words, rect, style, colour, align)

    def paragraph(
        self, words: str, rect: FRect, style: TextStyle, colour: Colour, align: float = CENTRE
    ) -> None:
        self._note_for_a_reader(words, rect)
        super().paragraph(words, rect, style, colour, align)

    def _note_for_a_reader(self, words: str, rect: FRect) -> None:
        if self.controls.are_read_aloud:
            self.texts.append((words, rect.copy()))  # Laying out goes on cutting it up.
