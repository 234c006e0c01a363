"""The Recursion panel: the code, the call stack and the call tree, in step with the board."""

from pygame import FRect

from hanoi.language.catalogue import tr
from hanoi.play import coach, textbook
from hanoi.play.debugger import Trace
from hanoi.play.textbook import Call
from hanoi.ui.actions import STEPS, action_button
from hanoi.ui.canvas import LEFT, RIGHT, Point
from hanoi.ui.layout import around, columns, cut_bottom, cut_left, cut_right, cut_top
from hanoi.ui.state import State
from hanoi.ui.text import BOLD, REGULAR, SEMIBOLD
from hanoi.ui.theme import ink_on
from hanoi.ui.widgets import Kit


def draw(kit: Kit, state: State, area: FRect, trace: Trace | None) -> None:
    if not state.session.game.puzzle.rules.is_classic:
        kit.paragraph(tr("This panel is for the classic rules."), area, 17, kit.theme.muted)
    elif trace:
        # Everything grows with the room, for the back of a classroom.
        row = min(30, max(17, area.h / 17.5))
        buttons = cut_bottom(area, min(42, row * 1.6), 6)
        _code(kit, trace, cut_top(area, row * len(textbook.CODE) + 8, 2), row)
        rows = max(2, min(trace.root.n, int((area.h / row - 2) * 0.45)))
        _stack(kit, trace, cut_top(area, row * (rows + 1)), row, rows)
        _tree(kit, trace, area, row)
        for id, cell in zip(STEPS, columns(buttons, len(STEPS), 6), strict=True):
            action_button(kit, state, id, cell)
    else:
        _subgoals(kit, state, area)


def _code(kit: Kit, trace: Trace, area: FRect, row: float) -> None:
    theme = kit.theme
    kit.box(area, theme.control, 11)
    area = area.inflate(-8, -8)
    for number, code in enumerate(textbook.CODE):
        line, lit = cut_top(area, row), number == trace.line
        ink = theme.on_accent if lit else theme.ink
        if lit:
            kit.box(line, theme.accent, 7)
            kit.icon("play", (line.x + 17, line.centery), row * 0.6, ink)
        cut_left(line, 34 if code.startswith(" ") else 10)
        kit.text(code.strip(), line, _size(row), ink, SEMIBOLD if lit else REGULAR, LEFT)


def _stack(kit: Kit, trace: Trace, area: FRect, row: float, rows: int) -> None:
    theme, heading = kit.theme, cut_top(area, row)
    kit.text(tr("Call stack"), heading, _size(row) * 0.85, theme.muted, SEMIBOLD, LEFT)
    if (above := len(trace.calls) - rows) > 0:
        more = tr("{n} more above", n=above)
        kit.text(more, heading, _size(row) * 0.85, theme.muted, align=RIGHT)
    if not trace.calls:
        kit.text(tr("Every call has returned."), cut_top(area, row), _size(row), theme.good)
    for depth, call in enumerate(trace.calls[-rows:]):
        line, current = cut_top(area, row), call == trace.calls[-1]
        if current:
            kit.box(line, theme.accent_soft, 7)
        line = line.inflate(-20, 0)
        cut_left(line, depth * 12)
        if call.n <= 20:
            progress = f"{trace.done - call.begin:,} / {call.end - call.begin:,}"
            cell = cut_right(line, kit.width(progress, _size(row) * 0.85), 6)
            kit.text(progress, cell, _size(row) * 0.85, theme.muted)
        ink, weight = (theme.accent, SEMIBOLD) if current else (theme.ink, REGULAR)
        kit.text(str(call), line, _size(row), ink, weight, LEFT)


def _tree(kit: Kit, trace: Trace, area: FRect, row: float) -> None:
    """A few levels around the current call. Stubs show that the tree goes on."""
    theme, heading = kit.theme, cut_top(area, row, 2)
    kit.text(tr("Call tree"), heading, _size(row) * 0.85, theme.muted, SEMIBOLD, LEFT)
    _legend(kit, heading, _size(row) * 0.8)
    levels = max(2, min(trace.root.n, int(area.h / (row * 1.02)), 5 if area.w > 400 else 4))
    skipped = max(0, min(len(trace.calls) - levels + 1, trace.root.n - levels))
    top = trace.calls[skipped] if trace.calls else trace.root
    pitch = min(area.h / levels, row * 2)
    radius = min(pitch * 0.46, row * 0.52, area.w / 2**levels - 1.2)

    def branch(call: Call, level: int, centre: Point) -> None:
        for side in (-1, 1) if call.n > 1 else ():
            child = call.child(second=side > 0)
            reach, lit = side * area.w / 2 ** (level + 2), trace.runs(child)
            if level + 1 < levels:
                below = (centre[0] + reach, centre[1] + pitch)
                kit.line(centre, below, theme.accent if lit else theme.peg, 3 if lit else 1.2)
                branch(child, level + 1, below)
            else:
                kit.line(centre, (centre[0] + side * 6, centre[1] + radius + 4), theme.peg, 1.2)
        _node(kit, trace, call, centre, radius)

    centre = (area.centerx, area.y + pitch / 2)
    if skipped:
        kit.line(centre, (centre[0], centre[1] - radius - 6), theme.accent, 3)
    branch(top, 0, centre)


def _node(kit: Kit, trace: Trace, call: Call, centre: Point, radius: float) -> None:
    theme = kit.theme
    if trace.runs(call):
        current = call == trace.calls[-1]
        kit.circle(centre, radius + 1.5, theme.accent)
        kit.circle(centre, radius - 1.2, theme.surface)
        if current:
            kit.circle(centre, radius - 2.6, theme.accent)
        ink = theme.on_accent if current else theme.accent
    elif call.end <= trace.done:
        colour = theme.disk(call.n, trace.root.n)
        kit.box(around(centre, radius * 1.9, radius * 1.9), colour, radius * 0.4)
        ink = ink_on(colour)
    else:
        kit.circle(centre, radius, theme.control)
        ink = theme.muted
    kit.text(str(call.n), around(centre, radius * 1.6, radius), radius * 1.15, ink, BOLD)


def _legend(kit: Kit, line: FRect, size: float) -> None:
    theme, marks = kit.theme, []
    for label in tr("coming"), tr("running"), tr("done"):
        kit.text(label, cut_right(line, kit.width(label, size), 4), size, theme.muted)
        marks.append(cut_right(line, 11, 10).center)
    kit.circle(marks[0], 5.5, theme.line)
    kit.circle(marks[1], 5.5, theme.accent, 2)
    kit.box(around(marks[2], 10, 10), theme.disks[1], 2)


def _subgoals(kit: Kit, state: State, area: FRect) -> None:
    theme, session = kit.theme, state.session
    if session.timeline.solved:
        kit.paragraph(tr("Every disk is where it belongs."), area, 18, theme.good)
        return
    if textbook.first_call(session.game.puzzle):
        button = cut_bottom(area, 42, 6)
        kit.button("return", button, state.debugger.return_to_path, tr("Back to the textbook path"))
    words = tr("The textbook function never reaches this position. The same idea works from here:")
    kit.paragraph(words, cut_top(area, 74, 6), 17, theme.muted, LEFT)
    chain, rows = coach.subgoals(session.timeline.plan()), int(area.h // 38)
    for index, move in enumerate(chain):
        last, line = index == len(chain) - 1, FRect(area.x, area.y, area.w, 36)
        if rows - 2 <= index < len(chain) - 1 and len(chain) > rows:
            if index == rows - 2:
                kit.text("…", cut_top(area, 38), 18, theme.muted)
            continue
        if last:
            kit.box(line, theme.accent_soft, 8)
            words = tr("Now: disk {disk} from {source} to {target}", **move._asdict())
        elif index:
            words = tr("Before that: disk {disk} from {source} to {target}", **move._asdict())
        else:
            words = tr("The aim: disk {disk} from {source} to {target}", **move._asdict())
        kit.text(words, line.inflate(-20, 0), 18, theme.accent if last else theme.ink, align=LEFT)
        cut_top(area, 38)


def _size(row: float) -> float:
    return max(15, row * 0.7)
