"""The Recursion panel: the code, the call stack and the call tree, in step with the board."""

from functools import partial

from pygame import FRect

from hanoi.language.catalogue import tr
from hanoi.play import hints
from hanoi.recursion.trace import Call, Trace
from hanoi.ui.drawing.layout import Point, around, columns, cut_bottom, cut_left, cut_right, cut_top
from hanoi.ui.drawing.styles import BODY, LEAD, LEFT, RIGHT, Face, TextStyle
from hanoi.ui.drawing.theme import ink_on
from hanoi.ui.screens.action_button import action_button
from hanoi.ui.state import State
from hanoi.ui.widgets.button import button
from hanoi.ui.widgets.kit import Kit

STEPS = ("step-back", "step-into", "step-over", "step-out")


def draw(kit: Kit, state: State, area: FRect, trace: Trace | None) -> None:
    if not state.session.game.puzzle.rules.is_classic:
        kit.paragraph(tr("This panel is for the classic rules."), area, BODY, kit.theme.muted)
    elif trace and state.stepper:
        root = state.stepper.run.outermost_call
        # Everything grows with the room, for the back of a classroom.
        row = min(30, max(17, area.h / 17.5))
        buttons = cut_bottom(area, min(42, row * 1.6), 6)
        _code(kit, trace, cut_top(area, row * len(trace.source.splitlines()) + 8, 2), row)
        rows = max(2, min(root.disks, int((area.h / row - 2) * 0.45)))
        _stack(kit, trace, cut_top(area, row * (rows + 1)), row, rows)
        _tree(kit, trace, root, area, row)
        for id, cell in zip(STEPS, columns(buttons, len(STEPS), 6), strict=True):
            action_button(kit, state, id, cell)
    else:
        _subgoals(kit, state, area)


def _code(kit: Kit, trace: Trace, area: FRect, row: float) -> None:
    theme = kit.theme
    kit.box(area, theme.control, 11)
    area = area.inflate(-8, -8)
    for number, code in enumerate(trace.source.splitlines()):
        line, lit = cut_top(area, row), number == trace.line
        ink = theme.on_accent if lit else theme.ink
        if lit:
            kit.box(line, theme.accent, 7)
            kit.icon("play", (line.x + 17, line.centery), row * 0.6, ink)
        cut_left(line, 34 if code.startswith(" ") else 10)
        kit.text(
            code.strip(),
            line,
            TextStyle(_size(row), Face.SEMIBOLD if lit else Face.REGULAR),
            ink,
            LEFT,
        )


def _stack(kit: Kit, trace: Trace, area: FRect, row: float, rows: int) -> None:
    theme, heading = kit.theme, cut_top(area, row)
    kit.text(
        tr("Call stack"), heading, TextStyle(_size(row) * 0.85, Face.SEMIBOLD), theme.muted, LEFT
    )
    if (above := len(trace.frames) - rows) > 0:
        more = tr("{n} more above", n=above)
        kit.text(more, heading, TextStyle(_size(row) * 0.85), theme.muted, align=RIGHT)
    if not trace.frames:
        kit.text(
            tr("Every call has returned."), cut_top(area, row), TextStyle(_size(row)), theme.good
        )
    for depth, (call, _) in enumerate(trace.frames[-rows:]):
        line, current = cut_top(area, row), call == trace.frames[-1].call
        if current:
            kit.box(line, theme.accent_soft, 7)
        line = line.inflate(-20, 0)
        cut_left(line, depth * 12)
        if call.disks <= 20:
            first, last = call.moves.start, call.moves.stop
            progress = f"{trace.moves_made - first:,} / {last - first:,}"
            cell = cut_right(line, kit.width(progress, TextStyle(_size(row) * 0.85)), 6)
            kit.text(progress, cell, TextStyle(_size(row) * 0.85), theme.muted)
        ink, weight = (theme.accent, Face.SEMIBOLD) if current else (theme.ink, Face.REGULAR)
        kit.text(call.text, line, TextStyle(_size(row), weight), ink, LEFT)


def _tree(kit: Kit, trace: Trace, root: Call, area: FRect, row: float) -> None:
    """A few levels around the current call. Stubs show that the tree goes on."""
    theme, heading = kit.theme, cut_top(area, row, 2)
    kit.text(
        tr("Call tree"), heading, TextStyle(_size(row) * 0.85, Face.SEMIBOLD), theme.muted, LEFT
    )
    _legend(kit, heading, _size(row) * 0.8)
    levels = max(2, min(root.disks, int(area.h / (row * 1.02)), 5 if area.w > 400 else 4))
    skipped = max(0, min(len(trace.frames) - levels + 1, root.disks - levels))
    top = trace.frames[skipped].call if trace.frames else root
    pitch = min(area.h / levels, row * 2)
    radius = min(pitch * 0.46, row * 0.52, area.w / 2**levels - 1.2)

    def branch(call: Call, level: int, centre: Point) -> None:
        for side, child in zip((-1, 1), call.inner_calls, strict=False):
            reach, lit = side * area.w / 2 ** (level + 2), trace.is_running(child)
            if level + 1 < levels:
                below = (centre[0] + reach, centre[1] + pitch)
                kit.line(centre, below, theme.accent if lit else theme.peg, 3 if lit else 1.2)
                branch(child, level + 1, below)
            else:
                kit.line(centre, (centre[0] + side * 6, centre[1] + radius + 4), theme.peg, 1.2)
        _node(kit, trace, root, call, centre, radius)

    centre = (area.centerx, area.y + pitch / 2)
    if skipped:
        kit.line(centre, (centre[0], centre[1] - radius - 6), theme.accent, 3)
    branch(top, 0, centre)


def _node(kit: Kit, trace: Trace, root: Call, call: Call, centre: Point, radius: float) -> None:
    theme = kit.theme
    if trace.is_running(call):
        current = call == trace.frames[-1].call
        kit.circle(centre, radius + 1.5, theme.accent)
        kit.circle(centre, radius - 1.2, theme.surface)
        if current:
            kit.circle(centre, radius - 2.6, theme.accent)
        ink = theme.on_accent if current else theme.accent
    elif trace.has_returned(call):
        colour = theme.disk(call.disks, root.disks)
        kit.box(around(centre, radius * 1.9, radius * 1.9), colour, radius * 0.4)
        ink = ink_on(colour)
    else:
        kit.circle(centre, radius, theme.control)
        ink = theme.muted
    kit.text(
        str(call.disks),
        around(centre, radius * 1.6, radius),
        TextStyle(radius * 1.15, Face.BOLD),
        ink,
    )


def _legend(kit: Kit, line: FRect, size: float) -> None:
    theme, marks = kit.theme, []
    for label in tr("coming"), tr("running"), tr("done"):
        kit.text(
            label,
            cut_right(line, kit.width(label, TextStyle(size)), 4),
            TextStyle(size),
            theme.muted,
        )
        marks.append(cut_right(line, 11, 10).center)
    kit.circle(marks[0], 5.5, theme.line)
    kit.circle(marks[1], 5.5, theme.accent, 2)
    kit.box(around(marks[2], 10, 10), theme.disks[1], 2)


def _subgoals(kit: Kit, state: State, area: FRect) -> None:
    theme, session = kit.theme, state.session
    if session.timeline.solved:
        kit.paragraph(tr("Every disk is where it belongs."), area, LEAD, theme.good)
        return
    if state.stepper:
        back = partial(session.seek, session.timeline.last_unwasted())
        button(kit, "return", cut_bottom(area, 42, 6), back, tr("Back to the textbook path"))
    words = tr("The textbook function never reaches this position. The same idea works from here:")
    kit.paragraph(words, cut_top(area, 74, 6), BODY, theme.muted, LEFT)
    chain, rows = hints.subgoals(session.timeline.plan()), int(area.h // 38)
    for index, move in enumerate(chain):
        last, line = index == len(chain) - 1, FRect(area.x, area.y, area.w, 36)
        if rows - 2 <= index < len(chain) - 1 and len(chain) > rows:
            if index == rows - 2:
                kit.text("…", cut_top(area, 38), LEAD, theme.muted)
            continue
        if last:
            kit.box(line, theme.accent_soft, 8)
            words = tr("Now: disk {disk} from {source} to {target}", **move._asdict())
        elif index:
            words = tr("Before that: disk {disk} from {source} to {target}", **move._asdict())
        else:
            words = tr("The aim: disk {disk} from {source} to {target}", **move._asdict())
        kit.text(words, line.inflate(-20, 0), LEAD, theme.accent if last else theme.ink, align=LEFT)
        cut_top(area, 38)


def _size(row: float) -> float:
    return max(15, row * 0.7)
