"""Steps through the textbook function. The board decides where it is; only the depth is extra."""

from typing import NamedTuple

from hanoi.play import textbook
from hanoi.play.session import Session
from hanoi.play.textbook import Call, Line


class Trace(NamedTuple):
    root: Call
    done: int
    calls: tuple[Call, ...]  # Outermost first; empty once the function has returned.

    @property
    def line(self) -> Line | None:
        return self.calls[-1].line(self.done) if self.calls else None

    def runs(self, call: Call) -> bool:
        depth = self.root.n - call.n
        return depth < len(self.calls) and self.calls[depth] == call


class _Stop(NamedTuple):
    cursor: int
    entered: int  # The calls stepped into since the last move.
    block: int  # The disks that the step from here carried as one.


class Debugger:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._entered = 0
        self._history: list[_Stop] = []
        self._serial = -1
        self._carrying: Trace | None = None

    def trace(self) -> Trace | None:
        """None off the textbook's path. Paused, it shows the line that runs next."""
        session = self._session
        if self._serial != session.serial:  # Some other command has had its turn.
            self._entered, self._history = 0, []
        root = textbook.first_call(session.game.puzzle)
        done = textbook.moves_done(root, session.timeline.position) if root else None
        if root is None or done is None:
            return None
        if session.playing and done and session.timeline.cursor:
            # Running, it shows the line whose disk is in the air.
            calls = textbook.stack(root, done - 1)
            disk, source, _, target, _ = calls[-1]
            if session.timeline.move(session.timeline.cursor) == (disk, source, target):
                return Trace(root, done - 1, calls)
        calls = textbook.stack(root, done)
        under_way = sum(call.span(done)[0] < done for call in calls)
        return Trace(root, done, calls[: under_way + 1 + self._entered])

    def carrying(self) -> Trace | None:
        """The line that carries a block, if that was the last step. It is lit until that lands."""
        return self._carrying if self._serial == self._session.serial else None

    def step_into(self) -> None:
        if trace := self._paused():
            if trace.line in (Line.CLEAR, Line.COVER):
                self._step(0, entered=self._entered + 1)
            else:
                self._step(1)

    def step_over(self) -> None:
        if trace := self._paused():
            call = trace.calls[-1]
            moves = call.span(trace.done)[1] - trace.done
            self._step(moves, block=call.n - 1 if moves > 1 else 0)

    def step_out(self) -> None:
        if trace := self._paused():
            call = trace.calls[-1]
            self._step(call.end - trace.done, block=call.n if trace.done == call.begin else 0)

    def step_back(self) -> None:
        """Take back the last step, of whichever kind; with none to take back, the last move."""
        session = self._session
        self._paused()
        self._carrying = None
        if self._history:
            cursor, self._entered, block = self._history.pop()
            session.seek(cursor, block=block)
        elif self._entered:
            self._entered -= 1
        elif session.timeline.cursor:
            session.seek(session.timeline.cursor - 1)
            self._entered, self._serial = 0, session.serial
            if trace := self.trace():
                self._entered = len(textbook.stack(trace.root, trace.done)) - len(trace.calls)
        self._serial = session.serial

    @property
    def can_step_back(self) -> bool:
        return bool(self._session.timeline.cursor or (self.trace() and self._entered))

    def return_to_path(self) -> None:
        self._session.seek(self._session.timeline.last_unwasted())

    def _paused(self) -> Trace | None:
        if self._session.playing:
            self._session.pause()
        trace = self.trace()
        return trace if trace and trace.calls else None

    def _step(self, moves: int, *, entered: int = 0, block: int = 0) -> None:
        session = self._session
        self._carrying = self.trace() if block else None
        self._history.append(_Stop(session.timeline.cursor, self._entered, block))
        if moves:
            session.lay_solution()
        session.seek(session.timeline.cursor + moves, block=block)
        self._entered, self._serial = entered, session.serial
