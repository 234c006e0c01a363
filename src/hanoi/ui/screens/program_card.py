"""The card of the Code screen while it shows a student's own program."""

from pygame import FRect

from hanoi.language.catalogue import say, tr
from hanoi.recursion.program import Program, Remark
from hanoi.recursion.trace import Trace
from hanoi.ui.drawing import space
from hanoi.ui.drawing.layout import cut_bottom, cut_right, cut_top, inset
from hanoi.ui.drawing.styles import BODY, CAPTION, HEADLINE, LABEL, LEFT, RIGHT
from hanoi.ui.screens import calls, listing
from hanoi.ui.screens.action_button import action_button
from hanoi.ui.screens.code_card import HEADER_HEIGHT, draw_step_buttons
from hanoi.ui.state import State
from hanoi.ui.widgets.kit import Kit
from hanoi.ui.widgets.plate import plate

LISTING_SHARE = 0.6  # Of the room that the source and the calls have together.
LOWEST_CALLS = 70  # In less room than this, they are left out.
REMARK_SHARE = 0.36  # The most of the card's height that the remark may take.
WARNING_HEIGHT = 48


def draw(kit: Kit, state: State, area: FRect) -> None:
    program, trace = state.program, state.trace
    assert program
    plate(kit, "code-card", area)
    body = inset(area, space.MEDIUM, space.MEDIUM)
    _draw_header(kit, state, program, cut_top(body, HEADER_HEIGHT, space.SMALL))
    buttons = cut_bottom(body, space.CONTROL_HEIGHT, space.SMALL)
    if trace and program.stepper and program.remark:
        _draw_run(kit, state, body, trace, program.remark)
        draw_step_buttons(kit, state, buttons)
        return
    warning = tr("It will run with your rights, as any program does. Run only code that you trust.")
    kit.paragraph(warning, cut_bottom(body, WARNING_HEIGHT, space.TINY), CAPTION, kit.theme.muted)
    style = listing.style_to_fit(kit, program.listing.source, body.w, body.h)
    listing.draw(kit, body, program.listing, style, state.listing_scroll)
    action_button(kit, state, "run", buttons, fill=kit.theme.accent)


def _draw_header(kit: Kit, state: State, program: Program, row: FRect) -> None:
    for id in ("close-program", "run") if program.stepper else ("close-program",):
        cell = cut_right(row, HEADER_HEIGHT, space.TINY)
        action_button(kit, state, id, cell, labelled=False, fill=kit.theme.surface)
    row = inset(row, space.TINY)
    if program.has_been_run:
        words = tr("running") if program.is_waiting else tr("runs again when you save")
        cell = cut_right(row, min(kit.width(words, CAPTION), row.w / 2), space.SMALL)
        kit.text(words, cell, CAPTION, kit.theme.muted, RIGHT)
    kit.text(program.name, row, HEADLINE, kit.theme.ink, LEFT)


def _draw_run(kit: Kit, state: State, body: FRect, trace: Trace, remark: Remark) -> None:
    stepper = state.shown_stepper
    outermost = stepper and stepper.run.outermost_call
    remark_height = min(_remark_height(kit, remark, body.w), body.h * REMARK_SHARE)
    room = body.h - remark_height - 2 * space.SMALL
    has_calls = outermost is not None and room * (1 - LISTING_SHARE) >= LOWEST_CALLS
    room *= LISTING_SHARE if has_calls else 1
    style = listing.style_to_fit(kit, trace.source, body.w, room)
    area = cut_top(body, listing.height_within(trace.source, style, room), space.SMALL)
    is_at_fault = bool(state.program and state.program.fault)
    marked = remark.line - 1 if remark.line else None
    listing.draw(kit, area, trace, style, state.listing_scroll, marked, shows_marked=is_at_fault)
    _draw_remark(kit, cut_top(body, remark_height, space.TINY), remark)
    if outermost and has_calls:
        calls.draw(kit, inset(body, space.TINY), trace, outermost, style)


def _remark_height(kit: Kit, remark: Remark, width: float) -> float:
    width -= 2 * space.MEDIUM
    advice = kit.height(say(remark.advice), width, BODY) if remark.advice else 0
    return kit.height(say(remark.headline), width, LABEL) + advice + 2 * space.SMALL


def _draw_remark(kit: Kit, area: FRect, remark: Remark) -> None:
    theme, headline = kit.theme, say(remark.headline)
    kit.box(area, theme.listing if remark.is_good else theme.bad_soft, space.CONTROL_RADIUS)
    body = inset(area, space.MEDIUM, space.SMALL)
    needed = _remark_height(kit, remark, area.w) - 2 * space.SMALL
    top = cut_top(body, body.h * kit.height(headline, body.w, LABEL) / needed)
    kit.paragraph(headline, top, LABEL, theme.good if remark.is_good else theme.bad, LEFT)
    if remark.advice:
        kit.paragraph(say(remark.advice), body, BODY, theme.ink, LEFT)
