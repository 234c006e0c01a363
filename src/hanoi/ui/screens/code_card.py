"""The card of the Code screen: the source, the calls, their tree, and the buttons that step."""

from functools import partial

from pygame import FRect

from hanoi.core import CLASSIC
from hanoi.language.catalogue import tr
from hanoi.play.hints import subgoals
from hanoi.recursion.trace import Call, Trace
from hanoi.ui.drawing import space
from hanoi.ui.drawing.layout import around, columns, cut_bottom, cut_left, cut_top, inset
from hanoi.ui.drawing.styles import BODY, CAPTION, CODE, LEAD, LEFT, RIGHT, TAG, TextStyle
from hanoi.ui.screens import call_tree, listing
from hanoi.ui.screens.action_button import action_button
from hanoi.ui.state import State
from hanoi.ui.widgets.button import button, button_width
from hanoi.ui.widgets.kit import Kit
from hanoi.ui.widgets.plate import plate

STEP_ACTIONS = "step-back", "step-into", "step-over", "step-out"
LISTING_SHARE = 0.46  # The most of the card's height that the source may take.
HEADING_HEIGHT = 26
CALL_PITCH, CALL_INDENT, CALL_SHRINK = 1.45, 8, 0.92  # The last is of the source's size.
MOST_CALLS_ABOVE_TREE, LOWEST_WIDE_TREE = 6, 150
STACK_SHARE = 0.58  # Of the width, where the tree stands beside it.
INTRODUCTION_HEIGHT, SUBGOAL_HEIGHT = 74, 38


def draw(kit: Kit, state: State, area: FRect) -> None:
    plate(kit, "code-card", area)
    body = inset(area, space.MEDIUM, space.MEDIUM)
    trace = state.trace
    if trace and state.stepper:
        buttons = cut_bottom(body, space.CONTROL_HEIGHT, space.SMALL)
        _draw_program(kit, body, trace, state.stepper.run.outermost_call)
        for id, cell in zip(STEP_ACTIONS, columns(buttons, 4, space.SMALL), strict=True):
            action_button(kit, state, id, cell)
    elif state.session.game.puzzle.rules.is_classic:
        _draw_subgoals(kit, state, body)
    else:
        start = partial(state.session.set_rules, CLASSIC)
        label = tr("Switch to Classic")
        place = around(body.center, button_width(kit, label), space.CONTROL_HEIGHT)
        above = FRect(body.x, place.y - INTRODUCTION_HEIGHT, body.w, INTRODUCTION_HEIGHT)
        words = tr("The function on this screen is for the classic rules.")
        kit.paragraph(words, above, LEAD, kit.theme.muted)
        button(kit, "classic", place, start, label, fill=kit.theme.accent)


def _draw_program(kit: Kit, body: FRect, trace: Trace, outermost: Call) -> None:
    style = listing.style_to_fit(kit, trace.source, body.w, body.h * LISTING_SHARE)
    listing.draw(kit, cut_top(body, listing.height(trace.source, style), space.TINY), trace, style)
    body = inset(body, space.TINY)
    call_style = CODE.sized(style.size * CALL_SHRINK)
    rows = min(outermost.disks, MOST_CALLS_ABOVE_TREE)
    stack_height = HEADING_HEIGHT + rows * call_style.size * CALL_PITCH
    if body.h - stack_height >= LOWEST_WIDE_TREE:
        stack = cut_top(body, stack_height, space.TINY)
    else:
        stack = cut_left(body, body.w * STACK_SHARE, space.LARGE)
    _draw_stack(kit, stack, trace, call_style)
    kit.text(tr("Call tree"), cut_top(body, HEADING_HEIGHT), TAG, kit.theme.muted, LEFT)
    call_tree.draw(kit, body, trace, outermost)


def _draw_stack(kit: Kit, area: FRect, trace: Trace, style: TextStyle) -> None:
    """The innermost calls that there is room for, each indented under its caller."""
    theme, heading = kit.theme, cut_top(area, HEADING_HEIGHT)
    pitch = style.size * CALL_PITCH
    shown = trace.frames[-max(1, int(area.h / pitch + 0.01)) :]
    kit.text(tr("Call stack"), heading, TAG, theme.muted, LEFT)
    if above := len(trace.frames) - len(shown):
        kit.text(tr("{n} more above", n=above), heading, CAPTION, theme.muted, RIGHT)
    if not shown:
        kit.text(tr("Every call has returned."), cut_top(area, pitch), BODY, theme.good, LEFT)
    for depth, frame in enumerate(shown):
        row, is_running = cut_top(area, pitch), frame is shown[-1]
        if is_running:
            kit.box(row, theme.accent_soft, space.INNER_RADIUS)
        cut_left(row, space.SMALL + depth * CALL_INDENT)
        kit.text(frame.call.text, row, style, theme.accent if is_running else theme.ink, LEFT)


def _draw_subgoals(kit: Kit, state: State, area: FRect) -> None:
    """In a position that the function never reaches: the same idea, from here."""
    theme, session = kit.theme, state.session
    if session.timeline.solved:
        kit.paragraph(tr("Every disk is where it belongs."), area, LEAD, theme.good)
        return
    if state.stepper:
        back = partial(session.seek, session.timeline.last_unwasted())
        cell = cut_bottom(area, space.CONTROL_HEIGHT, space.SMALL)
        button(kit, "return", cell, back, tr("Back to the textbook path"))
    words = tr("The textbook function never reaches this position. The same idea works from here:")
    introduction = inset(cut_top(area, INTRODUCTION_HEIGHT), space.SMALL)
    kit.paragraph(words, introduction, BODY, theme.muted, LEFT)

    *aims, now = (subgoal.move._asdict() for subgoal in subgoals(session.timeline.puzzle_left))
    lines = [tr("The aim: disk {disk} from {source} to {target}", **aim) for aim in aims[:1]]
    lines += [tr("Before that: disk {disk} from {source} to {target}", **aim) for aim in aims[1:]]
    room = int(area.h // SUBGOAL_HEIGHT) - 1
    if len(lines) > room:
        lines[room - 1 :] = ["…"]
    for line in lines:
        kit.text(line, inset(cut_top(area, SUBGOAL_HEIGHT), space.SMALL), LEAD, theme.ink, LEFT)
    row = cut_top(area, SUBGOAL_HEIGHT)
    kit.box(row, theme.accent_soft, space.INNER_RADIUS)
    line = tr("Now: disk {disk} from {source} to {target}", **now)
    kit.text(line, inset(row, space.SMALL), LEAD, theme.accent, LEFT)
