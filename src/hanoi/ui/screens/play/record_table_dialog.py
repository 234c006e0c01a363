"""Shows a table of the records (stored wins) for one kind of puzzle and one number of disks.

It is opened from a cell of `RecordsDialog`. The player can replay or delete a record, or play its
puzzle.
"""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from hanoi.core import Puzzle
from hanoi.core.message import Message, Plural
from hanoi.core.rules import RULES
from hanoi.language import formats
from hanoi.language.catalogue import localised, tr, translate
from hanoi.language.names import puzzle_name
from hanoi.play.game import describe_assists
from hanoi.play.wins import SCRAMBLED, Record
from hanoi.store.database.data_file import UNREADABLE
from hanoi.store.database.record_rows import AddRecord, DeleteRecord, replay_of
from hanoi.store.records import RecordGroup
from hanoi.ui.screens.parts.star_row import star_row
from hanoi.ui.screens.play.record_cache import RecordCache
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import inset, pop_bottom, pop_left, pop_right, pop_top
from hanoi.ui.toolkit.drawing.styles import BODY, CAPTION, LEFT, RIGHT, TextStyle
from hanoi.ui.toolkit.drawing.theme import Colour
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.controls import Command
from hanoi.ui.toolkit.widgets.dialog import Dialog, titled_card
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.scroll_list import scroll_list
from hanoi.ui.toolkit.widgets.scrolling import BAR_WIDTH, ScrollPosition

WIDTH = 820
HEIGHT = 544
HEADING_HEIGHT = 26
ROW_HEIGHT = 36
NOTE_HEIGHT = 24
STARS_WIDTH = 60


class RecordColumn(NamedTuple):
    heading: str
    width_share: float  # The shares of all columns add up to 1.
    align: float
    text_of: Callable[[int, Record], str]  # It is given the row's number and its record.


def kind_name(kind: str) -> str:
    return tr("Scrambled") if kind == SCRAMBLED else translate(RULES[kind].title)


def _rank_text(row_number: int, record: Record) -> str:
    """Return the rank, or a dash for a win with help, which is not ranked."""
    return "–" if record.assists else localised(row_number)


class RecordTableDialog(Dialog):
    action_id = "records"
    first_focus = "records"

    def __init__(self, navigator: Navigator, group: RecordGroup, go_back: Command) -> None:
        self._navigator = navigator
        self._leaderboard = navigator.store.leaderboard
        self._group = group
        self._go_back = go_back
        self._scroll = ScrollPosition()
        self._selected_index = 0
        self._cache = RecordCache(navigator.store, group)
        # This maps each deleted record's id to the change that restores it, oldest first.
        self._deleted: dict[str, AddRecord] = {}

    @property
    def _selected_record(self) -> Record | None:
        return self._cache.rows.get(self._selected_index)

    def update(self) -> bool:
        """Read records from the database if that is needed, and return whether any were read."""
        has_read = self._cache.update(self._scroll.top, self._selected_index)
        self._selected_index = self._cache.nearest_index(self._selected_index)
        return has_read

    def use_key(self, chord: str) -> bool:
        if chord not in ("esc", "backspace"):
            return False
        self._go_back()
        return True

    def lay_out(self, kit: Kit) -> None:
        self.update()  # The rows in view may have changed in this very frame.
        size = translate(Plural("{n} disk", "{n} disks", n=self._group.disks))
        title = f"{kind_name(self._group.kind)} · {size}"
        body = titled_card(kit, title, WIDTH, HEIGHT, self._navigator.close_dialog)
        buttons = pop_bottom(body, space.CONTROL_HEIGHT, space.TINY)
        note_line = pop_bottom(body, NOTE_HEIGHT)
        kit.text(self._note(), note_line, CAPTION, kit.theme.muted, LEFT)
        if self._cache.count:
            self._draw_table(kit, body)
        elif self._navigator.store.file.is_unreadable:
            kit.paragraph(translate(UNREADABLE), body, BODY, kit.theme.bad)
        else:
            words = tr("No records yet. Win a game by hand to make one.")
            kit.paragraph(words, body, BODY, kit.theme.muted)
        self._draw_buttons(kit, buttons)

    def _columns(self) -> list[RecordColumn]:
        if self._group.kind == SCRAMBLED:
            # Each seed is a different puzzle, so these records cannot be ranked together.
            first = RecordColumn(tr("Seed"), 0.16, LEFT, lambda _, r: r.puzzle.seed or "–")
            name_share = 0.27
        else:
            first = RecordColumn("#", 0.1, LEFT, _rank_text)
            name_share = 0.33
        return [
            first,
            RecordColumn(tr("Name"), name_share, LEFT, lambda _, r: r.name or tr("No name")),
            RecordColumn(tr("Moves"), 0.14, RIGHT, lambda _, r: formats.compact(r.moves)),
            RecordColumn(tr("Undos"), 0.12, RIGHT, lambda _, r: formats.compact(r.undos)),
            RecordColumn(tr("Time"), 0.13, RIGHT, lambda _, r: formats.clock_in_tenths(r.seconds)),
            RecordColumn(tr("Date"), 0.18, RIGHT, lambda _, r: localised(formats.day(r.date))),
        ]

    def _draw_table(self, kit: Kit, area: FRect) -> None:
        theme = kit.theme
        columns = self._columns()
        # A row has its stars on the left, then the columns of text, then room for the scroll bar.
        indent = STARS_WIDTH + space.HUGE
        texts_width = area.w - indent - space.SMALL - BAR_WIDTH

        def draw_texts(row: FRect, texts: list[str], style: TextStyle, ink: Colour) -> None:
            right_of_stars = FRect(row.x + indent, row.y, texts_width, row.h)
            for text, column in zip(texts, columns, strict=True):
                cell = pop_left(right_of_stars, texts_width * column.width_share)
                kit.text(text, inset(cell, space.TINY), style, ink, column.align)

        heading_row = pop_top(area, HEADING_HEIGHT)
        headings = [column.heading for column in columns]
        draw_texts(heading_row, headings, CAPTION, theme.muted)
        visible_rows = scroll_list(
            kit,
            "records",
            tr("Records"),
            area,
            self._scroll,
            count=self._cache.count,
            row_height=ROW_HEIGHT,
            selected=self._selected_index,
            select=self._select,
        )
        for index, row in visible_rows:
            if record := self._cache.rows.get(index):
                star_row(kit, FRect(row.x + space.SMALL, row.y, STARS_WIDTH, row.h), record.stars)
                texts = [column.text_of(index + 1, record) for column in columns]
                draw_texts(row, texts, BODY, theme.muted if record.assists else theme.ink)

    def _note(self) -> str:
        """Return the details of the selected record for which the table has no column."""
        record = self._selected_record
        notes = []
        if record and self._group.kind == SCRAMBLED:
            notes += [puzzle_name(record.puzzle), tr("Minimum {n}", n=record.minimum)]
        if record and record.assists:
            notes.append(tr("Assisted by {what}", what=describe_assists(record.assists)))
        return " · ".join(notes)

    def _draw_buttons(self, kit: Kit, row: FRect) -> None:
        record = self._selected_record
        back = tr("All records")
        cell = pop_left(row, button_width(kit, back, "previous"))
        button(kit, "back", cell, self._go_back, back, "previous")
        buttons: list[tuple[str, str, Command | None]] = [
            ("delete", tr("Delete"), self._delete if record else None),
            ("replay", tr("Replay"), self._replay if record else None),
            ("start", tr("Play this puzzle"), self._navigator.close_dialog_then(self._play)),
        ]
        if self._deleted:
            buttons.insert(0, ("restore", tr("Undo delete"), self._restore))
        total_width = sum(button_width(kit, label) + space.SMALL for _, label, _ in buttons)
        right_end = pop_right(row, total_width)
        for id, label, press in buttons:
            pop_left(right_end, space.SMALL)  # This leaves a gap before the button.
            cell = pop_left(right_end, button_width(kit, label))
            fill = kit.theme.accent if id == "start" else None
            button(kit, id, cell, press, label, fill=fill)

    def _select(self, index: int) -> None:
        self._selected_index = index

    def _delete(self) -> None:
        record = self._selected_record
        if not record:
            return
        self._cache.expect_a_change()  # If the file cannot be read, the table will then say so.
        stored_moves = self._leaderboard.timeline(record)
        if stored_moves is not None:  # Without its moves, "Undo delete" could not restore it.
            self._deleted[record.id] = AddRecord(record, stored_moves)
            self._navigator.store.writer.submit(DeleteRecord(record.id))

    def _restore(self) -> None:
        if self._deleted:
            _id, add_latest_record = self._deleted.popitem()
            self._navigator.store.writer.submit(add_latest_record)
            self._cache.expect_a_change()
            self._navigator.controls.focused_id = "records"

    def _replay(self) -> None:
        record = self._selected_record
        session = self._navigator.play_session
        self._navigator.close_dialog()
        self._navigator.show_the_game()
        game = None
        if record:
            stored_moves = self._leaderboard.timeline(record) or ""
            game = replay_of(record, stored_moves)
        if game:
            session.replace_game(game)
            session.replay()
        elif self._navigator.store.file.is_unreadable:
            session.warn(UNREADABLE)
        else:
            session.warn(Message("This record's moves are damaged."))

    def _play(self) -> None:
        """Start the selected record's puzzle. With no record, start a new puzzle of this group."""
        session = self._navigator.play_session
        group = self._group
        self._navigator.show_tab("play")
        if self._selected_record:
            session.start(self._selected_record.puzzle)
        elif group.kind == SCRAMBLED:
            session.start(Puzzle.tower(group.disks))
            session.scramble()
        else:
            session.start(group.tower)
