"""Decides what a screen reader announces without being asked.

It announces changes on the board, such as "Disk 1 from A to C.", and the new labels of controls
that have `announces_changes` set.
"""

from hanoi.language.catalogue import tr
from hanoi.play.session import Session
from hanoi.play.timeline import Timeline
from hanoi.ui.shell.navigator import Navigator

MOST_ANNOUNCED_MOVES = 2  # After more moves than this, the whole board is described instead.


class Narrator:
    """Remembers what was last announced, so that only changes are announced."""

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        # The other fields remember the screen as it was when `news` last described it.
        self._timeline: Timeline | None = None
        self._cursor = 0  # This many of the timeline's moves had been made.
        self._held_disk = 0
        self._was_playing = False
        self._announced_lines: set[str] = set()

    def news(self) -> str:
        """Describe what has happened since the last call. Playback only gives "Playing", once."""
        session = self._navigator.screen.session
        was_playing = self._was_playing
        self._was_playing = session.is_auto_playing
        if session.is_auto_playing:
            return "" if was_playing else tr("Playing")
        sentences = self._describe_board_change(session) + self._take_new_lines()
        self._timeline = session.timeline
        self._cursor = session.timeline.cursor
        self._held_disk = session.held_disk
        return " ".join(sentences)

    def _take_new_lines(self) -> list[str]:
        """Return the lines of the controls' labels that were not there at the last call."""
        labels = [
            control.label for control in self._navigator.controls.all if control.announces_changes
        ]
        lines = [line for label in labels for line in label.split("\n")]
        new_lines = [line for line in lines if line not in self._announced_lines]
        self._announced_lines = set(lines)
        return new_lines

    def _describe_board_change(self, session: Session) -> list[str]:
        timeline = session.timeline
        moves_made = timeline.cursor - self._cursor
        is_another_game = timeline is not self._timeline
        has_gone_back = moves_made < 0
        if is_another_game or has_gone_back or moves_made > MOST_ANNOUNCED_MOVES:
            return self._describe_whole_board(timeline)
        if moves_made:
            moves = [timeline.move(n) for n in range(self._cursor + 1, timeline.cursor + 1)]
            return [
                tr("Disk {disk} from {source} to {target}.", **move._asdict()) for move in moves
            ]
        if session.held_disk and session.held_disk != self._held_disk:
            return [tr("Disk {disk} is in hand.", disk=session.held_disk)]
        has_let_go = self._held_disk and not session.held_disk
        # A refused move also ends with an empty hand, but it leaves a notice that gives the reason.
        # Putting a disk back clears the notice, so the notice tells the two apart.
        if has_let_go and not session.notice:
            return [tr("Put back.")]
        return []

    def _describe_whole_board(self, timeline: Timeline) -> list[str]:
        pegs = [control.label + "." for control in self._navigator.controls.all if control.peg]
        if not pegs:
            return []
        return [tr("At move {n}", n=timeline.cursor) + ".", *pegs]
