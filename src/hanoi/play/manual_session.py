"""Lets the player move disks by hand and ask for hints.

`ManualSession` is the base class of the session on the Play screen and of the sessions of puzzle
levels. `Session.tap` calls `_pick_up` for the first click of a move, and `_move_by_hand` for the
second. A subclass then makes the move, and scores any win or hint.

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
    """Allows moves and hints. A subclass implements the three abstract methods.

    From `Session` it inherits `timeline` (the moves, with a cursor after those made), `puzzle` (the
    start, goal and rules), `settings`, and the `hint` and the `notice` (a message) above the board.
    """

    def __init__(self, timeline: Timeline, settings: Settings) -> None:
        super().__init__(timeline, settings)
        self._postponed: _PostponedCommand | None = None

    @abstractmethod
    def _apply_player_move(self, move: Move) -> None:
        """Put the player's legal move on the board, with any reply or notice that it causes."""

    @abstractmethod
    def _win(self) -> None:
        """Award the win. This is called when the player's move has solved the puzzle."""

    @abstractmethod
    def _note_hint(self) -> None:
        """Record that the player has been given a hint."""

    def interrupt(self) -> None:
        """Stop playback, put back a held disk, and drop the hint, notice and postponed command."""
        self._stop_activity()
        self.hint = None
        self.notice = None

    def _stop_activity(self) -> None:
        """Stop playback, put back a held disk, and drop any postponed command."""
        self.playback.stop()
        self.held_peg = None
        self._postponed = None

    # Moving a disk

    def _pick_up(self, peg: str) -> None:
        self._stop_activity()
        # The player may still want help, so a hint stays, and so does the offer of one.
        if self.notice and not self.notice.offers_hint:
            self.notice = None
        self._lift_top_disk(peg)

    def _move_by_hand(self, move: Move) -> None:
        old_hint = self.hint
        self.interrupt()
        self.settings.has_moved = True
        self._apply_player_move(move)
        if self.is_won:
            # If the start is the goal, moving a disk away and back earns nothing.
            if self.puzzle.start != self.puzzle.goal:
                self._win()
        elif old_hint and not old_hint.is_next_move:
            # The hint is an aim such as "Disk 3 must reach C", which takes several moves.
            self.hint = old_hint.carried_over_or_none(self._fresh_hint())

    # Hints

    def give_hint(self) -> None:
        """Show the first hint for this position. If a hint is showing, show a more specific one."""
        if self.is_won:
            self.interrupt()
        elif table := self._unfinished_table:
            self.postpone(self.give_hint, until_ready=table)
        else:
            hint = self.hint.deeper() if self.hint else self._fresh_hint()
            self.interrupt()
            self.hint = hint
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
    def _unfinished_table(self) -> SlowWork | None:
        """Return the table of distances if the puzzle needs one and it is not ready yet."""
        return None if self.timeline.knows_distances else self.timeline.distance_table

    @property
    def is_computing(self) -> bool:
        return self._postponed is not None or self._unfinished_table is not None

    def postpone(self, command: Callable[[], None], *, until_ready: SlowWork) -> None:
        """Run `command` once the work is ready, unless another command cancels it first."""
        self.interrupt()
        self._postponed = _PostponedCommand(until_ready, command)
        self.notice = Notice(Message("Working out the shortest way."))

    def tick(self, seconds: float) -> bool:
        """Let time pass, and return whether the screen needs redrawing."""
        has_new_result = self._continue_slow_work()
        has_playback_stopped = super().tick(seconds)
        return has_new_result or has_playback_stopped

    def _continue_slow_work(self) -> bool:
        """Do one frame's share of any slow work. Return whether there is a new result to show."""
        postponed = self._postponed
        if postponed and postponed.work.ready:
            self.interrupt()  # This removes the notice about waiting, and clears `_postponed`.
            postponed.command()
            return True
        # If no command is waiting, the table is computed anyway, so that it is ready when needed.
        work = postponed.work if postponed else self._unfinished_table
        if work is None:
            return False
        work.advance()
        return work.ready
