"""Defines `Session`, the base class for the state behind every screen that shows a board.

A session has a timeline (the moves, with a cursor after those that have been made), the disk that
the player is holding, and the message or hint above the board. Each command changes this state at
once. It also queues a `BoardEvent`, which the interface later turns into animation and sound.
"""

from hanoi.core import Board, IllegalMove, Move
from hanoi.core.board import empty_peg, top_disk
from hanoi.core.message import Message
from hanoi.core.puzzle import Puzzle, is_tower
from hanoi.play.events import BoardEvent, BoardEventKind, Notice
from hanoi.play.hints import Hint
from hanoi.play.playback import Playback
from hanoi.play.settings import MOST_LIFTS_EXPLAINED, Settings
from hanoi.play.timeline import Timeline

ANYWHERE = "-"  # In `goal_shown`, this stands in place of the peg of a disk that may be anywhere.


class Session:
    """Supports undo, redo, seeking and playback. Subclasses decide where new moves come from."""

    block_size = 1  # Some levels carry this many of the smallest disks as one "block".
    # This is true throughout a level that is played from memory. Its disks are still shown at some
    # times, such as before the first move, so drawing code asks `disks_are_hidden_now` instead.
    hides_disks = False

    def __init__(self, timeline: Timeline, settings: Settings) -> None:
        self.timeline = timeline
        self.settings = settings
        self.playback = Playback(timeline, settings)
        self.held_peg: str | None = None  # The player is holding the top disk of this peg.
        self.notice: Notice | None = None
        self.hint: Hint | None = None
        # A win sets this, and the interface then celebrates that many stars.
        self.stars_to_celebrate = 0
        self._events: list[BoardEvent] = []

    @property
    def puzzle(self) -> Puzzle:
        return self.timeline.puzzle

    @property
    def board(self) -> Board:
        return Board(self.timeline.position, self.puzzle.rules)

    @property
    def held_disk(self) -> int:
        """Return the number of the disk that the player is holding, or 0 if there is none."""
        return top_disk(self.timeline.position, self.held_peg) if self.held_peg else 0

    @property
    def held_disks(self) -> range:
        """Return all the disks that the player is holding, smallest first."""
        disk = self.held_disk
        if not disk:
            return range(0)
        if disk <= self.block_size:  # The disks of the block are lifted together.
            return range(disk, self.block_size + 1)
        return range(disk, disk + 1)

    @property
    def is_won(self) -> bool:
        return self.timeline.solved

    @property
    def is_auto_playing(self) -> bool:
        """Return whether moves are being made automatically."""
        return self.playback.playing

    @property
    def goal_shown(self) -> str:
        """Return the goal to draw, as one peg letter per disk, smallest disk first."""
        return self.puzzle.goal

    @property
    def goal_peg(self) -> str:
        """Return the peg that is marked with a flag as the goal, or "" if the goal is scattered."""
        goal = self.goal_shown.lstrip(ANYWHERE)  # "--C" asks only for disk 3 to be on C.
        return goal[0] if is_tower(goal) else ""

    @property
    def move_seconds(self) -> float:
        """Return the seconds from one automatic move to the next."""
        milliseconds = float(self.playback.milliseconds_per_move)
        return milliseconds / 1000

    @property
    def may_move_a_disk_twice(self) -> bool:
        """Return whether it can be right to move the same disk twice in a row."""
        # If a disk cannot go straight from A to C, it has to stop on B and move on.
        return not self.puzzle.rules.allows_every_route

    @property
    def is_computing(self) -> bool:
        """Return whether `tick` has slow work to continue, so that the window must not sleep."""
        return False

    @property
    def is_fading(self) -> bool:
        """Return whether the opacity of any disk is about to change."""
        return False

    @property
    def disks_are_hidden_now(self) -> bool:
        """Return whether the disks on the pegs are hidden at the moment."""
        return False

    def opacity(self, disk: int) -> float:
        return 1.0

    def take_events(self) -> list[BoardEvent]:
        """Return what has happened on the board since the last call."""
        events = self._events
        self._events = []
        return events

    def warn(self, message: Message) -> None:
        self.notice = Notice(message, warning=True)

    # Moving a disk by hand

    def tap(self, peg: str) -> None:
        """Handle a click on a peg, or a press of its key: pick up a disk, or put it down."""
        if peg not in self.puzzle.rules.pegs:
            return
        if self.held_peg is None:
            self._pick_up(peg)
        elif self.held_peg == peg:
            self.put_back()
        else:
            self._put_down(self.held_peg, peg)

    def _pick_up(self, peg: str) -> None:
        """Do nothing. A subclass that lets the player move disks calls `_lift_top_disk` here."""

    def _move_by_hand(self, move: Move) -> None:
        """Make the player's legal move. A subclass that lets disks be lifted implements this."""
        raise NotImplementedError

    def _lift_top_disk(self, peg: str) -> None:
        if disk := top_disk(self.timeline.position, peg):
            self.held_peg = peg
            self._events.append(BoardEvent(BoardEventKind.LIFTED, disk))
        else:
            self._refuse(empty_peg(peg).message, peg)

    def _put_down(self, source: str, target: str) -> None:
        try:
            move = self.board.validate(source, target)
        except IllegalMove as error:
            self._refuse(error.message, target)
        else:
            self._move_by_hand(move)

    def _refuse(self, why: Message, peg: str) -> None:
        """Refuse a tap on `peg`: return the held disk to its own peg, and say why."""
        self._events.append(BoardEvent(BoardEventKind.REFUSED, self.held_disk, peg))
        self.held_peg = None
        self.warn(why)

    def explain_covered_disk(self, pressed_disk: int) -> None:
        """If the player pressed a covered disk, explain why the top disk was lifted instead.

        The explanation is given only the first few times.
        """
        if not self.held_peg or self.hides_disks:
            return
        is_covered = pressed_disk > self.held_disks[-1]
        if is_covered and self.settings.lifts_explained < MOST_LIFTS_EXPLAINED:
            self.settings.lifts_explained += 1
            self.notice = Notice(
                Message("Only the top disk can move. Disk {disk} has to wait.", disk=pressed_disk)
            )

    def put_back(self) -> None:
        """Return the held disk to its peg, and clear the notice."""
        self.held_peg = None
        self.notice = None

    # Moving through the timeline

    def interrupt(self) -> None:
        """Stop playback, put back the held disk, and clear the notice and the hint."""
        self.playback.stop()
        self.put_back()
        self.hint = None

    def tick(self, seconds: float) -> bool:
        """Let time pass. Return whether playback has stopped, so that the buttons must change."""
        was_playing = self.playback.playing
        if moves := self.playback.advance(seconds):
            self._move_cursor(self.timeline.cursor + moves)
        if not self.timeline.has_moves_ahead:
            self.playback.stop()
        return self.playback.playing != was_playing

    def seek(self, number: int, *, block_size: int = 0) -> None:
        """Go to the position after move `number`.

        The argument `block_size` affects only the animation: that many disks fly in one piece.
        """
        self.interrupt()
        self._move_cursor(number, block_size)

    def undo(self) -> None:
        self.seek(self.timeline.cursor - 1)

    def redo(self) -> None:
        self.seek(self.timeline.cursor + 1)

    def _move_cursor(self, number: int, block_size: int = 0) -> None:
        before = self.timeline.cursor
        self.timeline.seek(number)
        now = self.timeline.cursor
        if now == before:
            return
        self.stars_to_celebrate = 0
        if abs(now - before) == 1:
            made_or_undone = self.timeline.move(max(now, before))
            self._events.append(BoardEvent(BoardEventKind.MOVED, made_or_undone.disk))
        elif block_size:
            self._events.append(BoardEvent(BoardEventKind.CARRIED, block_size))
        else:
            self._events.append(BoardEvent(BoardEventKind.JUMPED))

    def _change_timeline(self, timeline: Timeline) -> None:
        self.interrupt()
        self.timeline = timeline
        self.playback = Playback(timeline, self.settings)
        self.stars_to_celebrate = 0
        self._events.append(BoardEvent(BoardEventKind.JUMPED))

    def _celebrate(self, stars: int) -> None:
        self.stars_to_celebrate = stars
        self._events.append(BoardEvent(BoardEventKind.WON))
