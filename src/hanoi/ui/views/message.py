"""The line above the board, which always says what is going on or what to do next."""

from pygame import FRect

from hanoi.core.puzzle import MAX_DISKS, is_tower
from hanoi.language.catalogue import say, tr
from hanoi.play.debugger import Trace
from hanoi.play.session import Session
from hanoi.play.textbook import Line
from hanoi.ui.actions import ACTIONS, action_button
from hanoi.ui.layout import around
from hanoi.ui.stage import Stage
from hanoi.ui.state import State
from hanoi.ui.theme import Colour
from hanoi.ui.views.board import can_drop, hovered_peg
from hanoi.ui.widgets import RADIUS, Kit


def draw(kit: Kit, state: State, stage: Stage, trace: Trace | None) -> None:
    session, area = state.session, stage.area
    line = FRect(area.x + 24, area.y + 6, area.w - 48, stage.ceiling - area.y - 10)
    words, colour = _message(kit, state, trace)
    kit.paragraph(words, line, 19, colour)
    worth_it = session.dropped and not session.dropped.record
    if worth_it and not (session.timeline.length or session.held or session.notice):
        action = ACTIONS["bring-back"]
        width = kit.button_width(action.label, action.icon)
        button = around((area.centerx, stage.ceiling + 16), width, 36)
        action_button(kit, state, "bring-back", button, fill=kit.theme.card)
        kit.outline(button, kit.theme.line, RADIUS, 1)


def _message(kit: Kit, state: State, trace: Trace | None) -> tuple[str, Colour]:
    session, theme = state.session, kit.theme
    if notice := session.notice:
        return say(notice.message), theme.bad if notice.warning else theme.ink
    if state.trouble:
        return say(state.trouble), theme.bad
    if session.held:
        return _holding(session, session.held, hovered_peg(kit), bool(state.drag)), theme.muted
    if trace and trace.calls:
        return _step(trace), theme.ink
    if session.timeline.solved:
        return _solved(session), theme.good
    return _under_way(session), theme.muted


def _step(trace: Trace) -> str:
    n, source, via, target, _ = trace.calls[-1]
    if trace.line is Line.BASE:
        return tr("Only one disk: move it from {source} to {target}", source=source, target=target)
    if trace.line is Line.MOVE:
        return tr(
            "Step 2 of 3: move disk {n} from {source} to {target}",
            n=n,
            source=source,
            target=target,
        )
    if trace.line is Line.CLEAR:
        return tr(
            "Step 1 of 3: carry {n} smaller {n:disk|disks} out of the way, from {source} to {via}",
            n=n - 1,
            source=source,
            via=via,
        )
    return tr(
        "Step 3 of 3: carry {n} smaller {n:disk|disks} back on top, from {via} to {target}",
        n=n - 1,
        via=via,
        target=target,
    )


def _holding(session: Session, source: str, over: str, dragging: bool) -> str:
    disk = session.held_disk
    if dragging and over and can_drop(session, source, over):
        return tr("Let go to put disk {disk} on {peg}", disk=disk, peg=over)
    return tr("Choose a peg for disk {disk}, or press Esc to put it back", disk=disk)


def _solved(session: Session) -> str:
    moves = session.timeline.cursor
    if not moves:
        return tr("The start is already the goal, so there are no moves")
    if session.game.assists and not session.game.record:
        return tr("Solved in {n} {n:move|moves}. Press Restart to try it yourself.", n=moves)
    return tr("Solved in {n} {n:move|moves}!", n=moves)


def _under_way(session: Session) -> str:
    timeline, puzzle = session.timeline, session.game.puzzle
    monks = puzzle.disks == MAX_DISKS and timeline.minimum == 2**MAX_DISKS - 1
    if monks and (session.playing or not timeline.cursor):
        return tr(
            "Legend says that monks are moving 64 golden disks, and the world ends when they "
            "finish. At a move a second, that takes about 585 billion years."
        )
    if session.playing:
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
