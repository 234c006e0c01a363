"""Steps through a program's run as a debugger does, and moves the board along with it.

A "step" is one line that the program runs. The board has its own list of moves, and its "cursor" is
the number of them that have been made. The player can also move that cursor directly, by playback
or Undo, and the stepper then follows the board.

A "jump" is one press of Step Into, Step Over or Step Out, and may cover many steps. If it takes a
whole tower of 3 disks to another peg, they fly there together, and its "block" is 3.
"""

from collections.abc import Callable
from typing import NamedTuple

from hanoi.core import Move
from hanoi.core.board import apply_move
from hanoi.core.puzzle import is_tower
from hanoi.play.session import Session
from hanoi.stepping.program_state import ProgramState, SteppableRun


class _Jump(NamedTuple):
    """Records one press of Step Into, Step Over or Step Out, so that Step Back can undo it."""

    before: ProgramState
    cursor_before: int
    block_size: int  # This many disks were animated as moving together. It is 0 if none were.


class Stepper:
    """Knows the step at which a run is paused, and the jumps that led there.

    Several steps lie between two moves, so the board alone does not determine the step. The stepper
    remembers its exact step for as long as nothing else moves the board:

    - `_step` is the step at which the stepper last stopped, and `_cursor_at_step` is where it left
      the board. Once the board is anywhere else, `_step` and `_jumps` no longer apply.
    - `program_state` is what the screen shows. `_find_state` works it out from `_step` if that
      still applies, and otherwise from the board.
    """

    def __init__(
        self, session: Session, run: SteppableRun, supply_moves: Callable[[], None] | None = None
    ) -> None:
        """Start at the step that matches the session's board.

        If the board's list may lack the run's next moves, pass `supply_moves`. It is called before
        each jump that makes moves, and must add them to the list.
        """
        self._supply_moves = supply_moves
        self.run = run
        self._session = session
        self._step: int | None = None  # This is None if the step must be found from the board.
        self._cursor_at_step = 0
        self._jumps: list[_Jump] = []
        # This is None while the board is in a position that the program never reaches.
        self.program_state = self._find_state()

    def _find_state(self) -> ProgramState | None:
        """Return the program's state that matches the board.

        While paused, it is at the line that runs next. During playback, it is at the line that made
        the move that is being animated.
        """
        timeline = self._session.timeline
        moves = self._moves_made
        if moves is None:
            return None
        if self._step is not None and not self._board_has_moved:
            return self.run.state_at(self._step)
        if self._session.playback.playing and timeline.cursor and moves:
            disk, source, target = timeline.move(timeline.cursor)
            previous_position = apply_move(
                timeline.position, Move(disk, target, source)
            )  # Undo it.
            moves_to_previous = self.run.moves_to_reach(previous_position, timeline.cursor - 1)
            is_the_programs_move = moves_to_previous == moves - 1
            if is_the_programs_move:
                return self.run.state_at(self.run.step_of_move(moves))
        return self.run.state_at(self.run.step_after_move(moves))

    @property
    def _moves_made(self) -> int | None:
        """Return how many moves the program needs to reach the board's position, if it does."""
        timeline = self._session.timeline
        return self.run.moves_to_reach(timeline.position, timeline.cursor)

    @property
    def state_before_block_move(self) -> ProgramState | None:
        """Return the state before the last jump if that jump moved a block of disks, or None."""
        if self._jumps and self._jumps[-1].block_size and not self._board_has_moved:
            return self._jumps[-1].before
        return None

    @property
    def can_step(self) -> bool:
        return self.program_state is not None and self.program_state.step < self.run.last_step

    @property
    def can_step_back(self) -> bool:
        return self.program_state is not None and self.program_state.step > 0

    @property
    def _board_has_moved(self) -> bool:
        return (
            self._session.playback.playing or self._session.timeline.cursor != self._cursor_at_step
        )

    def follow_board(self) -> None:
        """Update the state. If something else moved the board, forget the step and the jumps."""
        if self._board_has_moved:
            self._step = None
            self._jumps.clear()
        self.program_state = self._find_state()

    def go_to(self, step: int) -> None:
        if self._pause():
            cursor = self._session.timeline.cursor + self._moves_until(step)
            self._stop_at(step, cursor)

    def show(self, run: SteppableRun) -> None:
        """Switch to the same run in another programming language, staying at the same step."""
        self.run = run
        self.program_state = self._find_state()
        self._jumps = [jump._replace(before=run.state_at(jump.before.step)) for jump in self._jumps]

    def step_into(self) -> None:
        if state := self._pause():
            self._jump(state, state.step + 1)

    def step_over(self) -> None:
        """Run the whole line, with any call that it makes."""
        if (state := self._pause()) and self.can_step:
            next_frames = self.run.state_at(state.step + 1).frames
            if len(next_frames) > len(state.frames):
                call = next_frames[-1].call
                self._jump(state, call.steps.stop, block_size=call.disks)
            else:
                self._jump(state, state.step + 1)

    def step_out(self) -> None:
        """Finish the innermost call."""
        if (state := self._pause()) and state.frames:
            call = state.frames[-1].call
            # The call's disks can move as one block only if none of them has moved yet.
            has_not_moved_yet = state.moves_made == call.moves.start
            self._jump(state, call.steps.stop, block_size=call.disks if has_not_moved_yet else 0)

    def step_back(self) -> None:
        """Undo the last jump. If there is none, go back by one step."""
        state = self._pause()
        if self._jumps:
            jump = self._jumps.pop()
            self._stop_at(jump.before.step, jump.cursor_before, jump.block_size)
        elif state and state.step:
            self.go_to(state.step - 1)

    def _pause(self) -> ProgramState | None:
        """Stop playback, and return the state at which the program is paused."""
        self.follow_board()
        self._session.interrupt()
        # The state is found again, because a paused run shows another line than a playing one.
        self.program_state = self._find_state()
        return self.program_state

    def _moves_until(self, step: int) -> int:
        """Return the number of moves from the board's position to `step`, negative if earlier."""
        return self.run.state_at(step).moves_made - (self._moves_made or 0)

    def _jump(self, state: ProgramState, step: int, block_size: int = 0) -> None:
        """Go forward to `step`. If possible, animate `block_size` disks as one tower."""
        if not self.can_step:
            return
        step = min(step, self.run.last_step)
        cursor = self._session.timeline.cursor
        moves = self._moves_until(step)
        if moves and self._supply_moves:
            self._supply_moves()
        if moves <= 1 or not self._moves_whole_tower(block_size, moves):
            block_size = 0
        self._jumps.append(_Jump(state, cursor, block_size))
        self._stop_at(step, cursor + moves, block_size)

    def _moves_whole_tower(self, disks: int, moves: int) -> bool:
        """Return whether the next moves take a tower of `disks` disks to a peg, and move no other.

        A call in a faulty program may do something else.
        """
        timeline = self._session.timeline
        before = timeline.position  # A position has one peg letter per disk, smallest first.
        later = timeline.position_after(timeline.cursor + moves)
        are_towers = disks > 0 and is_tower(before[:disks]) and is_tower(later[:disks])
        larger_disks_stay = before[disks:] == later[disks:]
        return are_towers and larger_disks_stay

    def _stop_at(self, step: int, cursor: int, block_size: int = 0) -> None:
        """Move the board to `cursor`, and pause the program at `step`."""
        self._session.seek(cursor, block_size=block_size)
        # The player may have made other moves than the program. Stepping back then leads to a
        # position that does not belong to `step`.
        board_matches_step = self._moves_made == self.run.state_at(step).moves_made
        self._step = step if board_matches_step else None
        self._cursor_at_step = cursor
        self.program_state = self._find_state()
