"""Checks a list of moves, such as a program's output, all the way from its text to a report.

    report = check_list("A -> B\\nA -> C\\nB -> C", Flags(disks=2), LineParser())
    print(report.summary)  # Optimal: 3 moves, the fewest possible.

`check_list` does all the work in one call. `MoveList` does the same work in short steps, so that
the window can keep drawing while a long list is checked. This module only drives the check: the
reading, playing and judging are done by the modules that it imports.

A list may solve several towers, one after another. Each of those attempts is called a run.
"""

from collections.abc import Callable, Iterator

from hanoi.checking.judge import judge, puzzle_of
from hanoi.checking.list_flags import merged_flags
from hanoi.checking.list_report import combined_report
from hanoi.checking.misreadings import refuse_if_fault_may_be_misread, refuse_if_lines_are_unclear
from hanoi.checking.moves import ProgramLabels
from hanoi.checking.refusals import error_with_advice, unreadable
from hanoi.checking.report import Report, Unreadable
from hanoi.checking.runs import RunSplitter
from hanoi.checking.text.decoding import Source
from hanoi.checking.text.line_parser import LineParser
from hanoi.checking.text.reader import MoveListReader
from hanoi.checking.text.wording import Wording
from hanoi.core.errors import HanoiError
from hanoi.core.notation import Flags
from hanoi.core.puzzle import Puzzle


def check_list(
    source: Source,
    flags: Flags,
    parser: LineParser,
    on_progress: Callable[[int], object] = lambda moves: None,
) -> Report:
    """Return a report, even on an unreadable list. Raises PuzzleError if `flags` are not valid.

    `on_progress` is called now and then with the number of moves that have been read.
    """
    flags.puzzle()  # Invalid flags raise here, so that they are not blamed on the list.
    try:
        move_list = MoveList(source, flags, parser)
        for moves_read in move_list.steps():
            on_progress(moves_read)
        return move_list.report()
    except HanoiError as error:
        if isinstance(error, Unreadable) and error.line is None:
            # No line is to blame, as in an empty file, so advice on wording would be of no use.
            return unreadable(error, default_advice=None)
        return unreadable(error)


class MoveList:
    """Reads and judges one list of moves. Loop over `steps` to its end, then ask for a report."""

    def __init__(
        self,
        source: Source,
        flags: Flags,
        parser: LineParser,
        *,
        fallback: Flags | None = None,
        wording: Wording | None = None,
    ) -> None:
        """Open the list. Raises HanoiError.

        `flags` describe the puzzle. Any that are missing are taken from a line in the list such as
        "# --disks 3", or from `fallback` if there is no such line.

        `parser` cuts each line into tokens. A `wording` says how the list writes its moves. It is
        normally learnt from the list, but pass it if it is known from the program's other output.
        """
        self._reader = MoveListReader(source, parser, wording)
        if self._reader.flags:
            self._flags = merged_flags(from_user=flags, from_list=self._reader.flags)
        else:
            self._flags = flags.with_defaults_from(fallback or Flags())
        self._splitter = RunSplitter(self._reader.moves, self._flags, self._reader.skipped)

    def learn_wording(self) -> Wording | None:
        """Return how the list words its moves, reading no more than needed. Raises Unreadable."""
        for _ in self.steps():
            if self._reader.wording:
                return self._reader.wording
        return None

    def steps(self, most_moves: int | None = None) -> Iterator[int]:
        """Read and play the list in short steps, yielding how many moves have been read so far.

        A list that reaches `most_moves` is cut off there. Those moves are then played as one run,
        without the final check for unclear lines. Raises Unreadable.
        """
        try:
            for _ in self._reader.read_in_steps(self._flags.puzzle().rules.pegs):
                moves_read = len(self._reader.moves)
                if most_moves and moves_read >= most_moves:
                    self._splitter.unsplit.play_up_to(most_moves)
                    return
                self._splitter.play_new_moves()
                yield moves_read
                if self._splitter.is_far_past_a_fault:
                    break  # The verdict is known, and the list may never end.
            self._splitter.split()
            refuse_if_lines_are_unclear(self._reader, self._splitter, self._flags)
        except Unreadable as error:
            raise error_with_advice(error, self._reader) from None

    def puzzles(self) -> list[Puzzle]:
        """Return the puzzle of each run."""
        return [puzzle_of(run, self._labels) for run in self._splitter.runs]

    def reports(self) -> list[Report]:
        """Return a report on each run. Raises Unreadable."""
        reports = [judge(run, self._labels) for run in self._splitter.runs]
        for report in reports:
            refuse_if_fault_may_be_misread(report, self._reader)
        return reports

    def report(self) -> Report:
        """Return one report on the whole list, which is about its worst run. Raises Unreadable."""
        return combined_report(
            self.reports(),
            self._reader,
            disks=self._flags.known_disk_count,
            stopped_early=self._splitter.is_far_past_a_fault,
        )

    @property
    def _labels(self) -> ProgramLabels:
        """The program's own names for the pegs, which the reports use."""
        wording = self._reader.wording
        return wording.labels if wording else ProgramLabels()
