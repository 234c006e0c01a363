"""The bar of the Code screen. Its scrubber runs over the whole solution."""

from pygame import FRect

from hanoi.ui.drawing import space
from hanoi.ui.drawing.layout import cut_bottom, cut_left, cut_right, inset
from hanoi.ui.screens import transport
from hanoi.ui.screens.action_button import action_button
from hanoi.ui.state import State
from hanoi.ui.widgets.kit import Kit
from hanoi.ui.widgets.plate import plate

HEIGHT = space.CONTROL_HEIGHT + 2 * space.SMALL + space.MEDIUM


def draw(kit: Kit, state: State, area: FRect) -> None:
    session, timeline = state.session, state.session.timeline
    cut_bottom(area, space.MEDIUM)
    bar = inset(area, space.LARGE)
    plate(kit, "bar", bar)
    row = inset(bar, space.SMALL, space.SMALL)
    restart = cut_left(row, transport.PLAY_WIDTH, space.SMALL)
    action_button(kit, state, "restart", restart, labelled=False)
    cut_right(row, space.SMALL)
    speed = cut_right(row, transport.speed_width(kit, state), space.MEDIUM)
    if program := state.shown_program:
        last, wrong = program.moves_listed, program.wrong_move
        marks = [range(wrong, wrong)] if wrong else []
    else:
        last, marks = timeline.length_when_solved if state.trace else timeline.length, []
    transport.draw_scrubber(kit, state, row, last, session.go_to, kit.theme.accent, marks)
    transport.draw_speed(kit, state, speed)
