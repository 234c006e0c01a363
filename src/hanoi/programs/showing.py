"""Runs a program for the window, and judges it. It takes a while, so a thread does it."""

from pathlib import Path
from typing import NamedTuple

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message
from hanoi.core.notation import Flags
from hanoi.play.game import Game
from hanoi.programs.attempt import Attempt
from hanoi.programs.explaining import explained
from hanoi.programs.launching import run_python
from hanoi.programs.mark import Mark
from hanoi.programs.marking import CLEAREST_SIZE, mark_runs
from hanoi.programs.recording import MOST_DISKS_SHOWN, MOST_RECORDED_STEPS, Recording
from hanoi.programs.sentences import outcome_of
from hanoi.programs.task import Task
from hanoi.programs.traced_run import TracedRun

_MOST_OUTPUT_SHOWN = 1024**2  # Bytes. Ten disks with their boards print less.
TOO_MANY_DISKS = Message("A program is shown with 1 to {n} disks.", n=MOST_DISKS_SHOWN)


class Shown(NamedTuple):
    run: TracedRun
    game: Game  # With the program's legal moves.
    outcome: Message  # Of this run.
    mark: Mark | None  # What is wrong with the program; None if this run is optimal.


def show(path: Path, source: str, disks: int | None, task: Task) -> Shown:
    """With no `disks`, the program keeps its own size. Raises HanoiError or Cancelled."""

    def run(size: int | None) -> Recording:
        recording = run_python(path, source, size, task, MOST_RECORDED_STEPS)
        if recording.failure and len(recording.output) > _MOST_OUTPUT_SHOWN:
            recording.output = recording.output[:_MOST_OUTPUT_SHOWN].rpartition(b"\n")[0]
        return recording

    attempt, found = Attempt(run(disks), task), None
    if (attempt.disks or 0) > MOST_DISKS_SHOWN:
        raise HanoiError(TOO_MANY_DISKS)
    if attempt.verdict == "error":
        found = explained([attempt])._replace(disks=None)
    elif attempt.verdict != "optimal":
        found = mark_runs(run, range(1, CLEAREST_SIZE + 1), task)
        if found.verdict == "optimal":  # It goes wrong only with more disks.
            found = explained([attempt])
    traced = TracedRun(source, attempt)
    judged = attempt.report.puzzle if attempt.routes else None
    game = Game(judged or Flags(attempt.recording.size, goal=task.goal).puzzle())
    game.timeline.branch(traced.moves)
    return Shown(traced, game, outcome_of(attempt), found)
