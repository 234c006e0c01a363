"""Provides a debugger's Step Into, Step Over, Step Out and Step Back, for a program's run.

The stepper keeps the program and the board in agreement, in both directions:

- When the player steps, the stepper moves the board. Step Over on `hanoi(3, …)` makes seven moves.
  They are animated as one "block" of three disks.
- When something else moves the board, such as Undo or playback, `follow_board` finds the step.

Three numbers say how far things have got:

    step        the lines that the program has run, most of which make no move
    moves_made  the moves that the program has made
    cursor      the moves that have been made on the board, out of its `timeline` of moves

The last two differ only if the player has also moved disks by hand. If they took disk 1 from A to B
to C, where the program takes it straight from A to C, then `cursor` is 2 and `moves_made` is 1.
"""

from collections.abc import Callable
from typing import NamedTuple

from hanoi.core.puzzle import is_tower
from hanoi.play.session import Session
from hanoi.stepping.board_matching import matching_step, moves_made_by_program
from hanoi.stepping.program_state import ProgramState, SteppableRun


class _Pause(NamedTuple):
    """A step at which a command has left the program, with the board's cursor at that time."""

    step: int
    cursor: int
    block_size: int = 0  # On the way here, this many disks were animated as one block.


class Stepper:
    def __init__(
        self, session: Session, run: SteppableRun, supply_moves: Callable[[], None] | None = None
    ) -> None:
        """Start at the step that matches the session's board.

        If the timeline does not already hold the program's moves, pass `supply_moves`. It is called
        before the board goes forward, and has to put those moves after the cursor.
        """
        self.run = run
        self._session = session
        self._supply_moves = supply_moves
        # Several steps lie between two moves, so the board alone does not tell the step. We keep
        # the pause of the last command, until something else moves the board.
        self._pause: _Pause | None = None
        self._earlier_pauses: list[_Pause] = []  # Step Back returns to these, the last one first.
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
        self._stop_playback()
        if state := self.program_state:
            self._advance(state, state.step + 1)

    def step_over(self) -> None:
        """Run the whole line, with any call that it makes."""
        self._stop_playback()
        state = self.program_state
        if state is None or not self.can_step:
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
        self._stop_playback()
        state = self.program_state
        if state is None or not state.frames:
            return
        call = state.frames[-1].call
        # The call's disks can move as one block only if none of them has moved yet.
        has_not_moved_yet = state.moves_made == call.moves.start
        self._advance(state, call.steps.stop, block_size=call.disks if has_not_moved_yet else 0)

    def step_back(self) -> None:
        """Undo the last Step Into, Over or Out. If there is none, go back by one step."""
        self._stop_playback()
        if self._pause and self._earlier_pauses:
            # Disks that came here as a block go back as a block.
            self._pause_at(self._earlier_pauses.pop(), block_size=self._pause.block_size)
        elif self.program_state and self.can_step_back:
            self.go_to(self.program_state.step - 1)

    def go_to(self, step: int) -> None:
        """Jump to a step. Do nothing if the program never reaches the board's position."""
        self._stop_playback()
        if self.program_state:
            self._forget_pauses()
            self._pause_at(_Pause(step, self._cursor_at(step)))

    def show(self, run: SteppableRun) -> None:
        """Switch to the same run in another programming language, staying at the same step."""
        self.run = run
        self.follow_board()

    # Finding the step that matches the board

    def follow_board(self) -> None:
        """Update `program_state`. Call this whenever something else may have moved the board."""
        step: int | None
        if self._pause and self._is_board_at(self._pause):
            step = self._pause.step
        else:
            self._forget_pauses()
            is_playing = self._session.playback.playing
            step = matching_step(self.run, self._session.timeline, is_playing=is_playing)
        self.program_state = None if step is None else self.run.state_at(step)

    @property
    def state_before_block_move(self) -> ProgramState | None:
        """Return the state before the last command if that moved a block of disks, or None.

        The screen goes on showing that state until the block has landed.
        """
        if self._pause and self._pause.block_size and self._is_board_at(self._pause):
            return self.run.state_at(self._earlier_pauses[-1].step)
        return None

    def _is_board_at(self, pause: _Pause) -> bool:
        timeline = self._session.timeline
        if self._session.playback.playing or timeline.cursor != pause.cursor:
            return False
        # The player may have undone a move and made another, which leaves the cursor the same.
        return moves_made_by_program(self.run, timeline) == self.run.state_at(pause.step).moves_made

    def _forget_pauses(self) -> None:
        self._pause = None
        self._earlier_pauses = []

    def _stop_playback(self) -> None:
        """Stop any playback, and bring `program_state` up to date."""
        if self._session.playback.playing:
            self._forget_pauses()
        self._session.interrupt()
        self.follow_board()

    # Moving the board to match the program

    def _advance(self, state: ProgramState, step: int, block_size: int = 0) -> None:
        """Go forward from `state` to `step`. If possible, move `block_size` disks as one block."""
        if not self.can_step:
            return
        step = min(step, self.run.last_step)
        old_cursor = self._session.timeline.cursor
        new_cursor = self._cursor_at(step)
        if new_cursor != old_cursor and self._supply_moves:
            self._supply_moves()
        is_a_block = self._can_animate_as_block(block_size, new_cursor)
        pause = _Pause(step, new_cursor, block_size if is_a_block else 0)
        self._earlier_pauses.append(self._pause or _Pause(state.step, old_cursor))
        self._pause_at(pause, block_size=pause.block_size)

    def _pause_at(self, pause: _Pause, *, block_size: int = 0) -> None:
        """Take the program and the board to `pause`, animating `block_size` disks as one block."""
        self._pause = pause
        self._session.seek(pause.cursor, block_size=block_size)
        self.follow_board()

    def _cursor_at(self, step: int) -> int:
        """Return the cursor after the moves that the program makes between now and `step`."""
        timeline = self._session.timeline
        moves_made_now = moves_made_by_program(self.run, timeline)
        assert moves_made_now is not None  # Without a `program_state`, no command gets this far.
        return timeline.cursor + self.run.state_at(step).moves_made - moves_made_now

    def _can_animate_as_block(self, disks: int, new_cursor: int) -> bool:
        """Return whether the moves up to `new_cursor` just carry the `disks` smallest to one peg.

        A call in a faulty program may do something else.
        """
        timeline = self._session.timeline
        if disks <= 0 or new_cursor - timeline.cursor < 2:  # A single move needs no block.
            return False
        before = timeline.position  # A position has one peg letter per disk, smallest first.
        after = timeline.position_after(new_cursor)
        larger_disks_stay = before[disks:] == after[disks:]
        return is_tower(before[:disks]) and is_tower(after[:disks]) and larger_disks_stay
