"""The line above the board, which always says what is going on or what to do next."""

from pygame import FRect

from hanoi.core.puzzle import MAX_DISKS, is_tower
from hanoi.language.catalogue import say, tr
from hanoi.play.session import Session
from hanoi.recursion.trace import Trace
from hanoi.ui.board.geometry import Stage
from hanoi.ui.board.scene import can_drop, hovered_peg
from hanoi.ui.drawing.layout import around
from hanoi.ui.drawing.space import CONTROL_RADIUS
from hanoi.ui.drawing.styles import LEAD, TAG
from hanoi.ui.drawing.theme import Colour
from hanoi.ui.input.actions import ACTIONS
from hanoi.ui.screens.action_button import action_button
from hanoi.ui.state import State
from hanoi.ui.widgets.button import button_width
from hanoi.ui.widgets.controls import Control
from hanoi.ui.widgets.kit import Kit


def draw(kit: Kit, state: State, stage: Stage, trace: Trace | None) -> None:
    session, area = state.session, stage.area
    line = FRect(area.x + 24, area.y + 6, area.w - 48, stage.ceiling - area.y - 10)
    words, colour = _message(kit, state, trace)
    kit.paragraph(words, line, LEAD, colour)
    untouched = not (session.timeline.length or session.held_peg or session.notice)
    if session.displaced_a_game and untouched:
        action = ACTIONS["bring-back"]
        width = button_width(kit, action.label, action.icon)
        place = around((area.centerx, stage.ceiling + 16), width, 36)
        action_button(kit, state, "bring-back", place, fill=kit.theme.card)
        kit.outline(place, kit.theme.line, CONTROL_RADIUS, 1)
    if failure := state.store.writer.failure:
        _not_saved_mark(kit, stage, say(failure))


def _not_saved_mark(kit: Kit, stage: Stage, reason: str) -> None:
    label = tr("Not saved")
    mark = FRect(stage.area.x + 14, stage.ceiling, kit.width(label, TAG) + 20, 24)
    kit.box(mark, kit.theme.card, 12)
    kit.outline(mark, kit.theme.bad, 12, 1)
    kit.text(label, mark, TAG, kit.theme.bad)
    kit.add(Control("not-saved", mark, tip=reason))


def _message(kit: Kit, state: State, trace: Trace | None) -> tuple[str, Colour]:
    session, theme = state.session, kit.theme
    if notice := session.notice:
        return say(notice.message), theme.bad if notice.warning else theme.ink
    if state.new_trouble:
        return say(state.new_trouble), theme.bad
    if session.held_peg:
        return _holding(session, session.held_peg, hovered_peg(kit), bool(state.drag)), theme.muted
    if trace and trace.caption:
        return say(trace.caption), theme.ink
    if session.timeline.solved:
        return _solved(session), theme.good
    return _under_way(session), theme.muted


def _holding(session: Session, source: str, over: str, dragging: bool) -> str:
    disk = session.held_disk
    if dragging and over and can_drop(session, source, over):
        return tr("Let go to put disk {disk} on {peg}", disk=disk, peg=over)
    return tr("Choose a peg for disk {disk}, or press Esc to put it back", disk=disk)


def _solved(session: Session) -> str:
    moves = session.timeline.cursor
    if not moves:
        return tr("The start is already the goal, so there are no moves")
    if session.game.assists and not session.game.record_id:
        return tr("Solved in {n} {n:move|moves}. Press Restart to try it yourself.", n=moves)
    return tr("Solved in {n} {n:move|moves}!", n=moves)


def _under_way(session: Session) -> str:
    timeline, puzzle = session.timeline, session.game.puzzle
    monks = puzzle.disks == MAX_DISKS and timeline.minimum == 2**MAX_DISKS - 1
    if monks and (session.playback.playing or not timeline.cursor):
        return tr(
            "Legend says that monks are moving 64 golden disks, and the world ends when they "
            "finish. At a move a second, that takes about 585 billion years."
        )
    if session.playback.playing:
        return tr("Playing. Move a disk yourself to take over.")
    if timeline.cursor < timeline.length:
        return tr("Press Space to play on, or carry on by hand from here.")
    if not is_tower(puzzle.goal):
        aim = tr("Arrange the disks as in the goal below.")
    elif timeline.cursor or not puzzle.is_tower:
        aim = tr("Bring every disk to {peg}.", peg=puzzle.goal[0])
    else:
        aim = tr(
            "Move the whole tower to {peg}, one disk at a time, never a larger on a smaller.",
            peg=puzzle.goal[0],
        )
    if not puzzle.rules.is_free:
        return aim + "\n" + tr("{rule}.", rule=puzzle.rules.summary)
    if timeline.cursor:
        return aim
    keys = ", ".join("1234"[: len(puzzle.rules.pegs)])
    return (
        aim + "\n" + tr("Click one peg and then another, drag a disk, or press {keys}.", keys=keys)
    )
