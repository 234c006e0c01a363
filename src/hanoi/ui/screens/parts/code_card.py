"""Draws the card that holds a program's code, and the editor inside such a card.

From top to bottom, a card has an optional header, the code, a remark about the code, and a row of
buttons. `draw_frame` returns the card's body, and each `pop_` function shrinks that rectangle in
place, by cutting a strip off it.
"""

from pygame import FRect

from hanoi.editing.remark import Remark
from hanoi.language.catalogue import tr
from hanoi.ui.screens.parts import remark_box
from hanoi.ui.screens.parts.editor import Editor
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import inset, pop_bottom, pop_top
from hanoi.ui.toolkit.drawing.styles import CAPTION
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.panel import draw_panel

HEADER_HEIGHT = 34
NOTE_HEIGHT = 40
REMARK_SHARE = 0.36  # By default, a remark takes at most this share of the body's height.
# A larger text size in the settings enlarges the bars and margins, which leaves less room for code.
# So for each text size, in percent, the screens' layouts add this to the code's usual share.
EXTRA_WIDTH_SHARE = {100: 0, 112: 0.015, 125: 0.02}
EXTRA_HEIGHT_SHARE = {100: 0, 112: 0.05, 125: 0.1}


def draw_frame(kit: Kit, area: FRect) -> FRect:
    """Draw an empty card, and return its body."""
    draw_panel(kit, "code-card", tr("Code"), area)
    return inset(area, space.MEDIUM, space.MEDIUM)


def pop_header(body: FRect) -> FRect:
    return pop_top(body, HEADER_HEIGHT, space.SMALL)


def pop_buttons(body: FRect) -> FRect:
    return pop_bottom(body, space.CONTROL_HEIGHT, space.SMALL)


def draw_editor(
    kit: Kit,
    body: FRect,
    editor: Editor,
    remark: Remark | None,
    *,
    note: str = "",
    marks_remark_line: bool = True,
) -> None:
    """Fill `body` with the editor, and under it the remark, or else the plain grey `note`.

    If the editor has just refused an edit, the reason for that replaces the remark.
    """
    remark = editor.refusal or remark
    pop_and_draw_remark_or_note(kit, body, remark, note)
    marked_line = remark.line if remark and marks_remark_line else None
    editor.draw(kit, body, marked_line)


def pop_and_draw_remark_or_note(
    kit: Kit, body: FRect, remark: Remark | None, note: str, share: float = REMARK_SHARE
) -> None:
    """Draw the remark, or else the note, in a strip that is cut off the bottom of `body`."""
    if remark:
        height = remark_height(kit, body, remark, share)
        remark_area = pop_bottom(body, height, space.SMALL)
        remark_box.draw(kit, remark_area, remark)
    elif note:
        note_area = pop_bottom(body, NOTE_HEIGHT, space.TINY)
        kit.paragraph(note, note_area, CAPTION, kit.theme.muted)


def remark_height(kit: Kit, body: FRect, remark: Remark, share: float = REMARK_SHARE) -> float:
    return min(remark_box.height(kit, remark, body.w), body.h * share)
