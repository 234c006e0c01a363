"""The leaderboard: the puzzles on the left, and one puzzle's records on the right."""

from typing import NamedTuple

from pygame import FRect

from hanoi.core import Puzzle
from hanoi.core.message import Message
from hanoi.language import formats
from hanoi.language.catalogue import say, tr
from hanoi.language.names import puzzle_name, puzzle_order
from hanoi.play.game import describe_assists
from hanoi.play.wins import Record
from hanoi.store.record_rows import AddRecord, DeleteRecord, replay_of
from hanoi.ui.drawing.layout import cut_bottom, cut_left, cut_right, cut_top
from hanoi.ui.drawing.styles import BODY, CAPTION, LEFT, RIGHT, TAG, TextStyle
from hanoi.ui.drawing.theme import Colour
from hanoi.ui.state import State
from hanoi.ui.widgets.button import button, button_width
from hanoi.ui.widgets.dialog import Dialog, titled_card
from hanoi.ui.widgets.kit import Kit
from hanoi.ui.widgets.scroll_list import Scroll, scroll_list

ALWAYS_LISTED = range(3, 8)
ROW = 36
PAGE = 14  # More rows than the dialog has room for.
COLUMNS = ((0.09, LEFT), (0.33, LEFT), (0.15, RIGHT), (0.12, RIGHT), (0.12, RIGHT), (0.19, RIGHT))


class _View(NamedTuple):
    """What decides which rows have to be read."""

    puzzle: int
    first_puzzle: int
    record: int
    first_record: int
    all_written: bool


class RecordsDialog(Dialog):
    """Owns the selection, the rows in view, and the record last deleted."""

    action_id = "records"
    first_focus = "puzzles"

    def __init__(self, state: State) -> None:
        self._state = state
        self._leaderboard = state.store.leaderboard
        playing = state.session.game.puzzle
        usual = (Puzzle.tower(disks, rules=playing.rules) for disks in ALWAYS_LISTED)
        self._puzzles = sorted({playing, *usual, *self._leaderboard.puzzles()}, key=puzzle_order)
        self._puzzle_index = self._puzzles.index(playing)
        self._record_index = 0
        self._puzzle_scroll = Scroll(top=max(0, self._puzzle_index - PAGE // 2))
        self._record_scroll = Scroll()
        self._deleted: AddRecord | None = None
        self._view: _View | None = None
        self._count = 0
        self._records: dict[int, Record | None] = {}
        self._best: dict[int, Record | None] = {}

    @property
    def selected_record(self) -> Record | None:
        return self._records.get(self._record_index)

    def update(self) -> None:
        view = _View(
            self._puzzle_index,
            self._puzzle_scroll.top,
            self._record_index,
            self._record_scroll.top,
            not self._state.store.writer.waiting,
        )
        if view == self._view:
            return
        self._view, puzzle, page = view, self._puzzles[view.puzzle], self._leaderboard.page
        self._count = self._leaderboard.count(puzzle)
        self._record_index = max(0, min(view.record, self._count - 1))
        first = max(0, view.first_record - PAGE)
        self._records = dict(enumerate(page(puzzle, first, 2 * PAGE), first))
        self._records |= enumerate(page(puzzle, self._record_index, 1), self._record_index)
        first = max(0, view.first_puzzle - PAGE)
        self._best = {
            index: next(iter(page(listed, 0, 1)), None)
            for index, listed in enumerate(self._puzzles[first : first + 2 * PAGE], first)
        }

    def draw(self, kit: Kit) -> None:
        body = titled_card(kit, tr("Records"), 900, 540, self._state.close)
        if failure := self._state.store.writer.failure:
            kit.text(say(failure), cut_bottom(body, 18, 6), CAPTION, kit.theme.bad, LEFT)
        self._draw_puzzles(kit, cut_left(body, body.w * 0.29, 18))
        bar = cut_bottom(body, 42, 8)
        if self._count:
            self._draw_table(kit, body)
        else:
            words = tr("No records yet. Win a game by hand to make one.")
            kit.paragraph(words, body, BODY, kit.theme.muted)
        self._draw_buttons(kit, bar)

    def _draw_puzzles(self, kit: Kit, area: FRect) -> None:
        theme = kit.theme
        for index, row in scroll_list(
            kit,
            "puzzles",
            area,
            self._puzzle_scroll,
            count=len(self._puzzles),
            row_height=ROW,
            selected=self._puzzle_index,
            select=self._select_puzzle,
        ):
            best, row = self._best.get(index), row.inflate(-16, 0)
            name = puzzle_name(self._puzzles[index])
            if best and not best.assists:
                icon = "star" if best.perfect else "check"
                kit.icon(icon, cut_right(row, 18, 4).center, 17, theme.good)
                word = tr("perfect") if best.perfect else tr("solved")
                if kit.width(name, BODY) < row.w - 54:
                    kit.text(word, cut_right(row, 50, 4), TAG, theme.good, RIGHT)
            elif best:
                kit.text(tr("assisted"), cut_right(row, 56, 4), TAG, theme.muted, RIGHT)
            kit.paragraph(name, row, BODY, theme.ink if best else theme.muted, LEFT)
        kit.box(FRect(area.right + 8, area.y, 1.4, area.h), theme.line)

    def _draw_table(self, kit: Kit, area: FRect) -> None:
        theme, width = kit.theme, area.w - 30

        def line(row: FRect, cells: list[str], style: TextStyle, ink: Colour) -> None:
            row = FRect(row.x + 8, row.y, width, row.h)
            for cell, (share, align) in zip(cells, COLUMNS, strict=True):
                kit.text(cell, cut_left(row, width * share).inflate(-6, 0), style, ink, align)

        heads = ["#", tr("Name"), tr("Moves"), tr("Undos"), tr("Time"), tr("Date")]
        line(cut_top(area, 26), heads, CAPTION, theme.muted)
        for index, row in scroll_list(
            kit,
            "records",
            area,
            self._record_scroll,
            count=self._count,
            row_height=ROW,
            selected=self._record_index,
            select=self._select_record,
        ):
            if record := self._records.get(index):
                line(row, _cells(index, record), BODY, theme.muted if record.assists else theme.ink)

    def _draw_buttons(self, kit: Kit, bar: FRect) -> None:
        record = self.selected_record
        buttons = [
            ("replay", tr("Replay"), self._replay if record else None),
            ("delete", tr("Delete"), self._delete if record else None),
        ]
        if self._deleted:
            buttons.append(("restore", tr("Undo delete"), self._restore))
        room = cut_right(bar, sum(button_width(kit, label) + 8 for _, label, _ in buttons))
        for id, label, press in reversed(buttons):
            fill = kit.theme.accent if id == "replay" else None
            cut_left(room, 8)
            button(kit, id, cut_left(room, button_width(kit, label)), press, label, fill=fill)
        if record and record.assists:
            words = tr("Assisted by {what}", what=describe_assists(record.assists))
            kit.paragraph(words, bar, CAPTION, kit.theme.muted, LEFT)

    def _select_puzzle(self, index: int) -> None:
        self._puzzle_index, self._record_index, self._record_scroll = index, 0, Scroll()

    def _select_record(self, index: int) -> None:
        self._record_index = index

    def _delete(self) -> None:
        record = self.selected_record
        if record and (timeline := self._leaderboard.timeline(record)) is not None:
            self._deleted, self._view = AddRecord(record, timeline), None
            self._state.store.writer.submit(DeleteRecord(record.id))

    def _restore(self) -> None:
        if self._deleted:
            self._state.store.writer.submit(self._deleted)
            self._deleted = self._view = None

    def _replay(self) -> None:
        record, session = self.selected_record, self._state.session
        self._state.close()
        if record and (game := replay_of(record, self._leaderboard.timeline(record) or "")):
            session.adopt(game)
            session.replay()
        else:
            session.warn(Message("This record's moves are damaged."))


def _cells(index: int, record: Record) -> list[str]:
    rank, name = f"{index + 1:,}", record.name or tr("No name")
    if record.assists:
        rank, name = "–", tr("{name} (assisted)", name=name)
    moves, undos = formats.compact(record.moves), formats.compact(record.undos)
    return [rank, name, moves, undos, formats.clock(record.seconds), formats.day(record.date)]
