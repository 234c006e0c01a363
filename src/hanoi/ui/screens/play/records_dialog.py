"""Shows a grid of the best stars, by the kind of puzzle (columns) and number of disks (rows).

A kind is a set of rules, such as "classic", or SCRAMBLED. Each cell stands for a `RecordGroup`,
which is one kind with one number of disks. A click on a cell opens the table of its records.
"""

from functools import partial

from pygame import FRect

from hanoi.core.message import Plural
from hanoi.core.rules import RULES
from hanoi.language.catalogue import tr, translate
from hanoi.play.wins import SCRAMBLED, kind_of
from hanoi.store.database.data_file import UNREADABLE
from hanoi.store.records import RecordGroup
from hanoi.ui.screens.parts.star_row import star_row
from hanoi.ui.screens.play.record_table_dialog import HEIGHT, WIDTH, RecordTableDialog, kind_name
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, columns, inset, pop_bottom, pop_left, pop_top
from hanoi.ui.toolkit.drawing.styles import CAPTION, LABEL, LEFT, TAG
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.dialog import Dialog, titled_card
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.scroll_list import scroll_list
from hanoi.ui.toolkit.widgets.scrolling import BAR_WIDTH, ScrollPosition

KINDS = (*RULES, SCRAMBLED)
USUAL_DISK_COUNTS = range(3, 9)
ROW_LABEL_WIDTH = 96
HEADING_HEIGHT = 30
ROW_HEIGHT = 62
FOOTER_HEIGHT = 24
STARS_WIDTH = 90


class RecordsDialog(Dialog):
    action_id = "records"
    first_focus = "grid"

    def __init__(self, navigator: Navigator, selected: RecordGroup | None = None) -> None:
        self._navigator = navigator
        puzzle = navigator.play_session.game.puzzle
        self._selected = selected or RecordGroup(kind_of(puzzle), puzzle.disks)
        self._scroll = ScrollPosition()
        self._summaries = navigator.store.leaderboard.grid()
        # If a record is still waiting to be written, or the read failed, `update` reads again.
        self._is_out_of_date = (
            bool(navigator.store.writer.waiting) or navigator.store.file.is_unreadable
        )
        # These rows are in the grid even if they have no records.
        self._listed_disk_counts = {*USUAL_DISK_COUNTS, self._selected.disks}

    def update(self) -> bool:
        """Read the grid again once the pending writes are done. Return whether to redraw."""
        store = self._navigator.store
        if not self._is_out_of_date or store.writer.waiting:
            return False
        self._listed_disk_counts.add(self._selected.disks)  # Its last record may have been deleted.
        self._summaries = store.leaderboard.grid()
        self._is_out_of_date = store.file.is_unreadable
        return not self._is_out_of_date

    def use_key(self, chord: str) -> bool:
        """Handle Left, Right and Enter in the grid. The scrolling list handles Up and Down."""
        if self._navigator.controls.focused_id != "grid":
            return False
        match chord:
            case "enter":
                self._open(self._selected)
            case "left":
                self._move_selection(columns_to_the_right=-1)
            case "right":
                self._move_selection(columns_to_the_right=1)
            case _:
                return False
        return True

    def _move_selection(self, columns_to_the_right: int) -> None:
        column = (KINDS.index(self._selected.kind) + columns_to_the_right) % len(KINDS)
        self._selected = self._selected._replace(kind=KINDS[column])

    def lay_out(self, kit: Kit) -> None:
        body = titled_card(kit, tr("Records"), WIDTH, HEIGHT, self._navigator.close_dialog)
        footer = pop_bottom(body, FOOTER_HEIGHT, space.TINY)
        self._draw_footer(kit, footer)
        heading = pop_top(body, HEADING_HEIGHT)
        disk_counts = self._disk_counts
        width = body.w - BAR_WIDTH
        for kind, cell in zip(KINDS, _cells(heading, width), strict=True):
            kit.text(kind_name(kind), cell, TAG, kit.theme.muted)
        visible_rows = scroll_list(
            kit,
            "grid",
            tr("Records"),
            body,
            self._scroll,
            count=len(disk_counts),
            row_height=ROW_HEIGHT,
            selected=disk_counts.index(self._selected.disks),
            select=self._select_row,
            highlights_rows=False,
        )
        for index, row in visible_rows:
            disks = disk_counts[index]
            size = translate(Plural("{n} disk", "{n} disks", n=disks))
            kit.text(size, FRect(row.x, row.y, ROW_LABEL_WIDTH, row.h), LABEL, kit.theme.ink, LEFT)
            for kind, rect in zip(KINDS, _cells(row, width), strict=True):
                self._draw_cell(kit, RecordGroup(kind, disks), inset(rect, 0, space.TINY))

    @property
    def _disk_counts(self) -> list[int]:
        """Return the number of disks of each row."""
        with_records = (group.disks for group in self._summaries)
        return sorted({*self._listed_disk_counts, *with_records})

    def _draw_cell(self, kit: Kit, group: RecordGroup, rect: FRect) -> None:
        if not group.exists:
            return  # These rules cannot be played with this many disks.
        id = f"cell:{group.kind}:{group.disks}"
        summary = self._summaries.get(group)
        is_selected = group == self._selected
        fill = kit.theme.accent_soft if is_selected else kit.theme.listing
        kit.box(rect, kit.with_hover_tint(id, fill), space.CONTROL_RADIUS)
        if is_selected:
            kit.outline(rect, kit.theme.accent, space.CONTROL_RADIUS)
        star_row(kit, around(rect.center, STARS_WIDTH, rect.h), summary.stars if summary else 0)
        size = translate(Plural("{n} disk", "{n} disks", n=group.disks))
        # This is for a screen reader, which also says the label when the cell becomes selected.
        label = f"{kind_name(group.kind)}, {size}. {kit.words_in(rect)}"
        press = partial(self._open, group)
        kit.add(
            Control(
                id, Role.BUTTON, label, rect, press, focusable=False, announces_changes=is_selected
            )
        )

    def _draw_footer(self, kit: Kit, line: FRect) -> None:
        store = self._navigator.store
        failure = UNREADABLE if store.file.is_unreadable else store.writer.failure
        if failure:
            kit.text(translate(failure), line, CAPTION, kit.theme.bad, LEFT)
        else:
            rule = tr(
                "Three stars: the minimum, with no help. "
                "Two: up to a quarter more moves; hints are fine."
            )
            kit.text(rule, line, CAPTION, kit.theme.muted, LEFT)

    def _select_row(self, index: int) -> None:
        self._selected = self._selected._replace(disks=self._disk_counts[index])

    def _open(self, group: RecordGroup) -> None:
        navigator = self._navigator

        def go_back() -> None:
            navigator.open_dialog(RecordsDialog(navigator, group))

        if group.exists:
            navigator.open_dialog(RecordTableDialog(navigator, group, go_back))


def _cells(row: FRect, width: float) -> list[FRect]:
    """Return a rectangle for each kind of puzzle, to the right of the row's label."""
    cells = FRect(row.x, row.y, width, row.h)
    pop_left(cells, ROW_LABEL_WIDTH)
    return columns(cells, len(KINDS), space.SMALL)
