"""Runs a student's program for the window, and prepares one of its runs to be stepped through.

A size is a number of disks, and a run is one execution of the program with one size. A trial marks
the program with the sizes 1 to 3 and the chosen size, but only one of its runs is shown. A program
that always calls `hanoi(4, …)` is said to have its own size, and has only one judged run.
"""

import re
from collections.abc import Sequence
from itertools import islice
from threading import Event
from typing import NamedTuple

from hanoi.checking import Diagnosis
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, Plural
from hanoi.core.puzzle import DEFAULT_DISKS
from hanoi.marking.judge import JudgedRun, judge_run
from hanoi.marking.mark import Mark
from hanoi.marking.move_sources import MoveSource, lines_of
from hanoi.marking.own_size import run_with_count
from hanoi.marking.run_sizes import JudgedProgram, run_sizes, with_calls
from hanoi.marking.task import FEWEST_DISKS_TO_SHOW_METHOD, MOST_DISKS_TRACED, Task
from hanoi.marking.towers import MoveFormat
from hanoi.marking.verdict import mark_of, mark_without_a_run
from hanoi.play.export_game import MAX_LIST_MOVES
from hanoi.running.failure import CannotRun, Cause
from hanoi.running.files import ProgramFiles
from hanoi.running.languages.source_file import ProgramInput, SourceFile
from hanoi.running.runner import ProgramRun, Runner
from hanoi.stepping.program_state import ProgramState
from hanoi.stepping.recorded_run import RecordedRun, RunEnd
from hanoi.stepping.recording import Recording

TOO_MANY_DISKS = Plural(
    "A program is shown with 1 to {n} disk.",
    "A program is shown with 1 to {n} disks.",
    n=MOST_DISKS_TRACED,
)
# This matches a terminal's escape code, such as "ESC[1;31m" for bold red text.
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_MOST_BYTES_SHOWN = 1024**2  # Ten disks print less, even with a board after every move.
_BEFORE_THE_FIRST_STEP = -1


class Console(NamedTuple):
    """What a program was given in the run that is shown, and what it really printed."""

    # This is the program's input: the function call that the marker made, the lines that the
    # program read, or the program's command-line argument.
    given: str
    lines: Sequence[str]
    steps: Sequence[int]  # `steps[i]` is the step that prints `lines[i]`, so they are in order.
    note: Message | None = None


class ShownRun(NamedTuple):
    """Holds the result of a trial: the one run that is shown, and the mark for all the runs."""

    judged: JudgedRun
    steppable: RecordedRun
    mark: Mark  # It covers all the sizes that were run, and not only the one that is shown.
    # This tells the user if we changed the program's own size, or tried to and could not.
    size_note: Message | None
    ends_on_b: Sequence[bool]  # For each size that was run, this says whether the tower ended on B.

    @property
    def wrong_move(self) -> int | None:
        """The number of the first move that is illegal or leads away from the goal."""
        report = self.judged.report
        if illegal_move_number := report.illegal_move_number:
            return illegal_move_number
        if report.diagnosis is Diagnosis.WRONG_PEG:
            return None  # The tower ends on another peg, and no single move is to blame for that.
        return report.first_wasted

    @property
    def opening_step(self) -> int:
        """The step to show first: the start of a right run, or the fault of a wrong one."""
        if self.judged.is_optimal:
            return self.steppable.step_after_move(0)
        if self.wrong_move and not self.judged.failure:
            return self.steppable.step_of_move(self.wrong_move)
        return self.steppable.last_step

    def console(self) -> Console:
        run = self.judged.run
        run = run._replace(
            stdout=run.stdout[:_MOST_BYTES_SHOWN], stderr=run.stderr[:_MOST_BYTES_SHOWN]
        )
        is_logged = self.judged.move_format.source is MoveSource.LOGGED
        stream = MoveSource.LOGGED if is_logged else MoveSource.PRINTED
        lines, steps = list[str](), list[int]()
        for text, moment in lines_of(stream, run, self.judged.tree):
            pieces = _COLOUR_CODE.sub("", text.decode(errors="replace")).splitlines() or [""]
            lines += pieces
            step = moment.step if moment else _BEFORE_THE_FIRST_STEP
            steps += [step] * len(pieces)
        return Console(run.given, lines, steps, self.size_note)


def listing_of(source: SourceFile) -> ProgramState:
    """Return a file as the Code screen shows it before any run."""
    line_count = source.text.count("\n") + 1
    positions = range(1, line_count + 1)
    numbers = [source.line_at(position).number for position in positions]
    return ProgramState(source.text, language=source.lexer, line_numbers=numbers)


def run_to_show(
    source: SourceFile, files: ProgramFiles, task: Task, disks: int | None, cancel: Event
) -> ShownRun:
    """Run the program with this many disks. If that is None, it may keep a size of its own.

    Raises HanoiError or Cancelled.
    """
    size = disks or DEFAULT_DISKS
    small_sizes = range(
        1, FEWEST_DISKS_TO_SHOW_METHOD + 1
    )  # These are always marked, whichever size is shown.
    task = task._replace(sizes=sorted({*small_sizes, size}))
    try:
        with Runner(source, files, seconds=task.seconds, cancel=cancel) as runner:
            program = run_sizes(runner, task)
            mark = mark_of(program)
            traced_program = with_calls(program)  # Stepping needs a recording of the calls.
            judged, note = _run_of_size(traced_program, size, was_chosen=bool(disks))
            ends_on_b = [each.ends_on_b for each in program.judged_runs]
    except CannotRun as error:
        mark = mark_without_a_run(source, error.failure)
        note = None
        ends_on_b = []
        judged = _empty_run(error, task, size)
    if (judged.size or 0) > MOST_DISKS_TRACED:
        raise HanoiError(TOO_MANY_DISKS)
    return ShownRun(judged, _steppable(source, judged), mark, note, ends_on_b)


def _empty_run(error: CannotRun, task: Task, size: int) -> JudgedRun:
    """Return a run that has only the failure, since the window needs some run to show."""
    run = ProgramRun(
        ProgramInput(size, stdin=""),
        stdout=b"",
        stderr=b"",
        recording=Recording(),
        failure=error.failure,
    )
    return judge_run(run, MoveFormat(function=None), task, size)


def _run_of_size(
    program: JudgedProgram, size: int, *, was_chosen: bool
) -> tuple[JudgedRun, Message | None]:
    """Return the run to show, and a note if the program's own size had to be changed or kept."""
    runs = program.judged_runs
    # A program with its own size has only one run, which may not match `size`. That run is used.
    judged = next((run for run in runs if run.size == size), runs[-1])
    size_used = judged.size or size  # If the run's size is unknown, it is taken to be `size`.
    # A program keeps its own size, unless the user chose another or it is too large to show.
    needs_a_change = size_used != size and (was_chosen or size_used > MOST_DISKS_TRACED)
    if not (program.has_hard_coded_size and needs_a_change):
        return judged, None
    if changed := run_with_count(program, size):
        return changed, Message("Size changed: its own is {n}", n=size_used)
    return judged, Message("Its own size, which cannot be changed")


def _steppable(source: SourceFile, judged: JudgedRun) -> RecordedRun:
    illegal_move_number = judged.report.illegal_move_number
    if illegal_move_number:
        end = RunEnd.ILLEGAL_MOVE
    elif not judged.failure:
        end = RunEnd.NORMAL_END
    elif judged.failure.cause is Cause.ENDLESS_RECURSION:
        end = RunEnd.ENDLESS_RECURSION
    else:
        end = RunEnd.FAILURE
    return RecordedRun(
        listing_of(source),
        judged.tree,
        outermost=judged.outermost_index,
        letters=judged.letters,
        moves=list(islice(judged.report.legal_moves(), MAX_LIST_MOVES)),
        moments=judged.moments,
        end=end,
    )
