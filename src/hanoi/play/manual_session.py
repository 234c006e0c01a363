"""A session in which the player moves the disks, and may ask for hints."""

from abc import abstractmethod
from collections.abc import Callable

from hanoi.core import IllegalMove, Move
from hanoi.core.board import empty_peg, top_disk
from hanoi.core.message import Message
from hanoi.play.chores import Postponed, Work
from hanoi.play.feedback import Cue, Happened, Notice
from hanoi.play.hints import Hint
from hanoi.play.session import Session
from hanoi.play.settings import Settings
from hanoi.play.timeline import Timeline


class ManualSession(Session):
    """Owns the command that waits for long work, such as the table that four pegs need."""

    def __init__(self, timeline: Timeline, settings: Settings) -> None:
        super().__init__(timeline, settings)
        self._postponed: Postponed | None = None

    @abstractmethod
    def _take_turn(self, move: Move) -> None:
        """Make a legal move by hand, and say whatever there is to say about it."""

    @abstractmethod
    def _win(self) -> None:
        """The last turn has solved the puzzle."""

    @abstractmethod
    def _note_hint(self) -> None:
        """A hint has been given."""

    def interrupt(self) -> None:
        super().interrupt()
        self._postponed = None

    def tick(self, seconds: float) -> bool:
        has_ended_work = self.is_computing and self._work_a_little()
        return super().tick(seconds) or has_ended_work

    def tap(self, peg: str) -> None:
        """Pick up from `peg`, or put down on it."""
        if peg not in self.puzzle.rules.pegs:
            return
        if self.held_peg is None:
            self._pick_up(peg)
        elif self.held_peg == peg:
            self.put_back()
        else:
            self._put_down(self.held_peg, peg)

    def _pick_up(self, peg: str) -> None:
        hint, notice = self.hint, self.notice
        self.interrupt()
        self.hint = hint  # It stays while it is being followed, and so does the offer of one.
        self.notice = notice if notice and notice.offers_hint else None
        disk = top_disk(self.timeline.position, peg)
        if not disk:
            self._refuse(empty_peg(peg).message, peg)
            return
        self.held_peg = peg
        self._cues.append(Cue(Happened.LIFTED, disk))

    def _put_down(self, source: str, target: str) -> None:
        try:
            move = self.board.validate(source, target)
        except IllegalMove as refusal:
            self._refuse(refusal.message, target)
            return
        hint = self.hint
        self.interrupt()
        self.settings.has_moved = True
        self._take_turn(move)
        if self.is_won:
            if self.puzzle.start != self.puzzle.goal:
                self._win()
        elif hint and not hint.is_the_move:
            self.hint = hint.carried_on_to(self._fresh_hint())

    def _refuse(self, why: Message, peg: str) -> None:
        self._cues.append(Cue(Happened.REFUSED, self.held_disk, peg))
        self.held_peg = None
        self.warn(why)

    def give_hint(self) -> None:
        """The largest subgoal; and with each further call, the next smaller one."""
        shown = self.hint
        self.interrupt()
        if self.is_won or self.postpone_until(self.timeline.table, self.give_hint):
            return
        self.hint = shown.deeper() if shown else self._fresh_hint()
        self._note_hint()

    def _fresh_hint(self) -> Hint:
        return Hint.first(self.timeline.puzzle_left)

    def skip_to_the_move(self) -> None:
        if self.hint:
            self.put_back()
            self.hint = self.hint.deepest()

    @property
    def is_computing(self) -> bool:
        return self._postponed is not None or not self.timeline.knows_distances

    def postpone_until(self, work: Work | None, command: Callable[[], None]) -> bool:
        """Whether `command` has to wait for `work`. If so it runs later, unless interrupted."""
        if work is None or work.ready:
            return False
        self.interrupt()
        self._postponed = Postponed(work, command)
        self.notice = Notice(Message("Working out the shortest way."))
        return True

    def _work_a_little(self) -> bool:
        """Return whether a piece of work has ended."""
        postponed = self._postponed
        work = postponed.work if postponed else self.timeline.table
        if work and not work.ready:
            work.advance()
            return work.ready
        if postponed:
            self.interrupt()
            postponed.command()
        return True
