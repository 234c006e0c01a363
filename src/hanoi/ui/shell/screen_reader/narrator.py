"""Decides what is said unasked: a move, and each control that is news."""

from hanoi.language.catalogue import tr
from hanoi.play.session import Session
from hanoi.play.timeline import Timeline
from hanoi.ui.shell.navigator import Navigator


class Narrator:
    """Owns the board and the news as they were last told."""

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._timeline: Timeline | None = None
        self._cursor = self._held = 0
        self._was_running = False
        self._told: set[str] = set()

    def news(self) -> str:
        """Return what has happened since the last call. While moves play by themselves, nothing."""
        session = self._navigator.screen.session
        has_begun, self._was_running = not self._was_running, session.is_running
        if session.is_running:
            return tr("Playing") if has_begun else ""
        news = (control.label for control in self._navigator.controls.all if control.is_news)
        labels = [line for label in news for line in label.split("\n")]
        fresh = [label for label in labels if label not in self._told]
        self._told = set(labels)
        return " ".join([*self._on_the_board(session), *fresh])

    def _on_the_board(self, session: Session) -> list[str]:
        timeline, cursor, held = session.timeline, self._cursor, self._held
        is_the_same_game = timeline is self._timeline
        self._timeline, self._cursor, self._held = timeline, timeline.cursor, session.held_disk
        if not is_the_same_game or abs(timeline.cursor - cursor) > 2 or timeline.cursor < cursor:
            pegs = [control.label + "." for control in self._navigator.controls.all if control.peg]
            return [tr("At move {n}", n=timeline.cursor) + ".", *pegs] if pegs else []
        if moves := [timeline.move(n + 1) for n in range(cursor, timeline.cursor)]:
            return [
                tr("Disk {disk} from {source} to {target}.", **move._asdict()) for move in moves
            ]
        if session.held_disk != held and session.held_disk:
            return [tr("Disk {disk} is in hand.", disk=session.held_disk)]
        return [tr("Put back.")] if held and not (session.held_disk or session.notice) else []
