"""What the interface knows of the Journey."""

from datetime import date
from functools import partial

from hanoi.core import Puzzle
from hanoi.journey import daily
from hanoi.journey.course import LEVELS, chapter_of
from hanoi.journey.level import Level
from hanoi.journey.level_session import LevelSession
from hanoi.journey.puzzle_level import PuzzleLevel
from hanoi.journey.workshop import Workshop
from hanoi.play.settings import Settings
from hanoi.play.wins import Record
from hanoi.store.progress import Earn, ProgressChange, read_progress
from hanoi.store.store import Store


class JourneyState:
    """Owns the progress as last read, the level that is open, and the level chosen on the map."""

    def __init__(self, store: Store, settings: Settings) -> None:
        self._store = store
        self._settings = settings
        self.progress = read_progress(store.file, store.writer)
        self.level: LevelSession | None = None
        self.selected: Level = self.progress.next_level or LEVELS[0]
        self.finished_a_chapter = False  # By a win in the open level.
        self.today = daily.today()
        self.todays_best: Record | None = None
        self.has_copied_result = False
        self._days_offered = {self.today}  # In this window, whatever the clock does later.

    def tick(self) -> None:
        if daily.today() != self.today:
            self.today = daily.today()
            self._days_offered.add(self.today)
            self.refresh()

    def refresh(self) -> None:
        """Read the progress again. Another window may have added to it."""
        self.progress = read_progress(self._store.file, self._store.writer)
        self.todays_best = self._store.leaderboard.best(daily.puzzle_of(self.today))
        self.has_copied_result = False

    def show_map(self) -> None:
        self.refresh()
        self.selected = self.progress.next_level or self.selected

    def open(self, level: Level) -> None:
        kind = Workshop if level.gaps else PuzzleLevel
        self.level = kind(level, self._settings, partial(self._earn, level))
        self.selected, self.finished_a_chapter = level, False

    def change_progress(self, change: ProgressChange) -> None:
        self._store.writer.submit(change)
        self.progress = read_progress(self._store.file, self._store.writer)
        if not self.level:
            self.selected = self.progress.next_level or self.selected

    def day_of(self, puzzle: Puzzle) -> date | None:
        """The day that a win of this puzzle counts for. Yesterday's may be finished today."""
        day = daily.day_of(puzzle)
        is_current = day and (day in self._days_offered or abs((day - self.today).days) <= 1)
        return day if is_current else None

    def count_win(self, record: Record) -> None:
        """A win in Play, which may be of a day's puzzle."""
        if day := self.day_of(record.puzzle):
            self.change_progress(Earn(day.isoformat(), record.stars))

    def _earn(self, level: Level, stars: int) -> None:
        levels = chapter_of(level).levels
        was_finished = self.progress.has_finished(levels)
        self.change_progress(Earn(level.id, stars))
        completes_it = not was_finished or level is levels[-1]
        self.finished_a_chapter = completes_it and self.progress.has_finished(levels)
