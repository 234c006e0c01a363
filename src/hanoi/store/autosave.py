"""Watches a session, and stores what has changed."""

from datetime import UTC, datetime

from hanoi.core import count
from hanoi.play.game import Game, Snapshot
from hanoi.play.records import Record
from hanoi.play.session import Session
from hanoi.store.codec import encode_segment
from hanoi.store.database import CURRENT, DROPPED
from hanoi.store.writer import Job, Writer

INTERVAL = 0.2
CLOCK_INTERVAL = 5.0


class Autosave:
    def __init__(self, session: Session, writer: Writer) -> None:
        """Only what changes from now on is written, which keeps flags out of the file."""
        self.session = session
        self.writer = writer
        self._settings = vars(session.settings).copy()
        self._progress = _progress(session.game)
        self._seconds = session.game.seconds
        self._dropped = session.dropped
        self._waited = INTERVAL

    def wait_for_a_move(self) -> None:
        """Leave the stored game in place until something happens in the present one."""
        self._progress, self._seconds = _progress(self.session.game), self.session.game.seconds

    def poll(self, seconds: float) -> None:
        self._waited += seconds
        if self._waited >= INTERVAL or self.session.wins:
            self.save(clock=self.session.game.seconds - self._seconds >= CLOCK_INTERVAL)

    def save(self, *, clock: bool = True) -> None:
        session = self.session
        records = [_record(win, session.settings.name) for win in session.wins]
        session.wins.clear()
        # One transaction, so that a crash can neither lose a win nor let it be won again.
        jobs = self._game_jobs(clock) + self._setting_jobs()
        if records:
            jobs.append(lambda database: [*map(database.add_record, records)])
        if jobs:
            self.writer.submit(*jobs, read_records=bool(records))
            self._waited = 0

    def _game_jobs(self, clock: bool) -> list[Job]:
        game, dropped = self.session.game, self.session.dropped
        moved = _progress(game) != self._progress
        if not (moved or (clock and game.seconds != self._seconds)):
            return []
        snapshot = game.snapshot()
        self._progress, self._seconds = _progress(game), game.seconds
        if not moved:
            return [lambda database: database.save_clock(snapshot)]
        jobs: list[Job] = [lambda database: database.save_game(CURRENT, snapshot)]
        if dropped is not self._dropped:
            self._dropped, kept = dropped, dropped.snapshot() if dropped else None
            jobs.append(lambda database: database.save_game(DROPPED, kept))
        return jobs

    def _setting_jobs(self) -> list[Job]:
        now = vars(self.session.settings)
        if now == self._settings:
            return []
        changed = [(name, value) for name, value in now.items() if value != self._settings[name]]
        self._settings = now.copy()
        return [lambda database: database.save_settings(changed)]


def _progress(game: Game) -> tuple[object, ...]:
    """Differs whenever anything but the clock does, and costs the same for a game of any length."""
    timeline = game.timeline
    return game, timeline.segments[-1:], timeline.cursor, game.undos, len(game.assists), game.record


def _record(win: Snapshot, name: str) -> Record:
    return Record(
        id=win.record,
        name=name,
        puzzle=win.puzzle,
        moves=win.cursor,
        minimum=count(win.puzzle),
        undos=win.undos,
        seconds=win.seconds,
        date=datetime.now(UTC),
        assists=tuple(sorted(win.assists)),
        timeline=" ".join(map(encode_segment, win.segments)),
    )
