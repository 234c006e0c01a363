"""Provides the `Kit`, the object that every screen and widget is given to lay itself out with.

A kit is a canvas that also collects controls. A control is a rectangle that receives clicks and
keys, and that a screen reader can name. A kit only records what to draw, so it needs no window.
"""

from pygame import FRect

from hanoi.ui.toolkit.drawing.canvas import Canvas
from hanoi.ui.toolkit.drawing.styles import CENTRE, TextStyle
from hanoi.ui.toolkit.drawing.theme import Colour, Theme, mix
from hanoi.ui.toolkit.drawing.viewport import Viewport
from hanoi.ui.toolkit.widgets.controls import BACKDROPS, Control, Controls, Role

# A control that is hovered or pressed has this much of the text colour mixed into its fill.
HOVER_TINT = 0.07
PRESS_TINT = 0.16


class Kit(Canvas):
    """Collects the drawing and the controls of one part of the window, such as a dialog.

    `controls` says which control is hovered, pressed or focused. The kit never changes that state.
    """

    def __init__(self, viewport: Viewport, theme: Theme, controls: Controls) -> None:
        super().__init__(viewport.area, viewport.pixels_per_unit, theme)
        self.controls = controls
        self.added_controls: list[Control] = []
        # The texts that were drawn are collected only while a screen reader is in use.
        self.texts: list[tuple[str, FRect]] = []

    def add(self, control: Control) -> None:
        self.added_controls.append(control)

    def announce(self, id: str, words: str, rect: FRect) -> None:
        """Have a screen reader say these words when they are new. Nothing is drawn."""
        if words and self.controls.screen_reader_is_on:
            self.add(
                Control(id, Role.TEXT, words, rect.copy(), focusable=False, announces_changes=True)
            )

    def add_text_controls(self, name: str) -> None:
        """Add a control for each line of text, so that a screen reader can reach the line.

        Text on a control such as a button is skipped, because that control's label has it already.
        `name` names this part of the window, and keeps the ids apart from those of other parts.
        """
        labelled = [
            control.rect for control in self.added_controls if control.role not in BACKDROPS
        ]
        lines: list[Control] = []
        for words, rect in self.texts:
            if not words.strip() or any(other.collidepoint(rect.center) for other in labelled):
                continue
            if lines and _is_on_the_same_line(rect, lines[-1].rect):
                lines[-1].label += f" {words}"
                lines[-1].rect = lines[-1].rect.union(rect)
            else:
                line_id = f"text:{name}:{len(lines)}"
                lines.append(Control(line_id, Role.TEXT, words, rect, focusable=False))
        self.added_controls += lines

    def words_in(self, area: FRect) -> str:
        """Return the texts that were drawn in this area, joined for a screen reader."""
        inside = [words for words, rect in self.texts if words and area.collidepoint(rect.center)]
        return ", ".join(inside)

    def with_hover_tint(self, id: str, colour: Colour) -> Colour:
        """Return the colour, tinted if the control with this id is hovered or pressed."""
        if self.controls.hover != id:
            return colour
        tint = PRESS_TINT if self.controls.pressed == id else HOVER_TINT
        return mix(colour, self.theme.ink, tint)

    def text(
        self, words: str, rect: FRect, style: TextStyle, colour: Colour, align: float = CENTRE
    ) -> None:
        self.tell_screen_reader(words, rect)
        super().text(words, rect, style, colour, align)

    def paragraph(
        self, words: str, rect: FRect, style: TextStyle, colour: Colour, align: float = CENTRE
    ) -> None:
        self.tell_screen_reader(words, rect)
        super().paragraph(words, rect, style, colour, align)

    def tell_screen_reader(self, words: str, rect: FRect) -> None:
        """Let a screen reader find `words` at `rect`. This draws nothing."""
        if self.controls.screen_reader_is_on:
            # The rectangle is copied, because the caller may change it afterwards.
            self.texts.append((words, rect.copy()))


def _is_on_the_same_line(text: FRect, previous: FRect) -> bool:
    return abs(previous.centery - text.centery) < text.h / 4
