"""Does the work behind the window's Run button: marks a program, and picks one run to display.

If the student has chosen 5 disks, for example, we run and mark the program with 1, 2, 3 and 5
disks. The run with 5 is then prepared for stepping through. `session.py` calls this in the
background.

A JudgedProgram has one JudgedRun for each size. We pick one of those, and return it in a ShownRun
together with the program's mark.
"""

from itertools import islice
from threading import Event

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, Plural
from hanoi.core.puzzle import DEFAULT_DISKS
from hanoi.marking.judge import judge_run
from hanoi.marking.judged_program import JudgedProgram
from hanoi.marking.judged_run import JudgedRun
from hanoi.marking.move_format import MoveFormat
from hanoi.marking.record_calls import with_recorded_calls
from hanoi.marking.resize import run_resized
from hanoi.marking.run_sizes import run_and_judge
from hanoi.marking.shown_run import ShownRun, listing_of
from hanoi.marking.task import MOST_DISKS_TRACED, Task
from hanoi.marking.verdict import mark_of, mark_without_a_run
from hanoi.play.export_game import MAX_LIST_MOVES
from hanoi.running.failure import CannotRun, Cause, Failure
from hanoi.running.files import ProgramFiles
from hanoi.running.languages.source_file import ProgramInput, SourceFile
from hanoi.running.runner import ProgramRun, Runner
from hanoi.stepping.recorded_run import RecordedRun, RunEnd
from hanoi.stepping.recording import Recording

TOO_MANY_DISKS = Plural(
    "A program is shown with 1 to {n} disk.",
    "A program is shown with 1 to {n} disks.",
    n=MOST_DISKS_TRACED,
)
_SIZES_ALWAYS_MARKED = (1, 2, 3)


def run_to_show(
    source: SourceFile, files: ProgramFiles, task: Task, chosen_size: int | None, cancel: Event
) -> ShownRun:
    """Run and mark the program, and return the run to show. Raises HanoiError or Cancelled.

    A size is a number of disks. `chosen_size` is None if the user has not chosen one.
    """
    size = chosen_size or DEFAULT_DISKS
    task = task._replace(sizes=sorted({*_SIZES_ALWAYS_MARKED, size}))
    try:
        with Runner(source, files, seconds=task.seconds, cancel=cancel) as runner:
            program = run_and_judge(runner, task)
            mark = mark_of(program)
            run, size_note = _pick_run(program, size, was_chosen=bool(chosen_size))
    except CannotRun as error:
        mark = mark_without_a_run(source, error.failure)
        run = _empty_run(error.failure, task, size)
        return ShownRun(run, _steppable(source, run), mark, final_pegs=set())
    if run.size is not None and run.size > MOST_DISKS_TRACED:
        raise HanoiError(TOO_MANY_DISKS)
    final_pegs = {each.final_peg for each in program.runs}
    return ShownRun(run, _steppable(source, run), mark, final_pegs, size_note)


def _pick_run(
    program: JudgedProgram, size: int, *, was_chosen: bool
) -> tuple[JudgedRun, Message | None]:
    """Return the run to put on the board, and any note for the user about its size.

    A program that reads its size is shown with `size` disks. One that always calls `hanoi(4, …)`
    is shown with its 4 disks, unless the user has chosen another size or 4 is too many to show.
    """
    program = with_recorded_calls(program)  # Stepping needs the calls. This may run it again.
    if not program.has_hard_coded_size:
        return _run_with_size(program, size), None

    run = program.runs[0]
    hard_coded_size = run.size or size
    can_keep_its_size = not was_chosen and hard_coded_size <= MOST_DISKS_TRACED
    if hard_coded_size == size or can_keep_its_size:
        return run, None
    if resized := run_resized(program, size):
        return resized, Message("Size changed: its own is {n}", n=hard_coded_size)
    return run, Message("Its own size, which cannot be changed")


def _run_with_size(program: JudgedProgram, size: int) -> JudgedRun:
    """Return the run with `size` disks, or the last run if we stopped before that size.

    We stop early if a smaller tower has run out of time, for example.
    """
    return next((run for run in program.runs if run.size == size), program.runs[-1])


def _empty_run(failure: Failure, task: Task, size: int) -> JudgedRun:
    """Stand in for the run of a program that could not start, since the window needs some run."""
    program_run = ProgramRun(
        ProgramInput(size, stdin=""), stdout=b"", stderr=b"", recording=Recording(), failure=failure
    )
    return judge_run(program_run, MoveFormat(function=None), task, size)


def _steppable(source: SourceFile, run: JudgedRun) -> RecordedRun:
    """Return the run in the form that the stepper needs, which ends at the first thing wrong."""
    if run.report.illegal_move_number:
        end = RunEnd.ILLEGAL_MOVE
    elif not run.failure:
        end = RunEnd.NORMAL_END
    elif run.failure.cause is Cause.ENDLESS_RECURSION:
        end = RunEnd.ENDLESS_RECURSION
    else:
        end = RunEnd.FAILURE
    return RecordedRun(
        listing_of(source),
        run.tree,
        outermost=run.outermost_index,
        letters=run.letter_by_peg_name,
        moves=list(islice(run.report.legal_moves(), MAX_LIST_MOVES)),
        move_trace_points=run.trace_points,
        end=end,
    )
