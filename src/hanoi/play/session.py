"""A timeline and the disk in hand. State changes at once with each command, and cues follow it."""

from hanoi.core import Board
from hanoi.core.board import top_disk
from hanoi.core.message import Message
from hanoi.core.puzzle import Puzzle, is_tower
from hanoi.play.feedback import Cue, Happened, Notice
from hanoi.play.hints import Hint
from hanoi.play.playback import Playback
from hanoi.play.settings import MOST_LIFTS_EXPLAINED, Settings
from hanoi.play.timeline import Timeline

ANYWHERE = "-"  # In a goal that is shown, a disk that has no place.


class Session:
    """Owns the moves on the board, the disk in hand, and the feedback on the last command."""

    block = 1  # So many of the smallest disks are lifted as one.
    hides_disks = False

    def __init__(self, timeline: Timeline, settings: Settings) -> None:
        self.timeline = timeline
        self.settings = settings
        self.playback = Playback(timeline, settings)
        self.held_peg: str | None = None  # The peg whose top disk is in hand.
        self.notice: Notice | None = None
        self.hint: Hint | None = None
        self.new_stars = 0  # Of a win that has yet to be celebrated.
        self._cues: list[Cue] = []

    def tap(self, peg: str) -> None:
        """Answer a click on a peg, or its key."""

    @property
    def puzzle(self) -> Puzzle:
        return self.timeline.puzzle

    @property
    def board(self) -> Board:
        return Board(self.timeline.position, self.puzzle.rules)

    @property
    def held_disk(self) -> int:
        """The disk in hand, or 0."""
        return top_disk(self.timeline.position, self.held_peg) if self.held_peg else 0

    @property
    def held_disks(self) -> range:
        """All that is in hand, smallest first: one disk, a block, or nothing."""
        if not (disk := self.held_disk):
            return range(0)
        return range(disk, max(disk, self.block) + 1)

    @property
    def is_won(self) -> bool:
        return self.timeline.solved

    @property
    def is_running(self) -> bool:
        """Whether moves are being made without the player."""
        return self.playback.playing

    @property
    def goal_shown(self) -> str:
        return self.puzzle.goal

    @property
    def flag(self) -> str:
        """The peg of a goal that is one tower, or "" for a scattered one."""
        goal = self.goal_shown.lstrip(ANYWHERE)
        return goal[0] if is_tower(goal) else ""

    @property
    def move_seconds(self) -> float:
        """The time from one move to the next, when they are not made by hand."""
        return float(self.playback.speed) / 1000

    @property
    def may_move_a_disk_twice(self) -> bool:
        """Whether it can be right to move the same disk twice running."""
        return not self.puzzle.rules.is_free

    @property
    def is_computing(self) -> bool:
        """Whether it has work to do a little of in each tick, so that no time may be slept."""
        return False

    @property
    def is_fading(self) -> bool:
        """Whether some disk's opacity is about to change."""
        return False

    @property
    def is_in_the_dark(self) -> bool:
        """Whether the disks on the pegs are hidden just now."""
        return False

    def opacity(self, disk: int) -> float:
        return 1.0

    def take_cues(self) -> list[Cue]:
        """What has happened since the last call, for motion and sound."""
        cues, self._cues = self._cues, []
        return cues

    def warn(self, message: Message) -> None:
        self.notice = Notice(message, warning=True)

    def explain_the_lift(self, pressed_disk: int) -> None:
        """The first few times, say why another disk is in hand than the one that was pressed."""
        is_buried = self.held_peg and pressed_disk > self.held_disks[-1] and not self.hides_disks
        if is_buried and self.settings.lifts_explained < MOST_LIFTS_EXPLAINED:
            self.settings.lifts_explained += 1
            words = Message(
                "Only the top disk can move. Disk {disk} has to wait.", disk=pressed_disk
            )
            self.notice = Notice(words)

    def put_back(self) -> None:
        self.held_peg = None
        self.notice = None

    def interrupt(self) -> None:
        """Stop playback, put back the disk, and drop the notice and the hint."""
        self.playback.stop()
        self.put_back()
        self.hint = None

    def tick(self, seconds: float) -> bool:
        """Let time pass. Return whether that changed more than the cursor."""
        was_playing = self.playback.playing
        if moves := self.playback.advance(seconds):
            self._move_cursor(self.timeline.cursor + moves)
        if not self.timeline.has_moves_ahead:
            self.playback.stop()
        return self.playback.playing != was_playing

    def seek(self, number: int, *, block: int = 0) -> None:
        """Go to the position after move `number`. The smallest `block` disks fly there as one."""
        self.interrupt()
        self._move_cursor(number, block)

    def undo(self) -> None:
        self.seek(self.timeline.cursor - 1)

    def redo(self) -> None:
        self.seek(self.timeline.cursor + 1)

    def _move_cursor(self, number: int, block: int = 0) -> None:
        before = self.timeline.cursor
        self.timeline.seek(number)
        now = self.timeline.cursor
        if now == before:
            return
        self.new_stars = 0
        if abs(now - before) == 1:
            self._cues.append(Cue(Happened.MOVED, self.timeline.move(max(now, before)).disk))
        else:
            self._cues.append(Cue(Happened.CARRIED if block else Happened.JUMPED, block))

    def _change_timeline(self, timeline: Timeline) -> None:
        self.interrupt()
        self.timeline = timeline
        self.playback = Playback(timeline, self.settings)
        self.new_stars = 0
        self._cues.append(Cue(Happened.JUMPED))

    def _celebrate(self, stars: int) -> None:
        self.new_stars = stars
        self._cues.append(Cue(Happened.WON))
