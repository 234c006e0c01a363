"""Provides the code editor, in which the user writes a level's code or a whole program.

A screen creates one `Editor` for a `Text`, which holds the characters, the cursor and the
selection. The editor passes keys and mouse input on to that text, and draws it with line numbers.

`editor_layout.py` works out which part of the text is in view, and `editor_line.py` draws each
line.
"""

import re
from collections.abc import Collection

import pygame
from pygame import FRect

from hanoi.core.message import Plural
from hanoi.editing.keys import KeyHandler
from hanoi.editing.remark import Remark
from hanoi.editing.text import MAX_LINES, Text, with_plain_spaces
from hanoi.language.catalogue import tr
from hanoi.ui.screens.parts.editor_layout import PAUSE_ICON_SIZE, EditorLayout, EditorScroll
from hanoi.ui.screens.parts.editor_line import EditorLine
from hanoi.ui.screens.parts.listing import draw_background
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import Point, pop_left, pop_right
from hanoi.ui.toolkit.drawing.styles import RIGHT
from hanoi.ui.toolkit.widgets import clipboard
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.scrolling import BAR_WIDTH, scrollbar

ID = "editor"
# The text is sized so that this many letters fit in a line. The user's own program gets larger
# letters than a level of the course, because it may be read from the back of a classroom.
COLUMNS_IN_A_LEVEL = 55
COLUMNS_IN_A_PROGRAM = 45
LINE_NUMBER_SCALE = 0.8
_FUNCTION_KEY = re.compile(r"f\d+")


class Editor:
    def __init__(self, text: Text, language: str, *, is_for_a_level: bool = False) -> None:
        self.text = text
        self.language = language  # This chooses the syntax colours. An example is "python".
        self.composing = ""  # This is unfinished text from an input method, such as for Chinese.
        self._is_for_a_level = is_for_a_level
        self._keys = KeyHandler(text)
        self._scroll = EditorScroll()
        self._is_double_click = False  # The mouse button is down for the second of two clicks.

    @property
    def refusal(self) -> Remark | None:
        """Return a remark if the last edit was refused because the text would be too long."""
        words = Plural(
            "That does not fit: the editor holds {n} line.",
            "That does not fit: the editor holds {n} lines.",
            n=MAX_LINES,
        )
        return Remark(words, advice=None, line=None) if self.text.last_edit_was_refused else None

    # Input

    @property
    def content(self) -> tuple[str, int, int]:
        """Return the text, the index at which the selection began, and the cursor's index."""
        return self.text.value, self.text.anchor, self.text.cursor

    def type(self, typed: str) -> None:
        """Insert text. A level gets plain spaces, but the user's own file gets the exact text."""
        self.composing = ""
        self.text.type(with_plain_spaces(typed) if self._is_for_a_level else typed)

    def select(self, anchor: int, cursor: int) -> None:
        self.text.select(anchor, cursor)

    def key(self, chord: str) -> bool:
        """Handle a key such as "ctrl+c". Return False to leave it to the game's shortcuts."""
        if chord == "shift+delete":
            chord = "ctrl+x" if self.text.selected else "delete"
        if chord == "ctrl+c":
            self._copy()
        elif chord == "ctrl+x":
            if self._copy():
                self.text.type("")  # This deletes the selection.
        elif chord == "ctrl+v":
            if pasted := clipboard.read():
                self.type(pasted)
        else:
            was_used = self._keys.use(chord, self._scroll.page_rows)
            # Other keys are swallowed too, or a typed letter would also act as a game's shortcut.
            return was_used or not _is_shortcut_while_editing(chord)
        return True

    def _copy(self) -> bool:
        """Put the selection on the clipboard. Return False if nothing was copied."""
        return bool(self.text.selected) and clipboard.write(self.text.selected)

    def _control(self, kit: Kit, area: FRect, layout: EditorLayout) -> Control:
        """Return the control that receives the editor's keys and mouse input."""

        def grab(point: Point, is_double_click: bool) -> None:
            shift_is_down = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
            self.text.move_to(layout.index_at(kit, point), selects=shift_is_down)
            self._is_double_click = is_double_click
            if is_double_click:
                self._keys.select_word()

        def drag(point: Point) -> None:
            if not self._is_double_click:  # An unsteady hand must not deselect the word.
                self.text.move_to(layout.index_at(kit, point), selects=True)

        return Control(
            ID,
            Role.FIELD,
            tr("Your code"),
            area.copy(),
            grab=grab,
            drag=drag,
            on_key=self.key,
            wheel=self._scroll.turn_wheel,
            entry=self,  # Typed text is passed to `self.type`.
        )

    # Drawing

    def draw(
        self,
        kit: Kit,
        area: FRect,
        marked_line: int | None = None,
        running_line: int | None = None,
        waiting_lines: Collection[int] = (),
    ) -> None:
        """Draw the editor. The last three arguments are line numbers, which count from 1.

        The marked line has a mistake, and is red. The running line is highlighted. A waiting line
        has made a call that has not yet returned, and gets a pause icon.
        """
        columns = COLUMNS_IN_A_LEVEL if self._is_for_a_level else COLUMNS_IN_A_PROGRAM
        layout = EditorLayout(kit, area, self.text, columns, self._scroll)
        highlighted_line = running_line or marked_line
        layout.scroll_to_show(kit, highlighted_line - 1 if highlighted_line else None)

        has_focus = kit.controls.focused_id == ID
        kit.box(area, kit.theme.listing, space.CONTROL_RADIUS)
        if has_focus:
            kit.outline(area, kit.theme.faint, space.CONTROL_RADIUS, width=1.5)
        control = self._control(kit, area, layout)
        kit.add(control)
        self._draw_scrollbar(kit, layout)

        for row, rect in layout.visible_rows():
            number = row + 1
            draw_background(
                kit, rect, is_running=number == running_line, is_marked=number == marked_line
            )
            gutter = pop_left(rect, layout.gutter_width)
            _draw_gutter(kit, gutter, layout, number, is_waiting=number in waiting_lines)
            has_cursor = has_focus and row == self.text.row
            line = EditorLine(kit, rect, layout, row, self.composing if has_cursor else "")
            line.draw(self.language)
            if has_cursor:
                control.caret = line.draw_cursor()

    def _draw_scrollbar(self, kit: Kit, layout: EditorLayout) -> None:
        scroll = self._scroll
        count = len(layout.lines)
        if count > scroll.page_rows:
            bar = pop_right(layout.body.copy(), BAR_WIDTH)
            scrollbar(kit, f"{ID}:bar", bar, scroll.top_row, scroll.page_rows, count, scroll.go_to)


def _draw_gutter(
    kit: Kit, gutter: FRect, layout: EditorLayout, number: int, *, is_waiting: bool
) -> None:
    """Draw what stands to the left of one line: its number, and perhaps a pause icon."""
    style = layout.style.sized(layout.style.size * LINE_NUMBER_SCALE)
    kit.text(str(number), gutter.move(-space.MEDIUM, 0), style, kit.theme.muted, RIGHT)
    if is_waiting:
        centre = gutter.x + PAUSE_ICON_SIZE / 2, gutter.centery
        kit.icon("pause", centre, PAUSE_ICON_SIZE, kit.theme.accent)


def _is_shortcut_while_editing(chord: str) -> bool:
    return chord == "esc" or chord.startswith("ctrl+") or bool(_FUNCTION_KEY.fullmatch(chord))
