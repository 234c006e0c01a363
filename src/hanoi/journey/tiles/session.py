"""Holds the state behind the screen of a level in which the player fills a function's gaps.

The player puts tiles, such as `spare` or `n - 1`, into the gaps (see `GapEditor`), and presses Run.
`machine.judge` works out the whole run at once, and the base class then shows it with a `stepper`.
Run goes through the lines of the outermost call only, whereas Step also goes into the inner calls.

Changing a tile usually resets the board. But after a failed run, the last position and the message
stay in view, so that the player can study them while mending the function:

    the board shows                     `_judgement`   `is_mid_run`   `is_at_the_end`
    a tower that waits for Run          None           False          False
    a run that is playing or paused     set            True           False
    the end of a run                    set            False          True
    a failure that is being mended      set            False          False
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from hanoi.core import Puzzle
from hanoi.core.message import Message, Plural
from hanoi.journey.level import Level
from hanoi.journey.tiles import machine
from hanoi.journey.tiles.function import Filling, Gap, Tile, TileLine, line_of
from hanoi.journey.tiles.gap_editor import GapEditor
from hanoi.journey.tiles.hint_tally import HintTally
from hanoi.journey.tiles.machine import Judgement
from hanoi.play.events import Notice
from hanoi.play.settings import Settings
from hanoi.stepping.level_session import ENDLESS_STEP_SECONDS, SteppedLevelSession

_IDLE_PUZZLE = Puzzle.tower(3)  # The board shows this tower while there is no run.
_LINE_SECONDS = 1.6  # Run shows each line of the outermost call for this long.
_DOES_NOT_FIT = Notice(Message("That tile does not fit in this gap."))


class TileSession(SteppedLevelSession):
    """Passes the player's edits to the gap editor, gives hints, and runs the function.

    It inherits `stepper` (the current step of the run, or None without a run), `notice` (the
    message above the board), and properties such as `is_mid_run` that say how far the run is.
    """

    def __init__(self, level: Level, settings: Settings, earn: Callable[[int], None]) -> None:
        """Start the level. `earn` is called with the number of stars as soon as they are earned."""
        super().__init__(_IDLE_PUZZLE, settings)
        self.level = level
        self._earn = earn
        self._editor = GapEditor(level.gaps)
        self._hints = HintTally()
        self._has_earned_stars = False
        self._judgement: Judgement | None = None
        self._judged_version: int | None = None  # This is the editor's version at the last run.
        # Run sets this to False. The buttons Step, Over and Back set it to True again.
        self._is_stepped_by_hand = True

    def restart(self) -> None:
        """Empty the gaps. The hints taken so far still cost stars, unless the level was won."""
        if self._has_earned_stars:
            self._hints = HintTally()
            self._has_earned_stars = False
        self._editor = GapEditor(self.level.gaps)
        self._reset_the_board()

    @property
    def draft(self) -> dict[str, Any] | None:
        """The unfinished work as JSON data for `resume`, or None if there is nothing to keep."""
        filling = self.filling
        tiles = {gap.name: filling[gap].value for gap in self.level.gaps if gap in filling}
        hints = self._hints.as_draft()
        if self.is_won or not (tiles or hints):
            return None
        return {"tiles": tiles, "hints": hints}

    def resume(self, drafts: list[dict[str, Any]]) -> None:
        """Restore the unfinished work. Raises ValueError or the like if it is damaged.

        Every kind of level is given all its stored drafts, oldest first. We use the newest.
        """
        draft = drafts[-1]
        for name, tile in draft["tiles"].items():
            self.place(Tile(tile), Gap[name])
        self._hints.resume(draft["hints"])

    # Filling the gaps

    @property
    def filling(self) -> Filling:
        """The tile in each gap that has one."""
        return self._editor.filling

    @property
    def selected_gap(self) -> Gap:
        return self._editor.selected_gap

    @property
    def can_undo(self) -> bool:
        return self._editor.can_undo

    @property
    def can_redo(self) -> bool:
        return self._editor.can_redo

    def select(self, gap: Gap) -> None:
        self._editor.selected_gap = gap

    def select_neighbour(self, step: int) -> None:
        self._editor.select_neighbour(step)

    def place(self, tile: Tile, gap: Gap | None = None) -> None:
        """Put a tile in `gap`, or else in the selected gap."""
        gap = gap or self.selected_gap
        if tile not in gap.tiles:
            self.notice = _DOES_NOT_FIT
            return
        with self._editing():
            self._editor.place(tile, gap)

    def swap(self, filled_gap: Gap, other_gap: Gap) -> None:
        if filled_gap.tiles != other_gap.tiles:
            self.notice = _DOES_NOT_FIT
            return
        with self._editing():
            self._editor.swap(filled_gap, other_gap)

    def clear(self) -> None:
        with self._editing():
            self._editor.clear()

    def undo(self) -> None:
        with self._editing():
            self._editor.undo()

    def redo(self) -> None:
        with self._editing():
            self._editor.redo()

    @contextmanager
    def _editing(self) -> Iterator[None]:
        """Wrap an edit, and update the board if the edit has changed any tile."""
        filling_before = self.filling
        yield
        if self.filling != filling_before:
            self._leave_the_run()

    def _leave_the_run(self) -> None:
        """End any run. A failure stays in view, and anything else gives way to the idle tower."""
        if self._shows_a_failure:
            self._stop_stepping()  # This only drops the stepper. The board and the notice stay.
        elif self._judgement:
            self._reset_the_board()
        else:
            self.notice = None  # The board already shows the idle tower.

    def _reset_the_board(self) -> None:
        self._judgement = None
        self._show_puzzle(_IDLE_PUZZLE)

    def _pick_up(self, peg: str) -> None:
        """The base class calls this for a click on a peg, which moves nothing in these levels."""
        self.notice = Notice(
            Message("Here the machine moves the disks. Fill the gaps, and press Run.")
        )

    # Hints and stars

    def give_hint(self) -> None:
        """Select the first gap that is empty or wrong, and give the next hint on it."""
        gap = self._editor.first_unsolved_gap
        if gap is None:
            self._confirm_the_tiles()
            return
        self._reset_the_board()  # The hints are about the tower in its starting position.
        self.select(gap)
        self.notice = self._hints.take_hint(gap)

    def _confirm_the_tiles(self) -> None:
        """Say that all the tiles are right. That costs as much as a first hint on any gap."""
        self._leave_the_run()
        self.notice = Notice(Message("That looks good. Press Run, and see."))
        self._hints.charge_for_a_first_hint(self.selected_gap)

    @property
    def hint_costs_a_star(self) -> bool:
        """Whether a hint might cost a star.

        Whether it really does depends on the gap that it is about. Saying so beforehand would
        reveal which gap is wrong.
        """
        return self._hints.stars > 1 and not self.is_won

    def _give_stars(self) -> None:
        self._has_earned_stars = True
        self._earn(self._hints.stars)

    # Running the function

    @property
    def is_won(self) -> bool:
        return self._judgement is not None and not self._judgement.fault and self.is_at_the_end

    @property
    def _shows_a_failure(self) -> bool:
        return self._judgement is not None and bool(self._judgement.fault) and not self.is_mid_run

    @property
    def wrong_line(self) -> TileLine | None:
        """The first line with a wrong tile, if these tiles have just been run and have failed."""
        if not (self._judgement and self._shows_a_failure):
            return None
        has_been_edited = self._editor.version != self._judged_version
        gap = self._editor.first_unsolved_gap
        return line_of(gap) if gap and not has_been_edited else None

    @property
    def shows_inner_calls(self) -> bool:
        """Whether the inner calls are in view. Run hides them, unless they never end."""
        if not (self._judgement and self.stepper):
            return False
        return self._is_stepped_by_hand or self._judgement.run.is_endless

    def run(self) -> None:
        """Act on the Run button: start or continue a run, or skip to the end of one that plays."""
        if self.is_auto_playing:
            self._skip_to_the_end()
        elif self.is_mid_run:
            self._play_the_rest()
        else:
            self._play_from_the_start()

    def _play_from_the_start(self) -> None:
        self._start_stepping()
        has_started = self.is_mid_run  # It has not if a gap is empty, or the run ends at once.
        if has_started:
            self._play_the_rest()

    def _play_the_rest(self) -> None:
        assert self._judgement and self.stepper
        if self._judgement.run.is_endless:
            self._play_steps(self.stepper.step_into, ENDLESS_STEP_SECONDS)
        else:
            self._is_stepped_by_hand = False
            self._play_steps(self._finish_a_line_of_the_outermost_call, _LINE_SECONDS)
        if not self._judgement.fault:
            self._give_stars()  # They are given now, in case the player leaves before the end.

    def step_into(self) -> None:
        self._is_stepped_by_hand = True
        super().step_into()

    def step_over(self) -> None:
        self._is_stepped_by_hand = True
        super().step_over()

    def step_back(self) -> None:
        self._is_stepped_by_hand = True
        super().step_back()

    def _start_stepping(self) -> None:
        """Judge the tiles and show their run, paused. The base class calls this for Step too."""
        if empty_gap := self._editor.first_empty_gap:
            self.select(empty_gap)
            self.notice = Notice(Message("Fill every gap first. Click a tile under the steps."))
            return
        self._judgement = machine.judge(self.filling, self.level.puzzle.disks)
        self._judged_version = self._editor.version
        puzzle = self._judgement.puzzle
        self._show_run(puzzle, self._judgement.run)
        # The run may need another number of disks than the three on the board. If so, say that.
        if puzzle != _IDLE_PUZZLE and self.is_mid_run:
            self.notice = Notice(
                Plural(
                    "The machine tries {n} disk.", "The machine tries {n} disks.", n=puzzle.disks
                )
            )

    def _finish_a_line_of_the_outermost_call(self) -> None:
        assert self.stepper and self.stepper.program_state
        frames = self.stepper.program_state.frames
        if len(frames) > 1:  # The player had stepped into an inner call before pressing Run.
            inner_call = frames[1].call  # The outermost call, `frames[0]`, has made this call.
            step_after_inner_call = inner_call.steps.stop  # `steps` is a range of step numbers.
            self.stepper.go_to(min(step_after_inner_call, self.stepper.run.last_step))
        else:
            self.stepper.step_over()

    def _reach_the_end(self) -> None:
        """Tell the result. The base class calls this when the board reaches the end of the run."""
        judgement = self._judgement
        assert judgement
        if judgement.fault:
            advice = Plural(
                "That was with {n} disk. Change a tile, and run it again.",
                "That was with {n} disks. Change a tile, and run it again.",
                n=judgement.puzzle.disks,
            )
            self.notice = Notice(judgement.fault, advice, refused_move=judgement.refused_move)
        else:
            self.notice = None
            self._give_stars()
            self._celebrate(self._hints.stars)
