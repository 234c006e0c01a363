"""Shows a student's file that is not a program to be run, such as a helper module or a report.

A text is shown in the window. A document such as a PDF gets a button that opens it in the system's
viewer. Any other file is not shown.
"""

from pathlib import Path

from pygame import FRect

from hanoi.checking import Unreadable, decode
from hanoi.core.errors import HanoiError
from hanoi.language.catalogue import tr
from hanoi.marking.shown_run import listing_of
from hanoi.running.languages import is_a_program, open_source_file
from hanoi.running.languages.source_file import read_source
from hanoi.stepping.program_state import ProgramState
from hanoi.ui.screens.marking.student_documents import is_a_safe_document, open_in_viewer
from hanoi.ui.screens.parts.fitted_code import FittedCode
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, inset
from hanoi.ui.toolkit.drawing.styles import BODY
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.scrolling import ScrollPosition


class FileView:
    def __init__(self, navigator: Navigator, path: Path) -> None:
        self.path = path
        self._navigator = navigator
        self._is_a_document = is_a_safe_document(path)
        self._listing = None if self._is_a_document else _listing_of_text(path)
        self._scroll = ScrollPosition()

    def draw(self, kit: Kit, body: FRect) -> None:
        if self._listing:
            code = FittedCode(kit, self._navigator.settings, self._listing, body.w, body.h)
            code.draw(body, self._scroll)
        elif self._is_a_document:
            kit.box(body, kit.theme.listing, space.CONTROL_RADIUS)
            label = tr("Open the document")
            cell = around(body.center, button_width(kit, label, "open"), space.CONTROL_HEIGHT)
            button(kit, "open-document", cell, self._open, label, "open", fill=kit.theme.accent)
        else:
            words = tr(
                "This file cannot be shown here. It is not opened elsewhere either, because it "
                "could hold a program."
            )
            draw_words_instead_of_a_file(kit, body, words)

    def _open(self) -> None:
        try:
            open_in_viewer(self.path)
        except HanoiError as error:
            self._navigator.banner.feedback = error.message


def draw_words_instead_of_a_file(kit: Kit, body: FRect, words: str) -> None:
    kit.box(body, kit.theme.listing, space.CONTROL_RADIUS)
    kit.paragraph(words, inset(body, space.HUGE, space.SMALL), BODY, kit.theme.ink)


def _listing_of_text(path: Path) -> ProgramState | None:
    """Return the text in the form that `FittedCode` draws, or None if it cannot be shown."""
    try:
        if is_a_program(path):
            return listing_of(open_source_file(path))
        return ProgramState(decode(read_source(path)), language="text")
    except (HanoiError, Unreadable):
        return None
