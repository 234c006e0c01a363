"""Provides a debugger's Step Into, Step Over, Step Out and Step Back, for a program's run.

A step is one line of the program, and most steps make no move. The stepper keeps the program's
step and the board in agreement, in both directions:

- When the player steps, the stepper moves the board. Step Over on `hanoi(3, …)` makes seven moves.
  They are animated as one "block" of three disks.
- When something else moves the board, such as Undo or playback, `follow_board` finds the step.

The board has a timeline of moves, and is moved by setting its `cursor`, the number of moves made.
In a game, the timeline also holds the player's own moves. If the player took two moves to get where
the program gets in one, `cursor` is 2 while the program's `moves_made` is 1.
"""

from collections.abc import Callable
from typing import NamedTuple

from hanoi.core.puzzle import is_tower
from hanoi.play.session import Session
from hanoi.stepping.board_matching import matching_step, moves_made_by_program
from hanoi.stepping.program_state import ProgramState, SteppableRun


class _Pause(NamedTuple):
    """A step at which the stepper has paused, with the board's cursor at that time."""

    step: int
    cursor: int
    block_size: int = 0  # On the way here, this many disks were animated as one block.


class Stepper:
    def __init__(
        self, session: Session, run: SteppableRun, supply_moves: Callable[[], None] | None = None
    ) -> None:
        """Start at the step that matches the session's board.

        A game's timeline does not hold the program's next moves until `supply_moves` adds them.
        """
        self.run = run
        self._session = session
        self._supply_moves = supply_moves
        # These are the pauses that Step Back can return to, followed by the current one. We need
        # that one because several steps lie between two moves, so the board does not tell the step.
        self._trail: list[_Pause] = []
        # The screen shows this. It is None if the program never reaches the board's position.
        self.program_state: ProgramState | None = None
        self.follow_board()

    # The player's commands

    @property
    def can_step(self) -> bool:
        return self.program_state is not None and self.program_state.step < self.run.last_step

    @property
    def can_step_back(self) -> bool:
        return self.program_state is not None and self.program_state.step > 0

    def step_into(self) -> None:
        if state := self._stop_playback():
            self._advance(state, state.step + 1)

    def step_over(self) -> None:
        """Run the whole line, with any call that it makes."""
        state = self._stop_playback()
        if not (state and self.can_step):
            return
        next_frames = self.run.state_at(state.step + 1).frames
        makes_a_call = len(next_frames) > len(state.frames)
        if makes_a_call:
            call = next_frames[-1].call
            self._advance(state, call.steps.stop, block_size=call.disks)
        else:
            self._advance(state, state.step + 1)

    def step_out(self) -> None:
        """Finish the innermost call."""
        state = self._stop_playback()
        if not (state and state.frames):
            return
        call = state.frames[-1].call
        # The call's disks can move as one block only if none of them has moved yet.
        has_not_moved_yet = state.moves_made == call.moves.start
        self._advance(state, call.steps.stop, block_size=call.disks if has_not_moved_yet else 0)

    def step_back(self) -> None:
        """Undo the last Step Into, Over or Out. If there is none, go back by one step."""
        state = self._stop_playback()
        if len(self._trail) > 1:
            undone = self._trail.pop()
            self._move_board(undone.block_size)
        elif state and state.step > 0:
            self.go_to(state.step - 1)

    def go_to(self, step: int) -> None:
        if self._stop_playback():
            self._trail = [_Pause(step, self._cursor_at(step))]
            self._move_board()

    def show(self, run: SteppableRun) -> None:
        """Switch to the same run in another programming language, staying at the same step."""
        self.run = run
        self.follow_board()

    # Finding the step that matches the board

    def follow_board(self) -> None:
        """Update `program_state`. Call this whenever something else may have moved the board."""
        step: int | None
        if self._is_board_at_end_of_trail():
            step = self._trail[-1].step
        else:
            self._trail = []
            is_playing = self._session.playback.playing
            step = matching_step(self.run, self._session.timeline, is_playing=is_playing)
        self.program_state = None if step is None else self.run.state_at(step)

    def _is_board_at_end_of_trail(self) -> bool:
        timeline = self._session.timeline
        if not self._trail or self._session.playback.playing:
            return False
        step, cursor, _ = self._trail[-1]
        # Where the moves are the player's own, the right cursor may still give another position.
        moves_made = moves_made_by_program(self.run, timeline)
        return timeline.cursor == cursor and moves_made == self.run.state_at(step).moves_made

    # Moving the board to match the program

    @property
    def state_before_block_move(self) -> ProgramState | None:
        """Return the state before the last command if that moved a block of disks, or None."""
        if self._trail and self._trail[-1].block_size and self._is_board_at_end_of_trail():
            return self.run.state_at(self._trail[-2].step)
        return None

    def _stop_playback(self) -> ProgramState | None:
        """Stop any playback, and return the state at which the program is then paused."""
        if self._session.playback.playing:
            self._trail = []
        self._session.interrupt()
        self.follow_board()
        return self.program_state

    def _advance(self, state: ProgramState, step: int, block_size: int = 0) -> None:
        """Go forward from `state` to `step`. If possible, move `block_size` disks as one block."""
        if not self.can_step:
            return
        step = min(step, self.run.last_step)
        cursor_now, cursor = self._session.timeline.cursor, self._cursor_at(step)
        if cursor != cursor_now and self._supply_moves:
            self._supply_moves()
        if not (cursor > cursor_now + 1 and self._moves_as_a_block(block_size, cursor)):
            block_size = 0
        if not self._trail:
            self._trail.append(_Pause(state.step, cursor_now))
        self._trail.append(_Pause(step, cursor, block_size))
        self._move_board(block_size)

    def _cursor_at(self, step: int) -> int:
        """Return the cursor after the moves that the program makes between now and `step`."""
        timeline = self._session.timeline
        moves_made_now = moves_made_by_program(self.run, timeline)
        assert moves_made_now is not None  # Without a `program_state`, no command gets this far.
        return timeline.cursor + self.run.state_at(step).moves_made - moves_made_now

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

    def _move_board(self, block_size: int = 0) -> None:
        """Move the board to the end of the trail."""
        self._session.seek(self._trail[-1].cursor, block_size=block_size)
        self.follow_board()
