"""Draws a tab for each of a student's files, with which the teacher picks the file to see.

If the tabs do not all fit in their row, a button opens a dialog with the whole list.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from hanoi.core.message import escape_invalid_bytes, printable
from hanoi.language.catalogue import tr
from hanoi.marking.classes.students import Student
from hanoi.ui.screens.marking.classroom import Classroom
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import inset, pop_left
from hanoi.ui.toolkit.drawing.styles import BODY, LEFT
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.dialog import TITLED_EXTRA_HEIGHT, Dialog, titled_card
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.scroll_list import scroll_list
from hanoi.ui.toolkit.widgets.scrolling import ScrollPosition

LIST_WIDTH = 560
LIST_ROW_HEIGHT = 36
MOST_LIST_ROWS = 10


def _labels_of(paths: list[Path], student: Student, classroom: Classroom) -> list[str]:
    """Return a different label for each of the student's files."""
    if classroom.hides_names:  # The files are numbered instead: "1.py", "2.py".
        suffixes = [classroom.name_of_file(path) for path in paths]
        return [f"{number}{suffix}" for number, suffix in enumerate(suffixes, 1)]
    names = [classroom.name_of_file(path) for path in paths]
    has_repeated_names = len(set(names)) < len(names)
    if has_repeated_names and student.files:
        with_folders = (path.relative_to(student.files.folder) for path in paths)
        return [printable(escape_invalid_bytes(path.as_posix())) for path in with_folders]
    return names


class FileTabs:
    def __init__(
        self, navigator: Navigator, classroom: Classroom, index: int, show: Callable[[Path], None]
    ) -> None:
        """`index` picks the student. `show` is called with the file that the teacher picks."""
        student = classroom.homework.students[index]
        others = sorted(set(student.files.paths) - set(student.candidates)) if student.files else []
        self.paths = [*student.candidates, *others]  # The possible programs come first.
        self._navigator = navigator
        self._show = show
        self._labels = _labels_of(self.paths, student, classroom)

    def draw(self, kit: Kit, row: FRect, shown: Path) -> None:
        """Draw all the tabs if they fit, or else that of `shown` and a button for the rest."""
        current = self.paths.index(shown)
        # A tab has less padding than an ordinary button, so that more tabs fit.
        widths = [button_width(kit, label) - space.SMALL for label in self._labels]
        if sum(widths) <= row.w or len(widths) == 1:
            for number, width in enumerate(widths):
                cell = pop_left(row, min(width, row.w))
                self._draw_tab(kit, cell, number, is_current=number == current)
            return
        # The button for the whole list shows the "list" icon and the number of files.
        count = str(len(self.paths))
        list_button_width = button_width(kit, count, "list") - space.MEDIUM
        room_for_tab = row.w - list_button_width - space.TINY
        tab = pop_left(row, min(widths[current], room_for_tab), space.TINY)
        self._draw_tab(kit, tab, current, is_current=True)
        name = tr("All files")
        open_list = partial(self._open_list, current)
        cell = pop_left(row, list_button_width)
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
