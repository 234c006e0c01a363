"""Steps through a program's run as a debugger does, and moves the board along with it."""

from typing import NamedTuple

from hanoi.core import Move
from hanoi.core.board import after
from hanoi.play.session import Session
from hanoi.recursion.trace import Run, Trace


class _Jump(NamedTuple):
    """One press of Into, Over or Out, kept so that Back can undo it."""

    before: Trace
    cursor_before: int
    block: int  # How many disks it carried as one, or 0.


class Stepper:
    """Owns the step that a run is paused at, and the jumps that led there.

    The board decides between which two moves the program is. Several steps lie between two moves,
    and the stepper's own step chooses among them for as long as the board stays where it is.
    """

    def __init__(self, session: Session, run: Run) -> None:
        self.run = run
        self._session = session
        self._step: int | None = None
        self._cursor = 0  # Where the timeline was at that step.
        self._jumps: list[_Jump] = []
        self.trace = self._find_trace()  # None in a position that the program never reaches.

    def _find_trace(self) -> Trace | None:
        """Paused, the line that runs next. Playing, the line whose disk is in the air."""
        timeline = self._session.timeline
        moves = self.run.moves_to_reach(timeline.position)
        if moves is None:
            return None
        if self._step is not None and not self._board_has_moved:
            return self.run.trace(self._step)
        step = self.run.step_after_move(moves)
        if self._session.playback.playing and timeline.cursor and moves:
            disk, source, target = timeline.move(timeline.cursor)
            last_position = after(timeline.position, Move(disk, target, source))
            if self.run.moves_to_reach(last_position) == moves - 1:
                return self.run.trace(step - 1)
        return self.run.trace(step)

    @property
    def trace_of_carry(self) -> Trace | None:
        """The program before the last jump, if that carried a block of disks."""
        if self._jumps and self._jumps[-1].block and not self._board_has_moved:
            return self._jumps[-1].before
        return None

    @property
    def can_step(self) -> bool:
        return self.trace is not None and self.trace.line is not None

    @property
    def can_step_back(self) -> bool:
        return self.trace is not None and self.trace.step > 0

    @property
    def _board_has_moved(self) -> bool:
        return self._session.playback.playing or self._session.timeline.cursor != self._cursor

    def follow_board(self) -> None:
        """If something else has moved the board, forget the step and the jumps, and catch up."""
        if self._board_has_moved:
            self._step = None
            self._jumps.clear()
        self.trace = self._find_trace()

    def step_into(self) -> None:
        if trace := self._pause():
            self._jump(trace, trace.step + 1)

    def step_over(self) -> None:
        """Run the whole line, with any call that it makes."""
        if trace := self._pause():
            next_frames = self.run.trace(trace.step + 1).frames
            if len(next_frames) > len(trace.frames):
                call = next_frames[-1].call
                self._jump(trace, call.steps.stop, block=call.disks)
            else:
                self._jump(trace, trace.step + 1)

    def step_out(self) -> None:
        """Finish the innermost call."""
        if (trace := self._pause()) and trace.frames:
            call = trace.frames[-1].call
            tower_is_whole = trace.moves_made == call.moves.start
            self._jump(trace, call.steps.stop, block=call.disks if tower_is_whole else 0)

    def step_back(self) -> None:
        """Take back the last jump; with none to take back, one step."""
        trace = self._pause()
        if self._jumps:
            jump = self._jumps.pop()
            self._stop_at(jump.before.step, jump.cursor_before, jump.block)
        elif trace and trace.step:
            moves_undone = trace.moves_made - self.run.trace(trace.step - 1).moves_made
            self._stop_at(trace.step - 1, self._session.timeline.cursor - moves_undone)

    def _pause(self) -> Trace | None:
        self.follow_board()
        self._session.interrupt()
        self.trace = self._find_trace()
        return self.trace

    def _jump(self, trace: Trace, step: int, block: int = 0) -> None:
        if trace.line is None:
            return
        cursor = self._session.timeline.cursor
        moves = self.run.trace(step).moves_made - trace.moves_made
        if moves:
            self._session.lay_solution()
        block = block if moves > 1 else 0
        self._jumps.append(_Jump(trace, cursor, block))
        self._stop_at(step, cursor + moves, block)

    def _stop_at(self, step: int, cursor: int, block: int = 0) -> None:
        self._session.seek(cursor, block=block)
        # Stepping back, the player may have come here another way than the program.
        moves = self.run.moves_to_reach(self._session.timeline.position)
        is_on_course = moves == self.run.trace(step).moves_made
        self._step, self._cursor = step if is_on_course else None, cursor
        self.trace = self._find_trace()
