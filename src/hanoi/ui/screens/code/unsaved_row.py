"""Draws the row that reopens programs which were closed with unsaved edits, on the Code tab.

    Unsaved:  [homework.py]  [print(1)]  [towers.py]  [>]

A program that has no file yet is labelled with its first line.
"""

from functools import partial

from pygame import FRect

from hanoi.core.message import printable
from hanoi.language.catalogue import tr
from hanoi.store.unsaved_programs import UnsavedProgram, unsaved_programs
from hanoi.ui.screens.parts import code_card
from hanoi.ui.shell import import_export
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import columns, pop_left, pop_right
from hanoi.ui.toolkit.drawing.styles import CAPTION
from hanoi.ui.toolkit.widgets.button import button
from hanoi.ui.toolkit.widgets.kit import Kit

HEIGHT = 28
MOST_SHOWN = 3
LONGEST_LABEL = 16


class UnsavedRow:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self.programs = unsaved_programs(navigator.store)  # The one edited last comes first.

    def reopen_program_left_open(self) -> None:
        """Reopen the program edited last, if it was still open when the window was closed."""
        if self.programs and self.programs[0].is_open:
            self._reopen(self.programs[0])

    def draw(self, kit: Kit, row: FRect) -> None:
        if len(self.programs) > MOST_SHOWN:
            cell = pop_right(row, code_card.HEADER_HEIGHT, space.TINY)
            name = tr("More")
            button(kit, "more-unsaved", cell, self._show_more, icon="right", name=name, tip=name)
        heading = tr("Unsaved:")
        cell = pop_left(row, kit.width(heading, CAPTION) + space.SMALL, space.TINY)
        kit.text(heading, cell, CAPTION, kit.theme.muted)
        cells = columns(row, MOST_SHOWN, space.TINY)
        for index, program in enumerate(self.programs[:MOST_SHOWN]):
            name = program.path.name if program.has_a_file else program.first_line
            label = printable(name, LONGEST_LABEL) or "…"
            button(kit, f"unsaved:{index}", cells[index], partial(self._reopen, program), label)

    def _show_more(self) -> None:
        """Show the next few programs, by moving those shown now to the end of the list."""
        self.programs = self.programs[MOST_SHOWN:] + self.programs[:MOST_SHOWN]

    def _reopen(self, program: UnsavedProgram) -> None:
        # Any `typed` text, even "", puts the focus in the editor, and allows a path with no file.
        import_export.open_program_file(self._navigator, program.path, typed="")
