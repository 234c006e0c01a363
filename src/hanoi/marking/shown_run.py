"""Holds what the window shows after a student has pressed Run.

The program has been run with several numbers of disks, and has been marked on all those runs. The
window shows that mark, but puts only one of the runs on the board, where the student can step
through it. A ShownRun is that one run. `run_to_show.py` makes it, and `session.py` displays it.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hanoi.checking import Diagnosis, Outcome
from hanoi.core import Move, Puzzle
from hanoi.core.message import Message
from hanoi.core.notation import Flags
from hanoi.marking.judged_run import JudgedRun
from hanoi.marking.mark import Mark
from hanoi.marking.move_format import MoveSource
from hanoi.marking.move_sources import lines_of
from hanoi.marking.summaries import describe_outcome
from hanoi.running.languages.source_file import SourceFile
from hanoi.stepping.program_state import ProgramState
from hanoi.stepping.recorded_run import RecordedRun

# This matches a terminal's escape code, such as "ESC[1;31m" for bold red text.
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_MOST_BYTES_SHOWN = 1024**2  # Ten disks print less, even with a board after every move.
_BEFORE_THE_FIRST_STEP = -1


class Console(NamedTuple):
    """The input and output of a run, for the pane that shows the output growing step by step."""

    given: str  # This is what we gave the program, such as the typed "3" or the call "hanoi(3)".
    lines: Sequence[str]  # The program printed these lines.
    steps: Sequence[int]  # `lines[i]` was printed at step `steps[i]` of the run.
    note: Message | None = None


class ShownRun(NamedTuple):
    run: JudgedRun  # This is the run on the board, with the checker's report on its moves.
    steppable: RecordedRun  # This is the same run as steps. A step is one line of code being run.
    mark: Mark  # This is the verdict on all the runs, and not only on the run on the board.
    final_pegs: set[str | None]  # The runs left their towers on these pegs. None is for no tower.
    # If the code always calls `hanoi(4, …)` but the user chose another number of disks, this note
    # says whether we could change the 4.
    size_note: Message | None = None

    @property
    def wrong_move_number(self) -> int | None:
        """The number of the first move that is illegal or leads away from the goal."""
        report = self.run.report
        if report.illegal_move_number:
            return report.illegal_move_number
        if report.diagnosis is Diagnosis.WRONG_PEG:
            return None  # The tower ends on another peg, and no single move is to blame for that.
        return report.first_wasted

    @property
    def opening_step(self) -> int:
        """The step to show first: the start of a right run, or where a wrong run goes wrong."""
        if self.run.is_optimal:
            return self.steppable.step_after_move(0)  # No move has been made at this step.
        if self.wrong_move_number and not self.run.failure:
            return self.steppable.step_of_move(self.wrong_move_number)
        return self.steppable.last_step  # The program crashed, or no single move is to blame.

    def fault_at(self, step: int) -> tuple[Message, Move | None] | None:
        """Return the explanation of a mistake at this step, and the move to blame if there is one.

        A wrong run has one at its last step, and one at the step that makes its first wrong move.
        """
        if self.run.is_optimal or self.mark.verdict is Outcome.UNREADABLE:
            return None
        if step == self.steppable.last_step:
            illegal = self.run.report.illegal_move
            return describe_outcome(self.run), illegal.move if illegal else None
        if self.wrong_move_number and step == self.opening_step:
            message = Message("Move {move} leads away from the goal.", move=self.wrong_move_number)
            return message, self.steppable.moves[self.wrong_move_number - 1]
        return None

    def puzzle(self, goal: str | None) -> Puzzle:
        """Return the puzzle that the moves were played on, or without moves, the one asked for."""
        report = self.run.report
        if report.move_count and report.puzzle:
            return report.puzzle
        return Flags(disks=self.run.size, goal=goal).puzzle()

    def console(self) -> Console:
        """Return what the program was given, and each line that it printed with its step."""
        program_run = self.run.program_run  # This has the bytes that the program wrote.
        shortened = program_run._replace(
            stdout=program_run.stdout[:_MOST_BYTES_SHOWN],
            stderr=program_run.stderr[:_MOST_BYTES_SHOWN],
        )
        # We show standard output, unless the program writes its moves to standard error.
        uses_stderr = self.run.move_format.move_source is MoveSource.STDERR
        stream = MoveSource.STDERR if uses_stderr else MoveSource.PRINTED
        lines: list[str] = []
        steps: list[int] = []
        for output, trace_point in lines_of(stream, shortened, self.run.tree):
            text = _COLOUR_CODE.sub("", output.decode(errors="replace"))
            for line in text.splitlines() or [""]:
                lines.append(line)
                steps.append(trace_point.step if trace_point else _BEFORE_THE_FIRST_STEP)
        return Console(program_run.given, lines, steps, self.size_note)


def listing_of(source: SourceFile) -> ProgramState:
    """Return a file's code with its line numbers, as the window shows it before any run."""
    line_count = source.text.count("\n") + 1
    # A notebook numbers the lines of each cell from 1, so a line's number is not its position.
    numbers = [source.line_at(position).number for position in range(1, line_count + 1)]
    return ProgramState(source.text, language=source.lexer, line_numbers=numbers)
