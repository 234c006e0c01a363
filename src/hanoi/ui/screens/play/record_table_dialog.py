"""The records behind one cell of the grid. Only the rows in view are read."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from hanoi.core import Puzzle
from hanoi.core.message import Message, Plural
from hanoi.core.rules import RULES
from hanoi.language import formats
from hanoi.language.catalogue import say, tr, written
from hanoi.language.names import puzzle_name
from hanoi.play.game import describe_assists
from hanoi.play.wins import SCRAMBLED, Record
from hanoi.store.database.data_file import UNREADABLE
from hanoi.store.database.record_rows import AddRecord, DeleteRecord, replay_of
from hanoi.store.records import RecordGroup
from hanoi.ui.screens.parts.star_row import star_row
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from hanoi.ui.toolkit.drawing.styles import BODY, CAPTION, LEFT, RIGHT, TextStyle
from hanoi.ui.toolkit.drawing.theme import Colour
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.controls import Command
from hanoi.ui.toolkit.widgets.dialog import Dialog, titled_card
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.scroll_list import BAR_WIDTH, ScrollPosition, scroll_list

WIDTH, HEIGHT = 820, 544
HEADING_HEIGHT, ROW_HEIGHT, NOTE_HEIGHT, STARS_WIDTH = 26, 36, 24, 60
PAGE = 12  # More rows than the dialog has room for.


class RecordColumn(NamedTuple):
    heading: str
    share: float  # Of the width.
    align: float
    text_of: Callable[[int, Record], str]  # From a record's place in the table, and the record.


def kind_name(kind: str) -> str:
    return tr("Scrambled") if kind == SCRAMBLED else say(RULES[kind].title)


class RecordTableDialog(Dialog):
    """Owns the selected record, the rows in view, and the record last deleted."""

    action_id = "records"
    first_focus = "records"

    def __init__(self, navigator: Navigator, cell: RecordGroup, go_back: Command) -> None:
        self._navigator = navigator
        self._leaderboard = navigator.store.leaderboard
        self._cell = cell
        self._go_back = go_back
        self._scroll = ScrollPosition()
        self._selected_index = 0
        self._count = 0
        self._records: dict[int, Record | None] = {}  # By index, around the rows in view.
        self._read_for: tuple[int, int] | None = None  # The top row and the selected one.
        self._is_out_of_date = True
        self._deleted: AddRecord | None = None

    @property
    def selected_record(self) -> Record | None:
        return self._records.get(self._selected_index)

    def update(self) -> bool:
        is_all_written = not self._navigator.store.writer.waiting
        if self._read_for is None or (self._is_out_of_date and is_all_written):
            tally = self._leaderboard.grid().get(self._cell)
            self._count, self._is_out_of_date = tally.records if tally else 0, not is_all_written
            self._is_out_of_date |= self._navigator.store.file.is_unreadable
            self._selected_index = max(0, min(self._selected_index, self._count - 1))
        elif self._read_for == (self._scroll.top, self._selected_index):
            return False
        self._read_rows()
        return True

    def use_key(self, chord: str) -> bool:
        if chord in ("esc", "backspace"):
            self._go_back()
        return chord in ("esc", "backspace")

    def lay_out(self, kit: Kit) -> None:
        self.update()  # The rows in view may have changed in this very frame.
        size = say(Plural("{n} disk", "{n} disks", n=self._cell.disks))
        title = f"{kind_name(self._cell.kind)} · {size}"
        body = titled_card(kit, title, WIDTH, HEIGHT, self._navigator.close_dialog)
        buttons = cut_bottom(body, space.CONTROL_HEIGHT, space.TINY)
        kit.text(self._note(), cut_bottom(body, NOTE_HEIGHT), CAPTION, kit.theme.muted, LEFT)
        if self._count:
            self._add_table(kit, body)
        elif self._navigator.store.file.is_unreadable:
            kit.paragraph(say(UNREADABLE), body, BODY, kit.theme.bad)
        else:
            words = tr("No records yet. Win a game by hand to make one.")
            kit.paragraph(words, body, BODY, kit.theme.muted)
        self._add_buttons(kit, buttons)

    def _read_rows(self) -> None:
        top, selected = self._read_for = self._scroll.top, self._selected_index
        first = max(0, top - PAGE)
        self._records = dict(enumerate(self._leaderboard.page(self._cell, first, 2 * PAGE), first))
        if selected not in self._records:
            self._records |= enumerate(self._leaderboard.page(self._cell, selected, 1), selected)

    def _columns(self) -> list[RecordColumn]:
        first = RecordColumn("#", 0.1, LEFT, lambda place, r: "–" if r.assists else written(place))
        name_share = 0.33
        if self._cell.kind == SCRAMBLED:  # These are many puzzles, so they have no one ranking.
            first, name_share = (
                RecordColumn(tr("Seed"), 0.16, LEFT, lambda _, r: r.puzzle.seed or "–"),
                0.27,
            )
        return [
            first,
            RecordColumn(tr("Name"), name_share, LEFT, lambda _, r: r.name or tr("No name")),
            RecordColumn(tr("Moves"), 0.14, RIGHT, lambda _, r: formats.compact(r.moves)),
            RecordColumn(tr("Undos"), 0.12, RIGHT, lambda _, r: formats.compact(r.undos)),
            RecordColumn(tr("Time"), 0.13, RIGHT, lambda _, r: formats.clock_in_tenths(r.seconds)),
            RecordColumn(tr("Date"), 0.18, RIGHT, lambda _, r: written(formats.day(r.date))),
        ]

    def _add_table(self, kit: Kit, area: FRect) -> None:
        theme, table = kit.theme, self._columns()
        width = area.w - BAR_WIDTH - STARS_WIDTH - 2 * space.LARGE

        def add_row(row: FRect, texts: list[str], style: TextStyle, ink: Colour) -> None:
            row = FRect(row.x + STARS_WIDTH + space.HUGE, row.y, width, row.h)
            for text, column in zip(texts, table, strict=True):
                cell = inset(cut_left(row, width * column.share), space.TINY)
                kit.text(text, cell, style, ink, column.align)

        headings = [column.heading for column in table]
        add_row(cut_top(area, HEADING_HEIGHT), headings, CAPTION, theme.muted)
        for index, row in scroll_list(
            kit,
            "records",
            tr("Records"),
            area,
            self._scroll,
            count=self._count,
            row_height=ROW_HEIGHT,
            selected=self._selected_index,
            select=self._select,
        ):
            if record := self._records.get(index):
                star_row(kit, FRect(row.x + space.SMALL, row.y, STARS_WIDTH, row.h), record.stars)
                texts = [column.text_of(index + 1, record) for column in table]
                add_row(row, texts, BODY, theme.muted if record.assists else theme.ink)

    def _note(self) -> str:
        """What the table has no column for."""
        record, notes = self.selected_record, []
        if record and self._cell.kind == SCRAMBLED:
            notes += [puzzle_name(record.puzzle), tr("Minimum {n}", n=record.minimum)]
        if record and record.assists:
            notes.append(tr("Assisted by {what}", what=describe_assists(record.assists)))
        return " · ".join(notes)

    def _add_buttons(self, kit: Kit, row: FRect) -> None:
        record, back = self.selected_record, tr("All records")
        cell = cut_left(row, button_width(kit, back, "previous"))
        button(kit, "back", cell, self._go_back, back, "previous")
        buttons: list[tuple[str, str, Command | None]] = [
            ("delete", tr("Delete"), self._delete if record else None),
            ("replay", tr("Replay"), self._replay if record else None),
            ("start", tr("Play this puzzle"), self._navigator.closing(self._play)),
        ]
        if self._deleted:
            buttons.insert(0, ("restore", tr("Undo delete"), self._restore))
        row = cut_right(row, sum(button_width(kit, label) + space.SMALL for _, label, _ in buttons))
        for id, label, press in buttons:
            cut_left(row, space.SMALL)
            fill = kit.theme.accent if id == "start" else None
            button(kit, id, cut_left(row, button_width(kit, label)), press, label, fill=fill)

    def _select(self, index: int) -> None:
        self._selected_index = index

    def _delete(self) -> None:
        record = self.selected_record
        if record and (timeline := self._leaderboard.timeline(record)) is not None:
            self._deleted, self._is_out_of_date = AddRecord(record, timeline), True
            self._navigator.store.writer.submit(DeleteRecord(record.id))

    def _restore(self) -> None:
        if self._deleted:
            self._navigator.store.writer.submit(self._deleted)
            self._deleted, self._is_out_of_date = None, True
            self._navigator.controls.focus = "records"

    def _replay(self) -> None:
        record, session = self.selected_record, self._navigator.play_session
        self._navigator.close_dialog()
        self._navigator.show_the_game()
        if record and (game := replay_of(record, self._leaderboard.timeline(record) or "")):
            session.replace_game(game)
            session.replay()
        else:
            session.warn(Message("This record's moves are damaged."))

    def _play(self) -> None:
        """The selected record's puzzle; with none, the cell's tower or a new scramble."""
        session, cell = self._navigator.play_session, self._cell
        self._navigator.show_tab("play")
        if self.selected_record:
            session.start(self.selected_record.puzzle)
        elif cell.kind == SCRAMBLED:
            session.start(Puzzle.tower(cell.disks))
            session.scramble()
        else:
            session.start(cell.tower)
