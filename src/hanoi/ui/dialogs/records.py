"""The leaderboard: the puzzles on the left, and one puzzle's records on the right."""

from functools import partial

from pygame import FRect

from hanoi.core import Puzzle
from hanoi.core.message import Message
from hanoi.language import formats
from hanoi.language.catalogue import say, tr
from hanoi.language.names import puzzle_name, puzzle_order
from hanoi.play.records import Record, Tables, describe_assists
from hanoi.play.session import Notice
from hanoi.store import codec
from hanoi.ui.canvas import LEFT, RIGHT
from hanoi.ui.dialogs.frame import titled
from hanoi.ui.layout import cut_bottom, cut_left, cut_right, cut_top
from hanoi.ui.state import State
from hanoi.ui.text import SEMIBOLD
from hanoi.ui.theme import Colour
from hanoi.ui.widgets import Kit

ALWAYS_LISTED = range(3, 8)
ROW = 36


def draw(kit: Kit, state: State) -> None:
    body = titled(kit, state, tr("Records"), 900, 540)
    if (tables := state.writer.tables) is None:
        return
    if state.writer.trouble:
        kit.text(say(state.writer.trouble), cut_bottom(body, 18, 6), 14, kit.theme.bad, align=LEFT)
    puzzle = state.form.puzzle or state.session.game.puzzle
    _overview(kit, state, cut_left(body, body.w * 0.29, 18), tables, puzzle)
    records = tables.get(puzzle, [])
    index = min(state.form.page, len(records) - 1)
    bar = cut_bottom(body, 42, 8)
    if records:
        _table(kit, state, body, records, index)
    else:
        kit.paragraph(
            tr("No records yet. Win a game by hand to make one."), body, 17, kit.theme.muted
        )
    _buttons(kit, state, bar, records[index] if records else None)


def _overview(kit: Kit, state: State, area: FRect, tables: Tables, chosen: Puzzle) -> None:
    theme, form, playing = kit.theme, state.form, state.session.game.puzzle
    if form.listed is None or form.listed[0] is not tables:
        usual = (Puzzle.tower(disks, rules=playing.rules) for disks in ALWAYS_LISTED)
        form.listed = tables, sorted({*tables, *usual, playing, chosen}, key=puzzle_order)
    puzzles = form.listed[1]

    def select(index: int) -> None:
        form.puzzle, form.page = puzzles[index], 0

    current = puzzles.index(chosen)
    for index, row in kit.rows("puzzles", area, len(puzzles), ROW, form.left, current, select):
        best, row = next(iter(tables.get(puzzles[index], [])), None), row.inflate(-16, 0)
        if best and not best.assists:
            kit.icon(
                "star" if best.perfect else "check", cut_right(row, 18, 4).center, 17, theme.good
            )
            word = tr("perfect") if best.perfect else tr("solved")
            if kit.width(puzzle_name(puzzles[index]), 16) < row.w - 54:
                kit.text(word, cut_right(row, 50, 4), 13, theme.good, SEMIBOLD, RIGHT)
        elif best:
            kit.text(tr("assisted"), cut_right(row, 56, 4), 13, theme.muted, SEMIBOLD, RIGHT)
        kit.paragraph(
            puzzle_name(puzzles[index]), row, 16, theme.ink if best else theme.muted, LEFT
        )
    kit.box(FRect(area.right + 8, area.y, 1.4, area.h), theme.line)


def _table(kit: Kit, state: State, area: FRect, records: list[Record], current: int) -> None:
    theme, form, width = kit.theme, state.form, area.w - 30

    def line(row: FRect, cells: list[str], size: float, ink: Colour) -> None:
        row = FRect(row.x + 8, row.y, width, row.h)
        for cell, share in zip(cells, (0.09, 0.33, 0.15, 0.12, 0.12, 0.19), strict=True):
            room = cut_left(row, width * share).inflate(-6, 0)
            kit.text(cell, room, size, ink, align=LEFT if share in (0.09, 0.33) else RIGHT)

    heads = ["#", tr("Name"), tr("Moves"), tr("Undos"), tr("Time"), tr("Date")]
    line(cut_top(area, 26), heads, 14, theme.muted)
    for index, row in kit.rows(
        "records", area, len(records), ROW, form.right, current, form.turn_to
    ):
        record = records[index]
        rank, name = f"{index + 1:,}", record.name or tr("No name")
        if record.assists:
            rank, name = "–", tr("{name} (assisted)", name=name)
        figures = [
            formats.compact(record.moves),
            formats.compact(record.undos),
            formats.clock(record.seconds),
        ]
        line(
            row,
            [rank, name, *figures, record.day],
            16,
            theme.muted if record.assists else theme.ink,
        )


def _buttons(kit: Kit, state: State, bar: FRect, record: Record | None) -> None:
    form = state.form

    def delete(record: Record) -> None:
        form.deleted = record
        state.writer.submit(lambda database: database.delete_record(record.id), read_records=True)

    def restore(record: Record) -> None:
        form.deleted = None
        state.writer.submit(lambda database: database.add_record(record), read_records=True)

    buttons = [
        ("replay", tr("Replay"), record and partial(_replay, state, record)),
        ("delete", tr("Delete"), record and partial(delete, record)),
    ]
    if form.deleted:
        buttons.append(("restore", tr("Undo delete"), partial(restore, form.deleted)))
    room = cut_right(bar, sum(kit.button_width(label) + 8 for _, label, _ in buttons))
    for id, label, press in reversed(buttons):
        fill = kit.theme.accent if id == "replay" else None
        cut_left(room, 8)
        kit.button(id, cut_left(room, kit.button_width(label)), press or None, label, fill=fill)
    if record and record.assists:
        words = tr("Assisted by {what}", what=describe_assists(record.assists))
        kit.paragraph(words, bar, 14, kit.theme.muted, LEFT)


def _replay(state: State, record: Record) -> None:
    state.close()
    try:
        game = codec.replay_of(record)
    except codec.INVALID:
        state.session.notice = Notice(Message("This record's moves are damaged."), warning=True)
        return
    state.session.adopt(game)
    state.session.replay()
