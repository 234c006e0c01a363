"""Lists a student's files, and shows those that are not a program to be run.

The files are tabs above the code. If they do not all fit there, a button opens the whole list.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from hanoi.checking import Unreadable, decode
from hanoi.core.errors import HanoiError
from hanoi.core.message import printable, printable_name
from hanoi.language.catalogue import tr
from hanoi.marking.shown_run import listing_of
from hanoi.running.languages import is_a_program, open_source_file
from hanoi.running.languages.source_file import read_source
from hanoi.stepping.program_state import ProgramState
from hanoi.ui.screens.marking.open_class import OpenClass
from hanoi.ui.screens.marking.student_documents import is_a_safe_document, open_in_viewer
from hanoi.ui.screens.parts.fitted_code import FittedCode
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, cut_left, inset
from hanoi.ui.toolkit.drawing.styles import BODY, LEFT
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.dialog import TITLED_EXTRA_HEIGHT, Dialog, titled_card
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.scroll_list import ScrollPosition, scroll_list

LIST_WIDTH = 560
LIST_ROW_HEIGHT = 36
MOST_LIST_ROWS = 10


class FileTabs:
    def __init__(
        self, navigator: Navigator, open_class: OpenClass, index: int, show: Callable[[Path], None]
    ) -> None:
        """`show` is called with the file that the teacher picks."""
        student = open_class.homework.students[index]
        others = sorted(set(student.files.paths) - set(student.candidates)) if student.files else []
        self.paths = [*student.candidates, *others]  # The possible programs come first.
        self._navigator = navigator
        self._show = show
        self._labels = [open_class.name_of_file(path) for path in self.paths]
        if open_class.hides_names:
            # Only the endings are left, so number the files to tell them apart: "1.py", "2.py".
            self._labels = [f"{n}{ending}" for n, ending in enumerate(self._labels, 1)]
        elif student.files and len(set(self._labels)) < len(self._labels):
            # Two files have the same name, so every label includes its folder.
            in_folders = (path.relative_to(student.files.folder) for path in self.paths)
            self._labels = [printable(printable_name(path.as_posix())) for path in in_folders]

    def draw(self, kit: Kit, row: FRect, shown: Path) -> None:
        """Draw all the tabs if they fit, or else that of `shown` and a button for the rest."""
        current = self.paths.index(shown)
        # A tab has less padding than an ordinary button, so that more tabs fit.
        widths = [button_width(kit, label) - space.SMALL for label in self._labels]
        if sum(widths) <= row.w or len(widths) == 1:
            for number, width in enumerate(widths):
                cell = cut_left(row, min(width, row.w))
                self._draw_tab(kit, cell, number, is_current=number == current)
            return
        count = str(len(self.paths))
        list_width = button_width(kit, count, "list") - space.MEDIUM
        tab = cut_left(row, min(widths[current], row.w - list_width - space.TINY), space.TINY)
        self._draw_tab(kit, tab, current, is_current=True)
        name = tr("All files")
        open_list = partial(self._open_list, current)
        cell = cut_left(row, list_width)
        button(kit, "all-files", cell, open_list, count, "list", tip=name, name=name)

    def _draw_tab(self, kit: Kit, cell: FRect, number: int, *, is_current: bool) -> None:
        button(
            kit,
            f"file:{number}",
            cell,
            partial(self._show, self.paths[number]),
            self._labels[number],
            fill=kit.theme.accent_soft if is_current else kit.theme.surface,
            ink=kit.theme.accent if is_current else kit.theme.muted,
            is_chosen=is_current,
        )

    def _open_list(self, current: int) -> None:
        def show(number: int) -> None:
            self._navigator.close_dialog()
            self._show(self.paths[number])

        self._navigator.open_dialog(FileListDialog(self._navigator, self._labels, current, show))


class FileListDialog(Dialog):
    first_focus = "files"

    def __init__(
        self, navigator: Navigator, labels: list[str], selected: int, show: Callable[[int], None]
    ) -> None:
        self._navigator = navigator
        self._labels = labels
        self._selected = selected
        self._show = show
        self._scroll = ScrollPosition()

    def lay_out(self, kit: Kit) -> None:
        title = tr("All files")
        visible_rows = min(len(self._labels), MOST_LIST_ROWS)
        # The extra pixel keeps rounding from hiding the last row.
        height = visible_rows * LIST_ROW_HEIGHT + TITLED_EXTRA_HEIGHT + 1
        body = titled_card(kit, title, LIST_WIDTH, height, self._navigator.close_dialog)
        rows = scroll_list(
            kit,
            self.first_focus,
            title,
            body,
            self._scroll,
            count=len(self._labels),
            row_height=LIST_ROW_HEIGHT,
            selected=self._selected,
            select=self._select,
            open_row=self._show,
            label_of=lambda number: self._labels[number],
        )
        for number, row in rows:
            kit.text(self._labels[number], inset(row, space.MEDIUM), BODY, kit.theme.ink, LEFT)

    def _select(self, number: int) -> None:
        self._selected = number


class FileView:
    """Shows a file's text, or a button that opens it as a document, or why it can do neither."""

    def __init__(self, navigator: Navigator, path: Path) -> None:
        self.path = path
        self._navigator = navigator
        self._is_a_document = is_a_safe_document(path)
        self._listing = None if self._is_a_document else _listing_of_text(path)
        self._scroll = ScrollPosition()

    def draw(self, kit: Kit, body: FRect) -> None:
        if self._listing:
            code = FittedCode(kit, self._navigator.settings, self._listing, body.w, body.h)
            code.add(body, self._scroll)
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
            self._navigator.banner.notice = error.message


def draw_words_instead_of_a_file(kit: Kit, body: FRect, words: str) -> None:
    kit.box(body, kit.theme.listing, space.CONTROL_RADIUS)
    kit.paragraph(words, inset(body, space.HUGE, space.SMALL), BODY, kit.theme.ink)


def _listing_of_text(path: Path) -> ProgramState | None:
    """Return the file for the listing to show, or None if it is not text or is too large."""
    try:
        if is_a_program(path):
            return listing_of(open_source_file(path))
        # A plain text has no running line, no calls, no steps and no moves.
        return ProgramState(decode(read_source(path)), None, (), 0, 0, language="text")
    except (HanoiError, Unreadable):
        return None
