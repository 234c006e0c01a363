"""A level of "Write it yourself": typed code, and its tries played on the board."""

from collections.abc import Callable
from functools import partial
from typing import Any

from hanoi.core.message import Message
from hanoi.editing.remark import Remark
from hanoi.editing.text import Text
from hanoi.editing.versions import merged
from hanoi.journey.level import Level
from hanoi.journey.writing.cases import CaseOutcome, try_code
from hanoi.play.feedback import Notice
from hanoi.play.settings import Settings
from hanoi.play.stars import stars_for_code
from hanoi.play.timeline import Timeline
from hanoi.running.background import Background
from hanoi.running.failure import CannotRun
from hanoi.stepping.demonstration import WatchedSession


class WritingSession(WatchedSession):
    """Owns the code, the hints taken, the run that is under way, and the tries of the last one."""

    def __init__(self, level: Level, settings: Settings, earn: Callable[[int], None]) -> None:
        """`earn` is told the stars at the moment that they are earned."""
        assert level.exercise
        super().__init__(Timeline(level.puzzle), settings)
        self.level, self.exercise = level, level.exercise
        self.text = Text(self.exercise.start)
        self.tries: list[CaseOutcome] = []
        self.shown: CaseOutcome | None = None  # The one on the board.
        self.printed = ""
        self._earn = earn
        self._hints = 0
        self._tried_code = self._passed_code = ""
        self._before_restart = ("", 0)  # The code and the hints, which Undo brings back together.
        self._has_a_win_to_celebrate = False
        self._background = Background[tuple[list[CaseOutcome], str]]()

    @property
    def is_waiting(self) -> bool:
        return self._background.is_under_way

    @property
    def is_won(self) -> bool:
        return bool(self.tries) and not any(one.failure for one in self.tries)

    @property
    def is_at_the_end(self) -> bool:
        """Whether the board has come to where the try on it has ended."""
        return self.shown is not None and not self.timeline.has_moves_ahead

    @property
    def remark(self) -> Remark | None:
        if not (self.shown and self.is_at_the_end):
            return None
        if self.shown.failure:  # Once the code has changed, its line may be another.
            return self.shown.failure._replace(
                line=self.shown.failure.line if self._is_as_tried else None
            )
        words = (
            Message("It works for every case.")
            if self.is_won
            else Message("It works for this case.")
        )
        return Remark(words, None, None, is_good=True, code=self.exercise.sequel * self.is_won)

    @property
    def running_line(self) -> int | None:
        """The one that has made the last move, until the try's end."""
        is_under_way = self._is_as_tried and self.timeline.cursor and not self.is_at_the_end
        return self.shown.lines[self.timeline.cursor - 1] if self.shown and is_under_way else None

    @property
    def hint_costs_a_star(self) -> bool:
        return stars_for_code(self._hints + 1) < stars_for_code(self._hints) and not self.is_won

    @property
    def _is_as_tried(self) -> bool:
        return self.text.value == self._tried_code

    # The code

    @property
    def draft(self) -> dict[str, Any] | None:
        """All that `resume` needs to bring the level back. None while there is nothing to keep."""
        if self.text.value == self.exercise.start and not (self._hints or self._before_restart[0]):
            return None
        before = list(self._before_restart)
        return {
            "code": self.text.value,
            "hints": self._hints,
            "passed": self._passed_code,
            "before": before,
        }

    def resume(self, drafts: list[dict[str, Any]]) -> None:
        """There are several if two windows have worked on it. Raises ValueError or the like."""
        newest = drafts[-1]
        earlier_code, earlier_hints = newest["before"]
        self._before_restart = str(earlier_code), int(earlier_hints)
        self._hints, self._passed_code = int(newest["hints"]), str(newest["passed"])
        code = merged([str(draft["code"]) for draft in drafts])
        first, *later = *filter(None, [self._passed_code, self._before_restart[0]]), code
        self.text = Text(first)
        for version in later:  # So that Undo leads back to each.
            self.text.replace_all(version)

    def restart(self) -> None:
        if self.text.value != self.exercise.start:
            self._before_restart = self.text.value, self._hints
        self.text.replace_all(self.exercise.start)
        self._hints = 0
        self._clear_the_board()

    def follow_the_text(self) -> None:
        """A run is only of the code that it began with. A failure stays, to be thought about."""
        if self.text.value == self._before_restart[0]:
            self._hints = max(self._hints, self._before_restart[1])
        if not self._is_as_tried and (self.is_waiting or self.is_won):
            notice = self.notice
            self._clear_the_board()
            self.notice = notice

    def give_hint(self) -> None:
        """The first asks. Each later one gives the first line of the answer that is missing."""
        self._hints += 1
        own_part = self.text.value.rpartition(f"def {self.exercise.function}(")[2]
        written = "".join(own_part.split()).replace("'", '"')
        missing = [line for line in self.exercise.answer if "".join(line.split()) not in written]
        if self._hints == 1:
            self.notice = Notice(self.exercise.question)
        elif missing:
            self.notice = Notice(
                Message("One line that would help:"), Message("{code}", code=missing[0])
            )
        else:
            self.notice = Notice(
                Message("Every line is there. Check their order, and how far in they begin.")
            )

    # Running it

    def tap(self, peg: str) -> None:
        self.notice = Notice(Message("Here your code moves the disks. Type it, and press Run."))

    def run(self) -> None:
        """Begin a run; or stop the one under way; or skip to the end of the try that is playing."""
        if self.is_waiting:
            self._background.stop()
        elif self.playback.playing and self._is_as_tried:
            self.seek(self.timeline.length)
        else:
            self._clear_the_board()
            self._tried_code = self.text.value
            self._background.start(partial(try_code, self._tried_code, self.exercise))

    def wait(self) -> None:
        """Until the run has ended, and the first try that fails, or else a good one, is playing."""
        try:
            self.tries, self.printed = self._background.take()
        except CannotRun as error:
            self.warn(error.failure.message)
            return
        if self.is_won:
            self._passed_code, self._has_a_win_to_celebrate = self._tried_code, True
            self._earn(stars_for_code(self._hints))
        failing = [one for one in self.tries if one.failure]
        usual = [one for one in self.tries if one.puzzle == self.level.puzzle]
        self.show((failing or usual)[0])

    def show(self, one: CaseOutcome) -> None:
        self._change_timeline(Timeline(one.puzzle))
        self.timeline.branch(one.moves)
        self.shown = one
        self.playback.start()

    def tick(self, seconds: float) -> bool:
        has_news = self._background.is_done
        if has_news:
            self.wait()
        has_news |= super().tick(seconds)
        if self._has_a_win_to_celebrate and self.is_at_the_end:
            self._has_a_win_to_celebrate, has_news = False, True
            self._celebrate(stars_for_code(self._hints))
        return has_news

    def close(self) -> None:
        self._background.close()

    def _clear_the_board(self) -> None:
        self._background.stop()
        self._change_timeline(Timeline(self.level.puzzle))
        self.tries, self.shown, self.printed = [], None, ""
        self._has_a_win_to_celebrate = False
