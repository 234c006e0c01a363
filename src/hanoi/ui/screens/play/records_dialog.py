"""The records at a glance: the best stars for each kind of puzzle and each size."""

from functools import partial

from pygame import FRect

from hanoi.core.message import Plural
from hanoi.core.rules import RULES
from hanoi.language.catalogue import say, tr
from hanoi.play.wins import SCRAMBLED, kind_of
from hanoi.store.database.data_file import UNREADABLE
from hanoi.store.records import RecordGroup
from hanoi.ui.screens.parts.star_row import star_row
from hanoi.ui.screens.play.record_table_dialog import HEIGHT, WIDTH, RecordTableDialog, kind_name
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, columns, cut_bottom, cut_left, cut_top, inset
from hanoi.ui.toolkit.drawing.styles import CAPTION, LABEL, LEFT, TAG
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.dialog import Dialog, titled_card
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.scroll_list import BAR_WIDTH, ScrollPosition, scroll_list

KINDS = (*RULES, SCRAMBLED)
ALWAYS_LISTED = range(3, 9)
SIZE_WIDTH, HEADING_HEIGHT, ROW_HEIGHT, FOOT_HEIGHT, STARS_WIDTH = 96, 30, 62, 24, 90


class RecordsDialog(Dialog):
    """Owns the grid's tallies, and the cell that the keyboard is on."""

    action_id = "records"
    first_focus = "grid"

    def __init__(self, navigator: Navigator, selected: RecordGroup | None = None) -> None:
        self._navigator = navigator
        puzzle = navigator.play_session.game.puzzle
        self.selected = selected or RecordGroup(kind_of(puzzle), puzzle.disks)
        self._scroll = ScrollPosition()
        self._tallies = navigator.store.leaderboard.grid()
        self._is_out_of_date = (
            bool(navigator.store.writer.waiting) or navigator.store.file.is_unreadable
        )
        self._first_size = self.selected.disks

    def update(self) -> bool:
        store = self._navigator.store
        if not self._is_out_of_date or store.writer.waiting:
            return False
        self._tallies, self._is_out_of_date = store.leaderboard.grid(), store.file.is_unreadable
        return not self._is_out_of_date

    def use_key(self, chord: str) -> bool:
        """The list moves up and down. Left, right and Enter act within its row."""
        if self._navigator.controls.focus != "grid" or chord not in ("left", "right", "enter"):
            return False
        if chord == "enter":
            self._open(self.selected)
        else:
            column = KINDS.index(self.selected.kind) + (1 if chord == "right" else -1)
            self.selected = self.selected._replace(kind=KINDS[column % len(KINDS)])
        return True

    def lay_out(self, kit: Kit) -> None:
        body = titled_card(kit, tr("Records"), WIDTH, HEIGHT, self._navigator.close_dialog)
        self._add_foot(kit, cut_bottom(body, FOOT_HEIGHT, space.TINY))
        heading, sizes = cut_top(body, HEADING_HEIGHT), self._sizes
        width = body.w - BAR_WIDTH
        for kind, cell in zip(KINDS, _cells(heading, width), strict=True):
            kit.text(kind_name(kind), cell, TAG, kit.theme.muted)
        for index, row in scroll_list(
            kit,
            "grid",
            tr("Records"),
            body,
            self._scroll,
            count=len(sizes),
            row_height=ROW_HEIGHT,
            selected=sizes.index(self.selected.disks),
            select=self._select_row,
            lights_rows=False,
        ):
            size = say(Plural("{n} disk", "{n} disks", n=sizes[index]))
            kit.text(size, FRect(row.x, row.y, SIZE_WIDTH, row.h), LABEL, kit.theme.ink, LEFT)
            for kind, rect in zip(KINDS, _cells(row, width), strict=True):
                self._add_cell(kit, RecordGroup(kind, sizes[index]), inset(rect, 0, space.TINY))

    @property
    def _sizes(self) -> list[int]:
        with_records = (cell.disks for cell in self._tallies)
        return sorted({*ALWAYS_LISTED, *with_records, self._first_size, self.selected.disks})

    def _add_cell(self, kit: Kit, cell: RecordGroup, rect: FRect) -> None:
        if not cell.exists:
            return
        id, tally = f"cell:{cell.kind}:{cell.disks}", self._tallies.get(cell)
        fill = kit.theme.accent_soft if cell == self.selected else kit.theme.listing
        kit.box(rect, kit.tinted(id, fill), space.CONTROL_RADIUS)
        if cell == self.selected:
            kit.outline(rect, kit.theme.accent, space.CONTROL_RADIUS)
        star_row(kit, around(rect.center, STARS_WIDTH, rect.h), tally.stars if tally else 0)
        label = kind_name(cell.kind) + ", " + say(Plural("{n} disk", "{n} disks", n=cell.disks))
        label, is_chosen = f"{label}. {kit.words_in(rect)}", cell == self.selected
        press = partial(self._open, cell)
        kit.add(Control(id, Role.BUTTON, label, rect, press, focusable=False, is_news=is_chosen))

    def _add_foot(self, kit: Kit, line: FRect) -> None:
        store = self._navigator.store
        if failure := UNREADABLE if store.file.is_unreadable else store.writer.failure:
            kit.text(say(failure), line, CAPTION, kit.theme.bad, LEFT)
        else:
            rule = tr(
                "Three stars: the minimum, with no help. "
                "Two: up to a quarter more moves; hints are fine."
            )
            kit.text(rule, line, CAPTION, kit.theme.muted, LEFT)

    def _select_row(self, index: int) -> None:
        self.selected = self.selected._replace(disks=self._sizes[index])

    def _open(self, cell: RecordGroup) -> None:
        navigator = self._navigator
        if cell.exists:
            navigator.open_dialog(
                RecordTableDialog(
                    navigator, cell, lambda: navigator.open_dialog(RecordsDialog(navigator, cell))
                )
            )


def _cells(row: FRect, width: float) -> list[FRect]:
    """One for each kind, to the right of the size."""
    cells = FRect(row.x, row.y, width, row.h)
    cut_left(cells, SIZE_WIDTH)
    return columns(cells, len(KINDS), space.SMALL)
