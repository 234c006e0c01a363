"""The board as a part of a screen."""

from pygame import FRect

from hanoi.journey.workshop import Workshop
from hanoi.ui.board import celebration, pieces, scene
from hanoi.ui.board.scene import Scene
from hanoi.ui.state import State
from hanoi.ui.widgets.controls import Control
from hanoi.ui.widgets.kit import Kit

FASTEST_RINGED_SPEED = 200  # Milliseconds a move. Any faster, the rings would only flicker.


def add_columns(kit: Kit, state: State, room: FRect) -> None:
    """Each peg's whole column is its target. Nothing is drawn."""
    stage = state.motion.stage
    assert stage
    for peg in stage.pegs:
        kit.add(Control(f"peg:{peg}", stage.column(peg, room), peg=peg, focusable=False))


def draw_for_play(kit: Kit, state: State, playfield: FRect) -> None:
    stage, seconds = state.motion.stage, state.celebrated_seconds
    assert stage
    with kit.clipped(playfield):
        takes_moves = not isinstance(state.session, Workshop)
        board = Scene(
            state.session, stage, state.motion, takes_moves=takes_moves, celebrated_seconds=seconds
        )
        scene.draw(kit, board)
        if seconds is not None and (win := state.session.wins.unannounced):
            ends_a_chapter = state.journey.level and state.journey.finished_a_chapter
            for peg in stage.pegs if ends_a_chapter else win.record.puzzle.goal[-1]:
                origin = stage.x(peg), stage.rod_top
                celebration.draw_confetti(kit, origin, seconds, win.record.stars)


def draw_for_code(kit: Kit, state: State, playfield: FRect) -> None:
    """With the lit line's disks ringed, and the running call's names for the pegs."""
    stage, trace, playback = state.motion.stage, state.trace, state.session.playback
    assert stage
    call = trace.solver_frames[-1].call if trace and trace.solver_frames else None
    fault = state.shown_program and state.shown_program.fault
    is_a_blur = playback.playing and playback.speed < FASTEST_RINGED_SPEED
    is_ringed = pieces.has_numbers(stage) and not is_a_blur
    board = Scene(
        state.session,
        stage,
        state.motion,
        shows_goal=trace is None,
        ringed_disks=trace.disks if trace and is_ringed else (),
        peg_roles=call.peg_roles if call else None,
        wrong_move=fault[1] if fault else None,
    )
    with kit.clipped(playfield):
        scene.draw(kit, board)
