"""Provides a debugger's Step Into, Step Over, Step Out and Step Back, for a program's run.

A step is one line of the program, and most steps make no move. The stepper keeps the program's
step and the board in agreement, in both directions:

- When the player steps, the stepper moves the board. Step Over on `hanoi(3, …)` makes seven moves.
  They are animated as one "block" of three disks.
- When something else moves the board, such as Undo or playback, `follow_board` finds the step.

The board has a timeline of moves, and is moved by setting its `cursor`, the number of moves made.
"""

from collections.abc import Callable
from typing import NamedTuple

from hanoi.core.puzzle import is_tower
from hanoi.play.session import Session
from hanoi.stepping.board_matching import matching_step, moves_made_by_program
from hanoi.stepping.program_state import ProgramState, SteppableRun


class _Stop(NamedTuple):
    """A step at which the stepper has paused, with the board's cursor at that time."""

    step: int
    cursor: int


class _Jump(NamedTuple):
    """One press of Step Into, Step Over or Step Out, which Step Back can undo."""

    origin: _Stop
    block_size: int  # This many disks were animated as one block. It is 0 if none were.


class Stepper:
    def __init__(
        self, session: Session, run: SteppableRun, supply_moves: Callable[[], None] | None = None
    ) -> None:
        """Start at the step that matches the session's board.

        If the timeline may lack the program's next moves, pass `supply_moves`, which adds them.
        """
        self.run = run
        self._session = session
        self._supply_moves = supply_moves
        # Several steps lie between two moves, so the board alone does not tell the exact step.
        # We remember the step, and the jumps that led to it, until something else moves the board.
        self._last_stop: _Stop | None = None
        self._jumps: list[_Jump] = []
        # The screen shows this. It is None if the program never reaches the board's position.
        self.program_state = self._find_state()

    # The player's commands

    @property
    def can_step(self) -> bool:
        return self.program_state is not None and self.program_state.step < self.run.last_step

    @property
    def can_step_back(self) -> bool:
        return self.program_state is not None and self.program_state.step > 0

    def step_into(self) -> None:
        if state := self._pause():
            self._jump(state, state.step + 1)

    def step_over(self) -> None:
        """Run the whole line, with any call that it makes."""
        state = self._pause()
        if not (state and self.can_step):
            return
        next_frames = self.run.state_at(state.step + 1).frames
        makes_a_call = len(next_frames) > len(state.frames)
        if makes_a_call:
            call = next_frames[-1].call
            step_after_call = call.steps.stop
            self._jump(state, step_after_call, block_size=call.disks)
        else:
            self._jump(state, state.step + 1)

    def step_out(self) -> None:
        """Finish the innermost call."""
        state = self._pause()
        if not (state and state.frames):
            return
        call = state.frames[-1].call
        # The call's disks can move as one block only if none of them has moved yet.
        has_not_moved_yet = state.moves_made == call.moves.start
        step_after_call = call.steps.stop
        self._jump(state, step_after_call, block_size=call.disks if has_not_moved_yet else 0)

    def step_back(self) -> None:
        """Undo the last jump. If there is none, go back by one step."""
        state = self._pause()
        if self._jumps:
            jump = self._jumps.pop()
            self._stop_at(jump.origin, jump.block_size)
        elif state and state.step > 0:
            self.go_to(state.step - 1)

    def go_to(self, step: int) -> None:
        if self._pause():
            self._stop_at(_Stop(step, self._cursor_at(step)))

    def show(self, run: SteppableRun) -> None:
        """Switch to the same run in another programming language, staying at the same step."""
        self.run = run
        self.program_state = self._find_state()

    # Moving the board to match the program

    @property
    def state_before_block_move(self) -> ProgramState | None:
        """Return the state before the last jump if that jump moved a block of disks, or None."""
        if self._jumps and self._jumps[-1].block_size and self._is_board_at_last_stop:
            return self.run.state_at(self._jumps[-1].origin.step)
        return None

    def _pause(self) -> ProgramState | None:
        """Stop playback, and return the state at which the program is paused."""
        self._forget_stops_if_board_moved()
        self._session.interrupt()
        self.program_state = self._find_state()
        return self.program_state

    def _jump(self, state: ProgramState, step: int, block_size: int = 0) -> None:
        """Go forward from `state` to `step`. If possible, move `block_size` disks as one block."""
        if not self.can_step:
            return
        step = min(step, self.run.last_step)
        origin = _Stop(state.step, self._session.timeline.cursor)
        destination = _Stop(step, self._cursor_at(step))
        move_count = destination.cursor - origin.cursor
        if move_count and self._supply_moves:
            self._supply_moves()
        is_a_block_move = move_count > 1 and self._moves_as_a_block(block_size, destination.cursor)
        if not is_a_block_move:
            block_size = 0
        self._jumps.append(_Jump(origin, block_size))
        self._stop_at(destination, block_size)

    def _cursor_at(self, step: int) -> int:
        """Return the cursor, moved on by the moves that the program makes from here to `step`."""
        moves_made_now = moves_made_by_program(self.run, self._session.timeline) or 0
        moves_made_then = self.run.state_at(step).moves_made
        return self._session.timeline.cursor + (moves_made_then - moves_made_now)

    def _moves_as_a_block(self, disks: int, cursor: int) -> bool:
        """Return whether the moves up to `cursor` just carry the `disks` smallest disks to a peg.

        A call in a faulty program may do something else.
        """
        timeline = self._session.timeline
        before = timeline.position  # A position has one peg letter per disk, smallest first.
        after = timeline.position_after(cursor)
        are_towers = disks > 0 and is_tower(before[:disks]) and is_tower(after[:disks])
        larger_disks_stay = before[disks:] == after[disks:]
        return are_towers and larger_disks_stay

    def _stop_at(self, stop: _Stop, block_size: int = 0) -> None:
        self._session.seek(stop.cursor, block_size=block_size)
        self._last_stop = stop
        self.program_state = self._find_state()

    # Finding the step that matches the board

    def follow_board(self) -> None:
        """Update `program_state`. Call this whenever something else may have moved the board."""
        self._forget_stops_if_board_moved()
        self.program_state = self._find_state()

    def _forget_stops_if_board_moved(self) -> None:
        if not self._is_board_at_last_stop:
            self._last_stop = None
            self._jumps.clear()

    @property
    def _is_board_at_last_stop(self) -> bool:
        if not self._last_stop or self._session.playback.playing:
            return False
        return self._session.timeline.cursor == self._last_stop.cursor

    def _find_state(self) -> ProgramState | None:
        """Return the state at the last stop if it fits the board, or else any state that does."""
        timeline = self._session.timeline
        if self._last_stop and self._is_board_at_last_stop:
            state = self.run.state_at(self._last_stop.step)
            # Step Back may have undone a move of the player's own, and so left the program's path.
            if state.moves_made == moves_made_by_program(self.run, timeline):
                return state
        step = matching_step(self.run, timeline, is_playing=self._session.playback.playing)
        return None if step is None else self.run.state_at(step)
