"""Lets the player move disks by hand and ask for hints.

`ManualSession` is the base class of the session on the Play screen and of the sessions of puzzle
levels. It also does slow work a little in each frame, so that the window keeps responding. For
example, a hint on four pegs has to wait until a table of distances has been computed.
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
    """Allows moves and hints. A subclass decides what a move, a win and a hint count for."""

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
        super().interrupt()
        self._postponed = None

    def tick(self, seconds: float) -> bool:
        work_has_finished = False
        if self.is_computing:
            work_has_finished = self._advance_slow_work()
        has_changed = super().tick(seconds)
        return has_changed or work_has_finished

    def _pick_up(self, peg: str) -> None:
        hint = self.hint
        notice = self.notice
        self.interrupt()
        # `interrupt` clears the hint, but the player may be following it. So restore the hint, and
        # also a notice that offers one.
        self.hint = hint
        if notice and notice.offers_hint:
            self.notice = notice
        self._lift_top_disk(peg)

    def _move_by_hand(self, move: Move) -> None:
        hint = self.hint
        self.interrupt()
        self.settings.has_moved = True
        self._take_turn(move)
        if self.is_won:
            if self.puzzle.start != self.puzzle.goal:  # Merely returning to the start is no win.
                self._win()
        elif hint and not hint.is_next_move:
            # The hint names an aim that is several moves away, so it stays until that is near.
            self.hint = hint.continued_after_move(self._fresh_hint())

    # Hints

    def give_hint(self) -> None:
        """Show the first hint for this position. If a hint is showing, show a more specific one."""
        shown = self.hint
        self.interrupt()
        if self.is_won:
            return
        if self.postpone_until(self.timeline.table, self.give_hint):
            return
        self.hint = shown.deeper() if shown else self._fresh_hint()
        self._note_hint()

    def _fresh_hint(self) -> Hint:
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

    def _advance_slow_work(self) -> bool:
        """Do one frame's share of the slow work, and return whether the work has finished."""
        postponed = self._postponed
        work = postponed.work if postponed else self.timeline.table
        if work and not work.ready:
            work.advance()
            return work.ready
        if postponed:
            self.interrupt()
            postponed.command()
        return True
