"""Lets the player move disks by hand and ask for hints.

`ManualSession` is the base class of the session on the Play screen and of the sessions of puzzle
levels. A session has a `hint` and a `notice`, which is a message above the board. Most commands
begin with `interrupt`, which clears both, so a command that needs them has to read them first.

On four pegs, a hint needs `timeline.distance_table`, which has the distance of every position from
the goal. It is computed a little in each frame, so that the window keeps responding. A command that
comes too early is postponed until the table is ready.
"""

from abc import abstractmethod
from collections.abc import Callable
from typing import NamedTuple, Protocol

from hanoi.core import Move
from hanoi.core.message import Message
from hanoi.play.events import Notice
from hanoi.play.hints import Hint
from hanoi.play.session import Session
from hanoi.play.settings import Settings
from hanoi.play.timeline import Timeline


class SlowWork(Protocol):
    """Describes a computation that is spread over several frames, until it is `ready`."""

    ready: bool

    def advance(self) -> None:
        """Do as much as fits in one frame."""


class _PostponedCommand(NamedTuple):
    """Holds a command that will run when `work` is ready."""

    work: SlowWork
    command: Callable[[], None]


class ManualSession(Session):
    """Allows moves and hints. A subclass decides what a move, a win and a hint count for.

    From `Session` it inherits `timeline` (the moves, with a cursor after those made), `puzzle` (the
    start, goal and rules), `settings`, and the `hint` and `notice` that are showing, or None.
    """

    def __init__(self, timeline: Timeline, settings: Settings) -> None:
        super().__init__(timeline, settings)
        self._postponed: _PostponedCommand | None = None

    @abstractmethod
    def _take_turn(self, move: Move) -> None:
        """Make the player's legal move, and set a notice about it if one is needed."""

    @abstractmethod
    def _win(self) -> None:
        """Handle a win. This is called when the player's move has solved the puzzle."""

    @abstractmethod
    def _note_hint(self) -> None:
        """Record that the player has been given a hint."""

    def interrupt(self) -> None:
        """Stop playback, put back a held disk, and drop the hint, notice and postponed command."""
        super().interrupt()
        self._postponed = None

    def tick(self, seconds: float) -> bool:
        needs_redrawing = False
        if work := self._unfinished_work():
            work.advance()
            needs_redrawing = work.ready  # The screen can now show the result.
        elif self._postponed:  # The work that it was waiting for is ready.
            command = self._postponed.command
            self.interrupt()  # This removes the notice about waiting, and clears `_postponed`.
            command()
            needs_redrawing = True
        has_changed = super().tick(seconds)
        return has_changed or needs_redrawing

    def _interrupt_but_keep_help(self) -> None:
        """Do what `interrupt` does, but keep the hint, and any notice that offers a hint."""
        hint, notice = self.hint, self.notice
        self.interrupt()
        self.hint = hint
        if notice and notice.offers_hint:
            self.notice = notice

    # `Session.tap` calls the next two methods.

    def _pick_up(self, peg: str) -> None:
        self._interrupt_but_keep_help()  # The player may be following the hint.
        self._lift_top_disk(peg)

    def _move_by_hand(self, move: Move) -> None:
        old_hint = self.hint
        self.interrupt()
        self.settings.has_moved = True
        self._take_turn(move)
        if self.is_won:
            # A puzzle that starts at its goal cannot be won by moving a disk away and back.
            if self.puzzle.start != self.puzzle.goal:
                self._win()
        elif old_hint and not old_hint.is_next_move:
            # A hint such as "Disk 3 must reach C" takes several moves to follow. It stays if the
            # new position still has that aim. Otherwise `with_same_aim_as` returns None.
            hint_for_new_position = self._fresh_hint()
            self.hint = hint_for_new_position.with_same_aim_as(old_hint)

    # Hints

    def give_hint(self) -> None:
        """Show the first hint for this position. If a hint is showing, show a more specific one."""
        old_hint = self.hint
        self.interrupt()
        if self.is_won:
            return
        is_postponed = self.postpone_until(self.timeline.distance_table, self.give_hint)
        if is_postponed:
            return
        self.hint = old_hint.deeper() if old_hint else self._fresh_hint()
        self._note_hint()

    def _fresh_hint(self) -> Hint:
        """Return the first, most general hint for the position on the board."""
        return Hint.first(self.timeline.remaining_puzzle)

    def skip_to_the_move(self) -> None:
        """Replace the hint that is showing with the most specific one, which names the move."""
        if self.hint:
            self.put_back()
            self.hint = self.hint.deepest()

    # Slow work

    @property
    def is_computing(self) -> bool:
        return self._postponed is not None or not self.timeline.knows_distances

    def postpone_until(self, work: SlowWork | None, command: Callable[[], None]) -> bool:
        """Postpone `command` if `work` is not ready, and return whether it was postponed.

        A postponed command runs when the work is ready, unless `interrupt` cancels it first.
        """
        if work is None or work.ready:
            return False
        self.interrupt()
        self._postponed = _PostponedCommand(work, command)
        self.notice = Notice(Message("Working out the shortest way."))
        return True

    def _unfinished_work(self) -> SlowWork | None:
        """Return the work to continue in this frame, if there is any."""
        # If no command is waiting, the table is computed anyway, so that it is ready when needed.
        work = self._postponed.work if self._postponed else self.timeline.distance_table
        return work if work and not work.ready else None
