"""Marks one program by running it at several sizes."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message
from hanoi.programs.attempt import Attempt
from hanoi.programs.explaining import explained, fails_at_any_size
from hanoi.programs.launching import CannotStart, read_source, run_command, run_python
from hanoi.programs.mark import Mark
from hanoi.programs.recording import MOST_RECORDED_STEPS, Recording
from hanoi.programs.task import Task

STEPS_A_SECOND = 100_000  # Of the time limit. An endless loop is known long before that is up.
CLEAREST_SIZE = 3  # The smallest at which every step of the function shows in its moves.


def mark_file(path: Path, sizes: Sequence[int], task: Task) -> Mark:
    """Raises CannotStart or Cancelled."""
    most_steps = max(MOST_RECORDED_STEPS, round(task.seconds * STEPS_A_SECOND))
    try:
        if task.command:
            return mark_runs(partial(run_command, path, task=task), sizes, task)
        run = partial(run_python, path, read_source(path), task=task, most_steps=most_steps)
        return mark_runs(run, sizes, task)
    except CannotStart:
        raise
    except HanoiError as error:
        return Mark.unreadable(error.message)


def mark_runs(run: Callable[[int], Recording], sizes: Sequence[int], task: Task) -> Mark:
    """The verdict of the first size that is not optimal. Larger ones help to name the slip."""
    attempts: list[Attempt] = []
    for size in sizes:
        attempts.append(attempt := Attempt(run(size), task))
        if attempt.verdict != "optimal":
            if not fails_at_any_size(attempt):
                larger_sizes = range(size + 1, max(size + 1, CLEAREST_SIZE) + 1)
                attempts += (Attempt(run(larger), task) for larger in larger_sizes)
            return explained(attempts)
        if attempt.recording.cannot_resize:
            outcome = Message(
                "Optimal with its own {n} {n:disk|disks}. No other size could be tried, as its "
                "disks are objects; have it read the size with input().",
                n=attempt.disks,
            )
            return Mark("optimal", outcome)
    return Mark("optimal", _all_optimal(sizes))


def _all_optimal(sizes: Sequence[int]) -> Message:
    if len(sizes) == 1:
        return Message("Optimal with {n} {n:disk|disks}.", n=sizes[0])
    return Message("Optimal with {first} to {last} disks.", first=sizes[0], last=sizes[-1])
