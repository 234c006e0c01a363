"""Steps through a program's run as a debugger does, and moves the board along with it."""

from collections.abc import Callable
from typing import NamedTuple

from hanoi.core import Move
from hanoi.core.board import after
from hanoi.core.puzzle import is_tower
from hanoi.play.session import Session
from hanoi.stepping.program_state import ProgramState, SteppableRun


class _Jump(NamedTuple):
    """One press of Into, Over or Out, kept so that Back can undo it."""

    before: ProgramState
    cursor_before: int
    block: int  # How many disks it carried as one, or 0.


class Stepper:
    """Owns the step that a run is paused at, and the jumps that led there.

    The board decides between which two moves the program is. Several steps lie between two moves,
    and the stepper's own step chooses among them for as long as the board stays where it is.
    """

    def __init__(
        self, session: Session, run: SteppableRun, lay_moves: Callable[[], None] | None = None
    ) -> None:
        """`lay_moves` puts the run's moves ahead of the cursor, unless they lie there already."""
        self._lay_moves = lay_moves
        self.run = run
        self._session = session
        self._step: int | None = None
        self._cursor = 0  # Where the timeline was at that step.
        self._jumps: list[_Jump] = []
        self.trace = self._find_trace()  # None in a position that the program never reaches.

    def _find_trace(self) -> ProgramState | None:
        """Paused, the line that runs next. Playing, the line whose disk is in the air."""
        timeline, moves = self._session.timeline, self._moves_made
        if moves is None:
            return None
        if self._step is not None and not self._board_has_moved:
            return self.run.trace(self._step)
        if self._session.playback.playing and timeline.cursor and moves:
            disk, source, target = timeline.move(timeline.cursor)
            last_position = after(timeline.position, Move(disk, target, source))
            if self.run.moves_to_reach(last_position, timeline.cursor - 1) == moves - 1:
                return self.run.trace(self.run.step_of_move(moves))
        return self.run.trace(self.run.step_after_move(moves))

    @property
    def _moves_made(self) -> int | None:
        """By the program, when it has the board as it is."""
        timeline = self._session.timeline
        return self.run.moves_to_reach(timeline.position, timeline.cursor)

    @property
    def trace_of_carry(self) -> ProgramState | None:
        """The program before the last jump, if that carried a block of disks."""
        if self._jumps and self._jumps[-1].block and not self._board_has_moved:
            return self._jumps[-1].before
        return None

    @property
    def can_step(self) -> bool:
        return self.trace is not None and self.trace.step < self.run.last_step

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

    def go_to(self, step: int) -> None:
        if self._pause():
            self._stop_at(step, self._session.timeline.cursor + self._moves_until(step))

    def show(self, run: SteppableRun) -> None:
        """The same run in another language."""
        self.run = run
        self.trace = self._find_trace()
        self._jumps = [jump._replace(before=run.trace(jump.before.step)) for jump in self._jumps]

    def step_into(self) -> None:
        if trace := self._pause():
            self._jump(trace, trace.step + 1)

    def step_over(self) -> None:
        """Run the whole line, with any call that it makes."""
        if (trace := self._pause()) and self.can_step:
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
            self.go_to(trace.step - 1)

    def _pause(self) -> ProgramState | None:
        self.follow_board()
        self._session.interrupt()
        self.trace = self._find_trace()
        return self.trace

    def _moves_until(self, step: int) -> int:
        """From the board as it is. It is negative for an earlier step."""
        return self.run.trace(step).moves_made - (self._moves_made or 0)

    def _jump(self, trace: ProgramState, step: int, block: int = 0) -> None:
        if not self.can_step:
            return
        step, cursor = min(step, self.run.last_step), self._session.timeline.cursor
        moves = self._moves_until(step)
        if moves and self._lay_moves:
            self._lay_moves()
        carries_the_block = moves > 1 and self._carries_tower(block, moves)
        self._jumps.append(_Jump(trace, cursor, block if carries_the_block else 0))
        self._stop_at(step, cursor + moves, self._jumps[-1].block)

    def _carries_tower(self, disks: int, moves: int) -> bool:
        """Whether the next moves carry just these disks as a tower, as a slip may not."""
        timeline = self._session.timeline
        before, later = timeline.position, timeline.position_after(timeline.cursor + moves)
        are_towers = disks > 0 and is_tower(before[:disks]) and is_tower(later[:disks])
        return are_towers and before[disks:] == later[disks:]

    def _stop_at(self, step: int, cursor: int, block: int = 0) -> None:
        self._session.seek(cursor, block=block)
        # Stepping back, the player may have come here another way than the program.
        is_on_course = self._moves_made == self.run.trace(step).moves_made
        self._step, self._cursor = step if is_on_course else None, cursor
        self.trace = self._find_trace()
