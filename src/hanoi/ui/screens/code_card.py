"""The card of the Code screen: the source, the calls, their tree, and the buttons that step."""

from functools import partial

from pygame import FRect

from hanoi.core import CLASSIC
from hanoi.language.catalogue import tr
from hanoi.play.hints import subgoals
from hanoi.play.settings import CODE_LANGUAGES
from hanoi.ui.drawing import space
from hanoi.ui.drawing.layout import around, columns, cut_bottom, cut_left, cut_top, inset
from hanoi.ui.drawing.styles import BODY, CAPTION, LEAD, LEFT, RIGHT
from hanoi.ui.screens import calls, listing
from hanoi.ui.screens.action_button import action_button
from hanoi.ui.state import State
from hanoi.ui.widgets.button import button, button_width
from hanoi.ui.widgets.choice import Option, choice
from hanoi.ui.widgets.kit import Kit
from hanoi.ui.widgets.plate import plate

STEP_ACTIONS = "step-back", "step-into", "step-over", "step-out"
LISTING_SHARE = 0.6  # The most of the room that the source may take.
HEADER_HEIGHT = 34
LANGUAGES_WIDTH = 270
INTRODUCTION_HEIGHT, SUBGOAL_HEIGHT = 74, 38


def draw(kit: Kit, state: State, area: FRect) -> None:
    plate(kit, "code-card", area)
    body = inset(area, space.MEDIUM, space.MEDIUM)
    trace = state.trace
    if trace and state.stepper and (outermost := state.stepper.run.outermost_call):
        _draw_languages(kit, state, cut_top(body, HEADER_HEIGHT, space.SMALL))
        buttons = cut_bottom(body, space.CONTROL_HEIGHT, space.SMALL)
        style = listing.style_to_fit(kit, trace.source, body.w, body.h * LISTING_SHARE)
        source = cut_top(body, listing.height(trace.source, style), space.TINY)
        listing.draw(kit, source, trace, style, state.listing_scroll)
        calls.draw(kit, inset(body, space.TINY), trace, outermost, style)
        draw_step_buttons(kit, state, buttons)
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


def draw_step_buttons(kit: Kit, state: State, row: FRect) -> None:
    for id, cell in zip(STEP_ACTIONS, columns(row, len(STEP_ACTIONS), space.SMALL), strict=True):
        action_button(kit, state, id, cell)


def _draw_languages(kit: Kit, state: State, row: FRect) -> None:
    options = [Option(language, name) for language, name in CODE_LANGUAGES.items()]
    cell, chosen = cut_left(row, LANGUAGES_WIDTH, space.SMALL), state.settings.code_language
    choice(kit, "code", cell, options, chosen, state.set_code_language, quiet=True)
    invitation = tr("Or drop your own .py file here")
    if kit.width(invitation, CAPTION) <= row.w:
        kit.text(invitation, row, CAPTION, kit.theme.muted, RIGHT)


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
